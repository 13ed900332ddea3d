// The round of quick facts, of which a practice check is the long form.
import type { LessonPlan, Round, Settings } from "../protocol/index.ts";
import { chooseCheck } from "../rules/quick-facts/practice-check.ts";
import { chooseQuestions } from "../rules/quick-facts/questions.ts";
import { CHECK } from "../rules/facts.ts";
import { QUESTIONS, type AnswerOn, type Setup } from "../rules/quick-facts/state.ts";
import { seededRandom } from "../rules/random.ts";
import { refuse } from "../rules/refusal.ts";
import { adviceOn } from "../rules/reports/advice.ts";
import { directAnswers, evidenceOf, pastOf, type Answers } from "../rules/reports/evidence.ts";
import { editionOf } from "../rules/tribulation/grid.ts";
import { TABLES, tablesOf } from "../rules/variant.ts";
import type { Way } from "./round.ts";

/** For getting slips or tablets ready. */
const SETTLING_SECONDS = 15;
/** What a class takes over a question that has no limit. */
const UNTIMED_SECONDS = 10;
/** A class that has had a practice check within so many rounds is preparing for the real one. */
const ROUNDS_BETWEEN_CHECKS = 10;

/** The part of a lesson that this round is given, in half minutes so that the clock reads easily. */
export function minutesFor({ isCheck, on }: Round, plan: LessonPlan): number {
  const count = isCheck
    ? CHECK.count
    : QUESTIONS[on ?? (plan.quickFacts === "tablets" ? "tablets" : "board")];
  const each = isCheck ? CHECK.seconds : (plan.factsSeconds ?? UNTIMED_SECONDS);
  return Math.ceil((SETTLING_SECONDS + count * (each + CHECK.restMs / 1000)) / 30) / 2;
}

/** None means a mixture. The junior grid cannot be aimed at a table, so a weak one is asked here. */
function tablesToAsk(maths: Settings, answers: Answers): number[] {
  if (maths.edition !== "junior") return tablesOf(maths);
  const { table, isWeak } = adviceOn(evidenceOf(answers), [], maths);
  return isWeak ? [table] : [];
}

function mixtureFor(maths: Settings): number[] {
  const highest = Math.max(...editionOf(maths).digits);
  return TABLES.filter((table) => table <= Math.max(highest, 5));
}

export const quickFacts: Way = async (start) => {
  const { school, classId, plan, round } = start;
  const isPlanned = plan.quickFacts === "tablets" && classId !== null;
  const on: AnswerOn =
    round.on ?? (isPlanned && school.hub.latest("platform")?.tablets ? "tablets" : "board");
  if (on === "tablets" && classId !== null) await start.openRoom();
  const results = await school.results.recent(classId);
  const pupils = school.registry.register.here(classId).map(({ pupil }) => pupil);
  if (on === "tablets" && pupils.length === 0) refuse("nobody.for-facts");

  const answers = directAnswers(results, pupils);
  const seed = start.nextSeed();
  const groups = (on === "board" ? [pupils] : pupils.map((pupil) => [pupil])).map((asked, at) => ({
    random: seededRandom(seed, at),
    past: pastOf(results, answers, asked),
  }));
  const roll = school.classes.find(classId ?? "")?.pupils ?? [];
  const hasLonger = (pupil: string) => roll.some(({ id, hasLonger }) => id === pupil && hasLonger);
  const longer = pupils.flatMap((pupil, seat) =>
    on === "tablets" && hasLonger(pupil) ? seat : [],
  );

  function chosen() {
    if (round.isCheck) {
      const questions = groups.map(({ random, past }) => chooseCheck(random, past));
      return { isCheck: true, tables: [], questions };
    }
    const tables = tablesToAsk(start.settings, answers);
    const from = tables.length > 0 ? tables : mixtureFor(start.settings);
    const recent = results
      .filter(({ kind }) => kind === "quick-facts")
      .slice(-ROUNDS_BETWEEN_CHECKS);
    const isPreparing = recent.some(({ isCheck }) => isCheck);
    const lists = groups.map(({ random, past }) =>
      chooseQuestions(random, on, from, past, isPreparing),
    );
    return {
      tables,
      seconds: plan.factsSeconds,
      questions: lists.map((list) => list.map(({ question }) => question)),
      forms: lists.map((list) => list.map(({ form }) => form)),
    };
  }
  const setup: Setup = { on, seats: pupils.length, longer, ...chosen() };
  const contestants = pupils.map((pupil) => ({ pupil }));
  const games = start.begin([{ kind: "quick-facts", setup, contestants }]);
  school.registry.bringForward(games[0] ?? null);
  return games;
};
