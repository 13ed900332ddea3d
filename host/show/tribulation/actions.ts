// What each page may do now, so that no page has to know the rules.
import type { AllowedActions, SeatView, TribulationAction } from "../../protocol/index.ts";
import { itemAt } from "../../rules/lists.ts";
import { seededRandom } from "../../rules/random.ts";
import { refuse, unlessRefused } from "../../rules/refusal.ts";
import { mayAward, mayHaveFloor, turnerOf } from "../../rules/tribulation/race.ts";
import { wayOf } from "../../rules/tribulation/settings.ts";
import type { State } from "../../rules/tribulation/state.ts";
import { shapesOf } from "../../rules/tribulation/sums.ts";
import { mayDecide, pointsOf } from "../../rules/tribulation/turns.ts";
import { linesOnShow, missingLines, nextExplainer } from "../../rules/tribulation/whole-class.ts";
import type { TribulationGame } from "../games.ts";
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
  const isFirst = lines.length === 0 && explainer === null;
  return isFirst && mayPick(game) ? "tribulation.pick" : "tribulation.turnLine";
}

/** No winner is announced while the teacher chooses. A table that runs itself has nobody to ask. */
export function isUndecided(game: TribulationGame): boolean {
  const { phase, seats } = game.state;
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

export function teacherActions(game: TribulationGame, seats: SeatView[]): AllowedActions {
  const { state } = game;
  const way = wayOf(state.setup);
  const showing = during(state, "show");
  const floor = mayHaveFloor(state, game.now());
  const { paused, phase, play, result } = state;
  const over = phase.name === "over";
  const seat = claimant(state, seats);
  const diskShown = phase.name === "ready" ? result !== null : play?.revealed === true;
  const actions = allowed<TribulationAction>({
    "tribulation.turn": showing || waitsForTurn(state),
    "tribulation.floor": floor.length > 0,
    "tribulation.showMe": during(state, "race") && way.showMe,
    "tribulation.check": during(state, "show", "chart") || (during(state, "ready") && !!result),
    "tribulation.credit": showing && seats.length > 0,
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
    nextAction: nextAction(game),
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

/** Takes the step that the game is waiting for, and says whether there was one. */
export function goForward(game: TribulationGame): boolean {
  const action = nextAction(game);
  const step = action && STEPS[action];
  if (step) unlessRefused(() => step(game));
  return Boolean(step);
}
