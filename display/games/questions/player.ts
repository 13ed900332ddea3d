import { css, html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { PlayerView, QuestionsView, TeamScore } from "../../../host/protocol/index.ts";
import { say, sayName } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import "../../panels/race/big-buzzer.ts";
import { playerName, seatStyles, standings, told, type Words } from "../../panels/race/seat.ts";
import { namesOf } from "../../panels/race/teams.ts";
import { seatMark } from "../../ui/seats.ts";
import { answering, answerLine, choiceList, ownText, progress, questionText } from "./question.ts";

function wordsFor(view: QuestionsView, own: TeamScore): Words {
  const { phase, right, wrong, number, isSpoken } = view;
  const detail = number > 0 ? progress(view) : "";
  if (view.paused) return { headline: say("seat.paused") };
  if (phase.name === "over") {
    if (own.place === 1 && own.score > 0) return { headline: say("seat.first"), tone: "good" };
    return { headline: say("seat.over"), detail: say("seat.scored", { score: own.score }) };
  }
  if (right.includes(own.seat)) return { headline: say("questions.right"), detail, tone: "good" };
  if (own.status === "out") return { headline: say("seat.sit-out"), detail, tone: "bad" };
  if (own.status === "locked") return { headline: say("seat.too-soon"), detail, tone: "bad" };
  switch (phase.name) {
    case "ready": {
      if (number === 0) return { headline: say("seat.ready"), detail: say("questions.rule") };
      const won = say("questions.points", { worth: view.worth, names: namesOf(view, ...right) });
      const lost = say(wrong.length > 0 ? "questions.nobody" : "questions.passed");
      return { headline: right.length > 0 ? won : lost, detail };
    }
    case "countdown":
      return { headline: say("seat.get-ready"), detail };
    case "race":
      return { headline: say("questions.buzz", { isSpoken }), detail };
    case "claim":
      return answering(phase).includes(own.seat)
        ? { headline: say("questions.your-answer"), detail, tone: "good" }
        : { headline: say("seat.over-to", { name: namesOf(view, phase.seat) }), detail };
  }
}

function board({ phase, question, answer, seats }: QuestionsView) {
  if (phase.name === "over") return standings(seats);
  if (!question) return nothing;
  const line = answerLine(question, answer);
  const isShort = sayName(question.text).length < 40 && question.choices.length === 0;
  return html`<div class="question ${isShort ? "short" : ""}" tabindex="0">
    ${questionText(question, answer)} ${choiceList(question, answer, ownText)}
    ${line ? html`<mark>${ownText(line)}</mark>` : nothing}
  </div>`;
}

/** A team's tablet: the question, and the buzzer. */
@customElement("question-seat")
export class QuestionSeat extends ConnectedElement {
  static override styles = [
    seatStyles,
    css`
      .question {
        padding: 0.5em;
        overflow: auto;
        font-weight: 700;
        word-break: break-word;
      }
      .short {
        font-size: 2em;
        text-align: center;
      }
      .choices {
        padding: 0;
        font-weight: 400;
      }
      .choices b {
        flex: 0 0 2.4em;
      }
      mark,
      .right {
        background: none;
        color: var(--accent-ink);
      }
    `,
  ];
  @property() declare player: string;

  private buzzer({ id: game, window, actions }: QuestionsView, { team }: TeamScore) {
    const isLive = actions.includes("play.press");
    // The next view shows what came of it.
    const press = ({ detail: at }: CustomEvent<number>) =>
      this.connection.request("play.press", { game, window, at }).catch(() => undefined);
    const label = say(isLive ? "seat.press.buzz" : "seat.press.wait");
    return html`<big-buzzer
      .team=${team}
      .label=${label}
      .live=${isLive}
      @press=${press}
    ></big-buzzer>`;
  }

  protected override render() {
    const view = this.parts.questions;
    const own = view?.seats.find(({ seat }) => seat === view.you);
    if (!view || !own) return nothing;
    return html`<div class="status hbox">${told(wordsFor(view, own))}</div>
      <div class="board">${board(view)}</div>
      <div class="action">${view.phase.name === "over" ? nothing : this.buzzer(view, own)}</div>
      <footer class="hbox">
        <span class="name clip">${seatMark(own.team)} ${playerName(this.player, own)}</span>
        <span class="score">${say("seat.score", { score: own.score })}</span>
      </footer>`;
  }
}

export const screen = ({ name }: PlayerView) =>
  html`<question-seat .player=${sayName(name ?? "")}></question-seat>`;

export const namesPlayer = true;
