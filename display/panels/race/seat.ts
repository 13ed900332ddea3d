// A team's tablet in a race.
import { css, html } from "lit";
import type { TeamScore } from "../../../host/protocol/index.ts";
import { say, sayName } from "../../../host/words/page.ts";
import { seatMark } from "../../ui/seats.ts";
import { controls } from "../../ui/styles.ts";

export interface Words {
  headline: string;
  detail?: string;
  tone?: "good" | "bad";
}

/** Words that are longer than the letters that a phone has `room` for are set smaller. */
const fit = (words: string, room: number) => Math.max(0.6, Math.min(1, room / words.length));

export const told = ({ headline, detail = "", tone }: Words) =>
  html`<div role="status">
    <h1 class="clip ${tone ?? ""}" style="--fit: ${fit(headline, 18)}">${headline}</h1>
    <p class="soft" style="--fit: ${fit(detail, 62)}">${detail}</p>
  </div>`;

export const playerName = (player: string, { name }: TeamScore) =>
  sayName(name) === player
    ? html`<bdi>${player}</bdi>`
    : say("seat.plays-for", { player, team: name });

/** A table has no projector. */
export function standings(seats: TeamScore[]) {
  const ranked = [...seats].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const row = ({ team, name, score }: TeamScore) =>
    html`<li class="hbox">
      ${seatMark(team)}<span class="name clip"><bdi>${sayName(name)}</bdi></span
      ><b>${score}</b>
    </li>`;
  return html`<ol class="standings">
    ${ranked.map(row)}
  </ol>`;
}

/**
 * Nothing scrolls, and nothing moves as the game goes on: a thumb is resting over the buzzer.
 * On a small phone the other rows leave the grid enough for cells of 44 px.
 */
export const seatStyles = [
  controls,
  css`
    :host {
      display: grid;
      grid-template:
        "status" 3.9em
        "board" minmax(0, 100vw)
        "action" minmax(5.9em, 1fr)
        "foot" 2.5em / 100%;
      -webkit-user-select: none;
      user-select: none;
    }
    @media (min-height: 700px) {
      :host {
        grid-template-rows: 5em minmax(0, 100vw) minmax(8em, 1fr) 2.5em;
      }
    }
    @media (orientation: landscape) {
      :host {
        grid-template:
          "board status" 5.5em
          "board action" minmax(0, 1fr)
          "board foot" 2.5em / 55% 45%;
      }
    }
    .status {
      position: relative;
      grid-area: status;
      padding: 0 8px 4px;
      overflow: hidden;
    }
    number-disk {
      flex: none;
      width: 3.4em;
      height: 3.4em;
      margin-right: 0.5em;
    }
    .status div {
      min-width: 0;
      max-height: 100%;
    }
    h1 {
      margin: 0;
      font-size: calc(1.2em * var(--fit));
      line-height: 1.25;
    }
    .status p {
      margin: 0;
      font-size: calc(0.8em * var(--fit));
      line-height: 1.15;
    }
    .status time-left[look="bar"] {
      position: absolute;
      right: 8px;
      bottom: 0;
      left: 8px;
      height: 0.25em;
      color: var(--accent-ink);
    }

    .board {
      position: relative;
      grid-area: board;
      margin: 0 4px;
    }
    .action {
      position: relative;
      grid-area: action;
      margin: 4px 8px 0;
    }
    .board > *,
    .action > * {
      position: absolute;
      width: 100%;
      height: 100%;
    }
    .large {
      color: var(--soft-ink);
      font-size: 1.2em;
      text-align: center;
    }
    .large time-left {
      margin-left: 0.3em;
    }
    .standings {
      margin: 0;
      padding: 0.5em;
      overflow: auto;
    }
    .standings li {
      margin-bottom: 0.3em;
      padding: 0.4em 0.7em;
      border-radius: 0.5em;
      background: var(--panel);
    }
    .standings .name {
      margin: 0 0.5em;
    }
    footer {
      grid-area: foot;
      padding: 0 8px 0 12px;
      white-space: nowrap;
    }
    footer button {
      max-width: 5em;
      padding: 0 0.6em;
      font-size: 0.7em;
      line-height: 1.1;
      white-space: normal;
    }
    .name,
    .name > small {
      display: block;
      flex: 1;
    }
    footer .name {
      font-size: 0.85em;
    }
    .score {
      margin-left: 0.6em;
      font-size: 0.8em;
      font-weight: 700;
    }
  `,
];
