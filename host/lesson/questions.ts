// The round of questions on the buzzers.
import { chooseSums } from "../rules/quick-facts/questions.ts";
import { MAX_QUESTIONS } from "../rules/question-set.ts";
import type { Question, Setup } from "../rules/questions/state.ts";
import { seededRandom } from "../rules/random.ts";
import { refuse } from "../rules/refusal.ts";
import { TIMES } from "../rules/tribulation/settings.ts";
import { teamsFor } from "./line-up.ts";
import type { RoundStart, Way } from "./round.ts";

/** More than any class gets through. */
const MOST_A_MINUTE = 15;
/** For a lesson with no time limit. */
const USUAL_SUMS = 20;

/** A show passes a question that nobody buzzes for. Her own may be long, and a spoken one is unseen. */
const SHOW_RACE_MS = { maths: 15_000, set: 30_000, spoken: null };

/** In her order. A round that may not reach them all carries on from where the class last got to. */
async function fromSet(
  { school, classId }: RoundStart,
  setId: string | null,
  most: number | null,
): Promise<Question[]> {
  const all = school.sets.find(setId ?? "")?.questions ?? [];
  if (all.length === 0) refuse("bad-plan.no-set");
  const results = await school.results.recent(classId);
  const last = results.findLast(({ reached }) => reached?.setId === setId);
  const first = most === null ? 0 : (last?.reached?.number ?? 0) % all.length;
  const numbered = all.map(({ id }, at) => ({ id, number: at + 1 }));
  return [...numbered.slice(first), ...numbered.slice(0, first)].slice(0, most ?? undefined);
}

async function dealQuestions(start: RoundStart, seed: number) {
  const { from, setId, count } = start.round.questions ?? start.plan.questions;
  // With no count, the kit is a plain lockout box, which has no clock.
  const minutes =
    from === "spoken" && count === null && !start.show ? null : start.settings.timeLimitMinutes;
  const limitMs = minutes === null ? null : minutes * 60_000;
  if (from === "spoken") return { questions: [], count, limitMs };
  const most = count ?? (minutes && Math.min(Math.ceil(minutes * MOST_A_MINUTE), MAX_QUESTIONS));
  if (from === "maths") {
    const questions = chooseSums(seededRandom(seed), start.settings, most ?? USUAL_SUMS);
    return { questions, count: questions.length, limitMs };
  }
  const questions = await fromSet(start, setId, most);
  return { questions, count: questions.length, limitMs, setId: setId ?? undefined };
}

export const questions: Way = async (start) => {
  const { school, classId, plan, round, points } = start;
  const { countdownSeconds, claimSeconds } = start.settings;
  const seed = start.nextSeed();
  const dealt = await dealQuestions(start, seed);
  const { teams, isNew } = await teamsFor(school, classId, plan);
  const setup: Setup = {
    seed,
    ...dealt,
    carried: teams.map(({ team }) => points.get(team.id) ?? 0),
    worth: round.worth,
    // Questions come too quickly for the full countdown of a disk.
    countdownMs: Math.min(countdownSeconds * 1000, TIMES.reopening),
    isInShow: start.show && true,
    raceMs: start.show ? SHOW_RACE_MS[plan.questions.from] : null,
    answerMs: claimSeconds === null ? null : claimSeconds * 1000,
  };
  const games = start.begin([{ kind: "questions", setup, contestants: teams }]);
  school.registry.bringForward(games[0] ?? null);
  if (isNew && classId !== null) school.projected = { classId };
  return games;
};
