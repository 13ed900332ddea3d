import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { literal } from "lit/static-html.js";
import type {
  DiceMove,
  DiceSummary,
  DiceView,
  LessonPlan,
  Owner,
  Parts,
} from "../../../host/protocol/index.ts";
import { say, sayName } from "../../../host/words/page.ts";
import "../../panels/tablets/join-card.ts";
import { mayEndAll } from "../../panels/tablets/tablets-panel.ts";
import { onShortcut } from "../../ui/shortcuts.ts";
import { controls } from "../../ui/styles.ts";
import { MatchScreen, onTablets } from "./board/dice-board.ts";
import { NowPlaying, type Action } from "../../panels/playing/now-playing.ts";
import { optionsOf, wayOf, type Choice } from "./console/dice-setup.ts";

const awaitsReveal = ({ actions }: DiceView) => actions.includes("dice.reveal");

/** The featured match as the teacher runs it, beside every other match in the room. */
@customElement("dice-console")
export class DiceConsole extends MatchScreen {
  static override styles = [
    controls,
    css`
      :host {
        display: flex;
        height: 100%;
        min-height: 26rem;
      }
      dice-board button {
        font-size: 1.8em;
      }
      .match > p,
      join-card {
        margin: var(--space-xs);
        font-size: var(--text-s);
        text-align: center;
      }
      nav {
        width: 15rem;
        padding: var(--space-s) var(--space-s) 0;
        overflow-y: auto;
      }
      .all {
        display: flex;
        gap: var(--space-xs);
        margin-bottom: var(--space-s);
      }
      .all button {
        flex: 1;
        padding: 0;
      }
      nav > button {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        width: 100%;
        margin-bottom: var(--space-xs);
        padding: 0.2em 0.6em;
        font-size: var(--text-s);
        text-align: start;
      }
      nav bdi {
        text-align: start;
      }
      nav [aria-pressed="true"] {
        box-shadow: inset 0 0 0 3px var(--accent-ink);
      }
    `,
  ];

  constructor() {
    super();
    onShortcut(this, (key, event) => {
      const view = this.parts.dice;
      const [focus] = event.composedPath();
      const isBusy = focus instanceof Element && focus.matches("button, a, summary");
      if (key === "enter" && !isBusy && view && awaitsReveal(view)) this.reveal(view);
    });
  }

  private reveal({ gameId: game, step }: DiceView): void {
    void this.ask("dice.reveal", { game, step, unhurried: true });
  }

  private listed({ gameId: game, names, hitPoints, winner, over, paused }: DiceSummary) {
    const standing = (seat: 0 | 1) => {
      if (over && winner === null) return say("matches.no-winner");
      return winner === seat
        ? html`<b class="good">${say("matches.won")}</b>`
        : `♥ ${hitPoints[seat]}`;
    };
    return html`<button
      aria-pressed=${game === this.parts.dice?.gameId}
      title=${say("matches.project")}
      @click=${() => this.ask("game.feature", { game })}
    >
      <bdi class="clip">${sayName(names[0])}</bdi><span>${standing(0)}</span>
      <bdi class="clip">${sayName(names[1])}</bdi><span>${standing(1)}</span>
      ${paused ? html`<span class="soft">${say("dice.paused")}</span>` : nothing}
    </button>`;
  }

  private everyMatch(matches: DiceSummary[]) {
    const playing = matches.filter(({ over }) => !over);
    const resuming = playing.some(({ paused }) => paused);
    const each = (type: "game.resume" | "game.pause" | "game.end") =>
      playing.forEach(({ gameId: game }) => void this.ask(type, { game }));
    const all = () => each(resuming ? "game.resume" : "game.pause");
    const end = async () => (await mayEndAll(playing.length)) && each("game.end");
    return html`<nav aria-label=${say("matches.list")}>
      <h3>${say("matches.playing", { playing: playing.length, all: matches.length })}</h3>
      <div class="all" ?hidden=${playing.length === 0}>
        <button @click=${all}>${say(resuming ? "tables.resume-all" : "tables.pause-all")}</button>
        <button @click=${end}>${say("tables.end-all")}</button>
      </div>
      ${matches.map((match) => this.listed(match))}
    </nav>`;
  }

  override render() {
    const { dice: view } = this.parts;
    if (!view) return nothing;
    const tables = this.parts.diceMatches?.filter(onTablets) ?? [];
    const send = ({ detail: move }: CustomEvent<DiceMove>) =>
      void this.ask("dice.move", { game: view.gameId, move });
    const next = html`<button class="primary" @click=${() => this.reveal(view)}>
      ${say(view.phase === "showdown" ? "matches.settle" : "matches.next")}
      <kbd>${say("matches.enter")}</kbd>
    </button>`;
    const keys = html`<p class="soft">${say("matches.keys")}</p>`;
    return html`<div class="match vbox grow">
        <dice-board class="grow" .view=${view} @dice-move=${send}>
          ${awaitsReveal(view) ? next : nothing}
        </dice-board>
        ${onTablets(view) ? html`<join-card compact></join-card>` : keys}
      </div>
      ${onTablets(view) && tables.length > 1 ? this.everyMatch(tables) : nothing}`;
  }
}

@customElement("dice-playing")
export class DicePlaying extends NowPlaying {
  protected override screen() {
    return html`<dice-console></dice-console>`;
  }

  protected override actions(): Action[] {
    const view = this.parts.dice;
    if (!view) return [];
    const undo = this.common(say("playing.undo"), "game.undo", "U");
    return view.phase === "over"
      ? [this.common(say("playing.close"), "game.close"), undo]
      : [undo, this.pauseOrResume(view.actions)];
  }
}

function describe({ dice }: LessonPlan) {
  const chosen = (which: Choice) =>
    optionsOf(which, dice).find((option) => option.chosen)?.words ?? [];
  const small = (["dice", "deck", "products"] as const).flatMap(chosen);
  return { main: [say(`dice-setup.way.${wayOf(dice)}`)], small };
}

export const lesson = { setup: literal`dice-setup`, describe };

export const playing = literal`dice-playing`;

/** Battle Dice has no race, but a show of it has a reveal. */
export const takesInput = ({ dice }: Partial<Parts>, owner: Owner) =>
  owner === "reveal" && dice?.mode === "show";
