import { css, html, LitElement } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { say } from "../../../host/words/page.ts";
import "../../ui/fingers.ts";
import type { FingerEvent } from "../../ui/fingers.ts";
import { momentOf, onWindow } from "../../ui/window.ts";
import { seatColour } from "../../ui/seats.ts";
import { onKey } from "../../ui/shortcuts.ts";
import { base } from "../../ui/styles.ts";

/** Fires `press` on the way down, with the moment on the page's clock. Space presses it too. */
@customElement("big-buzzer")
export class BigBuzzer extends LitElement {
  @property({ type: Number }) declare team: number;
  @property() declare label: string;
  /** A press is worth making now. It is sent either way: the host judges false starts. */
  @property({ type: Boolean }) declare live: boolean;
  @state() declare private down: boolean;

  static override styles = [
    base,
    css`
      button {
        padding: 0 6px;
        border: 5px solid var(--ink);
        border-radius: 32px;
        box-shadow: inset 0 -14px 0 rgba(0, 0, 0, 0.25);
        color: var(--dark-ink);
        font-size: 2.4em;
        font-weight: 700;
        touch-action: none;
        -webkit-touch-callout: none;
        -webkit-user-select: none;
        user-select: none;
      }
      button:not(.live) {
        border-color: transparent;
        font-size: 1.5em;
        opacity: 0.7;
      }
      button.down {
        box-shadow: inset 0 10px 0 rgba(0, 0, 0, 0.35);
      }
    `,
  ];

  constructor() {
    super();
    onKey(this, this.key);
    onWindow(this, "keyup", this.release);
  }

  private press(at: number): void {
    this.dispatchEvent(new CustomEvent("press", { detail: at }));
  }

  private readonly felt = ({ detail: { edge, at } }: FingerEvent): void => {
    if (edge === "down") this.press(at);
    if (edge !== "move") this.down = edge === "down";
  };

  private readonly release = (): void => {
    this.down = false;
  };

  private readonly key = (key: string, event: KeyboardEvent): void => {
    const target = event.composedPath()[0];
    const onBuzzer = target === this.renderRoot.querySelector("button");
    const onOtherButton = target instanceof HTMLButtonElement && !onBuzzer;
    if (onOtherButton || !(key === " " || (key === "enter" && onBuzzer))) return;
    event.preventDefault();
    if (!event.repeat) this.press(momentOf(event));
    this.down = true;
  };

  /** A screen reader clicks without touching. */
  private readonly spokenClick = (event: MouseEvent): void => {
    if (event.detail === 0) this.press(momentOf(event));
  };

  protected override render() {
    return html`<button
      class="fill ${this.live ? "live" : ""} ${this.down ? "down" : ""}"
      style="background: ${seatColour(this.team)}"
      aria-label=${say("seat.buzzer", { label: this.label })}
      data-fingers
      @finger=${this.felt}
      @click=${this.spokenClick}
    >
      ${this.label}
    </button>`;
  }
}
