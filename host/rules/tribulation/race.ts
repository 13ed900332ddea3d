import { judgeRace, type Press, type Verdict } from "../arbiter.ts";
import { itemAt } from "../lists.ts";
import { giveFloor } from "./floor.ts";
import { TIMES } from "./settings.ts";
import { contenders, isOut, people, playOf, type Fact, type State } from "./state.ts";
import { finish, turn } from "./turns.ts";
import { wayOf } from "./ways.ts";

/** The seat whose buzzer turns the next disk, when players turn them. */
export function turnerOf(state: State): number | null {
  return state.setup.settings.turning === "players" ? state.turner : null;
}

/** A seat says that there is no line. When all the people have, the disk is removed. */
export function agree(state: State, seat: number): Fact[] {
  const waitingFor = people(state).filter((each) => !itemAt(state.seats, each).agreed);
  if (!waitingFor.includes(seat)) return [];
  return waitingFor.length > 1 ? [{ type: "agreed", seat }] : finish(state, "agreed", []);
}

function falseStart(state: State, { seat, at }: Press): Fact[] {
  const until = at + TIMES.falseStartLock;
  return until > itemAt(state.seats, seat).lockedUntil ? [{ type: "locked", seat, until }] : [];
}

const isBarred = (state: State, { seat, at }: Press) =>
  at < itemAt(state.seats, seat).lockedUntil || isOut(state, seat, at);

/** The verdict does not wait for a close runner-up, who joins the photo finish afterwards. */
function trail(state: State, press: Press): Fact[] {
  const { judged } = playOf(state);
  if (judged.some(({ seat }) => seat === press.seat) || isBarred(state, press)) return [];
  const { tieWindowMs } = state.setup.settings;
  const { order, first } = judgeRace([...judged, press], tieWindowMs);
  const isClose = order.some(
    ({ seat, gapMs }) => seat === press.seat && gapMs <= tieWindowMs + TIMES.photoFinish,
  );
  return isClose && !first.includes(press.seat) ? [{ type: "trailed", press, order }] : [];
}

/** A press is judged by when it was made, however late it arrives. Most mean nothing. */
export function takePress(state: State, press: Press, now: number): Fact[] {
  const { phase } = state;
  const { seat, at } = press;
  if (!contenders(state).includes(seat) || !wayOf(state.setup).race) return [];
  switch (phase.name) {
    case "ready": {
      const settled = !state.result || at >= phase.since + TIMES.resultGuard;
      return seat === turnerOf(state) && settled ? turn(state, now) : [];
    }
    case "vote":
      return at >= phase.since ? agree(state, seat) : [];
    case "countdown":
      return at >= phase.since ? falseStart(state, press) : [];
    case "race": {
      if (at < phase.countdownFrom) return [];
      if (at < phase.since + TIMES.falseStart) return falseStart(state, press);
      const repeat = phase.presses.some((other) => other.seat === seat && other.at <= at);
      return isBarred(state, press) || repeat ? [] : [{ type: "pressed", press }];
    }
    case "claim":
      return trail(state, press);
    default:
      return [];
  }
}

/** The last moment at which a press can still tie, once somebody has pressed. */
export function raceClosesAt(state: State): number | null {
  if (state.paused || state.phase.name !== "race" || state.phase.presses.length === 0) return null;
  const { tieWindowMs } = state.setup.settings;
  return Math.min(
    ...state.phase.presses.map(({ at, resolutionMs }) => at + Math.max(tieWindowMs, resolutionMs)),
  );
}

function announce(state: State, verdict: Verdict): Fact[] {
  const removes = verdict.first.length > 1 && state.setup.settings.tieRule === "remove";
  return [
    { type: "verdict", ...verdict },
    ...(removes
      ? finish(state, "tied", verdict.first)
      : giveFloor(state, itemAt(verdict.first, 0))),
  ];
}

export function closeRace(state: State): Fact[] {
  if (state.phase.name !== "race" || state.phase.presses.length === 0) return [];
  return announce(state, judgeRace(state.phase.presses, state.setup.settings.tieWindowMs));
}
