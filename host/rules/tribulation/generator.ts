// Grids for a game: those that keep an edition's promises, and those fitted to its seats.
import { itemAt } from "../lists.ts";
import { below, pick, seededRandom, shuffled, type Random } from "../random.ts";
import type { Maths, Variant } from "../variant.ts";
import { editionOf, refuseConflict, type Edition } from "./edition.ts";
import { CORNERS, inCorner, isStraight } from "./grid.ts";
import type { Cell, Grid, Handicap, Line } from "./grid.ts";
import { LineCounts, type Lack, type Need } from "./line-counts.ts";
import { BASIC, solveFor } from "./sums.ts";
import { tableGrid } from "./table-lesson.ts";

/** A swap that costs one more missing line is kept with a chance of e^(−1/WARMTH). */
const WARMTH = 0.3;
const AIMED_SHARE = 0.9;
const AIMING_TRIES = 40;

/** A walk through grids of the same tiles, which keeps the swaps that help and a few that do not. */
class Swaps {
  readonly #counts: LineCounts;
  readonly #admitted: Map<Need, readonly Line[]>;
  readonly #random: Random;
  #cost: number;
  #lacks: Lack[];

  constructor(grid: Grid, variant: Variant, needs: readonly Need[], random: Random) {
    this.#counts = new LineCounts(grid, variant, needs);
    this.#admitted = new Map(needs.map((need) => [need, this.#counts.lines.filter(need.admits)]));
    this.#random = random;
    this.#cost = this.#counts.cost();
    this.#lacks = this.#counts.lacks();
  }

  get grid(): Grid {
    return [...this.#counts.grid];
  }

  get lacks(): readonly Lack[] {
    return this.#lacks;
  }

  /** Tries one swap, and says whether it was kept. */
  step(): boolean {
    const random = this.#random;
    const { grid } = this.#counts;
    const [one, other] = (random() < AIMED_SHARE ? this.#aim() : null) ?? [
      below(random, grid.length),
      below(random, grid.length),
    ];
    if (grid[one] === grid[other]) return false;
    const ceiling = this.#cost - WARMTH * Math.log(1 - random());
    this.#counts.swap(one, other);
    const cost = this.#counts.cost(ceiling);
    if (cost > ceiling) {
      this.#counts.takeBack();
      return false;
    }
    this.#cost = cost;
    this.#lacks = this.#counts.lacks();
    return true;
  }

  /** Looks for a swap that supplies a missing line. Few blind swaps do. */
  #aim(): [Cell, Cell] | null {
    const random = this.#random;
    const { grid } = this.#counts;
    const { need, disk } = pick(random, this.#lacks);
    const lines = this.#admitted.get(need) ?? [];
    for (let tries = 0; tries < AIMING_TRIES; tries++) {
      const line = pick(random, lines);
      const cell = pick(random, line);
      const other = below(random, grid.length);
      const digit = itemAt(grid, other);
      if (digit === need.bannedDigit || digit === grid[cell]) continue;
      if (this.#counts.wouldMake(line, cell, digit, disk)) return [cell, other];
    }
    return null;
  }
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
