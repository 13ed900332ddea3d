import { editionOf } from "./edition.ts";
import { digitsOf, type Grid, type Line } from "./grid.ts";
import { barredBy, type Handicap } from "./handicap.ts";
import { countingSums, linesOf, variantKey, type Sum, type Variant } from "./sums.ts";

export interface Solution {
  line: Line;
  sum: Sum;
}

/** For each disk, one solution for every line of cells that makes it. */
function solveAll(grid: Grid, variant: Variant): Map<number, Solution[]> {
  const byDisk = new Map(editionOf(variant).disks.map((disk): [number, Solution[]] => [disk, []]));
  for (const line of linesOf(variant)) {
    for (const sum of countingSums(digitsOf(grid, line), variant)) {
      const found = byDisk.get(sum.value);
      if (found && found.at(-1)?.line !== line) found.push({ line, sum });
    }
  }
  return byDisk;
}

const solved = new WeakMap<Grid, Map<string, Map<number, Solution[]>>>();

/** The lines that make one disk. A game keeps its grid, so each is solved only once. */
export function solve(grid: Grid, variant: Variant, disk: number): readonly Solution[] {
  const byVariant = solved.get(grid) ?? new Map<string, Map<number, Solution[]>>();
  const key = variantKey(variant);
  const byDisk = byVariant.get(key) ?? solveAll(grid, variant);
  solved.set(grid, byVariant.set(key, byDisk));
  return byDisk.get(disk) ?? [];
}

/** The lines that a seat may use for a disk. It reaches the disk if it has `handicap.lines`. */
export function solveFor(
  grid: Grid,
  variant: Variant,
  disk: number,
  handicap: Handicap,
): Solution[] {
  const edition = editionOf(variant);
  return solve(grid, variant, disk).filter(
    ({ line }) => barredBy(edition, handicap, grid, line) === null,
  );
}
