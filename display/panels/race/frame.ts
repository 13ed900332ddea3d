import { css, type CSSResult } from "lit";
import { base } from "../../ui/styles.ts";
import { bannerStyles } from "./banner.ts";
import { podiumStyles } from "./podium.ts";
import { scoreboardStyles } from "./team-cards.ts";

/** Every size is in --u, a hundredth of a 4:3 screen's height, so one design fits any screen. */
const frame = css`
  :host {
    height: 100%;
    container-type: size;
    overflow: hidden;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .stage {
    --u: min(1cqh, 0.75cqw);
    --aside-text: calc(2.8 * var(--u));
    position: relative;
    display: grid;
    gap: calc(1.2 * var(--u)) calc(1.4 * var(--u));
    height: 100%;
    padding-bottom: calc(1.2 * var(--u));
    background: radial-gradient(ellipse at 50% 45%, var(--glow), var(--page) 75%);
    color: var(--ink);
  }
  ol,
  ul {
    margin: 0;
    padding: 0;
  }
  .rest li {
    border-radius: calc(1.8 * var(--u));
    background: var(--panel);
  }
  .heading {
    color: var(--accent-ink);
    font-weight: 700;
    text-align: center;
  }
  /* A team's points, at the end of its row. */
  .scores .score,
  .rest .score {
    display: grid;
    place-items: center;
    align-self: stretch;
    background: var(--seat);
    color: var(--dark-ink);
    font-weight: 700;
    line-height: 1;
  }
  .scores li,
  .rest li {
    gap: var(--u);
    border: calc(0.4 * var(--u)) solid var(--seat);
    overflow: hidden;
  }
  .stage[data-layout="over"] {
    padding-bottom: 0;
  }
  /* Each is painted apart from the others, and only if it has changed. */
  .banner,
  .side,
  .scores,
  .scores li {
    isolation: isolate;
  }
`;

/** For a stage with a banner, team cards and a podium. `layout` gives `.stage` its grid. */
export const stageStyles = (layout: CSSResult) => [
  base,
  frame,
  layout,
  bannerStyles,
  scoreboardStyles,
  podiumStyles,
];
