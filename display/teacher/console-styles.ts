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
    gap: 0 var(--space-m);
    padding: 0 var(--space-m);
    border-bottom: 1px solid var(--raised);
    background: var(--panel);
  }
  .brand {
    gap: var(--space-s);
    color: var(--accent-ink);
    font-size: var(--text-l);
    font-weight: 700;
  }
  .brand number-disk {
    width: 1.7em;
    height: 1.7em;
  }
  header .tabs {
    flex: 1;
    border: 0;
  }
  header .tabs button {
    min-height: 3.25rem;
    border-radius: 0;
  }
  main {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    /* Change keeps its Start button along the bottom, which must not hide the focus. */
    scroll-padding-bottom: 7rem;
  }
  .page {
    max-width: 72rem;
    margin: 0 auto;
    padding: var(--space-m);
  }
  .page:has(change-screen) {
    padding-bottom: 0;
  }
  /* On a whiteboard, she is at arm's length and the class is across the room. */
  @media (min-width: 1600px) and (min-height: 900px) {
    .page,
    main:has(.page) + console-alerts,
    header:has(+ main > .page) {
      zoom: 1.35;
    }
  }
  .projected {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    height: 100%;
  }
  .projected .row {
    justify-content: center;
    padding: var(--space-s);
    background: var(--panel);
  }
  .shut {
    max-width: 36rem;
    margin: 20vh auto 0;
  }
`;
