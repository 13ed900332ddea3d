import { css, html, nothing } from "lit";
import type { BrowserStorageView } from "../../../host/protocol/index.ts";
import { locale, say } from "../../../host/words/page.ts";
import { button } from "../../ui/fields.ts";
import { controls, layout } from "../../ui/styles.ts";
import { BackupElement } from "./backup-element.ts";
import { leadToFolder } from "./folder-dialog.ts";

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

  private home({ backedUpAt, trouble, namesIn, folder }: BrowserStorageView) {
    const when = new Date(backedUpAt ?? 0).toLocaleString(locale(), {
      day: "numeric",
      month: "long",
      hour: "numeric",
      minute: "2-digit",
    });
    const heading = html`<h3>${say("storage.title")}</h3>`;
    if (folder) {
      const { name, state, why } = folder;
      return html`${heading}
        <p>${say(`folder.${state}`, { folder: name, why: why ?? "" })}</p>
        <div class="row">${button(say("folder.another"), () => this.chooseFolder(true))}</div>`;
    }
    const words = say(this.hasFolders ? "folder.choose" : "storage.choices");
    return html`${heading}
      <p>${say(trouble ? `storage.${trouble}` : `storage.names.${namesIn}`)}</p>
      <p class="note">${backedUpAt ? say("backup.last", { when }) : say("backup.never")}</p>
      <div class="row" ?hidden=${!this.hasFolders && namesIn !== "memory"}>
        ${button(words, leadToFolder)}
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
      ${browserStorage ? this.home(browserStorage) : nothing}
      ${platform?.oneFile ? this.forColleague(platform.oneFile) : nothing}
    </section>`;
  }
}

customElements.define("backup-panel", BackupPanel);
