import { DELETED } from "../rules/phrase.ts";

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/**
 * Takes the names that are `gone` out of a text, but not out of a longer word or of a name that is
 * `kept`. Scripts with no letter case often put no space round a name, so they need no word's edge.
 */
export function scrub(text: string, gone: readonly string[], kept: readonly string[]): string {
  const names = [...gone, ...kept].filter(Boolean).toSorted((a, b) => b.length - a.length);
  if (names.length === 0) return text;
  const anyName = new RegExp(`(?<!\\p{LC})(?:${names.map(escaped).join("|")})(?!\\p{LC})`, "gu");
  return text.replace(anyName, (name) => (gone.includes(name) ? DELETED : name));
}

/** "van" and "de" are nobody's name, unless the whole list was typed without capitals. */
function wordsIn(name: string): string[] {
  const words = name.match(/[\p{L}\p{M}]{2,}/gu) ?? [];
  return name === name.toLowerCase() ? words : words.filter((word) => word !== word.toLowerCase());
}

/** The ways to type one word of a name that is `gone`, as in "Zain's Zebras", unless one who stays has it. */
export function partsOf(gone: readonly string[], staying: readonly string[]): string[] {
  const lowered = (names: readonly string[]) => names.flatMap(wordsIn).map((w) => w.toLowerCase());
  const shared = new Set(lowered(staying));
  const spellings = gone.flatMap(wordsIn).flatMap((word) => {
    const small = word.toLowerCase();
    if (shared.has(small)) return [];
    const capital = small.replace(/^./u, (first) => first.toUpperCase());
    // Two letters are more often a word, such as "an" or "Les". German says "Zains Zebras".
    const loose = small.length > 2 ? [small, word.toUpperCase(), `${capital}s`] : [];
    return [word, capital, ...loose];
  });
  return [...new Set(spellings)].filter((one) => !shared.has(one.toLowerCase()));
}
