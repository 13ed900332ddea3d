import type { Clock } from "../../ports/clock.ts";
import type { Serial } from "../../ports/serial.ts";
import { refuse } from "../../rules/refusal.ts";
import { portTrouble } from "../port-trouble.ts";
import { ourFlash } from "../sim/image.ts";
import { Bootloader, PAGE_BYTES } from "./bootloader.ts";

export interface FlashProgress {
  step: "waking" | "writing" | "checking";
  /** Of the whole job. */
  percent: number;
}

/** Unos and newer Nanos listen at the first speed, older Nanos at the second. A restart can miss. */
const SPEEDS = [115200, 57600, 115200, 57600];

/** The ATmega328P, and the 328 and 328PB that some clones carry in its place. */
const SIGNATURES = ["1e950f", "1e9514", "1e9516"];

/** Writes our firmware through the board's bootloader and reads it back. The port is left free. */
export async function flashFirmware(
  { serial, clock }: { serial: Serial; clock: Clock },
  path: string,
  report: (progress: FlashProgress) => void,
): Promise<void> {
  const pages = pagesOf(ourFlash());
  report({ step: "waking", percent: 0 });
  for (const baudRate of SPEEDS) {
    const port = await serial.open(path, baudRate).catch((error: unknown) => {
      const { reason, message } = portTrouble(path, error);
      return refuse(reason, message);
    });
    try {
      const bootloader = new Bootloader(port, clock);
      const signature = await bootloader.greet();
      if (signature === undefined) continue;
      if (!SIGNATURES.includes(signature)) {
        refuse(
          "wrong-chip",
          `The board on ${path} has another chip (signature ${signature}), so it was left as it ` +
            "is. Use an Uno R3 or a Nano with an ATmega328P.",
        );
      }
      return await writeAndCheck(bootloader, pages, report);
    } finally {
      await port.close();
    }
  }
  refuse(
    "no-bootloader",
    `Flashing failed: nothing on ${path} answered as an Uno or a Nano does. Take any wire off ` +
      "pins D0 and D1 and try again, pressing the board's reset button as flashing starts.",
  );
}

/** Up to the last page in use: the rest is erased, and at its end sits the bootloader. */
function pagesOf(memory: Uint8Array): Uint8Array[] {
  const used = memory.findLastIndex((byte) => byte !== 0xff) + 1;
  return Array.from({ length: Math.ceil(used / PAGE_BYTES) }, (_, index) =>
    memory.subarray(index * PAGE_BYTES, (index + 1) * PAGE_BYTES),
  );
}

async function writeAndCheck(
  bootloader: Bootloader,
  pages: Uint8Array[],
  report: (progress: FlashProgress) => void,
): Promise<void> {
  const half = (index: number) => Math.floor((50 * (index + 1)) / pages.length);
  await bootloader.enter();
  for (const [index, page] of pages.entries()) {
    await bootloader.write(index * PAGE_BYTES, page);
    report({ step: "writing", percent: half(index) });
  }
  for (const [index, page] of pages.entries()) {
    const read = await bootloader.read(index * PAGE_BYTES);
    if (page.some((byte, at) => byte !== read[at])) {
      refuse(
        "flash-mismatch",
        "Flashing failed: what was read back from the board is not what was written. Try again " +
          "with another USB cable, straight into the computer. If it still fails, the chip is worn out.",
      );
    }
    report({ step: "checking", percent: 50 + half(index) });
  }
  await bootloader.leave();
}
