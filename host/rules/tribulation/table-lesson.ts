// Grids and disks for a table to practise. Printed codes depend on every draw here, and tests pin them.
import { itemAt } from "../lists.ts";
import { shuffled, type Random } from "../random.ts";
import { TABLES, tablesOf, type Variant } from "../variant.ts";
import { digitsOf, editionOf, type Grid, type Handicap } from "./grid.ts";
import { madeDisks, solve, solveFor } from "./sums.ts";

const FEWEST_DISKS = 20;
const HIGHEST_TILE = 12;
/** The facts that open a lesson: all of one table's, or as many shared among several tables. */
const OPENING = TABLES.length;

export type TimesFact = readonly [table: number, times: number];

/** The share of a disk's lines that can make it with this fact. */
function factShare(grid: Grid, variant: Variant, disk: number, [a, b]: TimesFact): number {
  const third = Math.abs(a * b - disk);
  if (third > HIGHEST_TILE) return 0;
  const solutions = solve(grid, variant, disk);
  const using = solutions.filter(({ line }) => {
    const digits = digitsOf(grid, line);
    return (variant.inOrder ? [0, 2] : [0, 1, 2]).some((place) => {
      const [x, y] = digits.filter((_, at) => at !== place);
      return digits[place] === third && ((x === a && y === b) || (x === b && y === a));
    });
  });
  return using.length / Math.max(1, solutions.length);
}

/** The disks that have the promised number of lines on this grid. */
export const wellMade = (grid: Grid, variant: Variant): number[] =>
  madeDisks(grid, variant, editionOf(variant).promises.lines);

/**
 * A different disk for as many of the facts as can have one. Each fact takes the disk where it is
 * hardest to avoid, and gives it up to a later fact that has no other.
 */
export function disksFor(
  grid: Grid,
  variant: Variant,
  facts: readonly TimesFact[],
  disks: readonly number[],
): number[] {
  const wishes = facts.map((fact) =>
    disks
      .map((disk) => ({ disk, share: factShare(grid, variant, disk, fact) }))
      .filter(({ share }) => share > 0)
      .toSorted((a, b) => b.share - a.share)
      .map(({ disk }) => disk),
  );
  const holders = new Map<number, number>();
  const place = (fact: number, asked: Set<number>): boolean => {
    const wished = itemAt(wishes, fact).filter((disk) => !asked.has(disk));
    const disk =
      wished.find((each) => !holders.has(each)) ??
      wished.find((each) => place(holders.get(each) ?? 0, asked.add(each)));
    if (disk !== undefined) holders.set(disk, fact);
    return disk !== undefined;
  };
  facts.forEach((_, fact) => place(fact, new Set()));
  return [...holders.keys()];
}

/** ×2 to ×12, with the tables taking turns. */
function openingFacts(variant: Variant, order: readonly number[] = TABLES): TimesFact[] {
  const tables = tablesOf(variant);
  return order.map((times, at) => [itemAt(tables, at % tables.length), times]);
}

function reachedByAll(grid: Grid, variant: Variant, handicaps: readonly Handicap[]): number[] {
  return wellMade(grid, variant).filter((disk) =>
    handicaps.every((each) => solveFor(grid, variant, disk, each).length >= each.lines),
  );
}

function isEnough(grid: Grid, variant: Variant, disks: readonly number[]): boolean {
  return (
    disks.length >= FEWEST_DISKS &&
    disksFor(grid, variant, openingFacts(variant), disks).length === OPENING
  );
}

/** After this many shuffles, a handicap is left to be lifted for the disks that it cannot reach. */
const SHUFFLES_FOR_HANDICAPS = 200;

/** Shuffles until the grid has a lesson's disks. The tiles are rich enough that it takes only a few. */
export function* tableGrid(
  random: Random,
  variant: Variant,
  handicaps: readonly Handicap[] = [],
): Generator<void, Grid> {
  const plain = { ...variant, brackets: false };
  for (let tried = 0; ; tried++) {
    const grid = shuffled(random, editionOf(variant).tiles);
    const disks = reachedByAll(grid, plain, tried < SHUFFLES_FOR_HANDICAPS ? handicaps : []);
    yield;
    if (isEnough(grid, plain, disks)) return grid;
  }
}

/** A lesson's disks: one for each fact to open with, and the others to follow. */
export function tableDisks(
  random: Random,
  grid: Grid,
  variant: Variant,
  handicaps: readonly Handicap[],
  allows: (disk: number) => boolean,
): [opening: number[], others: number[]] {
  const fair = reachedByAll(grid, variant, handicaps);
  const good = isEnough(grid, variant, fair) ? fair : wellMade(grid, variant);
  // The teacher's own grid promises nothing, and plays whatever it can make.
  const made = madeDisks(grid, variant);
  const disks = shuffled(random, (good.length >= FEWEST_DISKS ? good : made).filter(allows));
  const facts = openingFacts(variant, shuffled(random, TABLES));
  const opening = shuffled(random, disksFor(grid, variant, facts, disks));
  const others = disks.filter((disk) => !opening.includes(disk));
  // Those that ×1 can make practise little, and come last.
  const isSmall = (disk: number) => Number(disk <= Math.min(...tablesOf(variant)) + HIGHEST_TILE);
  return [opening, others.toSorted((a, b) => isSmall(a) - isSmall(b))];
}
