import { setImmediate as otherWork } from "node:timers/promises";
import { Chip } from "../../host/board/sim/chip.ts";
import { ourFlash } from "../../host/board/sim/image.ts";
import { BoardConnection } from "../../host/board/connection.ts";
import { seededRandom } from "../../host/rules/random.ts";
import { noteEvents } from "./board-events.ts";
import { bounce, disturb } from "./contacts.ts";

/** So that nothing passes by taking the chip's time for the host's. */
const HOST_AHEAD_MS = 123_456.789;

/**
 * A simulated chip, its USB cable and the host's clock, all in simulated time, so that a run is
 * the same on any computer. The adapter passes the chip's bytes on every `batchMs`, and each
 * transfer either way is late by up to `jitterMs`. The other options are the Chip's.
 */
export class Workbench {
  /** While set, no byte passes either way, though the port stays open. */
  silent = false;
  /** Every write of the host's, as `{at, bytes}`, if this is set to a list. */
  written = null;
  clock = {
    now: () => this.#now,
    after: (ms, action) => {
      const timer = { at: this.#now + Math.max(0, ms), action };
      this.#timers.splice(this.#timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
      return () => (this.#timers = this.#timers.filter((other) => other !== timer));
    },
  };
  wire = {
    write: (bytes) => {
      this.written?.push({ at: this.#now, bytes });
      this.#carry("down", () => this.chip.receive(bytes));
    },
    onBytes() {},
    onGone() {},
    async close() {},
  };
  #now;
  #timers = [];
  #jitterMs;
  #busyUntil = { up: 0, down: 0 };

  constructor({ seed = 1, ageMs = 0, batchMs = 1, jitterMs = 0.5, flash, ...options } = {}) {
    this.random = seededRandom(seed);
    this.chip = new Chip({ flash: flash ?? ourFlash(), ...options });
    this.chip.runUntil(ageMs);
    this.#now = ageMs + HOST_AHEAD_MS;
    this.#jitterMs = jitterMs;
    const batch = [];
    this.chip.onByte = (byte) => batch.push(byte);
    const pass = () => {
      const bytes = Uint8Array.from(batch.splice(0));
      if (bytes.length > 0) this.#carry("up", () => this.wire.onBytes(bytes));
      this.clock.after(batchMs, pass);
    };
    pass();
  }

  /** A bouncing press. Returns the time of its first edge on the host's clock. */
  press(button, afterMs = 0) {
    bounce(this.chip, this.random, button, true, this.#now + afterMs - HOST_AHEAD_MS);
    return this.#now + afterMs;
  }

  release(button, afterMs = 0) {
    bounce(this.chip, this.random, button, false, this.#now + afterMs - HOST_AHEAD_MS);
  }

  /** A spike or a burst on some of the cables; the options are those of `disturb`. */
  disturb({ random = this.random, ...options }, afterMs = 0) {
    disturb(this.chip, random, { ...options, at: this.#now + afterMs - HOST_AHEAD_MS });
  }

  /** Presses and releases, and runs until the button can be pressed again. */
  async tap(button) {
    this.press(button);
    this.release(button, 60);
    await this.run(120);
  }

  async run(ms) {
    let over = false;
    this.clock.after(ms, () => (over = true));
    await this.until(() => over, Infinity);
  }

  /** Runs until `check()` holds, and returns how long that took. */
  async until(check, limitMs = 20_000) {
    const start = this.#now;
    while (!check()) {
      if (this.#now - start > limitMs) throw new Error(`Never saw ${check}`);
      const { at, action } = this.#timers.shift();
      this.chip.runUntil(at - HOST_AHEAD_MS);
      this.#now = at;
      action();
      // Promises that the action has settled run their course before time moves on.
      await new Promise((resolve) => process.nextTick(resolve));
    }
    return this.#now - start;
  }

  /** Runs until a promise has resolved, and returns its value. */
  async finish(promise) {
    let settled = false;
    void promise.finally(() => (settled = true));
    await this.until(() => settled);
    return promise;
  }

  /** The host's own buzzers on this chip, with lists of what they have emitted. */
  async openKit(state = "live") {
    await import("../../host/board/link/link.ts");
    const serial = { list: async () => [], open: async () => this.wire };
    const kit = new BoardConnection({ choice: "bench", clock: this.clock, serial, background: {} });
    const noted = noteEvents(kit);
    // Johnny-Five is loaded in real time, and then the board is greeted.
    while (this.#busyUntil.down === 0) await otherWork();
    await this.until(() => kit.view.state === state);
    // Buttons are armed once they have been seen at rest.
    await this.run(50);
    return { kit, ...noted };
  }

  #carry(way, deliver) {
    if (this.silent) return;
    const at = Math.max(this.#busyUntil[way], this.#now + this.random() * this.#jitterMs);
    // A hair later than the transfer before, which rounding must not let it overtake.
    this.#busyUntil[way] = at + 1e-6;
    this.clock.after(at - this.#now, deliver);
  }
}
