import { css, html, nothing } from "lit";
import {
  DEFAULT_SETTINGS,
  MAX_TEAMS,
  type PlanInput,
  type RunningGame,
} from "../../../host/protocol.ts";
import { ConnectedElement } from "../../shared/connected-element.ts";
import { controls } from "../../shared/styles.ts";

const SIZES = Array.from({ length: MAX_TEAMS - 1 }, (_, step) => MAX_TEAMS - step);

/** Starts a game for everyone who is in the room, and shows every table that is playing. */
class RoomGames extends ConnectedElement {
  static override properties = { plan: { attribute: false }, starting: { state: true } };
  declare plan: PlanInput | undefined;
  declare private starting: boolean;

  static override styles = [
    controls,
    css`
      .cards {
        display: grid;
        gap: 1rem;
        grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr));
        margin-bottom: 1rem;
      }
      .tables {
        grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
      }
      .featured {
        box-shadow: 0 0 0 3px var(--accent);
      }
      input {
        width: 5em;
      }
      .every {
        margin-bottom: 0.6rem;
      }
      .every h2 {
        margin-right: auto;
      }
    `,
  ];

  private async start(event: Event, type: "room.startEveryone" | "room.startTables") {
    event.preventDefault();
    const number = Number(new FormData(event.target as HTMLFormElement).get("number"));
    const { settings, grid, seed } = this.plan ?? {};
    this.starting = true;
    await (type === "room.startTables"
      ? this.ask(type, { settings, grid, seed, size: number })
      : this.ask(type, { settings: { ...settings, huntSeconds: number }, grid, seed }));
    this.starting = false;
  }

  protected override render() {
    const cannot = this.starting || !this.parts.invitation?.present;
    const seconds = this.plan?.settings?.huntSeconds ?? DEFAULT_SETTINGS.huntSeconds;
    const disks = this.plan?.settings?.diskCount ?? DEFAULT_SETTINGS.diskCount;
    return html`<div class="cards">
        <form class="card" @submit=${(event: Event) => this.start(event, "room.startEveryone")}>
          <h2>Everyone plays</h2>
          <p class="soft">Every child hunts each disk. Up to ${disks} disks, as in the set-up.</p>
          <div class="row">
            <label>
              <input name="number" type="number" min="1" max="300" value=${seconds} required />
              seconds a disk
            </label>
            <button class="primary" ?disabled=${cannot}>Start for everyone</button>
          </div>
        </form>
        <form class="card" @submit=${(event: Event) => this.start(event, "room.startTables")}>
          <h2>Many tables</h2>
          <p class="soft">Small buzzer games at once. Their disks turn by themselves.</p>
          <div class="row">
            <label>
              Up to
              <select name="number">
                ${SIZES.map((size) => html`<option>${size}</option>`)}
              </select>
              a table
            </label>
            <button class="primary" ?disabled=${cannot}>Start the tables</button>
          </div>
        </form>
      </div>
      ${this.tables()}`;
  }

  private tables() {
    const running = this.parts.hall?.running ?? [];
    if (running.every(({ id }) => id === this.parts.featured?.id)) return nothing;
    const going = running.filter(({ finished }) => !finished);
    const forEach = (
      label: string,
      type: "game.pause" | "game.resume" | "game.end" | "game.close",
      games: RunningGame[],
    ) => {
      const act = async () => {
        if (type === "game.end" && !confirm("End every game that is still going?")) return;
        for (const { id } of games) await this.ask(type, { game: id });
      };
      return games.length > 0 ? html`<button @click=${act}>${label}</button>` : nothing;
    };
    const paused = going.filter((game) => game.paused);
    const playing = going.filter((game) => !game.paused);
    const finished = running.filter((game) => game.finished);
    return html`<div class="row every">
        <h2>Tables</h2>
        ${forEach("Pause all", "game.pause", playing)}
        ${forEach("Resume all", "game.resume", paused)} ${forEach("End all", "game.end", going)}
        ${forEach("Put away the finished", "game.close", finished)}
      </div>
      <div class="cards tables">${running.map((game) => this.table(game))}</div>`;
  }

  private table({ id, title, names, leaders, paused, finished }: RunningGame) {
    const featured = id === this.parts.featured?.id;
    const scorers = leaders.filter(({ score }) => score > 0).slice(0, 3);
    const feature = () => this.ask("game.feature", { game: featured ? null : id });
    return html`<section class="card ${featured ? "featured" : ""}" aria-label=${title}>
      <h3>
        ${title} <span class="soft">${finished ? "· finished" : paused ? "· paused" : ""}</span>
      </h3>
      <p class="soft">
        ${names.map((name, seat) => html`${seat > 0 ? ", " : ""}<bdi>${name}</bdi>`)}
      </p>
      <p>
        ${scorers.length === 0 ? "No score yet" : ""}
        ${scorers.map(
          ({ name, score }, place) =>
            html`${place > 0 ? " · " : ""}<bdi>${name}</bdi> <strong>${score}</strong>`,
        )}
      </p>
      <button @click=${feature}>${featured ? "Take off" : "Put on"} the projector</button>
    </section>`;
  }
}

customElements.define("room-games", RoomGames);
