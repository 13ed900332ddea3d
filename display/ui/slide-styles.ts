// Apart from `styles.ts`, which is sent to tablets that are too old for these units.
import { css } from "lit";
import { base } from "./styles.ts";

/** A title card that fills the projector. Its `section` is sized by the element's own box. */
export const slideStyles = css`
  ${base}
  :host {
    height: 100%;
    container-type: size;
    overflow: hidden;
    forced-color-adjust: none;
    background: var(--page);
    color: var(--ink);
  }
  section {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 3cqmin;
    height: 100%;
    padding: 3cqmin;
    background: radial-gradient(ellipse at 50% 45%, var(--glow), var(--page) 75%);
    text-align: center;
  }
  h1,
  p,
  ol {
    margin: 0;
    padding: 0;
  }
  h1 {
    color: var(--accent-ink);
    line-height: 1.1;
  }
`;
