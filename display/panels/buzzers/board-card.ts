import { css, html, nothing } from "lit";
import {
  MOST_WIRED_BOARDS,
  type ConnectedBoard,
  type FlashView,
} from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { confirmed } from "../../ui/confirm.ts";
import { seatMark } from "../../ui/seats.ts";
import { controls, layout } from "../../ui/styles.ts";
import { isFlashing, teamsOn } from "./headline.ts";
import { ownerName, type Teams } from "./names.ts";

function drawFlash(flash: FlashView) {
  if (flash.step === "failed") return html`<p class="bad" role="alert">${say(flash.phrase)}</p>`;
  if (flash.step === "done")
    return html`<p class="good" role="status">${say("buzzers.flashed")}</p>`;
  return html`<label>
    ${say(`buzzers.flashing.${flash.step}`)}
    <progress max="100" value=${flash.percent}></progress>
  </label>`;
}

/** One Arduino: whose buttons it has, and what it needs. */
export class BoardCard extends ConnectedElement {
  static override properties = { board: { attribute: false }, teams: { attribute: false } };
  declare board: ConnectedBoard;
  declare teams: Teams;

  static override styles = [
    controls,
    layout,
    css`
      :host {
        display: block;
      }
      section {
        padding: var(--space-s) var(--space-m);
        border: 3px solid var(--raised);
        border-radius: var(--radius-m);
      }
      .pressed {
        border-color: var(--accent-ink);
        box-shadow: 0 0 0 var(--space-xs) var(--accent);
      }
      h3 {
        overflow-wrap: anywhere;
      }
      button {
        text-align: start;
      }
      progress {
        display: block;
        width: min(100%, 30rem);
        height: var(--space-l);
        accent-color: var(--accent);
      }
    `,
  ];

  override render() {
    const { board } = this;
    const { port, name, flash } = board;
    const kind = name ?? say("buzzers.board");
    const where = port ? say("buzzers.board-on", { name: kind, port }) : kind;
    const isNumbered = board.number !== null && this.parts.boards?.remembered.length !== 1;
    const title = isNumbered
      ? say("buzzers.numbered", { number: (board.number ?? 0) + 1, where })
      : where;
    const seats = teamsOn(board.virtual ? [] : board.wired);
    return html`<section
      class="stack tight ${board.pressedLast ? "pressed" : ""}"
      aria-label=${title}
    >
      <div class="row">
        <h3>${title}</h3>
        ${
          seats.length > 0
            ? html`<span role="img" aria-label=${this.named(seats)}>${seats.map(seatMark)}</span>`
            : nothing
        }
      </div>
      ${flash ? drawFlash(flash) : nothing}
      ${isFlashing(flash) ? nothing : board.isUnknown ? this.question() : this.state()}
    </section>`;
  }

  private named(seats: number[]): string {
    return say("buzzers.teams", { teams: seats.map((seat) => ownerName(this.teams, seat)) });
  }

  private question() {
    const { port, pressedLast } = this.board;
    const { remembered = [], connected = [] } = this.parts.boards ?? {};
    const answer = (number: number, words: unknown) =>
      html`<button @click=${() => port && this.ask("buzzers.number", { port, number })}>
        ${words}
      </button>`;
    return html`<p role="status">
        ${pressedLast ? html`<b>${say("buzzers.pressed-here")}</b>` : say("buzzers.whose-board")}
      </p>
      <div class="row">
        ${remembered.map((wired, number) => {
          if (connected.some((other) => other.number === number)) return nothing;
          const seats = teamsOn(wired);
          const marks = html`<span aria-hidden="true">${seats.map(seatMark)}</span>`;
          return answer(
            number,
            html`${marks} ${seats.length > 0 ? this.named(seats) : say("buzzers.nobody")}`,
          );
        })}
        ${
          remembered.length < MOST_WIRED_BOARDS
            ? answer(remembered.length, say("buzzers.new-board"))
            : nothing
        }
      </div>`;
  }

  private state() {
    const { port, state, phrase, canFlash } = this.board;
    const isBlank = state === "no-firmware";
    const buttons = [
      this.flashOffer(),
      isBlank && port
        ? html`<button @click=${() => this.ask("buzzers.add", { port })}>
            ${say("buzzers.retry")}
          </button>`
        : null,
      this.swapOffer(),
    ].filter((button) => button !== null);
    return html`<p role="status">${say(phrase)}</p>
      ${isBlank && canFlash ? html`<p class="note">${say("buzzers.about-firmware")}</p>` : nothing}
      ${buttons.length > 0 ? html`<div class="row">${buttons}</div>` : nothing}`;
  }

  /** For when she finds that she answered the wrong way round. */
  private swapOffer() {
    const { port, number, state } = this.board;
    const isPair = this.parts.boards?.remembered.length === 2;
    if (!isPair || !port || state !== "live" || number === null) return null;
    return html`<button @click=${() => this.ask("buzzers.number", { port, number: 1 - number })}>
      ${say("buzzers.swap")}
    </button>`;
  }

  private flashOffer() {
    const { port, portError, state, canFlash, firmware, flash } = this.board;
    if (port === null || portError !== null || state === "lost" || !canFlash) return null;
    const upgrade = state === "live" && (firmware?.kind === "stock" || firmware?.outdated);
    const failed = flash?.step === "failed";
    const offer = failed ? "retry" : upgrade ? "upgrade" : state === "live" ? "again" : "first";
    // Nothing calls for it in a lesson, so it is offered only in Settings.
    if (offer === "again" && !this.hasAttribute("in-full")) return null;
    const needed = state === "no-firmware" || upgrade || failed;
    return html`<button class=${needed ? "primary" : ""} @click=${() => this.flash(port)}>
      ${say(`buzzers.flash.${offer}`)}
    </button>`;
  }

  private async flash(port: string): Promise<void> {
    const question = {
      title: say("buzzers.flash-question"),
      says: [say("buzzers.flash-replaces", { port })],
      yes: say("buzzers.flash-yes"),
    };
    if (!(await confirmed(question))) return;
    // Once it has begun, a failure is shown on the card, where it stays until the next try.
    const flashing = this.connection.request("buzzers.flash", { port });
    await this.attempt(
      flashing.catch((error: unknown) => {
        if (!this.parts.boards?.connected.some(({ flash }) => flash?.step === "failed"))
          throw error;
      }),
    );
  }
}

customElements.define("board-card", BoardCard);
