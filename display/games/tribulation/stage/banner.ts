import { css, html, nothing } from "lit";
import "../../../ui/fitted-text.ts";
import { seatColour, seatMark } from "../../../ui/seats.ts";
import "../../../client/time-left.ts";
import type { Headline } from "./headline.ts";

export function banner({ title, detail, seat, tone, timer }: Headline, onSecond: () => void) {
  const seated = seat !== undefined;
  return html`<div
    class="banner ${seated ? "seated" : (tone ?? "")}"
    style=${seated ? `background: ${seatColour(seat)}` : nothing}
  >
    <div class="flank">${seated ? seatMark(seat) : nothing}</div>
    <div class="says" role="status">
      <fitted-text class="title">${title}</fitted-text>
      ${detail ? html`<fitted-text class="detail">${detail}</fitted-text>` : nothing}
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
    background: #8f0d1c;
    color: #fff;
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
    fill: #fff;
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
