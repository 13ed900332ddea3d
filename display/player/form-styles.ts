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
      padding: 1.5em 1em;
    }
    h2 {
      margin-top: 1.1em;
      font-size: 1.1em;
    }
    label {
      display: block;
    }
    input,
    button.primary {
      width: 100%;
      min-height: 60px;
      margin-top: 0.5rem;
      font-size: 1.4em;
      text-align: center;
    }
    .choices {
      display: grid;
      grid-gap: 8px;
      grid-template-columns: 1fr 1fr;
    }
    .choices button {
      min-width: 0;
      min-height: 56px;
      font-weight: 700;
      overflow-wrap: break-word;
    }
    [aria-pressed="true"] {
      box-shadow: 0 0 0 4px var(--accent);
    }
  `,
];
