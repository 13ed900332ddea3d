import type { Task } from "../ports/background.ts";
import type { LedsView } from "../protocol/board.ts";
import { Chip } from "./sim/chip.ts";
import { ourFlash } from "./sim/image.ts";
import { Pacer } from "./sim/pacer.ts";

export type ToChip = Uint8Array | { button: number; down: boolean } | "stop";
export type FromChip = Uint8Array | LedsView;

/** A tap on a touchpad goes down and up at once, which the firmware would take for noise. */
const SHORTEST_PRESS_MS = 20;

/** The virtual board's background task: our firmware, running in real time on a simulated chip. */
export const virtualChip: Task<ToChip, FromChip> = (send) => {
  const chip = new Chip({ flash: ourFlash() });
  const pacer = new Pacer(chip, send);

  let shown = "";
  chip.onLeds = () => {
    const { leds } = chip;
    const showing = JSON.stringify(leds);
    if (showing !== shown) send(leds);
    shown = showing;
  };

  const nextEdgeAt: number[] = [];
  function move(button: number, down: boolean): void {
    const at = Math.max(chip.now, nextEdgeAt[button] ?? 0);
    nextEdgeAt[button] = down ? at + SHORTEST_PRESS_MS : at;
    chip.setContact(button, down, at);
  }

  return (message) => {
    if (message === "stop") pacer.stop();
    else if (message instanceof Uint8Array) pacer.act(() => chip.receive(message));
    else pacer.act(() => move(message.button, message.down));
  };
};
