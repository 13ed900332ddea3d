// The part of Change that is for a game show.
import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { literal } from "lit/static-html.js";
import { mathsName, MAX_NAME_LENGTH, MOST_SHOW_ROUNDS } from "../../../host/protocol/index.ts";
import { SHOW_ROUNDS, timesAhead } from "../../../host/protocol/index.ts";
import type { LessonPlan, ShowRound } from "../../../host/protocol/index.ts";
import { isolated, say } from "../../../host/words/page.ts";
import { LessonPanel, valueOf } from "../../panels/class/panel.ts";
import { button, card, chips, worded } from "../../ui/fields.ts";
import "../questions/setup.ts";
import { GameSetup, lengthWords } from "../tribulation/setup/game-setup.ts";

/** A show's title and rounds. The final always comes last. */
@customElement("running-order")
export class RunningOrder extends LessonPanel {
  static override styles = [
    LessonPanel.styles,
    css`
      ol {
        margin: 0;
        padding: 0;
      }
      li {
        padding-block: var(--space-xs);
        border-top: 1px solid var(--raised);
      }
      li button {
        width: var(--target);
        padding: 0;
      }
    `,
  ];

  protected override draw({ show, teamCount }: LessonPlan) {
    const { rounds, minutes, name: title } = show;
    const teams = this.parts.today?.teams.length ?? teamCount;
    const isPlayed = (round: ShowRound) => round !== "battle-dice" || teams === 2;
    const played = rounds.filter(isPlayed);
    const lengthMs = minutes * 60_000;
    const times = timesAhead({ lengthMs, spentMs: 0, rounds: played, introductions: teams });
    const about = (ms = 0) => say("order.about", { count: Math.max(1, Math.round(ms / 60_000)) });
    const set = (changed: ShowRound[]) => this.change({ show: { ...show, rounds: changed } });

    const line = (round: string, length: string, buttons: unknown = nothing) =>
      html`<li class="row">
        <div class="grow">
          <b>${say(`show.name.${round}`)}</b> <span class="note">${length}</span>
          <div class="note">${say(`show.rule.${round}`)}</div>
        </div>
        ${buttons}
      </li>`;
    const middle = (round: ShowRound, at: number) => {
      const name = say(`show.name.${round}`);
      const others = rounds.toSpliced(at, 1);
      const mover = (sign: string, label: string, to: number) =>
        button(sign, () => set(others.toSpliced(to, 0, round)), {
          label,
          disabled: to < 0 || to >= rounds.length,
        });
      const ms = times[rounds.slice(0, at).filter(isPlayed).length];
      return line(round, isPlayed(round) ? about(ms) : say("order.two-teams"), [
        mover("↑", say("order.earlier", { name }), at - 1),
        mover("↓", say("order.later", { name }), at + 1),
        button("×", () => set(others), { label: say("order.drop", { name }), once: true }),
      ]);
    };
    const adder = (round: ShowRound) => {
      const name = say(`show.name.${round}`);
      return button(`+ ${name}`, () => set([...rounds, round]), {
        look: "chip",
        label: say("order.add", { name }),
        disabled: rounds.length >= MOST_SHOW_ROUNDS,
      });
    };
    return card(
      say("order.heading"),
      html`<label class="field">
          ${say("order.title")}
          <input
            dir="auto"
            maxlength=${MAX_NAME_LENGTH}
            placeholder=${say("show.usual-title")}
            .value=${title}
            @input=${(event: Event) => this.change({ show: { ...show, name: valueOf(event) } })}
          />
        </label>
        <ol>
          ${rounds.map(middle)} ${line("final", about(times.at(-1)))}
        </ol>
        <div class="row">${SHOW_ROUNDS.filter(isPlayed).map(adder)}</div>
        <p class="note">${say("order.keeps-time")}</p>`,
    );
  }
}

const MINUTES = [10, 20, 30];

/** The slot is for setting up the buzzers. */
@customElement("show-setup")
export class ShowSetup extends GameSetup {
  protected override lengths({ show }: LessonPlan) {
    const choose = (minutes: number) => this.change({ show: { ...show, minutes } });
    return chips(say("setup.how-long"), worded(MINUTES, lengthWords), show.minutes, choose);
  }

  protected override draw(lesson: LessonPlan) {
    const hasQuestions = lesson.show.rounds.includes("questions");
    return html`${this.length(lesson)} ${this.maths(lesson)}
      <lesson-players></lesson-players>
      <running-order></running-order>
      ${hasQuestions ? html`<question-source></question-source>` : nothing}
      <slot></slot>
      <section class="card">${this.saving(lesson)}</section>`;
  }
}

function describe({ settings, show }: LessonPlan) {
  const title = show.name.trim();
  return {
    main: [
      ...(title ? [isolated(title)] : []),
      say(mathsName(settings)),
      lengthWords(show.minutes),
    ],
    small: [...show.rounds, "final"].map((round) => say(`show.name.${round}`)),
  };
}

export const showLesson = { setup: literal`show-setup`, describe };
