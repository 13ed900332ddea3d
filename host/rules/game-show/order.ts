// A show's running order, and how it keeps to its length. Its rounds run to a time, so quick teams
// get more questions and disks than slow ones, and the final always has its five.
export const SHOW_ROUNDS = ["questions", "buzzer", "whiteboards", "chart", "battle-dice"] as const;
export type ShowRound = (typeof SHOW_ROUNDS)[number];
export const USUAL_ROUNDS: ShowRound[] = ["questions", "buzzer", "whiteboards"];

/** What each disk of the final is worth, whatever the scores. */
export const FINAL_WORTHS = [2, 3, 4, 5, 6];

/** `turnMs` is what one question, disk or battle usually takes, and `turns` how many 20 minutes hold. */
export const ROUNDS: Record<ShowRound, { worth: number; turns: number; turnMs: number }> = {
  questions: { worth: 1, turns: 15, turnMs: 16_000 },
  buzzer: { worth: 2, turns: 8, turnMs: 40_000 },
  whiteboards: { worth: 2, turns: 3, turnMs: 65_000 },
  chart: { worth: 1, turns: 12, turnMs: 15_000 },
  "battle-dice": { worth: 4, turns: 7, turnMs: 30_000 },
};

/** What the steps between the play usually take. */
const STAGING_MS = { team: 6000, title: 10_000, standings: 15_000, results: 45_000 };
/** A screen that is left up for longer is a break, and is not taken out of the rounds. */
export const LONGEST_STEP_MS = 30_000;

export interface Ahead {
  /** Of the whole show. */
  lengthMs: number;
  spentMs: number;
  /** Those that are still to play before the final, the next first. */
  rounds: readonly ShowRound[];
  /** How many teams are still to be introduced. */
  introductions: number;
  /** What a disk on the buzzers has taken in this show, once there has been one. */
  diskMs?: number;
}

/** However late it is, a round gets this long, and has at least one turn in it. */
const SHORTEST_ROUND_MS = 10_000;
/** A final that is slower than this is hurried by its disks' clocks. */
const LARGEST_FINAL_SHARE = 0.3;
/** The final can be hurried but not stretched, so the rounds before it leave it a little short. */
const LEEWAY = 0.04;

const usualMs = (round: ShowRound) => ROUNDS[round].turns * ROUNDS[round].turnMs;

/** How long each of the rounds that are left has to play in, with the final last. */
export function timesAhead({ lengthMs, spentMs, rounds, introductions, diskMs }: Ahead): number[] {
  const { team, title, standings, results } = STAGING_MS;
  const staging = introductions * team + rounds.length * (title + standings) + title + results;
  const leftMs = lengthMs * (1 + LEEWAY) - spentMs - staging;
  const finalMs = Math.min(
    FINAL_WORTHS.length * (diskMs ?? ROUNDS.buzzer.turnMs),
    lengthMs * LARGEST_FINAL_SHARE,
  );
  const all = rounds.reduce((sum, round) => sum + usualMs(round), 0);
  const shares = rounds.map((round) => ((leftMs - finalMs) * usualMs(round)) / all);
  return [...shares, rounds.length > 0 ? finalMs : leftMs].map((ms) =>
    Math.max(ms, SHORTEST_ROUND_MS),
  );
}
