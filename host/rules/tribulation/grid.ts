import { itemAt, range } from "../lists.ts";

export const SIZE = 7;
export const HIGHEST_DISK = 50;
export const ALL_DISKS: readonly number[] = range(1, HIGHEST_DISK);

/** The 49 digits, row by row from the top left. */
export type Grid = readonly number[];
/** A place in a grid: 0 is A1, 6 is G1 and 48 is G7. */
export type Cell = number;
/** Neighbouring cells, from the left, or from the top in a column. */
export type Line = readonly Cell[];

export const columnOf = (cell: Cell): number => cell % SIZE;
export const rowOf = (cell: Cell): number => Math.floor(cell / SIZE);

export function cellName(cell: Cell): string {
  return `${"ABCDEFG".charAt(columnOf(cell))}${rowOf(cell) + 1}`;
}

export function parseCell(name: string): Cell | null {
  if (!/^[a-g][1-7]$/i.test(name)) return null;
  return (Number(name.charAt(1)) - 1) * SIZE + "abcdefg".indexOf(name.charAt(0).toLowerCase());
}

export function rowsOf(grid: Grid): number[][] {
  return range(0, SIZE - 1).map((row) => grid.slice(row * SIZE, (row + 1) * SIZE));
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

function findLines(length: number): Line[] {
  const inside = (place: number) => place >= 0 && place < SIZE;
  return range(0, SIZE - 1).flatMap((column) =>
    range(0, SIZE - 1).flatMap((row) =>
      DIRECTIONS.filter(
        ({ right, down }) =>
          inside(column + right * (length - 1)) && inside(row + down * (length - 1)),
      ).map(({ right, down }) =>
        range(0, length - 1).map((step) => (row + down * step) * SIZE + column + right * step),
      ),
    ),
  );
}

const LINES = { 3: findLines(3), 4: findLines(4) };

/** Every line of that many cells, in the order of their cells' names. */
export function allLines(length: 3 | 4): readonly Line[] {
  return LINES[length];
}

/** In a row or a column, not a diagonal. */
export function isStraight(line: Line): boolean {
  const step = itemAt(line, 1) - itemAt(line, 0);
  return step === 1 || step === SIZE;
}

export function sameLine(a: Line, b: Line): boolean {
  return a.length === b.length && a.every((cell) => b.includes(cell));
}

export function lineBetween(one: Cell, other: Cell, length: 3 | 4): Line | null {
  const ends = (line: Line) => [itemAt(line, 0), itemAt(line, length - 1)];
  return allLines(length).find((line) => sameLine(ends(line), [one, other])) ?? null;
}
