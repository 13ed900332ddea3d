import { css, html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { QuickFactsView } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import "../../client/time-left.ts";
import "../../panels/tablets/join-card.ts";
import { slideStyles } from "../../ui/slide-styles.ts";
import { filledIn, titleOf } from "./words.ts";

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
        font-size: min(34cqh, 13cqw);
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
        gap: 1.5cqmin 1em;
        font-size: 11cqmin;
        font-weight: 700;
        line-height: 1.2;
        text-align: left;
        white-space: nowrap;
      }
      ol.long {
        grid-template: repeat(9, auto) / repeat(3, auto);
        grid-auto-flow: column;
        font-size: min(6cqh, 3.6cqw);
      }
      li {
        display: block;
      }
      li .number {
        width: 1.5em;
        margin-right: 0.6em;
        font-size: 0.65em;
        line-height: 1.5;
        vertical-align: middle;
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
    const { phase, isCheck, tables, count, number, sum, timer, answers, progress } = this.view;
    const title = html`<h1>${titleOf(this.view)}</h1>
      <p>${say("facts.tables", { tables, count: tables.length })}</p>`;
    if (sum) {
      return html`<h1>${say("facts.question", { number, count })}</h1>
        <p class="sum">${say(sum)}</p>
        ${timer && keyed(number, html`<time-left .timer=${timer}></time-left>`)}`;
    }
    switch (phase) {
      case "paused":
        return html`<h1>${say("facts.paused")}</h1>`;
      case "resting":
        return html`<h1>
          ${say("facts.resting", { next: number + 1, isLast: number === count })}
        </h1>`;
      case "hand-in":
        return html`<h1>${say("facts.pencils-down")}</h1>
          <p>${say("facts.hand-in")}</p>`;
      case "answers":
        return html`<h1>${say("facts.answers")}</h1>
          <ol class=${answers.length > 5 ? "long" : ""}>
            ${answers.map(
              ({ text, answer }, at) =>
                html`<li>
                  <span class="number">${at + 1}</span>
                  ${filledIn(text, html`<b>${answer}</b>`)}
                </li>`,
            )}
          </ol>`;
      case "working":
        // After a lesson without tablets, the children have yet to join.
        if (progress?.begun === 0) {
          return html`<h1>${titleOf(this.view)}</h1>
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
          <p><b>${say(isCheck ? "facts.get-ready.check" : "facts.get-ready", { count })}</b></p>
          <p>${say("facts.answer-only")}</p>`;
    }
  }

  protected override render() {
    return html`<section data-phase=${this.view.phase} aria-live="polite">
      ${this.content()}
    </section>`;
  }
}
