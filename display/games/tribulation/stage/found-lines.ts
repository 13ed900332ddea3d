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
  return say(record === null ? "stage.tally" : "stage.tally.against", {
    count,
    record: record ?? 0,
  });
}

/** Beside the disk: the seconds left to think, and then how many of its lines the class has. */
export function foundCount(view: TribulationView) {
  const { phase, paused } = view;
  const count = () => {
    if (paused) return nothing;
    if (phase.name === "race")
      return html`<div class="thinking">
        <time-left look="clock" .timer=${phase.timer}></time-left>
        <time-left look="bar" .timer=${phase.timer}></time-left>
      </div>`;
    if (phase.name !== "show") return nothing;
    const { found, total } = phase;
    return html`<fitted-text role="status"
      >${say("stage.found-of", { found, total })}</fitted-text
    >`;
  };
  return html`<section class="found-count">
    ${count()}
    <fitted-text class="tally">${tallyWords(view)}</fitted-text>
  </section>`;
}

/** In Whiteboards, every line that has come up for the disk. */
export function foundLines({ phase, paused, settings }: TribulationView) {
  const isShown = phase.name === "show" && !paused;
  const chips = (isShown ? phase.lines : []).map(
    ({ cells, sum, turned }) =>
      html`<span class="chip ${turned ? "turned" : ""}"
        ><small>${lineName(editionOf(settings), cells)}</small> <b>${spaced(sum)}</b></span
      >`,
  );
  const advice = html`<span class="advice">${say(isShown ? "stage.offer" : "stage.write")}</span>`;
  return html`<section class="found">
    <fitted-text>${chips.length > 0 ? chips : advice}</fitted-text>
  </section>`;
}

export const foundStyles = css`
  .found-count {
    display: flex;
    flex-direction: column;
    justify-content: center;
    height: 100%;
    color: var(--accent-ink);
    font-weight: 700;
    text-align: center;
    text-wrap: balance;
  }
  .found-count > * {
    flex: 0 1 calc(14 * var(--u));
    font-size: calc(6 * var(--u));
  }
  /* As minutes and seconds over a bar, so that nobody takes it for the number to make. */
  .found-count .thinking {
    font-size: calc(9 * var(--u));
    line-height: 1.1;
  }
  .thinking [look="bar"] {
    width: 80%;
    height: calc(1.6 * var(--u));
    margin: 0 auto;
    outline: calc(0.2 * var(--u)) solid;
  }
  .found-count .tally {
    flex-basis: calc(8 * var(--u));
    color: var(--ink);
    font-size: calc(3.4 * var(--u));
    font-weight: 400;
  }
  .found {
    display: grid;
    min-height: 0;
    padding: calc(0.6 * var(--u));
    font-size: calc(5.6 * var(--u));
    text-align: center;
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
