import { html, nothing } from "lit";
import type { LineView, TribulationView } from "../../host/protocol/index.ts";
import "../games/show-screen.ts";
import type { GameStage } from "../games/tribulation/stage/game-stage.ts";
import { joinAside } from "../games/tribulation/stage/join-aside.ts";
import { ConnectedElement } from "../client/connected-element.ts";
import { controls } from "../ui/styles.ts";
import {
  claimGuide,
  guideStyles,
  revealKey,
  roundGuide,
  seatKeys,
} from "../games/tribulation/console/guides.ts";
import { isSpareEnter, onShortcut } from "../ui/shortcuts.ts";
import {
  diceActions,
  diskOnShow,
  nextAction,
  tribulationActions,
  type Action,
} from "../games/tribulation/console/actions.ts";
import { claimant, type ClaimEntry } from "../games/tribulation/console/claim-entry.ts";
import { nowPlayingStyles } from "./now-playing-styles.ts";
import {
  answerNote,
  gapNote,
  missNote,
  waitingFor,
  wrongSideNote,
} from "../games/tribulation/console/notes.ts";

type Cells = CustomEvent<number[]>;

/** The featured game with its controls. `presenting` lays it out for a screen that the class sees. */
class NowPlaying extends ConnectedElement {
  static override styles = [controls, nowPlayingStyles, guideStyles];
  static override properties = {
    presenting: { type: Boolean },
    draft: { state: true },
    answers: { state: true },
    ending: { state: true },
  };
  declare presenting: boolean;
  declare private draft: readonly number[] | undefined;
  declare private answers: { game: string; disk: number; lines: LineView[] } | undefined;
  declare private ending: boolean | undefined;

  constructor() {
    super();
    onShortcut(this, (key, event) => {
      const next = this.view && isSpareEnter(event) ? nextAction(this.view) : null;
      const action = [next, ...this.actions].find((each) => each?.key?.toLowerCase() === key);
      if (!action) return;
      event.preventDefault();
      if (action.possible) void this.act(action.does);
    });
  }

  private get view(): TribulationView | null {
    const { featured, tribulation } = this.parts;
    return tribulation && featured?.id === tribulation.id ? tribulation : null;
  }

  private get listing() {
    return this.parts.hall?.running.find(({ id }) => id === this.parts.featured?.id);
  }

  private get actions(): Action[] {
    const { view, listing } = this;
    if (view) return tribulationActions(view, this.parts.tribulationDesk?.undo ?? null);
    return listing?.kind === "battle-dice" ? diceActions(listing.paused, listing.finished) : [];
  }

  private get entry(): ClaimEntry | null {
    return this.renderRoot.querySelector<ClaimEntry>("claim-entry");
  }

  private async act(does: Action["does"]): Promise<void> {
    const game = this.parts.featured?.id;
    this.ending = false;
    if (game === undefined) return;
    if (does !== "answers") await this.ask(does, { game, window: this.view?.window });
    else if (this.answers) this.answers = undefined;
    else {
      const reply = await this.ask("tribulation.answers", { game });
      this.answers = reply && { game, ...reply };
    }
  }

  private readonly forgetDraft = (): void => {
    this.draft = undefined;
    this.renderRoot.querySelector<GameStage>("game-stage")?.grid?.clear();
  };

  protected override willUpdate(): void {
    const { view, answers } = this;
    const current = view && answers?.game === view.id && answers.disk === diskOnShow(view);
    if (!current) this.answers = undefined;
    if (!view || claimant(view) === null) this.draft = undefined;
    this.toggleAttribute("strip", this.presenting || this.parts.featured?.kind !== "tribulation");
  }

  private button({ label, key, does, possible, about }: Action, look = "") {
    // A double click on "Final standings" must not go on to "New game" before they are seen.
    const once = ({ detail: clicks }: MouseEvent) => (clicks < 2 || !look) && this.act(does);
    return html`<button
      class=${look}
      title=${about ?? nothing}
      ?disabled=${!possible}
      aria-keyshortcuts=${key ?? nothing}
      @click=${once}
    >
      ${label} ${key ? html`<kbd aria-hidden="true">${key}</kbd>` : nothing}
    </button>`;
  }

  private screen() {
    const { view } = this;
    const { featured, standings } = this.parts;
    if (this.presenting && (standings || !featured)) return html`<show-screen></show-screen>`;
    if (featured?.kind === "battle-dice") return html`<dice-console></dice-console>`;
    if (!view) return nothing;
    return html`<game-stage
      .view=${view}
      .draft=${this.draft}
      .answers=${this.answers?.lines}
      .interactive=${claimant(view) !== null}
      @grid-pick=${({ detail }: Cells) => this.entry?.point(detail)}
      @grid-line=${({ detail }: Cells) => this.entry?.send({ cells: detail })}
      >${this.presenting ? joinAside(this.parts) : nothing}</game-stage
    >`;
  }

  private next(view: TribulationView) {
    const action = nextAction(view, revealKey(this.parts));
    if (action) return this.button(action, "primary");
    if (claimant(view) === null) return html`<p>${waitingFor(view)}</p>`;
    return html`<claim-entry
      .view=${view}
      @draft=${({ detail }: Cells) => (this.draft = detail)}
      @cleared=${this.forgetDraft}
    ></claim-entry>`;
  }

  private endings() {
    if (this.listing?.finished !== false) return nothing;
    const choices = html`<button @click=${() => this.act("game.close")}>Save for later</button>
      <button class="danger" @click=${() => this.act("game.end")}>End now</button>`;
    // One button both opens and closes the choice, so the keyboard keeps its place.
    return html`<button @click=${() => (this.ending = !this.ending)}>
        ${this.ending ? "Play on" : "End…"}
      </button>
      ${this.ending ? choices : nothing}`;
  }

  /** A league table or a list of teams hides the game from the class until it is taken down. */
  private uncover() {
    if (!this.parts.standings || !this.parts.featured) return nothing;
    const remove = () => this.ask("school.project", { projection: null });
    return html`<button class="wide primary" @click=${remove}>Project this game</button>`;
  }

  private notes(view: TribulationView) {
    const desk = this.parts.tribulationDesk;
    const racers = view.settings.mode === "buzzer" ? view.seats : [];
    const people = racers.filter(({ computer }) => !computer).map(({ seat }) => seat);
    const fresh = desk?.undo === null && desk.gaps.every(({ disks }) => disks.length === 0);
    const help = () => {
      if (claimant(view) !== null) return claimGuide(view.settings);
      if (fresh && people.length > 0) return roundGuide(this.parts, people, view.settings);
      return view.phase.name === "over" ? nothing : html`<p>${seatKeys(this.parts, people)}</p>`;
    };
    return html`<div class="notes">
      <div class="aside">${help()}</div>
      ${desk?.undo ? html`<p class="aside soft">Undo takes back ${desk.undo}</p>` : nothing}
      ${desk ? [gapNote(desk), wrongSideNote(desk)] : nothing}
      ${this.answers ? answerNote(this.answers.disk, this.answers.lines) : missNote(view)}
    </div>`;
  }

  protected override render() {
    const { view } = this;
    return html`<div class="screen">${this.screen()}</div>
      <div class="panel">
        ${view ? html`<div class="next">${this.next(view)}</div>` : nothing}
        <div class="actions">
          ${this.actions.map((action) => this.button(action))}
          <button @click=${() => this.dispatchEvent(new Event("switch-layout"))}>
            ${this.presenting ? "Console" : "Present"} <kbd>W</kbd>
          </button>
          ${this.endings()} ${this.uncover()}
        </div>
        ${view ? this.notes(view) : nothing}
        <slot></slot>
      </div>`;
  }
}

customElements.define("now-playing", NowPlaying);
