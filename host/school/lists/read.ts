// The names in a class list, whether it is typed text, a CSV export or an xlsx workbook.
import type { ListChoices, ListDoubt, ListPreview } from "../../protocol/class-lists.ts";
import { LIST_ENCODINGS, MAX_LIST_BYTES } from "../../protocol/school-views.ts";
import { listOf, phrase } from "../../rules/phrase.ts";
import { refuse, Refusal } from "../../rules/refusal.ts";
import { decoded, encodingOf } from "../../store/encoding.ts";
import { say } from "../../words/english.ts";
import { choicesIn, type Choices } from "./choices.ts";
import { quoted } from "./columns.ts";
import { readSheet, type Reading } from "./reading.ts";
import { isProperName } from "./shapes.ts";
import { linesOf, most } from "./sheet.ts";
import { linesInText } from "./text.ts";
import { sheetsIn } from "./workbook.ts";

const MAX_NOTES = 20;

const pupilsIn = ({ entries }: Reading) =>
  entries.flatMap(({ name, leftOut }) => (leftOut ? [] : name));

async function fromWorkbook(bytes: Uint8Array, choices: Choices): Promise<ListPreview> {
  const all = await sheetsIn(bytes);
  const sheets = all.map(({ name }) => name);
  const wanted = choices.sheet;
  const named = all.find(({ name }) => name.toLowerCase() === wanted?.toLowerCase());
  const chosen = wanted === undefined ? undefined : (named ?? all[Number(wanted) - 1]);
  if (wanted !== undefined && !chosen)
    refuse("not-found.list-sheet", { wanted, sheets: listOf("or", sheets.map(quoted)) });

  const read = [];
  const refusals: Refusal[] = [];
  for (const { name, active, rows } of chosen ? [chosen] : all) {
    try {
      const reading = readSheet(linesOf(rows), choices);
      const names = pupilsIn(reading);
      const headed = reading.columns.some(({ part, heading }) => part && heading);
      // A cover or a page of notes has neither a heading nor a run of names.
      const asks = reading.doubts.some(({ about }) => about === "columns" || about === "order");
      const rank =
        names.length === 0
          ? 0
          : headed || asks || (names.length > 2 && most(names, isProperName))
            ? 2
            : 1;
      read.push({ name, active, reading, rank, names: names.toSorted().join() });
    } catch (error) {
      // A sheet of marks that is too long must not hide the class beside it.
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
    }
  }
  const [best] = read.sort((a, b) => b.rank - a.rank || Number(b.active) - Number(a.active));
  if (!best || (best.rank === 0 && refusals[0])) throw refusals[0] ?? new Refusal("no-names.list");
  const { reading } = best;
  const rivals = read.filter(({ rank, names }) => rank === best.rank && names !== best.names);
  if (rivals.length > 0) {
    const lists = [best, ...rivals].slice(0, 8).map(({ name }) => quoted(name));
    reading.doubts.unshift({ about: "sheet", why: phrase("ambiguous.sheets", { sheets: lists }) });
  }
  if (sheets.length > 1) reading.notes.unshift(phrase("class-list.sheet", { sheet: best.name }));
  return { ...reading, sheets, sheet: best.name, encoding: null };
}

function fromText(bytes: Uint8Array, choices: Choices): ListPreview {
  const likeliest = encodingOf(bytes, LIST_ENCODINGS);
  const guessed = LIST_ENCODINGS.find((one) => one === likeliest);
  const page = guessed ? (choices.encoding ?? guessed) : null;
  const lines = linesInText(decoded(bytes, page ?? likeliest));
  const reading = readSheet(lines, choices);
  if (page)
    reading.notes.unshift(phrase("class-list.encoding", { language: phrase(`code-page.${page}`) }));
  return { ...reading, sheets: [], sheet: null, encoding: page };
}

/** The best reading of a list, with its doubts. */
export async function previewClassList(
  bytes: Uint8Array,
  chosen: ListChoices = {},
): Promise<ListPreview> {
  const choices = choicesIn(chosen);
  if (bytes.length > MAX_LIST_BYTES) refuse("too-large.list");
  const startsWith = (...marks: number[]) => marks.every((mark, at) => bytes[at] === mark);
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0)) refuse("not-a-list.old-workbook");
  const read = startsWith(0x50, 0x4b, 3, 4) ? fromWorkbook : fromText;
  const preview = await read(bytes, choices);
  return { ...preview, doubts: preview.doubts.slice(0, MAX_NOTES) };
}

/** A list that is refused for a doubt, which one more choice would answer. */
export class Unsure extends Refusal {
  readonly about: ListDoubt["about"];

  constructor({ about, why }: ListDoubt) {
    super(why);
    this.about = about;
  }
}

/** The pupils' names, in the list's order, and nothing else from it. Any doubt is a refusal. */
export async function readClassList(
  bytes: Uint8Array,
  chosen?: ListChoices,
): Promise<{ names: string[]; notes: string[] }> {
  const preview = await previewClassList(bytes, chosen);
  const [doubt] = preview.doubts;
  if (doubt) throw new Unsure(doubt);
  const leftOut = preview.entries.flatMap(({ row, name, leftOut: why }) =>
    why && why !== "hidden" && why !== "unchosen"
      ? phrase("class-list.left-out", { row, name, why })
      : [],
  );
  const notes = [...preview.notes, ...leftOut].slice(0, MAX_NOTES);
  return { names: pupilsIn(preview), notes: notes.map((note) => say(note)) };
}
