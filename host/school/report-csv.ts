import Papa from "papaparse";
import { TABLES, type CsvTable, type ReportView } from "../protocol/index.ts";

/** The whole register, so that the rows line up with a mark book, and then seats with no pupil. */
function everyone({ pupils, players }: ReportView): ReportView["pupils"] {
  return [...pupils, ...players.filter(({ id }) => !pupils.some((pupil) => pupil.id === id))];
}

function figuresOf(line: ReportView["players"][number] | undefined): (string | number)[] {
  if (!line) return [0, 0, 0, 0, "", "", ""];
  const { shares, right, slow, wrong, medianMs, trend } = line;
  const percent = Math.round((100 * right) / (right + wrong));
  return [shares.length, right, slow, wrong, percent, medianMs ?? "", trend ?? ""];
}

/** Right and asked have a column each, as a spreadsheet would take 7/10 for a date. */
function tableRows({ pupils, evidence }: ReportView): (string | number)[][] {
  return [
    ["Name", ...TABLES.flatMap((table) => [`×${table} right`, `×${table} asked`, `×${table}`])],
    ...evidence.pupils.map(({ id, tables }) => [
      pupils.find((pupil) => pupil.id === id)?.name ?? "",
      ...tables.flatMap(({ asked, missed, verdict }) => [asked - missed, asked, verdict]),
    ]),
  ];
}

function rowsOf(report: ReportView, table: CsvTable): (string | number)[][] {
  if (table === "tables") return tableRows(report);
  if (table === "slips")
    return [["Kind of slip", "Times"], ...report.slips.map(({ label, count }) => [label, count])];
  if (table === "facts")
    return [
      ["Fact", "Right", "Of those, slow", "Wrong", "Overall"],
      ...report.facts.map((f) => [`${f.a} × ${f.b}`, f.right, f.slow, f.wrong, f.verdict]),
    ];
  return [
    ["Name", "Games", "Right", "Of those, slow", "Wrong", "Per cent right", "Median ms", "Trend"],
    ...everyone(report).map(({ id, name }) => [
      name,
      ...figuresOf(report.players.find((line) => line.id === id)),
    ]),
  ];
}

/**
 * Excel needs the byte-order mark to read UTF-8, and splits on semicolons where the decimal mark
 * is a comma. Every number is whole, so none can be taken for a date.
 */
export function reportCsv(report: ReportView, table: CsvTable, delimiter: "," | ";"): string {
  const csv = Papa.unparse(rowsOf(report, table), {
    delimiter,
    escapeFormulae: /^[=+\-@＝＋－＠\t\r]/,
    // Quoted, a name stays in one cell even if the file is opened with the other separator.
    quotes: (cell) => typeof cell === "string" && /[,;]/.test(cell),
  });
  return `\ufeff${csv}\r\n`;
}
