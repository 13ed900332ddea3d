import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import type { ClassView } from "../../../host/protocol/index.ts";
import { counted } from "../../ui/counted.ts";
import { ClassPanel } from "./panel.ts";

type Pupil = ClassView["pupils"][number];

class ClassRegister extends ClassPanel {
  static override properties = { editing: { state: true } };
  static override styles = [
    ClassPanel.styles,
    css`
      li,
      li label {
        display: flex;
        flex: 1;
        flex-direction: row;
        gap: 0.4rem;
        align-items: center;
        min-width: 0;
      }
      li input {
        flex: none;
      }
      .absent bdi {
        color: var(--soft-ink);
        text-decoration: line-through;
      }
    `,
  ];

  declare private editing: boolean | undefined;

  private line(classId: string, { id: pupilId, name, absent }: Pupil) {
    const rename = () => {
      const typed = prompt("The pupil's name", name);
      if (typed) void this.ask("pupil.rename", { classId, pupilId, name: typed });
    };
    const erase = () => {
      if (confirm(`Delete ${name} from the class and from every saved game?`))
        void this.ask("pupil.delete", { classId, pupilId });
    };
    const mark = () => this.ask("pupil.absent", { classId, pupilId, absent: !absent });
    return html`<li class=${absent ? "absent" : ""}>
      <label
        ><input type="checkbox" .checked=${live(!absent)} @change=${mark} /><bdi
          >${name}</bdi
        ></label
      >
      ${
        this.editing
          ? html`<button class="slim" aria-label="Rename ${name}" @click=${rename}>Rename</button>
              <button class="slim" aria-label="Delete ${name}" @click=${erase}>Delete</button>`
          : nothing
      }
    </li>`;
  }

  override render() {
    const { group } = this;
    if (!group) return nothing;
    const here = group.pupils.filter(({ absent }) => !absent).length;
    return html`<section class="box">
      <div class="row">
        <h2>Here today: ${here} of ${counted(group.pupils.length, "pupil")}</h2>
        <span class="note">Untick anyone who is absent. Tomorrow starts afresh.</span>
        <button class="push" @click=${() => (this.editing = !this.editing)}>
          ${this.editing ? "Done" : "Edit pupils"}
        </button>
      </div>
      <ul class="tiles" style="--least: ${this.editing ? 22 : 14}rem">
        ${group.pupils.map((pupil) => this.line(group.id, pupil))}
      </ul>
    </section>`;
  }
}

customElements.define("class-register", ClassRegister);
