import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import type { ClassView, LessonPlan, RequestInput, ResultOf } from "../../host/protocol/index.ts";
import { say, sayName } from "../../host/words/page.ts";
import "../panels/buzzers/buzzer-status.ts";
import { Fetched } from "../panels/class/panel.ts";
import "../panels/class/reports/lesson-extras.ts";
import "../panels/tablets/tablets-panel.ts";
import "../ui/number-disk.ts";
import { go } from "../ui/place.ts";
import { clickerMove } from "../ui/shortcuts.ts";
import {
  describe,
  needsTablets,
  picture,
  classChips,
  mirrorQuestion,
  usesBuzzers,
} from "./controls.ts";
import "./lesson-list.ts";
import { LessonScreen } from "./lesson-screen.ts";
import "./table-offer.ts";
import { todayStyles } from "./today-styles.ts";

/** Its middle row makes the disk: 5 × 7 − 3. */
const ART = { tiles: [2, 9, 4, 5, 7, 3, 8, 1, 6], disk: 32 };
const LONG_NAME = 18;

const demonstration = (): RequestInput<"lesson.start"> => ({
  classId: null,
  title: say("today.demonstration"),
  plan: {
    activity: "show",
    show: { isDemonstration: true },
    teamCount: 4,
    teams: ["Ada", "Euclid", "Hypatia", "Euler"].map((name) => ({
      name,
      rival: { paceSeconds: 4, slipRate: 0.1 },
    })),
  },
});

/** The class and its next lesson, with one button to start it. */
@customElement("today-screen")
export class TodayScreen extends LessonScreen {
  static override styles = [LessonScreen.styles, todayStyles];

  /** A clicker's forward starts the lesson. The down arrow is left to scroll the page. */
  protected override startsOn(key: string, event: KeyboardEvent): boolean {
    return (clickerMove(key) === "forward" && key !== "arrowdown") || super.startsOn(key, event);
  }

  private readonly last = new Fetched<{
    classId: string | null;
    was: ResultOf<"class.lastLesson">;
  }>(this);

  protected override willUpdate(): void {
    const { classId } = this;
    const mode = this.lesson?.activity;
    if (this.connection.state !== "open") return;
    this.last.keepUp([classId, mode, this.parts.school?.revision], async () => ({
      classId,
      was: (await this.ask("class.lastLesson", { classId, mode })) ?? null,
    }));
  }

  private lastTime() {
    const { classId, was } = this.last.value ?? {};
    if (!was || classId !== this.classId) return nothing;
    const { mode, count, isRecord, winners } = was;
    if (winners.length > 0) {
      const won = say("today.last-winners", { names: winners.map(sayName), count: winners.length });
      return html`<p class="last soft">${won}</p>`;
    }
    return html`<p class="last ${isRecord ? "record" : "soft"}">
      ${isRecord ? html`<span aria-hidden="true">★</span>` : nothing}
      ${say(mode === "chart" ? "today.last-chart" : "today.last-lines", { count, isRecord })}
    </p>`;
  }

  private heading(group: ClassView | undefined) {
    if (!group) return html`<h1>${say("today.ready")}</h1>`;
    const here = group.pupils.filter(({ absent }) => !absent).length;
    return html`<div class="row">
      <h1 class=${group.name.length > LONG_NAME ? "long" : ""}><bdi>${group.name}</bdi></h1>
      <span class="here soft">${say("today.here", { here })}</span>
      <button class="chip" @click=${() => go("class")}>${say("class.tab.register")}</button>
    </div>`;
  }

  private hero(lesson: LessonPlan) {
    const { main, small } = describe(lesson);
    return html`<section class="card hero">
      <div class="stack">
        ${this.heading(this.group)}
        <div class="what">
          ${picture(lesson.activity)}
          <div role="status">
            <p class="lesson">${main.join(" · ")}</p>
            <p class="gist note">${small}</p>
          </div>
        </div>
        <div class="row go">
          ${this.startButton()}
          <button class="change" @click=${() => go("today/change")}>${say("today.change")}</button>
        </div>
        ${this.lastTime()}
      </div>
      <div class="art" aria-hidden="true">
        ${ART.tiles.map((tile) => html`<span>${tile}</span>`)}
        <number-disk .value=${ART.disk}></number-disk>
      </div>
    </section>`;
  }

  private firstClass() {
    return html`<section class="card stack tight">
      <h2>${say("today.add-class")}</h2>
      <p class="note">${say("today.add-class-why")}</p>
      <p><button @click=${() => go("today/new")}>${say("today.paste-names")}</button></p>
    </section>`;
  }

  protected override draw(lesson: LessonPlan) {
    const { school, preferences, games } = this.parts;
    const classes = school?.classes ?? [];
    const atTables = games?.running.some(({ id }) => id !== this.parts.featured?.id);

    const answer = (mirrored: boolean) => this.ask("preferences.set", { mirrored });
    return html`<div class="stack">
      ${classes.length > 0 ? classChips(classes, this.group, "today") : nothing}
      ${this.hero(lesson)}
      ${usesBuzzers(lesson) ? html`<buzzer-status for-lesson></buzzer-status>` : nothing}
      ${school && !this.group && lesson.activity !== "round-table" ? html`<table-offer></table-offer>` : nothing}
      <lesson-extras></lesson-extras>

      <div class="asks pair">
        ${preferences && preferences.mirrored === undefined ? mirrorQuestion(undefined, (mirrored) => void answer(mirrored)) : nothing}
        ${school && classes.length === 0 ? this.firstClass() : nothing}
      </div>
      ${needsTablets(lesson) || (atTables && this.parts.room?.open) ? html`<tablets-panel></tablets-panel>` : nothing}
      <saved-lessons></saved-lessons>
      <lesson-list></lesson-list>
      <p>
        <button
          class="quiet soft"
          data-once
          @click=${() => this.ask("lesson.start", demonstration())}
        >
          <span aria-hidden="true">▶</span> ${say("today.watch")}
        </button>
      </p>
      <a
        class="homework"
        href=${this.parts.platform?.tablets ? "/homework/" : "#homework"}
        target="_blank"
        >${say("own-homework.link")}</a
      >
    </div>`;
  }
}
