// What a cell looks like, in any language, and the name in it without what is written beside it.
import { most } from "./sheet.ts";
import { hasTitleWord, isCount, isSex } from "./vocabulary.ts";

const EMAIL = /[<(]?[^\s<>(),;@]{1,64}@[^\s<>(),;@]+[>)]?/;
const DATE = /\(?\b(?:\d{1,4}[-./]\d{1,2}[-./]\d{1,4}|\d{1,2}[ -]\p{L}{3,9}\.?[ -]\d{2,4})\b\)?/u;
const LONG_NUMBER = /\(?\+?\b[A-Z]{0,3}\d{5,}[A-Z]{0,2}\b\)?/;
const PARTICULARS = new RegExp([EMAIL, DATE, LONG_NUMBER].map((one) => one.source).join("|"), "u");

/** A number, a letter with a bracket, or any symbol: Word's bullets are private characters. */
const MARK =
  /^(?:[(#[]?\p{Nd}{1,3}(?:\s?[.):\]、．）–-]+\s*|\s+)|\(?(?:\p{L}|[ivxl]{2,6})\)\s*|(?:[-*] )?\[[ x]?\]\s*|[-*–—+>]\s+|[•·‣⁃・\p{So}\p{No}\p{Co}\u2190-\u22ff\u25a0-\u25ff]+\ufe0f?\s*)/iu;
/** These could be initials or words, so they are marks only where most lines have them. */
const LETTER_MARK = /^(?:\p{Ll}{1,2}\. |[o§Øüv] )/u;
const NUMERAL_MARK = /^[ivxl]{1,6}\. /i;
const CAPITAL_MARK = /^\p{Lu}\. /u;

/** Chinese, Japanese and Korean names put the family first, with no space. */
export const isUnspaced = (text: string): boolean =>
  /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}ー]+$/u.test(text);

export const isWholeName = (text: string): boolean => text.includes(" ") || isUnspaced(text);

/** Every word is letters, and neither the first nor the last starts small. */
export const isProperName = (text: string): boolean =>
  /^[\p{L}\p{M}][\p{L}\p{M} ,.'’·-]*$/u.test(text) && !/^\p{Ll}| \p{Ll}+$/u.test(text);

export const nameIn = (cell: string): string => withoutParticulars(cell).name.replace(MARK, "");

/** Not a number, a date, an address, a class such as 5b, a sex or a yes or no. */
export function couldBeName(cell: string): boolean {
  const text = nameIn(cell);
  if (!/\p{L}/u.test(text) || isSex(text)) return false;
  return !/^(?:\d+ ?\p{L}|\S*\d\S*|[\p{sc=Latn}\p{sc=Cyrl}]|yes|no|true|false)$/iu.test(text);
}

/** Asked of lines that are not among the names, or not like them. */
export const isTitle = (line: string): boolean =>
  hasTitleWord(line) || isCount(line) || /^#(?!\d)|[:：]$|^\d{1,2} ?\p{L}$/u.test(line);

export interface Cleaned {
  name: string;
  /** The number or bullet that stood before it, or "". */
  mark: string;
  /** Words that were cut off, and might have been part of the name. */
  cut: string;
}

const trimmed = (text: string) => text.replace(/^(?:[ ,;]|[-–] )+|(?:[ ,;]| [-–|])+$/g, "");

/** The name is the first run of words; a birth date, an address or a pupil number ends it. */
function withoutParticulars(cell: string): { name: string; cut: string } {
  if (!/[\d@]/.test(cell)) return { name: trimmed(cell), cut: "" };
  const [name = "", ...rest] = cell
    .split(PARTICULARS)
    .map(trimmed)
    .filter((piece, _, all) => all.length === 1 || /\p{L}/u.test(piece));
  const words = rest.flatMap((piece) => piece.split(" "));
  const isWord = (word: string) => /^\p{L}{3,}$/u.test(word) && !isSex(word);
  return { name, cut: words.filter(isWord).join(" ") };
}

function markFor(cells: readonly string[]): RegExp | null {
  if (cells.length < 2) return null;
  if (cells.some((cell) => /^ii\. /i.test(cell)) && most(cells, (cell) => NUMERAL_MARK.test(cell)))
    return NUMERAL_MARK;
  if (most(cells, (cell) => LETTER_MARK.test(cell))) return LETTER_MARK;
  // "A. Byron" has an initial; "A. Ada Byron" and "B. Alan Turing" are lettered.
  const lettered = cells.filter((cell) => CAPITAL_MARK.test(cell) && cell.includes(" ", 3));
  const inTurn = lettered.every((cell, at) => at > 25 || cell.charCodeAt(0) === 65 + at);
  return inTurn && lettered.length * 2 > cells.length ? CAPITAL_MARK : null;
}

const LAST_WORD = /[ ,;:–-]* [([]?([^\s()[\]]+)[)\]]?$/;
const lastWord = (name: string) => LAST_WORD.exec(name)?.[1] ?? "";
const SEX_LETTERS = ["MFWDX", "BG", "GF", "HM", "JM", "MV", "KM", "EK", "LP", "МЖ"];

/** Takes off the last word of each name, if in most it is a column of its own: a code, or a sex. */
function cutLastColumn(names: Cleaned[]): boolean {
  const stem = ({ name }: Cleaned) => name.replace(LAST_WORD, "");
  const cut = (those: Cleaned[], sure: boolean) => {
    // "Pupil 1" and "Pupil 2" would be left with nothing to tell them apart.
    if (those.length < 2 || those.length * 2 <= names.length) return false;
    if (new Set(those.map(stem)).size === 1) return false;
    for (const one of those) {
      if (!sure) one.cut ||= lastWord(one.name);
      one.name = trimmed(stem(one));
    }
    return true;
  };
  const ending = (test: (word: string) => boolean) =>
    names.filter(({ name }) => test(lastWord(name)));
  const coded = ending((word) => /\d/.test(word) || isSex(word));
  if (cut(coded, true)) return true;

  const lettered = ending((word) => /^\p{LC}$/u.test(word));
  const letters = lettered.map(({ name }) => lastWord(name).toUpperCase());
  if (SEX_LETTERS.some((set) => letters.every((letter) => set.includes(letter)))) {
    // After a first name alone, the letter may be a surname's initial.
    const sure = most(lettered, (one) => isWholeName(stem(one)));
    if ((sure || lettered.length > 2) && cut(lettered, sure)) return true;
  }
  // A house or "Present" after every name; but a class may also be full of Singhs and Kaurs.
  const long = names.filter((one) => stem(one).includes(" "));
  const endings = new Set(long.map(({ name }) => lastWord(name)));
  return long.length > 3 && endings.size <= Math.max(2, long.length / 5) && cut(long, false);
}

/** "Ada Byron (left-handed)" and "Ada Byron - asthma", but not "Sam (B)" or "Robert (Bob) Hooke". */
const REMARK = /(?<=\p{L}\.?)(?: ?[([]([^()[\]]{3,})[)\]]| [-–—] (.+)| ?(\*+))$/u;

/** After a whole name, where it is not there to tell two Sams apart. */
const STRAY_CODE = /(?<=\p{L} \p{L}{2,}) (?:\(([MFW])\)|\(?(\d+\p{L}+|\p{L}+\d+)\)?)$/u;

/** The names in one column. What most of its cells share, such as lettering, is not a name. */
export function cleaned(cells: readonly string[]): Cleaned[] {
  const shared = markFor(cells.filter(Boolean));
  const all = cells.map((cell): Cleaned => {
    const mark =
      (PARTICULARS.exec(cell)?.index === 0 ? null : (shared?.exec(cell) ?? MARK.exec(cell)))?.[0] ??
      "";
    return { ...withoutParticulars(cell.slice(mark.length)), mark };
  });
  const names = all.filter(({ name }) => name !== "" && !isTitle(name));
  const coded = names.filter(({ name }) =>
    /^(?:\S*\d\S* \p{L}|[MF] \p{Lu}\p{L}+,? \p{L})/u.test(name),
  );
  if (coded.length > 1 && coded.length * 2 > names.length)
    for (const one of coded) one.name = one.name.replace(/^\S+ (?:[-–] )?/, "");
  for (let columns = 0; columns < 8 && cutLastColumn(names); columns++);
  for (const one of names) {
    const remark = REMARK.exec(one.name) ?? STRAY_CODE.exec(one.name);
    if (!remark) continue;
    one.name = one.name.slice(0, remark.index);
    one.cut = remark[1] ?? remark[2] ?? one.cut;
  }
  return all;
}

const SUFFIX = /^(?:jr|sr|ii|iii|iv)\.?$/i;
const commaParts = (name: string) => name.split(/ ?, ?/).filter(Boolean);
export const halvesOf = (name: string): string[] =>
  commaParts(name).filter((part) => !SUFFIX.test(part));

/** "De Morgan, Augustus" becomes "Augustus De Morgan". */
export function turnedRound(name: string): string {
  const [last = "", ...rest] = halvesOf(name);
  const suffixes = commaParts(name).filter((part) => SUFFIX.test(part));
  return [joined(rest.join(" "), last), ...suffixes].join(" ").trim();
}

export function joined(first: string, last: string): string {
  return isUnspaced(first + last) ? last + first : `${first} ${last}`.trim();
}

const BETWEEN_NAMES =
  / ?[;、，،] ?| (?:[&/+|]|and|und|et|\d{1,3}[.)]?) (?=\p{L})|(?<=\p{L} \p{L}+)\/(?=\p{L}+ \p{L})/u;

/** The names on one line that has "and", a semicolon or the like between them. */
export function namesOnLine(text: string): string[] {
  const words = text.split(" ");
  if (words.length > 2 && words.every((word) => word.length > 1 && isUnspaced(word))) return words;
  const names = text.split(BETWEEN_NAMES).filter(Boolean);
  return names.flatMap((name) =>
    halvesOf(name).length > 2 || (names.length > 1 && halvesOf(name).every(isWholeName))
      ? halvesOf(name)
      : [name],
  );
}
