import { css, html, nothing } from "lit";
import { signed, operand, type RecapView } from "../../../../host/protocol/index.ts";
import { say, written } from "../../../../host/words/page.ts";
import { spaced } from "../grid/cells.ts";

/** The maths of the lesson: some of its lines, and the times-table facts that were in them. */
export function recap({ lines, facts }: RecapView) {
  const sums = lines.map(
    ({ sum, disk }) =>
      html`<li>
        <fitted-text>${spaced(sum)} =</fitted-text>
        <number-disk .value=${disk}></number-disk>
      </li>`,
  );
  const chips = facts.map(
    ({ a, b, product }) =>
      html`<span class="chip"
        >${operand(a)} ${written("×")} ${operand(b)} = <b>${signed(product)}</b></span
      >`,
  );
  return html`<section class="recap" aria-label=${say("recap.label")}>
    ${
      lines.length > 0
        ? html`<ul>
            ${sums}
          </ul>`
        : html`<fitted-text class="facts">${say("recap.nothing")}</fitted-text>`
    }
    ${
      facts.length > 0
        ? html`<fitted-text class="heading">${say("recap.facts")}</fitted-text>
            <fitted-text class="facts">${chips}</fitted-text>`
        : nothing
    }
  </section>`;
}

export const recapStyles = css`
  .recap {
    grid-area: recap;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--u);
    min-height: 0;
    padding: var(--u) 0 calc(2 * var(--u));
    text-align: center;
  }
  .recap ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(1.4 * var(--u));
  }
  .recap li {
    display: flex;
    flex: 0 0 calc(50% - var(--u));
    align-items: center;
    gap: var(--u);
    height: calc(14.5 * var(--u));
    padding: var(--u) calc(1.5 * var(--u));
    font-size: calc(8 * var(--u));
    font-weight: 700;
    white-space: nowrap;
  }
  .recap li fitted-text {
    flex: 1;
    align-self: stretch;
    text-align: right;
  }
  .recap number-disk {
    flex: none;
    width: calc(12.5 * var(--u));
  }
  .recap .heading {
    flex: 0 0 calc(6.5 * var(--u));
    color: var(--accent-ink);
    font-size: calc(4.8 * var(--u));
    font-weight: 700;
  }
  .facts {
    flex: 0 1 calc(27 * var(--u));
    font-size: calc(6.4 * var(--u));
  }
  .heading + .facts {
    align-items: flex-start;
  }
`;
