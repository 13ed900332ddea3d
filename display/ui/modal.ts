import { css, LitElement } from "lit";
import { holdKeys } from "./shortcuts.ts";

export const dialogLook = css`
  dialog {
    border: 1px solid var(--edge);
    color: var(--ink);
  }
  dialog::backdrop {
    background: var(--shade);
  }
`;

function openDialogsIn(root: ParentNode): HTMLDialogElement[] {
  return [...root.querySelectorAll("*")].flatMap((element) => {
    if (element instanceof HTMLDialogElement && element.open) return [element];
    return element.shadowRoot ? openDialogsIn(element.shadowRoot) : [];
  });
}

/** Draws a `<dialog>`, which opens at once as the page's only one and keeps every key to itself. */
export class Modal extends LitElement {
  protected get dialog(): HTMLDialogElement | null {
    return this.renderRoot.querySelector("dialog");
  }

  constructor() {
    super();
    holdKeys(this, () => this.dialog?.open === true);
  }

  protected override firstUpdated(): void {
    // A browser would stack them. A question that is closed here is answered no.
    for (const other of openDialogsIn(document)) other.close();
    this.dialog?.showModal();
  }
}
