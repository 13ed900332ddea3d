import { Worker } from "node:worker_threads";
import { workerPath } from "../node/paths.ts";
import type { LedsView } from "../protocol/board.ts";
import type { ByteStream } from "../ports/serial.ts";
import { LAMP_PINS } from "./pins.ts";

export type ToChip = Uint8Array | { button: number; down: boolean };
export type FromChip = Uint8Array | LedsView;

/** Our firmware on a simulated chip, on a thread of its own. */
export class VirtualBoard implements ByteStream {
  onBytes: ByteStream["onBytes"] = () => {};
  onGone = () => {};
  leds: LedsView = { lamps: LAMP_PINS.map(() => false), segments: [0, 0], digits: "" };
  private readonly worker = new Worker(workerPath("virtual-board"), {
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  });

  constructor(onLeds: () => void) {
    this.worker.on("message", (message: FromChip) => {
      if (message instanceof Uint8Array) return this.onBytes(message);
      this.leds = message;
      onLeds();
    });
    this.worker.on("error", () => this.onGone());
  }

  write(bytes: Uint8Array): void {
    // A small Buffer is a view of a shared pool, all of which would be copied across.
    this.tell(Uint8Array.from(bytes));
  }

  setButton(button: number, down: boolean): void {
    this.tell({ button, down });
  }

  async close(): Promise<void> {
    await this.worker.terminate();
  }

  private tell(message: ToChip): void {
    this.worker.postMessage(message);
  }
}
