import { css, html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { teamName, type RoomPlayer, type RoomView } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { controls } from "../../ui/styles.ts";

const GRADES = {
  measuring: { tone: "soft", words: "measuring" },
  good: { tone: "good", words: "●●● good" },
  fair: { tone: "", words: "●●○ fair" },
  poor: { tone: "bad", words: "●○○ poor" },
};

function seatWords({ place, team, name }: RoomPlayer, { games }: RoomView): string {
  const game = games.find(({ game }) => game === place?.game);
  const seat = game?.seats.find(({ seat }) => seat === place?.seat);
  if (!game || !seat) return team === null ? "No seat" : `Team ${say(teamName(team))}`;
  if (seat.name === name) return game.title;
  return games.length === 1 ? seat.name : `${game.title}: ${seat.name}`;
}

/** Every player with their seat and link. Choosing one lets the teacher rename, move or remove. */
class PlayerList extends ConnectedElement {
  static override properties = { chosen: { state: true } };
  declare private chosen: number | undefined;

  static override styles = [
    controls,
    css`
      ul {
        display: grid;
        gap: 0.5rem;
        grid-auto-flow: dense;
        grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
        margin: 0.8rem 0 0;
        padding: 0;
        list-style: none;
      }
      li > button {
        width: 100%;
        text-align: left;
      }
      li > button > * {
        display: block;
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      [aria-expanded="true"] {
        box-shadow: 0 0 0 3px var(--accent);
      }
      .editor {
        grid-column: 1 / -1;
      }
      .row h2 {
        margin-right: auto;
      }
    `,
  ];

  private readonly clear = (): void => {
    const question = "Erase every player's name from the room, and change the code?";
    if (confirm(question)) void this.ask("room.clear", {});
  };

  protected override render() {
    const { room } = this.parts;
    if (!room) return nothing;
    const away = room.players.filter(({ link }) => link === null).length;
    const poor = room.players.some(({ link }) => link?.grade === "poor");
    const warning = "A press over a poor link may count as later than it was made.";
    return html`<div class="row">
        <h2>Players: ${room.players.length - away} in${away > 0 ? `, ${away} away` : ""}</h2>
        <button @click=${this.clear}>Empty the room for the next class</button>
      </div>
      ${poor ? html`<p class="bad">${warning} Move that device nearer the Wi-Fi.</p>` : nothing}
      <ul>
        ${repeat(
          room.players,
          ({ player }) => player,
          (one) => this.entry(one, room),
        )}
      </ul>`;
  }

  private entry(one: RoomPlayer, room: RoomView) {
    const { player, name, link } = one;
    const open = player === this.chosen;
    const { tone, words } = link ? GRADES[link.grade] : { tone: "bad", words: "○○○ away" };
    const delay = link && link.grade !== "measuring" ? `, ${link.roundTripMs} ms` : "";
    return html`<li>
        <button aria-expanded=${open} @click=${() => (this.chosen = open ? undefined : player)}>
          <strong><bdi>${name}</bdi></strong>
          <small class="soft">${seatWords(one, room)}</small>
          <small class=${tone}>${words}${delay}</small>
        </button>
      </li>
      ${open ? keyed(name, this.editor(one, room)) : nothing}`;
  }

  private editor({ player, name, place }: RoomPlayer, { games }: RoomView) {
    const rename = (event: Event) => {
      event.preventDefault();
      const typed = (event.target as HTMLFormElement).querySelector("input")?.value ?? "";
      void this.ask("room.rename", { player, name: typed });
    };
    const move = (event: Event) => {
      const [game, seat] = (event.target as HTMLSelectElement).value.split(" ");
      void this.ask("room.move", { player, place: game ? { game, seat: Number(seat) } : null });
    };
    return html`<li class="editor">
      <form class="row" @submit=${rename}>
        <input aria-label="Name" dir="auto" value=${name} maxlength="60" required />
        <button>Rename</button>
        <select aria-label="Seat" @change=${move}>
          <option value="">No seat</option>
          ${games.map(
            ({ game, title, seats }) =>
              html`<optgroup label=${title}>
                ${seats.map(({ seat, name }) => {
                  const here = game === place?.game && seat === place.seat;
                  return html`<option value="${game} ${seat}" .selected=${here}>${name}</option>`;
                })}
              </optgroup>`,
          )}
        </select>
        <button type="button" class="danger" @click=${() => this.ask("room.remove", { player })}>
          Remove
        </button>
      </form>
    </li>`;
  }
}

customElements.define("player-list", PlayerList);
