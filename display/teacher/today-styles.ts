import { css } from "lit";

export const todayStyles = css`
  .hero {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-m) var(--space-l);
    padding: var(--space-l) calc(2 * var(--space-l));
    --ink: var(--light-ink);
    --soft-ink: var(--stage-ink);
    --accent-ink: var(--accent);
    --raised: var(--stage);
    --edge: var(--stage-ink);
    background: var(--stage) radial-gradient(circle at 85% 40%, var(--stage-glow), var(--stage) 65%);
    color: var(--ink);
    box-shadow: var(--shadow);
  }
  h1 {
    min-width: 0;
    margin-inline-end: var(--space-s) !important;
    font-size: var(--text-hero);
    line-height: 1.1;
  }
  h1.long {
    font-size: var(--text-xl);
  }
  .here {
    font-size: var(--text-l);
  }
  .what {
    display: flex;
    align-items: center;
    gap: var(--space-m);
    font-size: var(--text-xl);
  }
  .what .picture {
    flex: none;
    color: var(--accent-ink);
  }
  .what div {
    min-width: 0;
  }
  .go {
    gap: var(--space-m);
    align-items: stretch;
  }
  button.start {
    flex: 0 1 22rem;
    padding-block: var(--space-m);
    font-size: var(--text-hero);
  }
  button.start:disabled {
    font-size: var(--text-xl);
  }
  .start kbd {
    font-size: var(--text-s);
    vertical-align: 0.7em;
  }
  .change {
    padding-inline: var(--space-l);
    border-radius: var(--radius-l);
    font-size: var(--text-l);
  }
  .record {
    color: var(--accent-ink);
    font-weight: 700;
  }
  .art {
    position: relative;
    display: grid;
    grid-template-columns: repeat(3, 1.45em);
    gap: 0.12em;
    margin: 0 0.7em 0.6em 0;
    font-size: var(--text-hero);
    font-weight: 700;
    transform: rotate(-5deg);
  }
  .art span {
    border: 1px solid var(--tile-edge);
    border-radius: var(--radius-m);
    background: var(--tile);
    color: var(--dark-ink);
    line-height: 1.45;
    text-align: center;
  }
  .art span:nth-of-type(n + 4):nth-of-type(-n + 6) {
    border-color: var(--dark-ink);
    background: var(--accent);
  }
  .art number-disk {
    position: absolute;
    right: -0.9em;
    bottom: -0.7em;
    width: 2.2em;
    height: 2.2em;
    transform: rotate(12deg);
  }
  @media (max-width: 52rem) {
    .hero {
      grid-template-columns: minmax(0, 1fr);
      padding: var(--space-m);
    }
    .art {
      display: none;
    }
  }
  .homework {
    justify-self: start;
    color: var(--soft-ink);
  }
  /* On a phone this is more likely a child at home than a teacher. */
  @media (max-width: 32rem), (max-height: 28rem) {
    .homework {
      order: -2;
      justify-self: stretch;
      padding: var(--space-s);
      border-radius: var(--radius-round);
      background: var(--accent);
      color: var(--dark-ink);
      font-weight: 700;
      text-align: center;
    }
    table-offer {
      order: -1;
    }
  }
  .asks:not(:has(section)) {
    display: none;
  }
`;
