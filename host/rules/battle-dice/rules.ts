import type { Rules } from "../game.ts";
import type { Outcome } from "../record.ts";
import { decide, wakeAt } from "./decide.ts";
import { begin, evolve } from "./evolve.ts";
import { bySeat, otherSeat, total, type Setup } from "./setup.ts";
import { hasResult, isOver, seatAhead, type Command, type Fact, type State } from "./state.ts";

const DEVICES = { tablets: "any", "shared-tablet": "one", shared: "none", show: "none" } as const;

export const battleDice: Rules<Setup, State, Command, Fact> = {
  begin,
  decide,
  evolve,
  wakeAt,
  isOver,
  outcomeOf,
  turnOf: ({ table }) => table.battle - 1,
  layoutOf: ({ setup, step }) => ({
    computers: setup.settings.computers.map((strength) => strength !== null),
    seatEach: false,
    selfRunning: false,
    devices: DEVICES[setup.settings.mode],
    begun: step > 0,
  }),
};

/** A seat's score is the hit points it has left, which also decide a match that was ended early. */
export function outcomeOf(state: State): Outcome {
  const { table, setup } = state;
  return {
    finished: hasResult(state),
    seats: bySeat((seat) => ({
      score: total(table.sides[seat].hitPoints),
      place: seatAhead(table) === otherSeat(seat) ? 2 : 1,
      computer: setup.settings.computers[seat] !== null,
    })),
    answers: table.answers,
  };
}
