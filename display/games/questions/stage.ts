import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { MAX_TEAMS, type QuestionsView, type TeamScore } from "../../../host/protocol/index.ts";
import { say, sayName } from "../../../host/words/page.ts";
import { ConnectedElement } from "../../client/connected-element.ts";
import { raceBanner } from "../../panels/race/banner.ts";
import { stageStyles } from "../../panels/race/frame.ts";
import { confetti, podium } from "../../panels/race/podium.ts";
import { teamCards, type TeamCard } from "../../panels/race/team-cards.ts";
import { seatMark } from "../../ui/seats.ts";
import { headlineOf } from "./headlines.ts";
import { answering, answerLine, choiceList, ownText, progress, questionText } from "./question.ts";
import { layoutStyles } from "./stage-styles.ts";

/** The size, in --u, at which text of this length about fills the card. */
const sizeFor = (length: number, most: number) => Math.min(most, 125 / Math.sqrt(length));

const fitted = (look: string, size: number, content: unknown) =>
  html`<fitted-text class=${look} style="--size: ${size}">${content}</fitted-text>`;

/** Choices longer than this stand one under another. */
const SHORT_CHOICE = 24;

function asked({ question, answer }: QuestionsView) {
  if (!question) return null;
  const { length } = sayName(question.text);
  const longest = Math.max(0, ...question.choices.map((choice) => choice.length));
  const line = answerLine(question, answer);
  // Each part has room by how much it has to say.
  const offered = Math.min(question.choices.length * (longest + 24), 1300);
  const shares = `--asked: ${length + 60}; --offered: ${offered}`;
  const choice = (text: string) => fitted("grow", sizeFor(longest * 7, 9), ownText(text));
  return html`<div class="asked vbox grow ${longest > SHORT_CHOICE ? "long" : ""}" style=${shares}>
    ${fitted("question", sizeFor(length, question.number ? 11 : 22), questionText(question, answer))}
    ${choiceList(question, answer, choice)}
    ${line ? html`<div class="answer hbox" style="flex: ${line.length + 80}">${fitted("grow", sizeFor(line.length * 2, 11), ownText(line))}</div>` : nothing}
  </div>`;
}

/** With no question to read, the card says what the room is waiting for. */
function instead(view: QuestionsView) {
  const { phase, number, paused, right, seats } = view;
  if (paused) return nothing;
  if (number === 0) return fitted("grow", 8, say("questions.rule"));
  const lit = phase.name === "ready" ? right : answering(phase);
  const team = ({ team, name }: TeamScore) =>
    html`<div>${seatMark(team)} <bdi>${sayName(name)}</bdi></div>`;
  const teams = seats.filter(({ seat }) => lit.includes(seat)).map(team);
  return fitted("grow", 16, teams.length > 0 ? teams : html`<div class="mystery">?</div>`);
}

function card(view: QuestionsView) {
  const { number, question, timeLimit } = view;
  const onCard = question?.number && question.number !== number;
  return html`<section class="sheet vbox" aria-live="polite">
    <header class="hbox">
      <b class="grow">${number > 0 ? progress(view) : nothing}</b>
      ${onCard ? html`<small>${say("questions.on-card", { number: question.number ?? 0 })}</small>` : nothing}
      <time-left look="clock" aria-live="off" .timer=${timeLimit}></time-left>
    </header>
    ${asked(view) ?? instead(view)}
  </section>`;
}

function teamCard({ phase, right, mayHaveFloor }: QuestionsView, team: TeamScore): TeamCard {
  const { seat, status } = team;
  return {
    ...team,
    isLit: right.includes(seat) || (status === "in" && answering(phase).includes(seat)),
    flag: status === "in" ? undefined : say(`scores.status.${status}`),
    tapDoes: mayHaveFloor.includes(seat) ? "floor" : "points",
  };
}

/** Questions on the buzzers as the class sees them. The console shows it too. */
@customElement("question-stage")
export class QuestionStage extends ConnectedElement {
  static override styles = stageStyles(layoutStyles);
  /** Teams are buttons, which fire `team-tap`. */
  @property({ type: Boolean }) declare touchable: boolean | undefined;

  private body(view: QuestionsView) {
    if (view.phase.name === "over") {
      // A show's own standings are about to cover it.
      if (this.parts.gameShow) return nothing;
      return html`${podium(view.seats)}
      ${view.seats.some(({ score }) => score > 0) ? confetti : nothing}`;
    }
    const tap = (detail: number) => this.dispatchEvent(new CustomEvent("team-tap", { detail }));
    const cards = view.seats.map((team) => teamCard(view, team));
    return html`${card(view)} ${teamCards(cards, this.touchable ? tap : null, MAX_TEAMS)}`;
  }

  protected override render() {
    const view = this.parts.questions;
    if (!view) return nothing;
    const { phase, paused } = view;
    const ticks = phase.name === "countdown" && !phase.reopening;
    return html`<div
      class="stage"
      data-layout=${phase.name === "over" ? "over" : "questions"}
      data-phase=${paused ? "paused" : phase.name}
    >
      ${raceBanner(view, headlineOf(view), { ticks })} ${this.body(view)}
    </div>`;
  }
}
