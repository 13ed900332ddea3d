import { itemAt } from "../lists.ts";
import { below, pick, seededRandom, shuffled } from "../random.ts";
import { CLASSIC } from "./edition.ts";
import { anyLine, guaranteesOf } from "./generator.ts";
import { isStraight, type Grid } from "./grid.ts";
import { SHEET_COUNT, type SheetId } from "./sheet-code.ts";
import type { Variant } from "./sums.ts";
import { Tally, type Need } from "./tally.ts";

const FOUR_GUARANTEES: Need[] = [
  { ...anyLine(CLASSIC), admits: (line) => isStraight(CLASSIC, line) },
  { ...anyLine(CLASSIC), count: 2 },
];

/**
 * The grid of a printed sheet, one swap at a time. Rows and columns alone make every disk.
 *
 * Sheets stay in cupboards for years, so this recipe is frozen, and its tests pin what it gives.
 * That is why it has a plain walk of its own, in whole numbers, while the show's may be tuned.
 */
export function* sheetGrid({ four, number }: SheetId): Generator<void, Grid> {
  const random = seededRandom(number, four ? 4 : 3);
  const needs = four ? FOUR_GUARANTEES : guaranteesOf(CLASSIC);
  const tally = new Tally(shuffled(random, CLASSIC.tiles), { four, brackets: false }, needs);
  let cost = tally.cost();
  let lacks = tally.lacks();
  while (cost > 0) {
    // A few tries at a swap that supplies a missing line; the last is taken if none does.
    const { need, disk } = pick(random, lacks);
    let [one, other] = [0, 0];
    for (let tries = 0; tries < 100; tries++) {
      const line = pick(random, tally.lines);
      [one, other] = [pick(random, line), below(random, tally.grid.length)];
      if (need.admits(line) && tally.wouldMake(line, one, itemAt(tally.grid, other), disk)) break;
    }
    const ceiling = cost + (below(random, 32) === 0 ? 1 : 0);
    tally.swap(one, other);
    const after = tally.cost(ceiling);
    if (after <= ceiling) [cost, lacks] = [after, tally.lacks()];
    else tally.takeBack();
    yield;
  }
  return tally.grid;
}

/** The different sheets of one pack. A longer pack from the same seed starts with the same ones. */
export function drawSheets(seed: number, count: number, { four, brackets }: Variant): SheetId[] {
  const random = seededRandom(seed, 2);
  const numbers = new Set<number>();
  while (numbers.size < count) numbers.add(below(random, SHEET_COUNT));
  return [...numbers].map((number) => ({ four, brackets, number }));
}
