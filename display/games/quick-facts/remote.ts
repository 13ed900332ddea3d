import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { gameName } from "../../../host/protocol/index.ts";
import { say, written } from "../../../host/words/page.ts";
import { Handset } from "../../panels/playing/handset.ts";

/** Quick facts on her phone: the question on the board, with its answer. */
@customElement("facts-handset")
export class FactsHandset extends Handset {
  protected override actions() {
    return [this.pause(this.parts.quickFacts?.actions.includes("game.pause") ?? false)];
  }

  protected override screen() {
    const view = this.parts.quickFacts;
    if (!view) return nothing;
    const asked = view.question ? [view.question] : view.answers;
    return html`<h1>${say(gameName("quick-facts"))}</h1>
      ${asked.map(([a, b]) => html`<p class="answer gold">${written(`${a} × ${b}`)} = ${a * b}</p>`)}`;
  }
}
