import type { Clock } from "../../ports/clock.ts";
import type { Serial } from "../../ports/serial.ts";
import { refuse } from "../../rules/refusal.ts";
import { portTrouble } from "../link/port-trouble.ts";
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
    const port = await serial
      .open(path, baudRate)
      .catch((error: unknown) => refuse(portTrouble(path, error).phrase));
    try {
      const bootloader = new Bootloader(port, clock);
      const signature = await bootloader.greet();
      if (signature === undefined) continue;
      if (!SIGNATURES.includes(signature)) refuse("wrong-chip.signature", { path, signature });
      return await writeAndCheck(bootloader, pages, report);
    } finally {
      await port.close();
    }
  }
  refuse("no-bootloader.answered", { path });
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
    if (page.some((byte, at) => byte !== read[at])) refuse("flash-mismatch.read-back");
    report({ step: "checking", percent: 50 + half(index) });
  }
  await bootloader.leave();
}
