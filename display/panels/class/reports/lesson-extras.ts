// The parts of a lesson that lead to a report and back from it: quick facts, and the weekly plan.
import { css, html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { endsWithCheck } from "../../../../host/protocol/index.ts";
import type { ClassView, FactsRound, LessonPlan } from "../../../../host/protocol/index.ts";
import { say, listOf } from "../../../../host/words/page.ts";
import { ConnectedElement } from "../../../client/connected-element.ts";
import { panelStyles } from "../../../ui/panel-styles.ts";
import { mayShow, privately } from "../../privacy/private-part.ts";
import { Fetched, LessonPanel } from "../panel.ts";
import "./marking-sheet.ts";
import { roundWords } from "./report-filter.ts";
import { amount, chips, fold, tick } from "../../../ui/fields.ts";

/** A class's rounds of quick facts that wait for their marking, which opens in their place. */
@customElement("unmarked-slips")
export class UnmarkedSlips extends ConnectedElement {
  @property() declare classId: string;
  @state() declare private marking: string | undefined;
  private readonly waiting = new Fetched<{ classId: string; unmarked: FactsRound[] }>(this);

  static override styles = [
    panelStyles,
    css`
      :host {
        display: contents;
      }
    `,
  ];

  override willUpdate(): void {
    const { classId } = this;
    if (this.connection.state !== "open") return;
    this.waiting.keepUp([classId, this.parts.school?.revision], async () => {
      // It fails only for a class that has just been deleted, which needs no telling.
      const today = await this.connection
        .request("lesson.today", { classId })
        .catch(() => undefined);
      return today && { ...today, classId };
    });
  }

  private async open(game: string): Promise<void> {
    if (await mayShow(this.parts, say("marking.private"))) this.marking = game;
  }

  protected override render() {
    const { classId, unmarked = [] } = this.waiting.value ?? {};
    const { marking } = this;
    if (classId !== this.classId) return nothing;
    if (unmarked.some(({ id }) => id === marking))
      return keyed(
        marking,
        html`<facts-marking
          .game=${marking}
          @close=${() => (this.marking = undefined)}
        ></facts-marking>`,
      );
    return unmarked.map(
      (round) =>
        html`<section class="card row flagged">
          <span>${say("marking.waiting", { round: roundWords(round) })}</span>
          <button class="push" data-once @click=${() => this.open(round.id)}>
            ${say("marking.open")}
          </button>
        </section>`,
    );
  }
}

const inPlace = css`
  :host {
    display: contents;
  }
`;

function planWords({ plan }: LessonPlan): string {
  const [now, ...later] = (plan?.ahead ?? []).map(({ tables, again }) =>
    say("plan.week", { again, table: tables.join("/") }),
  );
  return now ? say("plan.ahead", { now, later: listOf("comma", later), weeks: later.length }) : "";
}

const isOnPlan = ({ plan, settings }: LessonPlan) =>
  String(settings.focusTables) === String(plan?.ahead[0]?.tables);

/** For Change, under the choice of maths. */
@customElement("plan-choice")
export class PlanChoice extends LessonPanel {
  protected override draw(lesson: LessonPlan) {
    const { classId } = this;
    if (classId === null) return nothing;
    const follow = (on: boolean) => void this.ask("lesson.plan", { classId, follow: on });
    const [table, another] = lesson.settings.focusTables ?? [];
    const canRestart = lesson.plan && !isOnPlan(lesson) && table && !another;
    const setDay = ({ target }: Event) => {
      const { value, validity } = target as HTMLInputElement;
      // A year that is still being typed is a date too, in the year 2 or 20.
      if (validity.valid) void this.ask("lesson.checkOn", { classId, day: value || null });
    };
    return html`${tick(say("plan.follow"), lesson.plan !== null, follow)}
      <div class="row" ?hidden=${!lesson.plan}>
        <span class="note">${planWords(lesson)}</span>
        ${canRestart ? html`<button @click=${() => follow(true)}>${say("plan.restart", { table })}</button>` : nothing}
      </div>
      <div class="row" ?hidden=${!lesson.plan}>
        <label class="field">
          ${say("plan.check-on")}
          <input
            type="date"
            min="2000-01-01"
            .value=${lesson.plan?.checkOn ?? ""}
            @change=${setDay}
          />
        </label>
        <span class="note">${say("plan.check-on.about")}</span>
      </div>`;
  }
}

/** For Change. */
@customElement("facts-choice")
export class FactsChoice extends LessonPanel {
  private longer({ id: classId, pupils }: ClassView) {
    const ticks = () =>
      html`<div class="tiles" style="--least: 12rem">
        ${pupils.map(({ id: pupilId, name, hasLonger = false }) =>
          tick(name, hasLonger, (on) =>
            this.ask("pupil.longer", { classId, pupilId, hasLonger: on }),
          ),
        )}
      </div>`;
    const heading = say("facts-choice.longer");
    return fold(this, "longer", heading, () => privately(heading, ticks));
  }

  private details({ quickFacts, practiceCheck, factsSeconds }: LessonPlan) {
    const range = { min: 2, max: 60, empty: say("facts-choice.no-limit") };
    return html`<div class="fields">
        ${tick(say("facts-choice.check"), practiceCheck, (on) => this.change({ practiceCheck: on }))}
        ${practiceCheck ? nothing : amount(say("facts-choice.seconds"), factsSeconds, range, (seconds) => this.change({ factsSeconds: seconds }))}
      </div>
      ${quickFacts === "tablets" && this.group ? this.longer(this.group) : nothing}`;
  }

  protected override draw(lesson: LessonPlan) {
    const { quickFacts, practiceCheck } = lesson;
    const about = practiceCheck && quickFacts !== "none" ? "check" : quickFacts;
    const hasTablets = this.classId !== null && this.parts.platform?.tablets;
    const ways = (["none", "board", "tablets"] as const)
      .filter((way) => way !== "tablets" || hasTablets || way === quickFacts)
      .map((way) => [way, say(`facts-choice.way.${way}`)] as const);
    return html`<section class="card stack tight">
      <h2>${say("facts-choice.title")}</h2>
      ${chips(say("facts-choice.title"), ways, quickFacts, (way) => this.change({ quickFacts: way }))}
      <p class="note">${say(`facts-choice.about.${about}`)}</p>
      ${quickFacts === "none" ? nothing : this.details(lesson)}
    </section>`;
  }
}

/** For Today: slips to mark, where the plan has got to, and a round without a game before it. */
@customElement("lesson-extras")
export class LessonExtras extends LessonPanel {
  static override styles = [LessonPanel.styles, inPlace];

  /** A plan that has set nothing yet sets this week's table. */
  private backToPlan(classId: string, plan: NonNullable<LessonPlan["plan"]>): void {
    this.change({ plan: { ...plan, set: null } });
    void this.ask("lesson.today", { classId });
  }

  protected override draw(lesson: LessonPlan) {
    const { classId } = this;
    const { quickFacts, plan } = lesson;
    const hasTablets = classId !== null && this.parts.platform?.tablets;
    const on = quickFacts === "tablets" && hasTablets ? "tablets" : "board";
    const isCheck = endsWithCheck(lesson);
    const start = () =>
      this.ask("lesson.start", { classId, rounds: [{ activity: "quick-facts", isCheck }] });
    const back =
      classId !== null && plan && !isOnPlan(lesson)
        ? html`<button data-once @click=${() => this.backToPlan(classId, plan)}>
            ${say("plan.back")}
          </button>`
        : nothing;
    return html`${classId === null ? nothing : html`<unmarked-slips .classId=${classId}></unmarked-slips>`}
      <section class="card row" ?hidden=${quickFacts === "none" && !plan}>
        <div style="flex: 1 1 16rem">
          <div ?hidden=${quickFacts === "none"}>${say(`facts-choice.ends.${on}`, { isCheck })}</div>
          <div class="plan note">${planWords(lesson)}</div>
        </div>
        ${back}
        ${classId === null ? nothing : this.projectButton(say("wall.show"), { classId, wall: true })}
        <button data-once @click=${start}>
          ${say(isCheck ? "facts-choice.check-now" : "facts-choice.now")}
        </button>
      </section>`;
  }
}
