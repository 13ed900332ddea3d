import { css, html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { QuickFactsView } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import "../../client/time-left.ts";
import "../../panels/tablets/join-card.ts";
import { slideStyles } from "../../ui/slide-styles.ts";

/** What the class sees. It never shows a pupil's name or result. */
@customElement("facts-board")
export class FactsBoard extends LitElement {
  @property({ attribute: false }) declare view: QuickFactsView;

  static override styles = [
    slideStyles,
    css`
      section {
        font-size: 6cqmin;
      }
      h1 {
        font-size: 11cqmin;
      }
      .sum {
        font-size: min(38cqh, 22cqw);
        font-weight: 700;
        line-height: 1.1;
        white-space: nowrap;
      }
      .number {
        display: inline-block;
        width: 1.3em;
        border-radius: var(--radius-round);
        background: var(--disk);
        color: var(--light-ink);
        font-weight: 700;
        line-height: 1.3;
        text-align: center;
      }
      time-left {
        width: 70cqw;
        color: var(--accent-ink);
      }
      ol {
        display: grid;
        grid-template-columns: repeat(3, auto);
        gap: 1.5cqmin 0.4em;
        align-items: center;
        font-size: 11cqmin;
        font-weight: 700;
        line-height: 1.2;
        text-align: right;
      }
      li {
        display: contents;
      }
      li .number {
        margin-right: 1em;
        font-size: 0.65em;
      }
      li b {
        color: var(--good);
      }
      join-card {
        font-size: 4cqmin;
      }
    `,
  ];

  private content() {
    const { phase, tables, count, number, question, timer, answers, progress } = this.view;
    const title = html`<h1>${say("name.game.quick-facts")}</h1>
      <p>${say("facts.tables", { tables, count: tables.length })}</p>`;
    if (question) {
      return html`<h1>${say("facts.question", { number, count })}</h1>
        <p class="sum">${say("facts.sum", { a: question[0], b: question[1] })}</p>
        ${keyed(number, html`<time-left .timer=${timer}></time-left>`)}`;
    }
    switch (phase) {
      case "paused":
        return html`<h1>${say("facts.paused")}</h1>`;
      case "hand-in":
        return html`<h1>${say("facts.pencils-down")}</h1>
          <p>${say("facts.hand-in")}</p>`;
      case "answers":
        return html`<h1>${say("facts.answers")}</h1>
          <ol>
            ${answers.map(
              ([a, b], at) =>
                html`<li>
                  <span class="number">${at + 1}</span>
                  <span>${say("facts.equals", { a, b })}</span>
                  <b>${a * b}</b>
                </li>`,
            )}
          </ol>`;
      case "working":
        // After a lesson without tablets, the children have yet to join.
        if (progress?.begun === 0) {
          return html`<h1>${say("name.game.quick-facts")}</h1>
            <p>${say("facts.on-your-tablet", { count })}</p>
            <join-card></join-card>`;
        }
        return html`${title}
          <p>${say("facts.on-your-tablet", { count })}</p>
          <p><b>${progress ? say("facts.progress", progress) : nothing}</b></p>
          <join-card compact></join-card>`;
      case "done":
        return html`<h1>${say("facts.all-done")}</h1>`;
      default:
        return html`${title}
          <p><b>${say("facts.get-ready", { count })}</b></p>
          <p>${say("facts.answer-only")}</p>`;
    }
  }

  protected override render() {
    return html`<section data-phase=${this.view.phase} aria-live="polite">
      ${this.content()}
    </section>`;
  }
}
