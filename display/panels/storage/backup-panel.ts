import { css, html, nothing } from "lit";
import type { BrowserStorageView } from "../../../host/protocol/index.ts";
import { locale, say } from "../../../host/words/page.ts";
import { controls, layout } from "../../ui/styles.ts";
import { BackupElement } from "./backup-element.ts";
import { allowFolder, BACKUPS_KEPT, canChooseFolder, forgetFolder } from "./backup-folder.ts";

/** Saving and restoring a backup, and what else keeps the teacher's work from being lost. */
class BackupPanel extends BackupElement {
  static override styles = [
    controls,
    layout,
    css`
      a.button {
        display: inline-flex;
        align-items: center;
      }
    `,
  ];

  private automatic({ backedUpAt, trouble }: BrowserStorageView) {
    const { folder } = this;
    const when = new Date(backedUpAt ?? 0).toLocaleString(locale(), {
      day: "numeric",
      month: "long",
      hour: "numeric",
      minute: "2-digit",
    });
    const how = folder
      ? say("backup.in-folder", { folder: folder.name, kept: BACKUPS_KEPT })
      : say(canChooseFolder() ? "backup.no-folder" : "backup.no-folders-here");
    return html`<h3>${say("backup.automatic")}</h3>
      <p class="note">${say(trouble ? `storage.${trouble}` : "backup.kept-in-browser")}</p>
      <p>${how} ${backedUpAt ? say("backup.last", { when }) : say("backup.never")}</p>
      <div class="row" ?hidden=${!canChooseFolder() || trouble === "newer"}>
        <button ?hidden=${folder?.isAllowed !== false} @click=${() => this.attempt(allowFolder())}>
          ${say("backup.allow")}
        </button>
        ${this.chooseButton()}
        <button ?hidden=${!folder} @click=${forgetFolder}>${say("backup.stop")}</button>
      </div>`;
  }

  private forColleague(address: string) {
    return html`<h3>${say("one-file.offer-title")}</h3>
      <p class="note">${say("one-file.offer")}</p>
      <div class="row">
        <a class="button" href=${address} download>${say("one-file.download")}</a>
      </div>`;
  }

  protected override render() {
    const { browserStorage, platform } = this.parts;
    return html`<section class="card stack">
      <h2>${say("backup.title")}</h2>
      <p class="note">${say("backup.holds")}</p>
      <div class="row">
        ${this.saveButton()}
        <label>
          ${say("backup.restore-from")} <input type="file" accept=".zip" @change=${this.restore} />
        </label>
        <span role="status">${this.news}</span>
      </div>
      ${browserStorage ? this.automatic(browserStorage) : nothing}
      ${platform?.oneFile ? this.forColleague(platform.oneFile) : nothing}
    </section>`;
  }
}

customElements.define("backup-panel", BackupPanel);
