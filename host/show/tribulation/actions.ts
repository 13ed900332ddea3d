// What each page may do now, so that no page has to know the rules.
import type { AllowedActions, SeatView, TribulationAction } from "../../protocol/index.ts";
import { itemAt } from "../../rules/lists.ts";
import { turnerOf } from "../../rules/tribulation/race.ts";
import { leadersLevel } from "../../rules/tribulation/standings.ts";
import { isEveryonePlays, type State } from "../../rules/tribulation/state.ts";
import { lineLength, type Variant } from "../../rules/tribulation/sums.ts";

type Conditions = Partial<Record<TribulationAction, boolean>>;

const met = (conditions: Conditions) =>
  (Object.keys(conditions) as TribulationAction[]).filter((action) => conditions[action]);

const during = ({ paused, phase }: State, ...names: State["phase"]["name"][]) =>
  !paused && names.includes(phase.name);

/** A lone player needs no buzzer to take the floor, and the computer makes its own claims. */
function claimant(state: State, seats: SeatView[]): number | null {
  const { paused, phase } = state;
  if (paused || isEveryonePlays(state)) return null;
  if (phase.name === "claim") return itemAt(seats, phase.seat).computer ? null : phase.seat;
  const [alone, another] = seats.filter(({ computer }) => !computer);
  return phase.name === "race" && !another && alone?.status === "in" ? alone.seat : null;
}

function nextAction({ paused, phase }: State): TribulationAction | null {
  if (phase.name === "over") return "game.close";
  if (paused) return "game.resume";
  return phase.name === "ready" ? "tribulation.turn" : null;
}

export function teacherActions(state: State, seats: SeatView[]): AllowedActions {
  const { paused, phase, play, result } = state;
  const over = phase.name === "over";
  const seat = claimant(state, seats);
  const diskShown = phase.name === "ready" ? result !== null : play?.revealed === true;
  const actions = met({
    "tribulation.turn": during(state, "ready"),
    "tribulation.claim": seat !== null,
    "tribulation.reject": during(state, "claim") && seat !== null,
    "tribulation.vote": during(state, "race") && !isEveryonePlays(state),
    "tribulation.hint": during(state, "race"),
    "tribulation.pass": during(state, "race", "vote"),
    "tribulation.answers": !paused && !over && diskShown,
    "tribulation.suddenDeath": over && leadersLevel(state).length > 1,
    "game.undo": state.undo !== null,
    "game.pause": !paused && !over,
    "game.resume": paused && !over,
    "game.end": !over,
    "game.close": true,
  });
  return { actions, nextAction: nextAction(state), claimant: seat, pressDoes: null, choices: null };
}

function pressDoes(state: State, { seat, status }: SeatView): AllowedActions["pressDoes"] {
  if (isEveryonePlays(state)) return null;
  if (during(state, "race")) return status === "in" || status === "agreed" ? "buzz" : null;
  if (during(state, "vote")) return status === "agreed" ? null : "agree";
  return during(state, "ready") && turnerOf(state) === seat ? "turn" : null;
}

const SUMS = {
  3: { plain: "#×#±#", bracketed: "#×(#±#)" },
  4: { plain: "#×#±#×#", bracketed: "(#±#)×(#±#)" },
};

function choices(variant: Variant): AllowedActions["choices"] {
  const { plain, bracketed } = SUMS[lineLength(variant)];
  return { sums: variant.brackets ? [plain, bracketed] : [plain] };
}

export function seatActions(state: State, own: SeatView): AllowedActions {
  const { paused, phase } = state;
  const racing = during(state, "race") && own.status === "in";
  const hasFloor = !paused && phase.name === "claim" && phase.seat === own.seat;
  const claims = isEveryonePlays(state) ? racing : hasFloor;
  const press = pressDoes(state, own);
  const actions = met({
    "play.press": press !== null,
    "play.touch": hasFloor,
    "play.claim": claims,
    "play.noLine": racing && !isEveryonePlays(state),
  });
  return {
    actions,
    nextAction: null,
    claimant: claims ? own.seat : null,
    pressDoes: press,
    choices: claims ? choices(state.setup.settings) : null,
  };
}
