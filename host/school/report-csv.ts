import Papa from "papaparse";
import { TABLES, type CsvTable, type Name, type ReportView } from "../protocol/index.ts";
import type { Say } from "../words/speaker.ts";
import { voice, type Habits } from "../words/voices.ts";

/** The whole register, so that the rows line up with a mark book, and then seats with no pupil. */
function everyone({ pupils, players }: ReportView): { id: string; name: Name }[] {
  return [...pupils, ...players.filter(({ id }) => !pupils.some((pupil) => pupil.id === id))];
}

function figuresOf(line: ReportView["players"][number] | undefined, say: Say): (string | number)[] {
  if (!line) return [0, 0, 0, 0, "", "", ""];
  const { shares, right, slow, wrong, medianMs, trend } = line;
  const percent = Math.round((100 * right) / (right + wrong));
  return [
    shares.length,
    right,
    slow,
    wrong,
    percent,
    medianMs ?? "",
    trend ? say(`csv.word.${trend}`) : "",
  ];
}

/** Right and asked have a column each, as a spreadsheet would take 7/10 for a date. */
function tableRows({ pupils, evidence }: ReportView, say: Say): (string | number)[][] {
  return [
    [
      say("csv.name"),
      ...TABLES.flatMap((table) => [
        say("csv.table-right", { table }),
        say("csv.table-asked", { table }),
        say("words.verbatim", { text: `×${table}` }),
      ]),
    ],
    ...evidence.pupils.map(({ id, tables }) => [
      pupils.find((pupil) => pupil.id === id)?.name ?? "",
      ...tables.flatMap(({ asked, missed, verdict }) => [
        asked - missed,
        asked,
        say(`csv.word.${verdict}`),
      ]),
    ]),
  ];
}

function rowsOf(report: ReportView, table: CsvTable, habits: Habits): (string | number)[][] {
  const { say, written } = voice(habits);
  const headings = (...codes: string[]) => codes.map((code) => say(code));
  if (table === "tables") return tableRows(report, say);
  if (table === "slips")
    return [
      headings("csv.slip", "csv.times"),
      ...report.slips.map(({ slip, count }) => [say(`slip.${slip}`), count]),
    ];
  if (table === "facts")
    return [
      headings("csv.fact", "csv.right", "csv.slow", "csv.wrong", "csv.overall"),
      ...report.facts.map((f) => [
        written(`${f.a} × ${f.b}`),
        f.right,
        f.slow,
        f.wrong,
        say(`csv.word.${f.verdict}`),
      ]),
    ];
  return [
    headings(
      "csv.name",
      "csv.games",
      "csv.right",
      "csv.slow",
      "csv.wrong",
      "csv.percent",
      "csv.median",
      "csv.trend",
    ),
    ...everyone(report).map(({ id, name }) => [
      typeof name === "string" ? name : say(name),
      ...figuresOf(
        report.players.find((line) => line.id === id),
        say,
      ),
    ]),
  ];
}

/**
 * Excel needs the byte-order mark to read UTF-8, and splits on semicolons where the decimal mark
 * is a comma. Every number is whole, so none can be taken for a date.
 */
export function reportCsv(
  report: ReportView,
  table: CsvTable,
  delimiter: "," | ";",
  habits: Habits = {},
): string {
  const csv = Papa.unparse(rowsOf(report, table, habits), {
    delimiter,
    escapeFormulae: /^[=+\-@＝＋－＠\t\r]/,
    // Quoted, a name stays in one cell even if the file is opened with the other separator.
    quotes: (cell) => typeof cell === "string" && /[,;]/.test(cell),
  });
  return `\ufeff${csv}\r\n`;
}
