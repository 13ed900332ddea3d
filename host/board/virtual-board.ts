import type { Background, Thread } from "../ports/background.ts";
import type { ByteStream } from "../ports/serial.ts";
import { UNO, type LedsView } from "../protocol/board.ts";
import type { FromChip, ToChip } from "./virtual-chip.ts";

/** The simulated chip, in the background, as if it were at the end of a cable. */
export class VirtualBoard implements ByteStream {
  onBytes: ByteStream["onBytes"] = () => {};
  onGone = () => {};
  leds: LedsView = { lamps: UNO.lampPins.map(() => false), segments: [0, 0], digits: "" };
  private readonly thread: Thread<ToChip>;

  constructor(background: Background, onLeds: () => void) {
    this.thread = background.start<ToChip, FromChip>("virtual-board", {
      message: (message) => {
        if (message instanceof Uint8Array) return this.onBytes(message);
        this.leds = message;
        onLeds();
      },
      failed: () => this.onGone(),
    });
  }

  write(bytes: Uint8Array): void {
    // These may be a view of a far larger pool, all of which would be copied across.
    this.thread.send(Uint8Array.from(bytes));
  }

  setButton(button: number, down: boolean): void {
    this.thread.send({ button, down });
  }

  close(): Promise<void> {
    // A task that shares its caller's thread would otherwise keep its timers.
    this.thread.send("stop");
    return this.thread.close();
  }
}
