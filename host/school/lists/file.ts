// What class lists and files of questions share: telling what kind of file it is, and splitting text.
import Papa from "papaparse";
import type { ListEncoding } from "../../protocol/class-lists.ts";
import { LIST_ENCODINGS } from "../../protocol/school-views.ts";
import { listOf } from "../../rules/phrase.ts";
import { refuse } from "../../rules/refusal.ts";
import { decoded, encodingOf } from "../../store/encoding.ts";
import { quoted } from "./columns.ts";
import type { RawRow } from "./sheet.ts";

export function isWorkbook(bytes: Uint8Array): boolean {
  const startsWith = (...marks: number[]) => marks.every((mark, at) => bytes[at] === mark);
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0)) refuse("not-a-list.old-workbook");
  return startsWith(0x50, 0x4b, 3, 4);
}

/** The sheet that she chose, by its name or its number, or else all of them. */
export function chosenSheets<Sheet extends { name: string }>(all: Sheet[], wanted?: string) {
  if (wanted === undefined) return all;
  const named = all.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  const names = all.map(({ name }) => quoted(name));
  return [
    named ??
      all[Number(wanted) - 1] ??
      refuse("not-found.list-sheet", { wanted, sheets: listOf("or", names) }),
  ];
}

/** With one kind of line end. The `page` is null for Unicode, which is never overruled. */
export function textIn(bytes: Uint8Array, chosen?: ListEncoding) {
  const likeliest = encodingOf(bytes, LIST_ENCODINGS);
  const guessed = LIST_ENCODINGS.find((one) => one === likeliest);
  const page = guessed ? (chosen ?? guessed) : null;
  const whole = decoded(bytes, page ?? likeliest);
  if (/^\s*(?:%PDF|\{\\rtf|<(?:[!?]|html|table)|[[{]\s*["{])/i.test(whole))
    refuse("not-a-list.document");
  if (whole.includes("\0")) refuse("not-a-list.binary");
  const text = whole
    // oxlint-disable-next-line no-control-regex -- a terminal's colours, pasted with the list
    .replace(/\u001b\[[\d;]*[a-z]/gi, "")
    .replace(/\r\n?|[\v\f\u2028]/g, "\n")
    .replace(/^"?sep=.*/i, "");
  return { text, page };
}

/** The `errors` are about quotes: one that is left open swallows the lines after it. */
export function splitAt(delimiter: string, text: string) {
  const spaced = new RegExp(`(^|[${delimiter}]) +"|" +(?=$|[${delimiter}])`, "gm");
  const { data, errors } = Papa.parse<string[]>(text.replace(spaced, '$1"'), {
    delimiter,
    newline: "\n",
  });
  return { rows: data.map((cells, at): RawRow => ({ row: at + 1, cells })), errors };
}
