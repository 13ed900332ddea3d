import { css, html, nothing } from "lit";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { onWindow } from "../../ui/on-window.ts";
import { controls } from "../../ui/styles.ts";
import { headline } from "./headline.ts";
import "./virtual-board.ts";

/** The board at a glance. It fires `buzzers-open` when the teacher wants the whole panel. */
export class BuzzerStatus extends ConnectedElement {
  static override styles = [
    controls,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0 0.6rem;
      }
      button.quiet {
        padding: 0.2em 0.4em;
        font-size: 0.9rem;
        text-align: left;
      }
      small {
        display: block;
      }
    `,
  ];

  private readonly redraw = () => this.requestUpdate();

  constructor() {
    super();
    for (const type of ["focus", "blur"]) onWindow(this, type, this.redraw);
  }

  override render() {
    const { board, kit, featured } = this.parts;
    if (!board) return nothing;
    const { text, tone } = headline(board, this.parts);
    // Keys and gamepads reach only the window in front, which is often the projector's.
    const deaf = featured?.kind === "tribulation" && !document.hasFocus();
    const open = () =>
      this.dispatchEvent(new Event("buzzers-open", { bubbles: true, composed: true }));
    return html`
      <button class="quiet" title=${say(board.phrase)} @click=${open}>
        <span class=${tone} role="status">
          ${tone === "bad" ? "▲" : "●"} ${kit?.check ? "Buzzer check is on" : text}
        </span>
      </button>
      ${board.virtual ? html`<virtual-board></virtual-board>` : nothing}
      ${deaf ? html`<small class="bad">Click this window for the keys to work.</small>` : nothing}
    `;
  }
}

customElements.define("buzzer-status", BuzzerStatus);
