import { css, html, nothing } from "lit";
import type { DiceMove, DiceSummary, DiceView } from "../../../../host/protocol/index.ts";
import "../../../panels/tablets/join-card.ts";
import { onWindow } from "../../../ui/on-window.ts";
import { controls } from "../../../ui/styles.ts";
import { MatchScreen, onTablets } from "../board/match-screen.ts";

const awaitsReveal = ({ actions }: DiceView) => actions.includes("dice.reveal");

/** The featured match as the teacher runs it, beside every other match in the room. */
class DiceConsole extends MatchScreen {
  static override styles = [
    controls,
    css`
      :host {
        display: flex;
        height: 100%;
        min-height: 26rem;
      }
      .match {
        display: flex;
        flex: 1;
        flex-direction: column;
        min-width: 0;
      }
      dice-board {
        flex: 1;
      }
      dice-board button {
        font-size: 1.8em;
      }
      .match > p,
      join-card {
        margin: 0.3rem;
        font-size: 0.9rem;
        text-align: center;
      }
      nav {
        width: 15rem;
        padding: 0.5rem 0.5rem 0;
        overflow-y: auto;
      }
      .all {
        display: flex;
        gap: 0.3rem;
        margin-bottom: 0.5rem;
      }
      .all button {
        flex: 1;
        padding: 0;
      }
      nav > button {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        width: 100%;
        margin-bottom: 0.3rem;
        padding: 0.2em 0.6em;
        font-size: 0.9rem;
        text-align: left;
      }
      nav bdi {
        overflow: hidden;
        text-align: left;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      nav [aria-pressed="true"] {
        box-shadow: inset 0 0 0 3px var(--accent-ink);
      }
    `,
  ];

  constructor() {
    super();
    onWindow(this, "keydown", this.onKey);
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    const view = this.parts.dice;
    const [focus] = event.composedPath();
    const busy =
      focus instanceof Element && focus.matches("button, a, input, select, textarea, summary");
    if (event.key === "Enter" && !event.repeat && !busy && view && awaitsReveal(view))
      this.reveal(view);
  };

  private reveal({ gameId: game, step }: DiceView): void {
    void this.ask("dice.reveal", { game, step });
  }

  private listed({ gameId: game, names, hitPoints, winner, over, paused }: DiceSummary) {
    const standing = (seat: 0 | 1) => {
      if (over && winner === null) return "No winner";
      return winner === seat ? html`<b class="good">Won</b>` : `♥ ${hitPoints[seat]}`;
    };
    return html`<button
      aria-pressed=${game === this.parts.dice?.gameId}
      title="Put this match on the projector"
      @click=${() => this.ask("game.feature", { game })}
    >
      <bdi>${names[0]}</bdi><span>${standing(0)}</span> <bdi>${names[1]}</bdi
      ><span>${standing(1)}</span>
      ${paused ? html`<span class="soft">Paused</span>` : nothing}
    </button>`;
  }

  private everyMatch(matches: DiceSummary[]) {
    const playing = matches.filter(({ over }) => !over);
    const resuming = playing.some(({ paused }) => paused);
    const all = () =>
      playing.forEach(
        ({ gameId: game }) => void this.ask(resuming ? "game.resume" : "game.pause", { game }),
      );
    const end = () => {
      if (!confirm("End every match now? Whoever has more hit points wins.")) return;
      for (const { gameId: game } of playing) void this.ask("game.end", { game });
    };
    return html`<nav aria-label="Matches">
      <h3>${playing.length} of ${matches.length} still playing</h3>
      <div class="all" ?hidden=${playing.length === 0}>
        <button @click=${all}>${resuming ? "Resume all" : "Pause all"}</button>
        <button @click=${end}>End all</button>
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
    // A double click must not sweep a battle away before the class has seen it.
    const revealOnce = ({ detail: clicks }: MouseEvent) => clicks < 2 && this.reveal(view);
    return html`<div class="match">
        <dice-board .view=${view} @dice-move=${send}>
          ${
            awaitsReveal(view)
              ? html`<button class="primary" @click=${revealOnce}>
                  ${view.phase === "showdown" ? "Settle the battle" : "Next battle"}
                  <kbd>Enter</kbd>
                </button>`
              : nothing
          }
        </dice-board>
        ${
          onTablets(view)
            ? html`<join-card compact></join-card>`
            : html`<p class="soft">
                Keys: digits pick cards and give the product, <kbd>Enter</kbd> confirms,
                <kbd>C</kbd> changes fighter.
              </p>`
        }
      </div>
      ${onTablets(view) && tables.length > 1 ? this.everyMatch(tables) : nothing}`;
  }
}

customElements.define("dice-console", DiceConsole);
