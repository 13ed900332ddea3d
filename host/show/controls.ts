import { EventEmitter } from "node:events";
import type { Buzzers, Lights } from "../board/buzzers.ts";
import type { Press } from "../rules/arbiter.ts";

export const DARK: Lights = { digits: { show: "nothing" }, lamps: [] };

interface ControlEvents {
  /** On the host's clock. */
  press: [Press];
  reveal: [{ down: boolean }];
  lost: [{ message: string }];
}

/** The buzzers, keys and LEDs at the front of the room. They belong to the featured game. */
export class Controls extends EventEmitter<ControlEvents> {
  #buzzers: Buzzers | null = null;
  #lights = DARK;

  /** A button's number is taken as its seat. */
  attach(buzzers: Buzzers): void {
    this.#buzzers = buzzers;
    buzzers.on("press", ({ button, at, resolutionMs, accuracyMs }) =>
      this.emit("press", { seat: button, at, source: "board", resolutionMs, accuracyMs }),
    );
    buzzers.on("reveal", ({ down }) => this.emit("reveal", { down }));
    buzzers.on("lost", (loss) => this.emit("lost", loss));
    buzzers.show(this.#lights);
  }

  show(lights: Lights): void {
    if (JSON.stringify(lights) === JSON.stringify(this.#lights)) return;
    this.#lights = lights;
    this.#buzzers?.show(lights);
  }

  /** Resolves when every wired press made so far has arrived. */
  async heard(): Promise<void> {
    await this.#buzzers?.heard();
  }
}
