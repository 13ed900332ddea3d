// What chance settles before a game: its disks, their order, and who starts.
import { range } from "../lists.ts";
import { listOf } from "../phrase.ts";
import { below, seededRandom, shuffled } from "../random.ts";
import { refuse } from "../refusal.ts";
import { editionOf } from "./edition.ts";
import type { Grid, Handicap } from "./grid.ts";
import type { SeatRules, Settings, Setup } from "./settings.ts";
import { easiestFirst, madeDisks } from "./sums.ts";
import { tableDisks } from "./table-lesson.ts";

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

export function deal(seed: number, grid: Grid, settings: Settings, seats: SeatRules[]): Setup {
  const handicaps = seats.map(({ handicap }) => handicap);
  const disks = chooseDisks(seed, grid, settings, handicaps);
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
