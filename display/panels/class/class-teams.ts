import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { MAX_CLASS_TEAMS, MAX_TEAMS, type ClassView } from "../../../host/protocol/index.ts";
import { say, sayName } from "../../../host/words/page.ts";
import { confirmed } from "../../ui/confirm.ts";
import { button, worded } from "../../ui/fields.ts";
import { seatColour, seatMark } from "../../ui/seats.ts";
import { choice, ClassPanel, nameField, valueOf, sameNames } from "./panel.ts";

const COUNTS = worded([...Array(MAX_CLASS_TEAMS + 1).keys()].slice(2), String);
const USUAL_TEAMS = 6;

@customElement("class-teams")
class ClassTeams extends ClassPanel {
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
