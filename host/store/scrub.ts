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
