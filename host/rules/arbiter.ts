/** One press of a buzzer, from whatever input, on the game's clock. Times are milliseconds. */
export interface Press {
  seat: number;
  at: number;
  /** Presses with the same source were stamped by the same clock: a board, a page, a tablet. */
  source: string;
  /** The source cannot order two of its own presses that are this close. */
  resolutionMs: number;
  /** How far the stamp may be out when it is compared with another source's. */
  accuracyMs: number;
  /** The child who made it, if it was on a micro:bit of her own. */
  pupil?: string;
}

export interface Placing {
  seat: number;
  /** Behind the first press. */
  gapMs: number;
  /** How well that gap is known. */
  precisionMs: number;
}

export interface Verdict {
  /** Each seat's first press, earliest first. */
  order: Placing[];
  /** One seat for a clear win, several for a tie. */
  first: number[];
}

/** Absorbs floating-point error, far below what any source can measure. */
export const ROUNDING_MS = 1e-6;

export const boardSource = (board = 0): string => (board === 0 ? "board" : `board:${board}`);

const isWired = ({ source }: Press) => /^board(:\d+)?$/.test(source);

/** Orders presses by their stamps; the order in which they arrived plays no part. */
export function judgeRace(presses: readonly Press[], tieWindowMs: number): Verdict {
  const firsts = presses
    .toSorted((a, b) => a.at - b.at)
    .filter((press, index, all) => all.findIndex(({ seat }) => seat === press.seat) === index);
  const leader = firsts[0];
  if (!leader) return { order: [], first: [] };

  const blur = (press: Press) => Math.max(press.resolutionMs, leader.resolutionMs);
  const drift = (press: Press) =>
    press.source === leader.source ? 0 : press.accuracyMs + leader.accuracyMs;
  // Between boards the error is a bound, and small. A tablet's can be wider than most races.
  const doubt = (press: Press) =>
    blur(press) + (isWired(press) && isWired(leader) ? drift(press) : 0);
  return {
    order: firsts.map((press) => ({
      seat: press.seat,
      gapMs: press.at - leader.at,
      precisionMs: Math.max(doubt(press), drift(press)),
    })),
    first: firsts
      .filter((press) => press.at - leader.at <= Math.max(tieWindowMs, doubt(press)) + ROUNDING_MS)
      .map((press) => press.seat),
  };
}
