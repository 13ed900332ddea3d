// A stepping stone is an easier disk: two neighbouring cells whose product it is.
import { difficultyOf, type Factors } from "../facts.ts";
import { itemAt } from "../lists.ts";
import { phrase, type Phrase } from "../phrase.ts";
import { refuse } from "../refusal.ts";
import { tablesOf, type Variant } from "../variant.ts";
import { allLines, editionOf, sameLine, type Grid, type Line } from "./grid.ts";
import { operand, solve } from "./sums.ts";
import { working } from "./working.ts";

export interface Pair {
  cells: Line;
  factors: Factors;
  /** Such as `7×4`. */
  sum: string;
  value: number;
}

function pairAt(grid: Grid, cells: Line): Pair {
  const [a, b] = [itemAt(grid, itemAt(cells, 0)), itemAt(grid, itemAt(cells, 1))];
  return { cells, factors: [a, b], sum: `${operand(a)}×${operand(b)}`, value: a * b + 0 };
}

/** Every two cells that touch, at a side or a corner. */
export const pairsOf = (grid: Grid, variant: Variant): Pair[] =>
  allLines(editionOf(variant), 2).map((cells) => pairAt(grid, cells));

/**
 * The easiest pair that begins one of the disk's own lines, so that a child who has the stone is
 * one step from the disk. Failing that it is the nearest, in the lesson's table if there is one.
 */
export function stoneFor(grid: Grid, variant: Variant, disk: number): Pair | null {
  const tables = tablesOf(variant);
  const fair = pairsOf(grid, variant).filter(
    ({ factors, value }) =>
      value !== disk &&
      factors.every((factor) => Math.abs(factor) > 1) &&
      (tables.length === 0 || factors.some((factor) => tables.includes(factor))),
  );
  const solutions = solve(grid, variant, disk);
  const leading = fair.filter(({ cells, value }) =>
    solutions.some(
      ({ line, sum }) =>
        cells.every((cell) => line.includes(cell)) &&
        sum.products.some(([a, b]) => a * b === value),
    ),
  );
  const [easiest] = leading.toSorted((a, b) => difficultyOf(a.factors) - difficultyOf(b.factors));
  const [nearest] = fair.toSorted((a, b) => Math.abs(a.value - disk) - Math.abs(b.value - disk));
  return easiest ?? nearest ?? null;
}

/** Any two neighbours with the right product will do. Other cells are refused, and not judged. */
export function judgePair(
  grid: Grid,
  variant: Variant,
  stone: number,
  cells: Line,
): { cells: Line; sum: string; why: Phrase | null } {
  const pair =
    pairsOf(grid, variant).find((each) => sameLine(each.cells, cells)) ?? refuse("not-a-line.pair");
  const why = phrase("miss.sum", { worked: working(pair.sum), disk: stone });
  return { cells: pair.cells, sum: pair.sum, why: pair.value === stone ? null : why };
}
