import { range } from "../lists.ts";
import { refuse } from "../refusal.ts";

/** What a code names: one of the numbered grids for lines of three, or for lines of four. */
export interface SheetId {
  four: boolean;
  number: number;
}

/**
 * No two look alike, and with no vowel they spell nothing. Their count is prime, so the last sign
 * of a code catches any one wrong sign, and any two that have changed places.
 */
const SIGNS = "23456789CDFHJKMNPRTVWXY";
const BASE = SIGNS.length;
const PLACES = 4;

export const SHEET_COUNT = BASE ** PLACES;

/** The first sign names the recipe for the grid. A new recipe must take a new sign. */
const RECIPES = { three: "T", four: "F" };

function checkSign(body: string): string {
  const sum = Array.from(body).reduce((all, sign, at) => all + (at + 1) * SIGNS.indexOf(sign), 0);
  return SIGNS.charAt(sum % BASE);
}

/** Such as `T4K-9MC`. */
export function sheetCode({ four, number }: SheetId): string {
  const places = range(1, PLACES).map((place) =>
    SIGNS.charAt(Math.floor(number / BASE ** (PLACES - place)) % BASE),
  );
  const body = (four ? RECIPES.four : RECIPES.three) + places.join("");
  return `${body.slice(0, 3)}-${body.slice(3)}${checkSign(body)}`;
}

export function readSheetCode(typed: string): SheetId {
  const code = typed
    .normalize("NFKC")
    .toUpperCase()
    .replaceAll(/[\s\p{P}\p{Cf}−]/gu, "");
  const signs = Array.from(code);
  if (signs.length !== PLACES + 2) {
    refuse("sheet-code.length");
  }
  const stray = signs.find((sign) => !SIGNS.includes(sign));
  if (stray) refuse("sheet-code.stray", { stray });
  if (!code.endsWith(checkSign(code.slice(0, -1)))) {
    refuse("sheet-code.slip");
  }
  if (!Object.values(RECIPES).includes(code.charAt(0))) {
    refuse("sheet-code.unknown");
  }
  return {
    four: code.startsWith(RECIPES.four),
    number: signs.slice(1, -1).reduce((all, sign) => all * BASE + SIGNS.indexOf(sign), 0),
  };
}
