import { css, html } from "lit";
import { customElement, property } from "lit/decorators.js";
import { say } from "../../../host/words/page.ts";
import { dialogLook, Modal } from "../../ui/modal.ts";
import { controls } from "../../ui/styles.ts";

/** Choices that rise from the foot of the screen, where a hand can reach them on a wall. */
@customElement("bottom-sheet")
export class BottomSheet extends Modal {
  @property() declare heading: string;

  static override styles = [
    controls,
    dialogLook,
    css`
      dialog {
        width: min(70em, 98vw);
        max-width: none;
        max-height: 85vh;
        margin: auto auto 0;
        padding: 0;
        border-radius: var(--radius-l) var(--radius-l) 0 0;
        background: var(--panel);
      }
      div {
        display: grid;
        gap: 0.7em;
        padding: 0.8em 1em 0.4em;
      }
      h2 {
        margin: 0;
        font-size: 1.25em;
        overflow-wrap: anywhere;
      }
      button {
        justify-self: end;
        min-width: 8em;
        min-height: var(--control);
      }
    `,
  ];

  /** The focus goes back to where it was, and then `close` is fired. */
  close(): void {
    this.dialog?.close();
  }

  protected override render() {
    // The second half of a double tap lands on whatever has just risen under the finger.
    const once = {
      capture: true,
      handleEvent: (event: MouseEvent) => {
        if (event.detail < 2) this.hasBeenTapped = true;
        if (!this.hasBeenTapped) event.stopImmediatePropagation();
        else if (event.target === this.dialog) this.close();
      },
    };
    return html`<dialog
      aria-labelledby="heading"
      @click=${once}
      @close=${() => this.dispatchEvent(new Event("close"))}
    >
      <div>
        <h2 id="heading">${this.heading}</h2>
        <slot></slot>
        <button @click=${() => this.close()}>${say("playing.play-on")}</button>
      </div>
    </dialog>`;
  }

  private hasBeenTapped = false;
}
