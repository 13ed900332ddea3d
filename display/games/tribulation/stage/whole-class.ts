// The stage of the whole-class modes: the lines that are found, the chart, and the recap.
import { css, html, nothing } from "lit";
import { editionOf, signed, operand } from "../../../../host/protocol/index.ts";
import type { TribulationView, RecapView } from "../../../../host/protocol/index.ts";
import { say, written } from "../../../../host/words/page.ts";
import { lineName, stacked } from "../grid/words.ts";
import { minutesAndSeconds } from "../../../client/time-left.ts";

/** The class's count so far, and the one to beat. */
function tallyWords({ tally, chart }: TribulationView): string {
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
    const words = say("stage.found-of", { found: phase.found, total: phase.total });
    return html`<fitted-text role="status">${words}</fitted-text>`;
  };
  return html`<section class="found-count heading vbox centred">
    ${count()}
    <fitted-text class="tally">${tallyWords(view)}</fitted-text>
  </section>`;
}

/** More lines than these have no room for their steps. The banner still works the latest. */
const MOST_WORKED = 12;

/** In Whiteboards, every line that has come up for the disk. */
export function foundLines({ phase, paused, settings, stone }: TribulationView) {
  const isShown = phase.name === "show" && !paused;
  const inRoom = isShown && phase.lines.length > MOST_WORKED ? written : stacked;
  const chips = (isShown ? phase.lines : []).map(
    ({ cells, sum, turned }) =>
      html`<span class="chip gold  ${turned ? "turned" : ""}"
        ><small>${lineName(editionOf(settings), cells)}</small> <b>${inRoom(sum)}</b></span
      >`,
  );
  const advice = html`<span class="advice">${say(isShown ? "stage.offer" : "stage.write")}</span>`;
  const easier =
    stone === null ? nothing : html`<p class="easier">${say("stage.stone.task", { stone })}</p>`;
  return html`<section class="found">
    <fitted-text>${chips.length > 0 ? chips : [advice, easier]}</fitted-text>
  </section>`;
}

type Chart = NonNullable<TribulationView["chart"]>;

/** Rows of ten are a hundred square, which children know. A few disks are better drawn large. */
function shapeOf(count: number, name: string, widthToHeight: number): string {
  const even = Math.ceil(Math.sqrt(count * widthToHeight));
  const columns = even >= 8 && even <= 12 ? 10 : even;
  return `--${name}-columns: ${columns}; --${name}-rows: ${Math.ceil(count / columns)};`;
}

function clock({ timeLimit, paused, settings, phase }: TribulationView) {
  if (timeLimit && !paused) return html`<time-left look="clock" .timer=${timeLimit}></time-left>`;
  return phase.name === "ready" ? minutesAndSeconds((settings.timeLimitMinutes ?? 0) * 60) : "";
}

/** With `tap`, each disk is a button. `chosen` is waiting for its line. */
export function chart(
  view: TribulationView,
  { disks, covered }: Chart,
  tap: ((disk: number) => void) | null,
  chosen?: number,
) {
  const place = (disk: number) => {
    const isCovered = covered.some((line) => line.disk === disk);
    const label = say(isCovered ? "stage.disk.covered" : "stage.disk.open", { disk });
    const look = `spot ${isCovered ? "covered" : ""} ${signed(disk).length > 2 ? "long" : ""}`;
    return tap
      ? html`<button
          class=${look}
          data-disk=${disk}
          aria-label=${label}
          aria-pressed=${disk === chosen}
          @click=${() => tap(disk)}
        >
          ${signed(disk)}
        </button>`
      : html`<span class=${look} data-disk=${disk} role="img" aria-label=${label}
          >${signed(disk)}</span
        >`;
  };
  const shapes = shapeOf(disks.length, "tall", 0.75) + shapeOf(disks.length, "wide", 1.3);
  return html`<section class="chart vbox">
    <div class="head">
      <fitted-text class="covering grow" role="status">
        ${say("stage.covering", { count: covered.length, all: disks.length })}
      </fitted-text>
      <span class="clock">${clock(view)}</span>
    </div>
    <fitted-text class="tally">${tallyWords(view)}</fitted-text>
    <div class="room"><div class="spots" style=${shapes}>${disks.map(place)}</div></div>
  </section>`;
}

/** The maths of the lesson: some of its lines, and the times-table facts that were in them. */
export function recap({ lines, facts }: RecapView) {
  const sums = lines.map(
    ({ sum, disk }) =>
      html`<li class="hbox">
        <fitted-text>${stacked(sum)}</fitted-text>
        <number-disk .value=${disk}></number-disk>
      </li>`,
  );
  const chips = facts.map(
    ({ a, b, product }) =>
      html`<span class="chip gold"
        >${operand(a)} ${written("×")} ${operand(b)} = <b>${signed(product)}</b></span
      >`,
  );
  const none = html`<fitted-text class="facts">${say("recap.nothing")}</fitted-text>`;
  const list = html`<ul class="centred">
    ${sums}
  </ul>`;
  const met = html`<fitted-text class="heading">${say("recap.facts")}</fitted-text>
    <fitted-text class="facts">${chips}</fitted-text>`;
  return html`<section class="recap vbox centred" aria-label=${say("recap.label")}>
    ${lines.length > 0 ? list : none} ${facts.length > 0 ? met : nothing}
  </section>`;
}

export const wholeClassStyles = css`
  .found-count {
    height: 100%;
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
  .easier {
    margin: 0.5em 0 0;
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
    white-space: nowrap;
  }
  .chip.turned {
    border: 0.07em dashed var(--ink);
    background: none;
    color: var(--ink);
  }

  .chart {
    grid-area: chart;
    min-height: 0;
  }
  .head {
    display: flex;
    height: calc(9 * var(--u));
    font-size: calc(6 * var(--u));
    font-weight: 700;
  }
  .head .clock {
    width: 3em;
    color: var(--accent-ink);
    font-size: calc(7.4 * var(--u));
    line-height: 1.2;
    text-align: right;
  }
  .room {
    display: grid;
    flex: 1;
    place-content: center;
    container-type: size;
  }
  .spots {
    --columns: var(--tall-columns);
    --rows: var(--tall-rows);
    --spot: min(100cqw / var(--columns), 100cqh / var(--rows));
    display: grid;
    grid-template-columns: repeat(var(--columns), var(--spot));
    grid-auto-rows: var(--spot);
  }
  .spot {
    display: grid;
    place-content: center;
    margin: 3%;
    border-radius: 50%;
    background: var(--disk);
    color: var(--light-ink);
    font-size: calc(0.54 * var(--spot));
    font-weight: 700;
    line-height: 1;
  }
  .spot.long {
    font-size: calc(0.42 * var(--spot));
  }
  /* Square as well as gold, so that the difference is not in colour alone. */
  .spot.covered {
    border-radius: 18%;
    background: var(--accent);
    box-shadow: inset 0 0 0 calc(0.25 * var(--u)) var(--dark-ink);
    color: var(--dark-ink);
  }
  .spot:is([aria-pressed="true"], :focus-visible) {
    z-index: 1;
    outline: calc(0.7 * var(--u)) solid var(--ink);
  }
  @container (min-aspect-ratio: 1.05) {
    .spots {
      --columns: var(--wide-columns);
      --rows: var(--wide-rows);
    }
  }

  .recap {
    grid-area: recap;
    gap: var(--u);
    min-height: 0;
    padding: var(--u) 0 calc(2 * var(--u));
    text-align: center;
  }
  .recap ul {
    display: flex;
    flex-wrap: wrap;
    gap: calc(1.4 * var(--u));
  }
  .recap li {
    flex: 0 0 calc(50% - var(--u));
    gap: var(--u);
    height: calc(14.5 * var(--u));
    padding: var(--u) calc(1.5 * var(--u));
    font-size: calc(5.6 * var(--u));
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
    font-size: calc(4.8 * var(--u));
  }
  .facts {
    flex: 0 1 calc(27 * var(--u));
    font-size: calc(6.4 * var(--u));
  }
  .heading + .facts {
    align-items: flex-start;
  }
`;
