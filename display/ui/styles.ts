import { css } from "lit";

/** What every element starts from. Nothing here is newer than Safari 12. */
export const base = css`
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  :host {
    display: block;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 3px solid var(--accent-ink);
    outline-offset: 2px;
  }
  button {
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    touch-action: manipulation;
  }
  button:enabled {
    cursor: pointer;
  }
  .hbox {
    display: flex;
    align-items: center;
  }
  .vbox {
    display: flex;
    flex-direction: column;
  }
  .centred {
    justify-content: center;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
  .fill {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
  }
  .gold {
    background: var(--accent);
    color: var(--dark-ink);
  }
  .alarm {
    background: var(--alarm);
    color: var(--light-ink);
  }
  .clip {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip: rect(0 0 0 0);
    white-space: nowrap;
  }
  /* High contrast drops backgrounds and shadows. In a game's picture they are what is being said. */
  @media (forced-colors: active) {
    .painted {
      forced-color-adjust: none;
      background-color: var(--page);
      color: var(--ink);
    }
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    *::before,
    *::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;

/** Buttons, fields, cards and tables. */
export const controls = css`
  ${base}
  h1, h2, h3, p {
    margin: 0 0 0.6rem;
  }
  a {
    color: var(--accent-ink);
  }
  button,
  .button,
  input,
  select,
  textarea {
    min-height: var(--target);
    max-width: 100%;
    padding: 0.4em 0.8em;
    border: 1px solid var(--edge);
    border-radius: var(--radius-m);
    background: var(--page);
    color: var(--ink);
    font: inherit;
  }
  button,
  .button {
    background: var(--raised);
    text-decoration: none;
    cursor: pointer;
  }
  button:hover:enabled {
    border-color: var(--ink);
  }
  button.primary {
    border-color: var(--dark-ink);
    background: var(--accent);
    color: var(--dark-ink);
    font-weight: 700;
    box-shadow: 0 0.18em 0 var(--accent-edge);
    /* With none at rest, each press and release would lay out the page again. */
    transform: translateY(0);
  }
  button.primary:active:enabled {
    box-shadow: none;
    transform: translateY(0.18em);
  }
  button.big {
    padding: 0.55em 1.4em;
    border-radius: var(--radius-l);
    font-size: var(--text-xl);
  }
  button.quiet {
    border-color: transparent;
    background: none;
  }
  button.danger {
    color: var(--bad);
  }
  ::placeholder {
    color: var(--soft-ink);
    opacity: 0.8;
  }
  input[type="file"] {
    padding: 0;
    border: 0;
    background: none;
  }
  ::file-selector-button {
    min-height: var(--target);
    margin-right: 0.6em;
    padding: 0.4em 0.8em;
    border: 1px solid var(--edge);
    border-radius: var(--radius-m);
    background: var(--raised);
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  :disabled {
    opacity: 0.45;
    cursor: default;
  }
  input[type="checkbox"],
  input[type="radio"] {
    width: 1.3em;
    height: 1.3em;
    min-height: 0;
    margin: 0 0.5em 0 0;
    vertical-align: middle;
    accent-color: var(--accent);
  }
  summary {
    padding: 0.6em 0;
    font-weight: 700;
    cursor: pointer;
  }
  kbd {
    padding: 0.05em 0.4em;
    border: 1px solid;
    border-radius: var(--radius-s);
    font: inherit;
    font-size: 0.75em;
    font-weight: 400;
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.4em 0.7em;
    border-bottom: 1px solid var(--raised);
    text-align: left;
  }
  .card {
    padding: var(--space-m) var(--space-l);
    border-radius: var(--radius-l);
    background: var(--panel);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    margin: -0.25rem;
  }
  .row > * {
    margin: 0.25rem;
  }
  .soft {
    color: var(--soft-ink);
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
  /* High contrast keeps borders and the system's own colours, so these say what the backgrounds did. */
  @media (forced-colors: active) {
    .card,
    .gold,
    .alarm {
      border: 1px solid;
    }
    svg {
      color: inherit !important;
    }
    button.primary {
      border-width: 3px;
    }
    [aria-pressed="true"],
    [aria-selected="true"],
    [aria-current]:not([aria-current="false"]) {
      forced-color-adjust: none;
      outline-color: CanvasText !important;
      border-color: HighlightText !important;
      background: Highlight !important;
      color: HighlightText !important;
      box-shadow: 0 0 0 2px Highlight !important;
      --ink: HighlightText;
      --soft-ink: HighlightText;
      --accent-ink: HighlightText;
      --good: HighlightText;
      --bad: HighlightText;
    }
  }
`;

/** How the console's screens and panels are laid out. Old tablets lack `gap`, so theirs are not. */
export const layout = css`
  h2 {
    font-size: var(--text-l);
  }
  h3 {
    font-size: var(--text-m);
  }
  bdi {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-m);
    align-content: start;
  }
  .stack.tight {
    gap: var(--space-s);
  }
  .row {
    gap: var(--space-s);
  }
  .row,
  .row > *,
  .stack > * {
    margin: 0;
  }
  .row > .push {
    margin-inline-start: auto;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--least, 16rem), 100%), 1fr));
    gap: var(--space-s);
  }
  .note {
    color: var(--soft-ink);
    font-size: var(--text-s);
  }
  .chip {
    min-width: var(--target);
    border-radius: var(--radius-round);
  }
  button[aria-pressed="true"] {
    border-color: var(--ink);
    background: var(--disk);
    color: var(--light-ink);
    box-shadow: inset 0 0 0 1px var(--ink);
  }
`;

/** A short form on a child's own device. */
export const formStyles = css`
  ${controls}
  :host {
    -webkit-overflow-scrolling: touch;
  }
  form {
    max-width: 30em;
    margin: 0 auto;
    padding: var(--space-l) var(--space-m);
    text-align: center;
  }
  h1 {
    font-size: var(--text-xl);
  }
  input,
  button.primary {
    width: 100%;
    min-height: 60px;
    margin-top: var(--space-s);
    font-size: var(--text-xl);
    text-align: center;
  }
`;
