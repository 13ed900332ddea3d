// Runs a round of quick facts, and keeps its screens.
import type { FactsAction, QuickFactsView } from "../protocol/index.ts";
import { phrase } from "../rules/phrase.ts";
import { sumFor, sumsAsked } from "../rules/quick-facts/questions.ts";
import { allowedMs, handingIn, hasBegun, hasFinished } from "../rules/quick-facts/state.ts";
import { formOf, questionsOf } from "../rules/quick-facts/state.ts";
import type { GameOf } from "./games.ts";
import { PLAYER_MOVES, TEACHER_MOVES } from "../rules/quick-facts/state.ts";
import { DARK } from "./controls.ts";
import { resumeStep, type Moves } from "./quizmaster.ts";
import { answerMoves, featuredOf, keepScreens, type Show } from "./serving.ts";

type Round = GameOf<"quick-facts">;

function timerFrom(round: Round, since: number, seat?: number) {
  const totalMs = allowedMs(round.state.setup, seat);
  return totalMs < Infinity ? { endsAt: round.hostTime(since + totalMs), totalMs } : null;
}

/** A seat's question, counted from 1, and its answer. */
function questionAt({ state: { setup } }: Round, seat: number, number: number) {
  const question = questionsOf(setup, seat)[number - 1] ?? null;
  const sum = question && sumFor(question, formOf(setup, seat, number - 1));
  return { shown: { number, question, sum: sum?.text ?? null }, answer: sum?.answer ?? null };
}

function common({ id, classId, state }: Round, seat?: number): QuickFactsView {
  const { setup, front } = state;
  return {
    gameId: id,
    classId,
    on: setup.on,
    tables: setup.tables,
    isCheck: setup.isCheck ?? false,
    seconds: setup.seconds === null ? null : allowedMs(setup, seat) / 1000,
    phase: state.paused ? "paused" : "ready",
    step: front.step,
    number: 0,
    count: questionsOf(setup, seat).length,
    question: null,
    sum: null,
    timer: null,
    answers: [],
    progress: null,
    own: null,
    marked: front.marks !== null,
    actions: [],
  };
}

function onBoard(round: Round): Partial<QuickFactsView> {
  const { setup, front, since, isResting, paused } = round.state;
  if (paused || front.step === 0) return {};
  if (isResting) return { phase: "resting", number: front.step };
  if (front.step < handingIn(setup))
    return {
      phase: "asking",
      ...questionAt(round, 0, front.step).shown,
      timer: timerFrom(round, since),
    };
  if (front.step === handingIn(setup)) return { phase: "hand-in" };
  return { phase: "answers", answers: sumsAsked(round.state) };
}

function onTablets({ state, isOver }: Round): Partial<QuickFactsView> {
  const seats = state.runs.map((_, seat) => seat);
  const begun = seats.filter((seat) => hasBegun(state, seat));
  const finished = seats.filter((seat) => hasFinished(state, seat));
  return {
    phase: isOver ? "done" : state.paused ? "paused" : "working",
    progress: { here: seats.length, begun: begun.length, finished: finished.length },
  };
}

function actionsOf({ state, isOver }: Round): FactsAction[] {
  const { setup, front, earlier, paused } = state;
  const isBoard = setup.on === "board";
  const possible: Record<FactsAction, boolean> = {
    next: isBoard && front.step < handingIn(setup) + (front.asked > 0 ? 1 : 0),
    back: isBoard && front.step > (front.marks ? handingIn(setup) : 0),
    mark: isOver && setup.seats > 0 && (!isBoard || front.asked > 0),
    "game.pause": !isOver && !paused,
    "game.resume": paused,
    "game.undo": earlier.length > 0,
    "game.end": !isOver,
  };
  return (Object.keys(possible) as FactsAction[]).filter((action) => possible[action]);
}

function frontView(round: Round): QuickFactsView {
  const shown = round.state.setup.on === "board" ? onBoard(round) : onTablets(round);
  return { ...common(round), ...shown, actions: actionsOf(round) };
}

function seatView(round: Round, seat: number): QuickFactsView {
  const { setup, runs, paused, front } = round.state;
  const view = common(round, seat);
  const run = runs[seat];
  if (setup.on === "board" || !run || paused) return view;
  const questions = questionsOf(setup, seat);
  const { replies, shownAt } = run;
  const isDone = front.ended || hasFinished(round.state, seat);
  if (shownAt !== null && !isDone) {
    const { shown } = questionAt(round, seat, replies.length + 1);
    return { ...view, phase: "asking", ...shown, timer: timerFrom(round, shownAt, seat) };
  }
  const last = replies.at(-1);
  const { shown, answer } = questionAt(round, seat, replies.length);
  const isTold = isDone || !setup.isCheck;
  const counted = replies.filter(({ counts }) => counts && isTold);
  const isMissed = (at: number) => replies[at]?.counts && !replies[at].right;
  return {
    ...view,
    phase: isDone ? "done" : last ? "told" : "ready",
    ...shown,
    own: {
      typed: last?.typed ?? null,
      answer: isTold ? answer : null,
      wasRight: isTold && (last?.right ?? false),
      counted: last?.counts ?? false,
      right: counted.filter(({ right }) => right).length,
      asked: counted.length,
      missed: isDone ? questions.filter((_, at) => isMissed(at)) : [],
    },
  };
}

/** A double tap on the reveal button must not sweep a question away before the class has read it. */
const SHORTEST_STEP_MS = 700;

function nextLabel({ state: { setup, front } }: Round) {
  if (front.step === 0) return phrase("facts-playing.first");
  if (front.step === handingIn(setup)) return phrase("facts-playing.answers");
  return phrase(front.step + 1 < handingIn(setup) ? "facts-playing.next" : "facts.pencils-down");
}

function movesIn(round: Round): Moves {
  const { front, paused, since } = round.state;
  const occasion = `${front.step} ${paused}`;
  if (paused) return { occasion, forward: resumeStep(round) };
  const actions = actionsOf(round);
  const step = (by: number) => () => round.act({ type: "step", to: front.step + by });
  const forward = actions.includes("next") ? { label: nextLabel(round), run: step(1) } : undefined;
  const back = { label: phrase("facts-playing.back"), run: step(-1) };
  const tapped = forward && { ...forward, from: round.hostTime(since + SHORTEST_STEP_MS) };
  return {
    occasion,
    // No double press may show the answers while the slips are still out.
    forward: front.step === handingIn(round.state.setup) ? tapped : forward,
    tapped,
    back: actions.includes("back") ? back : undefined,
  };
}

/** Runs a round and keeps its screens. Starting and marking need the class, and are the school's. */
export function serveQuickFacts(show: Show): void {
  const { hub, registry, seating, controls } = show;
  const round = (id: string) => registry.get(id, "quick-facts");

  function drawFront(): void {
    const game = featuredOf(show, "quick-facts");
    if (game) controls.show(DARK);
    hub.publish("quickFacts", game && frontView(game), ["teacher", "projector"]);
  }

  keepScreens(show, "quick-facts", "quickFacts", { drawFront, viewAt: seatView });
  answerMoves(hub, "facts", TEACHER_MOVES, (game, move) => void round(game).act(move));
  answerMoves(hub, "play", PLAYER_MOVES, (game, move, client) => {
    round(game).act({ ...move, seat: seating.seatIn(client, game) });
  });
  show.quizmaster.runs("quick-facts", movesIn);
}
