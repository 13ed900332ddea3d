import { css, html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { editionOf, wayOf } from "../../../../host/protocol/index.ts";
import type { SeatView, TribulationView } from "../../../../host/protocol/index.ts";
import { say, sayName } from "../../../../host/words/page.ts";
import { handicapWords, namesOf } from "../grid/words.ts";
import { seatColour, seatMark } from "../../../ui/seats.ts";

/** More seats than this take two columns, unless the screen is wide. */
const ONE_COLUMN_SEATS = 7;

const FLAGGED: SeatView["status"][] = ["locked", "out", "watching", "agreed", "waiting"];

function inTheLight({ phase }: TribulationView, seat: number): boolean {
  if (phase.name === "claim") return phase.seat === seat;
  if (phase.name === "show") return phase.credited.includes(seat);
  return phase.name === "ready" && phase.result?.how === "won" && phase.result.seats[0] === seat;
}

/** What has happened to a seat for now, or what it must do. */
function flagOf({ phase, settings, paused }: TribulationView, seat: SeatView): string | undefined {
  if (!wayOf({ settings }).race) return undefined;
  const turns = phase.name === "ready" && phase.turner === seat.seat && !seat.computer && !paused;
  if (turns) return say("scores.turns");
  return FLAGGED.includes(seat.status) ? say(`scores.status.${seat.status}`) : undefined;
}

function notes({ settings }: TribulationView, seat: SeatView): string {
  const handicap = handicapWords(editionOf(settings), seat.handicap).join(", ");
  return [
    seat.computer && say("scores.computer"),
    seat.speaker && say("scores.speaks", { speaker: seat.speaker }),
    seat.handicapLifted ? say("scores.lifted") : handicap,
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
    class="tap fill"
    aria-label=${say(`teams.tap.${does}`, { name })}
    aria-pressed=${showing ? phase.credited.includes(seat) : nothing}
    @click=${({ detail: clicks }: MouseEvent) => clicks < 2 && tap(seat)}
  ></button>`;
}

function row(view: TribulationView, seat: SeatView, tap: Tap) {
  // In "Everyone plays", how a child is getting on with this disk is the child's own business.
  const racing = wayOf(view).race;
  const status = racing ? seat.status : "in";
  const flag = flagOf(view, seat);
  const note = flag ? html`<b>${flag}</b>` : racing && notes(view, seat);
  return html`<li
    data-seat=${seat.seat}
    data-status=${status}
    class="hbox ${inTheLight(view, seat.seat) ? "lit" : ""}"
    style="--seat: ${seatColour(seat.team)}"
  >
    ${seatMark(seat.team)}
    <div class="who vbox grow">
      <fitted-text class="name"><bdi>${sayName(seat.name)}</bdi></fitted-text>
      ${note ? html`<fitted-text class="note">${note}</fitted-text>` : nothing}
    </div>
    ${keyed(seat.score, html`<span class="score">${seat.score}</span>`)}
    ${tapButton(view, seat, tap)}
  </li>`;
}

export function scoreboard(view: TribulationView, tap: Tap) {
  if (view.seats.length === 0) {
    return html`<p class="scores empty vbox centred">
      ${say("scores.none-yet", { count: view.seatCount })}
    </p>`;
  }
  const flags = view.seats.flatMap((seat) => {
    const flag = flagOf(view, seat);
    return flag ? say("stage.told", { name: namesOf(view, seat.seat), what: flag }) : [];
  });
  return html`<ol
      class="scores ${view.seats.length > ONE_COLUMN_SEATS ? "many" : ""}"
      style="--seats: ${view.seats.length}; --pairs: ${Math.ceil(view.seats.length / 2)}"
      aria-label=${say("scores.label")}
    >
      ${view.seats.map((seat) => row(view, seat, tap))}
    </ol>
    <p class="spoken" role="status">${flags.join(". ")}</p>`;
}

export const scoreboardStyles = css`
  /* --room is its height and --row a row's, both in --u. The type is sized to the row. */
  .scores {
    --room: 56;
    --rows: var(--seats);
    --row: min(15, var(--room) / var(--rows));
    grid-area: scores;
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    grid-template-rows: repeat(var(--rows), minmax(0, calc(15 * var(--u))));
    align-content: center;
    gap: calc(var(--row) * 0.07 * var(--u));
    min-height: 0;
    margin: 0;
  }
  .scores li {
    min-height: 0;
    padding-left: var(--u);
    border-radius: calc(min(1.8, var(--row) * 0.2) * var(--u));
    background: var(--panel);
    font-size: calc(min(4.6, var(--row) * 0.62) * var(--u));
  }
  .scores li:has(.tap) {
    position: relative;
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
    fill: var(--light-ink);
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
    min-width: 1.35em;
    padding: 0 0.1em;
    font-size: calc(min(6.8, var(--row) * 0.72) * var(--u));
    animation: score 0.6s ease-out;
  }
  @container (min-aspect-ratio: 17 / 10) {
    .scores {
      --room: 84;
    }
  }
  @container (aspect-ratio < 17 / 10) {
    .teams[data-layout="recap"] .scores {
      --room: 84;
    }
    .teams:not([data-layout="recap"]) .scores {
      --room: 30;
    }
    .stage:not([data-layout="recap"]) .scores.many {
      --rows: var(--pairs);
    }
    .teams .many li {
      gap: calc(0.5 * var(--u));
      padding-left: calc(0.5 * var(--u));
    }
    /* The shape stands over the score, which leaves the name the rest. */
    .stage:not(.teams) .many li {
      position: relative;
      gap: calc(0.5 * var(--u));
      padding-left: calc(0.6 * var(--u));
      font-size: calc(3.6 * var(--u));
    }
    .stage:not(.teams) .many .mark {
      position: absolute;
      top: calc(50% - 3.7 * var(--u));
      right: calc(0.8 * var(--u));
      font-size: calc(3.4 * var(--u));
    }
    .stage:not(.teams) .many path {
      fill: var(--light-ink);
    }
    .stage:not(.teams) .many .score {
      min-width: calc(5.2 * var(--u));
      padding: calc(3.6 * var(--u)) 0 0;
      font-size: calc(4.2 * var(--u));
    }
  }
  .scores.empty {
    display: flex;
    color: var(--soft-ink);
    font-size: calc(4.6 * var(--u));
    text-align: center;
  }
  @keyframes score {
    from {
      background: var(--light-ink);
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
