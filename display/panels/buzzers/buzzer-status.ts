import { css, html, nothing } from "lit";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { onWindow } from "../../ui/window.ts";
import { controls } from "../../ui/styles.ts";
import { headline } from "./headline.ts";
import { teamsOf } from "./names.ts";
import "./virtual-board.ts";

/** The buzzers at a glance. It fires `buzzers-open` when the teacher wants the whole panel. */
export class BuzzerStatus extends ConnectedElement {
  static override properties = { forLesson: { type: Boolean, attribute: "for-lesson" } };
  /** Before a game: any team that has no button is named. */
  declare forLesson: boolean;

  static override styles = [
    controls,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0 var(--space-s);
      }
      button.quiet {
        padding: var(--space-xs) var(--space-s);
        font-size: var(--text-s);
        text-align: start;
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
    const { boards, buzzers, featured } = this.parts;
    if (!boards || !buzzers) return nothing;
    const { text, tone, without } = headline(
      this.parts,
      teamsOf(this.parts, this.forLesson),
      this.forLesson,
    );
    const inGame = !this.forLesson && featured?.kind === "tribulation";
    const open = () => {
      this.dispatchEvent(new Event("buzzers-open", { bubbles: true, composed: true }));
      if (without !== undefined) void this.ask("buzzers.offer", { owner: without });
    };
    return html`
      <button class="quiet" @click=${open}>
        <span class=${tone} aria-live="polite">
          <span aria-hidden="true">${tone === "bad" ? "▲" : "●"}</span>
          ${buzzers.check ? say("buzzers.check-is-on") : text}
        </span>
      </button>
      ${inGame && buzzers.chosen === "virtual" ? html`<virtual-board></virtual-board>` : nothing}
      ${
        // Keys and gamepads reach only the window in front, which is often the projector's.
        inGame && !document.hasFocus()
          ? html`<small class="bad">${say("buzzers.click-here")}</small>`
          : nothing
      }
    `;
  }
}

customElements.define("buzzer-status", BuzzerStatus);
