import { tidyName } from "../../rules/classes/school-class.ts";
import { refuse } from "../../rules/refusal.ts";
import { kindOf, type Kind } from "./vocabulary.ts";

// A list as a grid of tidy text, whatever kind of file it came from.

export const MAX_ROWS = 2000;
export const MAX_COLUMNS = 200;
const MAX_CELL_LENGTH = 300;

/** What a spreadsheet shows about a cell, beyond its text. `merged` continues the cell on its left. */
export type Look = "bold" | "crossed" | "merged";

export interface RawRow {
  /** From 1. */
  row: number;
  /** May have holes. */
  cells: (string | undefined)[];
  hidden?: boolean;
  looks?: (Look | undefined)[];
}

/** A row that holds something. */
export interface SheetLine {
  row: number;
  cells: string[];
  /** What each cell would mean, were this a row of headings. */
  kinds: (Kind | null)[];
  filled: string[];
  looks: (Look | undefined)[];
  hidden: boolean;
  afterGap: boolean;
}

export const tooManyRows = () => refuse("too-large.list-rows", { most: MAX_ROWS });

function tidyCell(cell = ""): string {
  if (cell === "") return cell;
  const lines = cell.slice(0, MAX_CELL_LENGTH).split("\n").map(tidyName).filter(Boolean);
  // A cell may wrap one name, or stack whole names, which must not run together.
  const text = lines.join(lines.every((line) => line.includes(" ")) ? " / " : " ");
  // Exports guard cells from Excel as ="Ada" or '-Ada; a space before a quote hides it from the parser.
  return text.replace(/^=?"([^"]*)"$|^'(?=[=+\-@＝＋－＠])/, "$1").trim();
}

/** The rows that are not blank, or the first so many of them. */
export function linesOf(rows: readonly RawRow[], limit = Infinity): SheetLine[] {
  const lines: SheetLine[] = [];
  for (const { row, hidden = false, looks = [], ...raw } of rows) {
    if (lines.length >= limit) break;
    const cells = Array.from(raw.cells.slice(0, MAX_COLUMNS), (cell) => tidyCell(cell));
    const filled = cells.filter(Boolean);
    if (filled.length === 0) continue;
    if (row > MAX_ROWS) tooManyRows();
    const afterGap = row > (lines.at(-1)?.row ?? row) + 1;
    lines.push({ row, cells, kinds: cells.map(kindOf), filled, looks, hidden, afterGap });
  }
  return lines;
}

/** 0 is A, and 26 is AA. */
export const letterOf = (column: number): string =>
  (column < 26 ? "" : letterOf(Math.floor(column / 26) - 1)) +
  String.fromCharCode(65 + (column % 26));

export const columnOf = (letters: string): number =>
  Array.from(letters.toUpperCase()).reduce((sum, one) => sum * 26 + one.charCodeAt(0) - 64, 0) - 1;

/** Whether over half of the items, or over `share` of them, pass. */
export const most = <Item>(items: readonly Item[], test: (item: Item) => unknown, share = 0.5) =>
  items.filter(test).length > items.length * share;
