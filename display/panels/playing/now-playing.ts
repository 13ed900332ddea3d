import { html, nothing, type CSSResultGroup, type PropertyDeclarations } from "lit";
import { ConnectedElement } from "../../client/connected-element.ts";
import { onShortcut } from "../../ui/shortcuts.ts";
import { controls } from "../../ui/styles.ts";
import { nowPlayingStyles } from "./now-playing-styles.ts";

/** A button beside the game, and the key that does the same. */
export interface Action {
  label: string;
  key?: string;
  run: () => unknown;
  /** True if left out. */
  possible?: boolean;
  /** A tooltip. */
  about?: string;
}

type Common = "game.pause" | "game.resume" | "game.undo" | "game.end" | "game.close";

/** The featured game with its controls. Each game extends this; as it stands, it shows no game. */
export class NowPlaying extends ConnectedElement {
  static override styles: CSSResultGroup = [controls, nowPlayingStyles];
  static override properties: PropertyDeclarations = {
    presenting: { type: Boolean },
    cover: { attribute: false },
    ending: { state: true },
  };
  /** Lays it out for a screen that the class sees. */
  declare presenting: boolean;
  /** What the class is shown in place of the game, if anything is. */
  declare cover: unknown;
  declare private ending: boolean | undefined;

  constructor() {
    super();
    onShortcut(this, (key, event) => {
      const action = this.keyed(event).find((each) => each.key?.toLowerCase() === key);
      if (!action) return;
      event.preventDefault();
      if (action.possible !== false) this.act(action);
    });
  }

  protected screen(): unknown {
    return nothing;
  }

  protected actions(): Action[] {
    return [];
  }

  /** The actions that a key may stand for. */
  protected keyed(_event: KeyboardEvent): Action[] {
    return this.actions();
  }

  /** The one obvious thing to do now, above the other buttons. */
  protected next(): unknown {
    return nothing;
  }

  protected notes(): unknown {
    return nothing;
  }

  /** The controls are a strip under the game, not a column beside it. */
  protected get strip(): boolean {
    return true;
  }

  protected common(label: string, type: Common, key?: string): Action {
    const run = () => this.parts.featured && this.ask(type, { game: this.parts.featured.id });
    return { label, key, run };
  }

  /** Whichever of the two the game's view allows. */
  protected pauseOrResume(allowed: readonly string[]): Action {
    return allowed.includes("game.resume")
      ? this.common("Resume", "game.resume", "S")
      : this.common("Pause", "game.pause", "S");
  }

  private act({ run }: Action): void {
    this.ending = false;
    run();
  }

  protected override willUpdate(): void {
    this.toggleAttribute("strip", this.strip);
  }

  protected button(action: Action, look = "") {
    const { label, key, possible = true, about } = action;
    // A double click on "Final standings" must not go on to "New game" before they are seen.
    const once = ({ detail: clicks }: MouseEvent) =>
      (clicks < 2 || look !== "primary") && this.act(action);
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

  private endings() {
    const { hall, featured } = this.parts;
    if (hall?.running.find(({ id }) => id === featured?.id)?.finished !== false) return nothing;
    const choices = [
      this.button(this.common("Save for later", "game.close")),
      this.button(this.common("End now", "game.end"), "danger"),
    ];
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

  protected override render() {
    return html`<div class="screen">${this.cover ?? this.screen()}</div>
      <div class="panel">
        ${this.next()}
        <div class="actions">
          ${this.actions().map((action) => this.button(action))}
          <button @click=${() => this.dispatchEvent(new Event("switch-layout"))}>
            ${this.presenting ? "Console" : "Present"} <kbd>W</kbd>
          </button>
          ${this.endings()} ${this.uncover()}
        </div>
        ${this.notes()}
        <slot></slot>
      </div>`;
  }
}

customElements.define("now-playing", NowPlaying);
