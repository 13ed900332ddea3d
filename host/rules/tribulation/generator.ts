import { seededRandom, shuffled } from "../random.ts";
import type { Maths, Variant } from "../variant.ts";
import { editionOf, type Edition } from "./edition.ts";
import { isStraight, type Grid } from "./grid.ts";
import { CORNERS, inCorner } from "./handicap.ts";
import { BASIC } from "./sums.ts";
import { Swaps } from "./swaps.ts";
import { tableGrid } from "./table-lesson.ts";
import type { Need } from "./line-counts.ts";

const LINES_IN_ORDER = 2;

/** Some line for every disk. */
export function anyLine({ disks }: Edition): Need {
  return { admits: () => true, bannedDigit: null, count: 1, disks };
}

/** An edition's promises, as needs. Seeds and sheet codes depend on their order. */
export function guaranteesOf(edition: Edition): Need[] {
  const any = anyLine(edition);
  const enough = { ...any, count: edition.promises.lines };
  if (!edition.promises.handicaps) return [enough];
  return [
    enough,
    { ...any, admits: (line) => isStraight(edition, line) },
    ...CORNERS.map((corner): Need => ({
      ...any,
      admits: (line) => inCorner(edition, line, corner),
    })),
    ...edition.digits.map((bannedDigit) => ({ ...any, bannedDigit })),
  ];
}

/** What is left of the promises under a variant that changes which lines count. */
export function promisesUnder(variant: Variant, disks: readonly number[]): Need[] {
  const edition = editionOf(variant);
  if (variant.inOrder) return [{ ...anyLine(edition), count: LINES_IN_ORDER, disks }];
  return variant.four || variant.brackets
    ? [{ ...anyLine(edition), disks }]
    : guaranteesOf(edition);
}

/** `generateGrid`, one swap at a time, for a caller that has other things to do between them. */
export function* generation(seed: number, maths: Maths): Generator<void, Grid> {
  const random = seededRandom(seed);
  const variant = { ...BASIC, edition: maths.edition, focusTables: maths.focusTables };
  if (maths.focusTables?.length) return yield* tableGrid(random, variant);
  const edition = editionOf(variant);
  const swaps = new Swaps(shuffled(random, edition.tiles), variant, guaranteesOf(edition), random);
  while (swaps.lacks.length > 0) {
    swaps.step();
    yield;
  }
  return swaps.grid;
}

/** A grid for an edition or a table, which keeps its promises. */
export function generateGrid(seed: number, maths: Maths = {}): Grid {
  return runToEnd(generation(seed, maths));
}

/** Takes every step of a search without a rest. */
export function runToEnd(steps: Generator<void, Grid>): Grid {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
