import type { Rules } from "../game.ts";
import { itemAt } from "../lists.ts";
import type { Outcome } from "../record.ts";
import { wakeAt } from "./deadlines.ts";
import { decide } from "./decide.ts";
import { begin, evolve } from "./evolve.ts";
import type { Setup } from "./settings.ts";
import { places } from "./standings.ts";
import type { Command, Fact, State } from "./state.ts";
import { hasNext } from "./turns.ts";

/** The result stands once the last disk is settled, whether or not the podium has been shown. */
function isOver(state: State): boolean {
  return state.phase.name === "over" || (state.phase.name === "ready" && !hasNext(state));
}

export const tribulation: Rules<Setup, State, Command, Fact> = {
  begin,
  decide,
  evolve,
  wakeAt,
  isOver,
  isHurried: ({ type }) => type === "opened" || type === "pressed" || type === "locked",
};

export function outcomeOf(state: State): Outcome {
  const placed = places(state);
  return {
    finished: isOver(state),
    seats: state.seats.map(({ score, rival }, seat) => ({
      score,
      place: itemAt(placed, seat),
      computer: rival !== null,
    })),
    answers: state.answers,
  };
}
