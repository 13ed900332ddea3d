import { below, seededRandom, shuffled } from "../random.ts";
import { chooseDisks } from "./disks.ts";
import { ALL_DISKS, type Grid } from "./grid.ts";
import type { SeatRules, Settings, Setup } from "./settings.ts";
import { solve } from "./solver.ts";

const STREAMS = { starter: 4, practice: 5 };
const PRACTICE_DISKS = 2;
/** Below this a disk hardly needs a times table, so it would teach little. */
const LOWEST_TEACHING_DISK = 12;

/** Disks with many lines. Those that the game will not use, or will use last, come first. */
function teachingDisks(seed: number, grid: Grid, settings: Settings, disks: number[]): number[] {
  const lines = (disk: number) => solve(grid, settings, disk).length;
  const wait = (disk: number) => (disks.includes(disk) ? disks.indexOf(disk) : disks.length);
  const makeable = ALL_DISKS.filter((disk) => disk >= LOWEST_TEACHING_DISK && lines(disk) > 0);
  return shuffled(seededRandom(seed, STREAMS.practice), makeable)
    .toSorted((a, b) => lines(b) - lines(a))
    .slice(0, 12)
    .toSorted((a, b) => wait(b) - wait(a));
}

/** Settles everything that chance decides before a game. */
export function deal(seed: number, grid: Grid, settings: Settings, seats: SeatRules[]): Setup {
  const disks = chooseDisks({
    grid,
    variant: settings,
    seed,
    count: settings.diskCount,
    lowest: settings.lowestDisk,
    highest: settings.highestDisk,
    tables: settings.tables,
    order: settings.order,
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
