import { css } from "lit";

export const checkStyles = css`
  :host {
    display: block;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.6rem, 1fr));
    gap: 0.6rem;
    margin: 0.8rem 0 0;
    padding: 0;
  }
  li {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    padding: 0.5rem;
    border: 3px solid var(--raised);
    border-radius: 12px;
    overflow-wrap: anywhere;
  }
  li.faulty {
    border-color: var(--bad);
  }
  li.offered {
    border: 3px dashed var(--accent-ink);
  }
  li.lit {
    border-color: var(--seat);
    box-shadow: 0 0 14px var(--seat);
  }
  h3 {
    margin: 0;
    padding: 0.15em 0.3em;
    border-radius: 6px;
    font-size: 1.05rem;
  }
  .lit h3 {
    background: var(--seat);
    color: var(--dark-ink);
  }
  .advice {
    margin: 0.8rem 0 0;
  }
  li p {
    margin: 0;
    font-size: 0.9rem;
  }
  li > button {
    margin-top: auto;
    padding: 0 0.3em;
    font-size: 0.9rem;
  }
  .row > virtual-board {
    margin-left: auto;
  }
  .input {
    margin: 0 0.3em 0.3em 0;
    padding: 0 0.6em;
    font-size: 0.85em;
    text-align: left;
  }
`;
