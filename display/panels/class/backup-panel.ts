import { html } from "lit";
import { counted } from "../../ui/counted.ts";
import { ClassPanel } from "./panel.ts";

class BackupPanel extends ClassPanel {
  static override properties = { news: { state: true } };
  declare private news: string | undefined;

  private async restore({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    const question =
      "Classes and competitions in the backup go back to how they were then. Everything else is kept. Restore?";
    if (file && confirm(question)) {
      this.news = "Restoring…";
      const response = await this.attempt(this.connection.post("/api/restore", file));
      const done = (await response?.json()) as { files: number } | undefined;
      this.news = done && `The backup is restored: ${counted(done.files, "file")} changed.`;
    }
    input.value = "";
  }

  override render() {
    return html`<section class="box">
      <h2>Backup</h2>
      <p class="note">
        One file holds every class, competition, game and preset. It has the pupils' names in it, so
        keep it somewhere safe.
      </p>
      <div class="row">
        <button @click=${() => this.attempt(this.connection.download("/api/backup"))}>
          Save a backup
        </button>
        <label>
          Restore from
          <input type="file" accept=".zip" @change=${(event: Event) => this.restore(event)} />
        </label>
        <span role="status">${this.news}</span>
      </div>
    </section>`;
  }
}

customElements.define("backup-panel", BackupPanel);
