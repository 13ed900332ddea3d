import { setTimeout as sleep } from "node:timers/promises";
import type { SerialPort } from "serialport";
import { refuse } from "../../rules/refusal.ts";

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

export const PAGE_BYTES = 128;

/** Optiboot does not read while it blinks, and gives up if it loses a byte: greet it slowly. */
const BLINK_MS = 500;
const GREETING_MS = 500;
const GREETINGS = 3;
const REPLY_MS = 3000;

/** One conversation with a board's bootloader, over an open port. */
export class Bootloader {
  private heard = Buffer.alloc(0);
  private gone = false;
  private wake = () => {};
  private readonly port: SerialPort;

  constructor(port: SerialPort) {
    this.port = port;
    port.on("data", (bytes: Buffer) => {
      this.heard = Buffer.concat([this.heard, bytes]).subarray(-4096);
      this.wake();
    });
    for (const event of ["error", "close"]) {
      port.on(event, () => {
        this.gone = true;
        this.wake();
      });
    }
  }

  /** Restarts the board, and gives its chip's signature in hex if a bootloader answers. */
  async greet(): Promise<string | undefined> {
    await this.setResetLines(false);
    await sleep(250);
    await this.setResetLines(true);
    await sleep(BLINK_MS);
    for (let greeting = 0; greeting < GREETINGS; greeting++) {
      this.send([GET_SYNC]);
      if (!(await this.until(() => this.heard.includes(Buffer.of(IN_SYNC, OK)), GREETING_MS))) {
        continue;
      }
      // Late answers to earlier greetings may come first.
      const start = () => this.heard.indexOf(Buffer.of(IN_SYNC, ATMEL));
      this.send([READ_SIGNATURE]);
      if (await this.until(() => start() >= 0 && this.heard[start() + 4] === OK, REPLY_MS)) {
        return this.heard.toString("hex", start() + 1, start() + 4);
      }
    }
    return undefined;
  }

  async enter(): Promise<void> {
    await this.ask([ENTER]);
  }

  async write(address: number, page: Uint8Array): Promise<void> {
    await this.seek(address);
    await this.ask([WRITE_PAGE, 0, PAGE_BYTES, FLASH_MEMORY, ...page]);
  }

  async read(address: number): Promise<Buffer> {
    await this.seek(address);
    return this.ask([READ_PAGE, 0, PAGE_BYTES, FLASH_MEMORY], PAGE_BYTES);
  }

  /** Starts the program. The board may restart before it has answered, which is no failure. */
  async leave(): Promise<void> {
    await this.ask([LEAVE]).catch(() => {});
  }

  private seek(address: number): Promise<Buffer> {
    const word = address / 2;
    return this.ask([LOAD_ADDRESS, word & 0xff, word >> 8]);
  }

  private async ask(command: number[], replyBytes = 0): Promise<Buffer> {
    this.send(command);
    await this.until(() => this.heard.length >= replyBytes + 2, REPLY_MS);
    if (this.heard[0] !== IN_SYNC || this.heard[replyBytes + 1] !== OK) interrupted();
    return this.heard.subarray(1, replyBytes + 1);
  }

  private send(command: number[]): void {
    this.heard = Buffer.alloc(0);
    if (!this.gone) this.port.write(Buffer.of(...command, END));
  }

  private until(holds: () => boolean, ms: number): Promise<boolean> {
    return new Promise<boolean>((resolve) => {
      const timer = setTimeout(() => resolve(false), ms);
      this.wake = () => {
        if (!holds() && !this.gone) return;
        clearTimeout(timer);
        resolve(holds());
      };
      this.wake();
    }).then((held) => (!held && this.gone ? interrupted() : held));
  }

  /** A pseudo-terminal has no such lines, and some adapters lack them: the greeting will tell. */
  private setResetLines(on: boolean): Promise<void> {
    return new Promise((resolve) => this.port.set({ dtr: on, rts: on }, () => resolve()));
  }
}

function interrupted(): never {
  return refuse(
    "flash-interrupted",
    "Flashing failed: the board stopped answering part of the way through. It is not harmed. " +
      "Check the USB cable and try again.",
  );
}
