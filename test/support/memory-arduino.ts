// Loading a module takes real time, during which the clock would race ahead.
import "../../host/board/link/link.ts";
import { Chip } from "../../host/board/sim/chip.ts";
import { ourFlash } from "../../host/board/sim/image.ts";
import { seededRandom } from "../../host/rules/random.ts";
import { bounce } from "./contacts.ts";

const BATCH_MS = 1;
const JITTER_MS = 0.5;

/**
 * A simulated chip on a memory engine's serial port and clock. Its USB adapter passes bytes on every
 * millisecond, and each transfer either way is late by up to half of one. `usb` is its numbers.
 */
export class MemoryBoard {
  #busyUntil = { up: 0, down: 0 };
  #batch = [];
  #isAwake = false;

  constructor(clock, chip, { seed = 1, usb, serialNumber }) {
    Object.assign(this, { clock, chip, usb, serialNumber, random: seededRandom(seed) });
    this.chip.onByte = (byte) => this.#batch.push(byte);
    // No two chips were switched on together.
    this.bornAt = clock.now() - 100 * this.random();
  }

  plugIn(serial, path) {
    this.act((chip) => chip.reset("power"));
    const device = (this.device = serial.plugIn(path, this.usb, this.serialNumber));
    device.onBytes = (bytes) => this.#carry("down", () => this.act((chip) => chip.receive(bytes)));
    return this;
  }

  unplug() {
    this.device.unplug();
  }

  act(action) {
    this.chip.runUntil(this.clock.now() - this.bornAt);
    action(this.chip);
    if (this.#isAwake) return;
    this.#isAwake = true;
    const sinceLastBatch = (this.clock.now() - this.bornAt) % BATCH_MS;
    this.clock.after(BATCH_MS - sinceLastBatch, () => this.#pass());
  }

  /** A chip at rest sends nothing, so it is not asked. */
  #pass() {
    const { chip, device } = this;
    chip.runUntil(this.clock.now() - this.bornAt);
    const bytes = Uint8Array.from(this.#batch.splice(0));
    if (bytes.length > 0) this.#carry("up", () => device.send(bytes));
    this.#isAwake = !chip.resting || chip.nextEdgeAt < Infinity;
    if (this.#isAwake) this.clock.after(BATCH_MS, () => this.#pass());
  }

  #carry(way, deliver) {
    const now = this.clock.now();
    const at = Math.max(this.#busyUntil[way], now + this.random() * JITTER_MS);
    // A hair later than the transfer before, which rounding must not let it overtake.
    this.#busyUntil[way] = at + 1e-6;
    this.clock.after(at - now, deliver);
  }
}

export class MemoryArduino extends MemoryBoard {
  constructor(clock, { seed, usb = "2341:0043", serialNumber, ...options } = {}) {
    super(clock, new Chip({ flash: ourFlash(), ...options }), { seed, usb, serialNumber });
  }

  get lamps() {
    this.act(() => {});
    return this.chip.leds.lamps.map(Number).join("");
  }

  /** A bouncing press and its release, to come as time passes. */
  tap(button, afterMs = 0, holdMs = 30) {
    const at = this.clock.now() + afterMs - this.bornAt;
    this.act((chip) => {
      bounce(chip, this.random, button, true, at);
      bounce(chip, this.random, button, false, at + holdMs);
    });
  }
}
