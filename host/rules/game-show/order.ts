// A show's running order, and how it keeps to its length. Its rounds run to a time, so quick teams
// get more questions and disks than slow ones, and the final always has its five.
export const SHOW_ROUNDS = ["questions", "buzzer", "whiteboards", "chart", "battle-dice"] as const;
export type ShowRound = (typeof SHOW_ROUNDS)[number];
export const USUAL_ROUNDS: ShowRound[] = ["questions", "buzzer", "whiteboards"];

/** What each disk of the final is worth, whatever the scores. */
export const FINAL_WORTHS = [2, 3, 4, 5, 6];

/** `turnMs` is what one question, disk or battle usually takes, and `turns` how many 20 minutes hold. */
export const ROUNDS: Record<ShowRound, { worth: number; turns: number; turnMs: number }> = {
  questions: { worth: 1, turns: 15, turnMs: 18_000 },
  buzzer: { worth: 2, turns: 8, turnMs: 45_000 },
  whiteboards: { worth: 2, turns: 3, turnMs: 75_000 },
  chart: { worth: 1, turns: 12, turnMs: 15_000 },
  "battle-dice": { worth: 4, turns: 7, turnMs: 30_000 },
};

/** How quickly this quizmaster and these teams go. */
export interface Pace {
  /** For a title card, the standings or a place in the results. */
  stepMs: number;
  /** For each disk on the buzzers: the racing, and all the rest of it. */
  raceMs: number;
  talkMs: number;
}
export const USUAL_PACE: Pace = { stepMs: 12_000, raceMs: 20_000, talkMs: 25_000 };

/** A screen that is left up for longer is a break, and is not taken out of the rounds. */
export const LONGEST_STEP_MS = 30_000;
/** In steps: an introduction, a title card with its standings, and the final's title and results. */
const STEPS = { team: 0.5, round: 2, ending: 4 };
/** However late it is, a round gets this long, and has at least one turn in it. */
const SHORTEST_ROUND_MS = 10_000;

export interface Ahead {
  /** Of the whole show. */
  lengthMs: number;
  spentMs: number;
  /** Those that are still to play before the final, the next first. */
  rounds: readonly ShowRound[];
  /** How many teams are still to be introduced. */
  introductions: number;
  pace?: Pace;
}

const usualMs = (round: ShowRound) => ROUNDS[round].turns * ROUNDS[round].turnMs;

/** A round stretches no further than this beyond its share, when those before it were cut short. */
const MOST_STRETCH = 1.75;

export function longestMs(round: ShowRound, all: readonly ShowRound[], lengthMs: number): number {
  return (MOST_STRETCH * lengthMs * usualMs(round)) / all.reduce((ms, one) => ms + usualMs(one), 0);
}

/** How long each of the rounds that are left has to play in, with the final last. */
export function timesAhead({ lengthMs, spentMs, rounds, introductions, pace = USUAL_PACE }: Ahead) {
  const steps = introductions * STEPS.team + rounds.length * STEPS.round + STEPS.ending;
  const leftMs = lengthMs - spentMs - steps * pace.stepMs;
  const finalMs = FINAL_WORTHS.length * (pace.raceMs + pace.talkMs);
  const all = rounds.reduce((sum, round) => sum + usualMs(round), 0);
  const shares = rounds.map((round) => ((leftMs - finalMs) * usualMs(round)) / all);
  return [...shares, rounds.length > 0 ? finalMs : leftMs].map((ms) =>
    Math.max(ms, SHORTEST_ROUND_MS),
  );
}
