// The questions in a table: under a quiz site's headings, under her own, or in two bare columns.
import { phrase, type Phrase } from "../../rules/phrase.ts";
import {
  checkedQuestion,
  MAX_QUESTION_LENGTH,
  MAX_QUESTIONS,
  OR,
  tidyText,
} from "../../rules/question-set.ts";
import type { OwnQuestion } from "../../rules/question-set.ts";
import { refuse } from "../../rules/refusal.ts";
import { plainDigits } from "../../rules/typed.ts";
import { MAX_COLUMNS, type RawRow } from "./sheet.ts";

/** Each heading in small letters, without its accents and its remarks. */
const HEADINGS = {
  question:
    /^(questions?( ?text)?|q|term|front|prompt|fragen?(text)?|aufgabe|begriff|enonce|terme|pregunta|domanda|vraag)$/,
  right:
    /^((correct|right)( answers?| option| choice)?( ?\d)?|richtige?( antwort(en)?)?|bonnes? reponses?|reponses? correctes?)$/,
  answer:
    /^(answers?|solution|definition|back|antwort(en)?|losung|ergebnis|reponses?|respuesta|risposta|antwoord)$/,
  choice: /^((answer|option|choice|antwort|auswahl|reponse|choix) ?(\d|[a-h])|[a-h])$/,
  wrong: /^(incorrect|wrong|distractor|falsch|mauvaise|reponse (incorrecte|fausse))/,
  time: /^(time ?limit|zeitlimit|limite de temps)/,
};
/** As in "Question, Capital" or "Sum, Answer". */
const HALF_HEADED = /^(questions?|fragen?),|,(answers?|antwort(en)?|reponses?)$/;
const TOTAL = /^(total|sum|summe|gesamt|somme):?$/i;

type Line = RawRow & { cells: string[]; filled: string[] };
type Columns = Record<keyof typeof HEADINGS, number[]>;

const folded = (heading: string) =>
  heading
    .slice(0, MAX_QUESTION_LENGTH)
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|\(.*?\)| [-–—] .*|[:*]/gu, "")
    .replace(/[\s_]+/g, " ")
    .trim();

const startOf = ({ filled: [first = ""] }: Line) => Array.from(first).slice(0, 30).join("");
const usedBy = ({ cells }: Line) => cells.flatMap((cell, at) => (cell ? at : []));

/** Null unless the row names a question and where its answer is. */
function columnsIn({ cells, filled }: Line): Columns | null {
  if (filled.length < 2) return null;
  const names = cells.map(folded);
  // Choices go by their numbers, wherever their columns stand.
  const byName = (a: number, b: number) => (names[a] ?? "").localeCompare(names[b] ?? "");
  const where = (words: RegExp) => names.flatMap((name, at) => (words.test(name) ? at : []));
  const all = Object.entries(HEADINGS).map(([kind, words]) => [kind, where(words).sort(byName)]);
  const columns = Object.fromEntries(all) as Columns;
  const { question, right, answer, choice } = columns;
  if (question.length === 0 || right.length + answer.length + choice.length === 0) return null;
  if (right.length > 0) return columns;
  // As in "Q, A".
  if (answer.length === 0 && choice.length === 1) return { ...columns, right: choice, choice: [] };
  return { ...columns, right: answer.slice(0, 1) };
}

/** The rows that hold something. A cell that an export has guarded as ="007" shows 007. */
export const linesIn = (rows: readonly RawRow[]): Line[] =>
  rows.flatMap((row) => {
    const cells = Array.from(row.cells.slice(0, MAX_COLUMNS), (cell = "") =>
      tidyText(cell).replace(/^="(.*)"$/, "$1"),
    );
    const filled = cells.filter(Boolean);
    return filled.length > 0 ? { ...row, cells, filled } : [];
  });

export const headingsIn = (lines: readonly Line[]): Line | undefined =>
  lines.slice(0, 30).find(columnsIn);

/** With no headings there must be just two columns, besides one that numbers the rows. */
function bareColumns(body: Line[]): Columns {
  const whole = body.filter(({ filled }) => filled.length > 1);
  let used = [...new Set(whole.flatMap(usedBy))].sort((a, b) => a - b);
  const numberOf = ({ cells }: Line) => /^(\d+)[.)]?$/.exec(cells[used[0] ?? 0] ?? "")?.[1];
  const isNumbered = whole.every((line, at) => Number(numberOf(line)) === at + 1);
  if (used.length > 2 && isNumbered) used = used.slice(1);
  if (used.length > 2) {
    const odd = whole.find((line) => usedBy(line).some((at) => at >= (used[2] ?? 0))) as Line;
    refuse("ambiguous.question-cells", { row: odd.row, start: startOf(odd) });
  }
  const [question = body[0] ? usedBy(body[0])[0] : 0, right] = used;
  const none = { answer: [], choice: [], wrong: [], time: [] };
  return { ...none, question: [question ?? 0], right: right === undefined ? [] : [right] };
}

/** How many rows at the top are a title. A lone cell with no gap under it lacks its answer instead. */
function titleRows(lines: Line[]): number {
  const [first, second] = lines;
  const isBold = (line?: Line) => line && usedBy(line).every((at) => line.looks?.[at] === "bold");
  if (isBold(first) && second && !isBold(second)) return 1;
  if (HALF_HEADED.test(first?.filled.map(folded).join() ?? "")) return 1;
  const above = lines.slice(
    0,
    Math.max(
      0,
      lines.findIndex(({ filled }) => filled.length > 1),
    ),
  );
  const isTitle = (line: Line, at: number) =>
    startOf(line).startsWith("#") || (lines[at + 1]?.row ?? 0) > line.row + 1;
  return above.findLastIndex(isTitle) + 1;
}

interface Asked {
  row: number;
  text: string;
  /** What its row gives as right. With `offered`, that may be their numbers. */
  right: string;
  offered: string[];
  wrong: string[];
}

/** "2", "1, 3" or "B". A German Excel takes "1,3" for a decimal, and may give it back as 1.3. */
function byPlace({ right, offered }: Asked): string | undefined {
  const marks = plainDigits(right).toLowerCase();
  const places = Number.isInteger(Number(marks))
    ? [marks]
    : marks.split(/[\s,;.&]+/).filter(Boolean);
  const at = (mark: string) => (/^[a-h]$/.test(mark) ? "abcdefgh".indexOf(mark) : Number(mark) - 1);
  const found = [...new Set(places.map(at))].map((place) => offered[place]);
  return found.length > 0 && found.every(Boolean) ? found.join(OR) : undefined;
}

const byText = ({ right, offered }: Asked): string | undefined =>
  offered.find((one) => one === right) ??
  offered.find((one) => one.toLowerCase() === right.toLowerCase());

/** A "2" may be the second choice or the answer itself. The whole column is read in one way. */
function wayToRead(asked: Asked[], isQuizSite: boolean): typeof byPlace {
  const listed = asked.filter(({ offered, right }) => right && offered.some(Boolean));
  const misses = (way: typeof byPlace) => listed.filter((one) => !way(one));
  const [places, texts] = [misses(byPlace), misses(byText)];
  const isByPlace = places.length <= texts.length;
  const [unread] = isByPlace ? places : texts;
  if (unread)
    refuse("no-answer.unknown-choice", { row: unread.row, given: unread.right.slice(0, 30) });
  const twoWays = listed.find((one) => byPlace(one) !== byText(one));
  if (twoWays && isByPlace && texts.length === 0 && !isQuizSite)
    refuse("ambiguous.answer", { row: twoWays.row, given: twoWays.right });
  return isByPlace ? byPlace : byText;
}

function questionFrom(asked: Asked, read: typeof byPlace): OwnQuestion {
  const { row, text, right, offered, wrong } = asked;
  const listed = offered.filter(Boolean);
  const answer = right && listed.length > 0 ? (read(asked) ?? "") : right;
  // In the file the right one comes first, so the class must not see them in that order.
  const mixed = [...new Set([right, ...wrong])].sort((a, b) =>
    a.localeCompare(b, "en", { numeric: true }),
  );
  // Where every choice is right, they are the ways to type the answer.
  const isTyped = answer.length === listed.join(OR).length;
  return checkedQuestion(
    { text, answer, choices: listed.length === 0 ? mixed : isTyped ? [] : listed },
    row,
  );
}

/** `isText` is for a CSV file, in which a stray separator moves the cells after it. */
export function questionsIn(all: Line[], isText: boolean) {
  const notes: Phrase[] = [];
  const leaveOut = (line: Line, why: "title" | "hidden" | "crossed") =>
    void notes.push(phrase("questions.left-out", { row: line.row, start: startOf(line), why }));
  // Text that is copied from a chat may come in a code fence.
  const lines = all.filter(({ filled }) => !/^```\w*$/.test(filled.join()));
  const heading = headingsIn(lines);
  const body = lines.slice(heading ? lines.indexOf(heading) + 1 : titleRows(lines));
  for (const line of lines.slice(0, lines.length - body.length)) {
    if (line !== heading && (!heading || line.filled.length > 1)) leaveOut(line, "title");
  }
  const last = body.at(-1);
  const [label = "", ...sums] = last?.filled ?? [];
  if (last && TOTAL.test(label) && !/\p{L}/u.test(sums.join()) && body.pop())
    leaveOut(last, "title");

  const columns = (heading && columnsIn(heading)) ?? bareColumns(body);
  const [textAt = 0] = columns.question;
  if (heading && columns.right.length === 0) refuse("no-answer.column", { row: heading.row });
  const asked = body.flatMap((line): Asked | [] => {
    const { row, cells } = line;
    const under = (places: number[]) => places.map((at) => cells[at] ?? "");
    const [text, rights] = [cells[textAt] ?? "", under(columns.right).filter(Boolean)];
    const [offered, wrong] = [under(columns.choice), under(columns.wrong).filter(Boolean)];
    // A template numbers its empty rows, and a long sheet may repeat its headings.
    const isBlank = !text && !/[\p{L}\p{N}]/u.test([...rights, ...offered, ...wrong].join());
    if (isBlank || line.filled.join() === heading?.filled.join()) return [];
    if (line.hidden || line.looks?.[textAt] === "crossed")
      return leaveOut(line, line.hidden ? "hidden" : "crossed") ?? [];
    if (isText && heading && cells.slice(heading.cells.length).some(Boolean))
      refuse("ambiguous.question-cells", { row, start: startOf(line) });
    const isCrossed = columns.right.some((at) => line.looks?.[at] === "crossed");
    return { row, text, right: isCrossed ? "" : rights.join(OR), offered, wrong };
  });

  const extra = asked[MAX_QUESTIONS];
  if (extra) refuse("too-many-questions.file", { row: extra.row, most: MAX_QUESTIONS });
  if (asked.length === 0) refuse("no-question.file");
  const read = wayToRead(asked, columns.time.length > 0);
  return { questions: asked.map((one) => ({ row: one.row, ...questionFrom(one, read) })), notes };
}
