import type { Edition } from "./edition.ts";
import { columnOf, digitsOf, rowOf, type Grid, type Line } from "./grid.ts";

export const CORNERS = ["top-left", "top-right", "bottom-left", "bottom-right"] as const;
export type Corner = (typeof CORNERS)[number];

export interface Handicap {
  /** Sees the grid upside down. It changes what is shown, never what counts. */
  wrongSide: boolean;
  /** How many different lines must be shown for each disk, from 1 to 3. */
  lines: number;
  /** Every cell must lie in this corner, which leaves out one row and one column. */
  corner: Corner | null;
  bannedDigit: number | null;
}

export const NO_HANDICAP: Handicap = {
  wrongSide: false,
  lines: 1,
  corner: null,
  bannedDigit: null,
};

export function inCorner(edition: Edition, line: Line, corner: Corner): boolean {
  const outerRow = corner.startsWith("top") ? edition.size - 1 : 0;
  const outerColumn = corner.endsWith("left") ? edition.size - 1 : 0;
  return line.every(
    (cell) => rowOf(edition, cell) !== outerRow && columnOf(edition, cell) !== outerColumn,
  );
}

/** The part of a handicap that rules a line out, if any does. */
export function barredBy(
  edition: Edition,
  handicap: Handicap,
  grid: Grid,
  line: Line,
): "corner" | "bannedDigit" | null {
  const { corner, bannedDigit } = handicap;
  if (corner !== null && !inCorner(edition, line, corner)) return "corner";
  if (bannedDigit !== null && digitsOf(grid, line).includes(bannedDigit)) return "bannedDigit";
  return null;
}
