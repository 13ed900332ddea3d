import { css, html, nothing } from "lit";
import type { BoardView, FlashView } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { controls } from "../../ui/styles.ts";
import "./buzzer-check.ts";
import { boardHelp } from "./board-help.ts";
import { faultsOf, headline, isFlashing } from "./headline.ts";

const STEPS = { waking: "Waking the board", writing: "Writing", checking: "Reading it back" };

/** Which board is in use, its firmware, and the buzzer check. */
export class BuzzersPanel extends ConnectedElement {
  static override properties = { confirming: { state: true } };
  /** The port that the teacher is being asked about. Another board needs another yes. */
  declare private confirming: string | undefined;

  static override styles = [
    controls,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 1rem;
      }
      p {
        max-width: 64em;
      }
      section > :last-child,
      details > :last-child {
        margin-bottom: 0;
      }
      summary {
        font-weight: 400;
      }
      li {
        margin-bottom: 0.3em;
      }
      progress {
        display: block;
        width: min(100%, 30rem);
        height: 1.5rem;
        accent-color: var(--accent);
      }
    `,
  ];

  override render() {
    const { board, kit } = this.parts;
    if (!board || !kit) return nothing;
    const { text, tone } = headline(board, this.parts);
    const faults = faultsOf(this.parts);
    const news = [
      faults.some(({ stopsPlay }) => stopsPlay) ? "" : say(board.phrase),
      faults.length > 0 ? "The check below says what to do." : "",
    ].join(" ");
    const asking = board.port === this.confirming;
    return html`
      <section class="card">
        <h2 class=${tone === "soft" ? "" : tone}>${text}</h2>
        ${kit.flash ? drawFlash(kit.flash) : nothing}
        ${
          isFlashing(kit.flash)
            ? nothing
            : html`<p role="status">${news}</p>
                ${asking ? this.question(board) : this.choices(board)}`
        }
      </section>
      <buzzer-check class="card"></buzzer-check>
    `;
  }

  private choices(board: BoardView) {
    const others = board.candidates.filter(({ path }) => path !== board.port);
    const choose = (choice: string, label: string) =>
      html`<button @click=${() => this.ask("kit.choose", { board: choice })}>${label}</button>`;
    const { chosen = "auto" } = this.parts.kit ?? {};
    const settled = chosen === "auto" || board.state === "live";
    const virtual = chosen === "virtual" || board.state === "virtual";
    return html`<div class="row">
        ${this.flashOffer(board)}
        ${board.state === "no-firmware" ? choose(chosen, "Check it again") : nothing}
        ${others.map(({ path, label }) => choose(path, `Use ${label} on ${path}`))}
        ${settled ? nothing : choose("auto", "Look for a board")}
        ${virtual ? nothing : choose("virtual", "Use the virtual board")}
      </div>
      ${boardHelp(board.state, chosen)}`;
  }

  private flashOffer(board: BoardView) {
    const { port, portError } = board;
    if (port === null || portError !== null || board.state === "lost") return nothing;
    const failed = this.parts.kit?.flash?.step === "failed";
    const kind = board.state === "live" ? board.firmware?.kind : undefined;
    const upgrade = kind === "stock" || (kind && board.firmware?.outdated);
    const needed = board.state === "no-firmware" || upgrade || failed;
    const label = failed
      ? "Try flashing again"
      : upgrade
        ? "Upgrade the firmware"
        : kind
          ? "Flash the firmware again"
          : "Flash the firmware";
    return html`<button class=${needed ? "primary" : ""} @click=${() => (this.confirming = port)}>
      ${label}
    </button>`;
  }

  private question(board: BoardView) {
    const flash = () => {
      this.confirming = undefined;
      // A failure is shown here, where it stays until the next try.
      this.connection.request("kit.flash", {}).catch(() => undefined);
    };
    return html`
      <p><b>This replaces whatever program is on the board at ${board.port}.</b></p>
      <div class="row">
        <button class="primary" @click=${flash}>Flash it</button>
        <button @click=${() => (this.confirming = undefined)}>Leave it</button>
      </div>
    `;
  }

  override updated(changed: Map<string, unknown>): void {
    // The button that was pressed has gone, and the focus must not go with it.
    if (changed.has("confirming")) this.renderRoot.querySelector("button")?.focus();
  }
}

function drawFlash(flash: FlashView) {
  if (flash.step === "failed") return html`<p class="bad" role="alert">${say(flash.phrase)}</p>`;
  if (flash.step === "done") {
    return html`<p class="good" role="status">
      The firmware was written and read back correctly.
    </p>`;
  }
  return html`<label>
    ${STEPS[flash.step]}. Leave the cable in.
    <progress max="100" value=${flash.percent}></progress>
  </label>`;
}

customElements.define("buzzers-panel", BuzzersPanel);
