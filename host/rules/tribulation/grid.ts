// Cells and lines, and the handicaps that rule some of them out.
import { itemAt, range } from "../lists.ts";
import type { Edition } from "./edition.ts";

/** The digits, row by row from the top left. */
export type Grid = readonly number[];
/** A place in a grid. On one of 7×7, 0 is A1, 6 is G1 and 48 is G7. */
export type Cell = number;
/** Neighbouring cells, from the left, or from the top in a column. */
export type Line = readonly Cell[];

/** A tile or a disk as it is shown, with a true minus sign. */
export const signed = (number: number): string => String(number).replace("-", "−");

export const columnOf = ({ size }: Edition, cell: Cell): number => cell % size;
export const rowOf = ({ size }: Edition, cell: Cell): number => Math.floor(cell / size);

export function cellName(edition: Edition, cell: Cell): string {
  return `${edition.columns.charAt(columnOf(edition, cell))}${rowOf(edition, cell) + 1}`;
}

export function cellNames(edition: Edition, cells: readonly Cell[]): string[] {
  return cells.map((cell) => cellName(edition, cell));
}

/** The cell of a name such as `b3`, if the grid has one. */
export function parseCell({ size, columns }: Edition, name: string): Cell | null {
  const column = columns.indexOf(name.charAt(0).toUpperCase());
  const row = Number(name.slice(1)) - 1;
  return column >= 0 && row >= 0 && row < size ? row * size + column : null;
}

export function rowsOf({ size }: Edition, grid: Grid): number[][] {
  return range(0, size - 1).map((row) => grid.slice(row * size, (row + 1) * size));
}

export function digitsOf(grid: Grid, line: Line): number[] {
  return line.map((cell) => itemAt(grid, cell));
}

const DIRECTIONS = [
  { right: 0, down: 1 },
  { right: 1, down: -1 },
  { right: 1, down: 0 },
  { right: 1, down: 1 },
];

function findLines(size: number, length: number): Line[] {
  const inside = (place: number) => place >= 0 && place < size;
  return range(0, size - 1).flatMap((column) =>
    range(0, size - 1).flatMap((row) =>
      DIRECTIONS.filter(
        ({ right, down }) =>
          inside(column + right * (length - 1)) && inside(row + down * (length - 1)),
      ).map(({ right, down }) =>
        range(0, length - 1).map((step) => (row + down * step) * size + column + right * step),
      ),
    ),
  );
}

const found: Record<string, Line[]> = {};

/** Every line of that many cells, in the order of their cells' names. */
export function allLines({ size }: Edition, length: 3 | 4): readonly Line[] {
  return (found[`${size} ${length}`] ??= findLines(size, length));
}

/** In a row or a column, not a diagonal. */
export function isStraight({ size }: Edition, line: Line): boolean {
  const step = itemAt(line, 1) - itemAt(line, 0);
  return step === 1 || step === size;
}

export function sameLine(a: Line, b: Line): boolean {
  return a.length === b.length && a.every((cell) => b.includes(cell));
}

export function lineBetween(edition: Edition, one: Cell, other: Cell, length: 3 | 4): Line | null {
  const ends = (line: Line) => [itemAt(line, 0), itemAt(line, length - 1)];
  return allLines(edition, length).find((line) => sameLine(ends(line), [one, other])) ?? null;
}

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
