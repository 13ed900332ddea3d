import { css, html, nothing } from "lit";
import { ConnectedElement } from "../client/connected-element.ts";
import { onWindow } from "../ui/on-window.ts";
import { controls } from "../ui/styles.ts";

const TOAST_MS = 8000;

/** What the teacher must not miss: a lost link, failing saves, a notice, and each refusal. */
class ConsoleAlerts extends ConnectedElement {
  static override properties = { toast: { state: true } };
  declare private toast: string | undefined;
  private fade: ReturnType<typeof setTimeout> | undefined;

  static override styles = [
    controls,
    css`
      p {
        margin: 0;
        padding: 0.45rem 1rem;
        background: #8f0d1c;
        color: #fff;
        overflow-wrap: anywhere;
      }
      .notice {
        background: var(--accent);
        color: var(--dark-ink);
      }
      .toast {
        position: fixed;
        z-index: 5;
        bottom: 4.5rem;
        left: 1rem;
        display: flex;
        align-items: center;
        gap: 1rem;
        max-width: min(38rem, 90vw);
        border: 2px solid #fff;
        border-radius: 12px;
      }
      .toast button {
        flex: none;
      }
    `,
  ];

  private readonly onTrouble = (event: Event): void => {
    clearTimeout(this.fade);
    this.toast = (event as CustomEvent<string>).detail;
    this.fade = setTimeout(() => (this.toast = undefined), TOAST_MS + 30 * this.toast.length);
  };

  constructor() {
    super();
    onWindow(this, "trouble", this.onTrouble);
  }

  protected override render() {
    const { hall, notice } = this.parts;
    const lost = this.connection.state === "connecting" && hall !== undefined;
    return html`<div role="alert">
      ${lost ? html`<p>Lost the show. Reconnecting… If it has stopped, start it again.</p>` : nothing}
      ${hall?.saveError ? html`<p class="save-error">${hall.saveError}</p>` : nothing}
      ${notice ? html`<p class="notice">${notice}</p>` : nothing}
      ${
        this.toast
          ? html`<p class="toast">
              ${this.toast} <button @click=${() => (this.toast = undefined)}>OK</button>
            </p>`
          : nothing
      }
    </div>`;
  }
}

customElements.define("console-alerts", ConsoleAlerts);
