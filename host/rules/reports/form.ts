import { phrase, type Phrase } from "../phrase.ts";
import { NO_HANDICAP, type Handicap } from "../tribulation/grid.ts";
import { isContest, isRight, speakerOf, type GameResult } from "./attempts.ts";

/** What past games say about each pupil. */
export interface Form {
  /** 1 is par, and is what a pupil with no games gets. */
  strengthOf: (pupil: string) => number;
  answersOf: (pupil: string) => number;
}

const RECENT_GAMES = 10;
const mean = (values: readonly number[]) => values.reduce((a, b) => a + b, 0) / values.length;

/**
 * A game rates a pupil half by the seat's score against the mean of that game, and half by the
 * pupil's own answers against everyone's. One par game is added, so one lucky day counts for less.
 */
export function formFrom(games: readonly GameResult[]): Form {
  const ratings = new Map<string, number[]>();
  const answers = new Map<string, number>();
  for (const game of games.filter(isContest)) {
    const marks = new Map<string, number[]>();
    for (const attempt of game.attempts) {
      const pupil = speakerOf(game, attempt);
      if (!pupil) continue;
      answers.set(pupil, (answers.get(pupil) ?? 0) + 1);
      marks.set(pupil, [...(marks.get(pupil) ?? []), Number(isRight(attempt[2]))]);
    }
    const parScore = mean(game.seats.map(({ score }) => score));
    if (!game.finished || game.seats.length < 2 || !(parScore > 0)) continue;
    const parMark = mean([...marks.values()].flat());
    for (const [seat, { pupils }] of game.sides.entries()) {
      const score = Math.min(3, (game.seats[seat]?.score ?? 0) / parScore);
      for (const pupil of pupils) {
        const own = marks.get(pupil);
        const rating = own && parMark > 0 ? (score + mean(own) / parMark) / 2 : score;
        ratings.set(pupil, [...(ratings.get(pupil) ?? []), rating].slice(-RECENT_GAMES));
      }
    }
  }
  const strengths = new Map([...ratings].map(([pupil, games]) => [pupil, mean([1, ...games])]));
  return {
    strengthOf: (pupil) => strengths.get(pupil) ?? 1,
    answersOf: (pupil) => answers.get(pupil) ?? 0,
  };
}

export const teamStrength = (pupils: readonly string[], form: Form): number =>
  pupils.length === 0 ? 1 : mean(pupils.map(form.strengthOf));

const LADDER: { lead: number; handicap: Partial<Handicap>; why: string }[] = [
  { lead: 1.5, handicap: { lines: 2 }, why: "suggestion.two-lines" },
  {
    lead: 1.25,
    handicap: { corner: "top-left", bannedDigit: 2 },
    why: "suggestion.corner-and-digit",
  },
  { lead: 1.1, handicap: { corner: "top-left" }, why: "suggestion.corner" },
];

/** The further a seat is ahead of the mean of the others, the heavier its handicap. */
export function suggestHandicaps(
  strengths: readonly number[],
): { handicap: Handicap; why: Phrase }[] {
  return strengths.map((strength, seat) => {
    const lead = strength / mean(strengths.toSpliced(seat, 1));
    const step = LADDER.find((one) => lead >= one.lead);
    return {
      handicap: { ...NO_HANDICAP, ...step?.handicap },
      why: step
        ? phrase(step.why, { percent: Math.round((lead - 1) * 100) })
        : phrase("suggestion.none"),
    };
  });
}
