// What the board, the tablets and her phone say alike.
import { html } from "lit";
import type { Question, QuickFactsView } from "../../../host/protocol/index.ts";
import { say, type Phrase } from "../../../host/words/page.ts";

export const titleOf = ({ isCheck }: QuickFactsView): string =>
  say(isCheck ? "name.round.check" : "name.game.quick-facts");

export const whole = ([a, b]: Question) => html`${say("facts.equals", { a, b })} <b>${a * b}</b>`;

/** A sum with something in place of its question mark. */
export function filledIn(sum: Phrase, answer: unknown) {
  const [before, after] = say(sum).split("?");
  return html`${before}${answer}${after}`;
}
