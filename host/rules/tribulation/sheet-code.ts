import { itemAt, range } from "../lists.ts";
import { refuse } from "../refusal.ts";

/** What a code names: one of the numbered grids, and the rules that are printed with it. */
export interface SheetId {
  four: boolean;
  /** Left out by the codes that do not say. The grid is the same either way. */
  brackets?: boolean;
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

/** The first sign names the recipe for the grid, and the rules. Others must take new signs. */
const KINDS: Record<string, Omit<SheetId, "number">> = {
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

/** Such as `CCP-277`. */
export function sheetCode({ four, brackets, number }: SheetId): string {
  const places = range(1, PLACES).map((place) =>
    SIGNS.charAt(Math.floor(number / BASE ** (PLACES - place)) % BASE),
  );
  const signs = Object.keys(KINDS).filter(
    (sign) => KINDS[sign]?.four === four && KINDS[sign].brackets === brackets,
  );
  const body = itemAt(signs, 0) + places.join("");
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
  return {
    ...(KINDS[code.charAt(0)] ?? refuse("sheet-code.unknown")),
    number: signs.slice(1, -1).reduce((all, sign) => all * BASE + SIGNS.indexOf(sign), 0),
  };
}
