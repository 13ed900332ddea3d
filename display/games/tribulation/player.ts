import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { allLines, editionOf, wayOf } from "../../../host/protocol/index.ts";
import type { SeatView, TribulationView, PlayerView } from "../../../host/protocol/index.ts";
import { listOf, say, sayName } from "../../../host/words/page.ts";
import { controls } from "../../ui/styles.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { wholeLine, handicapWords } from "./grid/words.ts";
import "./grid/digit-grid.ts";
import type { DigitGrid } from "./grid/digit-grid.ts";
import "../../ui/number-disk.ts";
import { seatMark } from "../../ui/seats.ts";
import "../../client/time-left.ts";
import "./seat/big-buzzer.ts";
import { mayClaim, seatWords } from "./seat/seat-words.ts";
import "./seat/sum-builder.ts";
import { warn } from "../../ui/window.ts";

/**
 * Nothing scrolls, and nothing moves as the game goes on: a thumb is resting over the buzzer.
 * On a small phone the other rows leave the grid enough for cells of 44 px.
 */
export const seatStyles = [
  controls,
  css`
    :host {
      display: grid;
      grid-template:
        "status" 3.9em
        "board" minmax(0, 100vw)
        "action" minmax(5.9em, 1fr)
        "foot" 2.5em / 100%;
      -webkit-user-select: none;
      user-select: none;
    }
    @media (min-height: 700px) {
      :host {
        grid-template-rows: 5em minmax(0, 100vw) minmax(8em, 1fr) 2.5em;
      }
    }
    @media (orientation: landscape) {
      :host {
        grid-template:
          "board status" 5.5em
          "board action" minmax(0, 1fr)
          "board foot" 2.5em / 55% 45%;
      }
    }
    .status {
      position: relative;
      grid-area: status;
      padding: 0 8px 4px;
      overflow: hidden;
    }
    number-disk {
      flex: none;
      width: 3.4em;
      height: 3.4em;
      margin-right: 0.5em;
    }
    .status div {
      min-width: 0;
      max-height: 100%;
    }
    h1 {
      margin: 0;
      font-size: calc(1.2em * var(--fit));
      line-height: 1.25;
    }
    .status p {
      margin: 0;
      font-size: calc(0.8em * var(--fit));
      line-height: 1.15;
    }
    .status time-left[look="bar"] {
      position: absolute;
      right: 8px;
      bottom: 0;
      left: 8px;
      height: 0.25em;
      color: var(--accent-ink);
    }

    .board {
      position: relative;
      grid-area: board;
      margin: 0 4px;
    }
    .action {
      position: relative;
      grid-area: action;
      margin: 4px 8px 0;
    }
    .board > *,
    .action > * {
      position: absolute;
      width: 100%;
      height: 100%;
    }
    .large {
      color: var(--soft-ink);
      font-size: 1.2em;
      text-align: center;
    }
    .large time-left {
      margin-left: 0.3em;
    }
    .standings {
      margin: 0;
      padding: 0.5em;
      overflow: auto;
    }
    .standings li {
      margin-bottom: 0.3em;
      padding: 0.4em 0.7em;
      border-radius: 0.5em;
      background: var(--panel);
    }
    .standings .name {
      margin: 0 0.5em;
    }
    footer {
      grid-area: foot;
      padding: 0 8px 0 12px;
      white-space: nowrap;
    }
    footer button {
      max-width: 5em;
      padding: 0 0.6em;
      font-size: 0.7em;
      line-height: 1.1;
      white-space: normal;
    }
    .name,
    .name > small {
      display: block;
      flex: 1;
    }
    footer .name {
      font-size: 0.85em;
    }
    .score {
      margin-left: 0.6em;
      font-size: 0.8em;
      font-weight: 700;
    }
  `,
];

type Pointing = CustomEvent<number[]>;
const raceOf = ({ id, window }: TribulationView) => ({ game: id, window });
/** Words that are longer than the letters that a phone has `room` for are set smaller. */
const fit = (words: string, room: number) => Math.max(0.6, Math.min(1, room / words.length));
const large = (words: string) => html`<p class="large hbox centred">${words}</p>`;
/** For a request whose outcome the next view shows, even when that is that nothing happened. */
const whatever = () => undefined;

/** A seat's whole game of Tribulation: the disk, the grid, and the buzzer or the sum. */
@customElement("seat-screen")
export class SeatScreen extends ConnectedElement {
  static override styles = seatStyles;
  @property() declare player: string;
  /** In "Everyone plays", the line whose sum is being built. */
  @state() declare private marked: { cells: number[]; digits: number[] } | null;
  private chance = "";
  private focusedFor = "";

  protected override render() {
    const view = this.parts.tribulation;
    const own = view?.seats.find(({ seat }) => seat === view.you);
    if (!view || !own) return nothing;
    const { phase } = view;
    const { headline, detail = "", tone = "" } = seatWords(view, own);
    const shown = phase.name === "ready" ? (phase.result ?? phase.example)?.disk : view.disk;
    const timer = "timer" in phase && !view.paused ? phase.timer : null;
    return html`
      <div class="status hbox">
        <number-disk .value=${view.paused ? null : shown}></number-disk>
        <div role="status">
          <h1 class="clip ${tone}" style="--fit: ${fit(headline, 18)}">${headline}</h1>
          <p class="soft" style="--fit: ${fit(detail, 62)}">${detail}</p>
        </div>
        <time-left look="bar" .timer=${timer}></time-left>
      </div>
      <div class="board">${this.board(view, own)}</div>
      <div class="action">
        ${wayOf(view).seatEach ? this.hunt(view, own) : this.buzzer(view, own)}
      </div>
      ${this.footer(view, own)}
    `;
  }

  /** A line marked for one race, or before a miss, must not be sent in the next. */
  protected override willUpdate(): void {
    const view = this.parts.tribulation;
    const chance = view && mayClaim(view) ? `${view.id} ${view.window}` : "";
    if (chance !== this.chance) this.marked = null;
    this.chance = chance;
  }

  /** Whoever buzzed with Space goes on with the arrows. */
  protected override updated(): void {
    if (this.chance === this.focusedFor) return;
    this.focusedFor = this.chance;
    const grid = this.chance ? this.renderRoot.querySelector<DigitGrid>("digit-grid") : null;
    void grid?.updateComplete.then(() => grid.focus());
  }

  private board(view: TribulationView, own: SeatView) {
    const { grid, phase } = view;
    if (phase.name === "over" && view.seats.length > 1) return this.standings(view);
    if (!grid) return large(say("seat.hidden"));
    const example = phase.name === "ready" && phase.example ? [phase.example] : [];
    const found = phase.name === "ready" ? (phase.result?.lines.slice(0, 1) ?? example) : [];
    const shown = phase.name === "claim" ? phase.lines : [...found, ...(view.yourLines ?? [])];
    const lines = this.marked ? [...shown, this.marked] : shown;
    return html`<digit-grid
      .edition=${editionOf(view.settings)}
      .digits=${grid}
      .lines=${lines}
      .marked=${view.hint?.cells ?? []}
      .barred=${view.barred}
      .upsideDown=${own.handicap.wrongSide}
      .interactive=${mayClaim(view)}
      .lineLength=${view.lineLength}
      @grid-touch=${() => this.touched(view)}
      @grid-pick=${() => this.picked(view)}
      @grid-line=${(event: Pointing) => this.pointed(view, event.detail)}
    ></digit-grid>`;
  }

  /** A table has no projector. In "Everyone plays" a device is sent no seat but its own. */
  private standings({ seats }: TribulationView) {
    const ranked = [...seats].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
    const row = ({ team, name, score }: SeatView) =>
      html`<li class="hbox">
        ${seatMark(team)}<span class="name clip"><bdi>${sayName(name)}</bdi></span
        ><b>${score}</b>
      </li>`;
    return html`<ol class="standings">
      ${ranked.map(row)}
    </ol>`;
  }

  private picked(view: TribulationView): void {
    this.marked = null;
    this.touched(view);
  }

  private touched(view: TribulationView): void {
    if (!view.actions.includes("play.touch")) return;
    this.connection.request("play.touch", raceOf(view)).catch(whatever);
  }

  private pointed(view: TribulationView, pointed: number[]): void {
    const cells = wholeLine(pointed, allLines(editionOf(view.settings), view.lineLength));
    if (!cells) warn(say("seat.not-a-line", { length: view.lineLength }));
    else if (wayOf(view).seatEach) {
      this.marked = { cells, digits: cells.map((cell) => view.grid?.[cell] ?? 0) };
    } else void this.ask("play.claim", { ...raceOf(view), cells, at: performance.now() });
  }

  private hunt(view: TribulationView, own: SeatView) {
    if (own.status === "locked" && own.lockedUntil !== null && !view.paused) {
      const timer = { endsAt: own.lockedUntil, totalMs: Infinity };
      return html`<p class="large hbox centred">
        ${say("seat.wait-for")} <time-left look="seconds" .timer=${timer}></time-left>
      </p>`;
    }
    if (!this.marked) return mayClaim(view) ? large(say("seat.mark")) : "";
    const { cells, digits } = this.marked;
    const send = ({ detail: sum }: CustomEvent<string>) => {
      this.marked = null;
      void this.ask("play.claim", { ...raceOf(view), cells, sum, at: performance.now() });
    };
    const shapes = view.choices?.sums ?? [];
    const builder = html`<sum-builder
      .digits=${digits}
      .shapes=${shapes}
      @sum=${send}
    ></sum-builder>`;
    return keyed(this.marked, builder);
  }

  private buzzer(view: TribulationView, own: SeatView) {
    if (view.phase.name === "over") return nothing;
    if (mayClaim(view)) return large(say("seat.tap-ends"));
    const press = ({ detail: at }: CustomEvent<number>) =>
      this.connection.request("play.press", { ...raceOf(view), at }).catch(whatever);
    return html`<big-buzzer
      .team=${own.team}
      .label=${say(`seat.press.${view.pressDoes ?? "wait"}`)}
      .live=${view.pressDoes !== null}
      @press=${press}
    ></big-buzzer>`;
  }

  private footer(view: TribulationView, own: SeatView) {
    const teams = wayOf(view).race;
    const handicap = own.handicapLifted
      ? [say("seat.lifted")]
      : handicapWords(editionOf(view.settings), own.handicap);
    const canAgree = view.actions.includes("play.noLine");
    const left = view.phase.name === "over" ? "" : say("seat.to-go", { count: view.disksLeft });
    const progress = [sayName(view.title), left].filter(Boolean).join(" · ");
    const small = say("words.verbatim", { text: listOf("comma", handicap) }) || progress;
    const noLine = () => this.ask("play.noLine", raceOf(view));
    return html`<footer class="hbox">
      <span class="name clip">
        ${teams ? seatMark(own.team) : nothing}
        ${sayName(own.name) === this.player ? html`<bdi>${this.player}</bdi>` : say("seat.plays-for", { player: this.player, team: own.name })}
        <small class="soft clip">${small}</small>
      </span>
      ${canAgree ? html`<button @click=${noLine}>${say("seat.no-line")}</button>` : nothing}
      <span class="score">${say("seat.score", { score: own.score })}</span>
    </footer>`;
  }
}

export const screen = ({ name }: PlayerView) =>
  html`<seat-screen .player=${sayName(name ?? "")}></seat-screen>`;

export const namesPlayer = true;
