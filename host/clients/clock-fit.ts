/** One ping and its answer. Each leg is its true delay plus or minus the clocks' difference. */
export interface Sounding {
  /** When the answer came, on the host's clock. */
  at: number;
  /** The device's clock on hearing the ping, less the host's on sending it. */
  down: number;
  /** The host's clock on hearing the answer, less the device's on sending it. */
  up: number;
}

export interface ClockFit {
  /** How far the device's clock is ahead of the host's, at a time on the host's. */
  aheadAt(at: number): number;
  /** The most that this can be out: no ping shows how the least round trip splits into legs. */
  doubtMs: number;
}

/** Quartz clocks differ by tens of parts per million. */
const USUAL_DRIFT = 50e-6;
export const MOST_DRIFT = 1000e-6;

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
export function fitClock(soundings: readonly Sounding[], jitterMs: number): ClockFit {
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
  return { aheadAt: (at) => middle + drift * (at - latest), doubtMs: Math.max(0, width / 2) };
}
