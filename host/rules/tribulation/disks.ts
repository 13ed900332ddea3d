import { range, spokenList } from "../lists.ts";
import { seededRandom, shuffled } from "../random.ts";
import { refuse } from "../refusal.ts";
import { digitsOf, HIGHEST_DISK, type Grid } from "./grid.ts";
import { solve } from "./solver.ts";
import { sumsOf, type Variant } from "./sums.ts";

export interface DiskChoice {
  grid: Grid;
  variant: Variant;
  seed: number;
  count: number;
  lowest: number;
  highest: number;
  /** The times tables to practise; empty for all. */
  tables: readonly number[];
  order: "shuffled" | "easy-first";
}

/** Keeps the order of the disks apart from everything else that is drawn from the seed. */
const DISK_STREAM = 50;

/** The share of a disk's lines that make it with a fact from one of the tables. */
function practiceShare({ grid, variant, tables }: DiskChoice, disk: number): number {
  const solutions = solve(grid, variant, disk);
  const practising = solutions.filter(({ line }) =>
    sumsOf(digitsOf(grid, line), variant).some(
      ({ value, products }) =>
        value === disk && products.flat().some((factor) => tables.includes(factor)),
    ),
  );
  return practising.length / Math.max(1, solutions.length);
}

/** The disks that practise the tables, starting with those where they are hardest to avoid. */
function byPractice(choice: DiskChoice, disks: readonly number[]): number[] {
  return disks
    .map((disk) => ({ disk, share: practiceShare(choice, disk) }))
    .filter(({ share }) => share > 0)
    .toSorted((a, b) => b.share - a.share)
    .map(({ disk }) => disk);
}

/** The disks of a game, in the order of play. There may be fewer than `count`. */
export function chooseDisks(choice: DiskChoice): number[] {
  const { grid, variant, seed, count, lowest, highest, tables, order } = choice;
  const random = seededRandom(seed, DISK_STREAM);
  const inRange = shuffled(random, range(Math.max(1, lowest), Math.min(HIGHEST_DISK, highest)));
  if (inRange.length === 0 || count < 1) {
    refuse(
      "no-disks",
      `That leaves no disks to play. Choose at least one disk, between 1 and ${HIGHEST_DISK}, with the lowest first.`,
    );
  }
  const suited = tables.length === 0 ? inRange : byPractice(choice, inRange);
  if (suited.length === 0) {
    refuse(
      "no-disks",
      `No disk from ${lowest} to ${highest} can be made on this grid with the ${spokenList(tables, "or")} times table. Widen the range, or choose other tables.`,
    );
  }
  const disks = shuffled(random, suited.slice(0, count));
  // The more lines make a disk, the sooner somebody sees one.
  const lines = (disk: number) => solve(grid, variant, disk).length;
  return order === "easy-first" ? disks.toSorted((a, b) => lines(b) - lines(a)) : disks;
}
