import { css, html, nothing } from "lit";
import {
  cellName,
  editionOf,
  type LineView,
  type ResultView,
  type SoloScore,
  type TribulationView,
} from "../../../../host/protocol/index.ts";
import { say, written } from "../../../../host/words/page.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import { minutesAndSeconds } from "../../../client/time-left.ts";
import { lineName } from "../grid/cells.ts";
import { seatMark } from "../../../ui/seats.ts";
import { gapWords, namesOf, teamAt } from "./words.ts";

const MOST_LINES = 6;

/** The lines that there is room to name. Drawing more than these would bury the grid. */
export const listed = <Item>(lines: Item[]): Item[] =>
  lines.length > MOST_LINES ? lines.slice(0, MOST_LINES - 1) : lines;

/** The disks still to come, face down, and a gap for each that has been turned. */
export function rack({ diskCount, disksLeft, stage }: TribulationView) {
  if (stage === "sudden-death") return nothing;
  const place = (_: unknown, index: number) =>
    html`<i class=${index < disksLeft ? "" : "gone"}></i>`;
  return html`<div class="rack" aria-hidden="true">
    ${Array.from({ length: diskCount }, place)}
  </div>`;
}

function howToPlay({ settings }: TribulationView, { cells }: LineView) {
  const edition = editionOf(settings);
  const [from, to] = [cellName(edition, Math.min(...cells)), cellName(edition, Math.max(...cells))];
  const { mode } = settings;
  const steps = [
    say("stage.how.find"),
    say("stage.how.second", { mode }),
    say("stage.how.third", { mode, from, to }),
  ];
  return html`<section class="sideline steps">
    <fitted-text class="heading">${say("stage.how")}</fitted-text>
    ${steps.map((step, index) => html`<fitted-text class="lane">${index + 1}. ${step}</fitted-text>`)}
  </section>`;
}

function photoFinish(view: TribulationView, finish: NonNullable<TribulationView["photoFinish"]>) {
  const order = listed(finish.order);
  const more = finish.order.length - order.length;
  const widest = Math.max(...order.map(({ gapMs }) => gapMs), view.settings.tieWindowMs, 1);
  return html`<section class="sideline photo-finish">
    <fitted-text class="heading">${say("stage.photo-finish")}</fitted-text>
    ${order.map(
      (placing, index) =>
        html`<div class="lane ${finish.tied.includes(placing.seat) ? "tied" : ""}">
          <span class="spoken">${namesOf(view, placing.seat)}</span>
          <span class="track">
            <span style="flex: ${1 - placing.gapMs / widest}"></span
            >${seatMark(teamAt(view, placing.seat))}
            <span style="flex: ${placing.gapMs / widest}"></span>
          </span>
          <fitted-text class="gap"
            >${index === 0 ? say("stage.photo-finish.first") : gapWords(placing)}</fitted-text
          >
        </div>`,
    )}
    ${more > 0 ? html`<fitted-text class="lane">${say("stage.more", { more })}</fitted-text>` : nothing}
  </section>`;
}

function lineList(
  { settings }: TribulationView,
  heading: string,
  lines: (LineView & { finders?: number })[],
) {
  const shown = listed(lines);
  const row = ({ cells, sum, finders }: (typeof lines)[number]) =>
    html`<fitted-text class="lane other-line">
      ${lineName(editionOf(settings), cells)} <b>${written(sum)}</b>
      ${finders ? say("stage.finders", { finders }) : ""}
    </fitted-text>`;
  const more = lines.length - shown.length;
  return html`<section class="sideline">
    <fitted-text class="heading">${heading}</fitted-text>
    ${shown.map(row)}
    ${more > 0 ? html`<fitted-text class="lane">${say("stage.more", { more })}</fitted-text>` : nothing}
  </section>`;
}

function toBeat({ disks, ms }: SoloScore) {
  const time = minutesAndSeconds(Math.floor(ms / 1000));
  return html`<section class="sideline to-beat">
    <fitted-text class="heading">${say("stage.to-beat")}</fitted-text>
    <fitted-text class="lane">${say("stage.to-beat.score", { disks, time })}</fitted-text>
  </section>`;
}

/** The one thing beside the disk that is most worth seeing now, if there is any. */
export function sideline(view: TribulationView, result: ResultView | null) {
  if (view.paused) return null;
  if (view.phase.name === "ready" && view.phase.example) return howToPlay(view, view.phase.example);
  if (result?.how === "hunted" && result.seats.length > 0) {
    return lineList(view, say("stage.list.found"), result.lines);
  }
  if (result && result.how !== "tied" && result.missed.length > 0) {
    return lineList(view, say("stage.list.others"), result.missed);
  }
  const decided = view.phase.name === "claim" || result?.how === "won" || result?.how === "tied";
  if (decided && view.photoFinish) return photoFinish(view, view.photoFinish);
  return view.toBeat ? toBeat(view.toBeat) : null;
}

export const sidelineStyles = css`
  .sideline {
    display: flex;
    flex-direction: column;
    max-height: 100%;
    padding: var(--u);
    font-size: var(--aside-text);
  }
  .sideline .heading {
    flex: 0 0 1.2em;
    color: var(--accent-ink);
    font-weight: 700;
    text-align: center;
  }
  .to-beat .lane {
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
  .rack {
    flex-wrap: wrap;
    gap: calc(0.6 * var(--u));
    width: calc(32.5 * var(--u));
    margin: 0 auto;
    justify-content: center;
  }
  .rack i {
    width: calc(2.7 * var(--u));
    height: calc(2.7 * var(--u));
    border: calc(0.25 * var(--u)) solid var(--disk-pattern);
    border-radius: 50%;
    background: var(--disk);
  }
  .rack .gone {
    border-color: var(--raised);
    background: none;
  }
  .track {
    display: flex;
    flex: 1;
    align-items: center;
    /* The finishing line. */
    border-right: 0.16em dashed var(--ink);
    background: linear-gradient(var(--edge), var(--edge)) center / 100% 0.1em no-repeat;
  }
  .gap {
    flex: 1;
    text-align: right;
  }
  .tied .gap {
    color: var(--accent-ink);
    font-weight: 700;
  }
`;

/** The time that a solo player has spent racing. */
class StopWatch extends ConnectedElement {
  static override properties = { watch: { attribute: false } };
  declare watch: TribulationView["stopwatch"];
  private redraw: ReturnType<typeof setTimeout> | undefined;

  protected override render() {
    const { ms, runningSince } = this.watch;
    const running = runningSince === null ? 0 : this.connection.hostNow() - runningSince;
    return minutesAndSeconds(Math.floor((ms + Math.max(running, 0)) / 1000));
  }

  protected override updated(): void {
    clearTimeout(this.redraw);
    if (this.watch.runningSince === null || !this.isConnected) return;
    this.redraw = setTimeout(() => this.requestUpdate(), 200);
  }
}

customElements.define("stop-watch", StopWatch);
