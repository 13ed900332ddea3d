import { css, html, nothing } from "lit";
import type { BrowserStorageView, FolderView } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import type { LinkEvent } from "../../client/connection.ts";
import { button } from "../../ui/fields.ts";
import { Kept } from "../../ui/kept.ts";
import { go } from "../../ui/place.ts";
import { controls, layout } from "../../ui/styles.ts";
import { onWindow } from "../../ui/window.ts";
import { BackupElement } from "./backup-element.ts";
import { leadToFolder } from "./folder-dialog.ts";
import { askToMerge } from "./merge-preview.ts";

/** The bars that she has put away. */
const dismissed = new Kept<string[]>("storage-dismissed", []);

/** In the one file: leads the teacher to her folder, and says when her work is at risk. */
class StorageAlerts extends BackupElement {
  /** How many classes there were when last heard. */
  private classes = this.parts.school?.classes.length;
  /** The latest game, since each one's reminder is put away by itself. */
  private played = "";
  /** What the folder was last heard to ask about. */
  private asked: string | undefined;

  static override styles = [
    controls,
    layout,
    css`
      :host([hidden]) {
        display: none;
      }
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
    onWindow(this, "beforeunload", (event) => {
      if (this.parts.browserStorage?.isBehind) event.preventDefault();
    });
    onWindow<DragEvent>(this, "dragover", (event) => {
      if (this.hasFolders && event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
    onWindow<DragEvent>(this, "drop", (event) => this.dropped(event));
  }

  private dropped(event: DragEvent): void {
    const item = event.dataTransfer?.items[0];
    if (!this.hasFolders || item?.kind !== "file") return;
    const isFolder = item.webkitGetAsEntry()?.isDirectory;
    // A field for a file takes its own. Anywhere else, the browser would leave the console for it.
    if (isFolder || !(event.composedPath()[0] instanceof HTMLInputElement)) event.preventDefault();
    if (isFolder) void this.askForFolder(this.connection.transport.folder?.takeDropped(item));
  }

  protected override heard(event: LinkEvent): void {
    super.heard(event);
    if (event.type === "part" && event.name === "browserStorage") {
      const { question, state } = event.value.folder ?? {};
      const isNew = this.asked !== (this.asked = question?.about);
      // She has just opened it. What a sync client brings later waits in the bar.
      if (question && isNew && state === "opening" && !this.hidden) void this.answer(question);
    }
    if (event.type !== "part" || event.name !== "school") return;
    const isFirstClass = this.classes === 0 && event.value.classes.length > 0;
    this.classes = event.value.classes.length;
    const { folder, namesIn = "chosen" } = this.parts.browserStorage ?? {};
    if (isFirstClass && !folder && namesIn !== "chosen" && !this.hidden) leadToFolder();
  }

  private async answer({ about, report }: NonNullable<FolderView["question"]>): Promise<void> {
    const [title, yes] = [say(`folder.question.${about}`), say("folder.question.yes")];
    const chosen = await askToMerge(report, title, yes, about === "browser");
    if (chosen)
      await this.ask("storage.answer", { same: chosen.same, isForeign: chosen.isForeign });
  }

  private bar(name: string, words: string, buttons: unknown, role: "alert" | "status" = "status") {
    if (dismissed.value.includes(name)) return nothing;
    const dismiss = () => {
      dismissed.value = [...dismissed.value, name];
      this.requestUpdate();
    };
    return html`<div class="row" role=${role}>
      <p>${words}</p>
      ${buttons} ${button(say("storage.dismiss"), dismiss)}
    </div>`;
  }

  private aboutFolder({ name, state, why, question }: FolderView) {
    if (question) {
      const look = button(say("folder.question.show"), () => this.answer(question));
      return html`<div class="row" role="alert">
        <p>${say("folder.question.waits", { folder: name })}</p>
        ${look}
      </div>`;
    }
    if (state === "open") return nothing;
    const words = say(`folder.${state}`, { folder: name, why: why ?? "" });
    if (state === "opening") return this.bar(state, words, nothing);
    const another = button(say("folder.another"), () => this.chooseFolder(true));
    return this.bar(`${words} ${this.played}`, words, [another, this.saveButton()], "alert");
  }

  private withoutFolder({ trouble, namesIn, isBehind, backedUpAt }: BrowserStorageView) {
    const classes = this.parts.school?.classes.length ?? 0;
    const reminder = `reminder ${backedUpAt} ${classes} ${this.played}`;
    const open = button(say("folder.open-mine"), () => this.chooseFolder());
    const lead = button(say(this.hasFolders ? "folder.choose" : "storage.choices"), leadToFolder);
    const ways = [this.hasFolders || namesIn === "memory" ? lead : nothing, this.saveButton()];
    const waiting = this.connection.transport.folder?.waiting;

    if (trouble && !dismissed.value.includes(trouble))
      return this.bar(trouble, say(`storage.${trouble}`), ways, "alert");
    if (namesIn === "left") return this.bar(reminder, say("storage.names.left"), lead, "alert");
    if (waiting) return this.bar(reminder, say("folder.waiting", { folder: waiting }), open);
    if (classes === 0 && this.hasFolders)
      return this.bar(reminder, say(isBehind ? "folder.played" : "folder.closed"), open);
    if (isBehind && namesIn === "memory")
      return this.bar(reminder, say("storage.unsaved"), ways, "alert");
    if (isBehind) return this.bar(reminder, say("storage.reminder"), ways);
    if (namesIn === "chosen") return this.bar(namesIn, say("storage.names.chosen"), ways);
    const restore = button(say("storage.restore"), () => go("settings/files"));
    return classes === 0 ? this.bar("empty", say("storage.empty"), restore) : nothing;
  }

  protected override render() {
    const { browserStorage: storage, games, featured } = this.parts;
    if (!storage) return nothing;
    this.played = featured?.id ?? this.played;
    if (games?.saveError) return this.bar("failing", say("storage.failing"), this.saveButton());
    const game = games?.running.find(({ id }) => id === featured?.id);
    if (game && !game.finished && !game.paused) return nothing;
    return storage.folder ? this.aboutFolder(storage.folder) : this.withoutFolder(storage);
  }
}

customElements.define("storage-alerts", StorageAlerts);
