import { html } from "lit";
import { customElement } from "lit/decorators.js";
import type { Parts } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { confirmed } from "../../ui/confirm.ts";
import { button } from "../../ui/fields.ts";
import { chooseClass, ClassPanel } from "./panel.ts";

type Kept = Parts["school"]["putAway"][number];

/** A panel from which a class can be deleted. */
export class DeletingPanel extends ClassPanel {
  protected async deleteClass({ id: classId, name, size: pupils }: Kept): Promise<void> {
    const earlier = await this.ask("lesson.earlier", { classId, count: 1 });
    if (!earlier) return;
    const own = (all: { classId: string | null }[] = []) =>
      all.filter((one) => one.classId === classId).length;
    const lessons = earlier.total + own(this.parts.lessons);
    const leagues = own(this.parts.school?.competitions);
    const title = say("class.delete-question", { name });
    const save = async () => {
      const backup = await this.connection.fetchFile("/api/backup");
      this.connection.transport.saveFile(backup.name, backup.file);
    };
    const says = [
      say("class.delete-class-says", { pupils, lessons, leagues }),
      say("class.delete-backups"),
      say("class.delete-save-first"),
      button(say("backup.save"), () => this.attempt(save())),
    ];
    if (await confirmed({ title, says, yes: say("class.delete-yes") }))
      await this.ask("class.delete", { classId });
  }
}

/** The classes that she has put away. */
@customElement("put-away")
export class PutAway extends DeletingPanel {
  private async bringBack(classId: string): Promise<void> {
    await this.ask("class.bringBack", { classId });
    if (this.classes.some(({ id }) => id === classId)) chooseClass(classId);
  }

  override render() {
    const classes = this.parts.school?.putAway ?? [];
    const line = (group: Kept) => {
      const { id, name, size } = group;
      const label = say("class.delete-named", { name });
      return html`<li class="row">
        <span>${say("year.kept", { name, size })}</span>
        ${button(say("year.bring-back"), () => this.bringBack(id), { look: "push", once: true })}
        ${button(say("class.delete-class"), () => this.deleteClass(group), { look: "danger", label })}
      </li>`;
    };
    return html`<details class="card">
      <summary>${say("year.put-away-list", { count: classes.length })}</summary>
      <ul class="stack tight">
        ${classes.map(line)}
      </ul>
    </details>`;
  }
}
