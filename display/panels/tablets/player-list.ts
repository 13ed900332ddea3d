import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { RoomPlayer, RoomView } from "../../../host/protocol/index.ts";
import { isolated, say, sayName } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { confirmed } from "../../ui/confirm.ts";
import { panelStyles } from "../../ui/panel-styles.ts";
import { repeat } from "lit/directives/repeat.js";

/** Says who is really at a device, renames them, moves them or removes them. */
@customElement("player-editor")
export class PlayerEditor extends ConnectedElement {
  @property({ attribute: false }) declare player: RoomPlayer;
  /** Counts the choices made, so that a list shows the truth again after one that came to nothing. */
  @state() declare private tries: number | undefined;

  static override styles = [
    panelStyles,
    css`
      .row {
        align-items: end;
      }
    `,
  ];

  private readonly rename = (event: Event): void => {
    event.preventDefault();
    const name = this.renderRoot.querySelector("input")?.value ?? "";
    const { player, pupil: pupilId, classId } = this.player;
    if (pupilId && classId) void this.ask("pupil.rename", { classId, pupilId, name });
    else void this.ask("room.rename", { player, name });
  };

  private chosen(act: (value: string) => Promise<unknown>) {
    return async ({ target }: Event) => {
      await act((target as HTMLSelectElement).value);
      this.tries = (this.tries ?? 0) + 1;
    };
  }

  private identity({ pupils, players }: RoomView) {
    const { player, pupil: now, name } = this.player;
    const guests = players.filter((one) => !one.pupil && !one.link && one.player !== player);
    if (pupils.length + guests.length === 0) return nothing;
    const choose = async (value: string) => {
      const guest = guests.find((one) => String(one.player) === value);
      const other = guest ?? players.find((one) => one.pupil === value);
      if (other) {
        const values = { name: other.name, device: name, away: !other.link };
        const title = say("players.who.title", values);
        const says = [say("players.who.other-device", values)];
        if (!(await confirmed({ title, says, yes: say("players.who.yes") }))) return;
      }
      await (guest
        ? this.ask("room.replace", { player, old: guest.player })
        : this.ask("room.identify", { player, pupil: value || null }));
    };
    return html`<label class="field">
      ${say("players.who")}
      <select @change=${this.chosen(choose)}>
        <option value="">${now ? say("players.who.guest") : isolated(sayName(name))}</option>
        ${guests.map(
          (one) =>
            html`<option value=${one.player}>
              ${say("players.who.away", { name: one.name })}
            </option>`,
        )}
        ${pupils.map(
          (one) =>
            html`<option value=${one.pupil} .selected=${one.pupil === now}>${one.name}</option>`,
        )}
      </select>
    </label>`;
  }

  private seats({ games, openSeats }: RoomView) {
    const { player, place } = this.player;
    const move = (value: string) => {
      const [game, seat] = value.split(" ");
      return this.ask("room.move", { player, place: game ? { game, seat: Number(seat) } : null });
    };
    const groups = games.map(({ game, title, seats }) => {
      const open = openSeats.find((one) => one.game === game)?.seats ?? [];
      const options = seats.flatMap(({ seat, name }) => {
        const here = game === place?.game && seat === place.seat;
        if (!here && !open.some((one) => one.seat === seat)) return [];
        return html`<option value="${game} ${seat}" .selected=${here}>${sayName(name)}</option>`;
      });
      return options.length > 0
        ? html`<optgroup label=${sayName(title)}>${options}</optgroup>`
        : nothing;
    });
    if (games.length === 0) return nothing;
    return html`<label class="field">
      ${say("players.plays")}
      <select @change=${this.chosen(move)}>
        <option value="">${say("players.plays.nowhere")}</option>
        ${groups}
      </select>
    </label>`;
  }

  protected override render() {
    const { room } = this.parts;
    if (!room) return nothing;
    const { player, name, pupil } = this.player;
    return html`<form class="row outlined" @submit=${this.rename}>
      ${keyed(this.tries, html`${this.identity(room)} ${this.seats(room)}`)}
      <label class="field">
        ${say(pupil ? "players.name.register" : "players.name")}
        <input dir="auto" value=${sayName(name)} maxlength="60" required />
      </label>
      <button>${say("players.rename")}</button>
      <button type="button" class="danger push" @click=${() => this.ask("room.remove", { player })}>
        ${say("players.remove")}
      </button>
    </form>`;
  }
}

const GRADES = {
  measuring: { tone: "soft", marks: "" },
  good: { tone: "good", marks: "●●●" },
  fair: { tone: "", marks: "●●○" },
  poor: { tone: "bad", marks: "●○○" },
  away: { tone: "bad", marks: "○○○" },
};

function seatWords({ place, team, name }: RoomPlayer, { games }: RoomView): string {
  const game = games.find(({ game }) => game === place?.game);
  const seat = game?.seats.find(({ seat }) => seat === place?.seat);
  if (!game || !seat) {
    return team === null ? say("players.waiting") : say("players.team", { team: team.name });
  }
  if (sayName(seat.name) === sayName(name)) return sayName(game.title);
  return games.length === 1
    ? sayName(seat.name)
    : say("players.at", { game: game.title, team: seat.name });
}

/** Every player with their seat and link. Choosing one lets the teacher put things right. */
@customElement("player-list")
export class PlayerList extends ConnectedElement {
  @state() declare private chosen: number | undefined;

  static override styles = [
    panelStyles,
    css`
      ul {
        grid-auto-flow: dense;
        --least: 12rem;
      }
      li > button {
        width: 100%;
        text-align: start;
      }
      li > button > * {
        display: block;
      }
      [aria-expanded="true"] {
        box-shadow: 0 0 0 3px var(--accent-ink);
      }
      .editor {
        grid-column: 1 / -1;
      }
    `,
  ];

  private readonly clear = async (): Promise<void> => {
    const says = [say("players.empty.names"), say("players.empty.games")];
    const question = { title: say("players.empty.title"), says, yes: say("players.empty.yes") };
    if (await confirmed(question)) await this.ask("room.clear", {});
  };

  protected override render() {
    const { room } = this.parts;
    if (!room) return nothing;
    const away = room.players.filter(({ link }) => link === null).length;
    const poor = room.players.some(({ link }) => link?.grade === "poor");
    return html`<section class="card stack tight">
      <div class="row">
        <h2>${say("players.count", { here: room.players.length - away, away })}</h2>
        <button class="push" @click=${this.clear}>${say("players.empty")}</button>
      </div>
      <p class="note">${say("players.hint")}</p>
      ${poor ? html`<p class="bad">${say("players.poor-link")}</p>` : nothing}
      <ul class="tiles">
        ${repeat(
          room.players,
          ({ player }) => player,
          (one) => this.entry(one, room),
        )}
      </ul>
    </section>`;
  }

  private entry(one: RoomPlayer, room: RoomView) {
    const { player, name, link } = one;
    const open = player === this.chosen;
    const grade = link?.grade ?? "away";
    const { tone, marks } = GRADES[grade];
    const editor = html`<li class="editor"><player-editor .player=${one}></player-editor></li>`;
    return html`<li>
        <button aria-expanded=${open} @click=${() => (this.chosen = open ? undefined : player)}>
          <strong class="clip"><bdi>${sayName(name)}</bdi></strong>
          <small class="clip soft">${seatWords(one, room)}</small>
          <small class="clip ${tone}">
            <span aria-hidden="true">${marks}</span>
            ${say("players.link", { grade, ms: link?.roundTripMs ?? 0 })}
          </small>
        </button>
      </li>
      ${open ? keyed(sayName(name), editor) : nothing}`;
  }
}
