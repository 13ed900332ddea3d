// The buzzers at the edge of the table. Each shows its player the disk, the right way up.
import { css, html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { editionOf } from "../../../../host/protocol/index.ts";
import type { SeatView, TribulationView } from "../../../../host/protocol/index.ts";
import { say, sayName } from "../../../../host/words/page.ts";
import type { FingerEvent } from "../../../ui/fingers.ts";
import { seatColour, seatMark } from "../../../ui/seats.ts";
import { momentOf } from "../../../ui/window.ts";
import { handicapWords } from "../grid/words.ts";
import { gapWords, ordinal } from "../../../panels/race/teams.ts";

/** Takes a team's number, and the moment of its press on the page's clock. */
type Press = (team: number, at: number) => void;

/** What a player is told. A pad is `live` while a press is worth making, and `lit` for its moment. */
function stateOf(view: TribulationView, own: SeatView): { words: unknown; look?: "live" | "lit" } {
  const { phase, photoFinish } = view;
  const { seat, status, place, score } = own;
  if (phase.name === "over") {
    return { words: ordinal(place ?? 1), look: place === 1 && score > 0 ? "lit" : undefined };
  }
  if (view.paused) return { words: "" };
  if (phase.name === "claim" && phase.seat === seat)
    return { words: say("round-table.swipe"), look: "lit" };
  if (phase.name === "vote" && status !== "agreed") {
    return { words: say("seat.press.agree"), look: "live" };
  }
  if (status === "waiting" && own.lockedUntil !== null) {
    const timer = { endsAt: own.lockedUntil, totalMs: Infinity };
    const seconds = html`<time-left look="seconds" .timer=${timer}></time-left>`;
    return { words: html`${say("seat.press.wait")} ${seconds}&nbsp;s` };
  }
  if (status !== "in") return { words: say(`scores.status.${status}`) };
  if (phase.name === "race") return { words: say("seat.press.buzz"), look: "live" };
  if (phase.name === "countdown") return { words: say("seat.press.wait") };
  const result = phase.name === "ready" ? phase.result : null;
  if (result?.seats.includes(seat)) {
    return result.how === "won"
      ? { words: say("round-table.yours"), look: "lit" }
      : { words: say("seat.tie") };
  }
  const behind = photoFinish?.order.slice(1).find((placing) => placing.seat === seat);
  if (behind) return { words: gapWords(behind) };
  return { words: handicapWords(editionOf(view.settings), own.handicap).join(", ") };
}

function pad(view: TribulationView, own: SeatView, place: string, press: Press) {
  const { phase } = view;
  const { words, look = "" } = stateOf(view, own);
  const settled = phase.name === "ready" && !view.paused ? phase.result?.disk : null;
  return html`<button
    class="pad ${place} ${look}"
    style="--seat: ${seatColour(own.team)}"
    data-seat=${own.seat}
    data-status=${own.status}
    data-fingers
    @finger=${({ detail }: FingerEvent) => detail.edge === "down" && press(own.team, detail.at)}
    @click=${(event: MouseEvent) => event.detail === 0 && press(own.team, momentOf(event))}
  >
    <span class="face">
      <span class="parts">
        <fitted-text class="player"
          >${seatMark(own.team)} <bdi>${sayName(own.name)}</bdi></fitted-text
        >
        <number-disk .value=${view.disk ?? settled}></number-disk>
        <fitted-text class="told">${words}</fitted-text>
        ${keyed(own.score, html`<span class="score">${own.score}</span>`)}
      </span>
    </span>
  </button>`;
}

/** By how many sit along one end of the screen. Those at its corners face the long edges. */
const PLACES = [[], ["middle"], ["first", "last"], ["first", "middle", "last"]];

/** The pads along the `near` or the `far` end, which is the same turned round. */
export function pads(view: TribulationView, end: "near" | "far", press: Press) {
  const half = Math.ceil(view.seats.length / 2);
  const seats = end === "near" ? view.seats.slice(0, half) : view.seats.slice(half);
  const places = PLACES[seats.length] ?? [];
  return html`<div class="end ${end}">
    ${seats.map((own, at) => (places[at] ? pad(view, own, places[at], press) : nothing))}
  </div>`;
}

export const padStyles = css`
  .end {
    display: flex;
    gap: var(--gap);
    min-width: 0;
    min-height: 0;
  }
  .flat .far {
    rotate: 180deg;
  }
  button.pad {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 0;
    border: calc(0.7 * var(--u)) solid var(--seat) !important;
    border-radius: calc(4 * var(--u));
    background: color-mix(in srgb, var(--seat) 16%, var(--panel));
    container-type: size;
    touch-action: none;
  }
  .pad:is(.live, .lit) {
    background: radial-gradient(
      circle,
      color-mix(in srgb, var(--seat) 55%, white),
      var(--seat) 70%
    );
    background-color: var(--seat);
    color: var(--dark-ink);
  }
  .pad.live {
    box-shadow: inset 0 0 calc(2.5 * var(--u)) rgba(0, 0, 0, 0.35);
  }
  .pad.lit {
    box-shadow:
      0 0 0 calc(0.6 * var(--u)) var(--ink),
      0 0 calc(5 * var(--u)) var(--seat);
  }
  :is(.pad.live, .pad.lit, .winner) .mark path {
    fill: var(--light-ink);
  }
  .pad:not([data-status="in"]) {
    border-style: dashed !important;
    background: none;
  }
  .pad[data-status="locked"] {
    background: var(--alarm);
    color: var(--light-ink);
  }
  .face {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 100cqw;
    height: 100cqh;
    translate: -50% -50%;
    container-type: size;
  }
  @container table (orientation: landscape) {
    .end {
      flex-direction: column;
    }
    .flat .first .face {
      rotate: 180deg;
    }
    .flat .middle .face {
      width: 100cqh;
      height: 100cqw;
      rotate: 90deg;
    }
  }
  @container table (orientation: portrait) {
    .flat :is(.first, .last) .face {
      width: 100cqh;
      height: 100cqw;
      rotate: 90deg;
    }
    .flat .last .face {
      rotate: -90deg;
    }
  }
  .parts {
    --disk-size: min(80cqw, 46cqh);
    display: grid;
    grid-template:
      "disk disk" var(--disk-size)
      "told told" min(32cqw, 19cqh)
      "player score" min(32cqw, 21cqh) / minmax(0, 1fr) auto;
    align-content: center;
    gap: 2cqh 3cqw;
    height: 100%;
    padding: 0 5cqmin;
    font-size: min(19cqw, 13cqh);
    font-weight: 700;
  }
  @container (max-aspect-ratio: 3 / 5) {
    .parts {
      grid-template: "disk" var(--disk-size) "told" 30cqw "player" 24cqw "score" auto / 100%;
      gap: 1cqh;
    }
  }
  @container (min-aspect-ratio: 3 / 2) {
    .parts {
      --disk-size: min(84cqh, 32cqw);
      grid-template:
        "player disk told" 50cqh
        "score disk told" 34cqh / minmax(0, 1fr) auto minmax(0, 1fr);
      gap: 0 2cqw;
      font-size: min(26cqh, 8cqw);
    }
  }
  .pad number-disk {
    grid-area: disk;
    place-self: center;
    width: var(--disk-size);
    height: var(--disk-size);
  }
  .pad .player {
    grid-area: player;
    font-size: 0.85em;
  }
  .pad .told {
    grid-area: told;
  }
  .pad .score {
    grid-area: score;
    place-self: center;
    min-width: 1.4em;
    padding: 0 0.25em;
    border: calc(0.3 * var(--u)) solid var(--dark-ink);
    border-radius: var(--radius-round);
    background: var(--tile);
    color: var(--dark-ink);
    animation: scored 0.7s ease-out;
  }
  @keyframes scored {
    30% {
      scale: 1.6;
    }
  }
`;
