import { css } from "lit";

/** What every element starts from. Nothing here is newer than Safari 12. */
export const base = css`
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip: rect(0 0 0 0);
    white-space: nowrap;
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
    min-height: 44px;
    max-width: 100%;
    padding: 0.4em 0.8em;
    border: 1px solid var(--edge);
    border-radius: 10px;
    background: var(--page);
    color: var(--ink);
    font: inherit;
  }
  button,
  .button {
    background: var(--raised);
    text-decoration: none;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:hover:enabled {
    border-color: var(--ink);
  }
  button.primary {
    border-color: var(--dark-ink);
    background: var(--accent);
    color: var(--dark-ink);
    font-weight: 700;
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
    min-height: 44px;
    margin-right: 0.6em;
    padding: 0.4em 0.8em;
    border: 1px solid var(--edge);
    border-radius: 10px;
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
  :focus-visible {
    outline: 3px solid var(--accent-ink);
    outline-offset: 2px;
  }
  summary {
    padding: 0.6em 0;
    font-weight: 700;
    cursor: pointer;
  }
  kbd {
    padding: 0.05em 0.4em;
    border: 1px solid;
    border-radius: 5px;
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
    padding: 1rem 1.2rem;
    border-radius: 16px;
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
`;

/** A card of advice in the console. */
export const guideStyles = css`
  .guide h2 {
    font-size: 1.1rem;
  }
  .guide p {
    font-size: 0.92rem;
  }
  .guide p:last-child {
    margin: 0;
  }
  .guide ol {
    margin: 0;
    padding-left: 1.3rem;
    font-size: 0.92rem;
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
