// What an undo takes back, and the hand-overs that it never does.
import { itemAt } from "../lists.ts";
import { wayOf } from "./settings.ts";
import type { Fact, HandOver, Phase, State, Step } from "./state.ts";

const PLAIN_STEPS: Partial<Record<Fact["type"], Step["what"]>> = {
  "chart-opened": "start",
  "show-me": "show-me",
  checked: "check",
  "line-turned": "line",
  picked: "pick",
  shared: "share",
};

/** The steps that undo takes back, one at a time. */
export function stepOf(state: State, fact: Fact): Step | null {
  const what = PLAIN_STEPS[fact.type];
  if (what) return { what, seat: null };
  switch (fact.type) {
    case "turned":
      // In Whiteboards the step began with putting the last disk away.
      return state.result?.how === "shown" ? null : { what: "turn", seat: null };
    case "credited":
      return fact.follows ? null : { what: "point", seat: fact.seat };
    case "audience":
      return fact.follows ? null : { what: "audience", seat: null };
    case "awarded":
      return { what: "point", seat: fact.seat };
    case "verdict":
      return fact.first.length > 1
        ? { what: "tie", seat: null }
        : { what: "buzz", seat: itemAt(fact.first, 0) };
    case "shown":
    case "missed":
    case "accepted":
      return wayOf(state.setup).seatEach ? null : { what: "claim", seat: fact.seat };
    case "finished":
      if (fact.how === "shown") return { what: "turn", seat: null };
      return fact.how === "won" || fact.how === "tied" ? null : { what: "pass", seat: null };
    case "ended":
      // Back from a show's standings is to the last disk as it was left, which keeps its point.
      if (state.setup.show && state.result?.how !== "shown") return { what: "end", seat: null };
      return fact.early || fact.bell ? { what: "end", seat: null } : null;
    default:
      return null;
  }
}

/** Gives `to` the points of `from` and its part in the disk in play, so that none comes later. */
export function handedOver(state: State, { from, to }: HandOver): State {
  if (from === to) return state;
  const { phase, play, verdict, result, champion } = state;
  const heir = (seat: number) => (seat === from ? to : seat);
  const heirs = (seats: number[]) => [...new Set(seats.map(heir))];
  const moved = <Held extends { seat: number }>(held: Held) => ({ ...held, seat: heir(held.seat) });
  const movedPhase = (): Phase => {
    if (phase.name === "claim") return moved(phase);
    return phase.name === "race" ? { ...phase, presses: phase.presses.map(moved) } : phase;
  };
  const [spare, own] = [itemAt(state.seats, from), itemAt(state.seats, to)];
  const lines = spare.lines.length > own.lines.length ? spare.lines : own.lines;
  return {
    ...state,
    handOvers: [...state.handOvers, { from, to }],
    seats: state.seats
      .with(to, { ...own, score: own.score + spare.score, lines })
      .with(from, { ...spare, score: 0, lines: [] }),
    phase: movedPhase(),
    play: play && {
      ...play,
      contenders: play.contenders && heirs(play.contenders),
      finders: heirs(play.finders),
      unplaced: play.unplaced
        .map(moved)
        .filter(({ seat }, at, all) => all.findIndex((other) => other.seat === seat) === at),
    },
    verdict: verdict && { order: verdict.order.map(moved), first: heirs(verdict.first) },
    result: result && { ...result, seats: heirs(result.seats) },
    turner: heir(state.turner),
    champion: champion === null ? null : heir(champion),
  };
}
