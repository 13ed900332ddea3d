import { css, html, nothing } from "lit";
import { gameName, type RunningGame } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { controls } from "../../ui/styles.ts";

/** Every running game with its scores, once there is more than the one on the projector. */
class TableList extends ConnectedElement {
  static override styles = [
    controls,
    css`
      .tables {
        display: grid;
        gap: 1rem;
        grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
        margin: 0.6rem 0 1rem;
      }
      h2 {
        flex: 1;
      }
      section {
        display: flex;
        flex-direction: column;
      }
      .featured {
        box-shadow: 0 0 0 3px var(--accent);
      }
      ol {
        flex: 1;
        margin: 0 0 0.6rem;
        padding: 0;
      }
      li {
        display: flex;
        gap: 0.5em;
        justify-content: space-between;
      }
      bdi {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
    `,
  ];

  private forEach(
    label: string,
    type: "game.pause" | "game.resume" | "game.end" | "game.close",
    games: RunningGame[],
  ) {
    const act = async () => {
      if (type === "game.end" && !confirm("End every game that is still going?")) return;
      for (const { id } of games) await this.ask(type, { game: id });
    };
    return games.length > 0 ? html`<button @click=${act}>${label}</button>` : nothing;
  }

  protected override render() {
    const running = this.parts.hall?.running ?? [];
    if (running.every(({ id }) => id === this.parts.featured?.id)) return nothing;
    // A game that the players have left is kept as it is.
    const attended = new Set(this.parts.room?.players.map(({ place }) => place?.game));
    const going = running.filter(({ id, finished }) => !finished && attended.has(id));
    const paused = going.filter((game) => game.paused);
    const playing = going.filter((game) => !game.paused);
    const finished = running.filter((game) => game.finished);
    const others = running.filter((game) => !going.includes(game));
    return html`<div class="row">
        <h2>Tables</h2>
        ${this.forEach("Pause all", "game.pause", playing)}
        ${this.forEach("Resume all", "game.resume", paused)}
        ${this.forEach("End all", "game.end", going)}
        ${this.forEach("Put away the finished", "game.close", finished)}
      </div>
      <div class="tables">${[...going, ...others].map((game) => this.table(game))}</div>`;
  }

  private table({ id, kind, title, leaders, paused, finished }: RunningGame) {
    const featured = id === this.parts.featured?.id;
    const heading = title || say(gameName(kind));
    const feature = () => this.ask("game.feature", { game: featured ? null : id });
    const pass = () => this.ask("tribulation.pass", { game: id });
    const close = () => this.ask("game.close", { game: id });
    const canPass = kind === "tribulation" && !paused && !finished;
    return html`<section class="card ${featured ? "featured" : ""}" aria-label=${heading}>
      <h3>
        ${heading} <span class="soft">${finished ? "· finished" : paused ? "· paused" : ""}</span>
      </h3>
      <ol>
        ${leaders.map(({ name, score }) => html`<li><bdi>${name}</bdi> <b>${score}</b></li>`)}
      </ol>
      <div class="row">
        <button @click=${feature}>${featured ? "Take off" : "Project"}</button>
        ${canPass ? html`<button @click=${pass}>Pass</button>` : nothing}
        ${paused || finished ? html`<button @click=${close}>Put away</button>` : nothing}
      </div>
    </section>`;
  }
}

customElements.define("table-list", TableList);
