export const SIDE = 7;
export const COLUMNS = "ABCDEFG";

export const columnOf = (cell: number): number => cell % SIDE;
export const rowOf = (cell: number): number => Math.floor(cell / SIDE);
export const cellName = (cell: number): string =>
  `${COLUMNS.charAt(columnOf(cell))}${rowOf(cell) + 1}`;

/** Such as `B3–B5`. */
export function lineName(cells: readonly number[]): string {
  return `${cellName(Math.min(...cells))}–${cellName(Math.max(...cells))}`;
}

/** `5×7−3` as `5 × 7 − 3`, which is easier to read across a room. */
export const spaced = (sum: string): string => sum.replace(/\s*([×+−])\s*/g, " $1 ");

/** The cells to send once a person has pointed at enough of a line; until then, null. */
export function pointedLine(picked: readonly number[], length: number): number[] | null {
  if (picked.length >= length) return [...picked];
  const last = picked[picked.length - 1];
  if (last === undefined) return null;
  const steps = (cell: number) =>
    Math.max(Math.abs(columnOf(cell) - columnOf(last)), Math.abs(rowOf(cell) - rowOf(last)));
  const otherEnd = picked.find((cell) => steps(cell) >= length - 1);
  return otherEnd === undefined ? null : [otherEnd, last];
}
