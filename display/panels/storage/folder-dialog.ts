import { css, html, nothing } from "lit";
import { say } from "../../../host/words/page.ts";
import { confirmed } from "../../ui/confirm.ts";
import { button } from "../../ui/fields.ts";
import { dialogLook } from "../../ui/modal.ts";
import { holdKeys } from "../../ui/shortcuts.ts";
import { controls, layout } from "../../ui/styles.ts";
import { BackupElement } from "./backup-element.ts";

const STEPS = ["press", "make", "allow"];

/** Leads her through the browser's own dialogs, or says what to do where there are no folders. */
class FolderDialog extends BackupElement {
  static override styles = [
    controls,
    layout,
    dialogLook,
    css`
      dialog {
        width: min(40rem, 92vw);
      }
      ol {
        display: grid;
        gap: var(--space-xs);
        margin: 0;
      }
    `,
  ];

  private readonly backedUpBefore = this.parts.browserStorage?.backedUpAt;
  private readonly close = () => this.remove();

  constructor() {
    super();
    holdKeys(this);
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector("dialog")?.showModal();
  }

  protected override updated(): void {
    const { folder, backedUpAt } = this.parts.browserStorage ?? {};
    if (folder || backedUpAt !== this.backedUpBefore) this.close();
  }

  private readonly keepNames = async () => {
    this.close();
    const question = {
      title: say("folder.keep-names-title"),
      says: [say("folder.keep-names-says"), say("folder.keep-names-wipe")],
      yes: say("folder.keep-names-yes"),
    };
    if (await confirmed(question)) await this.ask("storage.keepNames", {});
  };

  protected override render() {
    const { namesIn = "memory", trouble } = this.parts.browserStorage ?? {};
    const mayKeepNames = !trouble && (namesIn === "memory" || namesIn === "left");
    const how = this.hasFolders
      ? html`<ol>
            ${STEPS.map((step) => html`<li>${say(`folder.step.${step}`)}</li>`)}
          </ol>
          <p class="note">${say("folder.have-one")}</p>`
      : html`<p>${say("folder.none-here")}</p>`;
    const next = this.hasFolders
      ? button(say("folder.choose"), () => this.chooseFolder(), { look: "primary" })
      : this.saveButton("primary");
    return html`<dialog class="card" aria-labelledby="title" @close=${this.close}>
      <div class="stack">
        <h2 id="title">${say(this.hasFolders ? "folder.title" : "folder.title-backup")}</h2>
        <p>${say(`storage.names.${namesIn}`)}</p>
        ${how}
        <div class="row">
          ${next} ${button(say("folder.not-now"), this.close)}
          ${mayKeepNames ? button(say("folder.keep-names"), this.keepNames, { look: "quiet push" }) : nothing}
        </div>
      </div>
    </dialog>`;
  }
}

customElements.define("folder-dialog", FolderDialog);

export function leadToFolder(): void {
  if (!document.querySelector("folder-dialog")) document.body.append(new FolderDialog());
}
