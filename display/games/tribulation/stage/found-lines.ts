import { css, html, nothing } from "lit";
import { editionOf, type TribulationView } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { lineName, spaced } from "../grid/cells.ts";

/** The class's count so far, and the one to beat. */
export function tallyWords({ tally, chart }: TribulationView): string {
  if (!tally) return "";
  const { count, record, isRecord } = tally;
  if (isRecord) return say("stage.tally.record", { count });
  if (chart) return record === null ? "" : say("stage.tally.to-beat", { record });
  return say(record === null ? "stage.tally" : "stage.tally.against", { count, record: record ?? 0 });
}

/** In Whiteboards, every line that has come up for the disk. */
export function foundLines(view: TribulationView) {
  const phase = view.phase.name === "show" && !view.paused ? view.phase : null;
  const edition = editionOf(view.settings);
  const lines = phase?.lines.map(
    ({ cells, sum, turned }) =>
      html`<span class="chip ${turned ? "turned" : ""}"
        >${lineName(edition, cells)} <b>${spaced(sum)}</b></span
      >`,
  );
  const advice = html`<span class="advice">${say("stage.write")}</span>`;
  return html`<section class="found">
    ${
      phase
        ? html`<fitted-text class="heading" role="status">
            ${say("stage.found-of", { found: phase.found, total: phase.total })}
          </fitted-text>`
        : nothing
    }
    <fitted-text class="lines">${lines ?? advice}</fitted-text>
    <fitted-text class="tally">${tallyWords(view)}</fitted-text>
  </section>`;
}

export const foundStyles = css`
  .found {
    grid-area: found;
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding: calc(0.6 * var(--u)) var(--u);
    border-radius: calc(1.8 * var(--u));
    background: var(--panel);
    text-align: center;
  }
  .found .heading {
    flex: 0 0 calc(6.4 * var(--u));
    color: var(--accent-ink);
    font-size: calc(5.4 * var(--u));
    font-weight: 700;
  }
  .found .lines {
    flex: 1;
    font-size: calc(5 * var(--u));
  }
  .found .heading + .lines {
    align-items: flex-start;
  }
  .advice {
    color: var(--soft-ink);
  }
  .tally {
    flex: 0 0 calc(4.4 * var(--u));
    font-size: calc(3.4 * var(--u));
  }
  .chip {
    display: inline-block;
    margin: 0.08em;
    padding: 0.1em 0.35em;
    border: 0.07em solid var(--dark-ink);
    border-radius: 0.35em;
    background: var(--accent);
    color: var(--dark-ink);
    white-space: nowrap;
  }
  .chip.turned {
    border: 0.07em dashed var(--ink);
    background: none;
    color: var(--ink);
  }
`;
