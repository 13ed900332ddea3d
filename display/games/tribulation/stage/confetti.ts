import { css, html } from "lit";
import { seatColour } from "../../../ui/seats.ts";

/** Steps of these sizes scatter the pieces evenly, and the same way at every redraw. */
const scatter = (piece: number, step: number) => (piece * step) % 1;

/** It falls once and is gone, so that the standings can be read and the laptop can rest. */
export const confetti = html`<div class="confetti" aria-hidden="true">
  ${Array.from(
    { length: 48 },
    (_, piece) =>
      html`<i
        style="left: ${scatter(piece, 0.618) * 100}%; --late: ${scatter(piece, 0.755)};
          --spin: ${scatter(piece, 0.57) - 0.5}; background: ${seatColour(piece)}"
      ></i>`,
  )}
</div>`;

export const confettiStyles = css`
  .confetti {
    position: absolute;
    inset: 0;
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
