import { css, html, nothing } from "lit";
import "../../../client/time-left.ts";
import "../../../ui/fitted-text.ts";
import { seatColour, seatMark } from "../../../ui/seats.ts";
import type { Headline } from "./headlines.ts";
import { teamAt } from "./words.ts";
import type { TribulationView } from "../../../../host/protocol/index.ts";

/** A `slip` of the teacher's is told here, where it covers no cell and no score. */
export function banner(
  view: TribulationView,
  headline: Headline,
  onSecond: () => void,
  slip?: string,
) {
  const { title, seat, tone, timer } = headline;
  const detail = slip ?? headline.detail;
  const seated = seat !== undefined;
  return html`<div
    class="banner ${seated ? "seated" : (tone ?? "")}"
    style=${seated ? `background: ${seatColour(teamAt(view, seat))}` : nothing}
  >
    <div class="flank">${seated ? seatMark(teamAt(view, seat)) : nothing}</div>
    <div class="says" role="status">
      <fitted-text class="title">${title}</fitted-text>
      ${detail ? html`<fitted-text class="detail ${slip ? "slip" : ""}">${detail}</fitted-text>` : nothing}
    </div>
    <div class="flank">
      <time-left look="seconds" .timer=${timer} @second=${onSecond}></time-left>
    </div>
    <time-left class="fuse" .timer=${timer}></time-left>
  </div>`;
}

export const bannerStyles = css`
  .banner {
    grid-area: banner;
    position: relative;
    display: flex;
    background: var(--panel);
    box-shadow: 0 calc(0.4 * var(--u)) 0 var(--accent);
    text-align: center;
  }
  .banner.seated {
    color: var(--dark-ink);
    box-shadow: 0 calc(0.4 * var(--u)) 0 var(--ink);
  }
  .banner.wrong {
    background: var(--alarm);
    color: var(--light-ink);
  }
  .banner.right {
    background: var(--good);
    color: var(--page);
  }
  .banner.call {
    background: var(--accent);
    box-shadow: 0 calc(0.4 * var(--u)) 0 var(--accent-edge);
    color: var(--dark-ink);
  }
  .slip {
    border-radius: var(--u);
    background: var(--alarm);
    color: var(--light-ink);
  }
  .banner.removed {
    background: var(--ink);
    color: var(--page);
  }
  .flank {
    display: flex;
    align-items: center;
    justify-content: center;
    width: calc(16 * var(--u));
    font-size: calc(8.5 * var(--u));
    font-weight: 700;
    line-height: 1;
  }
  .flank time-left {
    font-size: 0.88em;
  }
  .seated .mark path {
    fill: var(--light-ink);
  }
  .says {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: calc(0.3 * var(--u)) 0 calc(0.9 * var(--u));
  }
  .title {
    flex: 7.6;
    font-size: calc(6.8 * var(--u));
    font-weight: 700;
  }
  .detail {
    flex: 4.6;
    font-size: calc(3.7 * var(--u));
  }
  .wrong .title {
    flex: 4.8;
    font-size: calc(4.2 * var(--u));
  }
  .wrong .detail {
    flex: 7.4;
    font-size: calc(4.4 * var(--u));
  }
  .banner .fuse {
    position: absolute;
    inset: auto 0 0;
    height: calc(0.8 * var(--u));
  }
`;
