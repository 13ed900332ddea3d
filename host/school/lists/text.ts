// Typed text and CSV, with whichever separator it uses.
import Papa from "papaparse";
import { refuse } from "../../rules/refusal.ts";
import { lineOf, linesOf, MAX_ROWS, most, tooManyRows } from "./sheet.ts";
import type { SheetLine, RawRow } from "./sheet.ts";
import { findHeadings } from "./tables.ts";

/** Splits nothing, but still takes the quotes off a line. */
const WHOLE_LINE = "\u0001";
/** Columns lined up with spaces, as a page or a terminal has them. */
const GAP = "   ";
/** A tab or a wide space that parts no columns may still part two children. */
const BETWEEN_TWO =
  /(?<=\p{L}{2}) ?\t+(?=\p{L}{2})| {2,}(?<=\p{L} \p{L}{1,30} +)(?=\p{L}{1,30} \p{L})/gu;
const SAMPLE_LENGTH = 8192;

/** Null when a quote is left open, which would swallow the lines after it. */
function split(text: string, separator: string): RawRow[] | null {
  const delimiter = separator === GAP ? "\t" : separator;
  const parted = separator === GAP ? text.replace(/^ +/gm, "").replaceAll(GAP, "\t") : text;
  const spaced = new RegExp(`(^|[${delimiter}]) +"|" +(?=$|[${delimiter}])`, "gm");
  const { data, errors } = Papa.parse<string[]>(parted.replace(spaced, '$1"'), {
    delimiter,
    newline: "\n",
  });
  if (errors.some(({ code }) => code === "MissingQuotes")) return null;
  return data.map((cells, at) => ({ row: at + 1, cells }));
}

/** The best headings that any separator gives at the start of a text. */
function headingsIn(text: string) {
  const start = text.slice(0, SAMPLE_LENGTH).split("\n", 200).join("\n");
  let best = { separator: WHOLE_LINE, score: 0, width: 0 };
  for (const separator of ["\t", ";", ",", "|", GAP]) {
    const rows = split(start, separator) ?? split(start.replaceAll('"', ""), separator) ?? [];
    const lines: SheetLine[] = [];
    for (const raw of rows) {
      const line = lines.length < 30 && lineOf(raw, lines.at(-1));
      if (line) lines.push(line);
    }
    const { line, score = 0 } = findHeadings(lines) ?? {};
    const width = line?.cells.length ?? 0;
    if (score > best.score || (score === best.score && width > best.width))
      best = { separator, score, width };
  }
  return best;
}

function separatorOf(text: string): string {
  const headed = headingsIn(text);
  if (headed.width > 1) return headed.separator;
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .split("\n")
    .filter((line) => /\S/.test(line));
  const bare = lines.map((line) => line.replace(/"[^"]*"/g, '"').trimEnd());
  const inMost = (mark: RegExp) => most(bare, (line) => mark.test(line));
  // Word puts a tab after a bullet, and only two columns of names need be parted at one.
  const tabbed = bare.map((line) =>
    line.replace(/^\s*\S{1,4}(?<!\p{L}{2}|\d|[\p{Lo}\p{Lu}])\t(?=[^\t]*$)/u, ""),
  );
  if (most(tabbed, (line) => /\S\t/.test(line), 0.49)) return "\t";
  if (inMost(/;/)) return ";";
  if (inMost(/\|/)) return "|";
  // One comma and a space is how people write "Germain, Sophie"; anything else is a table.
  if (!headed.score && inMost(/,(?! )|,.*,/)) return ",";
  if (inMost(/\p{L} {3}\S/u)) return GAP;
  return WHOLE_LINE;
}

function tidyText(whole: string): string {
  return (
    whole
      // oxlint-disable-next-line no-control-regex -- a terminal's colours, pasted with the list
      .replace(/\u001b\[[\d;]*[a-z]/gi, "")
      .replace(/\r\n?|[\v\f\u2028]/g, "\n")
      .replace(/^"?sep=.*/i, "")
      .replace(/&(?:#0?39|apos);/g, "'")
      .replaceAll("&nbsp;", " ")
      .replace(/ {4,}/g, GAP)
  );
}

export function linesInText(whole: string): SheetLine[] {
  if (/^\s*(?:%PDF|\{\\rtf|<(?:[!?]|html|table)|[[{]\s*["{])/i.test(whole))
    refuse("not-a-list.document");
  if (whole.includes("\0")) refuse("not-a-list.binary");
  // A spreadsheet may save thousands of empty rows after the last name.
  let end = whole.length;
  while (end > 0 && " \t\r\n,;|".includes(whole.charAt(end - 1))) end--;
  const rest = /^[^\r\n]*/.exec(whole.slice(end))?.[0] ?? "";
  const text = tidyText(whole.slice(0, end) + rest);
  // Quicker than parsing it all, and with room for cells of several lines.
  if (text.split("\n", 5 * MAX_ROWS + 1).length > 5 * MAX_ROWS) tooManyRows();
  const separator = separatorOf(text);

  const parted = separator === WHOLE_LINE ? text.replace(BETWEEN_TWO, " / ") : text;
  return linesOf(split(parted, separator) ?? refuse("open-quote.list"));
}
