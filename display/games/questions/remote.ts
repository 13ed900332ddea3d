import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { QuestionsView, TeamScore } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { Handset } from "../../panels/playing/handset.ts";
import { headlineOf } from "./headlines.ts";
import { letterOf, ownText, progress, questionText } from "./question.ts";

const styles = css`
  .question {
    flex: 1;
    padding: var(--space-s) 0;
    font-size: var(--text-l);
  }
  .sum {
    font-size: var(--text-xl);
  }
  mark {
    background: none;
    color: inherit;
  }
  .answer {
    gap: var(--space-s);
    margin-top: var(--space-s);
  }
`;

/** Questions on her phone, each with its answer. */
@customElement("questions-handset")
export class QuestionsHandset extends Handset {
  static override styles = [Handset.styles, styles];

  protected override actions() {
    return [this.pause(this.parts.questions?.actions.includes("game.pause") ?? false)];
  }

  private question({ question }: QuestionsView) {
    const answer = this.parts.questionsNotes?.answer;
    if (!question || !answer) return nothing;
    const letters = answer.choices.map(letterOf).join(" ");
    return html`${questionText(question, null)}
      <div class="answer gold hbox">${letters} ${ownText(answer.text)}</div>`;
  }

  private seat({ id: game, window, mayHaveFloor }: QuestionsView, one: TeamScore) {
    const { seat, name } = one;
    const run = () => this.send("questions.floor", { game, window, seat });
    return this.team(
      one,
      mayHaveFloor.includes(seat) && { label: say("teams.tap.floor", { name }), run },
    );
  }

  protected override screen() {
    const view = this.parts.questions;
    if (!view) return nothing;
    const { title, detail } = headlineOf(view);
    return html`<div role="status">
        <h1>${title}</h1>
        <p class="note">
          ${[view.number > 0 && progress(view), detail].filter(Boolean).join(" · ")}
        </p>
      </div>
      <div class="question">${this.question(view)}</div>
      <div class="teams">${view.seats.map((one) => this.seat(view, one))}</div>`;
  }
}
