// What chance settles before a game: its disks, their order, and who starts.
import { range } from "../lists.ts";
import { listOf } from "../phrase.ts";
import { below, seededRandom, shuffled } from "../random.ts";
import { refuse } from "../refusal.ts";
import type { Variant } from "../variant.ts";
import { editionOf } from "./edition.ts";
import type { Grid, Handicap } from "./grid.ts";
import type { SeatRules, Settings, Setup } from "./settings.ts";
import { solve } from "./sums.ts";
import { tableDisks } from "./table-lesson.ts";

interface DiskChoice {
  grid: Grid;
  variant: Variant;
  seed: number;
  count: number;
  lowest: number;
  highest: number;
  order: "shuffled" | "easy-first";
  handicaps?: readonly Handicap[];
}

/** Keeps each of these apart from everything else that is drawn from the seed. */
const STREAMS = { starter: 4, practice: 5, disks: 50 };

/** The disks of a game, in the order of play. There may be fewer than `count`. */
export function chooseDisks(choice: DiskChoice): number[] {
  const { grid, variant, seed, count, lowest, highest, order } = choice;
  const random = seededRandom(seed, STREAMS.disks);
  const { lowestDisk, highestDisk } = editionOf(variant);
  const inRange = shuffled(
    random,
    range(Math.max(lowestDisk, lowest), Math.min(highestDisk, highest)),
  );
  if (inRange.length === 0 || count < 1) {
    refuse("no-disks.range", { lowestDisk, highestDisk });
  }
  // The more lines make a disk, the sooner somebody sees one.
  const lines = (disk: number) => solve(grid, variant, disk).length;
  const ordered = (disks: number[]) =>
    order === "easy-first" ? disks.toSorted((a, b) => lines(b) - lines(a)) : disks;
  if (variant.focusTables?.length) {
    const allows = (disk: number) => inRange.includes(disk);
    const [opening, others] = tableDisks(random, grid, variant, choice.handicaps ?? [], allows);
    if (opening.length + others.length === 0) {
      refuse("no-disks.tables", { lowest, highest, tables: listOf("or", variant.focusTables) });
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
  const lines = (disk: number) => solve(grid, settings, disk).length;
  const wait = (disk: number) => (disks.includes(disk) ? disks.indexOf(disk) : disks.length);
  const makeable = editionOf(settings).disks.filter(
    (disk) => Math.abs(disk) >= LOWEST_TEACHING_DISK && lines(disk) > 0,
  );
  return shuffled(seededRandom(seed, STREAMS.practice), makeable)
    .toSorted((a, b) => lines(b) - lines(a))
    .slice(0, 12)
    .toSorted((a, b) => wait(b) - wait(a));
}

export function deal(seed: number, grid: Grid, settings: Settings, seats: SeatRules[]): Setup {
  const disks = chooseDisks({
    grid,
    variant: settings,
    seed,
    count: settings.diskCount,
    lowest: settings.lowestDisk,
    highest: settings.highestDisk,
    order: settings.order,
    handicaps: seats.map(({ handicap }) => handicap),
  });
  const teaching = settings.practice ? teachingDisks(seed, grid, settings, disks) : [];
  return {
    seed,
    settings,
    seats,
    grid,
    disks,
    exampleDisk: teaching[0] ?? null,
    practiceDisks: teaching.slice(1, 1 + PRACTICE_DISKS),
    startingSeat: settings.startingSeat ?? below(seededRandom(seed, STREAMS.starter), seats.length),
  };
}
