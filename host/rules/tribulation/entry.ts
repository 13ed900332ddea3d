// What a typed, pointed or built claim means, before it is judged.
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

/** With the signs that a `Sum` has, and no spaces or punctuation. */
const tidy = (text: string) =>
  text
    .normalize("NFKC")
    .replace(/[\s,:;.]/g, "")
    .replace(/[x*·⋅∙]/gi, "×")
    .replace(/[-–—]/g, "−");

const sorted = (digits: readonly number[]) => digits.toSorted((a, b) => a - b).join();
const digitsIn = (sum: string) => (sum.match(/\d/g) ?? []).map(Number);

/** The names that a typed claim starts with, and the sum that follows them, if one does. */
function parted(text: string): { names: string[]; sum: string } {
  const [, start = "", rest = ""] = /^((?:[−+×()]*[a-z]\d)*)[−+×)]*(.*)$/is.exec(tidy(text)) ?? [];
  return { names: start.match(/[a-z]\d/gi) ?? [], sum: rest };
}

/** The cells that an entry names so far. */
export function cellsNamed(edition: Edition, { text = "", cells }: Entry): Cell[] {
  return cells ? [...cells] : parted(text).names.flatMap((name) => parseCell(edition, name) ?? []);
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

/** Other ways to write the same sum: `(5×7−3)`, `(5×7)−3`, `5(9+1)`, `3+5×7` and `57−3`. */
function usualSpelling(sum: string): string {
  return sum
    .replace(/\((\d×\d)\)(?=[+−)]|$)/g, "$1")
    .replace(/^\(([^()]*)\)$/, "$1")
    .replace(/([\d)])\(/g, "$1×(")
    .replace(/\)(\d)/g, ")×$1")
    .replace(/^(\d)\+(\d×\d)$/, "$2+$1")
    .replace(/^(\d)(\d[+−]\d)$/, "$1×$2");
}

/** The one sum of these digits that was written. */
function writtenSum(digits: number[], variant: Variant, written: string): Sum[] {
  const text = usualSpelling(written);
  const sum = sumsOf(digits, variant).find((each) => each.text === text);
  return sum ? [sum] : refuse("not-a-sum.digits", { digits });
}

/** Where no sign was typed, as in `573`, `5-7-3` or `5×7 3`, any will do. */
function spokenSums(variant: Variant, typed: string): Sum[] {
  const digits = digitsIn(typed);
  const spelt = usualSpelling(typed);
  const inOrder = sumsOf(digits, variant).filter((sum) => sum.digits.join() === digits.join());
  if (/^(\d{3}|\d−\d−\d)$/.test(spelt)) return inOrder;
  if (/^\d×\d\d$/.test(spelt)) return inOrder.filter(({ text }) => !text.startsWith("("));
  return writtenSum(digits, variant, typed);
}

function middleReadings(grid: Grid, variant: Variant, middle: Cell, sum: string): Reading[] {
  if (variant.four) refuse("not-a-claim.four-by-ends");
  const digits = digitsIn(sum);
  const lines = linesOf(variant).filter(
    (line) => line[1] === middle && sorted(digitsOf(grid, line)) === sorted(digits),
  );
  if (lines.length === 0) {
    refuse("not-a-line.middle", { middle: cellName(editionOf(variant), middle), digits });
  }
  const said = spokenSums(variant, sum);
  return lines.map((line) => ({ line, said }));
}

/**
 * What an entry means. One that names no line, or no sum of the game, is refused rather than judged
 * wrong, so that a typing slip costs the team nothing.
 */
export function readEntry(grid: Grid, variant: Variant, entry: Entry): Reading[] {
  const cells = cellsNamed(editionOf(variant), entry);
  const { names, sum } = parted(entry.cells ? "" : (entry.text ?? ""));
  const legible = names.length <= cells.length && /^[−+×()1-9]*$/.test(sum);
  if (legible && cells.length === 1 && digitsIn(sum).length === 3) {
    return middleReadings(grid, variant, itemAt(cells, 0), sum);
  }
  if (!legible || cells.length < 2 || cells.length > 4 || /^\d+$/.test(sum)) {
    refuse(variant.four ? "not-a-claim.ends" : "not-a-claim.ends-or-sum");
  }
  const line = lineOf(cells, variant);
  const written = entry.sum === undefined ? sum || null : tidy(entry.sum);
  const said = written === null ? null : writtenSum(digitsOf(grid, line), variant, written);
  return [{ line, said }];
}
