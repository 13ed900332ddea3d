import { MAX_GRID_BYTES } from "../protocol/constants.ts";
import { range } from "../rules/lists.ts";
import { phrase } from "../rules/phrase.ts";
import { refuse } from "../rules/refusal.ts";
import { cellName, CLASSIC, hasNegatives, hasTens } from "../rules/tribulation/grid.ts";
import type { Edition, Grid } from "../rules/tribulation/grid.ts";
import { plainDigits } from "../rules/typed.ts";
import { decoded, encodingOf } from "./encoding.ts";

const digitRange = ({ digits }: Edition) => ({
  lowest: Math.min(...digits),
  highest: Math.max(...digits),
});
const shapeOf = (edition: Edition) =>
  phrase("grid-size.shape", { size: edition.size, ...digitRange(edition) });
/** Spaces, punctuation, quotes, and the rules of a drawn table. */
const SEPARATORS = /(?:[\s,;:|="'`“”‘’()[\]{}*_\u2500-\u257f]|\.(?!\d)|[-–+/](?![\d\p{L}]))+/u;
const DATE = /^\W*(\d{1,4}[-/.]\d\d[-/.]\d+|\d\d?[-/.]\d\d?[-/.]\d{2,4}|20\d\d)(?!\d)/;
/** A spreadsheet's #N/A or #REF! is a bad cell, not a comment. */
const COMMENT = /^\s*(#(?![A-Z/0]+[!?]|N\/A)|\/\/)/;
const isNumber = (edition: Edition, item: string) =>
  (hasNegatives(edition) ? /^-?\d+$/ : /^\d+$/).test(item);
const columnNumbers = ({ size }: Edition) => [range(1, size).join(""), range(0, size - 1).join("")];

const OTHER_FILES: [RegExp, string][] = [
  [/^PK\p{Cc}{2}|^ÐÏ\p{Cc}à/u, "office"],
  [/^%PDF/, "pdf"],
  [/^\{\\rtf/, "rtf"],
  [/^.PNG|^ÿØÿ|^GIF8/, "picture"],
];

interface Row {
  /** Counted from 1, as an editor does. */
  line: number;
  items: string[];
}

/** Every minus as a hyphen. Accountants' spreadsheets write −3 as (3). */
function withPlainMinus(text: string, line: number): string {
  const plain = text.replaceAll(/[−–‐‑]/g, "-").replaceAll(/\((\d)\)/g, " -$1 ");
  const numbers = plain.match(/\d/g)?.length ?? 0;
  if (numbers > 4 && /-\s+\d/.test(plain)) refuse("grid-digit.loose-minus", { line });
  return plain;
}

/** A row such as 10-11-12-3-4-5-6 starts as a date does. */
function isDate(edition: Edition, line: string): boolean {
  const count = (pattern: RegExp) => line.match(pattern)?.length ?? 0;
  const couldBeRow = hasNegatives(edition)
    ? count(/\d/g) === edition.size
    : hasTens(edition) && count(/\d+/g) >= edition.size;
  return !couldBeRow && DATE.test(line);
}

function itemsOf(edition: Edition, line: string): string[] {
  // Spreadsheets write 5 as 5.0, 5E+00 or, where cells are parted by semicolons, as 5,0.
  const noughts = /[;\t]/.test(line) ? /(\d)[.,]0+(?![\d.])/g : /(\d)\.0+(?![\d.])/g;
  const words = line
    .replaceAll(noughts, "$1")
    .replaceAll(/(?<=\d)e\+00\b/gi, "")
    .replace(/^\W*row\s*(?=\d\b)/i, "")
    .replaceAll(hasNegatives(edition) ? /(?<=\d)\//g : /(?<=\d)[-–/](?=\d)/g, " ")
    .split(SEPARATORS)
    .filter((word) => word !== "");
  // Where the cells are parted, 12 is one bad cell. Where they are not, it is two good ones.
  const parted = words.length >= (hasTens(edition) ? 2 : edition.size - 1);
  if (parted) return words;
  return hasNegatives(edition) ? (words.join("").match(/-?./gu) ?? []) : Array.from(words.join(""));
}

function isMostlyDigits(edition: Edition, { items }: Row): boolean {
  const { size } = edition;
  const text = items.join("");
  const digits = text.replaceAll(/\D/g, "").length;
  const cells = items.filter((item) => isNumber(edition, item)).length;
  return digits === text.length || (cells >= size - 2 && cells > 0.6 * items.length);
}

/** From the first line of digits to the last: a title above and a note below are left out. */
function findRows(edition: Edition, text: string): Row[] {
  const lines = plainDigits(text)
    .replaceAll(/\p{Cf}|[^\P{Cc}\s]/gu, "")
    .replace(/^\s*\{\s*"grids"/, "")
    .split(/\r\n|[\n\r\v\f\u2028\u2029]/)
    .map((line) => (COMMENT.test(line) || isDate(edition, line) ? "" : line))
    .map((line, index) => ({
      line: index + 1,
      items: itemsOf(edition, hasNegatives(edition) ? withPlainMinus(line, index + 1) : line),
    }))
    .filter(({ items }) => items.length > 0);
  const isRow = (row: Row) => isMostlyDigits(edition, row);
  const start = lines.findIndex(isRow);
  const rows = lines.slice(start, lines.findLastIndex(isRow) + 1);
  const isNumbered = columnNumbers(edition).includes(rows[0]?.items.join("") ?? "");
  if (isNumbered && rows.length === edition.size + 1) {
    return withoutLabels(edition, rows.slice(1), true);
  }
  return withoutLabels(edition, rows, isHeading(edition, lines[start - 1]));
}

function isHeading({ size, columns }: Edition, row: Row | undefined): boolean {
  const heading = new RegExp(`[${columns}]{${size - 1},${size}}$`);
  const letters = heading.exec(row?.items.join("").toUpperCase() ?? "")?.[0];
  if (!row || !letters || new Set(letters).size < letters.length) return false;
  if (Array.from(letters).toSorted().join("") === letters) return true;
  return refuse("grid-format.headings", { line: row.line, letters, last: columns.slice(-1) });
}

/** Decided for the grid as a whole, so that a label never stands in for a row's missing digit. */
function withoutLabels(edition: Edition, rows: Row[], headed: boolean): Row[] {
  for (const labels of [...columnNumbers(edition), edition.columns]) {
    const labelled = ({ items }: Row, row: number) => items[0]?.toUpperCase() === labels[row];
    const long = rows.filter((row, at) => labelled(row, at) && row.items.length > edition.size);
    if (long.length <= rows.length / 2 && !(headed && rows.every(labelled))) continue;
    return rows.map((row, at) => {
      if (!labelled(row, at)) return row;
      const repeated = row.items.length === edition.size + 2 && row.items.at(-1) === row.items[0];
      return { ...row, items: row.items.slice(1, repeated ? -1 : undefined) };
    });
  }
  return rows;
}

function digitAt(edition: Edition, item: string, cell: number, line: number): number {
  const digit = isNumber(edition, item) ? Number(item) + 0 : NaN;
  if (edition.digits.includes(digit)) return digit;
  const shown = item.length > 12 ? `${item.slice(0, 12)}…` : item;
  const where = { cell: cellName(edition, cell), line };
  return refuse("grid-digit.cell", { ...where, shown, ...digitRange(edition) });
}

function readRow(edition: Edition, { line, items }: Row, row: number): number[] {
  const cells = items
    .slice(0, edition.size)
    .map((item, at) => digitAt(edition, item, row * edition.size + at, line));
  if (items.length === edition.size) return cells;
  const stray = items.slice(edition.size).find((item) => !isNumber(edition, item));
  const where = { row: row + 1, line, shape: shapeOf(edition) };
  return stray
    ? refuse("grid-size.stray", { ...where, stray: stray.slice(0, 12) })
    : refuse("grid-size.row", { ...where, count: items.length });
}

function readText(edition: Edition, text: string): Grid {
  const rows = findRows(edition, text);
  const shape = shapeOf(edition);
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last) return refuse("grid-size.no-rows", { shape });
  if (rows.length === edition.size) return rows.flatMap((row, at) => readRow(edition, row, at));
  if (rows.length > 1) {
    refuse("grid-size.rows", { count: rows.length, first: first.line, last: last.line, shape });
  }
  const isRunTogether = first.items.length === edition.size && !hasNegatives(edition);
  const items = isRunTogether ? Array.from(first.items.join("")) : first.items;
  if (items.length === edition.size * edition.size)
    return items.map((item, at) => digitAt(edition, item, at, first.line));
  return refuse("grid-size.one-row", { count: items.length, line: first.line, shape });
}

/** A teacher's own grid, as typed or pasted, or as the bytes of a text or CSV file. */
export function readGrid(source: string | Uint8Array, edition = CLASSIC): Grid {
  const start = typeof source === "string" ? source : String.fromCharCode(...source.subarray(0, 8));
  const other = OTHER_FILES.find(([signature]) => signature.test(start));
  if (other) refuse("grid-format.file", { kind: other[1] });
  if (source.length > MAX_GRID_BYTES) {
    refuse("grid-too-big.bytes", { kB: MAX_GRID_BYTES / 1024, shape: shapeOf(edition) });
  }
  const text =
    typeof source === "string" ? source : decoded(source, encodingOf(source, ["windows-1252"]));
  if (text.includes("\0")) refuse("grid-format.file", { kind: "binary" });
  return readText(edition, text);
}
