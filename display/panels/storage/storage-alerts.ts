import { css, html, nothing } from "lit";
import type { BrowserStorageView } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { Kept } from "../../ui/kept.ts";
import { onWindow } from "../../ui/window.ts";
import { controls, layout } from "../../ui/styles.ts";
import { BackupElement } from "./backup-element.ts";
import { allowFolder, canChooseFolder, FOLDER_CHANGED } from "./backup-folder.ts";

const RETRY_MS = 60_000;

/** The bars that she has put away. */
const dismissed = new Kept<string[]>("storage-dismissed", []);

/** In the one file: makes the automatic backups, and says when the teacher's work is at risk. */
class StorageAlerts extends BackupElement {
  static override properties = { ...BackupElement.properties, failure: { state: true } };
  /** Why the last automatic backup failed. */
  declare private failure: string | undefined;
  private mayTry = true;

  static override styles = [
    controls,
    layout,
    css`
      .row {
        padding: var(--space-xs) var(--space-m);
        border-top: 1px solid var(--edge);
        background: var(--panel);
        font-size: var(--text-s);
      }
      .row[role="alert"] {
        background: var(--alarm);
        color: var(--light-ink);
      }
      p {
        flex: 1 1 20rem;
      }
    `,
  ];

  constructor() {
    super();
    onWindow(this, FOLDER_CHANGED, () => ([this.failure, this.mayTry] = [undefined, true]));
    onWindow(this, "beforeunload", (event) => {
      const { browserStorage: storage, games } = this.parts;
      const isLosing =
        storage?.trouble === "blocked" || storage?.trouble === "newer" || games?.saveError;
      if (isLosing && typeof storage?.revision === "number") event.preventDefault();
    });
  }

  protected override updated(): void {
    const { isDue, isEmpty, trouble } = this.parts.browserStorage ?? {};
    // An older copy has none of her work, and would put its nothing over the newer one's backup.
    if (!isDue || isEmpty || trouble === "newer") return;
    if (!this.folder?.isAllowed || !this.mayTry) return;
    this.mayTry = false;
    const rest = (ms: number) =>
      setTimeout(() => {
        this.mayTry = true;
        void this.lookAtFolder();
      }, ms);
    this.backUpToFolder().then(
      () => ((this.failure = undefined), rest(1000)),
      ({ message }: Error) => ((this.failure = message), rest(RETRY_MS)),
    );
  }

  private bar(name: string, words: string, buttons: unknown, role: "alert" | "status" = "status") {
    if (dismissed.value.includes(name)) return nothing;
    const dismiss = () => {
      dismissed.value = [...dismissed.value, name];
      this.requestUpdate();
    };
    return html`<div class="row" role=${role}>
      <p>${words}</p>
      ${buttons} <button @click=${dismiss}>${say("storage.dismiss")}</button>
    </div>`;
  }

  private restoreButton() {
    const pick = () => this.renderRoot.querySelector("input")?.click();
    return html`<button @click=${pick}>${say("storage.restore")}</button>
      <input hidden type="file" accept=".zip" @change=${this.restore} />`;
  }

  private afterLesson({ played, isDue, backedUpAt }: BrowserStorageView) {
    const { folder, failure } = this;
    // Each lesson's reminder is put away by itself.
    const name = `reminder ${backedUpAt} ${played}`;
    const choose = canChooseFolder() ? this.chooseButton() : nothing;
    if (folder?.isAllowed === false && isDue) {
      const allow = html`<button @click=${() => this.attempt(allowFolder())}>
        ${say("backup.allow")}
      </button>`;
      return this.bar(name, say("storage.allow", { folder: folder.name }), allow);
    }
    if (failure && isDue) return this.bar(name, failure, [this.saveButton(), choose], "alert");
    if (folder !== null || !played) return nothing;
    return this.bar(name, say("storage.reminder"), [this.saveButton(), choose]);
  }

  protected override render() {
    const { browserStorage: storage, games, featured } = this.parts;
    if (!storage) return nothing;
    if (games?.saveError) return this.bar("failing", say("storage.failing"), this.saveButton());
    if (games?.running.some(({ id, finished }) => id === featured?.id && !finished)) return nothing;
    const { trouble, isEmpty } = storage;
    const button = isEmpty ? this.restoreButton() : this.saveButton();
    if (trouble && !dismissed.value.includes(trouble)) {
      return this.bar(trouble, say(`storage.${trouble}`), button, "alert");
    }
    if (!isEmpty && trouble !== "newer") return this.afterLesson(storage);
    return trouble ? nothing : this.bar("empty", this.news ?? say("storage.empty"), button);
  }
}

customElements.define("storage-alerts", StorageAlerts);
