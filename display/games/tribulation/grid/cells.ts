import { cellName, columnOf, rowOf, type Edition } from "../../../../host/protocol/index.ts";
import { written } from "../../../../host/words/page.ts";

/** Such as `B3–B5`. */
export function lineName(edition: Edition, cells: readonly number[]): string {
  return `${cellName(edition, Math.min(...cells))}–${cellName(edition, Math.max(...cells))}`;
}

/** `5×7−3` as `5 × 7 − 3`, which is easier to read across a room. `(−3)` keeps its sign. */
export const spaced = (sum: string): string =>
  written(sum.replace(/([\d)])\s*([×+−])\s*/g, "$1 $2 "));

/** The cells to send once a person has pointed at enough of a line; until then, null. */
export function pointedLine(
  edition: Edition,
  picked: readonly number[],
  length: number,
): number[] | null {
  if (picked.length >= length) return [...picked];
  const last = picked[picked.length - 1];
  if (last === undefined) return null;
  const steps = (cell: number) =>
    Math.max(
      Math.abs(columnOf(edition, cell) - columnOf(edition, last)),
      Math.abs(rowOf(edition, cell) - rowOf(edition, last)),
    );
  const otherEnd = picked.find((cell) => steps(cell) >= length - 1);
  return otherEnd === undefined ? null : [otherEnd, last];
}

/** The one of `lines` whose two ends were pointed at, and no cell outside it, in reading order. */
export function wholeLine(
  pointed: readonly number[],
  lines: readonly (readonly number[])[],
): number[] | null {
  const line = lines.find(
    (cells) =>
      pointed.every((cell) => cells.includes(cell)) &&
      pointed.includes(Math.min(...cells)) &&
      pointed.includes(Math.max(...cells)),
  );
  return line ? [...line].sort((a, b) => a - b) : null;
}
