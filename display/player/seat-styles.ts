import { css } from "lit";
import { controls } from "../shared/styles.ts";

/** Nothing scrolls, and nothing moves as the game goes on: a thumb is resting over the buzzer. */
export const seatStyles = [
  controls,
  css`
    :host {
      display: grid;
      grid-template:
        "status" 104px
        "board" minmax(0, 100vw)
        "action" minmax(140px, 1fr)
        "foot" 48px / 100%;
      -webkit-user-select: none;
      user-select: none;
    }
    @media (orientation: landscape) {
      :host {
        grid-template:
          "board status" 104px
          "board action" minmax(0, 1fr)
          "board foot" 48px / 55% 45%;
      }
    }
    .status {
      position: relative;
      display: flex;
      grid-area: status;
      align-items: center;
      padding: 0 10px 8px;
      overflow: hidden;
    }
    number-disk {
      flex: none;
      width: 80px;
      height: 80px;
      margin-right: 10px;
    }
    h1 {
      margin: 0;
      font-size: 1.25em;
      line-height: 1.15;
    }
    .status p {
      margin: 0;
      font-size: 0.85em;
      line-height: 1.2;
    }
    .status time-left[look="bar"] {
      position: absolute;
      right: 10px;
      bottom: 0;
      left: 10px;
      color: var(--accent-ink);
    }
    .board,
    .action {
      position: relative;
    }
    .board {
      grid-area: board;
      margin-right: 4px;
    }
    .action {
      grid-area: action;
      margin: 8px 8px 0;
    }
    .board > *,
    .action > * {
      position: absolute;
      width: 100%;
      height: 100%;
    }
    .large {
      display: flex;
      align-items: center;
      justify-content: center;
      color: var(--soft-ink);
      font-size: 1.3em;
      text-align: center;
    }
    .large time-left {
      margin-left: 0.3em;
    }
    footer {
      display: flex;
      grid-area: foot;
      align-items: center;
      padding: 0 8px 0 12px;
      white-space: nowrap;
    }
    .seat {
      flex: 1;
      overflow: hidden;
      text-overflow: ellipsis;
    }
    .score {
      margin-left: 0.6em;
      font-weight: 700;
    }
  `,
];
