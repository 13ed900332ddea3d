import { seededRandom, shuffled } from "../random.ts";
import { editionOf, type Edition, type EditionName } from "./edition.ts";
import { isStraight, type Grid } from "./grid.ts";
import { CORNERS, inCorner } from "./handicap.ts";
import { BASIC } from "./sums.ts";
import { Swaps } from "./swaps.ts";
import type { Need } from "./tally.ts";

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

/** `generateGrid`, one swap at a time, for a caller that has other things to do between them. */
export function* generation(seed: number, name?: EditionName): Generator<void, Grid> {
  const random = seededRandom(seed);
  const variant = { ...BASIC, edition: name };
  const edition = editionOf(variant);
  const swaps = new Swaps(shuffled(random, edition.tiles), variant, guaranteesOf(edition), random);
  while (swaps.lacks.length > 0) {
    swaps.step();
    yield;
  }
  return swaps.grid;
}

/** A grid of an edition's tiles that keeps its promises. */
export function generateGrid(seed: number, name?: EditionName): Grid {
  return runToEnd(generation(seed, name));
}

/** Takes every step of a search without a rest. */
export function runToEnd(steps: Generator<void, Grid>): Grid {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
