import { inPieces } from "../ports/jobs.ts";
import { type ReportQuery, type ReportView } from "../protocol/index.ts";
import { shownNames } from "../rules/classes/school-class.ts";
import { isContest, resultOf } from "../rules/reports/attempts.ts";
import { seatPlayer } from "../rules/reports/report.ts";
import { answerMarking } from "./marking.ts";
import type { Advance } from "./progress.ts";
import { ofThoseLeft } from "./results-cache.ts";
import type { School } from "./school.ts";

const MOST_LISTED = 200;

async function reportOn(school: School, query: ReportQuery, advance: Advance): Promise<ReportView> {
  const { registry } = school;
  const { from = "", to = "9", game } = query;
  const chosen = game === undefined ? null : resultOf(await registry.record(game));
  const classId = chosen ? chosen.classId : query.classId;
  school.results.lookAgain();
  const { results, unreadable } = await school.results.period(classId, from, advance);
  const period = results.filter(({ startedAt }) => startedAt <= to);

  const group = school.classes.list().find(({ id }) => id === classId);
  const seats = chosen ? (await registry.describe(chosen.id)).names.seats : [];
  // A seat means the same people only within one game, and a deleted pupil has no line.
  const register = group ? [...shownNames(group)] : [];
  const seated =
    query.seat === undefined
      ? null
      : (chosen ? [chosen] : period).flatMap(({ sides }) => sides[query.seat ?? 0]?.pupils ?? []);
  const pupils = register
    .filter(([id]) => (query.pupils?.includes(id) ?? true) && (seated?.includes(id) ?? true))
    .map(([id, name]) => ({ id, name }));
  const names = [...register, ...seats.map((name, seat) => [seatPlayer(seat), name] as const)];
  const plans = school.hub.latest("plans");
  const maths = (group ? plans?.classes[group.id] : plans?.noClass)?.settings ?? {};
  const { today } = school;
  const asked = { chosen, maths, today, scope: query, pupils: pupils.map(({ id }) => id) };
  const report = await school.run("report", asked, inPieces(period));
  const lines = new Map(report.players.map((line) => [line.id, line]));
  const listed = period.filter(isContest).slice(-MOST_LISTED).reverse();
  if (chosen && isContest(chosen) && !listed.some(({ id }) => id === chosen.id))
    listed.push(chosen);
  return {
    ...report,
    rounds: period
      .filter((round) => round.kind === "quick-facts" && round.finished && round.seats.length > 0)
      .slice(-MOST_LISTED)
      .reverse()
      .map(({ id, startedAt, tables = [], isCheck }) => ({ id, startedAt, tables, isCheck })),
    players: names.flatMap(([id, name]) => {
      const line = lines.get(id);
      return line ? [{ ...line, name }] : [];
    }),
    pupils,
    recent: await ofThoseLeft(listed, async ({ id, kind, startedAt, finished, sides }) => ({
      id,
      kind,
      startedAt,
      finished,
      sides: sides.length === 2 ? (await registry.describe(id)).names.seats : [],
    })),
    seats,
    classId,
    unreadable,
  };
}

export function answerReports(school: School): void {
  const reportFor = (query: ReportQuery) =>
    school.progress.during("report", (advance) => reportOn(school, query, advance));
  answerMarking(school);
  school.onQuestion("report.get", reportFor);
  school.hub.route("/api/report", async ({ table, delimiter, language, timesSign, ...query }) => {
    await school.inTurn(() => undefined);
    const report = await reportFor(query);
    const file = await school.run("reportCsv", [report, table, delimiter, { language, timesSign }]);
    return { file, name: `tribulation-${table}-${school.today}.csv` };
  });
}
