import { css } from "lit";

export const layoutStyles = css`
  .stage {
    grid-template:
      "banner banner banner banner" calc(13.5 * var(--u))
      ". sheet scores ." minmax(0, 1fr)
      / 0 minmax(0, 11fr) minmax(0, 4fr) 0;
  }
  .stage .scores {
    --room: 84;
  }
  .sheet {
    grid-area: sheet;
    gap: var(--u);
    min-height: 0;
    padding: calc(1.6 * var(--u)) calc(2.4 * var(--u)) calc(2.4 * var(--u));
    border: calc(0.4 * var(--u)) solid var(--tile-edge);
    border-radius: calc(2.4 * var(--u));
    background: var(--tile);
    color: var(--dark-ink);
    font-weight: 700;
    text-align: center;
    /* A verdict does not change it, and is on the screen sooner if it need not be painted again. */
    will-change: transform;
  }
  .sheet header {
    gap: 1em;
    height: 1.3em;
    color: var(--disk);
    font-size: calc(3.8 * var(--u));
    text-align: start;
  }
  .sheet small {
    font-weight: 400;
  }
  .sheet fitted-text {
    align-self: stretch;
    font-size: calc(var(--size) * var(--u));
  }
  .asked {
    gap: calc(1.6 * var(--u));
    min-height: 0;
  }
  .question {
    flex: var(--asked);
  }
  .sum {
    white-space: nowrap;
  }
  mark,
  .mystery {
    background: none;
    color: var(--disk);
  }
  .mystery {
    font-size: 3em;
  }
  .choices {
    display: grid;
    flex: var(--offered);
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--u);
    min-height: 0;
    text-align: start;
  }
  .long .choices {
    grid-template-columns: minmax(0, 1fr);
  }
  .choices li,
  .answer {
    gap: calc(1.6 * var(--u));
    padding: calc(0.3 * var(--u)) calc(1.6 * var(--u));
    border: calc(0.4 * var(--u)) solid var(--dark-ink);
    border-radius: calc(1.8 * var(--u));
  }
  .choices b {
    color: var(--disk);
    font-size: calc(5 * var(--u));
    white-space: nowrap;
  }
  .choices .right,
  .answer {
    background: var(--disk);
    color: var(--light-ink);
  }
  .right b {
    color: inherit;
  }
  .spent {
    border-style: dashed;
    font-weight: 400;
  }
`;
