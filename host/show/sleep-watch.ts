import type { Clock } from "../ports/clock.ts";

const BEAT_MS = 250;
/** Longer than a busy laptop ever keeps a timer waiting. */
const FROZEN_MS = 3000;
/** Some systems stop the monotonic clock in a sleep, so only the date shows it. */
const DATE_LEAP_MS = 10_000;

/** Notices that the host has been frozen, as when a lid is closed. */
export class SleepWatch {
  readonly #clock: Clock;
  readonly #slept: (since: number) => void;
  readonly #onBeat: () => void;
  #last: { at: number; date: number };
  #cancel = () => {};

  /** `slept` is given the last moment at which the host is known to have been awake. */
  constructor(clock: Clock, slept: (since: number) => void, onBeat: () => void) {
    this.#onBeat = onBeat;
    this.#clock = clock;
    this.#slept = slept;
    this.#last = this.#reading();
    this.#beat();
  }

  /** Called before any step, since a deadline's own timer may be the first to fire on waking. */
  check(): void {
    const last = this.#last;
    const { at, date } = (this.#last = this.#reading());
    if (at - last.at > FROZEN_MS || date - last.date > DATE_LEAP_MS) this.#slept(last.at);
  }

  stop(): void {
    this.#cancel();
  }

  #reading() {
    return { at: this.#clock.now(), date: this.#clock.date().getTime() };
  }

  #beat(): void {
    this.#cancel = this.#clock.after(BEAT_MS, () => {
      this.#beat();
      this.check();
      this.#onBeat();
    });
  }
}
