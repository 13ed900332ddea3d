/** A resonator is within 0.5%; this leaves room. */
const MAX_DRIFT = 0.01;
/** About 16 seconds of heartbeats: long enough to know the rate, short enough to follow it. */
const MAX_READINGS = 64;
/** Longer than any tie window, so that all the presses of one race are in one run. */
const RUN_GAP_MS = 600;
/** A run that goes on, as when a child hammers, is eased back to the estimate after this long. */
const EXACT_RUN_MS = 2000;
const MAX_EASING = 0.001;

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
export class ChipClock {
  private readings: Reading[] = [];
  /** Host milliseconds for each of the chip's. */
  private rates = { least: 1 - MAX_DRIFT, most: 1 + MAX_DRIFT };
  private run: { startMs: number; chipMs: number; at: number } | undefined;

  add(reading: Reading): void {
    this.readings = [...this.readings.slice(1 - MAX_READINGS), reading];
    // No straight line fits after the chip has warmed up or the laptop has slept.
    for (this.rates = this.fit(); this.rates.least > this.rates.most; this.rates = this.fit()) {
      this.readings.shift();
    }
  }

  /**
   * Presses must come in order. Each one in a run is placed by its gap from the one before, so a
   * reading that arrives between two presses cannot swap them, nor stretch that gap by more than
   * the chip's rate is in doubt.
   */
  place(chipMs: number): { at: number; accuracyMs: number } {
    const { earliest, latest } = this.bounds(chipMs);
    const estimate = (earliest + latest) / 2;
    const { run } = this;
    if (run && chipMs - run.chipMs <= RUN_GAP_MS) {
      const gap = chipMs - run.chipMs;
      const easing = chipMs - run.startMs > EXACT_RUN_MS ? MAX_EASING : 0;
      const { least, most } = this.rates;
      const at = clamp(estimate, run.at + gap * (least - easing), run.at + gap * (most + easing));
      this.run = { startMs: run.startMs, chipMs, at };
    } else {
      this.run = { startMs: chipMs, chipMs, at: estimate };
    }
    const { at } = this.run;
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

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
