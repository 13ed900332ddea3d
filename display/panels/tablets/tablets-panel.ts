import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { gameName, type RunningGame } from "../../../host/protocol/index.ts";
import { say, sayName } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { confirmed } from "../../ui/confirm.ts";
import { panelStyles } from "../../ui/panel-styles.ts";
import { live } from "lit/directives/live.js";
import type { Invitation, RoomView } from "../../../host/protocol/index.ts";
import { tick } from "../../ui/fields.ts";
import { qrCode, spacedCode } from "./join-card.ts";
import "./player-list.ts";

type Action = RunningGame["actions"][number];

/** Asks before every game in the room is ended. */
export const mayEndAll = (count: number): Promise<boolean> =>
  confirmed({
    title: say("tables.end.title", { count }),
    says: [say("tables.end.says")],
    yes: say("tables.end.yes"),
  });

/** Every running game with its scores, once there is more than the one on the projector. */
@customElement("table-list")
export class TableList extends ConnectedElement {
  static override styles = [
    panelStyles,
    css`
      :host {
        display: contents;
      }
      .card {
        grid-template-rows: auto 1fr auto;
        padding: var(--space-m);
      }
      .featured {
        outline: 3px solid var(--accent-ink);
      }
      ol {
        padding: 0;
      }
    `,
  ];

  private toAll(label: string, type: Action, among: RunningGame[]) {
    const games = among.filter(({ actions }) => actions.includes(type));
    const act = async () => {
      if (type === "game.end" && !(await mayEndAll(games.length))) return;
      await Promise.all(games.map(({ id }) => this.ask(type, { game: id })));
    };
    const look = type === "game.resume" ? "primary" : "";
    return games.length > 0 ? html`<button class=${look} @click=${act}>${label}</button>` : nothing;
  }

  protected override render() {
    const running = this.parts.games?.running ?? [];
    if (running.every(({ id }) => id === this.parts.featured?.id)) return nothing;
    // A game that the players have left for good is kept as it is.
    const going = running.filter(({ id }) => this.parts.room?.tables.includes(id));
    const finished = running.filter((game) => game.finished);
    const others = running.filter((game) => !going.includes(game));
    return html`<div class="stack tight">
      <div class="row">
        <h2>${say("tables.title")}</h2>
        <span class="push"></span>
        ${this.toAll(say("tables.resume-all"), "game.resume", going)}
        ${this.toAll(say("tables.pause-all"), "game.pause", going)}
        ${this.toAll(say("tables.end-all"), "game.end", going)}
        ${this.toAll(say("tables.put-away-finished"), "game.close", finished)}
      </div>
      <div class="tiles" style="--least: 15rem">
        ${[...going, ...others].map((game) => this.table(game))}
      </div>
    </div>`;
  }

  private table({ id: game, kind, title, leaders, paused, finished, actions }: RunningGame) {
    const featured = game === this.parts.featured?.id;
    const name = sayName(title || gameName(kind));
    const state = finished ? "finished" : paused ? "paused" : "playing";
    const feature = () => this.ask("game.feature", { game: featured ? null : game });
    const offer = (type: Action, label: string) =>
      actions.includes(type)
        ? html`<button @click=${() => this.ask(type, { game })}>${label}</button>`
        : nothing;
    return html`<div
      class="card stack tight ${featured ? "featured" : ""}"
      role="group"
      aria-label=${name}
    >
      <h3>${say("tables.heading", { name, state })}</h3>
      <ol>
        ${leaders.map((one) => html`<li class="hbox"><bdi class="grow">${sayName(one.name)}</bdi> <b>${one.score}</b></li>`)}
      </ol>
      <div class="row">
        <button @click=${feature}>${say(featured ? "tables.take-off" : "tables.project")}</button>
        ${offer("tribulation.pass", say("tables.pass"))}
        ${offer("game.resume", say("tables.resume"))} ${offer("game.close", say("tables.put-away"))}
      </div>
    </div>`;
  }
}

/** What to try when nobody can connect, likeliest first. */
const ADVICE = ["wifi", "address", "firewall", "vpn", "hotspot"];

/** The teacher's side of the tablets: how to join, the tables, and the players. */
@customElement("tablets-panel")
export class TabletsPanel extends ConnectedElement {
  static override styles = [
    panelStyles,
    css`
      .joining {
        display: flex;
        gap: var(--space-l);
        align-items: start;
      }
      .switch,
      dd {
        font-size: var(--text-l);
        font-weight: 700;
      }
      dl.row {
        gap: var(--space-s) var(--space-l);
      }
      svg {
        width: 11rem;
      }
      li {
        margin-bottom: var(--space-xs);
      }
    `,
  ];

  protected override render() {
    const { room, invitation, platform } = this.parts;
    if (platform?.tablets === false) return html`<p class="card">${say("one-file.no-tablets")}</p>`;
    if (!room) return nothing;

    const toggle = () => (room.open ? this.ask("room.close", {}) : this.ask("room.open", {}));
    const shut = html`<p class="note">${say("joining.shut")}</p>`;
    return html`<section class="card joining">
        <div class="grow stack tight">
          <div class="switch">${tick(say("joining.open"), room.open, toggle)}</div>
          ${room.trouble ? html`<p class="bad" role="alert">${say(room.trouble)}</p>` : nothing}
          ${invitation ? this.joining(room, invitation) : shut}
        </div>
        ${invitation ? qrCode(invitation.qr) : nothing}
      </section>
      ${room.open ? html`<table-list></table-list>` : nothing}
      ${room.players.length > 0 ? html`<player-list></player-list>` : nothing}`;
  }

  private joining(room: RoomView, { address, code, url }: Invitation) {
    const choose = (event: Event) =>
      this.ask("room.open", { address: (event.target as HTMLSelectElement).value });
    const lock = () => this.ask("room.lock", { locked: !room.locked });
    return html`
      <dl class="row">
        <div>
          <dt class="note">${say("join.address")}</dt>
          <dd><a href=${url} target="_blank" rel="noopener">${address}</a></dd>
        </div>
        <div>
          <dt class="note">${say("join.code")}</dt>
          <dd>${spacedCode(code)}</dd>
        </div>
      </dl>
      ${tick(say("joining.lock"), room.locked, lock)}
      <details>
        <summary>${say("joining.help")}</summary>
        <ol>
          ${ADVICE.map((step) => html`<li>${say(`joining.help.${step}`, { address })}</li>`)}
        </ol>
        <label>
          ${say("joining.network")}
          <select @change=${choose}>
            ${room.addresses.map(
              (one) =>
                html`<option value=${one.address} .selected=${live(one.address === room.address)}>
                  ${say("joining.network.choice", { ...one })}
                </option>`,
            )}
          </select>
        </label>
      </details>
    `;
  }
}
