import { range } from "../lists.ts";
import { seededRandom, shuffled, type Random } from "../random.ts";
import { ALL_DISKS, isStraight, type Grid } from "./grid.ts";
import { CORNERS, inCorner } from "./handicap.ts";
import { BASIC } from "./sums.ts";
import { Swaps } from "./swaps.ts";
import type { Need } from "./tally.ts";

/** How many of each digit, from 1 to 9, the boxed game has. */
const TILE_COUNTS = [5, 6, 6, 6, 6, 6, 5, 5, 4];

const TILES = TILE_COUNTS.flatMap((count, index) => range(1, count).map(() => index + 1));

export const ANY_LINE: Need = {
  admits: () => true,
  bannedDigit: null,
  count: 1,
  disks: ALL_DISKS,
};

/** What every generated grid promises for each disk. */
export const GUARANTEES: readonly Need[] = [
  { ...ANY_LINE, count: 4 },
  { ...ANY_LINE, admits: isStraight },
  ...CORNERS.map((corner): Need => ({ ...ANY_LINE, admits: (line) => inCorner(line, corner) })),
  ...range(1, 9).map((bannedDigit) => ({ ...ANY_LINE, bannedDigit })),
];

export function shuffledTiles(random: Random): Grid {
  return shuffled(random, TILES);
}

/** `generateGrid`, one swap at a time, for a caller that has other things to do between them. */
export function* generation(seed: number): Generator<void, Grid> {
  const random = seededRandom(seed);
  const swaps = new Swaps(shuffledTiles(random), BASIC, GUARANTEES, random);
  while (swaps.lacks.length > 0) {
    swaps.step();
    yield;
  }
  return swaps.grid;
}

/**
 * A grid of the boxed tiles on which every disk is made by a row or column, by at least four
 * lines, within each 6×6 corner, and without any one digit.
 */
export function generateGrid(seed: number): Grid {
  return finish(generation(seed));
}

/** Takes every step of a search without a rest. */
export function finish(steps: Generator<void, Grid>): Grid {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
