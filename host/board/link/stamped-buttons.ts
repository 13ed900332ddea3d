import type { Clock } from "../../ports/clock.ts";
import { Questions, type ButtonListener, type Buttons, type FirmataAdapter } from "./firmata.ts";
import { fromSevenBits, SYSEX } from "./frames.ts";

export const TICKS_PER_MS = 2000;
/** The chip's time wraps at this many ticks, which is every 134 seconds. */
export const TICKS_PER_WRAP = 2 ** 28;

/** Presses seen in one reading of the port have one stamp; two readings are further apart. */
const RESOLUTION_MS = 0.002;
/** The least that a byte can take at 57600 baud. */
const BYTE_MS = 0.16;
const QUESTION_MS = 4 * BYTE_MS;
const ANSWER_MS = 11 * BYTE_MS;
/** A mask is one of Firmata's 7-bit bytes. */
const BUTTONS_PER_MASK = 7;

/**
 * `count` counts every stamp sent, and wraps at 128. `detail` is the mask of buttons, the
 * question's token, or the probe's result. Only a micro:bit's press has an `id`.
 */
function readStamp([kind = 0, count = 0, detail = 0, ...rest]: number[]) {
  const [ticks, id] = [fromSevenBits(rest.slice(0, 4)), fromSevenBits(rest.slice(4))];
  return { kind, count, detail, ticks, id };
}
export type Stamp = ReturnType<typeof readStamp>;

/** The buttons of any of our programs, which stamp each press on the chip's clock. */
export class StampedButtons implements Buttons {
  protected readonly chipClock = new ChipClock();
  private readonly questions = new Questions();
  private readonly probes: ((answer: boolean) => void)[] = [];
  private token = 0;
  private last: Stamp | undefined;
  /** The chip's time without its wraps. */
  private ticks = 0;

  /** `precisionMs` is what the portable sketch declares. */
  constructor(
    protected readonly firmata: FirmataAdapter,
    protected readonly clock: Clock,
    protected readonly listener: ButtonListener,
    private readonly precisionMs?: number,
  ) {
    firmata.mount(this);
    firmata.listen("stamp", (message: number[]) => this.hear(readStamp(message)));
    firmata.listen("rejected", ([, ...counts]: number[]) =>
      counts.forEach((count, button) => count > 0 && listener.rejected(button, count)),
    );
    firmata.layout.buttonPins.forEach((pin, button) => {
      firmata.listen(`digital-read-${pin}`, (level: number) => listener.level(button, level === 0));
    });
  }

  roundTrip(done: () => void): void {
    this.token = (this.token + 1) % 128;
    this.questions.waiting.push({ token: this.token, askedAt: this.clock.now(), done });
    this.firmata.io.sysexCommand([SYSEX.clock, this.token]);
  }

  probeDigits(done: (answer: boolean) => void): void {
    this.probes.push(done);
    this.firmata.io.sysexCommand([SYSEX.probe, this.firmata.layout.digitsAddress]);
  }

  /** Firmware 1.0 ignores the question, and later ones answer only if there is anything to tell. */
  askForRejected(): void {
    this.firmata.io.sysexCommand([SYSEX.rejected]);
  }

  private hear(stamp: Stamp): void {
    const { last } = this;
    const ahead = last ? (stamp.ticks - last.ticks + TICKS_PER_WRAP) % TICKS_PER_WRAP : 0;
    const step = ahead > TICKS_PER_WRAP / 2 ? ahead - TICKS_PER_WRAP : ahead;
    // Stamps come in order, several a second, so one that goes backwards is from a restarted chip.
    // Only a micro:bit's press is older than the stamps before it, and it does not move the time on.
    const isRelayed = stamp.kind === SYSEX.radioPress;
    if (step < 0 && !isRelayed) return this.listener.trouble("reset");
    // The missing message may have been the winning press.
    if (last && stamp.count !== (last.count + 1) % 128) return this.listener.trouble("noise");
    const ticks = this.ticks + step;
    if (isRelayed) this.last = last && { ...last, count: stamp.count };
    else [this.last, this.ticks] = [stamp, ticks];
    this.take(stamp, ticks / TICKS_PER_MS);
  }

  protected take(stamp: Stamp, chipMs: number): void {
    if (stamp.kind === SYSEX.clock) this.readClock(stamp.detail, chipMs);
    if (stamp.kind === SYSEX.probe) for (const done of this.probes.splice(0)) done(!!stamp.detail);
    if (stamp.kind === SYSEX.down) this.press(stamp.detail, chipMs);
    if (stamp.kind === SYSEX.furtherDown) this.press(stamp.detail << BUTTONS_PER_MASK, chipMs);
  }

  private press(mask: number, chipMs: number): void {
    if (this.chipClock.readings.length === 0) return;
    const { precisionMs } = this;
    const placed = this.chipClock.place(chipMs);
    // Half of a declared precision is how late a stamp may be, and so the gap that has to tie.
    const time = precisionMs
      ? { ...placed, resolutionMs: precisionMs / 2 }
      : { ...placed, resolutionMs: RESOLUTION_MS, heardUpTo: placed.at + RESOLUTION_MS };
    for (const button of this.firmata.layout.buttonPins.keys()) {
      if (mask & (1 << button)) this.listener.press({ button, ...time });
    }
  }

  private readClock(token: number, chipMs: number): void {
    const askedAt = this.questions.waiting.find((question) => question.token === token)?.askedAt;
    if (askedAt === undefined) return;
    const { heardAt } = this.firmata;
    // A board on a faster link than a real serial line answers sooner than these bytes would take.
    // The portable sketch may be on native USB, where even a slow answer has spent no time on a line.
    const share = !this.precisionMs && heardAt - askedAt >= QUESTION_MS + ANSWER_MS ? 1 : 0;
    const earliest = askedAt + QUESTION_MS * share;
    this.chipClock.add({ chipMs, earliest, latest: heardAt - ANSWER_MS * share });
    this.questions.answer(token);
  }
}

/** A resonator is within 0.5%; this leaves room. */
const MAX_DRIFT = 0.01;
/** About 16 seconds of heartbeats: long enough to know the rate, short enough to follow it. */
const MAX_READINGS = 64;
/** Longer than any tie window, so that all the presses of one race are in one run. */
const RUN_GAP_MS = 600;
/** A run that goes on, as when a child hammers, is eased back to the estimate after this long. */
const EXACT_RUN_MS = 2000;
const MAX_EASING = 0.001;
/** More than a whole class makes in one race. */
const MAX_PLACED = 64;

/** The chip read `chipMs` at some moment between two times of the host's. */
interface Reading {
  chipMs: number;
  earliest: number;
  latest: number;
}

/**
 * Maps the chip's time to the host's. Delay can only widen a reading, never make it wrong, so this
 * keeps the range of mappings that fit every reading, and knows how far out it can be.
 */
class ChipClock {
  readings: Reading[] = [];
  /** Host milliseconds for each of the chip's. */
  private rates = { least: 1 - MAX_DRIFT, most: 1 + MAX_DRIFT };
  /** The latest presses, each with the start of its run. */
  private placed: { startMs: number; chipMs: number; at: number }[] = [];

  add(reading: Reading): void {
    this.readings = [...this.readings.slice(1 - MAX_READINGS), reading];
    // No straight line fits after the chip has warmed up or the laptop has slept.
    for (this.rates = this.fit(); this.rates.least > this.rates.most; this.rates = this.fit()) {
      this.readings.shift();
    }
  }

  /**
   * Each press in a run is placed by its gap from the nearest, so a reading that arrives between
   * two presses cannot swap them, nor stretch that gap by more than the chip's rate is in doubt.
   */
  place(chipMs: number): { at: number; accuracyMs: number } {
    const { earliest, latest } = this.bounds(chipMs);
    const distance = (other: { chipMs: number }) => Math.abs(chipMs - other.chipMs);
    const [nearest] = this.placed.toSorted((a, b) => distance(a) - distance(b));
    let [at, startMs] = [(earliest + latest) / 2, chipMs];
    if (nearest && distance(nearest) <= RUN_GAP_MS) {
      ({ startMs } = nearest);
      const gap = chipMs - nearest.chipMs;
      const easing = chipMs - startMs > EXACT_RUN_MS ? MAX_EASING : 0;
      const gaps = [gap * (this.rates.least - easing), gap * (this.rates.most + easing)];
      at = clamp(at, nearest.at + Math.min(...gaps), nearest.at + Math.max(...gaps));
    }
    this.placed = [...this.placed.slice(1 - MAX_PLACED), { startMs, chipMs, at }];
    return { at, accuracyMs: Math.max(Math.abs(at - earliest), Math.abs(latest - at)) };
  }

  private bounds(chipMs: number) {
    const { least, most } = this.rates;
    let earliest = -Infinity;
    let latest = Infinity;
    for (const reading of this.readings) {
      const since = chipMs - reading.chipMs;
      earliest = Math.max(earliest, reading.earliest + Math.min(since * least, since * most));
      latest = Math.min(latest, reading.latest + Math.max(since * least, since * most));
    }
    return { earliest, latest };
  }

  private fit() {
    let least = 1 - MAX_DRIFT;
    let most = 1 + MAX_DRIFT;
    for (const later of this.readings) {
      for (const sooner of this.readings) {
        const span = later.chipMs - sooner.chipMs;
        if (span <= 0) break;
        least = Math.max(least, (later.earliest - sooner.latest) / span);
        most = Math.min(most, (later.latest - sooner.earliest) / span);
      }
    }
    return { least, most };
  }
}

const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));
