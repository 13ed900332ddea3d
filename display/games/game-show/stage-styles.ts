import { css } from "lit";

/** Sizes are in --u, a hundredth of a 4:3 screen's height. Every animation comes to rest. */
export const stageStyles = css`
  :host {
    height: 100%;
    container-type: size;
    overflow: hidden;
  }
  .live,
  .scene {
    height: 100%;
  }
  .scene {
    --u: min(1cqh, 0.75cqw);
    position: relative;
    isolation: isolate;
    align-items: center;
    justify-content: center;
    gap: calc(2.4 * var(--u));
    padding: calc(2.5 * var(--u)) calc(3 * var(--u));
    background: radial-gradient(ellipse at 50% 45%, var(--glow), var(--page) 80%);
    color: var(--ink);
    text-align: center;
  }
  .scene::before {
    content: "";
    position: absolute;
    z-index: -1;
    inset: calc(50% - 66cqmax);
    background:
      radial-gradient(closest-side, var(--glow) 8%, transparent 60%),
      repeating-conic-gradient(
        color-mix(in srgb, var(--edge) 18%, transparent) 0 7.5deg,
        transparent 0 15deg
      );
    animation: sweep 2.5s ease-out;
  }
  .final {
    --glow: #8a1030;
    --page: #1c0410;
    --edge: var(--accent);
    --ink: var(--light-ink);
    --raised: #4a0a20;
  }
  ol,
  ul,
  p {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .scene > * {
    flex-shrink: 0;
    width: 100%;
    max-width: calc(160 * var(--u));
  }
  .headline {
    height: calc(11 * var(--u));
    color: var(--accent-ink);
    font-size: calc(8 * var(--u));
    font-weight: 700;
  }
  .name {
    font-weight: 700;
  }
  .rule {
    height: calc(13 * var(--u));
    font-size: calc(5.4 * var(--u));
    animation: arrive 0.5s 0.4s backwards;
  }
  .scene > .marquee {
    position: relative;
    height: calc(44 * var(--u));
    max-width: calc(135 * var(--u));
    padding: calc(5 * var(--u)) calc(7 * var(--u));
    border: calc(0.8 * var(--u)) solid var(--accent);
    border-radius: calc(7 * var(--u));
    background: radial-gradient(var(--stage-glow), var(--stage));
    box-shadow: 0 0 calc(9 * var(--u)) color-mix(in srgb, var(--accent) 55%, transparent);
    animation: land 0.6s cubic-bezier(0.2, 1.4, 0.5, 1);
  }
  .final > .marquee {
    background: radial-gradient(#b3163c, #3d0618);
  }
  .marquee:has(~ .pictured) {
    height: calc(33 * var(--u));
  }
  .marquee::before {
    content: "";
    position: absolute;
    inset: calc(1.4 * var(--u));
    border: calc(1.7 * var(--u)) dotted #fff3b8;
    border-radius: calc(5 * var(--u));
    animation: twinkle 0.7s 6;
  }
  .above {
    flex: 1;
    color: var(--light-ink);
    font-size: calc(5.6 * var(--u));
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }
  .marquee .name {
    flex: 3;
    color: var(--accent);
    font-size: calc(18 * var(--u));
    text-shadow:
      0 0.04em 0 var(--accent-edge),
      0 0.09em 0.08em #000;
  }
  .worths {
    gap: calc(2 * var(--u));
    font-size: calc(5.4 * var(--u));
    font-weight: 700;
  }
  .coin {
    display: grid;
    place-items: center;
    width: 1.5em;
    height: 1.5em;
    border: 0.08em solid var(--accent-edge);
    border-radius: 50%;
    background: var(--accent);
    color: var(--dark-ink);
    font-size: calc((7.5 + var(--at)) * var(--u));
    animation: land 0.4s calc(0.7s + var(--at) * 0.25s) backwards;
  }
  .order,
  .line-up {
    display: flex;
    justify-content: center;
    gap: var(--u);
  }
  .order li {
    flex: 0 1 calc(30 * var(--u));
    padding: 0 var(--u);
    border-radius: var(--radius-round);
    font-size: calc(3.2 * var(--u));
    font-weight: 700;
  }
  .order :not(.next, fitted-text) {
    background: var(--raised);
  }
  .order .done {
    font-weight: 400;
  }
  .order fitted-text {
    height: calc(5.4 * var(--u));
  }

  .scene > .introduced {
    gap: calc(4 * var(--u));
    height: calc(40 * var(--u));
    max-width: calc(135 * var(--u));
    padding: calc(3 * var(--u)) calc(5 * var(--u));
    border: calc(0.8 * var(--u)) solid var(--ink);
    border-radius: calc(6 * var(--u));
    background: var(--seat);
    color: var(--dark-ink);
    font-size: calc(28 * var(--u));
    animation: enter 0.5s cubic-bezier(0.2, 1.2, 0.5, 1);
  }
  .introduced.checked {
    box-shadow: 0 0 calc(12 * var(--u)) calc(2 * var(--u)) var(--seat);
  }
  .introduced path,
  .pressed path {
    fill: var(--light-ink);
  }
  .introduced > div {
    align-self: stretch;
  }
  .introduced .name {
    flex: 3;
    font-size: calc(15 * var(--u));
  }
  .pupils {
    flex: 2;
    font-size: calc(5 * var(--u));
  }
  .line-up li {
    flex: 0 1 calc(24 * var(--u));
    align-items: center;
    padding: var(--u) calc(0.3 * var(--u)) 0;
    border: calc(0.4 * var(--u)) solid var(--seat);
    border-radius: calc(2 * var(--u));
    background: var(--panel);
    font-size: calc(7 * var(--u));
  }
  .line-up.many {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
  }
  .many li {
    flex-direction: row;
    gap: calc(0.4 * var(--u));
    padding-top: 0;
    font-size: calc(4.4 * var(--u));
  }
  .line-up .pressed {
    background: var(--seat);
    color: var(--dark-ink);
    animation: land 0.3s;
  }
  .line-up fitted-text {
    width: 100%;
    height: calc(7 * var(--u));
    font-size: calc(3.4 * var(--u));
    font-weight: 700;
  }

  .scene > :is(.table, .praised) {
    display: grid;
    flex: 1;
    grid-template-rows: repeat(var(--rows), minmax(0, calc(20 * var(--u))));
    align-content: center;
    gap: calc(0.7 * var(--u)) calc(2 * var(--u));
    min-height: 0;
    text-align: start;
  }
  :is(.table, .praised) li {
    gap: 0.4em;
    padding-left: 0.3em;
    border: calc(0.4 * var(--u)) solid var(--seat);
    border-radius: calc(1.8 * var(--u));
    background: var(--panel);
    font-size: calc(min(8, 44 / var(--rows)) * var(--u));
    overflow: hidden;
  }
  .table li {
    animation: climb 0.9s 1.3s ease-in-out backwards;
  }
  .table li > :not(.mark),
  .praised li > div {
    align-self: stretch;
  }
  .table .name {
    width: 30%;
  }
  .track {
    position: relative;
    margin: 0.1em 0;
  }
  .bar {
    background: var(--seat);
    scale: var(--now) 1;
    transform-origin: left;
    animation: grow 1s 0.3s ease-out backwards;
  }
  .overtook {
    position: relative;
    height: 100%;
    margin-inline: 0.4em;
    font-size: calc(min(4.6, 36 / var(--rows)) * var(--u));
    animation: arrive 0.4s 2.1s backwards;
  }
  .overtook b {
    padding: 0 0.5em;
    border-radius: var(--radius-round);
    background: var(--dark-ink);
    color: var(--accent);
    white-space: nowrap;
  }
  .gained,
  .table .score {
    display: grid;
    place-items: center;
    min-width: 1.9em;
    font-weight: 700;
    line-height: 1;
  }
  .gained {
    color: var(--good);
  }
  .table .score {
    background: var(--seat);
    color: var(--dark-ink);
    font-size: 1.2em;
  }
  .audience {
    font-size: calc(4 * var(--u));
    line-height: 1;
  }
  .praised {
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  }
  .praised li {
    padding-right: 0.2em;
    animation: arrive 0.4s calc(var(--at) * 0.35s) backwards;
  }
  .praised .name {
    flex: 2;
    font-size: 0.7em;
  }
  .praised .praise {
    flex: 3;
    font-size: 0.56em;
  }

  .scene > .podium {
    min-height: 0;
    margin-bottom: calc(-2.5 * var(--u));
  }
  .podium li {
    flex-basis: calc(48 * var(--u));
  }
  .podium .name {
    flex-basis: calc(12 * var(--u));
    font-size: calc(8 * var(--u));
    animation: arrive 0.4s 0.5s backwards;
  }
  .podium .cup {
    flex: 0 1 auto;
    min-height: 0;
    animation: land 0.6s 0.7s backwards;
  }
  .podium .step {
    flex: none;
    height: calc((50 - 8 * var(--below)) * var(--u));
    padding-inline: calc(1.5 * var(--u));
    animation-delay: 0s;
  }
  .latest .step {
    box-shadow: 0 0 calc(10 * var(--u)) var(--seat);
  }
  .untold .step {
    justify-content: center;
    border-color: var(--edge);
    background: var(--raised);
    color: var(--ink);
    font-size: calc(18 * var(--u));
    animation: none;
  }
  .step .place {
    height: calc((14 - 2 * var(--below)) * var(--u));
    font-size: calc((12 - 2 * var(--below)) * var(--u));
  }
  .step .points {
    height: calc(6 * var(--u));
    font-size: calc(5 * var(--u));
  }
  .step .praise {
    flex: 1;
    font-size: calc(4.4 * var(--u));
    font-weight: 400;
  }

  @keyframes sweep {
    from {
      rotate: -30deg;
    }
  }
  @keyframes land {
    from {
      scale: 0.2;
      opacity: 0;
    }
  }
  @keyframes enter {
    from {
      translate: 100cqw;
    }
  }
  @keyframes arrive {
    from {
      translate: 0 0.6em;
      opacity: 0;
    }
  }
  @keyframes twinkle {
    50% {
      opacity: 0.35;
    }
  }
  @keyframes grow {
    from {
      scale: var(--was) 1;
    }
  }
  @keyframes climb {
    from {
      translate: 0 calc(var(--moved) * (100% + 0.7 * var(--u)));
    }
  }
`;
