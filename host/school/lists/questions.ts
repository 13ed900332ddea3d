// The questions in typed text, a CSV file or an xlsx workbook.
import type { QuestionChoices, QuestionsPreview } from "../../protocol/question-sets.ts";
import { phrase } from "../../rules/phrase.ts";
import { MAX_QUESTION_FILE_BYTES } from "../../rules/question-set.ts";
import { Refusal, refuse } from "../../rules/refusal.ts";
import { asSeenIn } from "./as-seen.ts";
import { chosenSheets, isWorkbook, splitAt, textIn } from "./file.ts";
import { headingsIn, linesIn, questionsIn } from "./question-table.ts";
import { most, type RawRow } from "./sheet.ts";
import { sheetsIn } from "./workbook.ts";

const SAMPLE_LENGTH = 16_384;
/** How a question and its answer are typed on one line. The last of a kind parts them. */
const TYPED = [/^(.*[?？؟]) +(.+)$/, /^(.*) = (.+)$/, /^(.*) [-–—] (.+)$/];

const byLines = (text: string, split: (line: string) => string[]): RawRow[] =>
  text.split("\n").map((line, at) => ({ row: at + 1, cells: split(line) }));

function rowsAt(separator: string, text: string): RawRow[] {
  const { rows, errors } = splitAt(separator, text);
  const [error] = errors;
  if (!error) return rows;
  // Pasted text has quotation marks of its own, as in: "Dog" in French. A CSV file doubles them.
  if (separator !== ",") return byLines(text, (line) => line.split(separator));
  return refuse("open-quote.row", { row: (error.row ?? 0) + 1 });
}

function rowsIn(whole: string): RawRow[] {
  // Quizlet can put a semicolon between cards, and all of them on one line.
  const cards = whole.trim().replace(/;$/, "").split(";");
  const isOneLine =
    cards.length > 2 && cards.every((card) => /[\t,]/.test(card) && !card.includes("\n"));
  const text = isOneLine ? cards.join("\n") : whole;
  const sample = text.trimEnd().slice(0, SAMPLE_LENGTH);
  const headed = ["\t", ";", ","].find((one) => headingsIn(linesIn(splitAt(one, sample).rows)));
  if (headed) return rowsAt(headed, text);

  const lines = sample
    .replace(/(?<=^|[\t;,]) *"(?:[^"]|"")*" *(?=$|[\t;,])/gm, "cell")
    .split("\n")
    .filter((line) => /[^\s;,]/.test(line) && !/^(?:# |```)/.test(line));
  const sure = ["\t", ";"].find((one) => most(lines, (line) => line.includes(one), 0.49));
  if (sure) return rowsAt(sure, text);
  const count = (mark: RegExp) => lines.filter((line) => mark.test(line)).length;
  const [typed] = TYPED.toSorted((a, b) => count(b) - count(a));
  // A comma with a space after it is more often part of a sentence.
  if (!typed || count(typed) <= count(/,(?! )/) || count(typed) < count(/,/))
    return rowsAt(",", text);
  return byLines(text, (line) => typed.exec(line)?.slice(1) ?? [line]);
}

type Reading = Pick<QuestionsPreview, "questions" | "notes" | "problem">;

/** A refusal comes back as the `problem`, so that she can still choose another sheet or alphabet. */
function attempt(read: () => Omit<Reading, "problem">): Reading {
  try {
    return { ...read(), problem: null };
  } catch (error) {
    if (error instanceof Refusal) return { questions: [], notes: [], problem: error.phrase };
    throw error;
  }
}

async function fromWorkbook(bytes: Uint8Array, { sheet, locale = "en" }: QuestionChoices) {
  const all = await sheetsIn(bytes, asSeenIn(locale));
  const read = chosenSheets(all, sheet).map(({ name, active, rows }) => {
    const lines = linesIn(rows);
    const reading = attempt(() => questionsIn(lines, false));
    // A cover or a page of notes has no headings, and seldom two whole columns.
    return { name, active, reading, rank: headingsIn(lines) ? 2 : Number(!reading.problem) };
  });
  read.sort((a, b) => b.rank - a.rank || Number(b.active) - Number(a.active));
  const { name, reading, rank } = read[0] ?? refuse("no-question.file");
  const sheets = all.map((one) => one.name);
  if (sheets.length > 1) reading.notes.unshift(phrase("class-list.sheet", { sheet: name }));
  const hasRival = read.slice(1).some((one) => one.rank === rank && !one.reading.problem);
  return { ...reading, sheets, sheet: name, hasRival, encoding: null };
}

function fromText(bytes: Uint8Array, { encoding }: QuestionChoices) {
  const { text, page } = textIn(bytes, encoding);
  const reading = attempt(() => questionsIn(linesIn(rowsIn(text)), true));
  if (page)
    reading.notes.unshift(phrase("questions.encoding", { language: phrase(`code-page.${page}`) }));
  return { ...reading, sheets: [], sheet: null, hasRival: false, encoding: page };
}

export async function previewQuestions(
  bytes: Uint8Array,
  choices: QuestionChoices = {},
): Promise<QuestionsPreview> {
  if (bytes.length > MAX_QUESTION_FILE_BYTES) refuse("too-large.questions");
  return isWorkbook(bytes) ? fromWorkbook(bytes, choices) : fromText(bytes, choices);
}
