import { html, nothing } from "lit";
import { customElement, property, query } from "lit/decorators.js";
import { editionOf, wayOf } from "../../../../host/protocol/index.ts";
import type {
  TribulationView,
  LineView,
  Parts,
  ResultView,
} from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import "../../../client/time-left.ts";
import "../../../ui/fitted-text.ts";
import { seatColour } from "../../../ui/seats.ts";
import { headlineOf } from "./headlines.ts";
import { teamAt } from "../../../panels/race/teams.ts";
import { wholeClassStyles, chart, foundCount, foundLines, recap } from "./whole-class.ts";
import "../../../panels/tablets/join-card.ts";
import "../grid/digit-grid.ts";
import type { DigitGrid, LitLine } from "../grid/digit-grid.ts";
import "../../../ui/number-disk.ts";
import { layoutStyles } from "./layout.ts";
import { raceBanner, type Headline } from "../../../panels/race/banner.ts";
import { stageStyles } from "../../../panels/race/frame.ts";
import { confetti, podium } from "../../../panels/race/podium.ts";
import { scoreboard } from "./scoreboard.ts";
import { listed, rack, sideline, stakes, sidelineStyles, soloResult } from "./sidelines.ts";
import { picturedExample, steppingStone, teachingStyles } from "./teaching.ts";

/** A `slip` of the teacher's is told here, where it covers no cell and no score. */
function banner(view: TribulationView, pending: Pending | undefined) {
  const { prompt, isSlip } = pending ?? {};
  const headline: Headline = prompt && !isSlip ? { title: prompt, detail: "" } : headlineOf(view);
  const ticks = view.phase.name === "countdown" && !view.phase.reopening;
  return raceBanner(view, headline, { slip: isSlip ? prompt : undefined, ticks });
}

/** What the teacher has entered of a line so far. Only her own screen shows it. */
export interface Pending {
  cells?: readonly number[];
  disk?: number;
  /** What to do next or, if it `isSlip`, what was the matter. */
  prompt?: string;
  isSlip?: boolean;
}

const faint = ({ cells }: LineView): LitLine => ({ cells, thin: true, colour: "var(--disk)" });

const WRONG = "var(--wrong-line)";
/** More outlines than these would bury the grid. The list beside it has every line. */
const MOST_OUTLINES = 8;

export function litLines(view: TribulationView): LitLine[] {
  const { phase, misses, checked } = view;
  const bold = (seat?: number) => (line: Pick<LineView, "cells">) => ({
    cells: line.cells,
    colour: seat === undefined ? undefined : seatColour(teamAt(view, seat)),
  });
  const latest = checked && { cells: checked.cells, colour: checked.why ? WRONG : undefined };
  if (phase.name === "show") {
    const last = latest ? [latest] : phase.lines.slice(-1).map(bold());
    return [...phase.lines.slice(-MOST_OUTLINES).map(faint), ...last];
  }
  if (latest) return [latest];
  if (phase.name === "claim") return phase.lines.map(bold(phase.seat));
  const wrong = misses.map(({ cells }) => ({ cells, colour: WRONG }));
  if (phase.name === "countdown" && phase.reopening) return wrong;
  if (phase.name !== "ready") return [];
  if (phase.example) return [bold()(phase.example)];
  if (!phase.result) return [];
  const { how, lines, missed, seats } = phase.result;
  if (how === "won") return [...listed(missed).map(faint), ...wrong, ...lines.map(bold(seats[0]))];
  const others = how === "hunted" && seats.length > 0 ? listed(lines).slice(1) : listed(missed);
  return [...others.map(faint), ...lines.slice(0, 1).map(bold())];
}

/** Styles go by this and never by the phase, or each verdict would have the browser restyle all. */
function layoutOf({ phase, paused, settings }: TribulationView): string {
  if (paused) return "playing";
  if (phase.name === "over" && !phase.undecided) return phase.recap ? "recap" : "over";
  return phase.name === "race" && wayOf({ settings }).showMe ? "thinking" : "playing";
}

/** While a latecomer can join, how to do so takes the place of the rack under the disk. */
export function joinAside({ invitation }: Partial<Parts>) {
  return invitation?.locked === false ? html`<join-card slot="spare" aside></join-card>` : nothing;
}

/** A game of Tribulation as the class sees it. The console shows it too, and points on its grid. */
@customElement("game-stage")
export class GameStage extends ConnectedElement {
  static override styles = [
    stageStyles(layoutStyles),
    sidelineStyles,
    wholeClassStyles,
    teachingStyles,
  ];
  private view!: TribulationView;
  @query("digit-grid") declare grid: DigitGrid | null;
  @property({ attribute: false }) declare pending: Pending | undefined;
  @property({ attribute: false }) declare answers: LineView[] | undefined;
  /** Lines can be pointed at. */
  @property({ type: Boolean }) declare interactive: boolean | undefined;
  /** What is pointed at is not drawn. */
  @property({ type: Boolean }) declare discreet: boolean | undefined;
  /** Teams, the chart's disks and a stone are buttons: `team-tap`, `disk-tap` and `stone-tap`. */
  @property({ type: Boolean }) declare touchable: boolean | undefined;

  /** A verdict comes straight here, and does not wait for the elements around this one. */
  protected override willUpdate(): void {
    this.view = this.parts.tribulation ?? this.view;
  }

  protected override render() {
    const { view, pending } = this;
    const { phase } = view;
    const isRecap = phase.name === "over" && phase.recap;

    return html`<div
      data-mode=${view.settings.mode}
      class="stage ${this.hasTeams ? "teams" : ""} ${view.show?.isDecider ? "decider" : ""}"
      data-layout=${layoutOf(view)}
      data-phase=${view.paused ? "paused" : isRecap ? "recap" : phase.name}
    >
      ${banner(view, pending)} ${this.body()}
    </div>`;
  }

  private get hasTeams(): boolean {
    return wayOf(this.view).showMe && this.view.seats.length > 0;
  }

  private tapping(type: string) {
    if (!this.touchable) return null;
    return (detail: number) => void this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  private body() {
    const { view } = this;
    const { phase } = view;
    const scores = () => scoreboard(view, this.tapping("team-tap"));
    // The show's own standings are about to cover it, and must be the first to name a winner.
    if (view.show && phase.name === "over" && !phase.undecided) return nothing;
    if (phase.name === "over" && phase.recap) {
      const cheer = view.tally?.isRecord ? confetti : nothing;
      return html`${recap(phase.recap)} ${this.hasTeams ? scores() : nothing} ${cheer}`;
    }
    if (phase.name === "over" && !phase.undecided) {
      const cheer = view.seats.some(({ score }) => score > 0) ? confetti : nothing;
      const [first] = view.seats;
      const solo = phase.solo && first && view.seatCount === 1 && soloResult(first, phase.solo);
      return html`${solo || podium(view.seats)} ${cheer}`;
    }
    if (view.chart) {
      const tap = this.interactive ? this.tapping("disk-tap") : null;
      return html`${this.board()} ${chart(view, view.chart, tap, this.pending?.disk)}`;
    }
    const result = phase.name === "ready" ? phase.result : null;
    return html`${this.side(result)} ${this.board()} ${view.tally ? foundLines(view) : nothing}
    ${view.tally && !this.hasTeams ? nothing : scores()}`;
  }

  private board() {
    const { view } = this;
    if (!view.grid) return html`<div class="curtain hbox centred"><span></span><span></span></div>`;
    const example = view.phase.name === "ready" ? view.phase.example : null;
    const hinted = view.phase.name === "ready" ? [] : (view.hint?.cells ?? []);
    // A line that is being entered must not be taken for part of the one before.
    const isNext = Boolean(this.pending?.cells?.length || this.pending?.prompt);
    const lit = litLines(isNext ? { ...view, checked: null } : view);
    return html`<digit-grid
        class=${view.phase.name === "ready" && lit.length > 0 ? "spotlit" : ""}
        .edition=${editionOf(view.settings)}
        .digits=${view.grid}
        .lines=${[...(this.answers ?? []).map(faint), ...lit]}
        .marked=${this.pending?.cells?.length ? this.pending.cells : hinted}
        .discreet=${this.discreet ?? false}
        .barred=${view.barred}
        .shared=${view.actions.includes("tribulation.check")}
        .lineLength=${view.lineLength}
        .interactive=${this.interactive ?? false}
      ></digit-grid
      >${example ? picturedExample(view, example) : nothing}`;
  }

  private side(result: ResultView | null) {
    const { view } = this;
    const ready = view.phase.name === "ready" ? view.phase : null;
    const disk = view.paused ? null : (view.disk ?? ready?.example?.disk ?? result?.disk);
    const tap = view.actions.includes("tribulation.stone") ? this.tapping("stone-tap") : null;
    const aside = sideline(view, result) ?? (view.tally && foundCount(view));
    return html`<div class="side">
      <div class="target vbox">
        <div class="disks ${view.stone === null ? "" : "with-stone"}">
          <number-disk .value=${disk}></number-disk>
          ${view.stone === null ? nothing : steppingStone(view.stone, tap)}
        </div>
        <fitted-text class="count">${this.progress(result)} ${this.clock()}</fitted-text>
        <time-left .timer=${view.paused ? null : ready?.timer}></time-left>
      </div>
      <div class="aside grow  ${aside ? "" : "spare"}">
        ${aside ?? html`<slot name="spare">${view.show ? stakes(view.show) : rack(view)}</slot>`}
      </div>
    </div>`;
  }

  private progress(result: ResultView | null): string {
    const { stage, disksLeft: count, disk, phase, tally, settings } = this.view;
    if (stage === "practice" || result?.practice) return say("stage.practice");
    if (stage === "sudden-death") return say("stage.sudden-death");
    if (phase.name === "over") return "";
    if (stage === null) return say("stage.all-done");
    const isLast = phase.name === "show" ? phase.isLast : count === 0 && disk !== null;
    if (isLast || this.view.show?.isDecider) return say("stage.last-disk");
    if (this.view.show && !this.view.show.final) return "";
    // The clock ends such a lesson long before the disks do.
    if (tally && settings.timeLimitMinutes !== null) return "";
    return say(this.clock() === nothing ? "stage.disks-left" : "stage.left", { count });
  }

  private clock() {
    const { timeLimit, stopwatch, seatCount, paused, phase, tally } = this.view;
    // While the class thinks, the time for that is the one clock to watch.
    if (tally && (phase.name === "race" || (phase.name === "show" && phase.isLast))) return nothing;
    // A timer is read against the host's clock, which runs on through a pause.
    if (timeLimit && !paused) {
      return html`<span><time-left look="clock" .timer=${timeLimit}></time-left></span>`;
    }
    return seatCount === 1 && !tally
      ? html`<span><stop-watch .watch=${stopwatch}></stop-watch></span>`
      : nothing;
  }
}
