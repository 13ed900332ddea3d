// A printed sheet's code, and the grid that it names.
import { itemAt, range } from "../lists.ts";
import { below, pick, seededRandom, shuffled } from "../random.ts";
import { refuse } from "../refusal.ts";
import { plainSigns } from "../typed.ts";
import { EDITION_NAMES, MOST_TABLES, TABLES, tablesOf, variantOf } from "../variant.ts";
import type { Maths, Variant } from "../variant.ts";
import { CLASSIC, conflictIn, editionOf, isStraight, type Grid } from "./grid.ts";
import { anyLine, promisesUnder } from "./generator.ts";
import { LineCounts, type Need } from "./line-counts.ts";
import { tableGrid } from "./table-lesson.ts";

export const LEVELS = [1, 2, 3] as const;
export type Level = (typeof LEVELS)[number];

/** What a code names: one of the numbered grids, and the rules that are printed with it. */
export interface SheetId extends Maths {
  four: boolean;
  /** Left out by the codes that do not say. The grid is the same either way. */
  brackets?: boolean;
  number: number;
  /** Only homework has one. */
  level?: Level;
  /** Homework by the second recipe: the easiest has a grid of its own, and the levels differ more. */
  revised?: true;
}

/**
 * No two look alike, and with no vowel they spell nothing. Their count is prime, so the last sign
 * of a code catches any one wrong sign, and any two that have changed places.
 */
const SIGNS = "23456789CDFHJKMNPRTVWXY";
const BASE = SIGNS.length;
const PLACES = 4;

export const SHEET_COUNT = BASE ** PLACES;

/** The first sign names the recipe for the grid, and the rules. Others must take new signs. */
const KINDS: Record<string, Pick<SheetId, "four" | "brackets">> = {
  C: { four: false, brackets: false },
  D: { four: false, brackets: true },
  H: { four: true, brackets: false },
  J: { four: true, brackets: true },
  // No longer printed, but still read.
  T: { four: false },
  F: { four: true },
};

function checkSign(body: string): string {
  const sum = Array.from(body).reduce((all, sign, at) => all + (at + 1) * SIGNS.indexOf(sign), 0);
  return SIGNS.charAt(sum % BASE);
}

const inSigns = (number: number, places: number) =>
  range(1, places)
    .map((place) => SIGNS.charAt(Math.floor(number / BASE ** (places - place)) % BASE))
    .join("");
const fromSigns = (signs: string) =>
  Array.from(signs).reduce((all, sign) => all * BASE + SIGNS.indexOf(sign), 0);

/** Starts a long code: four signs for the rules and the level follow, then three for the number. */
const LONG = "K";
const REVISED = "M";
const LONG_PLACES = 3;
export const LONG_SHEET_COUNT = BASE ** LONG_PLACES;
const RULES_COUNT = BASE ** PLACES;

/** Only the boxed game's own sheets fit into six signs. */
function needsLongCode(id: Omit<SheetId, "number">): boolean {
  const { edition, focusTables, inOrder } = variantOf({ brackets: false, ...id });
  return [edition, focusTables, inOrder, id.level].some((each) => each !== undefined);
}

// Mixed with the number, the rules leave no sign that children could compare for their level.
// MIX times UNMIX leaves 1 when it is divided by RULES_COUNT.
const [MIX, UNMIX] = [100_003, 45_470];

function rulesAsNumber(id: SheetId): number {
  const tables = tablesOf(id).reduce((bits, table) => bits + 2 ** TABLES.indexOf(table), 0);
  const maths = tables
    ? EDITION_NAMES.length - 1 + tables
    : EDITION_NAMES.indexOf(id.edition ?? "classic");
  const flags = (id.brackets ? 1 : 0) + (id.four ? 2 : 0) + (id.inOrder ? 4 : 0);
  return (maths * 8 + flags) * 4 + (id.level ?? 0);
}

function readLong(code: string): SheetId {
  const number = fromSigns(code.slice(1 + PLACES, -1));
  const mixed = fromSigns(code.slice(1, 1 + PLACES));
  const rules = (mixed * UNMIX + RULES_COUNT - number) % RULES_COUNT;
  const [level, flags, maths] = [LEVELS[(rules % 4) - 1], (rules >> 2) % 8, rules >> 5];
  const tables = Math.max(0, maths - EDITION_NAMES.length + 1);
  const focusTables = TABLES.filter((_, bit) => (tables >> bit) & 1);
  const variant = variantOf({
    edition: EDITION_NAMES[maths],
    focusTables,
    brackets: (flags & 1) !== 0,
    four: (flags & 2) !== 0,
    inOrder: (flags & 4) !== 0,
  });
  const id: SheetId = { ...variant, number, ...(level && { level }) };
  if (code.startsWith(REVISED) && level) id.revised = true;
  else if (!code.startsWith(LONG)) refuse("sheet-code.unknown");
  const isOurs = tables < 2 ** TABLES.length && focusTables.length <= MOST_TABLES;
  return isOurs && needsLongCode(id) && !conflictIn(variant) ? id : refuse("sheet-code.unknown");
}

function bodyOf(id: SheetId): string {
  const { four, brackets, number } = id;
  if (needsLongCode(id)) {
    const mixed = ((rulesAsNumber(id) + number) * MIX) % RULES_COUNT;
    return (id.revised ? REVISED : LONG) + inSigns(mixed, PLACES) + inSigns(number, LONG_PLACES);
  }
  const signs = Object.keys(KINDS).filter(
    (sign) => KINDS[sign]?.four === four && KINDS[sign].brackets === brackets,
  );
  return itemAt(signs, 0) + inSigns(number, PLACES);
}

/** Such as `CCP-277`, or a long one of three groups. */
export function sheetCode(id: SheetId): string {
  const body = bodyOf(id);
  return (body + checkSign(body)).replace(/...(?!$)/g, "$&-");
}

export function readSheetCode(typed: string): SheetId {
  const code = plainSigns(typed)
    .toUpperCase()
    .replaceAll(/[\s\p{P}\p{Cf}−]/gu, "");
  const signs = Array.from(code);
  const isLong = signs.length === PLACES + LONG_PLACES + 2;
  if (!isLong && signs.length !== PLACES + 2) refuse("sheet-code.length");
  const stray = signs.find((sign) => !SIGNS.includes(sign));
  if (stray) refuse("sheet-code.stray", { stray });
  if (!code.endsWith(checkSign(code.slice(0, -1)))) refuse("sheet-code.slip");
  if (isLong) return readLong(code);
  return {
    ...(KINDS[code.charAt(0)] ?? refuse("sheet-code.unknown")),
    number: fromSigns(code.slice(1, -1)),
  };
}

const FOUR_GUARANTEES: Need[] = [
  { ...anyLine(CLASSIC), admits: (line) => isStraight(CLASSIC, line) },
  { ...anyLine(CLASSIC), count: 2 },
];

/** The easiest homework has a small grid, which is not the one that `sheetGrid` gives. */
export const isEasiest = ({ revised, level }: SheetId): boolean => revised === true && level === 1;

/** The rules of a sheet. `brackets` is for a code that does not say. */
export const sheetVariant = (id: SheetId, brackets = false): Variant =>
  variantOf({ ...id, brackets: id.brackets ?? brackets });

/**
 * The grid of a printed sheet, one swap at a time. In the boxed game, rows and columns alone make
 * every disk.
 *
 * Sheets stay in cupboards for years, so this recipe is frozen, and its tests pin what it gives.
 * That is why it has a plain walk of its own, in whole numbers, while the show's may be tuned.
 */
export function* sheetGrid(id: SheetId): Generator<void, Grid> {
  const variant = { ...sheetVariant(id), brackets: false };
  const random = seededRandom(id.number, id.four ? 4 : 3);
  if (variant.focusTables) return yield* tableGrid(random, variant);
  const edition = editionOf(variant);
  const needs =
    id.four && edition === CLASSIC ? FOUR_GUARANTEES : promisesUnder(variant, edition.disks);
  const tally = new LineCounts(shuffled(random, edition.tiles), variant, needs);
  let cost = tally.cost();
  let lacks = tally.lacks();
  while (cost > 0) {
    // A few tries at a swap that supplies a missing line; the last is taken if none does.
    const { need, disk } = pick(random, lacks);
    let [one, other] = [0, 0];
    for (let tries = 0; tries < 100; tries++) {
      const line = pick(random, tally.lines);
      [one, other] = [pick(random, line), below(random, tally.grid.length)];
      if (need.admits(line) && tally.wouldMake(line, one, itemAt(tally.grid, other), disk)) break;
    }
    const after = tally.trySwap(one, other, cost + (below(random, 32) === 0 ? 1 : 0));
    if (after !== null) [cost, lacks] = [after, tally.lacks()];
    yield;
  }
  return tally.grid;
}

/** The different sheets of one pack. A longer pack from the same seed starts with the same ones. */
export function drawSheets(seed: number, count: number, variant: Variant): SheetId[] {
  const random = seededRandom(seed, 2);
  const numbers = new Set<number>();
  const most = needsLongCode(variant) ? LONG_SHEET_COUNT : SHEET_COUNT;
  while (numbers.size < count) numbers.add(below(random, most));
  return [...numbers].map((number) => ({ ...variantOf(variant), number }));
}
