import { html, LitElement, nothing } from "lit";
import {
  editionOf,
  type LineView,
  type Parts,
  type ResultView,
  type TribulationView,
} from "../../../../host/protocol/index.ts";
import { onPart } from "../../../client/connection.ts";
import "../../../panels/tablets/join-card.ts";
import { counted } from "../../../ui/counted.ts";
import "../grid/digit-grid.ts";
import type { DigitGrid } from "../grid/digit-grid.ts";
import type { LitLine } from "../grid/grid-drawing.ts";
import "../../../ui/number-disk.ts";
import { seatColour } from "../../../ui/seats.ts";
import { TUNES } from "../../../ui/sounds.ts";
import { base } from "../../../ui/styles.ts";
import { banner, bannerStyles } from "./banner.ts";
import { confetti, confettiStyles } from "./confetti.ts";
import { layoutStyles } from "./layout.ts";
import { podium, podiumStyles } from "./podium.ts";
import { scoreboard, scoreboardStyles } from "./scoreboard.ts";
import { listed, rack, sideline, sidelineStyles } from "./sidelines.ts";
import "./stop-watch.ts";

const faint = ({ cells }: LineView): LitLine => ({ cells, thin: true, colour: "var(--disk)" });

function litLines({ phase, misses }: TribulationView): LitLine[] {
  const bold = (seat?: number) => (line: LineView) => ({
    cells: line.cells,
    colour: seat === undefined ? undefined : seatColour(seat),
  });
  if (phase.name === "claim") return phase.lines.map(bold(phase.seat));
  const wrong = misses.map(({ cells }) => ({ cells, colour: "#b9bdd0" }));
  if (phase.name === "countdown" && phase.reopening) return wrong;
  if (phase.name !== "ready") return [];
  if (phase.example) return [bold()(phase.example)];
  if (!phase.result) return [];
  const { how, lines, missed, seats } = phase.result;
  if (how === "won") return [...listed(missed).map(faint), ...wrong, ...lines.map(bold(seats[0]))];
  const others = how === "hunted" && seats.length > 0 ? listed(lines).slice(1) : listed(missed);
  return [...others.map(faint), ...lines.slice(0, 1).map(bold())];
}

/** While a latecomer can join, how to do so takes the place of the rack under the disk. */
export function joinAside({ invitation }: Partial<Parts>) {
  return invitation?.locked === false ? html`<join-card slot="spare" aside></join-card>` : nothing;
}

/** A game of Tribulation as the class sees it. The console shows it too, and points on its grid. */
export class GameStage extends LitElement {
  static override styles = [
    base,
    layoutStyles,
    bannerStyles,
    scoreboardStyles,
    sidelineStyles,
    podiumStyles,
    confettiStyles,
  ];
  static override properties = {
    view: { state: true },
    draft: { attribute: false },
    answers: { attribute: false },
    interactive: { type: Boolean },
  };
  declare private view: TribulationView;
  /** The cells of a claim that is being typed. */
  declare draft: readonly number[] | undefined;
  declare answers: LineView[] | undefined;
  declare interactive: boolean | undefined;

  constructor() {
    super();
    // A verdict comes straight here, and does not wait for the elements around this one.
    onPart(this, "tribulation", (view) => {
      if (view) this.view = view;
    });
  }

  get grid(): DigitGrid | null {
    return this.renderRoot.querySelector<DigitGrid>("digit-grid");
  }

  protected override render() {
    const { view } = this;
    const { phase } = view;
    const result = phase.name === "ready" ? phase.result : null;
    return html`<div class="stage" data-phase=${view.paused ? "paused" : phase.name}>
      ${banner(view, this.tick)}
      ${
        phase.name === "over"
          ? [
              podium(view, phase.solo),
              view.seats.some(({ score }) => score > 0) ? confetti : nothing,
            ]
          : [this.side(result), this.board(), scoreboard(view)]
      }
    </div>`;
  }

  private board() {
    const { view } = this;
    if (!view.grid) return html`<div class="curtain"><span></span><span></span></div>`;
    const hinted = view.phase.name === "ready" ? [] : (view.hint?.cells ?? []);
    const lit = litLines(view);
    return html`<digit-grid
      class=${view.phase.name === "ready" && lit.length > 0 ? "spotlit" : ""}
      .edition=${editionOf(view.settings)}
      .digits=${view.grid}
      .lines=${[...(this.answers ?? []).map(faint), ...lit]}
      .marked=${this.draft?.length ? this.draft : hinted}
      .barred=${view.barred}
      .lineLength=${view.lineLength}
      .interactive=${this.interactive ?? false}
    ></digit-grid>`;
  }

  private side(result: ResultView | null) {
    const { view } = this;
    const ready = view.phase.name === "ready" ? view.phase : null;
    const disk = view.paused ? null : (view.disk ?? ready?.example?.disk ?? result?.disk);
    const aside = sideline(view, result);
    return html`<div class="side">
      <div class="target">
        <number-disk .value=${disk}></number-disk>
        <fitted-text class="count">${this.progress(result)} ${this.clock()}</fitted-text>
        <time-left .timer=${view.paused ? null : ready?.timer}></time-left>
      </div>
      <div class="aside ${aside ? "" : "spare"}">
        ${aside ?? html`<slot name="spare">${rack(view)}</slot>`}
      </div>
    </div>`;
  }

  private progress(result: ResultView | null): string {
    const { stage, disksLeft, disk } = this.view;
    if (stage === "practice" || result?.practice) return "Practice";
    if (stage === "sudden-death") return "Sudden death";
    if (stage === null) return "That's all!";
    if (disksLeft === 0 && disk !== null) return "Last disk!";
    return `${this.clock() === nothing ? counted(disksLeft, "disk") : disksLeft} left`;
  }

  private clock() {
    const { timeLimit, stopwatch, seatCount, paused } = this.view;
    // A timer is read against the host's clock, which runs on through a pause.
    if (timeLimit && !paused) {
      return html`<span><time-left look="clock" .timer=${timeLimit}></time-left></span>`;
    }
    return seatCount === 1
      ? html`<span><stop-watch .watch=${stopwatch}></stop-watch></span>`
      : nothing;
  }

  private readonly tick = (): void => {
    const { phase } = this.view;
    if (phase.name !== "countdown" || phase.reopening) return;
    window.dispatchEvent(new CustomEvent("tune", { detail: TUNES.tick }));
  };
}

customElements.define("game-stage", GameStage);
