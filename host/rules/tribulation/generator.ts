// What chance settles before a game: its grid, its disks and their order, and who starts.
import { itemAt, range } from "../lists.ts";
import { listOf } from "../phrase.ts";
import { below, pick, seededRandom, shuffled, type Random } from "../random.ts";
import { refuse } from "../refusal.ts";
import type { Maths, Variant } from "../variant.ts";
import { CORNERS, editionOf, inCorner, isStraight, refuseConflict } from "./grid.ts";
import type { Cell, Edition, Grid, Handicap } from "./grid.ts";
import { LineCounts, type Need } from "./line-counts.ts";
import type { SeatRules, Settings, Setup } from "./settings.ts";
import { BASIC, easiestFirst, madeDisks, solveFor } from "./sums.ts";
import { tableDisks, tableGrid } from "./table-lesson.ts";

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

/** Keeps each of these apart from everything else that is drawn from the seed. */
const STREAMS = { starter: 4, practice: 5, disks: 50 };

/** The disks of a game, in the order of play. There may be fewer than the settings ask for. */
export function chooseDisks(seed: number, grid: Grid, settings: Settings, handicaps: Handicap[]) {
  const { diskCount: count, lowestDisk: lowest, highestDisk: highest, order } = settings;
  const random = seededRandom(seed, STREAMS.disks);
  const { lowestDisk, highestDisk } = editionOf(settings);
  const inRange = shuffled(
    random,
    range(Math.max(lowestDisk, lowest), Math.min(highestDisk, highest)),
  );
  if (inRange.length === 0 || count < 1) {
    refuse("no-disks.range", { lowestDisk, highestDisk });
  }
  const ordered = (disks: number[]) =>
    order === "easy-first" ? easiestFirst(grid, settings, disks) : disks;
  if (settings.focusTables?.length) {
    const allows = (disk: number) => inRange.includes(disk);
    const [opening, others] = tableDisks(random, grid, settings, handicaps, allows);
    if (opening.length + others.length === 0) {
      refuse("no-disks.tables", { lowest, highest, tables: listOf("or", settings.focusTables) });
    }
    const first = opening.slice(0, count);
    return [...ordered(first), ...ordered(others.slice(0, count - first.length))];
  }
  return ordered(shuffled(random, inRange.slice(0, count)));
}

const PRACTICE_DISKS = 2;
/** Below this a disk hardly needs a times table, so it would teach little. */
const LOWEST_TEACHING_DISK = 12;

/** Disks with many lines. Those that the game will not use, or will use last, come first. */
function teachingDisks(seed: number, grid: Grid, settings: Settings, disks: number[]): number[] {
  const wait = (disk: number) => (disks.includes(disk) ? disks.indexOf(disk) : disks.length);
  const makeable = madeDisks(grid, settings).filter(
    (disk) => Math.abs(disk) >= LOWEST_TEACHING_DISK,
  );
  return easiestFirst(grid, settings, shuffled(seededRandom(seed, STREAMS.practice), makeable))
    .slice(0, 12)
    .toSorted((a, b) => wait(b) - wait(a));
}

/** A class that `isNew` to the game is shown an example, even with no practice disks. */
export function deal(
  seed: number,
  grid: Grid,
  settings: Settings,
  seats: SeatRules[],
  isNew = false,
): Setup {
  const handicaps = seats.map(({ handicap }) => handicap);
  const disks = chooseDisks(seed, grid, settings, handicaps);
  const teaching = settings.practice || isNew ? teachingDisks(seed, grid, settings, disks) : [];
  return {
    seed,
    settings,
    seats,
    grid,
    disks,
    exampleDisk: teaching[0] ?? null,
    practiceDisks: settings.practice ? teaching.slice(1, 1 + PRACTICE_DISKS) : [],
    startingSeat: settings.startingSeat ?? below(seededRandom(seed, STREAMS.starter), seats.length),
  };
}
