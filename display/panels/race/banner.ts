// The line across the top of a race, which says what is happening.
import { css, html, nothing, type TemplateResult } from "lit";
import type { Timer } from "../../../host/protocol/index.ts";
import { listOf, say, type Phrase } from "../../../host/words/page.ts";
import "../../client/time-left.ts";
import "../../ui/fitted-text.ts";
import { seatColour, seatMark } from "../../ui/seats.ts";
import { sound, TUNES } from "../../ui/sounds.ts";
import { teamAt, type Teams } from "./teams.ts";

export interface Headline {
  title: string;
  detail: string;
  /** A row of numbers, under the words. */
  strip?: TemplateResult;
  /** The banner takes this seat's colour and shape. */
  seat?: number;
  tone?: "wrong" | "removed" | "right" | "call";
  timer?: Timer | null;
}

/** Whole sentences, one after another. */
export const sentences = (...said: (string | Phrase | false | null)[]) =>
  say("words.verbatim", { text: listOf("space", said.filter(Boolean) as (string | Phrase)[]) });

/** A `slip` takes the place of the detail. With `ticks`, each second of the timer is heard. */
export function raceBanner(
  view: Teams,
  headline: Headline,
  { slip, ticks }: { slip?: string; ticks: boolean },
) {
  const { title, seat, tone, timer, strip } = headline;
  const detail = slip ?? headline.detail;
  const seated = seat !== undefined;
  const onSecond = () => ticks && sound(TUNES.tick);
  return html`<div
    class="banner ${seated ? "seated" : (tone ?? "")}"
    style=${seated ? `background: ${seatColour(teamAt(view, seat))}` : nothing}
  >
    <div class="flank hbox centred">${seated ? seatMark(teamAt(view, seat)) : nothing}</div>
    <div class="says vbox grow" role="status">
      <fitted-text class="title">${title}</fitted-text>
      ${detail ? html`<fitted-text class="detail ${slip ? "slip alarm" : ""}">${detail}</fitted-text>` : nothing}
      ${strip ? html`<fitted-text class="strip">${strip}</fitted-text>` : nothing}
    </div>
    <div class="flank hbox centred">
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
    color: var(--dark-ink);
    box-shadow: 0 calc(0.4 * var(--u)) 0 var(--accent-edge);
  }
  .slip {
    border-radius: var(--u);
  }
  .banner.removed {
    background: var(--ink);
    color: var(--page);
  }
  .flank {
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
  .says .strip {
    flex: 6.4;
    font-size: calc(5 * var(--u));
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
