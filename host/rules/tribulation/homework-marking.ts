// Homework marks itself on the child's own device, where there is no host to ask.
import { itemAt } from "../lists.ts";
import { phrase, type Phrase } from "../phrase.ts";
import { Refusal } from "../refusal.ts";
import { readEntry } from "./entry.ts";
import type { Line } from "./grid.ts";
import { homeworkOf, type Homework } from "./homework.ts";
import { readSheetCode, sheetCode } from "./sheet-code.ts";
import { solve } from "./solver.ts";
import { judgeLine } from "./verify.ts";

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

/** One answer, and a hint that points to it. */
export function homeworkHelp({ grid, variant }: Homework, disk: number) {
  const all = solve(grid, variant, disk);
  // Times 1 teaches nothing.
  const { line, sum } = all.find((one) => !one.sum.products.flat().includes(1)) ?? itemAt(all, 0);
  const [a, b] = itemAt(sum.products, 0);
  return { line, sum: sum.text, hint: phrase("own-homework.hint", { a, b }) };
}
