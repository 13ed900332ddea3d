import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { MOST_WIRED_BOARDS } from "../../../host/protocol/index.ts";
import type { ConnectedBoard, FlashView, BoardsView } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { confirmed } from "../../ui/confirm.ts";
import { button } from "../../ui/fields.ts";
import { seatMark } from "../../ui/seats.ts";
import { controls, layout } from "../../ui/styles.ts";
import { isFlashing, teamsOn, headline, missingBoards } from "./buzzer-status.ts";
import { ownerName, padName, teamsOf, type Teams } from "./owners.ts";
import { radioHelp } from "./radios.ts";
import "../serial/connect-buzzers.ts";
import "./buzzer-check.ts";
import { connectedPads } from "./laptop-inputs.ts";
import { whileConnected } from "../../ui/window.ts";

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
@customElement("board-card")
export class BoardCard extends ConnectedElement {
  @property({ attribute: false }) declare board: ConnectedBoard;
  @property({ attribute: false }) declare teams: Teams;

  static override styles = [
    controls,
    layout,
    css`
      section {
        padding: var(--space-s) var(--space-m);
        border: 3px solid var(--raised);
        border-radius: var(--radius-m);
      }
      .pressed {
        border-color: var(--accent-ink);
        outline: var(--space-xs) solid var(--accent);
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
    const kind = name ?? say(board.isRadio ? "radios.one" : "buzzers.board");
    const where = port ? say("buzzers.board-on", { name: kind, port }) : kind;
    const isNumbered = board.number !== null && this.parts.boards?.remembered.length !== 1;
    const title = isNumbered
      ? say("buzzers.numbered", { number: (board.number ?? 0) + 1, where })
      : where;
    const seats = teamsOn(board.virtual ? [] : board.wired);
    const marks = html`<span role="img" aria-label=${this.named(seats)}
      >${seats.map(seatMark)}</span
    >`;
    return html`<section
      class="stack tight ${board.pressedLast ? "pressed" : ""}"
      aria-label=${title}
    >
      <div class="row">
        <h3>${title}</h3>
        ${seats.length > 0 ? marks : nothing}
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
      button(words, () => port && this.ask("buzzers.number", { port, number }));
    const another = answer(remembered.length, say("buzzers.new-board"));
    return html`<p role="status">
        ${pressedLast ? html`<b>${say("buzzers.pressed-here")}</b>` : say("buzzers.whose-board")}
      </p>
      <div class="row">
        ${remembered.map((wired, number) => {
          if (connected.some((other) => other.number === number)) return nothing;
          const seats = teamsOn(wired);
          const marks = html`<span aria-hidden="true">${seats.map(seatMark)}</span>`;
          const teams = seats.length > 0 ? this.named(seats) : say("buzzers.nobody");
          return answer(number, html`${marks} ${teams}`);
        })}
        ${remembered.length < MOST_WIRED_BOARDS ? another : nothing}
      </div>`;
  }

  private state() {
    const { port, state, phrase, canFlash, isRadio } = this.board;
    // A micro:bit is tried again by itself.
    const isBlank = state === "no-firmware" && !isRadio;
    const retry =
      isBlank && port && button(say("buzzers.retry"), () => this.ask("buzzers.add", { port }));
    const buttons = [this.flashOffer(), retry, this.swapOffer()].filter(Boolean);
    return html`<p role="status">${say(phrase)}</p>
      ${isRadio && state === "live" ? this.radiosHeard() : nothing}
      ${isBlank && canFlash ? html`<p class="note">${say("buzzers.about-firmware")}</p>` : nothing}
      ${buttons.length > 0 ? html`<div class="row">${buttons}</div>` : nothing}`;
  }

  private radiosHeard() {
    const heard = this.parts.buzzers?.radios.filter(({ signal }) => signal !== "silent") ?? [];
    const [count, weak] = [heard.length, heard.filter(({ signal }) => signal === "weak").length];
    return html`<p>${say("radios.heard", { count, weak })}</p>`;
  }

  /** For when she finds that she answered the wrong way round. */
  private swapOffer() {
    const { port, number, state } = this.board;
    const isPair = this.parts.boards?.remembered.length === 2;
    if (!isPair || !port || state !== "live" || number === null) return null;
    const swap = () => this.ask("buzzers.number", { port, number: 1 - number });
    return button(say("buzzers.swap"), swap);
  }

  private flashOffer() {
    const { port, portError, state, canFlash, firmware, flash } = this.board;
    if (port === null || portError !== null || state === "lost" || !canFlash) return null;
    const upgrade = state === "live" && (firmware?.kind === "stock" || firmware?.outdated);
    const failed = flash?.step === "failed";
    const offer = failed ? "retry" : upgrade ? "upgrade" : state === "live" ? "again" : "first";
    // Nothing calls for it in a lesson, so it is offered only in Settings.
    if (offer === "again" && !this.hasAttribute("in-full")) return null;
    const look = state === "no-firmware" || upgrade || failed ? "primary" : "";
    return button(say(`buzzers.flash.${offer}`), () => this.flash(port), { look });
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

const LOOK_MS = 1500;

/** What is connected, and whose each button is. Unless `forLesson`, it is the whole of it, for Settings. */
@customElement("buzzers-panel")
export class BuzzersPanel extends ConnectedElement {
  static override redrawOn = ["gamepadconnected", "gamepaddisconnected"];
  @property({ type: Boolean, attribute: "for-lesson" }) declare forLesson: boolean;

  static override styles = [
    controls,
    layout,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: var(--space-m);
      }
      .tiles {
        grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
      }
      summary {
        font-weight: 400;
      }
      ol {
        margin: 0;
      }
      li .button {
        display: inline-flex;
        align-items: center;
      }
      li {
        margin-bottom: var(--space-xs);
      }
      button {
        overflow-wrap: anywhere;
      }
    `,
  ];

  constructor() {
    super();
    const look = () => void this.connection.request("buzzers.look", {}).catch(() => undefined);
    whileConnected(this, () => {
      const looking = setInterval(look, LOOK_MS);
      return () => clearInterval(looking);
    });
  }

  override render() {
    const { boards, buzzers } = this.parts;
    if (!boards || !buzzers) return nothing;
    const teams = teamsOf(this.parts, this.forLesson);
    const { text, tone } = headline(this.parts, teams, this.forLesson);
    const cabled = boards.connected.filter(
      ({ port, state, flash }) => port !== null || state === "lost" || flash !== null,
    );
    const lacksProgram = cabled.some(({ isRadio, state }) => isRadio && state === "no-firmware");
    const card = (board: (typeof cabled)[number]) =>
      html`<board-card .board=${board} .teams=${teams} ?in-full=${!this.forLesson}></board-card>`;
    return html`
      <section class="card stack tight">
        <h2 class=${tone === "soft" ? "" : tone}>${text}</h2>
        ${cabled.length > 0 ? html`<div class="tiles">${cabled.map(card)}</div>` : this.noBoard()}
        ${missingBoards(this.parts, this.forLesson ? teams : undefined).map((seats) => {
          const names = seats.map((seat) => ownerName(teams, seat));
          return html`<p>${say("buzzers.missing-board", { teams: names })}</p>`;
        })}
        ${this.parts.platform?.serial === "listed" ? nothing : html`<connect-buzzers></connect-buzzers>`}
        ${this.gamepads()} ${this.choices(boards, buzzers.chosen)} ${this.help(buzzers.chosen)}
        ${this.otherPorts(boards)}
        ${this.parts.platform?.serial === "none" ? nothing : radioHelp(this.parts, lacksProgram)}
      </section>
      <buzzer-check class="card" ?for-lesson=${this.forLesson}></buzzer-check>
    `;
  }

  private noBoard() {
    const board = this.parts.boards?.connected[0];
    if (!board) return nothing;
    const standsIn = board.phrase.code === "board.virtual-and-searching";
    return html`<p role="status">${standsIn ? say("buzzers.plug-in") : say(board.phrase)}</p>`;
  }

  private gamepads() {
    const pads = connectedPads();
    if (pads.length === 0) return nothing;
    const names = pads.map(({ name, nth }) => padName(name, nth));
    return html`<p role="status">${say("buzzers.pads-connected", { names })}</p>
      ${pads.some(({ nth }) => nth > 0) ? html`<p class="note">${say("buzzers.twin-pads")}</p>` : nothing}`;
  }

  private choices({ unused, connected }: BoardsView, chosen: string) {
    const choose = (board: string, words: string) =>
      button(words, () => this.ask("buzzers.choose", { board }));
    const add = (port: string) => this.ask("buzzers.add", { port });
    const addAll = async () => {
      for (const { path } of unused) await add(path);
    };
    const isLive = connected.some(({ state }) => state === "live");
    const offers = [
      !isLive && unused.length > 1 && button(say("buzzers.use-all"), addAll, { look: "primary" }),
      ...unused.map(({ path: port, label: name }) =>
        isLive
          ? button(say("buzzers.use-too", { name, port }), () => add(port), { look: "primary" })
          : choose(port, say("buzzers.use", { name, port })),
      ),
      chosen !== "auto" && !isLive && choose("auto", say("buzzers.look")),
      chosen !== "virtual" && !this.forLesson && choose("virtual", say("buzzers.use-virtual")),
    ].filter(Boolean);
    return offers.length > 0 ? html`<div class="row">${offers}</div>` : nothing;
  }

  private otherPorts({ others, connected }: BoardsView) {
    const isLive = connected.some(({ state }) => state === "live");
    if (others.length === 0 || (isLive && this.forLesson)) return nothing;
    const use = (port: string) =>
      button(say("buzzers.use-port", { port }), () => this.ask("buzzers.add", { port }));
    return html`<div class="row">
      <p class="note">${say("buzzers.other-ports")}</p>
      ${others.map(use)}
    </div>`;
  }

  /** What someone who has never programmed a board would ask next. */
  private help(chosen: string) {
    const state = this.parts.boards?.connected[0]?.state;
    if (state === "choose") return html`<p class="note">${say("buzzers.help.which")}</p>`;
    if (state !== "virtual" || chosen !== "auto") return nothing;
    return html`<details>
      <summary>${say("buzzers.help.title")}</summary>
      <ol>
        <li>${say("buzzers.help.gamepad")}</li>
        <li>${say("buzzers.help.cable")}</li>
        <li>${say("board.clone-drivers")}</li>
        ${this.parts.platform?.serial === "listed" ? html`<li>${say("buzzers.help.doctor")}</li>` : nothing}
      </ol>
    </details>`;
  }
}
