import { columnOf, rowOf } from "../grid/cells.ts";

/** Every cell of the straight run that was pointed at, or null if there is no such run. */
export function wholeLine(pointed: readonly number[], length: number): number[] | null {
  const [first, last] = [Math.min(...pointed), Math.max(...pointed)];
  const spans = [Math.abs(columnOf(last) - columnOf(first)), rowOf(last) - rowOf(first)];
  if (first === last || spans.some((span) => span !== 0 && span !== length - 1)) return null;
  const step = (last - first) / (length - 1);
  const line = Array.from({ length }, (_, place) => first + place * step);
  return pointed.every((cell) => line.includes(cell)) ? line : null;
}
