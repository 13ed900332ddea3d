import { css } from "lit";
import { controls, layout } from "./styles.ts";

/** What the console's panels are made of. A panel stacks whatever it draws. */
export const panelStyles = css`
  ${controls}
  ${layout}
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-m);
    align-content: start;
  }
  h2,
  h3,
  p,
  ul,
  ol,
  dd,
  fieldset {
    margin: 0;
  }
  ul,
  fieldset {
    padding: 0;
    border: 0;
    list-style: none;
  }
  [role="alert"] {
    color: var(--bad);
    font-weight: 700;
  }
  .hbox {
    gap: var(--space-s);
  }
  .hbox > input:not([type]) {
    flex: 1;
    min-width: 0;
  }
  .row > .grow {
    flex-basis: 16rem;
    overflow-wrap: anywhere;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
    gap: var(--space-m);
  }
  .outlined {
    padding: var(--space-s);
    border: 1px solid var(--edge);
    border-radius: var(--radius-m);
  }
  .flagged {
    border: 2px solid var(--accent-ink);
  }
  .named {
    min-height: var(--target);
    font-size: var(--text-l);
  }
  button.slim {
    padding: 0 var(--space-s);
    font-size: var(--text-s);
  }
  footer {
    position: sticky;
    bottom: 0;
    padding: var(--space-s) 0;
    background: var(--panel);
  }
  label {
    display: flex;
    align-items: center;
    gap: var(--space-s);
    min-height: var(--target);
  }
  label input:is([type="checkbox"], [type="radio"]) {
    flex: none;
    margin: 0;
  }
  .row select {
    max-width: 18rem;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--least, 13rem), 1fr));
    align-items: end;
    gap: var(--space-s) var(--space-m);
  }
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-xs);
  }
  .fields > .tick {
    grid-column: 1 / -1;
  }
  details + details {
    border-top: 1px solid var(--raised);
  }
  details[open] {
    padding-bottom: var(--space-m);
  }
  summary b {
    color: var(--accent-ink);
    font-size: var(--text-s);
    font-weight: 400;
  }
`;
