// The race for the buzzer, which is the same for a disk and for a question.
import type { Press } from "./arbiter.ts";

/** In milliseconds. */
export const RACE_TIMES = {
  /** Nobody has an answer this soon after the reveal. */
  falseStart: 250,
  falseStartLock: 1000,
};

/** The facts of a race up to who has the floor. None of them changes a score. */
export const RACE_FACTS = ["opened", "locked", "pressed", "verdict", "floor", "trailed"];

/** What the engine needs to know of a game's race to gather its presses and close it. */
export interface Race {
  /** Counts the races, so that nothing meant for one can act on another. */
  window: number;
  /** A race is open, or about to be, so every team needs its buzzer. */
  isOn: boolean;
  /** Those that wait for a verdict. */
  presses: readonly Press[];
  tieWindowMs: number;
  /** The teams' buzzers are drawn on the console. */
  isOnScreen?: boolean;
}

export type RacePhase = { since: number } & (
  { name: "countdown"; opensAt: number } | { name: "race"; countdownFrom: number; presses: Press[] }
);

export type PressFact =
  { type: "locked"; seat: number; until: number } | { type: "pressed"; press: Press };

/** The last moment at which a press can still tie, once somebody has pressed. */
export function closesAt(race: Race | null): number | null {
  if (!race?.presses.length) return null;
  return Math.min(
    ...race.presses.map(({ at, resolutionMs }) => at + Math.max(race.tieWindowMs, resolutionMs)),
  );
}

/** A press is judged by when it was made, however late it arrives. */
export function enterRace(
  phase: RacePhase,
  press: Press,
  { lockedUntil, isOut }: { lockedUntil: number; isOut: boolean },
): PressFact[] {
  const { seat, at } = press;
  if (at < (phase.name === "race" ? phase.countdownFrom : phase.since)) return [];
  if (phase.name === "countdown" || at < phase.since + RACE_TIMES.falseStart) {
    const until = at + RACE_TIMES.falseStartLock;
    return until > lockedUntil ? [{ type: "locked", seat, until }] : [];
  }
  const isRepeat = phase.presses.some((other) => other.seat === seat && other.at <= at);
  return at < lockedUntil || isOut || isRepeat ? [] : [{ type: "pressed", press }];
}
