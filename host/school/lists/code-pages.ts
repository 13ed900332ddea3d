// Excel's plain "CSV" is not Unicode, but in the code page of the computer's own language.
import type { ListEncoding } from "../../protocol/class-lists.ts";
import { LIST_ENCODINGS } from "../../protocol/school-views.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Pace } from "./sheet.ts";
import { headingScore } from "./text.ts";

const WESTERN = "windows-1252";
/** Believed when they make good names of what the Western page garbles. */
const LATIN: ListEncoding[] = ["macintosh", "windows-1250"];
const SAMPLE_BYTES = 4096;

/** A stray symbol, an accented capital inside a word, or more accents in a row than a name has. */
const GARBLED =
  /[^\p{ASCII}\p{L}’‘´–—·“”«»]|[ƒªºµˆ]|\p{Ll}(?!\p{ASCII})\p{Lu}|(?:(?!\p{ASCII})\p{L}){4}/u;

/** Letters where their own language never puts them, with the page that would explain them. */
const MISPLACED: [ListEncoding, RegExp][] = [
  [
    "windows-1250",
    /ø[íáia]|áø|[ìù]\p{Ll}|È[^v]|è[aiouáíkè]|iæ|ñ[sc]|õ(?:s|r|(?!\p{L}))|ã[lndtr]|êb/u,
  ],
  ["windows-1257", /ò[ðaeu]|[âî]\p{Ll}{1,2}[is]s(?!\p{L})|ûnas|ienë|aitë/u],
  ["windows-1254", /[ðþýÐÞÝ]/u],
];
const ICELANDIC = /(?:sson|dóttir)$/;

// Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, and loses ’ and Š.
export const decoded = (bytes: Uint8Array, page: ListEncoding): string =>
  new TextDecoder(page).decode(bytes, { stream: true });

/** The likeliest code page, and a name that casts doubt on it if there is one. */
export async function codePageOf(
  bytes: Uint8Array,
  namesIn: (text: string) => Promise<string[]>,
  pace: Pace,
): Promise<{ page: ListEncoding; odd?: string }> {
  const scores = new Map<ListEncoding, number>();
  for (const page of LIST_ENCODINGS)
    scores.set(page, await headingScore(decoded(bytes.subarray(0, SAMPLE_BYTES), page), pace));
  const top = Math.max(...scores.values());
  const fitting = LIST_ENCODINGS.filter((page) => scores.get(page) === top);
  // A page that turns a heading into a known word is believed.
  const [best = WESTERN] = fitting;
  if (best !== WESTERN) return { page: best };

  const western = await namesIn(decoded(bytes, WESTERN));
  const garbled = western.find((name) => GARBLED.test(name));
  const icelandic = western.some((name) => ICELANDIC.test(name) && /[áíóúæ]/i.test(name));
  const [likelier, misplaced] =
    MISPLACED.map(
      ([page, signs]) => [page, western.find((name) => signs.test(name))] as const,
    ).find(([page, name]) => name && fitting.includes(page)) ?? [];
  if (!garbled)
    return likelier && !icelandic ? { page: likelier, odd: misplaced } : { page: WESTERN };

  for (const page of LATIN.filter((one) => fitting.includes(one))) {
    const names = await namesIn(decoded(bytes, page)).catch((error: unknown) => {
      if (error instanceof Refusal) return [];
      throw error;
    });
    if (names.length > 0 && !names.some((name) => GARBLED.test(name))) return { page };
  }
  return { page: WESTERN, odd: garbled };
}
