import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Timer } from "../../host/protocol/index.ts";
import { ConnectedElement } from "./connected-element.ts";

/** Such as `4:05`. */
export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

const REDRAW_MS = 50;

/**
 * A stretch of the host's clock running out, in the colour of the text around it. `look` is
 * `bar`, `seconds` or `clock`. It fires `second`, with the seconds left, as each one begins.
 */
@customElement("time-left")
export class TimeLeft extends ConnectedElement {
  @property({ attribute: false }) declare timer: Timer | null | undefined;
  @property() declare look: "bar" | "seconds" | "clock" | undefined;
  private redraw: ReturnType<typeof setTimeout> | undefined;
  private told = "";

  static override styles = css`
    :host(:not([look])),
    :host([look="bar"]) {
      display: block;
      height: 0.5em;
    }
    .bar {
      height: 100%;
      background: currentColor;
      transform-origin: left;
    }
  `;

  private get msLeft(): number {
    if (!this.timer) return 0;
    const left = this.timer.endsAt - this.connection.hostNow();
    return Math.max(0, Math.min(left, this.timer.totalMs));
  }

  protected override render() {
    if (!this.timer) return nothing;
    const seconds = Math.ceil(this.msLeft / 1000);
    if (this.look === "seconds") return html`<span role="timer">${Math.max(seconds, 1)}</span>`;
    if (this.look === "clock") return html`<span role="timer">${minutesAndSeconds(seconds)}</span>`;
    const share = this.msLeft / Math.max(this.timer.totalMs, 1);
    return html`<div class="bar" style="transform: scaleX(${share})"></div>`;
  }

  protected override updated(): void {
    clearTimeout(this.redraw);
    const left = this.msLeft;
    if (left === 0 || !this.isConnected) return;
    const wait = (this.look ?? "bar") === "bar" ? REDRAW_MS : (left % 1000) + 1;
    this.redraw = setTimeout(() => this.requestUpdate(), wait);
    const detail = Math.ceil(left / 1000);
    const moment = `${this.timer?.endsAt} ${detail}`;
    if (moment !== this.told) this.dispatchEvent(new CustomEvent("second", { detail }));
    this.told = moment;
  }
}
