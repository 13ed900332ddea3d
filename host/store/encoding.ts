// Excel's plain "CSV" is not Unicode, but in the code page of the computer's own language.
import { analyse } from "chardet";
import type { ListEncoding } from "../protocol/class-lists.ts";

export const UNICODE = ["utf-8", "utf-16le", "utf-16be"] as const;
type Encoding = (typeof UNICODE)[number] | ListEncoding;

/** Where chardet's name is not ours. It says ISO-8859 for most text in the like Windows page. */
const OUR_NAMES: Record<string, Encoding> = {
  ASCII: "utf-8",
  "ISO-8859-1": "windows-1252",
  "ISO-8859-2": "windows-1250",
  "ISO-8859-7": "windows-1253",
  "ISO-8859-8": "windows-1255",
  "ISO-8859-9": "windows-1254",
  GB18030: "gbk",
};

/** The confidence that chardet gives valid UTF-8 with up to three accents. */
const VALID_UTF_8 = 80;

/** The likeliest of Unicode and `pages`, the first of which is taken if nothing fits. */
export function encodingOf(
  bytes: Uint8Array,
  pages: readonly [ListEncoding, ...ListEncoding[]],
): Encoding {
  const matches = analyse(bytes).flatMap(({ name, confidence }) => {
    const ours = OUR_NAMES[name] ?? name.toLowerCase();
    const encoding = [...UNICODE, ...pages].find((one) => one === ours);
    return encoding && (encoding !== "utf-8" || confidence >= VALID_UTF_8) ? encoding : [];
  });
  // A code page can score higher than valid UTF-8 on the plain letters alone, and garble "Müller".
  return matches.includes("utf-8") ? "utf-8" : (matches[0] ?? pages[0]);
}

// Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, and loses ’ and Š.
export const decoded = (bytes: Uint8Array, encoding: Encoding): string =>
  new TextDecoder(encoding).decode(bytes, { stream: true });
