import { css, html, nothing } from "lit";
import type { BoardsView } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { onWindow } from "../../ui/window.ts";
import { controls, layout } from "../../ui/styles.ts";
import "../serial/connect-buzzers.ts";
import "./board-card.ts";
import "./buzzer-check.ts";
import { connectedPads } from "./gamepads.ts";
import { headline, missingBoards } from "./headline.ts";
import { ownerName, padName, teamsOf } from "./names.ts";

const LOOK_MS = 1500;

/** What is connected, and whose each button is. Unless `forLesson`, it is the whole of it, for Settings. */
export class BuzzersPanel extends ConnectedElement {
  static override properties = { forLesson: { type: Boolean, attribute: "for-lesson" } };
  declare forLesson: boolean;
  private looking: ReturnType<typeof setInterval> | undefined;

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
      li {
        margin-bottom: var(--space-xs);
      }
      button {
        overflow-wrap: anywhere;
      }
    `,
  ];

  private readonly redraw = () => this.requestUpdate();

  constructor() {
    super();
    for (const type of ["gamepadconnected", "gamepaddisconnected"])
      onWindow(this, type, this.redraw);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const look = () => void this.connection.request("buzzers.look", {}).catch(() => undefined);
    this.looking = setInterval(look, LOOK_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.looking);
  }

  override render() {
    const { boards, buzzers } = this.parts;
    if (!boards || !buzzers) return nothing;
    const teams = teamsOf(this.parts, this.forLesson);
    const { text, tone } = headline(this.parts, teams, this.forLesson);
    const cabled = boards.connected.filter(
      ({ port, state, flash }) => port !== null || state === "lost" || flash !== null,
    );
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
    const button = (words: string, act: () => unknown, look = "") =>
      html`<button class=${look} @click=${act}>${words}</button>`;
    const choose = (board: string, words: string) =>
      button(words, () => this.ask("buzzers.choose", { board }));
    const add = (port: string) => this.ask("buzzers.add", { port });
    const addAll = async () => {
      for (const { path } of unused) await add(path);
    };
    const isLive = connected.some(({ state }) => state === "live");
    const offers = [
      !isLive && unused.length > 1 && button(say("buzzers.use-all"), addAll, "primary"),
      ...unused.map(({ path: port, label: name }) =>
        isLive
          ? button(say("buzzers.use-too", { name, port }), () => add(port), "primary")
          : choose(port, say("buzzers.use", { name, port })),
      ),
      chosen !== "auto" && !isLive && choose("auto", say("buzzers.look")),
      chosen !== "virtual" && !this.forLesson && choose("virtual", say("buzzers.use-virtual")),
    ].filter(Boolean);
    return offers.length > 0 ? html`<div class="row">${offers}</div>` : nothing;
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

customElements.define("buzzers-panel", BuzzersPanel);
