// Each view is built field by field, so that no answer reaches a page by accident.
import type { QuestionsNotes } from "../../protocol/index.ts";
import type { QuestionsPhase, QuestionsView, TeamScore } from "../../protocol/index.ts";
import { phrase } from "../../rules/phrase.ts";
import { rightChoices } from "../../rules/question-set.ts";
import { hasNext, passesAt, placeOf, pointsOf } from "../../rules/questions/state.ts";
import { statusOf, timeUpAt, type State } from "../../rules/questions/state.ts";
import { seededRandom, shuffled } from "../../rules/random.ts";
import type { Show } from "../serving.ts";
import type { QuestionsGame } from "../games.ts";
import { seatActions, teacherActions } from "./actions.ts";

/** The latest question in words, with her own as they are in the set today. Null if it is spoken. */
function latest({ setup, asked }: State, sets: Show["sets"]) {
  const dealt = setup.questions[asked - 1];
  if (!dealt) return null;
  if ("text" in dealt) {
    const question = { text: dealt.text, choices: [], number: null };
    return { question, answer: { text: dealt.answer, choices: [] } };
  }
  const all = sets.find(setup.setId ?? "")?.questions ?? [];
  const own = all.find(({ id }) => id === dealt.id);
  const { number } = dealt;
  if (!own)
    return { question: { text: phrase("questions.gone"), choices: [], number }, answer: null };
  // Many files have the right one first.
  const choices = shuffled(seededRandom(setup.seed, asked), own.choices ?? []);
  const answer = { text: own.answer, choices: rightChoices({ ...own, choices }) };
  return { question: { text: own.text, choices, number }, answer };
}

function teamScores(game: QuestionsGame): TeamScore[] {
  const { state } = game;
  return state.seats.map((_, seat) => ({
    seat,
    team: game.teamAt(seat),
    name: game.seatName(seat),
    score: pointsOf(state, seat),
    place: placeOf(state, seat),
    status: statusOf(state, seat, game.now()),
  }));
}

function phaseView(game: QuestionsGame): QuestionsPhase {
  const { phase, revealed, verdict } = game.state;
  const until = (end: number) => ({
    endsAt: game.hostTime(end),
    totalMs: Math.round(end - phase.since),
  });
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
export function questionsView(
  game: QuestionsGame,
  sets: Show["sets"],
  you: number | null,
): QuestionsView {
  const { state } = game;
  const { setup, paused, phase, verdict } = state;
  const shown = state.revealed && !paused && phase.name !== "over" ? latest(state, sets) : null;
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
    question: shown?.question ?? null,
    answer: phase.name === "ready" ? (shown?.answer ?? null) : null,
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

export function notesView(game: QuestionsGame, sets: Show["sets"]): QuestionsNotes {
  const { undo, phase } = game.state;
  const name = undo && undo.seat !== null ? game.seatName(undo.seat) : "";
  return {
    undo: undo && phrase("questions.step", { what: undo.what, name }),
    answer: phase.name === "over" ? null : (latest(game.state, sets)?.answer ?? null),
  };
}
