import { css } from "lit";

/** What the class, league and report panels add to the console's layout. */
export const look = css`
  :host,
  .box {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-m);
    align-content: start;
  }
  .box {
    padding: var(--space-m) var(--space-l);
    border-radius: var(--radius-l);
    background: var(--panel);
  }
  .row label {
    display: flex;
    flex-direction: row;
    gap: var(--space-s);
    align-items: center;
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
  [role="alert"] {
    color: var(--bad);
    font-weight: 700;
  }
  button.slim {
    padding: 0 var(--space-s);
    font-size: var(--text-s);
  }
`;
