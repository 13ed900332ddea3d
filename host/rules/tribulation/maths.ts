// The teacher's choice of maths: what it is called, and what it cannot go with.
import { phrase, type Phrase } from "../phrase.ts";
import { refuse } from "../refusal.ts";
import { tablesOf, type Maths, type Variant } from "../variant.ts";
import { editionOf } from "./edition.ts";
import type { Handicap } from "./handicap.ts";
import type { Settings } from "./settings.ts";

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
