import { css } from "lit";

export const layoutStyles = css`
  .stage {
    grid-template:
      "banner banner banner banner" calc(13.5 * var(--u))
      ". grid side ." calc(27 * var(--u))
      ". grid scores ." minmax(0, 1fr)
      / 0 calc(84 * var(--u)) minmax(0, 1fr) 0;
  }
  /* A final's last disk, and a sudden death after it: the lights go down, and the disk is gold. */
  .decider {
    --page: #1c0410;
    --glow: #8a1030;
    --panel: #3d0618;
    --ink: var(--light-ink);
    --soft-ink: #f5c3cb;
    --accent-ink: var(--accent);
    --good: #6be896;
    --bad: #ff9d9d;
  }
  .decider number-disk {
    --disk: var(--accent);
    --disk-ink: var(--dark-ink);
    border-radius: 50%;
    box-shadow: 0 0 calc(6 * var(--u)) calc(1.5 * var(--u)) var(--accent);
  }
  .decider[data-phase="countdown"] number-disk {
    animation: heartbeat 1s infinite;
  }
  @keyframes heartbeat {
    15% {
      scale: 1.12;
    }
  }
  .found,
  .sideline,
  .recap li {
    border-radius: calc(1.8 * var(--u));
    background: var(--panel);
  }
  digit-grid,
  .curtain {
    grid-area: grid;
    align-self: center;
    height: calc(84 * var(--u));
  }
  /* A verdict changes neither, and is on the screen sooner if they need not be painted again. */
  digit-grid,
  number-disk {
    will-change: transform;
  }
  .spotlit {
    --tile: var(--unlit-tile);
    --tile-edge: var(--edge);
    --tile-ink: var(--unlit-ink);
    --disk: var(--unlit-outline);
  }
  .curtain {
    gap: calc(6 * var(--u));
  }
  .curtain span {
    width: calc(10 * var(--u));
    height: calc(32 * var(--u));
    border-radius: calc(2 * var(--u));
    background: var(--edge);
  }
  .side {
    grid-area: side;
    display: flex;
    justify-content: center;
    gap: var(--u);
    min-height: 0;
  }
  .target {
    align-items: center;
    width: calc(21 * var(--u));
  }
  .disks,
  number-disk {
    width: 100%;
    aspect-ratio: 1;
  }
  .count {
    width: 100%;
    height: calc(5.5 * var(--u));
    font-size: calc(3.6 * var(--u));
    font-weight: 700;
    text-align: center;
  }
  /* The clock draws itself later, so its room is kept for it. */
  .count span {
    display: inline-block;
    width: 2.9em;
    white-space: nowrap;
    color: var(--accent-ink);
  }
  .target > time-left {
    width: 80%;
    height: calc(0.5 * var(--u));
    color: var(--accent-ink);
  }
  .aside {
    min-height: 0;
  }
  .aside.spare {
    flex: 0 1 auto;
  }
  /* Only a wide screen has room for it. */
  .rack {
    display: none;
  }
  @container (min-aspect-ratio: 17 / 10) {
    .stage {
      --aside-text: calc(3.7 * var(--u));
      grid-template:
        "banner banner banner banner banner" calc(13.5 * var(--u))
        ". side grid scores ." minmax(0, 1fr)
        / 0 minmax(0, 5fr) calc(84 * var(--u)) minmax(0, 7fr) 0;
    }
    .side {
      flex-direction: column;
      padding-top: calc(2 * var(--u));
    }
    .target {
      align-self: center;
      width: min(100%, calc(36 * var(--u)));
    }
    .count {
      height: calc(7 * var(--u));
      font-size: calc(4.2 * var(--u));
    }
    .aside.spare {
      flex: 1;
    }
    .rack {
      display: flex;
    }
  }

  /* The whole class's lines stand where the scores would, and share the room with any teams. */
  .found {
    grid-area: scores;
  }
  .teams .found {
    grid-area: found;
  }
  .stage.teams {
    grid-template:
      "banner banner banner banner" calc(13.5 * var(--u))
      ". grid side ." calc(21 * var(--u))
      ". grid found ." minmax(0, 1fr)
      ". grid scores ." auto
      / 0 calc(84 * var(--u)) minmax(0, 1fr) 0;
  }
  .teams .disks {
    width: 75%;
  }
  /* The banner has only the fuse, as the seconds are large beside the disk. */
  .stage[data-layout="thinking"] .flank time-left {
    display: none;
  }
  @container (max-aspect-ratio: 17 / 10) {
    .teams:not([data-layout="recap"]) .scores {
      grid-auto-flow: row;
      grid-template: none / repeat(2, minmax(0, 1fr));
      grid-auto-rows: calc(7.6 * var(--u));
      gap: calc(0.6 * var(--u));
    }
    .teams:not([data-layout="recap"]) .scores:has(> :nth-child(9)) {
      grid-auto-rows: calc(6 * var(--u));
    }
    .teams:not([data-layout="recap"]) .scores :is(li, .score) {
      gap: calc(0.4 * var(--u));
      min-width: 1.3em;
      font-size: calc(3.6 * var(--u));
    }
  }
  @container (min-aspect-ratio: 17 / 10) {
    .stage.teams {
      grid-template:
        "banner banner banner banner banner" calc(13.5 * var(--u))
        ". side grid scores ." calc(28 * var(--u))
        ". found grid scores ." minmax(0, 1fr)
        / 0 minmax(0, 6fr) calc(84 * var(--u)) minmax(0, 5fr) 0;
    }
    .teams .side {
      flex-direction: row;
      padding-top: 0;
    }
    .teams .target {
      width: calc(21 * var(--u));
    }
    .teams .disks {
      width: 100%;
    }
  }
  .stage[data-mode="chart"] {
    grid-template:
      "banner banner banner banner" calc(13.5 * var(--u))
      ". grid chart ." minmax(0, 1fr)
      / 0 calc(84 * var(--u)) minmax(0, 1fr) 0;
  }
  .stage[data-layout="recap"] {
    grid-template:
      "banner banner banner" calc(13.5 * var(--u))
      ". recap ." minmax(0, 1fr)
      / 1fr minmax(0, calc(130 * var(--u))) 1fr;
  }
  .stage.teams[data-layout="recap"] {
    grid-template:
      "banner banner banner banner" calc(13.5 * var(--u))
      ". recap scores ." minmax(0, 1fr)
      / 0 minmax(0, 2fr) minmax(0, 1fr) 0;
  }
`;
