import { css } from "lit";

export const consoleStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 1rem;
    padding: 0 0.7rem;
    border-bottom: 1px solid var(--edge);
    background: var(--panel);
    font-size: 0.92rem;
  }
  nav {
    margin-right: auto;
  }
  header button {
    display: inline-flex;
    align-items: center;
    padding: 0 0.65em;
    border: 0;
    border-radius: 0;
    background: none;
    outline-offset: -3px;
  }
  header button:hover {
    background: var(--raised);
  }
  header [aria-current="page"] {
    box-shadow: inset 0 -4px var(--accent-ink);
    color: var(--accent-ink);
  }
  header div > * {
    color: var(--soft-ink);
  }
  main {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }
  .page {
    max-width: 82rem;
    margin: 0 auto;
    padding: 1rem;
  }
  .page.split {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 23rem;
    align-items: start;
    gap: 1rem;
  }
  @media (max-width: 56rem) {
    .page.split {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  aside .card {
    margin-bottom: 1rem;
  }
  .shut {
    max-width: 36rem;
    margin: 20vh auto 0;
  }
`;
