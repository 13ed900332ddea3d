import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { literal } from "lit/static-html.js";
import type { Parts, QuestionsView } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { keyNameOf } from "../../panels/buzzers/owners.ts";
import type { Action } from "../../panels/playing/now-playing.ts";
import { RacePlaying, seatKeys } from "../../panels/race/race-playing.ts";
import { letterOf, ownText } from "./question.ts";
import { describe } from "./setup.ts";
import "./stage.ts";

/** Questions on the buzzers, as the quizmaster runs them. */
@customElement("questions-playing")
export class QuestionsPlaying extends RacePlaying<QuestionsView> {
  static override styles = [
    RacePlaying.styles,
    css`
      .answer div {
        margin-bottom: var(--space-s);
        font-size: var(--text-l);
        font-weight: 700;
      }
    `,
  ];

  protected override get view(): QuestionsView | null {
    const { featured, questions } = this.parts;
    return questions && featured?.id === questions.id ? questions : null;
  }

  protected override get keysBuzz(): boolean {
    return true;
  }

  protected override actions(): Action[] {
    const { view } = this;
    if (!view) return [];
    const undo = this.undo(view, this.parts.questionsNotes?.undo);
    if (view.phase.name === "over") return [undo, ...this.leave(view)];
    const wrong = this.action(view, "questions.wrong", "X");
    const pass = this.action(view, "questions.pass", "K");
    return [undo, wrong, pass, this.pauseOrResume(view.actions)];
  }

  protected override extras(): Action[] {
    return [{ label: say("playing.teams"), run: () => this.openTeams() }];
  }

  private tapTeam({ id: game, window, phase, paused, mayHaveFloor }: QuestionsView, seat: number) {
    if (mayHaveFloor.includes(seat)) void this.ask("questions.floor", { game, window, seat });
    // The sheet would hide a question that is in play.
    else if (paused || phase.name === "ready") this.openTeams(seat);
  }

  protected override screen() {
    const { view } = this;
    if (!view) return nothing;
    const tap = ({ detail }: CustomEvent<number>) => this.tapTeam(view, detail);
    return html`<question-stage touchable @team-tap=${tap}></question-stage>`;
  }

  protected override next() {
    const { view } = this;
    if (!view) return nothing;
    const action = this.nextAction(view, keyNameOf(this.parts, "reveal"));
    const waiting = say(view.phase.name === "countdown" ? "waiting.countdown" : "waiting.buzz");
    return html`<div class="next">
      ${action ? this.button(action, "primary") : html`<p>${waiting}</p>`}
    </div>`;
  }

  private answer() {
    const answer = this.parts.questionsNotes?.answer;
    if (!answer || this.isSeen) return nothing;
    const letters = answer.choices.map(letterOf).join(", ");
    return html`<section class="note answer">
      <h2>${say("notes.answer")} ${letters}</h2>
      ${ownText(answer.text)}
    </section>`;
  }

  protected override notes() {
    const { view } = this;
    if (!view || view.phase.name === "over") return nothing;
    const step = this.parts.questionsNotes?.undo;
    const teams = view.seats.map(({ team }) => team);
    return html`<div class="notes">
      ${this.answer()}
      <div class="aside">
        <p>${seatKeys(this.parts, teams)}</p>
        <p>${say("guide.questions")}</p>
        ${step ? html`<p class="soft">${say("notes.undo", { step })}</p>` : nothing}
      </div>
    </div>`;
  }
}

export const lesson = { setup: literal`questions-setup`, describe };

export const isLive = ({ questions: view }: Partial<Parts>): boolean =>
  !!view && !view.paused && view.phase.name !== "ready" && view.phase.name !== "over";

export const playing = literal`questions-playing`;

export const takesInput = () => true;
