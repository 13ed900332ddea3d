// A question, its choices and its answer, as the stage and a tablet both write them.
import { html, nothing } from "lit";
import type { QuestionsView } from "../../../host/protocol/index.ts";
import { say, sayName } from "../../../host/words/page.ts";

type Shown = NonNullable<QuestionsView["question"]>;

const LETTERS = "ABCDEF";

export const letterOf = (place: number): string => LETTERS.charAt(place);

/** Her text stays as she typed it, and runs in its own direction. */
export const ownText = (text: string) => html`<div dir="auto">${sayName(text)}</div>`;

/** A sum's answer takes the place of its question mark. */
export function questionText({ text }: Shown, answer: QuestionsView["answer"]) {
  if (typeof text === "string") return ownText(text);
  const [before, after] = say(text).split("?");
  if (after === undefined) return before;
  return html`<div class="sum">${before}<mark>${answer?.text ?? "?"}</mark>${after}</div>`;
}

/** The answer needs a line of its own unless it is in the sum, or among the choices. */
export const answerLine = ({ text, choices }: Shown, answer: QuestionsView["answer"]) =>
  answer && typeof text === "string" && choices.length === 0 ? answer.text : null;

/** `write` draws one choice's text. */
export function choiceList(
  { choices }: Shown,
  answer: QuestionsView["answer"],
  write: (text: string) => unknown,
) {
  if (choices.length === 0) return nothing;
  const item = (text: string, place: number) => {
    const isRight = answer?.choices.includes(place);
    return html`<li class="hbox ${answer ? (isRight ? "right" : "spent") : ""}">
      <b>${letterOf(place)}${isRight ? " ✓" : ""}</b> ${write(text)}
    </li>`;
  };
  return html`<ol class="choices">
    ${choices.map(item)}
  </ol>`;
}

/** The seats that have won the race. */
export function answering(phase: QuestionsView["phase"]): number[] {
  if (phase.name !== "claim") return [];
  return phase.together.length > 0 ? phase.together : [phase.seat];
}

/** Such as "Question 3 of 15". */
export const progress = ({ number, count, isLast }: QuestionsView): string =>
  isLast && number > 1
    ? say("questions.last")
    : say("questions.number", { number, count: count ?? 0 });
