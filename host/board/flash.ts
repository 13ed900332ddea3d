import type { Clock } from "../ports/clock.ts";
import type { Serial, SerialConnection } from "../ports/serial.ts";
import type { FlashProgress } from "../protocol/board.ts";
import { refuse } from "../rules/refusal.ts";
import { portTrouble } from "./find-boards.ts";
import { ourFlash } from "./sim/image.ts";

/** The part of STK500 version 1 that both optiboot and the old Nano bootloader speak. */
const GET_SYNC = 0x30;
const ENTER = 0x50;
const LEAVE = 0x51;
const LOAD_ADDRESS = 0x55;
const WRITE_PAGE = 0x64;
const READ_PAGE = 0x74;
const READ_SIGNATURE = 0x75;
const END = 0x20;
const IN_SYNC = 0x14;
const OK = 0x10;
const FLASH_MEMORY = 0x46;
const ATMEL = 0x1e;

const PAGE_BYTES = 128;

const RESET_MS = 250;
/** Optiboot does not read while it blinks, and gives up if it loses a byte: greet it slowly. */
const BLINK_MS = 500;
const GREETING_MS = 500;
const GREETINGS = 3;
const REPLY_MS = 3000;

/** One conversation with a board's bootloader, over an open port. */
class Bootloader {
  private heard: number[] = [];
  private gone = false;
  private wake = () => {};

  constructor(
    private readonly port: SerialConnection,
    private readonly clock: Clock,
  ) {
    port.onBytes = (bytes) => {
      this.heard = [...this.heard, ...bytes].slice(-4096);
      this.wake();
    };
    port.onGone = () => {
      this.gone = true;
      this.wake();
    };
  }

  /** Restarts the board, and gives its chip's signature in hex if a bootloader answers. */
  async greet(): Promise<string | undefined> {
    await this.holdResetLines(false, RESET_MS);
    await this.holdResetLines(true, BLINK_MS);
    for (let greeting = 0; greeting < GREETINGS; greeting++) {
      this.send([GET_SYNC]);
      if (!(await this.until(() => this.answerWith(OK) >= 0, GREETING_MS))) continue;
      // Late answers to earlier greetings may come first.
      const start = () => this.answerWith(ATMEL);
      this.send([READ_SIGNATURE]);
      if (await this.until(() => start() >= 0 && this.heard[start() + 4] === OK, REPLY_MS)) {
        const signature = this.heard.slice(start() + 1, start() + 4);
        return signature.map((byte) => byte.toString(16).padStart(2, "0")).join("");
      }
    }
    return undefined;
  }

  /** Writes every page, reads each back, and starts the program. */
  async program(pages: Uint8Array[], report: (progress: FlashProgress) => void): Promise<void> {
    const half = (index: number) => Math.floor((50 * (index + 1)) / pages.length);
    await this.ask([ENTER]);
    for (const [index, page] of pages.entries()) {
      await this.seek(index);
      await this.ask([WRITE_PAGE, 0, PAGE_BYTES, FLASH_MEMORY, ...page]);
      report({ step: "writing", percent: half(index) });
    }
    for (const [index, page] of pages.entries()) {
      await this.seek(index);
      const read = await this.ask([READ_PAGE, 0, PAGE_BYTES, FLASH_MEMORY], PAGE_BYTES);
      if (page.some((byte, at) => byte !== read[at])) refuse("flash-mismatch.read-back");
      report({ step: "checking", percent: 50 + half(index) });
    }
    // The board may restart before it has answered, which is no failure.
    await this.ask([LEAVE]).catch(() => {});
  }

  private seek(page: number): Promise<number[]> {
    const word = (page * PAGE_BYTES) / 2;
    return this.ask([LOAD_ADDRESS, word & 0xff, word >> 8]);
  }

  private async ask(command: number[], replyBytes = 0): Promise<number[]> {
    this.send(command);
    await this.until(() => this.heard.length >= replyBytes + 2, REPLY_MS);
    if (this.heard[0] !== IN_SYNC || this.heard[replyBytes + 1] !== OK) interrupted();
    return this.heard.slice(1, replyBytes + 1);
  }

  private send(command: number[]): void {
    this.heard = [];
    this.port.write(Uint8Array.of(...command, END));
  }

  private until(holds: () => boolean, ms: number): Promise<boolean> {
    return new Promise<boolean>((resolve) => {
      const cancel = this.clock.after(ms, () => resolve(false));
      this.wake = () => {
        if (!holds() && !this.gone) return;
        cancel();
        resolve(holds());
      };
      this.wake();
    }).then((held) => (!held && this.gone ? interrupted() : held));
  }

  /** Where an answer that begins with this byte starts, or -1. */
  private answerWith(first: number): number {
    return this.heard.findIndex((byte, at, heard) => byte === IN_SYNC && heard[at + 1] === first);
  }

  private async holdResetLines(on: boolean, ms: number): Promise<void> {
    await this.port.setLines({ dtr: on, rts: on });
    await new Promise<void>((resolve) => this.clock.after(ms, resolve));
  }
}

const interrupted = (): never => refuse("flash-interrupted.midway");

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
      return await bootloader.program(pages, report);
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
