import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { html as staticHtml } from "lit/static-html.js";
import type { Activity, LessonPlan } from "../../host/protocol/index.ts";
import { say } from "../../host/words/page.ts";
import "../panels/buzzers/buzzers-panel.ts";
import "../panels/class/reports/lesson-extras.ts";
import "../panels/tablets/tablets-panel.ts";
import { choice, fold, worded } from "../ui/fields.ts";
import { go } from "../ui/place.ts";
import { ACTIVITIES, describe, gameOf, needsTablets, picture, usesBuzzers } from "./controls.ts";
import { LessonScreen } from "./lesson-screen.ts";

/** These are for the whole class at once, and the others one step smaller. */
const MAIN = 7;

/** Changes the next lesson. Each choice is stored as it is made, so there is nothing to save. */
@customElement("change-screen")
export class ChangeScreen extends LessonScreen {
  static override styles = [
    LessonScreen.styles,
    css`
      .ways {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(8.5rem, 1fr));
        gap: var(--space-s);
      }
      .ways button {
        display: grid;
        align-content: start;
        justify-items: center;
        gap: var(--space-xs);
        padding: var(--space-s);
      }
      .ways b {
        overflow-wrap: anywhere;
      }
      .ways .picture {
        font-size: var(--text-xl);
      }
      .ways small {
        font-size: var(--text-s);
      }
      footer.card {
        padding-block: var(--space-s) var(--space-m);
        border: 1px solid var(--edge);
        border-bottom: 0;
        border-radius: var(--radius-l) var(--radius-l) 0 0;
        box-shadow: var(--shadow);
      }
      .start kbd {
        font-size: var(--text-s);
        vertical-align: 0.3em;
      }
      button.big {
        padding-block: var(--space-s);
      }
    `,
  ];

  private offers(activity: Activity): boolean {
    if (activity === "match") return this.group !== undefined;
    return (
      (activity !== "everyone" && activity !== "tables") || this.parts.platform?.tablets === true
    );
  }

  private ways({ activity: chosen }: LessonPlan) {
    const way = (activity: Activity, place: number) =>
      html`<button
        class=${place < MAIN ? "" : "chip hbox"}
        aria-description=${place < MAIN ? say(`activity.about.${activity}`) : nothing}
        aria-pressed=${activity === chosen}
        ?data-chosen=${activity === chosen}
        @click=${() => this.change({ activity })}
      >
        ${picture(activity)} <b>${say(`activity.${activity}`)}</b>
        ${place < MAIN ? html`<small aria-hidden="true">${say(`activity.about.${activity}`)}</small>` : nothing}
      </button>`;
    const all = ACTIVITIES.map((activity, place) =>
      this.offers(activity) ? way(activity, place) : nothing,
    );
    return html`<section class="card stack tight">
      <h2>${say("change.how")}</h2>
      <div class="ways">${all.slice(0, MAIN)}</div>
      <div class="row">${all.slice(MAIN)}</div>
      <p class="note" ?hidden=${this.offers("everyone")}>${say("one-file.no-tablets")}</p>
    </section>`;
  }

  private match({ competitionId }: LessonPlan) {
    const all =
      this.parts.school?.competitions.filter(({ classId }) => classId === this.classId) ?? [];
    const chosen = all.find(({ id }) => id === competitionId) ?? all[0];
    const options = worded(all, ({ name }) => name);
    return html`<section class="card stack tight">
      <p>${say(chosen ? "change.match" : "no-match.no-league")}</p>
      <div class="fields">
        ${chosen && choice(say("league.competition"), chosen, options, ({ id }) => this.change({ competitionId: id }))}
        <button @click=${() => go("class/league")}>${say("change.open-league")}</button>
      </div>
    </section>`;
  }

  private devices(lesson: LessonPlan) {
    const tablets = () => html`<tablets-panel></tablets-panel>`;
    if (needsTablets(lesson)) return tablets();
    if (!usesBuzzers(lesson)) return nothing;

    return html`<buzzers-panel for-lesson></buzzers-panel>
      <section class="card">
        ${fold(this, "phones", say("change.tablet-buzzers"), tablets)}
      </section>`;
  }

  protected override draw(lesson: LessonPlan) {
    const { group } = this;
    const tag = gameOf(lesson)?.setup;
    const facts = ["round-table", "show"].includes(lesson.activity)
      ? nothing
      : html`<facts-choice></facts-choice>`;
    const { main, small } = describe(lesson);
    return html`<h1 class="spoken">
        ${group ? say("change.title-for", { name: group.name }) : say("change.title")}
      </h1>
      ${this.ways(lesson)}
      ${tag ? staticHtml`<${tag}>${this.devices(lesson)}${facts}</${tag}>` : [this.match(lesson), facts]}
      <footer class="card row">
        <div class="grow" role="status">
          ${group ? html`<bdi>${group.name}</bdi> · ` : nothing}<b class="lesson"
            >${main.join(" · ")}</b
          >
          <div class="gist note">${small}</div>
        </div>
        <button @click=${() => go("today")}>${say("change.done")}</button>
        ${this.startButton()}
      </footer>`;
  }
}
