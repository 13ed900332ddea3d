import type { Clock } from "../../ports/clock.ts";
import type { SerialConnection } from "../../ports/serial.ts";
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

const RESET_MS = 250;
/** Optiboot does not read while it blinks, and gives up if it loses a byte: greet it slowly. */
const BLINK_MS = 500;
const GREETING_MS = 500;
const GREETINGS = 3;
const REPLY_MS = 3000;

/** One conversation with a board's bootloader, over an open port. */
export class Bootloader {
  private heard: number[] = [];
  private gone = false;
  private wake = () => {};
  private readonly port: SerialConnection;
  private readonly clock: Clock;

  constructor(port: SerialConnection, clock: Clock) {
    this.port = port;
    this.clock = clock;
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

  async enter(): Promise<void> {
    await this.ask([ENTER]);
  }

  async write(address: number, page: Uint8Array): Promise<void> {
    await this.seek(address);
    await this.ask([WRITE_PAGE, 0, PAGE_BYTES, FLASH_MEMORY, ...page]);
  }

  async read(address: number): Promise<number[]> {
    await this.seek(address);
    return this.ask([READ_PAGE, 0, PAGE_BYTES, FLASH_MEMORY], PAGE_BYTES);
  }

  /** Starts the program. The board may restart before it has answered, which is no failure. */
  async leave(): Promise<void> {
    await this.ask([LEAVE]).catch(() => {});
  }

  private seek(address: number): Promise<number[]> {
    const word = address / 2;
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

function interrupted(): never {
  return refuse("flash-interrupted.midway");
}
