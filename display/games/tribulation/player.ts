import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { allLines, editionOf, wayOf } from "../../../host/protocol/index.ts";
import type { SeatView, TribulationView, PlayerView } from "../../../host/protocol/index.ts";
import { listOf, say, sayName } from "../../../host/words/page.ts";
import { playerName, seatStyles, standings, told } from "../../panels/race/seat.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { wholeLine, handicapWords } from "./grid/words.ts";
import "./grid/digit-grid.ts";
import type { DigitGrid } from "./grid/digit-grid.ts";
import "../../ui/number-disk.ts";
import { seatMark } from "../../ui/seats.ts";
import "../../client/time-left.ts";
import "../../panels/race/big-buzzer.ts";
import { mayClaim, seatWords } from "./seat/seat-words.ts";
import "./seat/sum-builder.ts";
import { warn } from "../../ui/window.ts";

type Pointing = CustomEvent<number[]>;
const raceOf = ({ id, window }: TribulationView) => ({ game: id, window });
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
    const shown = phase.name === "ready" ? (phase.result ?? phase.example)?.disk : view.disk;
    const timer = "timer" in phase && !view.paused ? phase.timer : null;
    return html`
      <div class="status hbox">
        <number-disk .value=${view.paused ? null : shown}></number-disk>
        ${told(seatWords(view, own))}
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
    // In "Everyone plays" a device is sent no seat but its own.
    if (phase.name === "over" && view.seats.length > 1) return standings(view.seats);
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
      @grid-doubt=${() => this.connection.request("play.doubt", raceOf(view)).catch(whatever)}
      @grid-pick=${() => this.picked(view)}
      @grid-line=${(event: Pointing) => this.pointed(view, event.detail)}
    ></digit-grid>`;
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
        ${teams ? seatMark(own.team) : nothing} ${playerName(this.player, own)}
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
