import { css, html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { factKey, TABLES, type WallView } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { slideStyles } from "../../../ui/slide-styles.ts";

const FACTS = TABLES.flatMap((a) => TABLES.filter((b) => b <= a).map((b) => ({ a, b })));

/** The 66 facts, as a staircase with a row for each table. Its words stand in the empty corner. */
@customElement("facts-wall")
export class FactsWall extends LitElement {
  @property({ attribute: false }) declare view: WallView;

  static override styles = [
    slideStyles,
    css`
      section {
        display: grid;
        grid-template: repeat(11, minmax(0, 1fr)) / repeat(11, minmax(0, 1fr));
        align-items: stretch;
        gap: 0.7cqmin;
        padding: 2cqmin;
        font-size: min(4.2cqh, 2.6cqw);
        text-align: right;
      }
      h1 {
        grid-area: 1 / 3 / 3 / -1;
        font-size: min(9cqh, 5.4cqw);
      }
      .count {
        grid-area: 3 / 5 / 4 / -1;
        font-size: 1.6em;
        font-weight: 700;
        line-height: 1;
      }
      .news {
        grid-area: 4 / 7 / 7 / -1;
      }
      .rule {
        grid-area: 7 / 9 / 9 / -1;
        color: var(--soft-ink);
        font-size: 0.75em;
      }
      .fact {
        display: grid;
        place-content: center;
        border: 0.3cqmin solid var(--edge);
        border-radius: 1cqmin;
        font-size: min(3.7cqh, 2.1cqw);
        line-height: 1;
        text-align: center;
        white-space: nowrap;
      }
      .fact.gold {
        border-color: var(--accent-edge);
      }
      .fact.added {
        border: 0.5cqmin solid var(--dark-ink);
        outline: 0.45cqmin solid var(--ink);
        animation: turn 1.2s ease-out;
      }
      .fact.waiting {
        border: 0.6cqmin dashed var(--accent-ink);
      }
      @keyframes turn {
        from {
          transform: rotateY(450deg);
        }
      }
      @media (prefers-reduced-motion) {
        .fact.added {
          animation: none;
        }
      }
    `,
  ];

  /** Only a gold one has its product, so they differ by more than colour. */
  private brick({ a, b }: { a: number; b: number }) {
    const looks = (["gold", "added", "waiting"] as const).filter((look) =>
      this.view[look].includes(factKey(a, b)),
    );
    return html`<div class="fact ${looks.join(" ")}" style="grid-area: ${a - 1} / ${b - 1}">
      ${say("facts.sum", { a, b })} ${looks.includes("gold") ? html`<b>${a * b}</b>` : nothing}
    </div>`;
  }

  protected override render() {
    const { gold, added, waiting, isForPractice } = this.view;
    return html`<section data-phase="wall">
      <h1>${say("wall.title")}</h1>
      <p class="count">${say("wall.count", { count: gold.length, all: FACTS.length })}</p>
      <div class="news">
        <p ?hidden=${added.length === 0}>
          <b>${say("wall.added", { count: added.length, isEarlier: waiting.length > 0 })}</b>
        </p>
        <p ?hidden=${waiting.length === 0}>${say("wall.waiting")}</p>
      </div>
      <p class="rule">${say("wall.rule", { isForPractice })}</p>
      ${FACTS.map((fact) => this.brick(fact))}
    </section>`;
  }
}
