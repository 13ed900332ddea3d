import { css } from "lit";

export const trayStyles = css`
  .tray {
    justify-content: space-evenly;
    height: 100%;
  }
  .hands,
  .hand,
  .keys,
  .next {
    display: flex;
    justify-content: center;
  }
  .hands.two {
    justify-content: space-around;
  }
  .two .hand {
    width: 30.8em;
  }
  .held {
    display: block;
    width: 4.2em;
    height: 5.9em;
    margin: 0 0.1em;
    border-radius: 0.45em;
    transition: transform 0.12s;
    animation: dealt 0.35s;
  }
  .one .held {
    font-size: 1.15em;
  }
  .held[aria-pressed="true"] {
    box-shadow: 0 0 0 0.3em var(--accent-ink);
    transform: translateY(-0.6em);
  }
  .next {
    align-items: center;
    min-height: 4.4em;
  }
  .next.unused {
    display: none;
  }
  .next p {
    margin: 0 0.5em;
    color: var(--soft-ink);
    font-size: 1.5em;
    text-align: center;
  }
  .verdict {
    align-self: center;
    max-width: 96%;
    margin: 0;
    padding: 0.15em 0.8em;
    border-radius: 0.5em;
    background: var(--accent);
    color: var(--dark-ink);
    font-size: 3.2em;
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
    word-break: break-word;
    animation: dealt 0.5s 1s backwards;
  }
  .verdict.long {
    font-size: 2.2em;
  }
  output {
    font-size: 4em;
    text-align: center;
  }
  output b {
    color: var(--accent-ink);
  }
  .key {
    width: 2.3em;
    height: 2.2em;
    margin: 0.1em;
    border: 1px solid var(--edge);
    border-radius: 0.4em;
    background: var(--raised);
    font-size: 2em;
    font-weight: 700;
  }
  .next .key {
    width: 11em;
    margin: 0;
  }
  .go {
    background: var(--accent);
    color: var(--dark-ink);
  }
  .go:disabled {
    opacity: 0.4;
  }

  :host([narrow]) .hands {
    font-size: 0.38em;
  }
  :host([narrow]) .one .held {
    font-size: 2em;
  }
  :host([narrow]) .next p {
    font-size: 1.1em;
  }
  :host([narrow]) .verdict {
    font-size: 1.8em;
  }
  :host([narrow]) output {
    font-size: 2.4em;
  }
  :host([narrow]) .keys {
    flex-wrap: wrap;
    width: 23em;
    margin: 0 auto;
  }
  :host([narrow]) .key {
    font-size: 1.5em;
  }
`;
