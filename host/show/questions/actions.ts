// What each page, and the quizmaster's clicker, may do now.
import type { QuestionsAction } from "../../protocol/index.ts";
import { phrase } from "../../rules/phrase.ts";
import { hasNext, mayHaveFloor, type State } from "../../rules/questions/state.ts";
import { TIMES } from "../../rules/tribulation/settings.ts";
import type { QuestionsGame } from "../games.ts";
import { resumeStep, rulings, undoStep, type Moves } from "../quizmaster.ts";
import { allowed } from "../serving.ts";

const during = ({ paused, phase }: State, name: State["phase"]["name"]) =>
  !paused && phase.name === name;

const askLabel = (state: State) =>
  hasNext(state)
    ? phrase("playing.ask", { asked: state.asked })
    : phrase(state.setup.isInShow ? "show.forward.standings" : "playing.standings");

function next(state: State) {
  const step = (nextAction: QuestionsAction, label: string) => ({
    nextAction,
    nextLabel: phrase(label),
  });
  if (state.phase.name === "over") return step("game.close", "playing.close");
  if (state.paused) return step("game.resume", "playing.resume");
  if (during(state, "claim")) return step("questions.right", "playing.right");
  if (!during(state, "ready")) return { nextAction: null, nextLabel: null };
  return { nextAction: "questions.ask" as const, nextLabel: askLabel(state) };
}

export function teacherActions(state: State) {
  const isOver = state.phase.name === "over";
  const floor = mayHaveFloor(state);
  const actions = allowed<QuestionsAction>({
    "questions.ask": during(state, "ready"),
    "questions.right": during(state, "claim"),
    "questions.wrong": during(state, "claim"),
    "questions.pass": during(state, "race") || (during(state, "countdown") && state.revealed),
    "questions.floor": floor.length > 0,
    "questions.award": true,
    "game.undo": state.undo !== null,
    "game.pause": !state.paused && !isOver,
    "game.resume": state.paused,
    "game.end": !isOver,
    "game.close": true,
  });
  return { actions, ...next(state), mayHaveFloor: floor };
}

export function seatActions(state: State, seat: number) {
  const mayPress = during(state, "race") && !state.wrong.includes(seat);
  const actions = allowed<QuestionsAction>({ "play.press": mayPress });
  return { actions, nextAction: null, nextLabel: null, mayHaveFloor: [] };
}

export function movesIn(game: QuestionsGame): Moves {
  const { state } = game;
  const { phase, paused, window, asked } = state;
  const occasion = [window, phase.name, paused].join(" ");
  const moves = { occasion, back: state.undo ? undoStep(game) : undefined };
  const act = (type: "ask" | "right" | "wrong" | "pass") => game.act({ type, window });
  const since = game.hostTime(phase.since);
  if (paused) return { ...moves, forward: resumeStep(game) };
  if (phase.name === "claim") {
    return { ...moves, ...rulings(since, (right) => act(right ? "right" : "wrong")) };
  }
  if (phase.name === "ready") {
    // A double press for Right must not sweep the answer away before it is seen.
    const from = asked > 0 ? since + TIMES.resultGuard : undefined;
    return { ...moves, forward: { label: askLabel(state), run: () => act("ask"), from } };
  }
  if (mayHaveFloor(state).length === 0) return moves;
  const pass = { label: phrase("playing.pass"), run: () => act("pass") };
  return { ...moves, blank: pass, held: pass };
}
