import type { LinkQuality } from "../protocol/index.ts";
import { TIMES } from "../rules/tribulation/settings.ts";

/** One ping and its answer. Each leg is its true delay plus or minus the clocks' difference. */
interface Sounding {
  /** When the answer came, on the host's clock. */
  at: number;
  /** The device's clock on hearing the ping, less the host's on sending it. */
  down: number;
  /** The host's clock on hearing the answer, less the device's on sending it. */
  up: number;
}

type ClockFit = ReturnType<typeof fitClock>;

/** Quartz clocks differ by tens of parts per million. */
const USUAL_DRIFT = 50e-6;
const MOST_DRIFT = 1000e-6;

/** Where a function with one peak is highest. */
function peakOf(height: (x: number) => number, low: number, high: number): number {
  for (let step = 0; step < 24; step++) {
    const third = (high - low) / 3;
    if (height(low + third) < height(high - third)) low += third;
    else high -= third;
  }
  return (low + high) / 2;
}

/**
 * Delay only ever adds, so the quickest legs down and the quickest legs up, taken separately,
 * fence in the difference between the clocks. The fit is the line down the middle of the widest
 * corridor between them. `jitterMs` says how far chance alone could have tilted that corridor.
 */
function fitClock(soundings: readonly Sounding[], jitterMs: number) {
  const latest = soundings.at(-1)?.at ?? 0;
  const corridor = (drift: number) => {
    let down = Infinity;
    let up = Infinity;
    for (const sounding of soundings) {
      const slid = drift * (sounding.at - latest);
      down = Math.min(down, sounding.down - slid);
      up = Math.min(up, sounding.up + slid);
    }
    return { middle: (down - up) / 2, width: down + up };
  };
  // A few noisy pings must not pass for a racing clock: drift has to earn its keep in width.
  // Jitter spreads a leg over twice its size, and about half of all pings queue behind another.
  const worthPerMs = soundings.length / Math.max(0.1, 4 * jitterMs);
  const likelihood = (drift: number) =>
    corridor(drift).width * worthPerMs - (drift / USUAL_DRIFT) ** 2 / 2;
  const drift = peakOf(likelihood, -MOST_DRIFT, MOST_DRIFT);
  const { middle, width } = corridor(drift);
  /** How far the device's clock is ahead of the host's, at a time on the host's. */
  const aheadAt = (at: number) => middle + drift * (at - latest);
  // The most that this can be out: no ping shows how the least round trip splits into legs.
  return { aheadAt, doubtMs: Math.max(0, width / 2) };
}

/** No stamp is believed further back than this, and no verdict waits longer for a device. */
export const MOST_TRUST_MS = TIMES.longestTravel;
/** A page hears of a touch up to a frame after the screen did, which no ping measures. */
const PAGE_LAG_MS = 16;
/** Browsers round their clocks to as much as this. */
const CLOCK_GRAIN_MS = 1;

/** Long enough to show a drift, and too short for that drift to change. */
const KEPT_MS = 240_000;
const MOST_KEPT = 1024;
/** The soundings that say how the link is now. */
const RECENT = 64;
const FIRST_BURST = 8;
/** The error falls as the jitter over the number of pings. This many leave well under 1 ms. */
const PINGS_PER_JITTER_MS = 12;
/** After so long a silence the device has slept, and its clock may have too. */
const STALE_MS = 10_000;
const CALM_JITTER_MS = 3;

/** The value that a share of the list does not exceed. */
function quantile(values: number[], share: number): number {
  return values.sort((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? 0;
}

/** Tracks one page's clock against the host's, from the answers to the host's pings. */
export class DeviceClock {
  #soundings: Sounding[] = [];
  #fitted: (ClockFit & { trustMs: number }) | null = null;
  #trips: { least: number; usual: number } | null = null;

  /** `deviceAt` is on the page's clock; the other two are on the host's. */
  record(sentAt: number, deviceAt: number, receivedAt: number): void {
    const next = { at: receivedAt, down: deviceAt - sentAt, up: receivedAt - deviceAt };
    // Past this size a number has no room for milliseconds, so it is not a clock.
    if (!(Math.abs(deviceAt) < 1e14)) return;
    if (this.#breaksWith(next)) this.#soundings = [];
    const isFull = this.#soundings.push(next) > MOST_KEPT;
    if (isFull || next.at - (this.#soundings[0] ?? next).at > KEPT_MS) this.#soundings.shift();
    this.#fitted = null;
    this.#trips = null;
  }

  /**
   * When a press was made, on the host's clock, and how far that may be out. A page that
   * `isHonest` is believed even when it was held up for longer than its link explains.
   */
  stamp(deviceAt: number | undefined, receivedAt: number, isHonest = false) {
    if (this.#soundings.length === 0) return { at: receivedAt, accuracyMs: MOST_TRUST_MS };
    const fit = this.#fit();
    if (deviceAt === undefined) return { at: receivedAt, accuracyMs: fit.trustMs };
    const claimed = deviceAt - fit.aheadAt(receivedAt);
    const earliest = receivedAt - (isHonest ? MOST_TRUST_MS : fit.trustMs);
    const at = Math.min(receivedAt, Math.max(claimed, earliest));
    const overruledMs = Math.min(Math.abs(at - claimed), MOST_TRUST_MS);
    return { at, accuracyMs: fit.doubtMs + CLOCK_GRAIN_MS + overruledMs };
  }

  /** How long a press may take to arrive and still count from when it was made. */
  waitMs(): number {
    return this.#soundings.length === 0 ? 0 : this.#fit().trustMs;
  }

  /** A jittery link needs many more pings before a few have got through unhindered. */
  nextPingMs(): number {
    const count = this.#soundings.length;
    if (count === 0) return 100;
    if (count < FIRST_BURST) return 25;
    if (this.#jitterMs() < CALM_JITTER_MS) return count < 2 * FIRST_BURST ? 100 : 1000;
    // Any closer, and each ping would queue behind the one before.
    return count < Math.min(MOST_KEPT, PINGS_PER_JITTER_MS * this.#jitterMs()) ? 100 : 250;
  }

  quality(): LinkQuality {
    const roundTripMs = Math.round(this.#roundTrips().usual);
    const jitterMs = Math.round(this.#jitterMs());
    if (this.#soundings.length < FIRST_BURST) return { grade: "measuring", roundTripMs, jitterMs };
    // A poor link is one whose presses may come later than they are trusted.
    const grade = roundTripMs <= 60 ? "good" : roundTripMs <= MOST_TRUST_MS ? "fair" : "poor";
    return { grade, roundTripMs, jitterMs };
  }

  /** True if no steady clock could have given both this sounding and those before it. */
  #breaksWith(next: Sounding): boolean {
    if (next.at - (this.#soundings.at(-1)?.at ?? next.at) > STALE_MS) return true;
    return this.#soundings.slice(-RECENT).some(({ at, down, up }) => {
      const slack = 2 * CLOCK_GRAIN_MS + MOST_DRIFT * (next.at - at);
      return Math.min(next.down + up, next.up + down) < -slack;
    });
  }

  #roundTrips(): { least: number; usual: number } {
    if (this.#trips) return this.#trips;
    const trips = this.#soundings.slice(-RECENT).map(({ down, up }) => down + up);
    return (this.#trips = { usual: quantile(trips, 0.5), least: trips[0] ?? 0 });
  }

  #jitterMs(): number {
    const { usual, least } = this.#roundTrips();
    return (usual - least) / 2;
  }

  #fit(): ClockFit & { trustMs: number } {
    if (this.#fitted) return this.#fitted;
    const fit = fitClock(this.#soundings, this.#jitterMs());
    const delays = this.#soundings.slice(-RECENT).map(({ at, up }) => up + fit.aheadAt(at));
    // One hiccup, or one answer held back on purpose, buys no trust.
    const slowMs = Math.max(0, quantile(delays, 0.9));
    const trustMs = Math.min(MOST_TRUST_MS, 1.25 * slowMs + PAGE_LAG_MS);
    return (this.#fitted = { ...fit, trustMs });
  }
}
