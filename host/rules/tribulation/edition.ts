import { itemAt, range } from "../lists.ts";
import { tablesOf, type EditionName, type Maths } from "../variant.ts";

/** What a generated grid promises for every disk. */
interface Promises {
  /** At least this many lines make it. */
  lines: number;
  /** A row or column makes it, and so does a line in each corner and one without any one digit. */
  handicaps: boolean;
}

/** The pieces in one box of the game. Nothing else knows a grid's size, its tiles or its disks. */
export interface Edition {
  name: string;
  /** Cells along one side. */
  size: number;
  /** A letter for each column, from the left. */
  columns: string;
  /** One for each cell, rising. Seeds and sheet codes depend on the order. */
  tiles: readonly number[];
  /** What a cell may hold, rising. */
  digits: readonly number[];
  /** With a table to practise, a game plays only those that its grid makes well. */
  disks: readonly number[];
  lowestDisk: number;
  highestDisk: number;
  promises: Promises;
}

interface Box {
  name: string;
  lowestTile: number;
  /** How many tiles show each number, from the lowest up. Together they fill a square. */
  tileCounts: number[];
  disks: [lowest: number, highest: number];
  promises: Promises;
}

function describeEdition({ name, lowestTile, tileCounts, disks, promises }: Box): Edition {
  const digits = tileCounts.map((_, step) => lowestTile + step);
  const tiles = digits.flatMap((digit, at) => range(1, itemAt(tileCounts, at)).map(() => digit));
  const size = Math.sqrt(tiles.length);
  const [lowestDisk, highestDisk] = disks;
  const columns = "ABCDEFG".slice(0, size);
  if (columns.length !== size) throw new RangeError(`The ${name} tiles fill no grid up to 7×7`);
  return {
    name,
    size,
    columns,
    tiles,
    digits,
    disks: range(lowestDisk, highestDisk),
    lowestDisk,
    highestDisk,
    promises,
  };
}

/** The boxed game. */
export const CLASSIC = describeEdition({
  name: "classic",
  lowestTile: 1,
  tileCounts: [5, 6, 6, 6, 6, 6, 5, 5, 4],
  disks: [1, 50],
  promises: { lines: 4, handicaps: true },
});

const EDITIONS: Record<EditionName, Edition> = {
  classic: CLASSIC,
  junior: describeEdition({
    name: "junior",
    lowestTile: 1,
    tileCounts: [5, 5, 5, 5, 5],
    disks: [1, 20],
    promises: { lines: 4, handicaps: false },
  }),
  twelve: describeEdition({
    name: "twelve",
    lowestTile: 1,
    tileCounts: [4, 4, 4, 4, 4, 4, 4, 4, 5, 4, 4, 4],
    disks: [1, 100],
    promises: { lines: 3, handicaps: false },
  }),
  negatives: describeEdition({
    name: "negatives",
    lowestTile: -4,
    tileCounts: [5, 6, 6, 6, 6, 6, 5, 5, 4],
    disks: [-15, 15],
    promises: { lines: 4, handicaps: false },
  }),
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
  return describeEdition({
    name: `tables ${tables.join()}`,
    lowestTile: 1,
    tileCounts: range(1, 12).map(
      (number) => 3 + (tables.includes(number) ? extra : Number(fourth.includes(number))),
    ),
    disks: [1, Math.max(...tables) * 12 + 12],
    promises: { lines: 3, handicaps: false },
  });
}

const byTables: Record<string, Edition> = {};

/** A table to practise brings its own tiles and disks. */
export function editionOf(maths: Maths): Edition {
  if (!maths.focusTables?.length) return EDITIONS[maths.edition ?? "classic"];
  const tables = tablesOf(maths);
  return (byTables[tables.join()] ??= tableEdition(tables));
}

export const hasNegatives = ({ digits }: Edition): boolean => digits.some((digit) => digit < 0);
export const hasTens = ({ digits }: Edition): boolean => digits.some((digit) => digit > 9);
