import { css } from "lit";

export const nowPlayingStyles = css`
  :host {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 22.5rem;
    --next-height: 4rem;
    --control: var(--target);
    height: 100%;
    touch-action: pan-x pan-y;
  }
  .screen {
    min-height: 0;
    overflow: auto;
  }
  .panel {
    gap: var(--space-s);
    padding: var(--space-s);
    border-left: 1px solid var(--edge);
    background: var(--panel);
    overflow-y: auto;
  }
  .next {
    display: flex;
    flex: none;
    min-height: var(--next-height);
  }
  .next > * {
    flex: 1;
    min-width: 0;
  }
  .next > button {
    font-size: var(--text-l);
  }
  .next > p {
    margin: auto;
    color: var(--soft-ink);
    text-align: center;
  }
  .actions {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-xs);
  }
  .actions button {
    padding: 0.2em 0.3em;
    font-size: var(--text-s);
    line-height: 1.15;
  }
  .actions .wide {
    grid-column: 1 / -1;
  }
  kbd {
    white-space: nowrap;
  }
  .notes {
    flex: 1 0 auto;
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  .note {
    margin-bottom: var(--space-s);
    padding: var(--space-s) var(--space-s) 0;
    border: 1px solid var(--edge);
    border-radius: var(--radius-m);
    background: var(--page);
  }
  .note :is(p, h2) {
    margin-bottom: var(--space-xs);
  }
  .note h2 {
    font-size: 1.1em;
  }
  .gaps {
    border: 2px solid var(--accent-ink);
  }
  .answers div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10.5em, 1fr));
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13em, 1fr));
    gap: 0.5em;
  }
  .choices.numbers {
    grid-template-columns: repeat(auto-fill, minmax(2.9em, 1fr));
    gap: 0.2em;
    font-size: 1.3em;
    font-weight: 700;
  }
  .numbers button {
    padding: 0;
  }
  bottom-sheet button {
    min-height: var(--control);
  }

  /* One mirrored screen: the stage has all of it but a strip, which grows with a whiteboard. */
  :host([strip]) {
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    --control: max(var(--target), 7.4vh);
    --next-height: var(--control);
    font-size: max(var(--text-s), min(2.1vh, 1.25vw));
  }
  :host([strip]) .panel {
    touch-action: none;
    flex-flow: row wrap;
    gap: 0.3em;
    padding: 0.3em 0.4em 0.4em;
    border-left: 0;
    overflow: visible;
  }
  :host([strip]) .next {
    flex: 0 1 28%;
    min-width: 13em;
    order: 1;
  }
  :host([strip]) .next > button {
    padding: 0 0.4em;
    font-size: 1.3em;
    line-height: 1.1;
  }
  :host([strip]) .actions {
    display: flex;
    flex: 1 1 0;
    gap: 0.3em;
    min-width: min-content;
  }
  :host([strip]) .actions button {
    flex: 1 1 0;
    min-width: min-content;
    max-width: 11em;
    min-height: var(--control);
    font-size: 1em;
  }
  :host([strip]) .actions kbd {
    display: block;
    padding: 0;
    border: 0;
    color: var(--soft-ink);
  }
  /* Notes take their room from the stage, and so cover none of it. */
  :host([strip]) .notes {
    flex: 0 0 100%;
    order: -1;
    max-height: 36vh;
    font-size: 1.15em;
    overflow-y: auto;
  }
  :host([strip]) .note {
    margin: 0;
  }
  :host([strip]) ::slotted([in-sight]) {
    flex: 0 0 100%;
    order: -1;
  }
  :host([strip]) ::slotted(:not([in-sight])),
  :host([strip]) :is(.aside, .misses, .notes:not(:has(.note:not(.misses)))) {
    display: none;
  }
  .guide h2 {
    font-size: var(--text-l);
  }
  .guide p {
    font-size: var(--text-s);
  }
  .guide p:last-child {
    margin: 0;
  }
  .guide ol {
    margin: 0;
    padding-left: 1.3rem;
    font-size: var(--text-s);
    line-height: 1.5;
  }
  .guide li + li {
    margin-top: 0.4rem;
  }
  .seat-key {
    margin-right: 0.25em;
    white-space: nowrap;
  }
`;
