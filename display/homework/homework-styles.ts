import { css } from "lit";

/** A phone upright has the grid in the middle; anything wider than it is tall has it at the side. */
export const homeworkStyles = css`
  :host {
    display: grid;
    grid-template: "head" auto "disks" auto "grid" minmax(13em, 1fr) "work" auto / minmax(0, 1fr);
    box-sizing: border-box;
    max-width: 40em;
    height: 100%;
    max-height: 60em;
    margin: 0 auto;
    padding: 0.3em;
    touch-action: manipulation;
  }
  @media (min-aspect-ratio: 5/4) {
    :host {
      grid-template: "grid head" auto "grid disks" auto "grid work" 1fr / minmax(0, 1fr) minmax(
          19em,
          0.8fr
        );
      grid-column-gap: 0.8em;
      max-width: 64em;
      max-height: 40em;
    }
  }
  header {
    grid-area: head;
  }
  h1 {
    flex: 1;
    margin: 0;
    font-size: 1em;
  }
  header a {
    flex: none;
    padding: 0.8em 0 0.8em 0.5em;
    font-size: 0.8em;
  }
  nav {
    display: flex;
    grid-area: disks;
  }
  nav button {
    padding: 0;
    border: 3px solid var(--page);
    border-radius: var(--radius-round);
    background: var(--disk);
    color: var(--light-ink);
    font-size: 0.9em;
    font-weight: 700;
    line-height: 1;
  }
  nav button.done {
    background: var(--raised);
    color: var(--ink);
  }
  nav button[aria-current="true"] {
    border-color: var(--ink);
  }
  nav small {
    display: block;
  }
  .grid {
    position: relative;
    grid-area: grid;
  }
  /* Of one height whatever it holds, so that the grid never moves under a finger. */
  .work {
    grid-area: work;
    min-height: 10.5em;
    text-align: center;
  }
  .work p,
  h2 {
    margin: 0.2em 0;
  }
  h2 {
    font-size: 1.3em;
  }
  .work .row {
    justify-content: center;
    margin: 0;
  }
  .work .soft {
    font-size: 0.85em;
  }
  sum-builder {
    height: 6.2em;
  }
`;
