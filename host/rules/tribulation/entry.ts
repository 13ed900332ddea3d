import { itemAt } from "../lists.ts";
import { refuse } from "../refusal.ts";
import { editionOf, type Edition } from "./edition.ts";
import { cellName, cellNames, digitsOf, lineBetween, parseCell, sameLine } from "./grid.ts";
import type { Cell, Grid, Line } from "./grid.ts";
import type { Entry } from "./state.ts";
import { lineLength, linesOf, sumsOf, type Sum, type Variant } from "./sums.ts";

/** A line that an entry could mean, and the sums that were said for it. Null: any will do. */
export interface Reading {
  line: Line;
  said: Sum[] | null;
}

const tidy = (text: string) => text.normalize("NFKC").replace(/[\s,:;.–−×*+()-]/g, "");
const sorted = (digits: readonly number[]) => digits.toSorted((a, b) => a - b).join("");

/** The cells that an entry names so far. */
export function cellsNamed(edition: Edition, { text, cells }: Entry): Cell[] {
  const typed = tidy(text ?? "").match(/[a-z]\d/gi) ?? [];
  return cells ? [...cells] : typed.flatMap((name) => parseCell(edition, name) ?? []);
}

function lineOf(cells: Cell[], variant: Variant): Line {
  const edition = editionOf(variant);
  const length = lineLength(variant);
  const line =
    cells.length === 2
      ? lineBetween(edition, itemAt(cells, 0), itemAt(cells, 1), length)
      : linesOf(variant).find((each) => sameLine(each, cells));
  return line ?? refuse("not-a-line.cells", { cells: cellNames(edition, cells), length });
}

function spokenReadings(grid: Grid, variant: Variant, middle: Cell, digits: number[]): Reading[] {
  if (variant.four) refuse("not-a-claim.four-by-ends");
  const said = sumsOf(digits, variant).filter((sum) => sum.digits.join() === digits.join());
  const readings = linesOf(variant)
    .filter((line) => line[1] === middle && sorted(digitsOf(grid, line)) === sorted(digits))
    .map((line) => ({ line, said }));
  if (readings.length > 0) return readings;
  return refuse("not-a-line.middle", { middle: cellName(editionOf(variant), middle), digits });
}

function builtSum(grid: Grid, variant: Variant, line: Line, built: string): Sum[] {
  const text = built.replace(/\s/g, "").replace(/[x*]/gi, "×").replaceAll("-", "−");
  const digits = digitsOf(grid, line);
  const sum = sumsOf(digits, variant).find((each) => each.text === text);
  return sum ? [sum] : refuse("not-a-sum.digits", { digits });
}

/**
 * What an entry means. One that names no line is refused rather than judged wrong, so that a
 * typing slip costs the team nothing.
 */
export function readEntry(grid: Grid, variant: Variant, entry: Entry): Reading[] {
  const text = tidy(entry.text ?? "");
  const cells = cellsNamed(editionOf(variant), entry);
  if (!entry.cells && cells.length === 1 && /^[a-z]\d[1-9]{3}$/i.test(text)) {
    return spokenReadings(grid, variant, itemAt(cells, 0), text.slice(2).split("").map(Number));
  }
  const onlyCells = entry.cells !== undefined || text.length === 2 * cells.length;
  if (!onlyCells || cells.length < 2 || cells.length > 4) {
    refuse(variant.four ? "not-a-claim.ends" : "not-a-claim.ends-or-sum");
  }
  const line = lineOf(cells, variant);
  return [
    { line, said: entry.sum === undefined ? null : builtSum(grid, variant, line, entry.sum) },
  ];
}
