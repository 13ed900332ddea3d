import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { Handset } from "../../panels/playing/handset.ts";
import { filledIn, titleOf, whole } from "./words.ts";

/** Quick facts on her phone: the question on the board, with its answer. */
@customElement("facts-handset")
export class FactsHandset extends Handset {
  protected override actions() {
    return [this.pause(this.parts.quickFacts?.actions.includes("game.pause") ?? false)];
  }

  protected override screen() {
    const view = this.parts.quickFacts;
    if (!view) return nothing;
    const asked = view.question
      ? [whole(view.question)]
      : view.answers.map(({ text, answer }) => filledIn(text, answer));
    return html`<h1>${titleOf(view)}</h1>
      ${asked.map((sum) => html`<p class="answer gold">${sum}</p>`)}`;
  }
}
