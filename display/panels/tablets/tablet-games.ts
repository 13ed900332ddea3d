import { css, html } from "lit";
import { DEFAULT_SETTINGS, MAX_TEAMS, type PlanInput } from "../../../host/protocol/index.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { controls } from "../../ui/styles.ts";
import "./table-list.ts";

const SIZES = Array.from({ length: MAX_TEAMS - 1 }, (_, step) => MAX_TEAMS - step);

/** Starts a game for everyone who is in the room. */
class TabletGames extends ConnectedElement {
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
      input {
        width: 5em;
      }
    `,
  ];

  private async start(event: Event, type: "room.startEveryone" | "room.startTables") {
    event.preventDefault();
    const going = this.parts.room?.games.map(({ game }) => game) ?? [];
    const busy = this.parts.room?.players.some(({ place }) => place && going.includes(place.game));
    if (busy && !confirm("Take the players out of their game? It will be paused, and kept."))
      return;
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
    return html`<table-list></table-list>
      <div class="cards">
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
      </div>`;
  }
}

customElements.define("tablet-games", TabletGames);
