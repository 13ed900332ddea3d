import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { MAX_NAME_LENGTH } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { button } from "../../ui/fields.ts";
import { Kept } from "../../ui/kept.ts";
import { ClassPanel, Fetched, nameField } from "./panel.ts";

/** Set when she deletes a pupil, and until she has seen what that changed. */
export const hasErased = (classId: string) => new Kept(`erased.${classId}`, false);

/** The teams, competitions and lessons that were named after a deleted pupil, to be named anew. */
@customElement("erased-names")
export class ErasedNames extends ClassPanel {
  private readonly names = new Fetched<string[]>(this);

  private async fetch(classId: string): Promise<string[] | undefined> {
    const names = await this.ask("class.erasedNames", { classId });
    if (names?.length === 0) hasErased(classId).forget();
    return names;
  }

  override render() {
    const classId = this.group?.id;
    if (!classId || !hasErased(classId).value) return nothing;
    this.names.keepUp([classId, this.parts.school?.revision], () => this.fetch(classId));
    const names = this.names.value ?? [];
    if (names.length === 0) return nothing;
    const field = (erased: string) => {
      const retype = (name: string) => this.ask("class.retype", { classId, erased, name });
      const label = say("class.rename-named", { name: erased });
      return nameField(label, erased, retype, MAX_NAME_LENGTH);
    };
    const done = () => {
      hasErased(classId).forget();
      this.requestUpdate();
    };
    return html`<section class="card stack flagged namesakes">
      <p role="status">${say("class.namesakes", { count: names.length })}</p>
      <div class="row">${repeat(names, String, field)}${button(say("change.done"), done)}</div>
    </section>`;
  }

  protected override updated(): void {
    this.hidden = !this.renderRoot.querySelector("section");
  }
}
