import type { Clock } from "../../ports/clock.ts";
import { BUTTON_PINS, DIGITS_ADDRESS } from "../pins.ts";
import { Questions, type ButtonEars, type Buttons } from "./buttons.ts";
import { ChipClock } from "./chip-clock.ts";
import type { Rig } from "./rig.ts";
import { STAMP, TICKS_PER_MS, TICKS_PER_WRAP, type Stamp } from "./stamps.ts";

/** Presses seen in one reading of the port have one stamp; two readings are further apart. */
const RESOLUTION_MS = 0.002;
/** The least that a byte can take at 57600 baud. */
const BYTE_MS = 0.16;
const QUESTION_MS = 4 * BYTE_MS;
const ANSWER_MS = 11 * BYTE_MS;

/** The buttons of our own firmware, which stamps each press on the chip's clock. */
export class StampedButtons implements Buttons {
  private readonly rig: Rig;
  private readonly clock: Clock;
  private readonly ears: ButtonEars;
  private readonly chipClock = new ChipClock();
  private readonly questions = new Questions();
  private readonly probes: ((answer: boolean) => void)[] = [];
  private token = 0;
  private last: Stamp | undefined;
  /** The chip's time without its wraps. */
  private ticks = 0;
  private synced = false;

  constructor(rig: Rig, clock: Clock, ears: ButtonEars) {
    this.rig = rig;
    this.clock = clock;
    this.ears = ears;
    rig.mount(this);
    rig.listen("stamp", (stamp: Stamp) => this.hear(stamp));
    BUTTON_PINS.forEach((pin, button) => {
      rig.listen(`digital-read-${pin}`, (level: number) => ears.level(button, level === 0));
    });
  }

  roundTrip(done: () => void): void {
    this.token = (this.token + 1) % 128;
    this.questions.add(this.token, this.clock.now(), done);
    this.rig.io.sysexCommand([STAMP.clock, this.token]);
  }

  probeDigits(done: (answer: boolean) => void): void {
    this.probes.push(done);
    this.rig.io.sysexCommand([STAMP.probe, DIGITS_ADDRESS]);
  }

  stop(): void {}

  private hear(stamp: Stamp): void {
    const { last } = this;
    const step = last ? (stamp.ticks - last.ticks + TICKS_PER_WRAP) % TICKS_PER_WRAP : 0;
    // Stamps come in order, several a second, so one that goes backwards is from a restarted chip.
    if (step > TICKS_PER_WRAP / 2) return this.ears.trouble("reset");
    // The missing message may have been the winning press.
    if (last && stamp.count !== (last.count + 1) % 128) return this.ears.trouble("noise");
    this.last = stamp;
    this.ticks += step;

    const chipMs = this.ticks / TICKS_PER_MS;
    if (stamp.kind === STAMP.clock) this.readClock(stamp.detail, chipMs);
    if (stamp.kind === STAMP.probe) for (const done of this.probes.splice(0)) done(!!stamp.detail);
    if (stamp.kind === STAMP.down && this.synced) {
      const time = { ...this.chipClock.place(chipMs), resolutionMs: RESOLUTION_MS };
      for (const button of BUTTON_PINS.keys()) {
        if (stamp.detail & (1 << button)) this.ears.press({ button, ...time });
      }
    }
  }

  private readClock(token: number, chipMs: number): void {
    const askedAt = this.questions.askedAt(token);
    if (askedAt === undefined) return;
    const { heardAt } = this.rig;
    // A board on a faster link than a real serial line answers sooner than these bytes would take.
    const share = heardAt - askedAt >= QUESTION_MS + ANSWER_MS ? 1 : 0;
    const earliest = askedAt + QUESTION_MS * share;
    this.chipClock.add({ chipMs, earliest, latest: heardAt - ANSWER_MS * share });
    this.synced = true;
    this.questions.answer(token);
  }
}
