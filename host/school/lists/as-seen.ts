// A workbook's cell as its reader sees it: 25% and not 0.25, 10² and not 102.
import { format, getFormatFromId, isDateFormat } from "numfmt";
import type { Run, Showing, StoredCell } from "./workbook.ts";

const PLAIN = "0123456789+-−()n";
const SHIFTED: Partial<Record<string, [glyphs: string, mark: string]>> = {
  superscript: ["⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ⁿ", "^"],
  subscript: ["₀₁₂₃₄₅₆₇₈₉₊₋₋₍₎ₙ", "_"],
};
/** Between the two days from which workbooks count their dates. */
const DAYS_TO_1904 = 1462;

function shifted({ text, shift = "" }: Run): string {
  const [glyphs, mark] = SHIFTED[shift] ?? [];
  // The raised letters of "3rd" or "2e" read as well on the line.
  if (!glyphs || /^(?:st|nd|rd|th|er|re|[eè]me|e)?\s*$/.test(text)) return text;
  const letters = Array.from(text, (one) => (one === " " ? one : glyphs[PLAIN.indexOf(one)]));
  if (letters.every(Boolean)) return letters.join("");
  return text.length === 1 ? mark + text : `${mark}(${text})`;
}

function formatted(text: string, { type = "n", style, isFrom1904 }: StoredCell, locale: string) {
  const options = { locale, throws: false, invalid: text, ignoreTimezone: true };
  const pattern = style.pattern ?? (getFormatFromId(style.formatId, locale) || "General");
  if (type === "b") return format("General", text === "1", options);
  if (type === "d") return format(pattern, new Date(`${text.replace(/Z$/, "")}Z`), options);
  const value = Number(text);
  if (type !== "n" || text.trim() === "" || Number.isNaN(value)) return text;
  // A narrow column rounds a long number, but the answer is still the whole of it.
  if (pattern === "General" && Number.isSafeInteger(value)) return String(value);
  return format(
    pattern,
    isFrom1904 && isDateFormat(pattern) ? value + DAYS_TO_1904 : value,
    options,
  );
}

/** What is struck out beside other text is a correction, and is dropped. */
export const asSeenIn =
  (locale: string): Showing =>
  (cell) => {
    const { runs, style } = cell;
    const standing = runs.filter(({ struck = style.look === "crossed" }) => !struck);
    const isCrossed = standing.every(({ text }) => text.trim() === "");
    const text = (isCrossed ? runs : standing).map(shifted).join("");
    const look = style.look === "crossed" ? undefined : style.look;
    return { text: formatted(text, cell, locale), look: isCrossed ? "crossed" : look };
  };
