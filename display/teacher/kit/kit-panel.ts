import { css, html, nothing } from "lit";
import type { BoardView, FlashView } from "../../../host/protocol.ts";
import { ConnectedElement } from "../../shared/connected-element.ts";
import { controls } from "../../shared/styles.ts";
import "./buzzer-check.ts";
import { headline, isFlashing } from "./headline.ts";

const STEPS = { waking: "Waking the board", writing: "Writing", checking: "Reading it back" };

/** Which board is in use, its firmware, and the buzzer check. */
export class KitPanel extends ConnectedElement {
  static override properties = { confirming: { state: true } };
  declare private confirming: boolean;

  static override styles = [
    controls,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 1rem;
      }
      p {
        max-width: 48em;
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
    const { text, tone } = headline(board);
    return html`
      <section class="card">
        <h2 class=${tone === "soft" ? "" : tone}>${text}</h2>
        <p role="status">${board.message}</p>
        ${kit.flash ? drawFlash(kit.flash) : nothing}
        ${isFlashing(kit.flash) ? nothing : this.confirming ? this.question(board) : this.choices(board)}
      </section>
      <buzzer-check class="card"></buzzer-check>
    `;
  }

  private choices(board: BoardView) {
    const others = board.candidates.filter(({ path }) => path !== board.port);
    const choose = (choice: string, label: string) =>
      html`<button @click=${() => this.ask("kit.choose", { board: choice })}>${label}</button>`;
    const { chosen } = this.parts.kit ?? {};
    return html`<div class="row">
      ${this.flashOffer(board)}
      ${others.map(({ path, label }) => choose(path, `Use ${label} on ${path}`))}
      ${chosen === "auto" ? nothing : choose("auto", "Look for a board")}
      ${chosen === "virtual" || board.state === "virtual" ? nothing : choose("virtual", "Use the virtual board")}
    </div>`;
  }

  private flashOffer(board: BoardView) {
    if (board.port === null) return nothing;
    const kind = board.state === "live" ? board.firmware?.kind : undefined;
    const upgrade = kind === "stock" || (kind && board.firmware?.outdated);
    const needed = board.state === "no-firmware" || upgrade;
    const label =
      this.parts.kit?.flash?.step === "failed"
        ? "Try flashing again"
        : upgrade
          ? "Upgrade the firmware"
          : kind
            ? "Flash the firmware again"
            : "Flash the firmware";
    return html`<button class=${needed ? "primary" : ""} @click=${() => (this.confirming = true)}>
      ${label}
    </button>`;
  }

  private question(board: BoardView) {
    const flash = () => {
      this.confirming = false;
      // A failure is shown here, where it stays until the next try.
      this.connection.request("kit.flash", {}).catch(() => undefined);
    };
    return html`
      <p>This replaces whatever program is on the board at ${board.port}.</p>
      <div class="row">
        <button class="primary" @click=${flash}>Flash it</button>
        <button @click=${() => (this.confirming = false)}>Leave it</button>
      </div>
    `;
  }

  override updated(changed: Map<string, unknown>): void {
    // The button that was pressed has gone, and the focus must not go with it.
    if (changed.has("confirming")) this.renderRoot.querySelector("button")?.focus();
  }
}

function drawFlash(flash: FlashView) {
  if (flash.step === "failed") return html`<p class="bad" role="alert">${flash.message}</p>`;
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

customElements.define("kit-panel", KitPanel);
