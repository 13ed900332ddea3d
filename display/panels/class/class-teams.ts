import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { MAX_CLASS_TEAMS, MAX_NAME_LENGTH, MAX_TEAMS } from "../../../host/protocol/index.ts";
import type { ClassView } from "../../../host/protocol/index.ts";
import { choice, ClassPanel, valueOf } from "./panel.ts";

const COUNTS = Array.from(
  { length: MAX_CLASS_TEAMS - 1 },
  (_, at) => [at + 2, `${at + 2}`] as const,
);

class ClassTeams extends ClassPanel {
  static override properties = { count: { state: true } };
  static override styles = [
    ClassPanel.styles,
    css`
      .box .box {
        gap: 0.4rem;
        padding: 0.6rem;
        border: 1px solid var(--edge);
      }
      input {
        font-weight: 700;
      }
      li {
        display: flex;
        gap: 0.4rem;
        align-items: center;
        justify-content: space-between;
        margin-top: 0.2rem;
      }
      li select {
        flex: none;
        width: 4.8rem;
        min-height: 1.8rem;
        padding: 0 0.2rem;
        font-size: 0.8rem;
      }
    `,
  ];

  declare private count: number | undefined;

  private members({ id: classId, pupils, teams }: ClassView, ids: string[]) {
    const line = ({ id: pupilId, name, absent }: ClassView["pupils"][number]) => {
      const move = (event: Event) =>
        this.ask("pupil.move", { classId, pupilId, team: Number(valueOf(event)) });
      return html`<li>
        <bdi class=${absent ? "note" : ""}>${name}${absent ? " (absent)" : ""}</bdi>
        <select aria-label="Move ${name}" .value=${live("")} @change=${move}>
          <option value="" hidden>Move</option>
          ${teams.map((team, at) => html`<option value=${at}>${team.name}</option>`)}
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
      .filter((id) => !teams.some((t) => t.pupils.includes(id)));
    return html`<div class="tiles">
      ${teams.map(
        ({ name, pupils: ids }, team) =>
          html`<div class="box">
            <input
              dir="auto"
              aria-label="Name of team ${team + 1}"
              maxlength=${MAX_NAME_LENGTH}
              .value=${name}
              @change=${(event: Event) => this.ask("class.renameTeam", { classId, team, name: valueOf(event) })}
            />
            ${this.members(group, ids)}
          </div>`,
      )}
      ${
        loose.length > 0
          ? html`<div class="box">
              <h3>Not in a team</h3>
              ${this.members(group, loose)}
            </div>`
          : nothing
      }
    </div>`;
  }

  override render() {
    const { group } = this;
    if (!group) return nothing;
    const { id: classId, teams } = group;
    const count =
      this.count ?? (teams.length || Math.max(2, Math.min(MAX_TEAMS, group.pupils.length)));
    return html`<section class="box">
      <div class="row">
        <h2>Teams</h2>
        ${choice("How many", COUNTS, count, (chosen) => (this.count = chosen))}
        <button
          class=${teams.length > 0 ? "" : "primary"}
          @click=${() => this.ask("class.makeTeams", { classId, count })}
        >
          Make balanced teams
        </button>
        ${teams.length > 0 ? this.projectButton("Project the teams", { classId }) : nothing}
        ${
          teams.length > 0 && teams.length <= MAX_TEAMS
            ? html`<button class="primary push" @click=${() => this.openSetUp(classId)}>
                Play Tribulation with these teams
              </button>`
            : nothing
        }
      </div>
      <p class="note">
        Teams are levelled from past results. In a game the speaker changes with every answer,
        starting with those who have answered least. Up to ${MAX_TEAMS} teams play one game; more
        can play a league. For Battle Dice, choose this class on its tab.
      </p>
      ${teams.length > 0 ? this.teams(group) : nothing}
    </section>`;
  }
}

customElements.define("class-teams", ClassTeams);
