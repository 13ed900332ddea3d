import type { MergeReport } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { button } from "../../ui/fields.ts";
import { warn } from "../../ui/window.ts";
import { askToMerge } from "./merge-preview.ts";

const FORBIDDEN = "tribulation.folders-forbidden";
/** A school's policy shows only when a folder is asked for. */
let areFoldersForbidden = false;

/** What the backup panel, the storage alerts and the folder's dialog all do. */
export class BackupElement extends ConnectedElement {
  static override properties = { news: { state: true } };
  static override redrawOn = [FORBIDDEN];
  declare protected news: string | undefined;

  protected get hasFolders(): boolean {
    return this.connection.transport.folder !== undefined && !areFoldersForbidden;
  }

  protected async askForFolder(asking: Promise<boolean> | undefined): Promise<void> {
    try {
      await asking;
    } catch (error) {
      const { name, message: said } = error as DOMException;
      if (name !== "NotAllowedError") return warn(say("folder.not-opened", { said }));
      areFoldersForbidden = true;
      window.dispatchEvent(new Event(FORBIDDEN));
      // That dialog now says the same.
      if (!document.querySelector("folder-dialog")) warn(say("folder.none-here"));
    }
  }

  protected chooseFolder(isAnother = false): Promise<void> {
    return this.askForFolder(this.connection.transport.folder?.choose(isAnother));
  }

  private async backUp(): Promise<void> {
    const before = this.parts.browserStorage;
    // Asked only now, as Firefox puts the question to her: may this outlast a shortage of space?
    if (before && !before.backedUpAt) void navigator.storage?.persist?.().catch(() => false);
    if (before) await this.connection.request("backup.begun", {});
    const { name, file } = await this.connection.fetchFile("/api/backup");
    this.connection.transport.saveFile(name, file);
    if (before) await this.connection.request("backup.saved", {});
  }

  protected saveButton(look?: string) {
    return button(say("backup.save"), () => this.attempt(this.backUp()), { once: true, look });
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
