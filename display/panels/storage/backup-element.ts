import { html } from "lit";
import type { MergeReport } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { onWindow } from "../../ui/window.ts";
import {
  chooseFolder,
  FOLDER_CHANGED,
  folderState,
  writeToFolder,
  type FolderState,
} from "./backup-folder.ts";
import { askToMerge } from "./merge-preview.ts";

/** A browser's own words for these would mean nothing to a teacher. */
const CAUSES: Record<string, string> = {
  NotFoundError: "missing",
  QuotaExceededError: "full",
  NotAllowedError: "permission",
  NoModificationAllowedError: "permission",
};

/** What the backup panel and the storage alerts both do. */
export class BackupElement extends ConnectedElement {
  static override properties = { folder: { state: true }, news: { state: true } };
  /** Undefined until it has been looked up. */
  declare protected folder: FolderState | null | undefined;
  declare protected news: string | undefined;

  constructor() {
    super();
    onWindow(this, FOLDER_CHANGED, () => void this.lookAtFolder());
    onWindow(this, "focus", () => void this.lookAtFolder());
  }

  protected override firstUpdated(): void {
    void this.lookAtFolder();
  }

  protected async lookAtFolder(): Promise<void> {
    this.folder = await folderState().catch(() => null);
  }

  private async backUp(keep: (name: string, file: Blob) => unknown): Promise<void> {
    const before = this.parts.browserStorage;
    // Asked only now, as Firefox puts the question to her: may this outlast a shortage of space?
    if (before && !before.backedUpAt) void navigator.storage?.persist?.().catch(() => false);
    const { name, file } = await this.connection.fetchFile("/api/backup");
    await keep(name, file);
    if (before) await this.connection.request("backup.saved", { revision: before.revision });
  }

  protected backUpToFolder(): Promise<void> {
    return this.backUp((name, file) =>
      writeToFolder(name, file).catch(({ name: error, message: said }: DOMException) => {
        const cause = CAUSES[error] ?? "other";
        throw new Error(
          say("backup.folder-failed", { folder: this.folder?.name ?? "", cause, said }),
        );
      }),
    );
  }

  protected saveButton() {
    const { transport } = this.connection;
    const save = () => this.attempt(this.backUp((name, file) => transport.saveFile(name, file)));
    return html`<button data-once @click=${save}>${say("backup.save")}</button>`;
  }

  protected chooseButton() {
    const choose = async () => {
      const isChosen = await chooseFolder().catch(() => {
        throw new Error(say("backup.folder-refused"));
      });
      if (!isChosen) return;
      await this.lookAtFolder();
      try {
        // An empty backup would pass for the newest when she came to restore one.
        if (!this.parts.browserStorage?.isEmpty) await this.backUpToFolder();
      } finally {
        window.dispatchEvent(new Event(FOLDER_CHANGED));
      }
    };
    return html`<button @click=${() => this.attempt(choose())}>
      ${say(this.folder ? "backup.choose-another" : "backup.choose")}
    </button>`;
  }

  protected readonly restore = async ({ target }: Event): Promise<void> => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    const merge = async (query: Record<string, string>, news: string) => {
      this.news = news;
      const path = `/api/restore?${new URLSearchParams(query)}`;
      const response = await this.attempt(this.connection.post(path, file));
      this.news = undefined;
      return (await response?.json()) as MergeReport | undefined;
    };
    const preview = await merge({ preview: "true" }, say("backup.reading"));
    const chosen =
      preview &&
      (await askToMerge(preview, say("backup.restore-title"), say("backup.restore-yes")));
    if (!chosen) return;
    const query = { same: chosen.same.join(), bringBack: chosen.bringBack.join() };
    const done = await merge(query, say("backup.restoring"));
    this.news = done && say("backup.restored", { files: done.files });
  };
}
