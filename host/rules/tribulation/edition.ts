import { itemAt, range } from "../lists.ts";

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

export function describeEdition({ name, lowestTile, tileCounts, disks, promises }: Box): Edition {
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

export const EDITIONS = { classic: CLASSIC };
export type EditionName = keyof typeof EDITIONS;

/** Settings, journals and sheets that name no edition are classic. */
export function editionOf({ edition = "classic" }: { edition?: EditionName }): Edition {
  return EDITIONS[edition];
}
