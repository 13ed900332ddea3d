import { html, nothing, type CSSResultGroup } from "lit";
import { property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { say, isolated, sayName } from "../../../host/words/page.ts";
import { listenToClicker } from "../../client/clicker.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { switchFullScreen } from "../../ui/window.ts";
import { onShortcut } from "../../ui/shortcuts.ts";
import { controls } from "../../ui/styles.ts";
import { isBuzzerKey } from "../buzzers/owners.ts";
import { classCanSee, mayShow } from "../privacy/private-part.ts";
import "./bottom-sheet.ts";
import type { BottomSheet } from "./bottom-sheet.ts";
import { nowPlayingStyles } from "./now-playing-styles.ts";
import type { LessonView, Round } from "../../../host/protocol/index.ts";

/** A button beside the game, and the key that does the same. */
export interface Action {
  label: string;
  key?: string;
  run: () => unknown;
  /** True if left out. */
  possible?: boolean;
  /** A tooltip. */
  about?: string;
  /** It shows the class an answer, so it waits out a double tap on whatever was there before. */
  tells?: boolean;
}

/** On a whiteboard two taps seldom land close enough for the browser to call them double. */
const DOUBLE_TAP_MS = 700;

type Common = "game.pause" | "game.resume" | "game.undo" | "game.end" | "game.close";

/** The featured game with its controls. Each game extends this. */
export abstract class NowPlaying extends ConnectedElement {
  static override styles: CSSResultGroup = [controls, nowPlayingStyles];
  /** Lays it out for a screen that the class sees. */
  @property({ type: Boolean }) declare presenting: boolean;
  /** What the class is shown in place of the game, if anything is. */
  @property({ attribute: false }) declare cover: unknown;
  @state() declare protected sheet: { heading: string; content: () => unknown } | undefined;
  /** The timer that runs from the last tap on a button. The tap's own effect draws it. */
  private justTapped: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    super();
    listenToClicker(this);
    onShortcut(this, (key, event) => {
      const run = this.commandFor(key, event);
      if (!run) return;
      event.preventDefault();
      run();
    });
  }

  private commandFor(key: string, event: KeyboardEvent): (() => unknown) | undefined {
    if (key.length === 1 && this.keysBuzz && !event.shiftKey) return undefined;
    const offered = [...this.keyed(event), ...this.extras(), this.layoutSwitch];
    const action = offered.find((each) => each.key?.toLowerCase() === key);
    return action && (() => action.possible !== false && action.run());
  }

  protected abstract screen(): unknown;

  /** Always in view, and each in the same place throughout a game. */
  protected abstract actions(): Action[];

  /** Wanted less often. Under a game that fills the screen, they are one tap further in. */
  protected extras(): Action[] {
    return [];
  }

  /** The actions that a key may stand for. */
  protected keyed(_event: KeyboardEvent): Action[] {
    return this.actions();
  }

  /** The one obvious thing to do now. */
  protected next(): unknown {
    return nothing;
  }

  protected notes(): unknown {
    return nothing;
  }

  /** Children's fingers are on the keyboard, and slip, so the teacher's letters need Shift. */
  protected get keysBuzz(): boolean {
    return false;
  }

  /** The controls are a strip under the game, not a column beside it. */
  protected get strip(): boolean {
    return true;
  }

  /** A teacher who has laid the screen out for the class is believed over her earlier answer. */
  protected get isSeen(): boolean {
    return this.presenting || classCanSee(this.parts);
  }

  protected mayShow(what: string): Promise<boolean> {
    return mayShow({ preferences: { mirrored: this.isSeen } }, what);
  }

  protected common(label: string, type: Common, key?: string): Action {
    const run = () => this.parts.featured && this.ask(type, { game: this.parts.featured.id });
    return { label, key, run };
  }

  /** Whichever of the two the game's view allows. */
  protected pauseOrResume(allowed: readonly string[]): Action {
    return allowed.includes("game.resume")
      ? this.common(say("playing.resume"), "game.resume", "S")
      : this.common(say("playing.pause"), "game.pause", "S");
  }

  protected override willUpdate(): void {
    this.toggleAttribute("strip", this.strip);
  }

  private tap({ run, tells }: Action, clicks: number, isLarge: boolean): void {
    // A double click on "Final standings" must not go on to the next step before they are seen.
    if ((isLarge && clicks > 1) || (tells && this.justTapped)) return;
    clearTimeout(this.justTapped);
    this.justTapped = setTimeout(() => {
      this.justTapped = undefined;
      this.requestUpdate();
    }, DOUBLE_TAP_MS);
    run();
  }

  protected button(action: Action, look = "") {
    const { label, key: wanted, possible = true, about, tells } = action;
    const isTaken = look !== "primary" && isBuzzerKey(this.parts, wanted?.toLowerCase() ?? "");
    const key = isTaken ? undefined : wanted;
    const printed = key === "Enter" ? say("playing.key.enter") : key;
    const shift = key?.length === 1 && this.keysBuzz && look !== "primary";
    return html`<button
      class=${look}
      title=${about ?? nothing}
      ?disabled=${!possible}
      aria-keyshortcuts=${(shift ? `Shift+${key}` : key) ?? nothing}
      aria-disabled=${tells && this.justTapped ? "true" : nothing}
      @click=${({ detail }: MouseEvent) => this.tap(action, detail, look === "primary")}
    >
      ${label} ${key ? html`<kbd aria-hidden="true">${shift ? "⇧" : ""}${printed}</kbd>` : nothing}
    </button>`;
  }

  /** Opens a sheet of buttons, any of which closes it. */
  protected offer(heading: string, choices: () => Action[], look = ""): void {
    const closing = (action: Action) => {
      const run = () => {
        this.renderRoot.querySelector<BottomSheet>("bottom-sheet")?.close();
        action.run();
      };
      return this.button({ ...action, run });
    };
    const content = () => html`<div class="choices ${look}">${choices().map(closing)}</div>`;
    this.sheet = { heading, content };
  }

  private get lesson(): LessonView | undefined {
    return this.parts.lessons?.find(({ games }) => games.includes(this.parts.featured?.id ?? ""));
  }

  /** Starts the round that is planned next or, given one, adds that. */
  private roundAction(lesson: LessonView, round: Round, isExtra: boolean): Action {
    const wish = { lesson: lesson.id, after: lesson.round + 1, round: isExtra ? round : undefined };
    const other = isExtra ? "playing.another-round" : "playing.next-round";
    const facts = round.isCheck ? "name.round.check" : "name.game.quick-facts";
    const label = say(round.activity === "quick-facts" ? facts : other);
    return { label, run: () => this.ask("lesson.next", wish) };
  }

  /** Null until this round is over, and after the lesson's last. */
  protected get nextRound(): Action | null {
    const { lesson } = this;
    return lesson?.next ? this.roundAction(lesson, lesson.next, false) : null;
  }

  /** The game shows the next round as its next action, so it needs no button beside it. */
  protected get roundIsNext(): boolean {
    return false;
  }

  private get layoutSwitch(): Action {
    const label = say(this.presenting ? "playing.console" : "playing.present");
    return { label, key: "W", run: () => this.dispatchEvent(new Event("switch-layout")) };
  }

  /** The way to call on another child: first the team, then one of its pupils who are here. */
  private speakerChoice(): Action[] {
    const { speakers } = this.parts;
    const teams = speakers?.seats.filter(({ actions }) => actions.includes("game.speaker")) ?? [];
    if (!speakers || teams.length === 0) return [];
    const choosePupil = ({ seat, name: team, pupils }: (typeof teams)[number]) => {
      const callOn = (pupil?: string) => () =>
        this.ask("game.speaker", { game: speakers.game, seat, pupil });
      this.offer(say("speaker.who", { team }), () => [
        { label: say("playing.skip"), run: callOn() },
        ...pupils.map(({ pupil, name }) => ({ label: isolated(name), run: callOn(pupil) })),
      ]);
    };
    const choices = () =>
      teams.map((team) => ({ label: isolated(sayName(team.name)), run: () => choosePupil(team) }));
    return [{ label: say("speaker.change"), run: () => this.offer(say("speaker.team"), choices) }];
  }

  private others(): Action[] {
    const { games, featured } = this.parts;

    const rest = () => [...this.extras(), ...this.speakerChoice(), this.layoutSwitch];
    const fullScreen = { label: say("stage.full-screen"), run: switchFullScreen };
    const more = () => this.offer(say("playing.more.heading"), () => [...rest(), fullScreen]);
    const end = () =>
      this.offer(say("playing.end.heading"), () => [
        this.common(say("playing.save"), "game.close"),
        this.common(say(this.parts.gameShow ? "order.end-round" : "playing.end-now"), "game.end"),
      ]);
    const { lesson, nextRound } = this;
    const isGoing = games?.running.find(({ id }) => id === featured?.id)?.finished === false;
    return [
      ...(nextRound && !this.roundIsNext ? [nextRound] : []),
      ...(lesson?.extras.map((round) => this.roundAction(lesson, round, true)) ?? []),
      ...(isGoing ? [{ label: say("playing.end"), run: end }] : []),
      ...(this.strip ? [{ label: say("playing.more"), run: more }] : rest()),
    ];
  }

  private readonly takeDown = () => this.ask("school.project", { projection: null });

  /** A league table or a list of teams hides the game from the class until it is taken down. */
  private uncover() {
    if (!this.parts.standings || !this.parts.featured) return nothing;
    return this.button({ label: say("playing.uncover"), run: this.takeDown }, "wide primary");
  }

  private openSheet() {
    const { sheet } = this;
    if (!sheet) return nothing;
    // One sheet may open the next before it has closed itself.
    const closed = () => this.sheet === sheet && (this.sheet = undefined);
    return keyed(
      sheet,
      html`<bottom-sheet .heading=${sheet.heading} @close=${closed}>
        ${sheet.content()}
      </bottom-sheet>`,
    );
  }

  protected override render() {
    const buttons = [...this.actions(), ...this.others()].map((action) => this.button(action));
    return html`<div class="screen painted">${this.cover ?? this.screen()}</div>
      <div class="panel vbox">
        ${this.next()}
        <div class="actions">${buttons} ${this.uncover()}</div>
        ${this.notes()}
        <slot></slot>
      </div>
      ${this.openSheet()}`;
  }
}
