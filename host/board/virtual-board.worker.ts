import { parentPort } from "node:worker_threads";
import { Chip } from "./sim/chip.ts";
import { ourFlash } from "./sim/image.ts";
import { Pacer } from "./sim/pacer.ts";
import type { FromChip, ToChip } from "./virtual-board.ts";

const tell = (message: FromChip) => parentPort?.postMessage(message);

const chip = new Chip({ flash: ourFlash() });
const pacer = new Pacer(chip, tell);

let shown = "";
chip.onLeds = () => {
  const { leds } = chip;
  const showing = JSON.stringify(leds);
  if (showing !== shown) tell(leds);
  shown = showing;
};

parentPort?.on("message", (message: ToChip) =>
  pacer.act(() => {
    if (message instanceof Uint8Array) chip.receive(message);
    else chip.setContact(message.button, message.down);
  }),
);
