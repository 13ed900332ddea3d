import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { QuickFactsView } from "../../../host/protocol/index.ts";
import { say, type Phrase } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import "../../client/time-left.ts";
import { onShortcut } from "../../ui/shortcuts.ts";
import { controls } from "../../ui/styles.ts";
import { filledIn, titleOf, whole } from "./words.ts";

const TICK_SHOWN_MS = 700;
const CHECK_REST_MS = 3000;
/** The button that follows a miss appears where the keys were, so a late tap must not press it. */
const SETTLE_MS = 600;
const MOST_FIGURES = 3;

/** A child's own questions. After a miss, or a blank in a check, it waits for a tap, so an idle tablet earns no misses. */
@customElement("facts-player")
export class FactsPlayer extends ConnectedElement {
  @state() declare private typed: string;
  private moment = "";
  private momentAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  static override styles = [
    controls,
    css`
      section {
        max-width: 22em;
        min-height: 100%;
        margin: 0 auto;
        padding: 0.5em;
        text-align: center;
      }
      .sum {
        margin: 0.2em 0;
        font-size: 2.1em;
        font-weight: 700;
        white-space: nowrap;
      }
      output {
        display: inline-block;
        min-width: 2.1em;
        border-bottom: 3px solid var(--edge);
      }
      time-left {
        flex: none;
        margin-bottom: 0.5em;
        color: var(--accent-ink);
      }
      .keys {
        display: grid;
        flex: 1;
        grid-template-columns: repeat(3, 1fr);
        grid-gap: 0.35em;
        max-height: 18em;
      }
      .keys button {
        padding: 0;
        font-size: 1.6em;
        font-weight: 700;
      }
      ul {
        margin: 0;
        padding: 0;
        font-size: 1.3em;
        list-style: none;
      }
      @media (max-height: 420px) {
        section {
          max-width: 34em;
        }
        .keys {
          grid-template-columns: repeat(6, 1fr);
        }
      }
    `,
  ];

  constructor() {
    super();
    this.typed = "";
    onShortcut(this, (key, event) => {
      if (this.view?.phase !== "asking") return;
      if (/^\d$/.test(key)) this.type(key);
      else if (key === "backspace") this.rubOut();
      else if (key === "enter" && this.typed !== "") this.answer();
      else return;
      event.preventDefault();
    });
  }

  private get view(): QuickFactsView | null | undefined {
    return this.parts.quickFacts;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
    this.moment = "";
  }

  private type(figure: string): void {
    if (this.typed.length < MOST_FIGURES) this.typed += figure;
  }

  private readonly rubOut = (): void => {
    this.typed = this.typed.slice(0, -1);
  };

  private readonly answer = (): void => {
    if (!this.view) return;
    const { gameId: game, number } = this.view;
    void this.ask("play.factAnswer", {
      game,
      number,
      typed: this.typed === "" ? null : Number(this.typed),
    });
  };

  private readonly next = (): void => {
    if (!this.view) return;
    void this.ask("play.factShow", { game: this.view.gameId, number: this.view.number + 1 });
  };

  protected override willUpdate(): void {
    const { view } = this;
    // After a lost link the timers are set again, as what they sent may not have arrived.
    const question = `${view?.gameId} ${view?.phase} ${view?.number} `;
    const moment = question + this.connection.state;
    if (moment === this.moment) return;
    if (!this.moment.startsWith(question)) this.typed = "";
    [this.moment, this.momentAt] = [moment, performance.now()];
    clearTimeout(this.timer);
    if (this.connection.state !== "open") return;
    if (view?.timer)
      this.timer = setTimeout(this.answer, view.timer.endsAt - this.connection.hostNow());
    else if (view?.phase === "told" && view.own?.wasRight)
      this.timer = setTimeout(this.next, TICK_SHOWN_MS);
    else if (view?.phase === "told" && view.isCheck && view.own?.typed !== null)
      this.timer = setTimeout(this.next, CHECK_REST_MS);
  }

  protected override updated(): void {
    this.renderRoot.querySelector<HTMLElement>(".big")?.focus();
  }

  private asking({ number, count, timer }: QuickFactsView, sum: Phrase) {
    const key = (figure: string) =>
      html`<button @click=${() => this.type(figure)}>${figure}</button>`;
    return html`<p class="soft">${say("facts.question", { number, count })}</p>
      <p class="sum">${filledIn(sum, html`<output>${this.typed || "\u00a0"}</output>`)}</p>
      <span class="spoken" role="alert">${say(sum)}</span>
      <time-left ?hidden=${!timer} .timer=${timer}></time-left>
      <div class="keys">
        ${Array.from("123456789", key)}
        <button aria-label=${say("own-facts.rub-out")} @click=${this.rubOut}>←</button>
        ${key("0")}
        <button class="primary" ?disabled=${this.typed === ""} @click=${this.answer}>
          ${say("own-facts.enter")}
        </button>
      </div>`;
  }

  private onward(words: string) {
    const tapped = () => performance.now() - this.momentAt > SETTLE_MS && this.next();
    return html`<button class="primary big" @click=${tapped}>${words}</button>`;
  }

  private content(view: QuickFactsView) {
    const { on, phase, sum, own, count, seconds } = view;
    if (phase === "paused") return html`<h1>${say("facts.paused")}</h1>`;
    if (on === "board" || (!own && !sum)) return html`<h1>${say("own-facts.look-up")}</h1>`;
    if (phase === "asking" && sum) return this.asking(view, sum);
    if (phase === "done" && own) {
      const { right, asked, missed } = own;
      return html`<h1 role="status">${say("own-facts.result", { right, asked })}</h1>
        ${missed.length > 0 ? html`<p>${say("own-facts.to-learn")}</p>` : nothing}
        <ul>
          ${missed.map((one) => html`<li>${whole(one)}</li>`)}
        </ul>`;
    }
    if (!sum || !own) {
      return html`<h1>${titleOf(view)}</h1>
        <p>${say("own-facts.ready", { count, seconds: seconds ?? 0 })}</p>
        ${this.onward(say("own-facts.go"))}`;
    }
    const { wasRight, counted, typed, answer } = own;
    if (view.isCheck) {
      return html`<h1 role="status">
          ${say("facts.resting", { next: view.number + 1, isLast: false })}
        </h1>
        ${typed === null ? this.onward(say("own-facts.next")) : nothing}`;
    }
    const verdict = wasRight ? "right" : !counted ? "lost" : typed === null ? "late" : "wrong";
    return html`<div role="status">
        <h1 class=${wasRight ? "good" : ""}>
          ${say(`own-facts.told.${verdict}`, { typed: typed ?? 0 })}
        </h1>
        <p class="sum">${filledIn(sum, html`<b>${answer}</b>`)}</p>
      </div>
      ${wasRight ? nothing : this.onward(say("own-facts.next"))}`;
  }

  protected override render() {
    const { view } = this;
    return view
      ? html`<section class="vbox centred" data-phase=${view.phase}>${this.content(view)}</section>`
      : nothing;
  }
}

export const screen = () => html`<facts-player></facts-player>`;
