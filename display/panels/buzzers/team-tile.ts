import { css, html, nothing } from "lit";
import type { ConnectedBoard, Owner, RadioView } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { faultsOf } from "./buzzer-status.ts";
import { longInputName, ownerColour, ownerLabel, ownerName, type Teams } from "./owners.ts";
import { radioState } from "./radios.ts";
import { button } from "../../ui/fields.ts";

/** One owner's buttons, and what may be done with them. */
export interface Tile {
  owner: Owner;
  teams: Teams;
  boards: ConnectedBoard[];
  inputs: string[];
  /** The table's micro:bits and its children's. */
  radios: RadioView[];
  tried: ReadonlyMap<string, boolean>;
  isDown: boolean;
  isChecking: boolean;
  isOffered: boolean;
  /** Null while there is only one thing to do, which is to press the button that is asked for. */
  takeAway: ((input: string) => unknown) | null;
  takeRadio: (id: number) => unknown;
  offer: () => unknown;
}

export function pinLabel(board: ConnectedBoard, button: number, isOneOfSeveral: boolean) {
  const where = board.virtual ? "virtual" : isOneOfSeveral ? "several" : "one";
  return { where, pin: board.pins[button] ?? "", board: (board.number ?? 0) + 1 };
}

function wiredButtons({ owner, teams, boards, isChecking }: Tile) {
  return boards.flatMap((board) =>
    board.wired.flatMap((whose, button) => {
      if (whose !== owner) return [];
      const fault = faultsOf(board, teams).find((each) => each.button === button);
      const pin = say("buzzers.pin", pinLabel(board, button, boards.length > 1));
      const count = board.presses[button] ?? 0;
      const state = count
        ? html`<p class="good">${say("buzzers.pin-pressed", { pin, count })}</p>`
        : html`<p class="soft">${isChecking ? say("buzzers.pin-untried", { pin }) : pin}</p>`;
      const lampless = button >= board.lamps && board.lamps > 0 && owner !== "reveal";
      const lines = html`${fault?.stopsPlay ? nothing : state}
      ${fault ? html`<p class="bad"><b>${say("button.pin-is", { pin, fault: fault.name })}</b></p>` : nothing}
      ${lampless ? html`<p class="soft">${say("buzzers.no-lamp")}</p>` : nothing}`;
      return [{ fault, lines }];
    }),
  );
}

function chip({ teams, owner, takeAway }: Tile, name: string, words: unknown, take: () => unknown) {
  if (!takeAway) return html`<p>${words}</p>`;
  const label = say("buzzers.take-away", { name, team: ownerName(teams, owner) });
  return html`<button class="input hbox" aria-label=${label} title=${label} @click=${take}>
    <span>${words}</span> <span class="soft" aria-hidden="true">×</span>
  </button>`;
}

function inputChip(tile: Tile, input: string) {
  const name = longInputName(input);
  const tick = tile.tried.has(input) && html`<span class="good" aria-hidden="true">✓</span>`;
  return chip(tile, name, html`${tick || nothing} ${name}`, () => tile.takeAway?.(input));
}

function radioChips(tile: Tile) {
  const name = say("radios.one");
  const tables = tile.radios.filter(({ holder }) => holder === tile.owner);
  const count = tile.radios.length - tables.length;
  return html`${count > 0 ? html`<p>${say("radios.of-children", { count })}</p>` : nothing}
  ${tables.map((radio) =>
    chip(tile, name, html`${name} ${radioState(radio)}`, () => tile.takeRadio(radio.id)),
  )}`;
}

export function drawTile(tile: Tile) {
  const { owner, teams, inputs, isDown, isOffered } = tile;
  const wired = wiredButtons(tile);
  const isLit = isDown && !wired.some(({ fault }) => fault?.stopsPlay);
  const hasNone = wired.length + inputs.length + tile.radios.length === 0;
  const isFaulty = wired.some(({ fault }) => fault);
  return html`<li
    class="${isLit ? "lit" : isFaulty ? "faulty" : ""} ${isOffered ? "offered" : ""}"
    style="--seat: ${ownerColour(owner)}"
    aria-label=${ownerName(teams, owner)}
  >
    <h3>${ownerLabel(teams, owner)}</h3>
    <div aria-live="polite">
      ${wired.map(({ lines }) => lines)}
      ${hasNone ? html`<p class="bad"><b>${say("buzzers.no-button")}</b></p>` : nothing}
    </div>
    ${radioChips(tile)} ${inputs.map((input) => inputChip(tile, input))}
    ${button(say(isOffered ? "buzzers.stop-waiting" : "buzzers.give"), tile.offer, { look: "offer" })}
  </li>`;
}

export const tileStyles = css`
  ul.tiles {
    --least: 11rem;
    padding: 0;
  }
  li {
    display: flex;
    flex-direction: column;
    gap: var(--space-xs);
    padding: var(--space-s);
    border: 3px solid var(--raised);
    border-radius: var(--radius-m);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  li.faulty {
    border-color: var(--bad);
  }
  li.offered {
    border: 3px dashed var(--accent-ink);
  }
  li.lit {
    border-color: var(--seat);
    box-shadow: 0 0 var(--space-m) var(--seat);
    /* High contrast drops the shadow, and draws this. */
    outline: 4px solid transparent;
  }
  li :is(h3, p) {
    margin: 0;
    padding: 0 var(--space-xs);
    border-radius: var(--radius-s);
  }
  .lit h3 {
    background: var(--seat);
    color: var(--dark-ink);
  }
  li button {
    padding: 0 var(--space-xs);
  }
  .offer {
    margin-top: auto;
  }
  li .input {
    justify-content: space-between;
    gap: var(--space-s);
    border-color: transparent;
    background: none;
    text-align: start;
  }
`;
