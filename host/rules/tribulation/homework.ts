// A homework code's puzzle, and its marking on the child's own device, where there is no host to ask.
// Printed sheets depend on every draw here, and tests pin them.
import { itemAt } from "../lists.ts";
import { phrase, type Phrase } from "../phrase.ts";
import { seededRandom, shuffled, type Random } from "../random.ts";
import { Refusal, refuse } from "../refusal.ts";
import { tablesOf, type Variant } from "../variant.ts";
import { easiestHomework, type Homework } from "./easiest-homework.ts";
import { editionOf, type Grid, type Line } from "./grid.ts";
import { runToEnd } from "./generator.ts";
import { LEVELS, readSheetCode, sheetCode, sheetGrid, sheetVariant } from "./sheet-code.ts";
import { isEasiest, type Level, type SheetId } from "./sheet-code.ts";
import { judgePair, pairsOf } from "./stepping-stones.ts";
import { easiestFirst, solve, tableOf } from "./sums.ts";
import { disksFor, wellMade, type TimesFact } from "./table-lesson.ts";
import { judgeLine, readEntry } from "./verify.ts";

export type { Homework };

const HOMEWORK_DISKS = 8;
const STREAM = 6;

/** What a table is multiplied by, at each level. */
const TIMES_BY_LEVEL: Record<Level, number[]> = {
  1: [2, 3, 4, 5, 6, 10, 3, 5],
  2: [3, 4, 5, 6, 7, 8, 9, 10],
  3: [6, 7, 8, 9, 11, 12, 8, 12],
};

/** It leaves out the disks that the level below has `taken`. */
function byFacts(
  random: Random,
  grid: Grid,
  variant: Variant,
  level: Level,
  taken: number[],
): number[] {
  const tables = tablesOf(variant);
  const facts = shuffled(random, TIMES_BY_LEVEL[level]).map((times, at): TimesFact => [
    itemAt(tables, at % tables.length),
    times,
  ]);
  const made = shuffled(random, wellMade(grid, variant)).filter((disk) => !taken.includes(disk));
  return [...new Set([...disksFor(grid, variant, facts, made), ...made])];
}

/** Each level has its third of the disks, from those with the most lines to those with the fewest. */
function byLines(random: Random, grid: Grid, variant: Variant, level: Level): number[] {
  const { disks, highestDisk } = editionOf(variant);
  // The smallest need no times table.
  const large = disks.filter((disk) => Math.abs(disk) > highestDisk / 5);
  const ranked = easiestFirst(grid, variant, large);
  const share = Math.max(HOMEWORK_DISKS, Math.floor(ranked.length / LEVELS.length));
  const start = Math.floor(((ranked.length - share) * (level - 1)) / (LEVELS.length - 1));
  return shuffled(random, ranked.slice(start, start + share));
}

/** Levels share a grid, so that no child can tell them apart by it. Only the revised easiest has its own. */
export function homeworkFor(id: SheetId, level: Level): Homework {
  const random = seededRandom(id.number, STREAM, level);
  if (isEasiest({ ...id, level })) return easiestHomework(random, id);
  const [grid, variant] = [runToEnd(sheetGrid(id)), sheetVariant(id)];
  const taken = id.revised ? homeworkFor(id, level === 3 ? 2 : 1).disks : [];
  const chosen = variant.focusTables
    ? byFacts(random, grid, variant, level, taken)
    : byLines(random, grid, variant, level);
  const disks = easiestFirst(grid, variant, chosen.slice(0, HOMEWORK_DISKS));
  return { grid, disks, stones: [], printed: null, variant };
}

export function homeworkOf(code: string): Homework {
  const id = readSheetCode(code);
  return homeworkFor(id, id.level ?? refuse("sheet-code.not-homework"));
}

export interface WorkedLine {
  line: Line;
  sum: string;
}

type OrWhyNot<Value> = (Value & { why?: undefined }) | { why: Phrase };

function orWhyNot<Value>(work: () => OrWhyNot<Value>): OrWhyNot<Value> {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return { why: error.phrase };
    throw error;
  }
}

/** The puzzle, and its code as it is printed. */
export const openHomework = (typed: string) =>
  orWhyNot<Homework & { code: string }>(() => ({
    ...homeworkOf(typed),
    code: sheetCode(readSheetCode(typed)),
  }));

/** The whole line that some cells mark. */
export const homeworkLine = ({ grid, variant }: Homework, cells: number[]) =>
  orWhyNot<{ line: Line }>(() => itemAt(readEntry(grid, variant, { cells }), 0));

/** The child must build the sum as well, so trying every line does not pay. */
export const markHomework = ({ grid, variant }: Homework, disk: number, tried: WorkedLine) =>
  orWhyNot<WorkedLine>(() => {
    const reading = itemAt(readEntry(grid, variant, { cells: [...tried.line], sum: tried.sum }), 0);
    const ruling = judgeLine(grid, variant, disk, reading);
    return ruling.fault === null ? { line: reading.line, sum: ruling.sum } : { why: ruling.why };
  });

export const markStone = ({ grid, variant }: Homework, stone: number, cells: number[]) =>
  orWhyNot<WorkedLine>(() => {
    const { cells: line, sum, why } = judgePair(grid, variant, stone, cells);
    return why ? { why } : { line, sum };
  });

/** Every answer to a disk or a stone, with the first fact that it uses. */
export function homeworkAnswers({ grid, variant, stones }: Homework, disk: number) {
  if (stones.includes(disk)) {
    const pairs = pairsOf(grid, variant).filter(({ value }) => value === disk);
    return pairs.map(({ cells, sum, factors }) => ({ line: cells, sum, factors }));
  }
  return solve(grid, variant, disk).map(({ line, sum }) => ({
    line,
    sum: sum.text,
    factors: itemAt(sum.products, 0),
  }));
}

/** One answer, and a hint that points to it. */
export function homeworkHelp(homework: Homework, disk: number) {
  const all = homeworkAnswers(homework, disk);
  // Times 1 teaches nothing.
  const { line, sum, factors } = all.find((one) => !one.factors.includes(1)) ?? itemAt(all, 0);
  const [a, b] = factors;
  const table = tableOf(homework.variant, factors);
  return { line, sum, table, hint: phrase("own-homework.hint", { a, b }) };
}
