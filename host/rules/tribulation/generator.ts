// Grids for a game: those that keep an edition's promises, and those fitted to its seats.
import { itemAt } from "../lists.ts";
import { below, pick, seededRandom, shuffled, type Random } from "../random.ts";
import type { Maths, Variant } from "../variant.ts";
import { editionOf, refuseConflict, type Edition } from "./edition.ts";
import { CORNERS, inCorner, isStraight, type Cell, type Grid, type Handicap } from "./grid.ts";
import { LineCounts, type Need } from "./line-counts.ts";
import { BASIC, solveFor } from "./sums.ts";
import { tableGrid } from "./table-lesson.ts";

/** A swap that costs one more missing line is kept with a chance of e^(−1/WARMTH). */
const WARMTH = 0.3;
const AIMED_SHARE = 0.9;
const AIMING_TRIES = 40;

/**
 * A walk through grids of the same tiles, which keeps the swaps that help and a few that do not. It
 * gives the best that it has seen, and never meets another need at the price of a `firm` one.
 */
function* walk(counts: LineCounts, random: Random, mostSwaps = Infinity, firm: Need[] = []) {
  const { grid, needs } = counts;
  const admitted = new Map(needs.map((need) => [need, counts.lines.filter(need.admits)]));
  let [cost, lacks] = [counts.cost(), counts.lacks()];
  const flaws = () => lacks.reduce((sum, { need }) => sum + (firm.includes(need) ? 10_000 : 1), 0);
  const anyCell = () => below(random, grid.length);

  /** Looks for a swap that supplies a missing line. Few blind swaps do. */
  function aim(): [Cell, Cell] | null {
    const { need, disk } = pick(random, lacks);
    const lines = admitted.get(need) ?? [];
    for (let tries = 0; tries < AIMING_TRIES; tries++) {
      const line = pick(random, lines);
      const cell = pick(random, line);
      const other = anyCell();
      const digit = itemAt(grid, other);
      if (digit === need.bannedDigit || digit === grid[cell]) continue;
      if (counts.wouldMake(line, cell, digit, disk)) return [cell, other];
    }
    return null;
  }

  let best = { grid: [...grid], flaws: flaws() };
  for (let tried = 0; tried < mostSwaps && best.flaws > 0; tried++) {
    yield;
    const [one, other] = (random() < AIMED_SHARE ? aim() : null) ?? [anyCell(), anyCell()];
    if (grid[one] === grid[other]) continue;
    const after = counts.trySwap(one, other, cost - WARMTH * Math.log(1 - random()));
    if (after === null) continue;
    [cost, lacks] = [after, counts.lacks()];
    if (flaws() < best.flaws) best = { grid: [...grid], flaws: flaws() };
  }
  return best.grid;
}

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
function* generation(seed: number, maths: Maths): Generator<void, Grid> {
  const random = seededRandom(seed);
  const variant = { ...BASIC, edition: maths.edition, focusTables: maths.focusTables };
  if (maths.focusTables?.length) return yield* tableGrid(random, variant);
  const edition = editionOf(variant);
  const tiles = shuffled(random, edition.tiles);
  return yield* walk(new LineCounts(tiles, variant, guaranteesOf(edition)), random);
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

/** Searches, one swap at a time, for a grid on which every seat reaches every disk. */
export function* fitting(wanted: Fitting): Generator<void, Grid> {
  const { seed, variant, disks } = wanted;
  refuseConflict(variant, wanted.handicaps);
  if (variant.focusTables?.length) {
    return yield* tableGrid(seededRandom(seed), variant, wanted.handicaps);
  }
  const start = yield* generation(seed, variant);
  const promises = promisesUnder(variant, disks);
  const counts = new LineCounts(start, variant, [...seatNeeds(wanted), ...promises]);
  return yield* walk(counts, seededRandom(seed, 1), MOST_SWAPS, promises);
}
