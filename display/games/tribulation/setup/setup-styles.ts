import { css } from "lit";

export const setupStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
  }
  .row {
    gap: 0.1rem;
  }
  .row > .gist {
    flex: 1 1 10rem;
    margin: 0.25rem 0.7rem;
    font-size: 0.92rem;
  }
  .start kbd {
    font-size: 0.6em;
    vertical-align: 0.2em;
  }
  h2 {
    margin-right: 1rem;
  }
  [aria-pressed="true"] {
    background: var(--ink);
    color: var(--page);
    font-weight: 700;
  }
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
    align-items: start;
    gap: 0.3rem 1.5rem;
    margin: 1rem 0 0.6rem;
  }
  .named {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    font-size: 1.9rem;
  }
  .named input {
    flex: 1;
    min-width: 0;
    font-size: 1.15rem;
  }
  .seat summary {
    margin-left: 2.6rem;
    color: var(--soft-ink);
    font-size: 0.9rem;
    font-weight: 400;
  }
  summary b {
    color: var(--accent-ink);
    font-size: 0.9rem;
    font-weight: 400;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    align-items: end;
    gap: 0.7rem 1rem;
    margin: 0.3rem 0 1rem;
  }
  .seat .fields {
    grid-template-columns: 1fr 1fr;
    margin-bottom: 0.3rem;
    font-size: 0.9rem;
  }
  .field > * {
    display: block;
    width: 100%;
    margin-top: 0.2rem;
  }
  .fields > .tick,
  fieldset {
    grid-column: 1 / -1;
  }
  .tick {
    display: flex;
    align-items: center;
  }
  .tick input {
    flex: none;
  }
  fieldset {
    padding: 0;
    border: 0;
  }
  fieldset .tick {
    margin-right: 1rem;
  }
  .start {
    min-width: 14rem;
    font-size: 1.5rem;
  }
  .billing {
    margin: 0.8rem 0 0;
    overflow-wrap: anywhere;
  }
  .settings details + details {
    border-top: 1px solid var(--raised);
  }
`;
