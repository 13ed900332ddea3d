import { css } from "lit";

export const nowPlayingStyles = css`
  :host {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 22.5rem;
    --next-height: 4rem;
    height: 100%;
  }
  .screen {
    min-height: 0;
    overflow: auto;
  }
  .panel {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    padding: 0.7rem;
    border-left: 1px solid var(--edge);
    background: var(--panel);
    overflow-y: auto;
  }
  .next {
    display: grid;
    flex: none;
    min-height: var(--next-height);
  }
  .next > button {
    font-size: 1.35rem;
  }
  .next > p {
    margin: auto;
    color: var(--soft-ink);
  }
  .actions {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 0.35rem;
  }
  .actions button {
    padding: 0.2em 0.3em;
    font-size: 0.9rem;
    white-space: nowrap;
  }
  .actions .wide {
    grid-column: 1 / -1;
  }
  .notes {
    flex: 1 0 auto;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
  .note {
    margin-bottom: 0.5rem;
    padding: 0.6rem 0.7rem 0.1rem;
    border: 1px solid var(--edge);
    border-radius: 10px;
    background: var(--page);
  }
  .note p {
    margin-bottom: 0.4rem;
  }
  .gaps {
    border: 2px solid var(--accent-ink);
  }
  .answers div {
    columns: 9rem;
  }

  /* One mirrored screen: the stage has all of it but a strip. */
  :host([strip]) {
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    --next-height: 44px;
    --slip-position: absolute;
  }
  :host([strip]) .panel {
    flex-direction: row;
    gap: 0.3rem;
    padding: 2px 0.3rem;
    border-left: 0;
    overflow: visible;
  }
  :host([strip]) .next {
    flex: 1 1 0;
    min-width: 12rem;
    max-width: 20rem;
  }
  :host([strip]) .next > button {
    font-size: 1rem;
  }
  :host([strip]) .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
    margin-left: auto;
  }
  :host([strip]) .actions button {
    padding: 0 0.45em;
    font-size: 0.78rem;
  }
  :host([strip]) .notes {
    position: absolute;
    right: 0.3rem;
    bottom: 3.2rem;
    width: min(24rem, 34%);
    max-height: 70%;
    overflow-y: auto;
  }
  :host([strip]) :is(.aside, .misses),
  :host([strip]) slot {
    display: none;
  }
`;
