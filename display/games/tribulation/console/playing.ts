import { html, nothing } from "lit";
import type {
  LineView,
  TribulationAction,
  TribulationView,
} from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { NowPlaying, type Action } from "../../../panels/playing/now-playing.ts";
import { isSpareEnter } from "../../../ui/shortcuts.ts";
import { guideStyles } from "../../../ui/styles.ts";
import { joinAside, type GameStage } from "../stage/game-stage.ts";
import "./claim-entry.ts";
import type { ClaimEntry } from "./claim-entry.ts";
import { claimGuide, revealKey, roundGuide, seatKeys } from "./guides.ts";
import { answerNote, gapNote, missNote, scoresNote, waitingFor, wrongSideNote } from "./notes.ts";

type Cells = CustomEvent<number[]>;

/** The disk in play or, between disks, the last one. */
function diskOnShow({ paused, phase, disk }: TribulationView): number | null {
  return !paused && phase.name === "ready" ? (phase.result?.disk ?? null) : disk;
}

/** A game of Tribulation as the teacher runs it. */
class TribulationPlaying extends NowPlaying {
  static override styles = [NowPlaying.styles, guideStyles];
  static override properties = {
    draft: { state: true },
    answers: { state: true },
    scoresOf: { state: true },
  };
  declare private draft: readonly number[] | undefined;
  declare private answers: { game: string; disk: number; lines: LineView[] } | undefined;
  /** The game whose scores the teacher has asked to see in full. */
  declare private scoresOf: string | undefined;

  private get view(): TribulationView | null {
    const { featured, tribulation } = this.parts;
    return tribulation && featured?.id === tribulation.id ? tribulation : null;
  }

  private get entry(): ClaimEntry | null {
    return this.renderRoot.querySelector<ClaimEntry>("claim-entry");
  }

  protected override get strip(): boolean {
    return this.presenting;
  }

  private action(view: TribulationView, label: string, type: TribulationAction, key?: string) {
    const run = () => this.ask(type, { game: view.id, window: view.window });
    return { label, key, run, possible: view.actions.includes(type) };
  }

  /** The reveal key is read with the buzzers, and only shown here. */
  private nextAction(view: TribulationView, reveal?: string): Action | null {
    const type = view.nextAction;
    if (type === null) return null;
    if (type === "tribulation.recap") return this.action(view, "New game", "game.close", "Enter");
    if (type === "game.close") return this.action(view, "New game", type, "Enter");
    const turn = view.stage === null ? "Final standings" : "Turn the disk";
    return this.action(view, type === "game.resume" ? "Resume" : turn, type, reveal);
  }

  /** It has no key, and is not offered on a screen that is laid out for the class. */
  private scores({ id, settings }: TribulationView): Action[] {
    if (settings.mode !== "everyone" || this.presenting) return [];
    const open = this.scoresOf === id;
    const label = say(open ? "console.hide-scores" : "console.scores");
    const run = () => (this.scoresOf = open ? undefined : id);
    return [{ label, run, about: say("console.scores-about") }];
  }

  protected override actions(): Action[] {
    const { view } = this;
    if (!view) return [];
    const about = this.parts.tribulationDesk?.undo ?? undefined;
    const undo = { ...this.action(view, "Undo", "game.undo", "U"), about };
    if (view.phase.name === "over") {
      const decider = this.action(view, "Sudden death", "tribulation.suddenDeath");
      return [...(decider.possible ? [decider] : []), ...this.scores(view), undo];
    }
    const buzzers = [
      this.action(view, "Wrong", "tribulation.reject", "X"),
      this.action(view, "No line?", "tribulation.vote", "V"),
    ];
    const run = () => this.switchAnswers(view.id);
    return [
      ...(view.settings.mode === "buzzer" ? buzzers : []),
      this.action(view, "Hint", "tribulation.hint", "H"),
      this.action(view, "Pass", "tribulation.pass", "K"),
      { ...this.action(view, "Answers", "tribulation.answers", "L"), run },
      ...this.scores(view),
      undo,
      this.pauseOrResume(view.actions),
    ];
  }

  protected override keyed(event: KeyboardEvent): Action[] {
    const next = this.view && isSpareEnter(event) ? this.nextAction(this.view) : null;
    return next ? [next, ...this.actions()] : this.actions();
  }

  private async switchAnswers(game: string): Promise<void> {
    const reply = this.answers ? undefined : await this.ask("tribulation.answers", { game });
    this.answers = reply && { game, ...reply };
  }

  private readonly forgetDraft = (): void => {
    this.draft = undefined;
    this.renderRoot.querySelector<GameStage>("game-stage")?.grid?.clear();
  };

  protected override willUpdate(): void {
    const { view, answers } = this;
    const current = view && answers?.game === view.id && answers.disk === diskOnShow(view);
    if (!current) this.answers = undefined;
    if (!view || view.claimant === null) this.draft = undefined;
    if (this.presenting) this.scoresOf = undefined;
    super.willUpdate();
  }

  protected override screen() {
    const { view } = this;
    if (!view) return nothing;
    return html`<game-stage
      .draft=${this.draft}
      .answers=${this.answers?.lines}
      .interactive=${view.claimant !== null}
      @grid-pick=${({ detail }: Cells) => this.entry?.point(detail)}
      @grid-line=${({ detail }: Cells) => this.entry?.send({ cells: detail })}
      >${this.presenting ? joinAside(this.parts) : nothing}</game-stage
    >`;
  }

  protected override next() {
    return this.view ? html`<div class="next">${this.nextFor(this.view)}</div>` : nothing;
  }

  private nextFor(view: TribulationView) {
    const action = this.nextAction(view, revealKey(this.parts));
    if (action) return this.button(action, "primary");
    if (view.claimant === null) return html`<p>${waitingFor(view)}</p>`;
    return html`<claim-entry
      .view=${view}
      @draft=${({ detail }: Cells) => (this.draft = detail)}
      @cleared=${this.forgetDraft}
    ></claim-entry>`;
  }

  protected override notes() {
    const { view } = this;
    if (!view) return nothing;
    const own = this.parts.tribulationDesk;
    const racers = view.settings.mode === "buzzer" ? view.seats : [];
    const people = racers.filter(({ computer }) => !computer).map(({ seat }) => seat);
    const fresh = own?.undo === null && own.gaps.every(({ disks }) => disks.length === 0);
    const help = () => {
      if (view.claimant !== null) return claimGuide(view.settings);
      if (fresh && people.length > 0) return roundGuide(this.parts, people, view.settings);
      return view.phase.name === "over" ? nothing : html`<p>${seatKeys(this.parts, people)}</p>`;
    };
    return html`<div class="notes">
      <div class="aside">${help()}</div>
      ${own?.undo ? html`<p class="aside soft">Undo takes back ${own.undo}</p>` : nothing}
      ${own ? [gapNote(own), wrongSideNote(own)] : nothing}
      ${own && this.scoresOf === view.id ? scoresNote(own) : nothing}
      ${this.answers ? answerNote(view, this.answers.disk, this.answers.lines) : missNote(view)}
    </div>`;
  }
}

customElements.define("tribulation-playing", TribulationPlaying);
