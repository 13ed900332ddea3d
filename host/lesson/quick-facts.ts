import type { Settings } from "../protocol/index.ts";
import { chooseQuestions } from "../rules/quick-facts/questions.ts";
import type { Setup } from "../rules/quick-facts/state.ts";
import { seededRandom } from "../rules/random.ts";
import { refuse } from "../rules/refusal.ts";
import { adviceOn, tablesWithin } from "../rules/reports/advice.ts";
import { directAnswers, evidenceOf, pastOf, type Answers } from "../rules/reports/evidence.ts";
import { tablesOf } from "../rules/variant.ts";
import type { Way } from "./round.ts";

/** The lesson's tables or, if it has none, the one that the class's report advises. */
function tablesToAsk(maths: Settings, answers: Answers): number[] {
  if (tablesOf(maths).length > 0) return tablesOf(maths);
  const { table, isWeak } = adviceOn(evidenceOf(answers), [], maths);
  return maths.edition === "junior" && !isWeak ? tablesWithin(maths) : [table];
}

export const quickFacts: Way = async (start) => {
  const { school, classId, plan, round } = start;
  const isPlanned = plan.quickFacts === "tablets" && classId !== null;
  const on =
    round.on ?? (isPlanned && school.hub.latest("platform")?.tablets ? "tablets" : "board");
  if (on === "tablets" && classId !== null) await start.openRoom();
  const results = classId === null ? [] : await school.resultsOf(classId);
  const pupils = school.registry.register.here(classId).map(({ pupil }) => pupil);
  if (on === "tablets" && pupils.length === 0) refuse("nobody.for-facts");

  const answers = directAnswers(results, pupils);
  const tables = tablesToAsk(start.settings, answers);
  const groups = on === "board" ? [pupils] : pupils.map((pupil) => [pupil]);
  const seed = start.nextSeed();
  const questions = groups.map((asked, at) =>
    chooseQuestions(seededRandom(seed, at), on, tables, pastOf(answers, asked)),
  );
  const setup: Setup = { on, tables, seats: pupils.length, questions };
  const contestants = pupils.map((pupil) => ({ pupil }));
  const games = start.begin([{ kind: "quick-facts", setup, contestants }]);
  school.registry.bringForward(games[0] ?? null);
  return games;
};
