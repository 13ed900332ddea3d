import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import type { RoomPlayer, RoomView } from "../../../host/protocol/index.ts";
import { say, sayName } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { confirmed } from "../../ui/confirm.ts";
import { panelStyles } from "../../ui/panel-styles.ts";
import "./player-editor.ts";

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
