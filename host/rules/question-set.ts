// Her own questions, and what makes one fit to be asked.
import { refuse } from "./refusal.ts";

export const MAX_QUESTIONS = 500;
/** Of a question, an answer or a choice. */
export const MAX_QUESTION_LENGTH = 300;
const MAX_CHOICES = 6;
export const MAX_QUESTION_FILE_BYTES = 2 ** 20;
/** Stands between the answers of a question that has more than one. */
export const OR = " / ";

export interface OwnQuestion {
  text: string;
  answer: string;
  /** In the order in which they are shown, which says nothing about the answer. */
  choices?: string[];
}

export interface StoredQuestion extends OwnQuestion {
  id: string;
}

export interface QuestionSet {
  id: string;
  name: string;
  questions: StoredQuestion[];
}

/** The places of the right choices. */
export function rightChoices({ answer, choices = [] }: OwnQuestion): number[] {
  const where = (isRight: (choice: string) => boolean) =>
    choices.flatMap((choice, at) => (isRight(choice) ? at : []));
  return choices.includes(answer)
    ? where((choice) => choice === answer)
    : where((choice) => `${OR}${answer}${OR}`.includes(`${OR}${choice}${OR}`));
}

/** On one line. Joiners and direction marks stay, as some scripts are spelt with them. */
export const tidyText = (text: string): string =>
  text
    .normalize("NFC")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim();

/** Tidy, or refused. `row` is where she will find it, and 0 for a question that stands alone. */
export function checkedQuestion(given: OwnQuestion, row = 0): OwnQuestion {
  const [text, answer] = [tidyText(given.text), tidyText(given.answer)];
  const choices = (given.choices ?? []).map(tidyText).filter(Boolean);
  const at = { row, start: Array.from(text).slice(0, 30).join("") };
  if (!text) refuse("no-question.text", { row });
  if ([text, answer, ...choices].some((one) => Array.from(one).length > MAX_QUESTION_LENGTH))
    refuse("too-long.question", { ...at, most: MAX_QUESTION_LENGTH });
  if (!answer) refuse("no-answer.question", at);
  if (choices.length > MAX_CHOICES)
    refuse("too-many-choices.question", { ...at, most: MAX_CHOICES });
  // A single choice would be the answer, on the board.
  if (choices.length < 2) return { text, answer };
  if (rightChoices({ text, answer, choices }).length === 0) refuse("no-answer.among-choices", at);
  return { text, answer, choices };
}

/** A question that the set has already takes the new answer, so a corrected file can be loaded again. */
export function withQuestions(
  set: QuestionSet,
  added: readonly OwnQuestion[],
  newId: () => string,
): QuestionSet {
  const asked = ({ text, choices = [] }: OwnQuestion) => [text, ...choices].join("\n");
  const waiting = [...added];
  const kept = set.questions.map((old) => {
    const at = waiting.findIndex((one) => asked(one) === asked(old));
    return at < 0 ? old : { ...old, ...waiting.splice(at, 1)[0] };
  });
  const questions = [...kept, ...waiting.map((one) => ({ id: newId(), ...one }))];
  if (waiting.length > 0 && questions.length > MAX_QUESTIONS)
    refuse("too-many-questions.set", { count: questions.length, most: MAX_QUESTIONS });
  return { ...set, questions };
}
