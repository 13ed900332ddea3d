import { isUtf8 } from "node:buffer";
import { stripVTControlCharacters } from "node:util";
import Papa from "papaparse";
import { MAX_LIST_BYTES } from "../protocol/school-views.ts";
import { findHeadings, namesIn } from "../rules/classes/name-list.ts";
import type { NameList, NameOrder, Rows } from "../rules/classes/name-list.ts";
import { tidyName } from "../rules/classes/school-class.ts";
import { refuse, unlessRefused } from "../rules/refusal.ts";
import { decodeText } from "../store/decode-text.ts";
import { readCodePage } from "./code-pages.ts";

const MAX_ROWS = 2000;
const MAX_COLUMNS = 200;
const MAX_CELL_LENGTH = 300;
/** Splits nothing, but still takes the quotes off a line. */
const WHOLE_LINE = "\u0001";

function checkListSize(bytes: number): void {
  if (bytes > MAX_LIST_BYTES)
    refuse(
      "too-large",
      "The file is over the limit of 1 MB. Export one class, with fewer columns.",
    );
}

const tooManyRows = () =>
  refuse("too-large", `The list has over ${MAX_ROWS} rows. Export one class at a time.`);

function tidyRows(rows: string[][]): Rows {
  const used = rows.slice(0, rows.findLastIndex((row) => row.some((cell) => /\S/.test(cell))) + 1);
  if (used.length > MAX_ROWS) tooManyRows();
  return used.map((row) =>
    row.slice(0, MAX_COLUMNS).map((cell) =>
      // Exports guard cells from Excel as ="Ada"; a space before a quote hides it from the parser.
      tidyName(cell.slice(0, MAX_CELL_LENGTH))
        .replace(/^=?"([^"]*)"$/, "$1")
        .trim(),
    ),
  );
}

/** Null when a quote is left open, which would swallow the lines after it. */
function split(text: string, delimiter: string): Rows | null {
  const spaced = new RegExp(`(^|[${delimiter}]) +"|" +(?=$|[${delimiter}])`, "gm");
  const { data, errors } = Papa.parse<string[]>(text.replace(spaced, '$1"'), {
    delimiter,
    newline: "\n",
  });
  return errors.some(({ code }) => code === "MissingQuotes") ? null : tidyRows(data);
}

function separatorOf(text: string): string {
  const headed = ["\t", ";", ",", "|"].map((separator) => {
    const rows = split(text, separator) ?? [];
    const headings = findHeadings(rows);
    const width = headings ? (rows[headings.row]?.length ?? 0) : 0;
    return { separator, score: headings?.score ?? 0, width };
  });
  const [best] = headed.sort((a, b) => b.score - a.score || b.width - a.width);
  if (best && best.width > 1) return best.separator;

  const lines = text.split("\n").filter((line) => /\S/.test(line));
  const bare = lines.map((line) => line.replace(/"[^"]*"/g, '"').trimEnd());
  const inMost = (mark: RegExp) => bare.filter((line) => mark.test(line)).length * 2 > bare.length;
  if (inMost(/\S\t/)) return "\t";
  if (inMost(/;/)) return ";";
  if (inMost(/\|/)) return "|";
  // One comma and a space is how people write "Germain, Sophie"; anything else is a table.
  return !best?.score && inMost(/,(?! )|,.*,/) ? "," : WHOLE_LINE;
}

function tidyText(whole: string): string {
  return stripVTControlCharacters(whole)
    .replace(/\r\n?|[\v\f\u2028]/g, "\n")
    .replace(/^"?sep=.*/i, "")
    .replace(/&(?:#0?39|apos);/g, "'")
    .replace(/(?: |&nbsp;)+/g, " ");
}

function fromText(whole: string, order?: NameOrder): NameList {
  if (/^\s*(?:%PDF|\{\\rtf|<(?:[!?]|html|table)|[[{]\s*["{])/i.test(whole))
    refuse("not-a-list", "This is not a list of names. Save it as CSV, xlsx or plain text.");
  if (whole.includes("\0"))
    refuse("not-a-list", "This file holds NUL bytes, so it is not text. Save it as CSV or xlsx.");
  const text = tidyText(whole);
  // Quicker than parsing it all, and with room for cells of several lines.
  const lines = text.split("\n").filter((line) => /[^\s,;|"]/.test(line));
  if (lines.length > 5 * MAX_ROWS) tooManyRows();
  const rows = split(text, separatorOf(text));
  if (!rows) refuse("open-quote", 'A quotation mark (") is never closed. Close or remove it.');
  return namesIn(rows, order);
}

function headingScore(start: string): number {
  const text = tidyText(start).replaceAll('"', "");
  return unlessRefused(() => findHeadings(split(text, separatorOf(text)) ?? [])?.score) ?? 0;
}

async function fromWorkbook(bytes: Uint8Array, order?: NameOrder): Promise<NameList> {
  const { sheetsIn } = await import("./workbook.ts");
  const sheets = (await sheetsIn(bytes))
    .map(({ name, rows }) => ({ name, rows: tidyRows(rows) }))
    .filter(({ rows }) => rows.length > 0);
  const chosen = sheets.find(({ rows }) => findHeadings(rows)) ?? sheets[0];
  const list = namesIn(chosen?.rows ?? [], order);
  if (sheets.length > 1) list.notes.unshift(`Only the sheet "${chosen?.name}" was read.`);
  return list;
}

/** The names in a class list, whether it is typed text, a CSV export or an xlsx workbook. */
export async function readClassList(bytes: Uint8Array, order?: NameOrder): Promise<NameList> {
  checkListSize(bytes.length);
  const startsWith = (...marks: number[]) => marks.every((mark, at) => bytes[at] === mark);
  if (startsWith(0x50, 0x4b, 3, 4)) return fromWorkbook(bytes, order);
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0))
    refuse("not-a-list", "This is an old or password-protected workbook. Save it as xlsx or CSV.");
  const marked = startsWith(0xef, 0xbb) || startsWith(0xff, 0xfe) || startsWith(0xfe, 0xff);
  if (marked || isUtf8(bytes) || bytes.includes(0)) return fromText(decodeText(bytes), order);
  return readCodePage(bytes, (text) => fromText(text, order), headingScore);
}
