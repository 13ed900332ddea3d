import { css } from "lit";

/** The layout that the class, league and report panels share. */
export const look = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    align-content: start;
  }
  .row,
  .row > * {
    margin: 0;
  }
  .row {
    gap: 0.5rem 0.75rem;
  }
  .row label {
    display: flex;
    flex-direction: row;
    gap: 0.4rem;
    align-items: center;
  }
  .row > .push {
    margin-inline-start: auto;
  }
  .box {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
    align-content: start;
    padding: 1rem;
    border-radius: 16px;
    background: var(--panel);
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--least, 16rem), 1fr));
    gap: 0.5rem 0.75rem;
  }
  h2,
  h3,
  p,
  ul,
  ol {
    margin: 0;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  select {
    max-width: 18rem;
  }
  bdi {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .note {
    color: var(--soft-ink);
    font-size: 0.9rem;
  }
  [role="alert"] {
    color: var(--bad);
    font-weight: 600;
  }
  button.slim {
    min-height: 2rem;
    padding: 0.1rem 0.6rem;
    font-size: 0.85rem;
  }
`;
