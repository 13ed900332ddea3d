// Each view is built field by field, so that no answer reaches a page by accident.
import type { AnswerView, QuestionsNotes } from "../../protocol/index.ts";
import type { QuestionsPhase, QuestionsView, TeamScore } from "../../protocol/index.ts";
import { phrase } from "../../rules/phrase.ts";
import { rightChoices } from "../../rules/question-set.ts";
import { hasNext, passesAt, placeOf, pointsOf } from "../../rules/questions/state.ts";
import { timeUpAt, type State } from "../../rules/questions/state.ts";
import type { QuestionsGame } from "../games.ts";
import { seatActions, teacherActions } from "./actions.ts";

const latest = ({ setup, asked }: State) => setup.questions[asked - 1];

function answerOf(state: State): AnswerView | null {
  const question = latest(state);
  if (!question) return null;
  return { text: question.answer, choices: rightChoices({ ...question, text: "" }) };
}

function teamScores(game: QuestionsGame): TeamScore[] {
  const { state } = game;
  const isInPlay = state.phase.name !== "ready" && state.phase.name !== "over";
  return state.seats.map(({ lockedUntil }, seat) => {
    const isOut = isInPlay && state.wrong.includes(seat);
    return {
      seat,
      team: game.teamAt(seat),
      name: game.seatName(seat),
      score: pointsOf(state, seat),
      place: placeOf(state, seat),
      status: isOut ? "out" : lockedUntil > game.now() ? "locked" : "in",
    };
  });
}

function phaseView(game: QuestionsGame): QuestionsPhase {
  const { phase, revealed, verdict } = game.state;
  const until = (end: number) => ({ endsAt: game.hostTime(end), totalMs: end - phase.since });
  if (phase.name === "countdown") {
    return { name: "countdown", timer: until(phase.opensAt), reopening: revealed };
  }
  if (phase.name === "race") {
    const endsAt = passesAt(game.state);
    return { name: "race", timer: endsAt === null ? null : until(endsAt) };
  }
  if (phase.name !== "claim") return { name: phase.name };
  const { seat, endsAt } = phase;
  const overdue = endsAt !== null && game.now() >= endsAt;
  const together = verdict && verdict.first.length > 1 ? verdict.first : [];
  const timer = endsAt === null || overdue ? null : until(endsAt);
  return { name: "claim", seat, together, timer, overdue };
}

/** The game as the room sees it or, given a seat, as that seat's device does. */
export function questionsView(game: QuestionsGame, you: number | null): QuestionsView {
  const { state } = game;
  const { setup, paused, phase, verdict } = state;
  const question = state.revealed && !paused && phase.name !== "over" ? latest(state) : undefined;
  const limit = paused || game.isOver ? null : timeUpAt(state);
  return {
    id: game.id,
    title: game.names.title,
    isSpoken: setup.questions.length === 0,
    paused,
    window: state.window,
    number: state.asked,
    // Against the clock, more are dealt than will be asked.
    count: setup.limitMs === null ? state.count : null,
    isLast: !hasNext(state),
    worth: setup.worth,
    timeLimit:
      limit === null ? null : { endsAt: game.hostTime(limit), totalMs: setup.limitMs ?? 0 },
    phase: phaseView(game),
    question: question
      ? { text: question.text, choices: question.choices ?? [], number: question.number ?? null }
      : null,
    answer: question && phase.name === "ready" ? answerOf(state) : null,
    right: state.right,
    wrong: state.wrong,
    photoFinish:
      verdict && verdict.order.length > 1
        ? { order: verdict.order, tied: verdict.first.length > 1 ? verdict.first : [] }
        : null,
    seats: teamScores(game),
    you,
    ...(you === null ? teacherActions(state) : seatActions(state, you)),
  };
}

export function notesView(game: QuestionsGame): QuestionsNotes {
  const { undo, phase } = game.state;
  const name = undo && undo.seat !== null ? game.seatName(undo.seat) : "";
  return {
    undo: undo && phrase("questions.step", { what: undo.what, name }),
    answer: phase.name === "over" ? null : answerOf(game.state),
  };
}
