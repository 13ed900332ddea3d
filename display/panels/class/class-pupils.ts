// A class's pupils: who is here, and which team each is in.
import { css, html, nothing, type LitElement } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { MAX_CLASS_TEAMS, MAX_TEAMS, type ClassView } from "../../../host/protocol/index.ts";
import { say, sayName } from "../../../host/words/page.ts";
import { confirmed } from "../../ui/confirm.ts";
import { button, worded } from "../../ui/fields.ts";
import { go } from "../../ui/place.ts";
import { nameField, ClassPanel, choice, valueOf, sameNames } from "./panel.ts";
import { hasErased } from "./erased-names.ts";
import { DeletingPanel } from "./put-away.ts";
import { seatColour, seatMark } from "../../ui/seats.ts";

type Pupil = ClassView["pupils"][number];

/** Who is here today. One step further in, the names can be corrected or deleted. */
@customElement("class-register")
export class ClassRegister extends DeletingPanel {
  static override styles = [
    ClassPanel.styles,
    css`
      li label {
        padding: var(--space-xs) var(--space-s);
        border: 1px solid var(--raised);
        border-radius: var(--radius-m);
        background: var(--raised);
        cursor: pointer;
        min-width: 0;
        height: 100%;
      }
      .absent label {
        border: 1px dashed var(--edge);
        background: none;
        color: var(--soft-ink);
        text-decoration: line-through;
      }
    `,
  ];

  @state() declare private editing: boolean | undefined;

  private async erase(classId: string, { id: pupilId, name }: Pupil): Promise<void> {
    const title = say("class.delete-question", { name });
    const says = [say("class.delete-pupil-says"), say("class.delete-backups")];
    if (!(await confirmed({ title, says, yes: say("class.delete-yes") }))) return;
    await this.ask("pupil.delete", { classId, pupilId });
    hasErased(classId).value = true;
    this.renderRoot.querySelector<LitElement>("erased-names")?.requestUpdate();
  }

  private line(classId: string, pupil: Pupil) {
    const { id: pupilId, name, absent } = pupil;
    if (this.editing) {
      const rename = (name: string) => this.ask("pupil.rename", { classId, pupilId, name });
      const label = say("class.delete-named", { name });
      return html`<li class="hbox">
        ${nameField(say("class.rename-named", { name }), name, rename)}
        ${button(say("games.delete"), () => this.erase(classId, pupil), { look: "danger", label })}
      </li>`;
    }
    const mark = () => this.ask("pupil.absent", { classId, pupilId, absent: !absent });
    const present = html`<input type="checkbox" .checked=${live(!absent)} @change=${mark} />`;
    return html`<li class=${absent ? "absent" : ""}>
      <label>${present}<bdi>${name}</bdi></label>
    </li>`;
  }

  private classFields(group: ClassView) {
    const rename = (name: string) => this.ask("class.rename", { classId: group.id, name });
    const erase = () => this.deleteClass({ ...group, size: group.pupils.length });
    const label = say("import.class-name");
    return html`<div class="row">
      <label>${label} ${nameField(label, group.name, rename)}</label>
      ${button(say("class.delete-class"), erase, { look: "danger push" })}
    </div>`;
  }

  override render() {
    const { group, editing } = this;
    if (!group) return nothing;
    const here = group.pupils.filter(({ absent }) => !absent).length;
    return html`<erased-names hidden></erased-names>
      <section class="card stack">
        <div class="row">
          <h2>${say("class.here", { here, count: group.pupils.length })}</h2>
          <button class="push" @click=${() => go("class/add")}>${say("class.add-pupils")}</button>
          ${button(say(editing ? "class.stop-editing" : "class.edit"), () => (this.editing = !editing))}
          ${button(say("year.title"), () => go("class/year"), { look: "quiet" })}
        </div>
        ${editing ? this.classFields(group) : html`<p class="note">${say("class.register-how")}</p>`}
        <ul class="tiles" style="--least: ${editing ? 20 : 13}rem">
          ${repeat(
            group.pupils,
            ({ id }) => id,
            (pupil) => this.line(group.id, pupil),
          )}
        </ul>
      </section>`;
  }
}

const COUNTS = worded([...Array(MAX_CLASS_TEAMS + 1).keys()].slice(2), String);
const USUAL_TEAMS = 6;

@customElement("class-teams")
export class ClassTeams extends ClassPanel {
  static override styles = [
    ClassPanel.styles,
    css`
      .team {
        border-top: 6px solid var(--team, var(--edge));
      }
      li + li {
        border-top: 1px solid var(--raised);
      }
      .named input {
        font-weight: 700;
      }
      li select {
        flex: none;
        width: 8.5em;
        padding: 0 var(--space-xs);
        border-color: transparent;
        background: var(--panel);
        color: var(--soft-ink);
        font-size: var(--text-s);
      }
    `,
  ];

  @state() declare private count: number | undefined;

  private async make({ id: classId, teams }: ClassView, count: number): Promise<void> {
    const says = [say("teams.remake-says", { count: teams.length })];
    const question = { title: say("teams.remake-question"), says, yes: say("teams.remake-yes") };
    if (teams.length === 0 || (await confirmed(question)))
      await this.ask("class.makeTeams", { classId, count });
  }

  private members({ id: classId, pupils, teams }: ClassView, ids: string[]) {
    const line = ({ id: pupilId, name, absent }: ClassView["pupils"][number]) => {
      const move = (event: Event) =>
        this.ask("pupil.move", { classId, pupilId, team: Number(valueOf(event)) });
      return html`<li class="hbox">
        ${absent ? html`<span class="note grow">${say("teams.absent", { name })}</span>` : html`<bdi class="grow">${name}</bdi>`}
        <select aria-label=${say("teams.move-named", { name })} .value=${live("")} @change=${move}>
          <option value="" hidden>${say("teams.move")}</option>
          ${teams.map((team, at) => html`<option value=${at}>${sayName(team.name)}</option>`)}
        </select>
      </li>`;
    };
    return html`<ul>
      ${pupils.filter(({ id }) => ids.includes(id)).map(line)}
    </ul>`;
  }

  private teams(group: ClassView) {
    const { id: classId, teams, pupils } = group;
    const loose = pupils
      .map(({ id }) => id)
      .filter((id) => !teams.some((team) => team.pupils.includes(id)));
    const card = ({ name, pupils: ids }: ClassView["teams"][number], team: number) =>
      html`<div class="team outlined stack tight" style="--team: ${seatColour(team)}">
        <div class="named hbox">
          ${seatMark(team)}
          ${nameField(say("setup.team-name", { number: team + 1 }), sayName(name), (name) =>
            this.ask("class.renameTeam", { classId, team, name }),
          )}
        </div>
        ${this.members(group, ids)}
      </div>`;
    const others = html`<div class="team outlined stack tight">
      <h3>${say("teams.loose")}</h3>
      ${this.members(group, loose)}
    </div>`;
    return html`${sameNames(teams.map(({ name }) => sayName(name)))}
      <div class="tiles" style="--least: 18rem">
        ${teams.map(card)} ${loose.length > 0 ? others : nothing}
      </div>`;
  }

  override render() {
    const { group } = this;
    if (!group) return nothing;
    const { id: classId, teams } = group;
    const count =
      this.count ?? (teams.length || Math.max(2, Math.min(USUAL_TEAMS, group.pupils.length)));
    const play = button(say("teams.play"), () => this.openSetUp(classId), { look: "primary push" });
    const look = teams.length > 0 ? "" : "primary";
    return html`<section class="card stack">
      <h2 class="spoken">${say("class.tab.teams")}</h2>
      <div class="row">
        ${choice(say("teams.how-many"), COUNTS, count, (chosen) => (this.count = chosen))}
        ${button(say("teams.make"), () => this.make(group, count), { look, once: true })}
        ${teams.length > 0 ? this.projectButton(say("teams.project"), { classId }) : nothing}
        ${teams.length > 0 && teams.length <= MAX_TEAMS ? play : nothing}
      </div>
      <p class="note">${say("teams.about", { most: MAX_TEAMS })}</p>
      ${teams.length > 0 ? this.teams(group) : nothing}
    </section>`;
  }
}
