import { html, nothing } from "lit";
import type { ClassView } from "../../../host/protocol/index.ts";
import { onWindow } from "../../ui/on-window.ts";
import "./backup-panel.ts";
import "./class-import.ts";
import "./class-register.ts";
import "./class-teams.ts";
import { ClassPanel } from "./panel.ts";

class ClassesPanel extends ClassPanel {
  static override properties = { adding: { state: true } };
  declare private adding: "class" | "pupils" | undefined;

  /** A teacher who comes back from the command line may have imported a class there. */
  private readonly refresh = () => {
    if (this.connection.state === "open") void this.ask("school.refresh", {});
  };

  constructor() {
    super();
    onWindow(this, "focus", this.refresh);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.refresh();
  }

  private rename({ id: classId, name: old }: ClassView): void {
    const name = prompt("The name of the class", old);
    if (name) void this.ask("class.rename", { classId, name });
  }

  private delete({ id: classId, name }: ClassView): void {
    if (confirm(`Delete ${name} and its competitions, and erase its pupils from every saved game?`))
      void this.ask("class.delete", { classId });
  }

  private classView(group: ClassView) {
    return html`
      <div class="row">
        ${this.classChoice()}
        <button @click=${() => (this.adding = "pupils")}>Add pupils</button>
        <button @click=${() => (this.adding = "class")}>New class</button>
        <button class="push" @click=${() => this.rename(group)}>Rename class</button>
        <button @click=${() => this.delete(group)}>Delete class</button>
      </div>
      <class-register></class-register>
      <class-teams></class-teams>
    `;
  }

  override render() {
    const { group, parts } = this;
    if (!parts.school) return nothing;
    return html`
      ${parts.school.troubles.map((trouble) => html`<p role="alert">${trouble}</p>`)}
      ${
        group && !this.adding
          ? this.classView(group)
          : html`<class-import
              .into=${this.adding === "pupils" ? group : undefined}
              @finished=${() => (this.adding = undefined)}
            ></class-import>`
      }
      <backup-panel></backup-panel>
    `;
  }
}

customElements.define("classes-panel", ClassesPanel);
