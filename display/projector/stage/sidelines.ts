import { css, html, nothing } from "lit";
import type { LineView, ResultView, TribulationView } from "../../../host/protocol.ts";
import { lineName } from "../../shared/cells.ts";
import { seatMark } from "../../shared/seats.ts";
import { gapWords, namesOf } from "./words.ts";

const MOST_LINES = 6;

function photoFinish(view: TribulationView, finish: NonNullable<TribulationView["photoFinish"]>) {
  const widest = Math.max(...finish.order.map(({ gapMs }) => gapMs), view.settings.tieWindowMs, 1);
  return html`<section class="sideline photo-finish">
    <h2>Photo finish</h2>
    ${finish.order.map(
      (placing, index) =>
        html`<div class="lane ${finish.tied.includes(placing.seat) ? "tied" : ""}">
          <span class="spoken">${namesOf(view, placing.seat)}</span>
          <span class="track">
            <span style="flex: ${1 - placing.gapMs / widest}"></span>${seatMark(placing.seat)}
            <span style="flex: ${placing.gapMs / widest}"></span>
          </span>
          <fitted-text class="gap">${index === 0 ? "first" : gapWords(placing)}</fitted-text>
        </div>`,
    )}
  </section>`;
}

function lineList(heading: string, lines: (LineView & { finders?: number })[]) {
  const shown = lines.length > MOST_LINES ? lines.slice(0, MOST_LINES - 1) : lines;
  const row = ({ cells, sum, finders }: (typeof lines)[number]) =>
    html`<fitted-text class="lane other-line">
      ${lineName(cells)} <b>${sum}</b>${finders ? ` by ${finders}` : ""}
    </fitted-text>`;
  const more = lines.length - shown.length;
  return html`<section class="sideline">
    <h2>${heading}</h2>
    ${shown.map(row)}
    ${more > 0 ? html`<fitted-text class="lane">and ${more} more</fitted-text>` : nothing}
  </section>`;
}

/** The one thing beside the disk that is most worth seeing now, if there is any. */
export function sideline(view: TribulationView, result: ResultView | null) {
  if (view.paused) return null;
  if (result?.how === "hunted" && result.seats.length > 0) {
    return lineList("Class found", result.lines);
  }
  if (result && result.how !== "tied" && result.missed.length > 0) {
    return lineList("Other lines", result.missed);
  }
  const decided = view.phase.name === "claim" || result?.how === "won" || result?.how === "tied";
  return decided && view.photoFinish ? photoFinish(view, view.photoFinish) : null;
}

export const sidelineStyles = css`
  .sideline {
    display: flex;
    flex-direction: column;
    max-height: 100%;
    padding: var(--u);
    border-radius: calc(1.8 * var(--u));
    background: var(--panel);
    font-size: var(--aside-text);
  }
  .sideline h2 {
    margin: 0;
    color: var(--accent-ink);
    font-size: 1em;
    line-height: 1.2;
    text-align: center;
  }
  .lane {
    display: flex;
    flex: 0 1 auto;
    gap: 0.3em;
    height: 1.6em;
    min-height: 0;
    white-space: nowrap;
  }
  .track {
    display: flex;
    flex: 2;
    align-items: center;
    /* The finishing line. */
    border-right: 0.16em dashed var(--ink);
    background: linear-gradient(var(--edge), var(--edge)) center / 100% 0.1em no-repeat;
  }
  .gap {
    flex: 3;
    text-align: right;
  }
  .tied .gap {
    color: var(--accent-ink);
    font-weight: 700;
  }
`;
