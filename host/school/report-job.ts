import { allPieces, type Back } from "../ports/jobs.ts";
import { adviceOn } from "../rules/reports/advice.ts";
import type { GameResult } from "../rules/reports/attempts.ts";
import { directAnswers, evidenceOf } from "../rules/reports/evidence.ts";
import { reportOn, silentIn, type Scope } from "../rules/reports/report.ts";
import type { Maths } from "../rules/variant.ts";
import { progressOf } from "./pupil-progress.ts";

interface ReportOrder {
  chosen: GameResult | null;
  scope: Scope;
  pupils: string[];
  maths: Maths;
  today: string;
}

export async function report(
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
