import { css, html, nothing } from "lit";
import type { TeamScore } from "../../../host/protocol/index.ts";
import { say, sayName } from "../../../host/words/page.ts";
import { seatColour, seatMark } from "../../ui/seats.ts";
import type { Headline } from "./banner.ts";
import { namesOf, ordinal, type Teams } from "./teams.ts";

/** The podium has room for this many alone, and for fewer beside a list of the rest. */
const MOST_STEPS = { alone: 6, besideList: 4 };
/** A longer list takes two columns. */
const MOST_LISTED = 10;

const nameOf = ({ name }: TeamScore) => html`<bdi>${sayName(name)}</bdi>`;

export const cup = html`<svg class="cup" viewBox="0 0 100 100" aria-hidden="true">
  <path d="M27 18H9c0 22 9 31 24 34M73 18h18c0 22-9 31-24 34" fill="none" />
  <path d="M25 6h50v24c0 18-8 28-19 32v14h13l4 17H27l4-17h13V62C33 58 25 48 25 30Z" />
</svg>`;

function step(seat: TeamScore, index: number) {
  const place = seat.place ?? index + 1;
  // The winner stands in the middle, and the others fan out to either side.
  const order = index % 2 === 0 ? index : -index;
  return html`<li
    class="vbox"
    data-seat=${seat.seat}
    style="--seat: ${seatColour(seat.team)}; --below: ${Math.min(place, MOST_STEPS.alone) - 1}; order: ${order}"
  >
    <fitted-text class="name">${nameOf(seat)}</fitted-text>
    ${seatMark(seat.team)}
    <div class="step vbox">
      <span class="score">${seat.score}</span>
      ${place === 1 && seat.score > 0 ? cup : nothing}
      <span class="place">${ordinal(place)}</span>
    </div>
  </li>`;
}

const listed = (seat: TeamScore) =>
  html`<li class="hbox" data-seat=${seat.seat} style="--seat: ${seatColour(seat.team)}">
    <span class="place">${seat.place === null ? "" : ordinal(seat.place)}</span>
    ${seatMark(seat.team)}
    <fitted-text class="name">${nameOf(seat)}</fitted-text>
    <span class="score">${seat.score}</span>
  </li>`;

/** Of many, the first three places. Teams that are level stand there together or not at all. */
function onSteps(ranked: TeamScore[]): TeamScore[] {
  if (ranked.length <= MOST_STEPS.alone) return ranked;
  const downTo = [3, 2, 1].map((last) => ranked.filter(({ place }) => (place ?? Infinity) <= last));
  return downTo.find(({ length }) => length <= MOST_STEPS.besideList) ?? [];
}

export function podium(seats: TeamScore[]) {
  const ranked = [...seats].sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const high = onSteps(ranked);
  const rest = ranked.slice(high.length);
  const rows =
    high.length === 0 && rest.length > MOST_LISTED ? Math.ceil(rest.length / 2) : rest.length;
  const steps = html`<ol class="podium grow centred">
    ${high.map(step)}
  </ol>`;
  const list = html`<ol class="rest" style="--rows: ${rows}">
    ${rest.map(listed)}
  </ol>`;
  const look = rest.length > 0 ? "with-list" : "";
  return html`<div class="standings ${look}" role="group" aria-label=${say("scores.final")}>
    ${high.length > 0 ? steps : nothing} ${rest.length > 0 ? list : nothing}
  </div>`;
}

/** `count` scorers share first place, whether or not they are among the seats that are named. */
export function winnerHeadline(view: Teams, count: number): Headline {
  const winners = view.seats.filter(({ place }) => place === 1).map(({ seat }) => seat);
  const best = Math.max(0, ...view.seats.map(({ score }) => score));
  if (winners.length === 1) {
    const level = view.seats.filter(({ score }) => score === best).length > 1;
    const detail = say(level ? "stage.winner.decider" : "stage.winner");
    return { title: namesOf(view, ...winners), detail, seat: winners[0] };
  }
  if (count === 0) return { title: say("stage.finished"), detail: say("stage.nobody-scored") };
  const detail =
    winners.length === 2 ? namesOf(view, ...winners) : say("stage.shared-by", { count });
  return { title: say("stage.joint-winners"), detail };
}

export const podiumStyles = css`
  .standings,
  .solo {
    grid-area: 2 / 1 / -1 / -1;
    display: flex;
    justify-content: center;
    margin: calc(-0.8 * var(--u)) 0 0;
    padding: 0 calc(2 * var(--u));
    text-align: center;
    background: repeating-conic-gradient(
      from 4deg at 50% 100%,
      color-mix(in srgb, var(--edge) 20%, transparent) 0 7deg,
      transparent 0 15deg
    );
  }
  .standings {
    gap: calc(3 * var(--u));
    min-height: 0;
  }
  .podium {
    display: flex;
    gap: calc(1.2 * var(--u));
  }
  .rest {
    display: grid;
    flex: 0 1 calc(66 * var(--u));
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    grid-template-rows: repeat(var(--rows), minmax(0, calc(12 * var(--u))));
    align-content: center;
    gap: calc(0.7 * var(--u)) calc(2 * var(--u));
    max-width: 45%;
    padding: var(--u) 0;
  }
  .rest:only-child {
    flex-basis: calc(130 * var(--u));
    max-width: none;
  }
  .rest li {
    font-size: calc(4.4 * var(--u));
    text-align: start;
  }
  .rest .place {
    flex: 0 0 2.6em;
    font-size: calc(3.4 * var(--u));
    text-align: end;
  }
  .rest .name {
    align-self: stretch;
  }
  .rest .score {
    min-width: 2em;
  }
  .cup {
    align-self: center;
    width: min(70%, calc(20 * var(--u)));
    fill: var(--accent);
    stroke: var(--dark-ink);
    stroke-width: 5;
    stroke-linejoin: round;
  }
  .podium li {
    flex: 0 1 calc(38 * var(--u));
    align-items: center;
    justify-content: flex-end;
    gap: var(--u);
    min-width: 0;
    font-size: calc(8 * var(--u));
  }
  .podium .name {
    flex: 0 0 calc(20 * var(--u));
    align-items: flex-end;
    width: 100%;
    font-size: calc(5.4 * var(--u));
  }
  .step {
    justify-content: space-between;
    width: 100%;
    height: calc((20 + 32 / (1 + 0.6 * var(--below)) - 1.6 * var(--below)) * var(--u));
    padding: calc(1.5 * var(--u)) 0;
    border: calc(0.4 * var(--u)) solid var(--dark-ink);
    border-bottom: 0;
    border-radius: calc(2 * var(--u)) calc(2 * var(--u)) 0 0;
    background: var(--seat);
    color: var(--dark-ink);
    font-weight: 700;
    line-height: 1;
    transform-origin: bottom;
    animation: rise 0.5s calc((5 - var(--below)) * 0.12s) ease-out backwards;
  }
  .step .score {
    font-size: calc(9.5 * var(--u));
  }
  .with-list .step .score {
    font-size: calc(8 * var(--u));
  }
  .place {
    font-size: calc(4.6 * var(--u));
  }
  .solo {
    flex-direction: column;
    font-size: calc(6 * var(--u));
  }
  .solo > * {
    height: 2em;
  }
  .player {
    font-size: calc(8 * var(--u));
    font-weight: 700;
  }
  .feat {
    font-size: calc(14 * var(--u));
    font-weight: 700;
  }
  @keyframes rise {
    from {
      transform: scaleY(0);
    }
  }
  .confetti {
    pointer-events: none;
  }
  .confetti i {
    position: absolute;
    bottom: 101%;
    width: calc(1.6 * var(--u));
    height: calc(2.8 * var(--u));
    animation: fall calc(3s + var(--spin) * 1.5s) calc(0.6s + var(--late) * 2.5s) ease-in;
  }
  @keyframes fall {
    to {
      translate: calc(var(--spin) * 30cqw) 108cqh;
      rotate: 1 1 0.4 calc(var(--spin) * 8turn);
    }
  }
`;

/** Steps of these sizes scatter the pieces evenly, and the same way at every redraw. */
const scatter = (piece: number, step: number) => (piece * step) % 1;

/** It falls once and is gone, so that the standings can be read and the laptop can rest. */
export const confetti = html`<div class="confetti fill" aria-hidden="true">
  ${Array.from(
    { length: 48 },
    (_, piece) =>
      html`<i
        style="left: ${scatter(piece, 0.618) * 100}%; --late: ${scatter(piece, 0.755)};
          --spin: ${scatter(piece, 0.57) - 0.5}; background: ${seatColour(piece)}"
      ></i>`,
  )}
</div>`;
