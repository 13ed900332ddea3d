// The teacher's choice of maths: its pieces, what it is called, and what it cannot go with.
import { itemAt, range } from "../lists.ts";
import { phrase, type Phrase } from "../phrase.ts";
import { refuse } from "../refusal.ts";
import { tablesOf, type EditionName, type Maths, type Variant } from "../variant.ts";
import type { Handicap } from "./grid.ts";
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

const byTables: Record<string, Edition> = {};

/** A table to practise brings its own tiles and disks. */
export function editionOf(maths: Maths): Edition {
  if (!maths.focusTables?.length) return EDITIONS[maths.edition ?? "classic"];
  const tables = tablesOf(maths);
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
