import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import {
  allLines,
  editionOf,
  wayOf,
  type SeatView,
  type TribulationView,
} from "../../../../host/protocol/index.ts";
import { listOf, say, sayName } from "../../../../host/words/page.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import { wholeLine } from "../grid/cells.ts";
import "../grid/digit-grid.ts";
import type { DigitGrid } from "../grid/digit-grid.ts";
import { handicapWords } from "../grid/handicap-words.ts";
import "../../../ui/number-disk.ts";
import { seatMark } from "../../../ui/seats.ts";
import "../../../client/time-left.ts";
import "./big-buzzer.ts";
import { seatStyles } from "./seat-styles.ts";
import { mayClaim, seatWords } from "./seat-words.ts";
import "./sum-builder.ts";

type Pointing = CustomEvent<number[]>;
const raceOf = ({ id, window }: TribulationView) => ({ game: id, window });
/** Words that are longer than the letters that a phone has `room` for are set smaller. */
const fit = (words: string, room: number) => Math.max(0.6, Math.min(1, room / words.length));
/** For a request whose outcome the next view shows, even when that is that nothing happened. */
const whatever = () => undefined;

/** A seat's whole game of Tribulation: the disk, the grid, and the buzzer or the sum. */
class SeatScreen extends ConnectedElement {
  static override styles = seatStyles;
  static override properties = { player: { type: String }, marked: { state: true } };
  declare player: string;
  /** In "Everyone plays", the line whose sum is being built. */
  declare private marked: { cells: number[]; digits: number[] } | null;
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
      <div class="status">
        <number-disk .value=${view.paused ? null : shown}></number-disk>
        <div role="status">
          <h1 class=${tone} style="--fit: ${fit(headline, 18)}">${headline}</h1>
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
    if (!grid) return html`<p class="large">${say("seat.hidden")}</p>`;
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
      @grid-pick=${() => this.touched(view)}
      @grid-line=${(event: Pointing) => this.pointed(view, event.detail)}
    ></digit-grid>`;
  }

  /** A table has no projector. In "Everyone plays" a device is sent no seat but its own. */
  private standings({ seats }: TribulationView) {
    const ranked = [...seats].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
    return html`<ol class="standings">
      ${ranked.map(
        ({ team, name, score }) =>
          html`<li>
            ${seatMark(team)}<span class="name"><bdi>${sayName(name)}</bdi></span
            ><b>${score}</b>
          </li>`,
      )}
    </ol>`;
  }

  private touched(view: TribulationView): void {
    this.marked = null;
    if (!view.actions.includes("play.touch")) return;
    this.connection.request("play.touch", raceOf(view)).catch(whatever);
  }

  private pointed(view: TribulationView, pointed: number[]): void {
    const cells = wholeLine(pointed, allLines(editionOf(view.settings), view.lineLength));
    if (!cells) {
      const detail = say("seat.not-a-line", { length: view.lineLength });
      window.dispatchEvent(new CustomEvent("trouble", { detail }));
    } else if (wayOf(view).seatEach) {
      this.marked = { cells, digits: cells.map((cell) => view.grid?.[cell] ?? 0) };
    } else void this.ask("play.claim", { ...raceOf(view), cells, at: performance.now() });
  }

  private hunt(view: TribulationView, own: SeatView) {
    if (own.status === "locked" && own.lockedUntil !== null && !view.paused) {
      const timer = { endsAt: own.lockedUntil, totalMs: Infinity };
      return html`<p class="large">
        ${say("seat.wait-for")} <time-left look="seconds" .timer=${timer}></time-left>
      </p>`;
    }
    if (!this.marked) {
      return mayClaim(view) ? html`<p class="large">${say("seat.mark")}</p>` : "";
    }
    const { cells, digits } = this.marked;
    const send = ({ detail: sum }: CustomEvent<string>) => {
      this.marked = null;
      void this.ask("play.claim", { ...raceOf(view), cells, sum, at: performance.now() });
    };
    return keyed(
      this.marked,
      html`<sum-builder
        .digits=${digits}
        .shapes=${view.choices?.sums ?? []}
        @sum=${send}
      ></sum-builder>`,
    );
  }

  private buzzer(view: TribulationView, own: SeatView) {
    if (view.phase.name === "over") return nothing;
    if (mayClaim(view)) return html`<p class="large">${say("seat.tap-ends")}</p>`;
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
    const noLine = () => this.ask("play.noLine", raceOf(view));
    return html`<footer>
      <span class="name">
        ${teams ? seatMark(own.team) : nothing}
        ${sayName(own.name) === this.player ? html`<bdi>${this.player}</bdi>` : say("seat.plays-for", { player: this.player, team: own.name })}
        <small class="soft"
          >${say("words.verbatim", { text: listOf("comma", handicap) }) || progress}</small
        >
      </span>
      ${canAgree ? html`<button @click=${noLine}>${say("seat.no-line")}</button>` : nothing}
      <span class="score">${say("seat.score", { score: own.score })}</span>
    </footer>`;
  }
}

customElements.define("seat-screen", SeatScreen);
