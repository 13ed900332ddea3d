// The pieces: those that a choice of maths brings, their cells and lines, and what rules some out.
import { itemAt, range } from "../lists.ts";
import { phrase, type Phrase } from "../phrase.ts";
import { refuse } from "../refusal.ts";
import { tablesOf, type EditionName, type Maths, type Variant } from "../variant.ts";
import type { Settings } from "./settings.ts";

/** The pieces in one box of the game. Nothing else knows a grid's size, its tiles or its disks. */
export type Edition = ReturnType<typeof describeEdition>;

interface Box {
  lowestTile?: number;
  /** How many tiles show each number, from the lowest up. Together they fill a square. */
  tileCounts: number[];
  disks: [lowest: number, highest: number];
  /** On a generated grid, at least this many lines make each disk. */
  lines: number;
  /** So do a row or column, a line in each corner, and one without any one digit. */
  handicaps?: boolean;
}

function describeEdition(name: string, box: Box) {
  const { lowestTile = 1, tileCounts, lines, handicaps = false } = box;
  const [lowestDisk, highestDisk] = box.disks;
  const digits = tileCounts.map((_, step) => lowestTile + step);
  const tiles = digits.flatMap((digit, at) => range(1, itemAt(tileCounts, at)).map(() => digit));
  const size = Math.sqrt(tiles.length);
  const columns = "ABCDEFG".slice(0, size);
  if (columns.length !== size) throw new RangeError(`The ${name} tiles fill no grid up to 7×7`);
  return {
    name,
    size,
    columns,
    /** One for each cell, rising. Seeds and sheet codes depend on the order. */
    tiles: tiles as readonly number[],
    /** What a cell may hold, rising. */
    digits: digits as readonly number[],
    /** With a table to practise, a game plays only those that its grid makes well. */
    disks: range(lowestDisk, highestDisk) as readonly number[],
    lowestDisk,
    highestDisk,
    promises: { lines, handicaps },
  };
}

const BOXED = { tileCounts: [5, 6, 6, 6, 6, 6, 5, 5, 4], lines: 4 };
const UP_TO_TWELVE = [4, 4, 4, 4, 4, 4, 4, 4, 5, 4, 4, 4];

/** The boxed game. */
export const CLASSIC = describeEdition("classic", { ...BOXED, disks: [1, 50], handicaps: true });

const EDITIONS: Record<EditionName, Edition> = {
  classic: CLASSIC,
  junior: describeEdition("junior", { tileCounts: [5, 5, 5, 5, 5], disks: [1, 20], lines: 4 }),
  twelve: describeEdition("twelve", { tileCounts: UP_TO_TWELVE, disks: [1, 100], lines: 3 }),
  negatives: describeEdition("negatives", { ...BOXED, lowestTile: -4, disks: [-15, 15] }),
};

/** Three each of 1 to 12 leave this many cells for the tables. */
const SPARE_TILES = 13;
const MOST_EXTRA = 9;
/** What the tables leave over goes to the numbers whose facts are hardest. */
const HARDEST = [8, 7, 6, 9, 12, 4, 3];

function tableEdition(tables: number[]): Edition {
  const extra = Math.min(MOST_EXTRA, Math.floor(SPARE_TILES / tables.length));
  const others = HARDEST.filter((number) => !tables.includes(number));
  const fourth = others.slice(0, SPARE_TILES - extra * tables.length);
  return describeEdition(`tables ${tables.join()}`, {
    tileCounts: range(1, 12).map(
      (number) => 3 + (tables.includes(number) ? extra : Number(fourth.includes(number))),
    ),
    disks: [1, Math.max(...tables) * 12 + 12],
    lines: 3,
  });
}

/** What the easiest homework multiplies its tables by. 4×8 is one of the hardest facts. */
export const easyTimes = (tables: number[]): number[] =>
  tables.includes(8) ? [2, 5, 3, 10, 1] : [2, 5, 3, 10, 4, 1];

const SMALL = { tiles: 25, ofTables: 9 };

function smallEdition(tables: number[]): Edition {
  const inTurn = (numbers: number[], count: number) =>
    range(0, count - 1).map((at) => itemAt(numbers, at % numbers.length));
  const tiles = [
    ...inTurn(tables, SMALL.ofTables),
    ...inTurn(easyTimes(tables), SMALL.tiles - SMALL.ofTables),
  ];
  return describeEdition(`small ${tables.join()}`, {
    tileCounts: range(1, 12).map((number) => tiles.filter((tile) => tile === number).length),
    disks: [1, Math.max(...tables) * 10 + 12],
    lines: 1,
  });
}

const byTables: Record<string, Edition> = {};

/** A table to practise brings its own tiles and disks. */
export function editionOf(maths: Maths): Edition {
  if (!maths.focusTables?.length) return EDITIONS[maths.edition ?? "classic"];
  const tables = tablesOf(maths);
  if (maths.small) return (byTables[`small ${tables.join()}`] ??= smallEdition(tables));
  return (byTables[tables.join()] ??= tableEdition(tables));
}

export const hasNegatives = ({ digits }: Edition): boolean => digits.some((digit) => digit < 0);
export const hasTens = ({ digits }: Edition): boolean => digits.some((digit) => digit > 9);

/** Such as "The 7 times table". */
export function mathsName(maths: Maths): Phrase {
  const tables = tablesOf(maths);
  const name =
    tables.length > 0
      ? phrase("name.maths.tables", { tables, count: tables.length })
      : phrase(`name.edition.${maths.edition ?? "classic"}`);
  return maths.inOrder ? phrase("name.maths.in-order", { name }) : name;
}

/** All the disks that go with some maths. */
export function everyDisk(maths: Maths) {
  const { disks, lowestDisk, highestDisk } = editionOf(maths);
  return { diskCount: disks.length, lowestDisk, highestDisk };
}

/** The settings with other maths. Whatever was chosen for the old grid and cannot hold goes. */
export function withMaths(settings: Settings, maths: Maths): Settings {
  const { edition = "classic", inOrder = false } = maths;
  const chosen = { ...settings, edition, focusTables: tablesOf(maths), inOrder };
  const four = settings.four && conflictIn({ ...chosen, four: true }) === null;
  if (editionOf(chosen) === editionOf(settings)) return { ...chosen, four };
  const all = everyDisk(chosen);
  const isShort = settings.diskCount < everyDisk(settings).diskCount;
  const diskCount = isShort ? Math.min(settings.diskCount, all.diskCount) : all.diskCount;
  return { ...chosen, ...all, four, diskCount };
}

function handicapConflict(variant: Variant, { bannedDigit, corner }: Handicap): Phrase | null {
  const { digits, size } = editionOf(variant);
  if (variant.four && corner !== null && size < 7) return phrase("bad-plan.small-corner");
  if (bannedDigit === null) return null;
  if (!digits.includes(bannedDigit)) return phrase("bad-plan.no-such-tile", { bannedDigit });
  return tablesOf(variant).includes(bannedDigit)
    ? phrase("bad-plan.banned-table", { bannedDigit })
    : null;
}

/** Why these cannot be played together, if they cannot. */
export function conflictIn(variant: Variant, handicaps: readonly Handicap[] = []): Phrase | null {
  const { edition, four, inOrder } = variant;
  if (tablesOf(variant).length > 0) {
    if (edition === "junior" || edition === "negatives") {
      return phrase("bad-plan.table-edition", { edition });
    }
    if (four) return phrase("bad-plan.table-four");
  }
  if (four && inOrder) return phrase("bad-plan.order-four");
  return handicaps.map((each) => handicapConflict(variant, each)).find(Boolean) ?? null;
}

export function refuseConflict(variant: Variant, handicaps: readonly Handicap[] = []): void {
  const conflict = conflictIn(variant, handicaps);
  if (conflict) refuse(conflict);
}

/** Refuses a grid that is not of this edition's size and numbers. */
export function checkGrid(grid: readonly number[], maths: Maths): void {
  const { size, digits } = editionOf(maths);
  if (grid.length === size * size && grid.every((digit) => digits.includes(digit))) return;
  refuse("malformed.grid", { size, lowest: Math.min(...digits), highest: Math.max(...digits) });
}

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
export function allLines({ size }: Edition, length: 2 | 3 | 4): readonly Line[] {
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
  /** The others' head start: its buzzer opens after this much racing for each disk. */
  waitSeconds?: number;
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
