import { itemAt } from "../lists.ts";
import { below, pick, seededRandom, shuffled } from "../random.ts";
import { variantOf, type Variant } from "../variant.ts";
import { CLASSIC, editionOf } from "./edition.ts";
import { anyLine, promisesUnder } from "./generator.ts";
import { isStraight, type Grid } from "./grid.ts";
import { LONG_SHEET_COUNT, needsLongCode, SHEET_COUNT, type SheetId } from "./sheet-code.ts";
import { tableGrid } from "./table-lesson.ts";
import { LineCounts, type Need } from "./line-counts.ts";

const FOUR_GUARANTEES: Need[] = [
  { ...anyLine(CLASSIC), admits: (line) => isStraight(CLASSIC, line) },
  { ...anyLine(CLASSIC), count: 2 },
];

/** The rules of a sheet. `brackets` is for a code that does not say. */
export const sheetVariant = (id: SheetId, brackets = false): Variant =>
  variantOf({ ...id, brackets: id.brackets ?? brackets });

/**
 * The grid of a printed sheet, one swap at a time. In the boxed game, rows and columns alone make
 * every disk.
 *
 * Sheets stay in cupboards for years, so this recipe is frozen, and its tests pin what it gives.
 * That is why it has a plain walk of its own, in whole numbers, while the show's may be tuned.
 */
export function* sheetGrid(id: SheetId): Generator<void, Grid> {
  const variant = { ...sheetVariant(id), brackets: false };
  const random = seededRandom(id.number, id.four ? 4 : 3);
  if (variant.focusTables) return yield* tableGrid(random, variant);
  const edition = editionOf(variant);
  const needs =
    id.four && edition === CLASSIC ? FOUR_GUARANTEES : promisesUnder(variant, edition.disks);
  const tally = new LineCounts(shuffled(random, edition.tiles), variant, needs);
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
export function drawSheets(seed: number, count: number, variant: Variant): SheetId[] {
  const random = seededRandom(seed, 2);
  const numbers = new Set<number>();
  const most = needsLongCode(variant) ? LONG_SHEET_COUNT : SHEET_COUNT;
  while (numbers.size < count) numbers.add(below(random, most));
  return [...numbers].map((number) => ({ ...variantOf(variant), number }));
}
