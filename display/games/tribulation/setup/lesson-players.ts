import { html, nothing } from "lit";
import { MAX_TEAMS, seatsIn, teamName } from "../../../../host/protocol/index.ts";
import type { LessonPlan, Parts, PlannedSeat } from "../../../../host/protocol/index.ts";
import { say, sayName } from "../../../../host/words/page.ts";
import { LessonPanel, sameNames } from "../../../panels/class/panel.ts";
import { amount, choice, tick } from "../../../ui/fields.ts";
import { go } from "../../../ui/place.ts";
import { seatFields, seatStyles } from "./seat-fields.ts";

const TEAM_COUNTS = Array.from({ length: MAX_TEAMS - 1 }, (_, index) => index + 2);

/** The names that the lesson's seats will have. */
export function seatNames(lesson: LessonPlan, { today }: Partial<Parts>): string[] {
  const seats = seatsIn(lesson);
  const isAlone = lesson.activity === "solo" || lesson.activity === "computer";
  if (today?.classId && seats[0] && !isAlone) return today.teams.map(({ name }) => sayName(name));
  return seats.map(({ name }, seat) => name.trim() || say(teamName(seat)));
}

/** Who plays the next lesson of Tribulation: teams, one child, or tables of tablets. */
class LessonPlayers extends LessonPanel {
  static override styles = [LessonPanel.styles, seatStyles];

  private counts({ teamCount }: LessonPlan) {
    const option = (count: number) => {
      const [pressed, words] = [count === teamCount, say("setup.teams", { count })];
      return html`<button
        class="chip"
        aria-pressed=${pressed}
        aria-label=${words}
        ?data-chosen=${pressed}
        @click=${() => this.change({ teamCount: count })}
      >
        ${pressed ? words : count}
      </button>`;
    };
    return html`<div class="row">${TEAM_COUNTS.map(option)}</div>`;
  }

  private teams(lesson: LessonPlan) {
    const { group } = this;
    const made = group?.teams.slice(0, MAX_TEAMS) ?? [];
    if (group && made.length === 0)
      return html`${this.counts(lesson)}
        <p class="note">${say("setup.teams-at-start")}</p>`;
    const teamCount = made.length || lesson.teamCount;
    const all = seatsIn({ ...lesson, activity: "buzzer", teamCount: MAX_TEAMS });
    const races = lesson.activity === "buzzer";
    const form = (planned: PlannedSeat, seat: number) =>
      seatFields({
        variant: lesson.settings,
        seat,
        planned: races && !group ? planned : { ...planned, rival: null },
        fixedName: made[seat] && sayName(made[seat].name),
        handicaps: races,
        mayBeComputer: !group,
        change: (change) =>
          this.change({ teams: all.map((old, at) => (at === seat ? { ...old, ...change } : old)) }),
      });
    const edit = html`<p>
      <button @click=${() => go("class/teams")}>${say("setup.edit-teams")}</button>
    </p>`;
    return html`${group ? nothing : this.counts(lesson)}
      <div class="tiles seats">${all.slice(0, teamCount).map(form)}</div>
      ${sameNames(seatNames(lesson, this.parts))} ${group ? edit : nothing}`;
  }

  private alone(lesson: LessonPlan) {
    const pupils = this.group?.pupils ?? [];
    const pupil = pupils.find(({ id }) => id === lesson.pupilId);
    const options = pupils.map(({ id, name }): [string, string] => [id, name]);
    const who = choice<string | null>(
      say("setup.pupil"),
      pupil?.id ?? null,
      [[null, say("setup.guest")], ...options],
      (pupilId) => this.change({ pupilId }),
    );
    const form = (planned: PlannedSeat, seat: number) =>
      seatFields({
        variant: lesson.settings,
        seat,
        planned,
        fixedName: seat === 0 ? pupil?.name : undefined,
        usualName: seat === 0 ? undefined : say("lesson.computer"),
        handicaps: true,
        mayBeComputer: false,
        change: (change) =>
          this.change({ [seat ? "computer" : "player"]: { ...planned, ...change } }),
      });
    return html`${this.group ? html`<div class="fields">${who}</div>` : nothing}
      <div class="tiles seats">${seatsIn(lesson).map(form)}</div>`;
  }

  private players(lesson: LessonPlan) {
    const { activity, inTeams, tableSize } = lesson;
    if (activity === "buzzer") return this.teams(lesson);
    if (activity === "solo" || activity === "computer") return this.alone(lesson);
    if (activity === "whiteboards")
      return html`${tick(say("setup.in-teams"), inTeams, (on) => this.change({ inTeams: on }))}
      ${inTeams ? this.teams(lesson) : nothing}`;
    if (activity !== "tables") return null;
    return html`<div class="fields">
      ${amount(say("setup.table-size"), tableSize, { min: 1, max: MAX_TEAMS }, (size) =>
        this.change({ tableSize: size }),
      )}
    </div>`;
  }

  protected override draw(lesson: LessonPlan) {
    const players = this.players(lesson);
    this.hidden = !players;
    return html`<section class="card stack tight">
      <h2>${say("setup.who")}</h2>
      ${players}
    </section>`;
  }
}

customElements.define("lesson-players", LessonPlayers);
