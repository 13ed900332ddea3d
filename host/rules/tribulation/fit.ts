import { seededRandom } from "../random.ts";
import { editionOf } from "./edition.ts";
import { generation, promisesUnder } from "./generator.ts";
import type { Grid } from "./grid.ts";
import { inCorner, type Handicap } from "./handicap.ts";
import { refuseConflict } from "./maths.ts";
import { solveFor } from "./solver.ts";
import type { Variant } from "./sums.ts";
import { Swaps } from "./swaps.ts";
import { tableGrid } from "./table-lesson.ts";
import type { Need } from "./line-counts.ts";

/** The disks that one seat has no way to make. */
export interface Gap {
  seat: number;
  disks: number[];
}

export interface Fitting {
  seed: number;
  variant: Variant;
  /** One for each seat. */
  handicaps: readonly Handicap[];
  /** The disks that the game may use. */
  disks: readonly number[];
}

/** Counted in swaps, not in time, so that a seed gives the same grid on every machine. */
const MOST_SWAPS = 70_000;

/** Only the seats that have gaps are listed, each with its disks in rising order. */
export function gapsOf(
  grid: Grid,
  variant: Variant,
  handicaps: readonly Handicap[],
  disks: readonly number[],
): Gap[] {
  const rising = [...new Set(disks)].toSorted((a, b) => a - b);
  return handicaps
    .map((handicap, seat) => ({
      seat,
      disks: rising.filter(
        (disk) => solveFor(grid, variant, disk, handicap).length < handicap.lines,
      ),
    }))
    .filter((gap) => gap.disks.length > 0);
}

function seatNeeds({ variant, handicaps, disks }: Fitting): Need[] {
  const distinct = new Map(
    handicaps.map((each) => [`${each.lines} ${each.corner} ${each.bannedDigit}`, each]),
  );
  return [...distinct.values()].map(({ lines, corner, bannedDigit }) => ({
    admits: (line) => corner === null || inCorner(editionOf(variant), line, corner),
    bannedDigit,
    count: lines,
    disks,
  }));
}

/**
 * Searches, one swap at a time, for a grid on which every seat reaches every disk. It gives the
 * best that it has seen once its swaps are used up.
 */
export function* fitting(wanted: Fitting): Generator<void, Grid> {
  const { seed, variant, disks } = wanted;
  refuseConflict(variant, wanted.handicaps);
  if (variant.focusTables?.length) {
    return yield* tableGrid(seededRandom(seed), variant, wanted.handicaps);
  }
  const start = yield* generation(seed, variant);

  // A seat's gap is never closed at the price of one of these.
  const promises = promisesUnder(variant, disks);
  const needs = [...seatNeeds(wanted), ...promises];
  const swaps = new Swaps(start, variant, needs, seededRandom(seed, 1));
  const flaws = () =>
    swaps.lacks.reduce((sum, { need }) => sum + (promises.includes(need) ? 10_000 : 1), 0);

  let best = { grid: swaps.grid, flaws: flaws() };
  for (let tried = 0; tried < MOST_SWAPS && best.flaws > 0; tried++) {
    yield;
    if (swaps.step() && flaws() < best.flaws) best = { grid: swaps.grid, flaws: flaws() };
  }
  return best.grid;
}
