import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { cellName, editionOf } from "../../../../host/protocol/index.ts";
import type {
  LineView,
  ResultView,
  SoloScore,
  TribulationView,
  Placing,
  SeatView,
  SoloView,
} from "../../../../host/protocol/index.ts";
import { say, sayName } from "../../../../host/words/page.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import { minutesAndSeconds } from "../../../client/time-left.ts";
import { lineName, stacked } from "../grid/words.ts";
import { gapWords, namesOf, teamAt } from "../../../panels/race/teams.ts";
import { seatMark } from "../../../ui/seats.ts";

const MOST = { lines: 4, placings: 6 };

/** The lines that there is room to name. Drawing more than these would bury the grid. */
export const listed = <Item>(lines: Item[], most = MOST.lines): Item[] =>
  lines.length > most ? lines.slice(0, most - 1) : lines;

/** The disks still to come, face down, and a gap for each that has been turned. */
export function rack({ diskCount, disksLeft, stage }: TribulationView) {
  if (stage === "sudden-death") return nothing;
  const place = (_: unknown, index: number) =>
    html`<i class=${index < disksLeft ? "" : "gone"}></i>`;
  return html`<div class="rack centred" aria-hidden="true">
    ${Array.from({ length: diskCount }, place)}
  </div>`;
}

const lane = (words: unknown) => html`<fitted-text class="lane">${words}</fitted-text>`;

/** A heading over some lanes, and a count of the `more` that have no room. */
const box = (look: string, heading: string, lanes: unknown, more = 0) =>
  html`<section class="sideline vbox ${look}">
    <fitted-text class="heading">${heading}</fitted-text>
    ${lanes} ${more > 0 ? lane(say("stage.more", { more })) : nothing}
  </section>`;

function howToPlay({ settings }: TribulationView, { cells }: LineView) {
  const edition = editionOf(settings);
  const [from, to] = [cellName(edition, Math.min(...cells)), cellName(edition, Math.max(...cells))];
  const { mode } = settings;
  const steps = [
    say("stage.how.find"),
    say("stage.how.second", { mode }),
    say("stage.how.third", { mode, from, to }),
  ];
  const lanes = steps.map((step, index) => lane(`${index + 1}. ${step}`));
  return box("steps", say("stage.how"), lanes);
}

function photoFinish(view: TribulationView, finish: NonNullable<TribulationView["photoFinish"]>) {
  const order = listed(finish.order, MOST.placings);

  const widest = Math.max(...order.map(({ gapMs }) => gapMs), view.settings.tieWindowMs, 1);
  const row = (placing: Placing, index: number) => {
    const gap = index === 0 ? say("stage.photo-finish.first") : gapWords(placing);
    return html`<div class="lane ${finish.tied.includes(placing.seat) ? "tied" : ""}">
      <span class="spoken">${namesOf(view, placing.seat)}</span>
      <span class="track hbox">
        <span style="flex: ${1 - placing.gapMs / widest}"></span
        >${seatMark(teamAt(view, placing.seat))}
        <span style="flex: ${placing.gapMs / widest}"></span>
      </span>
      <fitted-text class="gap">${gap}</fitted-text>
    </div>`;
  };
  const more = finish.order.length - order.length;
  return box("photo-finish", say("stage.photo-finish"), order.map(row), more);
}

function lineList(
  { settings }: TribulationView,
  heading: string,
  lines: (LineView & { finders?: number })[],
) {
  const shown = listed(lines);
  const row = ({ cells, sum, finders }: (typeof lines)[number]) =>
    html`<fitted-text class="lane other-line">
      ${lineName(editionOf(settings), cells)} <b>${stacked(sum)}</b>
      ${finders ? say("stage.finders", { finders }) : ""}
    </fitted-text>`;
  return box("", heading, shown.map(row), lines.length - shown.length);
}

const soloWords = ({ disks, ms }: SoloScore) =>
  say("scores.solo", { disks, time: minutesAndSeconds(Math.floor(ms / 1000)) });

export function soloResult(seat: SeatView, solo: SoloView) {
  const score = solo.best && soloWords(solo.best);
  const best = score ? say(solo.isBest ? "scores.solo.before" : "scores.solo.best", { score }) : "";
  return html`<section class="solo" data-seat=${seat.seat}>
    <fitted-text class="player"
      >${seatMark(seat.team)} <bdi>${sayName(seat.name)}</bdi></fitted-text
    >
    <fitted-text class="feat">${soloWords(solo)}</fitted-text>
    ${solo.helped ? html`<fitted-text>${say("stage.helped")}</fitted-text>` : html`<fitted-text class="record heading">${solo.isBest ? say("scores.solo.record") : ""}</fitted-text>`}
    <fitted-text>${best}</fitted-text>
  </section>`;
}

function toBeat({ disks, ms }: SoloScore) {
  const time = minutesAndSeconds(Math.floor(ms / 1000));
  return box("to-beat", say("stage.to-beat"), lane(say("stage.to-beat.score", { disks, time })));
}

/** In a show: what the disk is worth, among the final's others, and the audience's count. */
export function stakes({ worth, final, audience }: NonNullable<TribulationView["show"]>) {
  const now = final ? final.number - 1 : 0;
  const coin = (each: number, at: number) =>
    html`<b class=${at === now ? "gold" : at < now ? "gone" : ""}>${each}</b>`;
  return html`<div class="stakes vbox">
    <div class="hbox centred" role="img" aria-label=${say("show.score", { count: worth })}>
      ${(final?.worths ?? [worth]).map(coin)}
    </div>
    <span aria-hidden="true">${say("show.points", { count: worth })}</span>
    ${audience > 0 ? html`<p>${say("show.audience.tap")} <b>${audience}</b></p>` : nothing}
  </div>`;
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
    max-height: 100%;
    padding: var(--u);
    font-size: var(--aside-text);
  }
  .sideline .heading {
    flex: 0 0 1.2em;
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
  .other-line {
    height: 2.5em;
  }
  .stakes {
    align-items: center;
    justify-content: center;
    height: 100%;
    font-size: var(--aside-text);
  }
  .stakes div b {
    display: grid;
    place-items: center;
    width: 1.45em;
    height: 1.45em;
    border: 0.08em solid var(--accent-edge);
    border-radius: 50%;
  }
  .stakes .gold {
    font-size: 2em;
  }
  .stakes .gone {
    border-color: transparent;
    color: var(--soft-ink);
  }
  .stakes p {
    margin: 0.6em 0 0;
  }
  .rack {
    flex-wrap: wrap;
    gap: calc(0.6 * var(--u));
    width: calc(32.5 * var(--u));
    margin: 0 auto;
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
    flex: 1;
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
@customElement("stop-watch")
export class StopWatch extends ConnectedElement {
  @property({ attribute: false }) declare watch: TribulationView["stopwatch"];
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
