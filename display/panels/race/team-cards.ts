// The scoreboard beside a race: a card for each team.
import { css, html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { TeamScore } from "../../../host/protocol/index.ts";
import { say, sayName } from "../../../host/words/page.ts";
import { seatColour, seatMark } from "../../ui/seats.ts";

export interface TeamCard extends TeamScore {
  isLit: boolean;
  /** What has happened to it for now, or what it must do. It takes the place of the other two. */
  flag?: string;
  speaker?: string | null;
  note?: string;
  tapDoes: "credit" | "floor" | "points";
}

export type Tap = ((seat: number) => void) | null;

/** It lies over the whole card, and is named for what a tap does now. */
function tapButton({ seat, name, isLit, tapDoes }: TeamCard, tap: Tap) {
  if (!tap) return nothing;
  return html`<button
    class="tap fill"
    aria-label=${say(`teams.tap.${tapDoes}`, { name })}
    aria-pressed=${tapDoes === "credit" ? isLit : nothing}
    @click=${({ detail: clicks }: MouseEvent) => clicks < 2 && tap(seat)}
  ></button>`;
}

/** A longer one needs all of its line. */
const SHORT_NAME = 14;

/** A child must be able to read her own name from the back, so it is cut short and never shrunk. */
function speakerLine({ flag, speaker }: TeamCard, isCrowded: boolean) {
  if (flag || !speaker) return nothing;
  const words =
    isCrowded || speaker.length > SHORT_NAME ? speaker : say("scores.speaks", { speaker });
  return html`<div class="speaker clip" dir="auto">${words}</div>`;
}

function row(card: TeamCard, tap: Tap, isCrowded: boolean) {
  const note = card.flag ? html`<b>${card.flag}</b>` : card.note;
  return html`<li
    data-seat=${card.seat}
    data-status=${card.status}
    class="hbox ${card.isLit ? "lit" : ""}"
    style="--seat: ${seatColour(card.team)}"
  >
    ${seatMark(card.team)}
    <div class="who vbox grow">
      <fitted-text class="name"><bdi>${sayName(card.name)}</bdi></fitted-text>
      ${speakerLine(card, isCrowded)}
      ${note ? html`<fitted-text class="note">${note}</fitted-text>` : nothing}
    </div>
    ${keyed(card.score, html`<span class="score">${card.score}</span>`)} ${tapButton(card, tap)}
  </li>`;
}

/** More than `inOneColumn` take two, unless the screen is wide. */
export function teamCards(cards: TeamCard[], tap: Tap, inOneColumn = 7) {
  const flags = cards.flatMap(({ name, flag }) =>
    flag ? say("stage.told", { name, what: flag }) : [],
  );
  const isCrowded = cards.length > inOneColumn;
  return html`<ol
      class="scores ${isCrowded ? "many" : ""}"
      style="--seats: ${cards.length}; --pairs: ${Math.ceil(cards.length / 2)}"
      aria-label=${say("scores.label")}
    >
      ${cards.map((card) => row(card, tap, isCrowded))}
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
  .speaker {
    flex: none;
    margin: auto 0;
    font-size: calc(2.8 * var(--u));
    line-height: 1.15;
    text-align: left;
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
    /* Such rows are too low for two lines, so the speaker stands beside the team's name. */
    .scores:has(> :nth-child(10)) .who:has(.speaker) {
      display: grid;
      grid-template-columns: minmax(0, 1fr) minmax(0, 1.2fr);
      grid-auto-rows: minmax(0, 1fr);
      column-gap: var(--u);
    }
    .who .speaker + .note {
      grid-column: span 2;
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
