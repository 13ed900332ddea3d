// The easiest homework: a small grid, stepping stones first, and only easy facts.
// Printed sheets depend on every draw here, and tests pin them.
import type { Factors } from "../facts.ts";
import { range } from "../lists.ts";
import { shuffled, type Random } from "../random.ts";
import { tablesOf, variantOf, type Maths, type Variant } from "../variant.ts";
import { easyTimes, editionOf, type Grid } from "./grid.ts";
import { pairsOf } from "./stepping-stones.ts";
import { easiestFirst, madeDisks, solve } from "./sums.ts";

export interface Homework {
  grid: Grid;
  /** Those with the most lines come first, after any stepping stones. */
  disks: number[];
  /** Those of the disks that are made by two neighbours. */
  stones: number[];
  /** The tables that are printed on the sheet, and what they are multiplied by there. */
  printed: { tables: number[]; times: number[] } | null;
  variant: Variant;
}

const [STONES, DISKS] = [3, 5];
const JUNIOR_TABLES = [2, 3, 4, 5];

export function easiestHomework(random: Random, maths: Maths): Homework {
  const focusTables = tablesOf(maths);
  const plain = { brackets: false, four: false };
  const [variant, printed]: [Variant, Homework["printed"] & {}] =
    focusTables.length > 0
      ? [
          { ...variantOf({ ...plain, focusTables }), small: true },
          { tables: focusTables, times: range(1, 10) },
        ]
      : [
          { ...plain, edition: "junior" },
          { tables: JUNIOR_TABLES, times: range(1, 5) },
        ];
  const times = easyTimes(printed.tables).filter((each) => each > 1);
  const isOurs = (table: number, by: number) =>
    printed.tables.includes(table) && times.includes(by);
  const isEasy = ([a, b]: Factors) => isOurs(a, b) || isOurs(b, a);
  for (;;) {
    const grid = shuffled(random, editionOf(variant).tiles);
    // Whichever pair or line a child finds, its fact is an easy one.
    const pairs = shuffled(random, pairsOf(grid, variant));
    const stones = [...new Set(pairs.map(({ value }) => value))]
      .filter((stone) => pairs.every(({ value, factors }) => value !== stone || isEasy(factors)))
      .slice(0, STONES);
    const easy = shuffled(random, madeDisks(grid, variant)).filter(
      (disk) =>
        !stones.includes(disk) &&
        solve(grid, variant, disk).every(({ sum }) => sum.products.every(isEasy)),
    );
    if (stones.length < STONES || easy.length < DISKS) continue;
    stones.sort((a, b) => a - b);
    const disks = [...stones, ...easiestFirst(grid, variant, easy).slice(0, DISKS)];
    return { grid, disks, stones, printed, variant };
  }
}
