import { MAX_GRID_BYTES } from "../protocol/constants.ts";
import { range } from "../rules/lists.ts";
import { refuse } from "../rules/refusal.ts";
import { CLASSIC, type Edition } from "../rules/tribulation/edition.ts";
import { cellName, type Grid } from "../rules/tribulation/grid.ts";
import { decodeText } from "./decode-text.ts";

const shape = ({ size, digits }: Edition) =>
  `A grid is ${size} rows of ${size} digits, each from ${digits[0]} to ${digits.at(-1)}.`;
/** Spaces, punctuation, quotes, and the rules of a drawn table. */
const SEPARATORS = /(?:[\s,;:|="'`“”‘’()[\]{}*_\u2500-\u257f]|\.(?!\d)|[-–+/](?![\d\p{L}]))+/u;
const DATE = /^\W*(\d{1,4}[-/.]\d\d[-/.]\d+|\d\d?[-/.]\d\d?[-/.]\d{2,4}|20\d\d)(?!\d)/;
/** A spreadsheet's #N/A or #REF! is a bad cell, not a comment. */
const COMMENT = /^\s*(#(?![A-Z/0]+[!?]|N\/A)|\/\/)/;
const NUMBER = /^\d+$/;
const columnNumbers = ({ size }: Edition) => [range(1, size).join(""), range(0, size - 1).join("")];

const OTHER_FILES: [RegExp, string][] = [
  [/^PK\p{Cc}{2}|^ÐÏ\p{Cc}à/u, "a spreadsheet or word-processor file"],
  [/^%PDF/, "a PDF"],
  [/^\{\\rtf/, "a rich-text file"],
  [/^.PNG|^ÿØÿ|^GIF8/, "a picture"],
];

interface Row {
  /** Counted from 1, as an editor does. */
  line: number;
  items: string[];
}

function itemsOf(edition: Edition, line: string): string[] {
  // Spreadsheets write 5 as 5.0, 5E+00 or, where cells are parted by semicolons, as 5,0.
  const whole = line.replaceAll(
    /[;\t]/.test(line) ? /(\d)[.,]0+(?![\d.])/g : /(\d)\.0+(?![\d.])/g,
    "$1",
  );
  const words = whole
    .replaceAll(/(?<=\d)e\+00\b/gi, "")
    .replace(/^\W*row\s*(?=\d\b)/i, "")
    .replaceAll(/(?<=\d)[-–/](?=\d)/g, " ")
    .split(SEPARATORS)
    .filter((word) => word !== "");
  // Where the cells are parted, 12 is one bad cell. Where they are not, it is two good ones.
  const parted = words.length >= edition.size - 1;
  return parted ? words : Array.from(words.join(""));
}

function isMostlyDigits({ size }: Edition, { items }: Row): boolean {
  const text = items.join("");
  const digits = text.replaceAll(/\D/g, "").length;
  const cells = items.filter((item) => NUMBER.test(item)).length;
  return digits === text.length || (cells >= size - 2 && cells > 0.6 * items.length);
}

/** From the first line of digits to the last: a title above and a note below are left out. */
function findRows(edition: Edition, text: string): Row[] {
  const lines = text
    .normalize("NFKC")
    .replaceAll(/\p{Cf}|[^\P{Cc}\s]/gu, "")
    .replace(/^\s*\{\s*"grids"/, "")
    .split(/\r\n|[\n\r\v\f\u2028\u2029]/)
    .map((line, index) => ({
      line: index + 1,
      items: COMMENT.test(line) || DATE.test(line) ? [] : itemsOf(edition, line),
    }))
    .filter(({ items }) => items.length > 0);
  const isRow = (row: Row) => isMostlyDigits(edition, row);
  const start = lines.findIndex(isRow);
  const rows = lines.slice(start, lines.findLastIndex(isRow) + 1);
  if (
    rows.length === edition.size + 1 &&
    columnNumbers(edition).includes(rows[0]?.items.join("") ?? "")
  ) {
    return withoutLabels(edition, rows.slice(1), true);
  }
  return withoutLabels(edition, rows, isHeading(edition, lines[start - 1]));
}

function isHeading({ size, columns }: Edition, row: Row | undefined): boolean {
  const heading = new RegExp(`[${columns}]{${size - 1},${size}}$`);
  const letters = heading.exec(row?.items.join("").toUpperCase() ?? "")?.[0];
  if (!row || !letters || new Set(letters).size < letters.length) return false;
  if (Array.from(letters).toSorted().join("") === letters) return true;
  return refuse(
    "grid-format",
    `The columns on line ${row.line} are headed ${letters}. Put them in order, from A to ${columns.at(-1)}.`,
  );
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
  const digit = NUMBER.test(item) ? Number(item) : NaN;
  const { digits } = edition;
  if (digits.includes(digit)) return digit;
  const shown = item.length > 12 ? `${item.slice(0, 12)}…` : item;
  return refuse(
    "grid-digit",
    `Cell ${cellName(edition, cell)}, on line ${line}, holds "${shown}". Change it to a digit from ${digits[0]} to ${digits.at(-1)}.`,
  );
}

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function readRow(edition: Edition, { line, items }: Row, row: number): number[] {
  const cells = items
    .slice(0, edition.size)
    .map((item, at) => digitAt(edition, item, row * edition.size + at, line));
  if (items.length === edition.size) return cells;
  const stray = items.slice(edition.size).find((item) => /\D/.test(item));
  const fault = stray
    ? `has "${stray.slice(0, 12)}" after its last digit`
    : `has ${counted(items.length, "digit")}`;
  return refuse("grid-size", `Row ${row + 1}, on line ${line}, ${fault}. ${shape(edition)}`);
}

function readText(edition: Edition, text: string): Grid {
  const rows = findRows(edition, text);
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first || !last)
    return refuse("grid-size", `There are no rows of digits here. ${shape(edition)}`);
  if (rows.length === edition.size) return rows.flatMap((row, at) => readRow(edition, row, at));
  if (rows.length > 1) {
    refuse(
      "grid-size",
      `There are ${rows.length} rows, on lines ${first.line} to ${last.line}. ${shape(edition)}`,
    );
  }
  const items =
    first.items.length === edition.size ? Array.from(first.items.join("")) : first.items;
  if (items.length === edition.size * edition.size)
    return items.map((item, at) => digitAt(edition, item, at, first.line));
  return refuse(
    "grid-size",
    `There is only one row, of ${counted(items.length, "digit")}, on line ${first.line}. ${shape(edition)}`,
  );
}

function refuseFormat(what: string): never {
  return refuse(
    "grid-format",
    `This is ${what}. Save the grid as CSV or plain text, or copy its cells and paste them.`,
  );
}

/** A teacher's own grid, as typed or pasted, or as the bytes of a text or CSV file. */
export function readGrid(source: string | Uint8Array, edition = CLASSIC): Grid {
  const start = typeof source === "string" ? source : String.fromCharCode(...source.subarray(0, 8));
  const other = OTHER_FILES.find(([signature]) => signature.test(start));
  if (other) refuseFormat(other[1]);
  if (source.length > MAX_GRID_BYTES) {
    refuse(
      "grid-too-big",
      `This is over ${MAX_GRID_BYTES / 1024} kB, which is too long to be a grid. ${shape(edition)}`,
    );
  }
  const text = typeof source === "string" ? source : decodeText(source);
  return text.includes("\0") ? refuseFormat("not a text file") : readText(edition, text);
}
