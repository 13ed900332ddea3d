import { css, html } from "lit";
import { signed } from "../../../../host/protocol/index.ts";
import type { TribulationView } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { minutesAndSeconds } from "../../../client/time-left.ts";
import { tallyWords } from "./found-lines.ts";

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
  return html`<section class="chart">
    <div class="head">
      <fitted-text class="covering" role="status">
        ${say("stage.covering", { count: covered.length, all: disks.length })}
      </fitted-text>
      <span class="clock">${clock(view)}</span>
    </div>
    <fitted-text class="tally">${tallyWords(view)}</fitted-text>
    <div class="room"><div class="spots" style=${shapes}>${disks.map(place)}</div></div>
  </section>`;
}

export const chartStyles = css`
  .chart {
    grid-area: chart;
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .head {
    display: flex;
    height: calc(9 * var(--u));
    font-size: calc(6 * var(--u));
    font-weight: 700;
  }
  .covering {
    flex: 1;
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
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: var(--disk);
    color: var(--light-ink);
    font: inherit;
    font-size: calc(0.54 * var(--spot));
    font-weight: 700;
    line-height: 1;
    touch-action: manipulation;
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
`;
