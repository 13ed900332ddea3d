import { css } from "lit";
import { controls } from "../ui/styles.ts";

export const formStyles = [
  controls,
  css`
    :host {
      display: block;
      text-align: center;
      -webkit-overflow-scrolling: touch;
    }
    form {
      max-width: 30em;
      margin: 0 auto;
      padding: var(--space-l) var(--space-m);
    }
    h1 {
      font-size: var(--text-xl);
    }
    h2,
    .heading {
      display: block;
      margin-top: var(--space-l);
      font-size: var(--text-l);
      font-weight: 700;
    }
    label {
      display: block;
    }
    input,
    button.primary {
      width: 100%;
      min-height: 60px;
      margin-top: var(--space-s);
      font-size: var(--text-xl);
      text-align: center;
    }
    .choices {
      display: grid;
      grid-gap: var(--space-s);
      grid-template-columns: 1fr 1fr;
    }
    .choices button {
      min-width: 0;
      min-height: 56px;
      font-weight: 700;
      overflow-wrap: break-word;
    }
    [aria-pressed="true"] {
      box-shadow: 0 0 0 4px var(--accent-ink);
    }
  `,
];
