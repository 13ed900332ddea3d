import { css, html } from "lit";
import { customElement } from "lit/decorators.js";
import { say } from "../../host/words/page.ts";
import { dialogLook, Modal } from "./modal.ts";
import { controls, layout } from "./styles.ts";

interface Question {
  title: string;
  /** What goes with it, a paragraph each. */
  says: readonly unknown[];
  /** The button that goes ahead, named for what it does. */
  yes: string;
  /** Going ahead loses nothing, so it is the button that stands out. */
  isHarmless?: boolean;
}

@customElement("confirm-dialog")
export class ConfirmDialog extends Modal {
  question!: Question;
  answer!: (yes: boolean) => void;

  static override styles = [
    controls,
    layout,
    dialogLook,
    css`
      dialog {
        width: min(34rem, 92vw);
        overflow-wrap: anywhere;
      }
      @media (min-width: 1600px) and (min-height: 900px) {
        dialog {
          zoom: 1.35;
        }
      }
    `,
  ];

  protected override render() {
    const { title, says, yes, isHarmless } = this.question;
    // The second half of a double click lands on whatever has just appeared under it.
    const close = (value: string) => (event: MouseEvent) => {
      if (event.detail < 2) this.dialog?.close(value);
    };
    return html`<dialog
      class="card"
      aria-labelledby="title"
      @mousedown=${(event: MouseEvent) => event.detail > 1 && event.preventDefault()}
      @close=${({ target }: Event) => this.answer((target as HTMLDialogElement).returnValue === "yes")}
    >
      <div class="stack">
        <h2 id="title">${title}</h2>
        ${says.map((paragraph) => html`<p>${paragraph}</p>`)}
        <div class="row">
          <button
            class=${isHarmless ? "" : "primary"}
            ?autofocus=${!isHarmless}
            @click=${close("")}
          >
            ${say("ui.cancel")}
          </button>
          <button
            class="push ${isHarmless ? "primary" : "danger"}"
            ?autofocus=${isHarmless}
            @click=${close("yes")}
          >
            ${yes}
          </button>
        </div>
      </div>
    </dialog>`;
  }
}

/** Asks before something that cannot be taken back. Unless it is harmless, Enter, Space and Escape all mean no. */
export function confirmed(question: Question): Promise<boolean> {
  const dialog = new ConfirmDialog();
  dialog.question = question;
  document.body.append(dialog);
  return new Promise((resolve) => {
    dialog.answer = (yes) => {
      dialog.remove();
      resolve(yes);
    };
  });
}
