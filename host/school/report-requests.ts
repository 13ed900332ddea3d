import { reportExport, type ReportQuery, type ReportView } from "../protocol/index.ts";
import { shownNames } from "../rules/classes/school-class.ts";
import { lessonOf } from "../rules/reports/attempts.ts";
import { reportOn, seatPlayer } from "../rules/reports/report.ts";
import { parseJson, parseOrRefuse } from "../clients/parsing.ts";
import { say } from "../words/english.ts";
import { today, type School } from "./school.ts";

const MOST_LISTED = 200;

async function reportFor(school: School, query: ReportQuery): Promise<ReportView> {
  const { registry } = school.venue;
  const { from = "", to = "9", game } = query;
  const chosen = game === undefined ? null : lessonOf(registry.record(game));
  const classId = chosen ? chosen.billing.classId : query.classId;
  const { lessons, unreadable } = await school.book.read(from);
  const period = lessons.filter(
    ({ billing, startedAt }) => billing.classId === classId && startedAt <= to,
  );
  const report = reportOn(chosen ? [chosen] : period, query);

  const group = school.classes.list().items.find(({ id }) => id === classId);
  const seats = chosen
    ? (registry.find(chosen.id)?.names ?? registry.shelf.names(chosen.id)).seats
    : [];
  // A seat means the same people only within one game, and a deleted pupil has no line.
  const names = [
    ...(group ? shownNames(group) : []),
    ...seats.map((name, seat) => [seatPlayer(seat), name] as const),
  ];
  const lines = new Map(report.players.map((line) => [line.id, line]));
  const listed = period.slice(-MOST_LISTED).reverse();
  if (chosen && !listed.some(({ id }) => id === chosen.id)) listed.push(chosen);
  return {
    ...report,
    slips: report.slips.map(({ slip, count }) => ({ slip, label: say(`slip.${slip}`), count })),
    players: names.flatMap(([id, name]) => {
      const line = lines.get(id);
      return line ? [{ ...line, name }] : [];
    }),
    recent: listed.map(({ id, kind, startedAt, finished }) => {
      const { seats: sides } = registry.shelf.names(id);
      return {
        id,
        kind,
        startedAt,
        finished,
        between: sides.length === 2 ? sides.join(" v ") : "",
      };
    }),
    seats,
    classId,
    unreadable,
  };
}

export function openReportDesk(school: School): void {
  const { hub, site } = school.venue;
  hub.answer("report.get", ["teacher"], (query) => reportFor(school, query));
  site.route("/api/report", 65_536, async (body) => {
    const { table, delimiter, ...query } = parseOrRefuse(reportExport, parseJson(body.toString()));
    const { reportCsv } = await import("./report-csv.ts");
    const file = reportCsv(await reportFor(school, query), table, delimiter);
    return { file, name: `tribulation-${table}-${today()}.csv`, type: "text/csv; charset=utf-8" };
  });
}
