import { css, html, nothing } from "lit";
import type { GameListing, RunningGame } from "../../host/protocol/index.ts";
import { gameName } from "../../host/protocol/index.ts";
import { say } from "../../host/words/page.ts";
import { ConnectedElement } from "../client/connected-element.ts";
import { seatMark } from "../ui/seats.ts";
import { controls } from "../ui/styles.ts";

const SHOWN_AT_FIRST = 2;
const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function heading({ title, kind, startedAt }: GameListing) {
  return html`<b><bdi>${title || say(gameName(kind))}</bdi></b>
    <span class="soft">${when.format(new Date(startedAt))}</span>`;
}

/** The games that are running and the saved ones. `game-chosen` follows a wish to see one. */
class GameList extends ConnectedElement {
  static override properties = { doomed: { state: true } };
  /** The saved game that the teacher has asked to delete, and not yet confirmed. */
  declare private doomed: string | undefined;

  static override styles = [
    controls,
    css`
      :host {
        display: block;
        font-size: 0.92rem;
      }
      .card {
        margin-bottom: 1rem;
      }
      h2 {
        font-size: 1.1rem;
      }
      article {
        padding: 0.6rem 0;
        border-top: 1px solid var(--raised);
      }
      article p {
        margin: 0.2rem 0 0.4rem;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      article .row {
        margin-top: 0;
      }
      article b {
        overflow-wrap: anywhere;
      }
    `,
  ];

  private async show(type: "game.open" | "game.feature", game: string): Promise<void> {
    await this.ask(type, { game });
    if (this.parts.featured?.id !== game) return;
    this.dispatchEvent(new Event("game-chosen", { bubbles: true, composed: true }));
  }

  private running(listing: RunningGame) {
    const { id: game, paused, finished, leaders } = listing;
    const featured = this.parts.featured?.id === game;
    return html`<article data-game=${game}>
      ${heading(listing)} ${finished ? "Finished" : paused ? "Paused" : nothing}
      ${leaders.map(
        ({ seat, name, score }) =>
          html`<p>${seatMark(seat)} <b>${score}</b> <bdi>${name}</bdi></p>`,
      )}
      <div class="row">
        <button @click=${() => this.show("game.feature", game)}>
          ${featured ? "Back to it" : "Project"}
        </button>
        <button
          ?hidden=${finished}
          @click=${() => this.ask(paused ? "game.resume" : "game.pause", { game })}
        >
          ${paused ? "Resume" : "Pause"}
        </button>
        <button @click=${() => this.ask("game.close", { game })}>Put away</button>
      </div>
    </article>`;
  }

  private saved(listing: GameListing) {
    const game = listing.id;
    const doomed = this.doomed === game;
    // One button both asks and relents, so the keyboard keeps its place and a double click is safe.
    const buttons = html`<button @click=${() => this.show("game.open", game)}>
        ${listing.finished ? "See the result" : "Carry on"}
      </button>
      <button class="quiet soft" @click=${() => (this.doomed = doomed ? undefined : game)}>
        ${doomed ? "Keep it" : "Delete…"}
      </button>
      <button class="danger" ?hidden=${!doomed} @click=${() => this.ask("game.delete", { game })}>
        Delete it
      </button>`;
    return html`<article data-game=${game}>
      ${heading(listing)}
      <p>${listing.names.slice(0, 12).join(", ")}</p>
      <div class="row">${buttons}</div>
    </article>`;
  }

  protected override render() {
    const { running = [], saved = [] } = this.parts.hall ?? {};
    const offered = saved.filter(({ finished }) => !finished).slice(0, SHOWN_AT_FIRST);
    const others = saved.filter((listing) => !offered.includes(listing));
    return html`<section class="card" ?hidden=${running.length === 0}>
        <h2>Running now</h2>
        ${running.map((listing) => this.running(listing))}
      </section>
      <section class="card" ?hidden=${saved.length === 0}>
        <h2>${offered.length > 0 ? "Unfinished games" : "Saved games"}</h2>
        ${offered.map((listing) => this.saved(listing))}
        <details ?hidden=${others.length === 0}>
          <summary>Earlier games (${others.length})</summary>
          ${others.map((listing) => this.saved(listing))}
        </details>
      </section>`;
  }
}

customElements.define("game-list", GameList);
