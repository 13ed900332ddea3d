import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { ACTION_LABELS, editionOf } from "../../../../host/protocol/index.ts";
import type { SeatView, TribulationView } from "../../../../host/protocol/index.ts";
import { say, sayName } from "../../../../host/words/page.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import { button } from "../../../ui/fields.ts";
import { Kept } from "../../../ui/kept.ts";
import { seatColour, seatMark } from "../../../ui/seats.ts";
import { controls } from "../../../ui/styles.ts";
import { switchFullScreen } from "../../../ui/window.ts";
import { ordinal, teamAt } from "../../../panels/race/teams.ts";
import { litLines } from "../stage/game-stage.ts";
import { headlineOf } from "../stage/headlines.ts";
import { confetti, podiumStyles } from "../../../panels/race/podium.ts";
import { pads, padStyles } from "./pads.ts";
import { tableStyles } from "./table-styles.ts";

type Cells = CustomEvent<number[]>;
type Step =
  | `game.${"pause" | "resume" | "undo" | "end" | "close"}`
  | `tribulation.${"turn" | "hint" | "vote" | "suddenDeath"}`;

/** Everyone sees an upright screen from the front, so nothing on it is turned. */
const upright = new Kept("upright", false);

const raceOf = ({ id, window }: TribulationView) => ({ game: id, window });
/** For a request whose outcome the next view shows, even when that is that nothing happened. */
const whatever = () => undefined;

const ranked = ({ team, name, score, place }: SeatView) =>
  html`<li
    class="hbox ${place === 1 && score > 0 ? "winner" : ""}"
    style="--seat: ${seatColour(team)}"
  >
    ${ordinal(place ?? 1)} ${seatMark(team)} <bdi class="grow clip">${sayName(name)}</bdi> ${score}
  </li>`;

/** The whole game on one touch screen, for people who sit round it and have no quizmaster. */
@customElement("round-table")
export class RoundTable extends ConnectedElement {
  static override styles = [controls, podiumStyles, tableStyles, padStyles];
  /** Why the latest swipe was no line, and the race that it was in. */
  @state() declare private slip: { window: number; words: string } | undefined;

  private readonly press = (team: number, at: number): void => {
    this.connection.request("input.press", { team, at }).catch(whatever);
  };

  private touched(view: TribulationView, cells: number[]): void {
    if (cells.length === 0) return;
    this.slip = undefined;
    this.connection.request("tribulation.draft", { ...raceOf(view), cells }).catch(whatever);
  }

  private claim(view: TribulationView, cells: number[]): void {
    const claim = { ...raceOf(view), seat: view.claimant ?? undefined, cells };
    const words = say("seat.not-a-line", { length: view.lineLength });
    this.connection
      .request("tribulation.claim", claim)
      .catch(() => (this.slip = { window: view.window, words }));
  }

  private step(view: TribulationView, type: Step, code = ACTION_LABELS[type] ?? "", look?: string) {
    const disabled = !view.actions.includes(type);
    return button(say(code), () => this.ask(type, raceOf(view)), { look, disabled });
  }

  private playAgain({ id }: TribulationView): void {
    const played = this.parts.lessons?.find(({ games }) => games.includes(id));
    if (!played) return;
    const round = { activity: "round-table" as const };
    void this.ask("lesson.next", { lesson: played.id, after: played.round + 1, round });
  }

  private screenOptions() {
    const turn = () => {
      upright.value = !upright.value;
      this.requestUpdate();
    };
    return [
      button(say("round-table.upright"), turn, { pressed: upright.value }),
      button(say("stage.full-screen"), switchFullScreen),
    ];
  }

  /** What lies over the grid before the first disk, in a pause and at the end. */
  private plate(view: TribulationView) {
    const { phase } = view;
    const plate = (top: unknown, main: unknown, ...options: unknown[]) =>
      html`<section class="plate vbox">
        ${top} ${main}
        <div class="options">${options}</div>
      </section>`;
    if (phase.name === "over") {
      const seats = [...view.seats].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
      return plate(
        html`<ol class="ranking" aria-label=${say("scores.final")}>
          ${seats.map(ranked)}
        </ol>`,
        button(say("round-table.again"), () => this.playAgain(view), { look: "primary" }),
        phase.undecided ? this.step(view, "tribulation.suddenDeath") : nothing,
        this.step(view, "game.close"),
      );
    }
    if (view.paused) {
      return plate(
        nothing,
        this.step(view, "game.resume", "playing.play-on", "primary"),
        this.screenOptions(),
        this.step(view, "game.undo"),
        this.step(view, "game.end", "playing.end-now"),
        this.step(view, "game.close", "playing.save"),
      );
    }
    if (phase.name !== "ready" || phase.timer) return nothing;
    return plate(
      html`<h2>${say("activity.round-table")}</h2>
        <p>${say("round-table.how")}</p>`,
      this.step(view, "tribulation.turn", "playing.turn", "primary"),
      this.screenOptions(),
    );
  }

  private grid(view: TribulationView) {
    if (!view.grid) return nothing;
    return html`<digit-grid
      class="fill"
      .edition=${editionOf(view.settings)}
      .digits=${view.grid}
      .lines=${litLines(view)}
      .marked=${view.phase.name === "ready" ? [] : (view.hint?.cells ?? [])}
      .barred=${view.barred}
      .allRound=${!upright.value}
      .lineLength=${view.lineLength}
      .interactive=${view.phase.name === "claim" && view.claimant !== null}
      @grid-touch=${({ detail }: Cells) => this.touched(view, detail)}
      @grid-pick=${({ detail }: Cells) => this.touched(view, detail)}
      @grid-doubt=${() => this.connection.request("tribulation.doubt", raceOf(view)).catch(whatever)}
      @grid-line=${({ detail }: Cells) => this.claim(view, detail)}
    ></digit-grid>`;
  }

  /** It is there twice, for the two sides of the table, and is spoken once. */
  private news(view: TribulationView, isCopy: boolean) {
    const { phase } = view;
    const { title, detail, seat, tone = "", timer, strip } = headlineOf(view);
    const slip = phase.name === "claim" && this.slip?.window === view.window && this.slip.words;
    return html`<div
      class="news vbox grow ${seat === undefined ? tone : "seated"}"
      style=${seat === undefined ? nothing : `--seat: ${seatColour(teamAt(view, seat))}`}
      role=${isCopy ? nothing : "status"}
      aria-hidden=${isCopy ? "true" : nothing}
    >
      <fitted-text class="title">${title}</fitted-text>
      <fitted-text class="detail">${slip || detail || strip}</fitted-text>
      <time-left .timer=${phase.name === "ready" && !view.paused ? phase.timer : timer}></time-left>
    </div>`;
  }

  private left({ phase, paused, timeLimit, disksLeft: count }: TribulationView) {
    if (phase.name === "over" || paused) return nothing;
    if (timeLimit) return html`<time-left look="clock" .timer=${timeLimit}></time-left>`;
    return say("stage.left", { count });
  }

  protected override render() {
    const view = this.parts.tribulation;
    if (!view) return nothing;
    const { phase, paused, seats } = view;
    const isWon = phase.name === "over" && seats.some(({ score }) => score > 0);
    return html`<div
      class="table painted ${upright.value ? "" : "flat"}"
      data-phase=${paused ? "paused" : phase.name}
    >
      ${pads(view, "near", this.press)} ${pads(view, "far", this.press)}
      <div class="hub">
        <div class="strip across">
          ${this.step(view, "tribulation.vote")} ${this.news(view, true)}
          <span class="left">${this.left(view)}</span>
        </div>
        <div class="centre">${this.grid(view)} ${this.plate(view)}</div>
        <div class="strip">
          ${this.step(view, "tribulation.hint")} ${this.news(view, false)}
          ${this.step(view, "game.pause", "playing.pause")}
        </div>
      </div>
      ${isWon ? confetti : nothing}
    </div>`;
  }
}
