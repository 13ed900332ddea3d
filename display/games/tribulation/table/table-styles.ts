import { css } from "lit";

/** The grid has the middle of the screen, and the buzzers its two short ends. */
export const tableStyles = css`
  :host {
    position: absolute;
    inset: 0;
    container: table / size;
    overflow: hidden;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .table {
    --u: 1cqmin;
    --gap: calc(1.2 * var(--u));
    display: grid;
    grid-template: "far" minmax(0, 1fr) "hub" min(122cqw, 70cqh) "near" minmax(0, 1fr) / 100%;
    gap: var(--gap);
    height: 100%;
    padding: var(--gap);
    background-image: radial-gradient(circle, var(--glow), var(--page) 80%);
  }
  @container (orientation: landscape) {
    .table {
      grid-template: "near hub far" 100% / minmax(0, 1fr) min(90cqh, 60cqw) minmax(0, 1fr);
    }
  }
  .end.near {
    grid-area: near;
  }
  .end.far {
    grid-area: far;
  }
  .hub {
    --strip: max(var(--target), 8.5 * var(--u));
    grid-area: hub;
    display: grid;
    grid-template: var(--strip) minmax(0, 1fr) var(--strip) / 100%;
    gap: var(--gap);
  }
  .strip {
    display: flex;
    gap: var(--gap);
    font-size: max(12px, 2.2 * var(--u));
  }
  .flat .strip.across {
    rotate: 180deg;
  }
  .strip > :is(button, .left) {
    flex: 0 0 4.4em;
    padding: 0;
    line-height: 1.1;
    text-align: center;
  }
  .left {
    align-self: center;
    font-weight: 700;
  }
  .news {
    position: relative;
    padding: 0.1em 0.4em 0.3em;
    border-radius: var(--radius-m);
    background: var(--panel);
    text-align: center;
    overflow: hidden;
  }
  .table:not(.flat) .across .news {
    visibility: hidden;
  }
  .news.seated {
    background: var(--seat);
    color: var(--dark-ink);
  }
  .news.wrong {
    background: var(--alarm);
    color: var(--light-ink);
  }
  .news .title {
    flex: 5;
    font-size: 1.7em;
    font-weight: 700;
  }
  .news .detail {
    flex: 4;
  }
  .news.wrong .title {
    flex: 2;
  }
  .news time-left {
    position: absolute;
    inset: auto 0 0;
    height: 0.25em;
  }
  .centre {
    position: relative;
  }
  .centre:has(.plate) digit-grid {
    opacity: 0.2;
  }
  .plate {
    position: absolute;
    top: 50%;
    left: 50%;
    width: min(96%, 22em);
    max-height: 100%;
    padding: 0.8em;
    gap: 0.5em;
    border: 2px solid var(--accent-ink);
    border-radius: var(--radius-l);
    background: var(--panel);
    box-shadow: var(--shadow);
    font-size: max(14px, 2.7 * var(--u));
    text-align: center;
    translate: -50% -50%;
    overflow: auto;
  }
  .plate :is(p, ol, h2) {
    margin: 0;
    padding: 0;
  }
  .plate h2 {
    color: var(--accent-ink);
    font-size: 1.8em;
  }
  .plate .primary {
    flex: none;
    font-size: 1.6em;
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  .options button {
    flex: 1 0 45%;
  }
  .ranking li {
    gap: 0.5em;
    padding: 0.1em 0.5em;
    border-radius: var(--radius-m);
    font-weight: 700;
    text-align: start;
  }
  .ranking .winner {
    background: var(--seat);
    color: var(--dark-ink);
    font-size: 1.3em;
  }
`;
