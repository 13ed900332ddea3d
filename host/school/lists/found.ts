// What stands in a list where a pupil's name might, and whether its place suits a pupil.
import type { LeftOut, ListDoubt } from "../../protocol/class-lists.ts";
import { phrase } from "../../rules/phrase.ts";
import { columnsOf, holds, type Block } from "./columns.ts";
import { cleaned, isProperName, isUnspaced, isWholeName, joined, type Cleaned } from "./shapes.ts";
import { most, type SheetLine } from "./sheet.ts";
import type { Table } from "./tables.ts";
import { isPupilRole } from "./vocabulary.ts";

/** One name, or something that stood where a name might. */
export interface Found extends Cleaned {
  line: SheetLine;
  /** It has both a first name and a surname, each in its own column. */
  paired: boolean;
  leftOut: LeftOut | null;
  doubt?: ListDoubt;
}

/** The names that a block's columns give, one for each line. */
export function namesUnder(block: Block, lines: readonly SheetLine[]): Found[] {
  const columns = new Map(
    columnsOf(block).map((at) => [at, cleaned(lines.map(({ cells }) => cells[at] ?? ""))]),
  );
  return lines.map((line, place) => {
    const cells = (wanted: number[] = []) => wanted.flatMap((at) => columns.get(at)?.[place] ?? []);
    const text = (wanted?: number[]) =>
      cells(wanted)
        .map(({ name }) => name)
        .filter((name) => /[^\s.–-]/.test(name))
        .join(" ");
    const given = text(block.preferred) || text(block.first);
    const family = text(block["preferred-last"]) || text(block.last);
    const spelledOut = !isUnspaced(given) && holds(given, family);
    const all = cells(columnsOf(block));
    return {
      line,
      name: text(block.whole) || (spelledOut ? given : joined(given, family)),
      mark: all.find(({ mark }) => mark)?.mark ?? "",
      cut: all.find(({ cut }) => cut)?.cut ?? "",
      paired: given !== "" && family !== "",
      leftOut: null,
    };
  });
}

export const aboutRow = (code: string, { line, name, cut }: Found): ListDoubt => ({
  about: "rows",
  why: phrase(code, { row: line.row, name, cut }),
});

/** Makes a guess, and says that it is one. */
export function ask(one: Found, leftOut: LeftOut | null, code = "ambiguous.pupil"): void {
  one.leftOut = leftOut;
  one.doubt ??= aboutRow(code, one);
}

export const kept = <One extends Pick<Found, "leftOut">>(found: One[]) =>
  found.filter(({ leftOut }) => !leftOut);

/** Whether a row has the number, the bullet, the id or the birth date that pupils' rows have. */
export type IsRecord = (one: Found) => boolean;

// Headings, totals and notes in any language: rows that are shaped unlike those around them.

const wordsOf = ({ name }: Found) => name.split(" ");
const oneWord = ({ name, paired }: Found) => !paired && !isWholeName(name);
const proper = ({ name }: Found) => isProperName(name);
const bold = ({ line }: Found) => line.looks.includes("bold");
const shouts = ({ name }: Found) => /\p{Lu}{3}/u.test(name) && !/\p{Ll}/u.test(name);
const hasDigits = ({ name }: Found) => /\d/.test(name) && /\p{L}/u.test(name);
const endsSmall = ({ name }: Found) => / \p{Ll}+\.?$/u.test(name);
/** "María de los Ángeles" has small words too, but only short ones. */
const isSentence = (one: Found) =>
  / (?!dell|bint)\p{Ll}{4}/u.test(one.name) &&
  wordsOf(one).filter((word) => /^\p{Ll}/u.test(word)).length > (endsSmall(one) ? 1 : 2);

/** What the rows are like, but for the first, which is the likeliest to be a heading. */
function habitsOf(rows: Found[]) {
  const usually = (test: (one: Found) => unknown) => most(rows.slice(1), test, 0.7);
  return {
    spaced: rows.length > 3 && usually(({ name, paired }) => paired || name.includes(" ")),
    proper: usually(proper),
    unbroken: usually(({ line }) => !line.afterGap),
    quiet: rows.length > 2 && usually((one) => !shouts(one)),
    light: usually((one) => !bold(one)),
    digitless: rows.length > 2 && !most(rows, hasDigits, 0.34),
    scored: most(rows, ({ line }) => line.filled.some((cell) => /^[\d.,% ]+$/.test(cell))),
  };
}
type Habits = ReturnType<typeof habitsOf>;

/** Where pupils have numbers or ids, a row without one is a title, a total, or a late addition. */
function amongRecords(rows: Found[], isRecord: IsRecord, counted: boolean, { spaced }: Habits) {
  const start = rows.findIndex(isRecord);
  const fromOne = /^\D?(?:0?1|[aAi])(?![\d\p{L}])/u.test(rows[start]?.mark ?? "");
  for (const [place, one] of rows.entries()) {
    if (isRecord(one)) continue;
    const named = one.paired || (proper(one) && isWholeName(one.name));
    if (place < start && fromOne && !(named && !isUnspaced(one.name))) one.leftOut = "title";
    else if (!named) ask(one, proper(one) && !spaced ? null : "label");
    else if (!one.paired && (counted || one.line.afterGap)) ask(one, null);
  }
}

function atTheTop(top: Found, { body }: Table, habits: Habits): void {
  const [next, ...rest] = body.slice(body.indexOf(top.line) + 1);
  const ruled = /^[-=_─]{3,}$/.test(next?.filled.join() ?? "");
  const apart = next?.afterGap && rest.length > 1 && !rest.some(({ afterGap }) => afterGap);
  const stressed = bold(top) && habits.light;
  if (ruled || (stressed && oneWord(top))) top.leftOut = "title";
  else if (
    stressed ||
    (oneWord(top) && (habits.spaced || apart)) ||
    (shouts(top) && habits.quiet) ||
    (endsSmall(top) && habits.proper)
  )
    ask(top, "title");
}

/** "Sam 2" and "Pupil 3" are somebody; "Page 2" in another language is not. */
function isNumbered(one: Found, firstWords: string[]): boolean {
  const [word = ""] = wordsOf(one);
  return isPupilRole(word) || firstWords.includes(word);
}

/** A page of people, pasted, has initials or "Present" on a line beside each name. */
const alternates = (rows: Found[]) =>
  rows.length > 4 && rows.slice(1).every((one, at) => oneWord(one) !== oneWord(rows[at] ?? one));

export function byPlace(found: Found[], table: Table, isRecord: IsRecord, counted: boolean): void {
  const rows = kept(found);
  const [top, second] = rows;
  if (!top || !second) return;
  const habits = habitsOf(rows);
  if (most(rows, isRecord, 0.49)) return amongRecords(rows, isRecord, counted, habits);
  if (alternates(rows)) return rows.filter(oneWord).forEach((one) => ask(one, "label"));
  if (!table.heading) atTheTop(top, table, habits);

  const firstWords = rows.filter((one) => !hasDigits(one)).map((one) => wordsOf(one)[0] ?? "");
  const long = rows.filter((one) => wordsOf(one).length !== 2);
  for (const one of kept(rows)) {
    const apart = one.line.afterGap && habits.unbroken;
    const atFoot = one === rows.at(-1);
    if (
      (habits.digitless && hasDigits(one) && !isNumbered(one, firstWords)) ||
      (habits.spaced && oneWord(one) && (apart || (atFoot && habits.scored))) ||
      (habits.proper && (isSentence(one) || (apart && atFoot && !proper(one))))
    )
      ask(one, "label");
    // Four capitals where every other line has two.
    else if (
      rows.length > 4 &&
      long.length === 1 &&
      !one.paired &&
      /^(?:\p{Lu}[^ ,]+ ){3}\p{Lu}[^ ,]+$/u.test(one.name)
    )
      ask(one, null, "ambiguous.several");
  }
}
