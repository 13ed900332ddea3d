import type { NameList } from "../rules/classes/name-list.ts";
import { refuse, unlessRefused } from "../rules/refusal.ts";

/** Any bytes can be read in these, so only the look of the names tells them apart. */
const LATIN = {
  "windows-1252": "Western European",
  macintosh: "Macintosh",
  "windows-1250": "Central European",
};

/** These are believed only when they turn a heading into one that is known. */
const BY_HEADING = {
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  shift_jis: "Japanese",
  gbk: "Simplified Chinese",
  big5: "Traditional Chinese",
  "euc-kr": "Korean",
};

const SAMPLE_BYTES = 4096;

/** A stray symbol, an accented capital inside a word, or more accents in a row than a name has. */
const GARBLED =
  /[^\p{ASCII}\p{L}’‘´–—·“”«»]|[ƒªºµˆ]|\p{Ll}(?!\p{ASCII})\p{Lu}|(?:(?!\p{ASCII})\p{L}){4}/u;

// Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, and loses ’ and Š.
const decoded = (bytes: Uint8Array, page: string) =>
  new TextDecoder(page).decode(bytes, { stream: true });

/** Reads a list that is not Unicode, as Excel's plain "CSV" is in the computer's own language. */
export function readCodePage(
  bytes: Uint8Array,
  read: (text: string) => NameList,
  headingScore: (text: string) => number,
): NameList {
  const noted = (list: NameList, language: string): NameList => ({
    names: list.names,
    notes: [`The file is not UTF-8, and was read as ${language}. Check the names.`, ...list.notes],
  });
  const scoreIn = (page: string) => headingScore(decoded(bytes.subarray(0, SAMPLE_BYTES), page));
  const [best] = Object.entries({ ...LATIN, ...BY_HEADING })
    .map(([page, language]) => ({ page, language, score: scoreIn(page) }))
    .sort((a, b) => b.score - a.score);
  if (best && best.page !== "windows-1252")
    return noted(read(decoded(bytes, best.page)), best.language);

  const garbled = ({ names }: NameList) => names.find((name) => GARBLED.test(name));
  const western = read(decoded(bytes, "windows-1252"));
  for (const [page, language] of Object.entries(LATIN)) {
    if (scoreIn(page) !== best?.score) continue;
    const list = unlessRefused(() => read(decoded(bytes, page)));
    if (list && !garbled(list)) return noted(list, language);
  }
  return refuse(
    "encoding",
    `The file's encoding cannot be told, and "${garbled(western)}" does not look like a name. Save it as "CSV UTF-8" or xlsx.`,
  );
}
