import { css } from "lit";

export const sideStyles = css`
  :host {
    min-width: 0;
    --forward: 1;
  }
  :host([seat="1"]) {
    --forward: -1;
  }
  section {
    justify-content: space-between;
    height: 100%;
    padding: 0.5em 0.8em 0.8em;
    border: 0.3em solid var(--raised);
    border-radius: 1.2em;
    background: var(--panel);
  }
  section.lit {
    border-color: var(--seat);
    box-shadow: 0 0 1em var(--seat);
  }
  h2 {
    height: 1.5em;
    margin: 0;
    font-size: 2em;
  }
  bdi {
    flex: 1;
    margin: 0 0.3em;
    text-align: left;
  }
  bdi.long {
    max-height: 2.4em;
    font-size: 0.62em;
    line-height: 1.2;
    white-space: normal;
    word-break: break-word;
  }
  .life {
    white-space: nowrap;
  }
  .fighter {
    position: relative;
    width: var(--fighter, 7.4em);
    height: var(--fighter, 7.4em);
    margin: 0 0.5em;
    transform: scale(0.78);
    transition: transform 0.25s;
  }
  .fighter.front {
    z-index: 1;
    transform: none;
  }
  .fighter.front::before {
    content: "";
    position: absolute;
    right: -10%;
    bottom: -8%;
    left: -10%;
    height: 30%;
    border-radius: 50%;
    background: var(--accent);
  }
  .body,
  .body .piece {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
  }
  .rolling {
    animation: roll 1.1s ease-out;
  }
  .fighter:nth-child(2) .rolling {
    animation-duration: 1.5s;
  }
  .striking .body {
    animation: lunge 0.7s ease-in-out;
  }
  .struck .body {
    animation: reel 0.6s 0.35s;
  }
  .struck.out .die {
    opacity: 0;
    animation: topple 1s 0.35s backwards;
  }
  .struck .fallen {
    animation: dealt 0.5s 1s backwards;
  }
  .winner .fighter:not(.out) .die {
    animation: cheer 0.6s 1s 5;
  }
  .blow {
    position: absolute;
    top: -0.2em;
    right: -0.5em;
    padding: 0 0.3em;
    border: 0.08em solid var(--light-ink);
    border-radius: 1em;
    background: var(--alarm);
    color: var(--light-ink);
    font-size: 2em;
    font-weight: 700;
    animation: dealt 0.3s 0.35s backwards;
  }
  .slot {
    flex: none;
    width: 5.5em;
    height: 7.7em;
    border-radius: 0.65em;
    box-shadow: inset 0 0 0 0.15em var(--edge);
  }
  .slot .face {
    animation: dealt 0.35s;
  }
  .sign {
    width: 1em;
    font-size: 2.8em;
    text-align: center;
  }
  .power {
    align-items: center;
    width: 9em;
    height: 7.7em;
    border-radius: 0.65em;
    background: var(--raised);
    line-height: 1.1;
  }
  .power b {
    font-size: 4.4em;
  }
  .power small {
    font-size: 1.2em;
  }
  .power.won {
    background: var(--accent);
    color: var(--dark-ink);
  }

  :host([narrow]) section {
    padding: 0.2em 0 0.5em;
  }
  :host([narrow]) h2 {
    flex-wrap: wrap;
    justify-content: center;
    height: 3em;
    padding: 0 0.3em;
    font-size: 1.25em;
  }
  :host([narrow]) bdi {
    flex-basis: 70%;
  }
  :host([narrow]) .fighter {
    width: 3.6em;
    height: 3.6em;
    margin: 0;
    transform: none;
  }
  :host([narrow]) .fighter:not(.front) .body {
    transform: scale(0.75);
  }
  :host([narrow]) .attack {
    flex-wrap: wrap;
    font-size: 0.68em;
  }
  :host([narrow]) .fighter.front::before {
    right: 0;
    left: 0;
  }
  :host([narrow]) .total {
    margin-top: 0.8em;
  }
  :host([narrow]) .blow {
    right: 0;
    font-size: 1.1em;
  }

  @keyframes roll {
    from {
      opacity: 0;
      transform: translate(calc(var(--forward) * -200%), -80%) rotate(-720deg);
    }
  }
  @keyframes lunge {
    20% {
      transform: translateX(calc(var(--forward) * -25%));
    }
    55% {
      transform: translateX(calc(var(--forward) * 220%)) rotate(calc(var(--forward) * 40deg));
    }
  }
  @keyframes reel {
    20%,
    60% {
      transform: translateX(calc(var(--forward) * -18%)) rotate(-14deg);
    }
    40%,
    80% {
      transform: rotate(10deg);
    }
  }
  @keyframes topple {
    from {
      opacity: 1;
    }
    to {
      transform: translate(calc(var(--forward) * -160%), -90%) rotate(540deg) scale(0.3);
    }
  }
  @keyframes cheer {
    50% {
      transform: translateY(-22%);
    }
  }
`;
