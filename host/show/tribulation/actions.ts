// What each page may do now, so that no page has to know the rules.
import { ACTION_LABELS } from "../../protocol/index.ts";
import type { AllowedActions, SeatView, TribulationAction } from "../../protocol/index.ts";
import { itemAt } from "../../rules/lists.ts";
import { phrase, type Phrase } from "../../rules/phrase.ts";
import { seededRandom } from "../../rules/random.ts";
import { refuse } from "../../rules/refusal.ts";
import { mayAward, mayHaveFloor, turnerOf } from "../../rules/tribulation/race.ts";
import { TIMES, wayOf } from "../../rules/tribulation/settings.ts";
import {
  isRaceOpen,
  isTimeUp,
  isWholeClass,
  nextDisk,
  type State,
} from "../../rules/tribulation/state.ts";
import { shapesOf } from "../../rules/tribulation/sums.ts";
import { audienceDisk, hasNext, mayDecide, pointsOf } from "../../rules/tribulation/turns.ts";
import { linesOnShow, missingLines, nextExplainer } from "../../rules/tribulation/whole-class.ts";
import { stoneOnShow } from "../../rules/tribulation/whole-class.ts";
import type { TribulationGame } from "../games.ts";
import { rulings, undoStep, type Moves, type Step } from "../quizmaster.ts";
import { allowed } from "../serving.ts";

/** From the back of the room, this many lines are worth a look before the next disk. */
const LINES_BY_CLICKER = 3;

const during = ({ paused, phase }: State, ...names: State["phase"]["name"][]) =>
  !paused && names.includes(phase.name);

/** A lone player needs no buzzer to take the floor, and the computer makes its own claims. */
function claimant(state: State, seats: SeatView[]): number | null {
  const { paused, phase } = state;
  if (paused || !wayOf(state.setup).race) return null;
  if (phase.name === "claim") return itemAt(state.seats, phase.seat).rival ? null : phase.seat;
  const [alone, another] = seats.filter(({ computer }) => !computer);
  return phase.name === "race" && !another && alone?.status === "in" ? alone.seat : null;
}

const waitsForTurn = ({ paused, phase }: State) =>
  !paused && (phase.name === "ready" || (phase.name === "chart" && phase.overtime));
const hasRecap = ({ found }: State) => found.some(({ practice }) => !practice);
const mayPick = ({ briefing }: TribulationGame) => (briefing?.present.size ?? 0) > 0;

/** A teacher who has checked a line is at the board. Otherwise a child explains, and lines turn. */
function afterShowMe(game: TribulationGame, explainer: string | null): TribulationAction {
  const lines = linesOnShow(game.state);
  const isEnough = lines.length >= LINES_BY_CLICKER || lines.some(({ turned }) => !turned);
  if (isEnough || missingLines(game.state).length === 0) return "tribulation.turn";
  // A show keeps moving: one line, and on.
  if (game.state.setup.show) return lines.length > 0 ? "tribulation.turn" : "tribulation.turnLine";
  const isFirst = lines.length === 0 && explainer === null;
  return isFirst && mayPick(game) ? "tribulation.pick" : "tribulation.turnLine";
}

/** Whether the lesson ends when the disk in play does. */
export function isLastDisk(state: State, now: number): boolean {
  const stage = state.play?.stage ?? "game";
  const after = { ...state, done: { ...state.done, [stage]: state.done[stage] + 1 } };
  return isTimeUp(state, now) || nextDisk(after) === null;
}

/** No winner is announced while the teacher chooses. A table that runs itself has nobody to ask. */
export function isUndecided(game: TribulationGame): boolean {
  const { phase, seats, setup } = game.state;
  if (setup.show && !setup.show.final) return false;
  if (phase.name !== "over" || phase.recap || !mayDecide(game.state)) return false;
  return (
    seats.some((_, seat) => pointsOf(game.state, seat) > 0) &&
    !(game.onTablets && game.layout.selfRunning)
  );
}

/** The large button, the reveal button and a clicker's forward all do this. */
function nextAction(game: TribulationGame): TribulationAction | null {
  const { state } = game;
  const { paused, phase } = state;
  if (isUndecided(game)) return "tribulation.share";
  if (phase.name === "over") {
    return !phase.recap && hasRecap(state) ? "tribulation.recap" : "game.close";
  }
  if (paused) return "game.resume";
  if (phase.name === "show") return afterShowMe(game, phase.explainer);
  if (phase.name === "race" && wayOf(state.setup).showMe) return "tribulation.showMe";
  return waitsForTurn(state) ? "tribulation.turn" : null;
}

/** Turning goes on to whatever is next, which is not always a disk. */
function turning(game: TribulationGame): string {
  const { state } = game;
  const isReady = state.phase.name === "ready";
  const { show } = state.setup;
  const ending = show && `show.forward.${show.final ? "results" : "standings"}`;
  const recap = ending ?? "playing.recap";
  if (state.offered) return "show.audience.line";
  if (wayOf(state.setup).chart) return isReady ? "playing.start-clock" : recap;
  if (!isReady) return isLastDisk(state, game.now()) ? recap : "playing.next-disk";
  return hasNext(state) ? "playing.turn" : (ending ?? "playing.standings");
}

const labelOf = (game: TribulationGame, action: TribulationAction): Phrase =>
  phrase(ACTION_LABELS[action] ?? turning(game));

export function teacherActions(game: TribulationGame, seats: SeatView[]): AllowedActions {
  const { state } = game;
  const way = wayOf(state.setup);
  const showing = during(state, "show");
  const floor = mayHaveFloor(state, game.now());
  const { paused, phase, play, result } = state;
  const over = phase.name === "over";
  const seat = claimant(state, seats);
  const next = nextAction(game);
  const diskShown = phase.name === "ready" ? result !== null : play?.revealed === true;
  const actions = allowed<TribulationAction>({
    "tribulation.turn": showing || waitsForTurn(state),
    "tribulation.floor": floor.length > 0,
    "tribulation.showMe": during(state, "race") && way.showMe,
    "tribulation.check": during(state, "show", "chart") || (during(state, "ready") && !!result),
    "tribulation.stone": showing && stoneOnShow(state) !== null,
    "tribulation.credit": showing && seats.length > 0,
    "tribulation.audience": !paused && audienceDisk(state) !== undefined,
    "tribulation.pick": showing && mayPick(game),
    "tribulation.turnLine": showing && missingLines(state).length > 0,
    "tribulation.claim": seat !== null,
    "tribulation.reject": during(state, "claim") && seat !== null,
    "tribulation.vote": during(state, "race") && !way.refuses.vote,
    "tribulation.hint": during(state, "race"),
    "tribulation.pass": during(state, "race", "vote") && !way.wholeClass,
    "tribulation.answers": !paused && !over && diskShown,
    "tribulation.suddenDeath": mayDecide(state),
    "tribulation.share": isUndecided(game),
    "tribulation.recap": over && !way.wholeClass && hasRecap(state),
    "tribulation.award": mayAward(state),
    "game.undo": state.undo !== null,
    "game.pause": !paused && !over,
    "game.resume": paused && !over,
    "game.end": !over,
    "game.close": true,
  });
  return {
    actions,
    nextAction: next,
    nextLabel: next && labelOf(game, next),
    mayHaveFloor: floor,
    claimant: seat,
    pressDoes: null,
    choices: null,
  };
}

function pressDoes(state: State, { seat, status }: SeatView): AllowedActions["pressDoes"] {
  if (!wayOf(state.setup).race) return null;
  if (during(state, "race")) return status === "in" || status === "agreed" ? "buzz" : null;
  if (during(state, "vote")) return status === "agreed" ? null : "agree";
  return during(state, "ready") && turnerOf(state) === seat ? "turn" : null;
}

export function seatActions(state: State, own: SeatView): AllowedActions {
  const { paused, phase } = state;
  const way = wayOf(state.setup);
  const racing = during(state, "race") && own.status === "in";
  const hasFloor = !paused && phase.name === "claim" && phase.seat === own.seat;
  const claims = way.seatEach ? racing : hasFloor;
  const press = pressDoes(state, own);
  const actions = allowed<TribulationAction>({
    "play.press": press !== null,
    "play.touch": hasFloor,
    "play.claim": claims,
    "play.noLine": racing && !way.refuses.noLine,
  });
  return {
    actions,
    nextAction: null,
    nextLabel: null,
    mayHaveFloor: [],
    claimant: claims ? own.seat : null,
    pressDoes: press,
    choices: claims ? { sums: shapesOf(state.setup.settings) } : null,
  };
}

const PICKING_STREAM = 7;

export function pickExplainer(game: TribulationGame, window?: number): void {
  const { briefing, state } = game;
  const earlier = [...(briefing?.explainers ?? []), ...state.explainers];
  // Drawn from the count of picks, so that an undo cannot draw again.
  const random = seededRandom(state.setup.seed, PICKING_STREAM, earlier.length);
  const pupil = nextExplainer([...(briefing?.present.keys() ?? [])], earlier, random);
  game.act({ type: "pick", window, pupil: pupil ?? refuse("nobody.to-pick") });
}

/** Putting the game away is not among them: a button on a long cable must not lose the recap. */
const STEPS: Partial<Record<TribulationAction, (game: TribulationGame) => unknown>> = {
  "game.resume": (game) => game.act({ type: "resume" }),
  "tribulation.turn": (game) => game.act({ type: "turn" }),
  "tribulation.showMe": (game) => game.act({ type: "showMe" }),
  "tribulation.pick": (game) => pickExplainer(game),
  "tribulation.turnLine": (game) => game.act({ type: "turnLine" }),
  "tribulation.share": (game) => game.act({ type: "share" }),
  "tribulation.recap": (game) => game.act({ type: "recap", shown: true }),
};

function forwardStep(game: TribulationGame): Step | undefined {
  const { phase, result, undo } = game.state;
  const action = nextAction(game);
  const step = action && STEPS[action];
  if (!step) return undefined;
  // A double press for Right must not turn the next disk before the line is seen.
  const isByWord =
    during(game.state, "ready") && result?.how === "won" && !result.lines[0]?.finders;
  // Nor may one give a line away. The state before the last step has that step's time.
  const since = isByWord
    ? phase.since
    : action === "tribulation.turnLine" && undo?.before.phase.since;
  const from = typeof since === "number" ? game.hostTime(since + TIMES.resultGuard) : undefined;
  return { label: labelOf(game, action), run: () => step(game), from };
}

function backStep(game: TribulationGame): Step | undefined {
  const { phase, undo } = game.state;
  if (phase.name === "over" && phase.recap && !isWholeClass(game.state)) {
    const run = () => game.act({ type: "recap", shown: false });
    return { label: phrase("playing.standings"), run };
  }
  return undo ? undoStep(game) : undefined;
}

/** What the quizmaster's moves do. */
export function movesIn(game: TribulationGame): Moves {
  const { state } = game;
  const { phase, paused, window, found } = state;
  const action = nextAction(game);
  const occasion = [window, phase.name, phase.since, found.length, action, state.offered].join(" ");
  const moves = { occasion, forward: forwardStep(game), back: backStep(game) };
  if (paused) return moves;
  if (phase.name === "claim" && !itemAt(state.seats, phase.seat).rival) {
    const rule = (right: boolean) => game.act({ type: "rule", window, right });
    return { ...moves, ...rulings(game.hostTime(phase.since), rule) };
  }
  const pass = { label: phrase("playing.pass"), run: () => game.act({ type: "pass", window }) };
  return isRaceOpen(state) && !action ? { ...moves, held: pass } : moves;
}
