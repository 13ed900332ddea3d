import { css, html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { editionOf, type SeatView, type TribulationView } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";
import { counted } from "../../../ui/counted.ts";
import { handicapWords } from "../grid/handicap-words.ts";
import { seatColour, seatMark } from "../../../ui/seats.ts";
import { FULL_SIZE_SEATS } from "./layout.ts";
import { namesOf } from "./words.ts";

const STATUS: Partial<Record<SeatView["status"], string>> = {
  locked: "Too soon!",
  out: "Sitting out",
  watching: "Watching",
  agreed: "Agrees",
};

function inTheLight({ phase }: TribulationView, seat: number): boolean {
  if (phase.name === "claim") return phase.seat === seat;
  if (phase.name === "show") return phase.credited.includes(seat);
  return phase.name === "ready" && phase.result?.how === "won" && phase.result.seats[0] === seat;
}

/** What has happened to a seat for now, or what it must do. */
function flagOf({ phase, settings, paused }: TribulationView, seat: SeatView): string | undefined {
  if (settings.mode !== "buzzer") return undefined;
  const turns = phase.name === "ready" && phase.turner === seat.seat && !seat.computer && !paused;
  return turns ? "Buzz to turn the disk" : STATUS[seat.status];
}

function notes({ settings }: TribulationView, seat: SeatView): string {
  const handicap = handicapWords(editionOf(settings), seat.handicap).join(", ");
  return [
    seat.computer && "computer",
    seat.speaker && `\u2068${seat.speaker}\u2069 speaks`,
    seat.handicapLifted ? "handicap lifted for this disk" : handicap,
  ]
    .filter(Boolean)
    .join(" · ");
}

type Tap = ((seat: number) => void) | null;

/** It lies over the whole row, and is named for what a tap does now. */
function tapButton({ phase, mayHaveFloor }: TribulationView, { seat, name }: SeatView, tap: Tap) {
  if (!tap) return nothing;
  const showing = phase.name === "show";
  const does = showing ? "credit" : mayHaveFloor.includes(seat) ? "floor" : "points";
  return html`<button
    class="tap"
    aria-label=${say(`teams.tap.${does}`, { name })}
    aria-pressed=${showing ? phase.credited.includes(seat) : nothing}
    @click=${({ detail: clicks }: MouseEvent) => clicks < 2 && tap(seat)}
  ></button>`;
}

function row(view: TribulationView, seat: SeatView, tap: Tap) {
  // In "Everyone plays", how a child is getting on with this disk is the child's own business.
  const racing = view.settings.mode === "buzzer";
  const status = racing ? seat.status : "in";
  const flag = flagOf(view, seat);
  const note = flag ? html`<b>${flag}</b>` : racing && notes(view, seat);
  return html`<li
    data-seat=${seat.seat}
    data-status=${status}
    class=${inTheLight(view, seat.seat) ? "lit" : ""}
    style="--seat: ${seatColour(seat.seat)}"
  >
    ${seatMark(seat.seat)}
    <div class="who">
      <fitted-text class="name"><bdi>${seat.name}</bdi></fitted-text>
      ${note ? html`<fitted-text class="note">${note}</fitted-text>` : nothing}
    </div>
    ${keyed(seat.score, html`<span class="score">${seat.score}</span>`)}
    ${tapButton(view, seat, tap)}
  </li>`;
}

export function scoreboard(view: TribulationView, tap: Tap) {
  if (view.seats.length === 0) {
    return html`<p class="scores empty">${counted(view.seatCount, "player")}. Who will lead?</p>`;
  }
  const flags = view.seats.flatMap((seat) => {
    const flag = flagOf(view, seat);
    return flag ? `${namesOf(view, seat.seat)}: ${flag}` : [];
  });
  return html`<ol
      class="scores ${view.seats.length > FULL_SIZE_SEATS ? "many" : ""}"
      aria-label="Scores"
    >
      ${view.seats.map((seat) => row(view, seat, tap))}
    </ol>
    <p class="spoken" role="status">${flags.join(". ")}</p>`;
}

export const scoreboardStyles = css`
  .scores {
    grid-area: scores;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: calc(0.9 * var(--u));
    min-height: 0;
    margin: 0;
    padding: 0;
  }
  .scores li {
    display: flex;
    flex: 0 1 calc(15 * var(--u));
    align-items: center;
    gap: var(--u);
    min-height: 0;
    padding-left: var(--u);
    border: calc(0.4 * var(--u)) solid var(--seat);
    border-radius: calc(1.8 * var(--u));
    background: var(--panel);
    font-size: calc(4.6 * var(--u));
    overflow: hidden;
  }
  .scores li:has(.tap) {
    position: relative;
  }
  .tap {
    position: absolute;
    inset: 0;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
    touch-action: manipulation;
  }
  .scores li:has(.tap:focus-visible) {
    outline: calc(0.5 * var(--u)) solid var(--ink);
  }
  .scores .lit {
    border-color: var(--ink);
    background: var(--seat);
    color: var(--dark-ink);
  }
  .scores .lit path {
    fill: #fff;
  }
  .scores :is([data-status="out"], [data-status="watching"], [data-status="locked"]) {
    border-style: dashed;
    background: none;
    color: var(--soft-ink);
  }
  .scores [data-status="locked"] {
    animation: shake 0.3s;
  }
  .who {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-self: stretch;
    padding: calc(0.2 * var(--u)) 0;
  }
  .name {
    flex: 3;
    font-weight: 700;
  }
  .note {
    flex: 2;
    font-size: calc(3.1 * var(--u));
  }
  .note b {
    color: var(--bad);
  }
  [data-status="in"] .note b {
    color: var(--accent-ink);
  }
  .lit .note b {
    color: inherit;
  }
  [data-status="agreed"] .note b {
    color: var(--good);
  }
  .scores .score {
    display: flex;
    align-items: center;
    justify-content: center;
    align-self: stretch;
    min-width: 1.35em;
    padding: 0 0.1em;
    background: var(--seat);
    color: var(--dark-ink);
    font-size: calc(6.8 * var(--u));
    font-weight: 700;
    line-height: 1;
    animation: score 0.6s ease-out;
  }
  .scores.many {
    gap: calc(0.5 * var(--u));
  }
  .scores.many :is(li, .score) {
    font-size: calc(3.7 * var(--u));
  }
  .scores.many .score {
    min-width: 2.3em;
  }
  .scores.empty {
    color: var(--soft-ink);
    font-size: calc(4.6 * var(--u));
    text-align: center;
  }
  @keyframes score {
    from {
      background: #fff;
    }
  }
  @keyframes shake {
    25%,
    75% {
      translate: calc(-0.8 * var(--u));
    }
    50% {
      translate: calc(0.8 * var(--u));
    }
  }
`;
