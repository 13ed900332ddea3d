// The names in a class list, whether it is typed text, a CSV export or an xlsx workbook.
import type { ListChoices, ListDoubt, ListPreview, NamePart } from "../../protocol/class-lists.ts";
import { MAX_LIST_BYTES, NAME_PARTS } from "../../protocol/school-views.ts";
import type { SchoolClass } from "../../rules/classes/school-class.ts";
import { listOf, phrase } from "../../rules/phrase.ts";
import { Refusal, refuse } from "../../rules/refusal.ts";
import { say } from "../../words/english.ts";
import { quoted } from "./columns.ts";
import { chosenSheets, isWorkbook, splitAt, textIn } from "./file.ts";
import { beside } from "./newcomers.ts";
import { fromReport } from "./own-report.ts";
import { readSheet, type Choices, type Reading } from "./reading.ts";
import { isProperName } from "./shapes.ts";
import { columnOf, linesOf, MAX_ROWS, most, tooManyRows } from "./sheet.ts";
import type { RawRow, SheetLine } from "./sheet.ts";
import { findHeadings } from "./tables.ts";
import { isGone } from "./vocabulary.ts";
import { sheetsIn, type Run, type Showing } from "./workbook.ts";

/** The teacher's choices come as a flag or a query writes them. */
function columnsIn(text: string): Map<number, NamePart> {
  const items = text.split(",").filter((item) => item.trim() !== "");
  return new Map(
    items.map((item) => {
      // "B,A" could be two lists or one name, so only a lone letter may leave its part unsaid.
      const [, letters, said = items.length === 1 ? "whole" : ""] =
        /^([a-z]{1,2})(?::([a-z-]+))?$/.exec(item.trim().toLowerCase()) ?? [];
      const part = NAME_PARTS.find((known) => known === said);
      if (letters && part) return [columnOf(letters), part];
      return refuse("malformed.list-columns", { text, parts: listOf("or", NAME_PARTS) });
    }),
  );
}

function rowsIn(text: string): (row: number) => boolean {
  const spans = text.split(",").map((item) => {
    const [, from = "0", dash, to] = /^(\d+)(?: ?([-–]) ?(\d+)?)?$/.exec(item.trim()) ?? [];
    const span = { from: Number(from), to: Number(to ?? (dash ? Infinity : from)) };
    return span.from > 0 && span.to >= span.from ? span : refuse("malformed.list-rows", { text });
  });
  return (row) => spans.some(({ from, to }) => row >= from && row <= to);
}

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
  const { rows, errors } = splitAt(delimiter, parted);
  return errors.some(({ code }) => code === "MissingQuotes") ? null : rows;
}

/** The best headings that any separator gives at the start of a text. */
function headingsIn(text: string) {
  const start = text.slice(0, SAMPLE_LENGTH).split("\n", 200).join("\n");
  let best = { separator: WHOLE_LINE, score: 0, width: 0 };
  for (const separator of ["\t", ";", ",", "|", GAP]) {
    const rows = split(start, separator) ?? split(start.replaceAll('"', ""), separator) ?? [];
    const { line, score = 0 } = findHeadings(linesOf(rows, 30)) ?? {};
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

const tidyText = (whole: string): string =>
  whole
    .replace(/&(?:#0?39|apos);/g, "'")
    .replaceAll("&nbsp;", " ")
    .replace(/ {4,}/g, GAP);

function linesInText(whole: string): SheetLine[] {
  // A spreadsheet may save thousands of empty rows after the last name.
  let end = whole.length;
  while (end > 0 && " \t\n,;|".includes(whole.charAt(end - 1))) end--;
  const rest = /^[^\n]*/.exec(whole.slice(end))?.[0] ?? "";
  const text = tidyText(whole.slice(0, end) + rest);
  // Quicker than parsing it all, and with room for cells of several lines.
  if (text.split("\n", 5 * MAX_ROWS + 1).length > 5 * MAX_ROWS) tooManyRows();
  const separator = separatorOf(text);

  const parted = separator === WHOLE_LINE ? text.replace(BETWEEN_TWO, " / ") : text;
  return linesOf(split(parted, separator) ?? refuse("open-quote.list"));
}

const MAX_NOTES = 20;

const pupilsIn = ({ entries }: Reading) =>
  entries.flatMap(({ name, leftOut }) => (leftOut ? [] : name));

const readLines = (lines: SheetLine[], choices: Choices): Reading =>
  (!choices.rows && fromReport(lines)) || readSheet(lines, choices);

/** What is struck out beside a name was a mistake. Beside a number or a remark, it was the name. */
const asName: Showing = ({ runs, style: { look } }) => {
  const textOf = (some: Run[]) => some.map(({ text }) => text).join("");
  const standing = runs.filter(({ struck = look === "crossed" }) => !struck);
  const [all, left] = [textOf(runs), textOf(standing)];
  const isName = /^[\d\s.]*[\p{Lu}\p{Lo}]/u.test(left) && !isGone(left.trim());
  if (left.trim() !== all.trim() && !isName) return { text: all, look: "crossed" };
  return { text: left, look: look === "crossed" ? undefined : look };
};

async function fromWorkbook(bytes: Uint8Array, choices: Choices): Promise<ListPreview> {
  const all = await sheetsIn(bytes, asName);
  const sheets = all.map(({ name }) => name);
  const read = [];
  const refusals: Refusal[] = [];
  for (const { name, active, rows } of chosenSheets(all, choices.sheet)) {
    try {
      const reading = readLines(linesOf(rows), choices);
      const names = pupilsIn(reading);
      const headed = reading.columns.some(({ part, heading }) => part && heading);
      // A cover or a page of notes has neither a heading nor a run of names.
      const asks = reading.doubts.some(({ about }) => about === "columns" || about === "order");
      const isList = headed || asks || (names.length > 2 && most(names, isProperName));
      const rank = names.length === 0 ? 0 : isList ? 2 : 1;
      read.push({ name, active, reading, rank, names: names.toSorted().join() });
    } catch (error) {
      // A sheet of marks that is too long must not hide the class beside it.
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
    }
  }
  const [best] = read.sort((a, b) => b.rank - a.rank || Number(b.active) - Number(a.active));
  if (!best || (best.rank === 0 && refusals[0])) throw refusals[0] ?? new Refusal("no-names.list");
  const { reading } = best;
  const rivals = read.filter(({ rank, names }) => rank === best.rank && names !== best.names);
  if (rivals.length > 0) {
    const lists = [best, ...rivals].slice(0, 8).map(({ name }) => quoted(name));
    reading.doubts.unshift({ about: "sheet", why: phrase("ambiguous.sheets", { sheets: lists }) });
  }
  if (sheets.length > 1) reading.notes.unshift(phrase("class-list.sheet", { sheet: best.name }));
  return { ...reading, sheets, sheet: best.name, encoding: null };
}

function fromText(bytes: Uint8Array, choices: Choices): ListPreview {
  const { text, page } = textIn(bytes, choices.encoding);
  const reading = readLines(linesInText(text), choices);
  if (page)
    reading.notes.unshift(phrase("class-list.encoding", { language: phrase(`code-page.${page}`) }));
  return { ...reading, sheets: [], sheet: null, encoding: page };
}

/** The best reading of a list, with its doubts. */
export async function previewClassList(
  bytes: Uint8Array,
  { columns, rows, ...plain }: ListChoices = {},
): Promise<ListPreview> {
  const choices = {
    ...plain,
    columns: columns === undefined ? undefined : columnsIn(columns),
    rows: rows === undefined ? undefined : rowsIn(rows),
  };
  if (bytes.length > MAX_LIST_BYTES) refuse("too-large.list");
  const read = isWorkbook(bytes) ? fromWorkbook : fromText;
  const preview = await read(bytes, choices);
  return { ...preview, doubts: preview.doubts.slice(0, MAX_NOTES) };
}

/** A list that is refused for a doubt, which one more choice would answer. */
export class Unsure extends Refusal {
  constructor(readonly doubt: ListDoubt) {
    super(doubt.why);
  }
}

/** The pupils' names, in the list's order, and nothing else from it. Any doubt is a refusal. */
export async function readClassList(
  bytes: Uint8Array,
  chosen?: ListChoices,
  into?: SchoolClass,
): Promise<{ names: string[]; notes: string[] }> {
  const read = await previewClassList(bytes, chosen);
  const preview = into ? beside(into, read) : read;
  const [doubt] = preview.doubts;
  if (doubt) throw new Unsure(doubt);
  const leftOut = preview.entries.flatMap(({ row, name, leftOut: why }) =>
    why && why !== "hidden" && why !== "unchosen"
      ? phrase("class-list.left-out", { row, name, why })
      : [],
  );
  const notes = [...preview.notes, ...leftOut].slice(0, MAX_NOTES);
  return { names: pupilsIn(preview), notes: notes.map((note) => say(note)) };
}
