// The part of Change that is for questions on the buzzers.
import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { mathsName, type LessonPlan } from "../../../host/protocol/index.ts";
import { say } from "../../../host/words/page.ts";
import { pageConnection } from "../../client/connection.ts";
import { LessonPanel } from "../../panels/class/panel.ts";
import { classCanSee } from "../../panels/privacy/private-part.ts";
import "../../panels/questions/set-chooser.ts";
import { card, chips, worded } from "../../ui/fields.ts";
import { GameSetup, lengthWords } from "../tribulation/setup/game-setup.ts";

const SOURCES = ["maths", "set", "spoken"] as const;

export function describe({ questions, settings }: LessonPlan) {
  if (questions.from === "spoken") return { main: [say("questions.from.spoken")], small: [] };
  const set = pageConnection().parts.questionSets?.find(({ id }) => id === questions.setId);
  const own = set?.name ?? say("questions.no-set");
  const subject = questions.from === "set" ? own : say(mathsName(settings));
  return { main: [subject, lengthWords(settings.timeLimitMinutes)], small: [] };
}

/** Where the questions come from. */
@customElement("question-source")
export class QuestionSource extends LessonPanel {
  protected override draw({ questions }: LessonPlan) {
    const { from, setId } = questions;
    const set = (change: Partial<typeof questions>) =>
      this.change({ questions: { ...questions, ...change } });
    const sources = worded(SOURCES, (source) => say(`questions.from.${source}`));
    const choose = ({ detail }: CustomEvent<string>) => set({ setId: detail });
    return card(
      say("questions.which"),
      chips(say("questions.which"), sources, from, (from) => set({ from })),
      html`<p class="note">
        ${say(`questions.about.${from}`, { isSeen: classCanSee(this.parts) })}
      </p>`,
      from === "set"
        ? html`<set-chooser .setId=${setId} @choose=${choose}></set-chooser>`
        : nothing,
    );
  }
}

/** The slot is for setting up the buzzers. */
@customElement("questions-setup")
export class QuestionsSetup extends GameSetup {
  protected override draw(lesson: LessonPlan) {
    const { from } = lesson.questions;
    return html`<question-source></question-source>
      ${from === "spoken" ? nothing : this.length(lesson)}
      ${from === "maths" ? this.maths(lesson) : nothing}
      <lesson-players></lesson-players>
      <slot></slot>
      <section class="card">${this.saving(lesson)}</section>`;
  }
}
