// The table of long jobs. They run on a thread of their own, so the engine imports only its type.
import { allPieces, type Back, type RunJob } from "../ports/jobs.ts";
import type { ListChoices } from "../protocol/class-lists.ts";
import type { QuestionChoices } from "../protocol/question-sets.ts";
import { adviceOn } from "../rules/reports/advice.ts";
import type { GameResult } from "../rules/reports/attempts.ts";
import { directAnswers, evidenceOf } from "../rules/reports/evidence.ts";
import { reportOn, silentIn, type Scope } from "../rules/reports/report.ts";
import type { Maths } from "../rules/variant.ts";
import { unzipBackup, zipBackup } from "./backup.ts";
import { holdsTrace } from "./leftovers.ts";
import { progressOf } from "./pupil-progress.ts";
import type { reportCsv } from "./report-csv.ts";
import { readCache, replayJournal, writeCache } from "./results-cache.ts";

interface ReportOrder {
  chosen: GameResult | null;
  scope: Scope;
  pupils: string[];
  maths: Maths;
  today: string;
}

async function report(
  { chosen, scope, pupils, maths, today }: ReportOrder,
  nextGames: Back<void, GameResult[] | void>,
) {
  const period = await allPieces(nextGames);
  const figures = reportOn(chosen ? [chosen] : period, scope);
  // One game is never enough for a verdict, so the evidence is always that of the whole period.
  const answers = directAnswers(period, pupils);
  const evidence = evidenceOf(answers);
  // One of several matches, or a game before quick facts, is not all that a child could answer in.
  const lesson = chosen && [chosen, ...period.filter((game) => game.lessonId === chosen.lessonId)];
  const silent = silentIn(lesson ?? period, pupils);
  const advice = adviceOn(evidence, figures.tables, maths);
  return { ...figures, evidence, advice, silent, progress: progressOf(answers, maths, today) };
}

// Loading these and their libraries would hold up the first report, and most lessons need neither.
const lists = () => import("./lists/read.ts");
const questions = () => import("./lists/questions.ts");
const csv = () => import("./report-csv.ts");

export const JOBS = {
  zipBackup,
  unzipBackup,
  holdsTrace,
  replayJournal,
  readCache,
  writeCache,
  report,
  reportCsv: async (given: Parameters<typeof reportCsv>) => (await csv()).reportCsv(...given),
  previewClassList: async (given: [Uint8Array, ListChoices]) =>
    (await lists()).previewClassList(...given),
  previewQuestions: async (given: [Uint8Array, QuestionChoices]) =>
    (await questions()).previewQuestions(...given),
};

export type Run = RunJob<typeof JOBS>;
