// What a game of disks is told of the show that it is a round of, and the clocks that follow.

/** In a show, a game's time limit is looked at only between disks, and never takes one away. */
export interface InShow {
  /** The audience's count from the earlier rounds. */
  audience: number;
  /** A race for the buzzer is passed after this long. */
  raceMs: number;
  /** What each of a final's disks is worth, and how much racing they have between them. */
  final: { worths: number[]; racingMs: number } | null;
}

const RACE_MS = { least: 15_000, most: 60_000 };
/** One disk may take this much more than its share, as most take less. */
const SLACK = 1.5;

/** A clock for a race, in round seconds, that is as near to `ms` as is fair. */
export function raceClock(ms: number): number {
  return Math.min(Math.max(Math.round(ms / 5000) * 5000, RACE_MS.least), RACE_MS.most);
}

/** The next disk's clock, after `done` disks and that much racing. */
export function raceMsIn({ raceMs, final }: InShow, done: number, racedMs: number): number {
  if (!final) return raceMs;
  return raceClock((SLACK * (final.racingMs - racedMs)) / (final.worths.length - done));
}
