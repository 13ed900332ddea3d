import { itemAt } from "../lists.ts";
import { phrase } from "../phrase.ts";
import { andThen } from "./evolve.ts";
import { TIMES } from "./settings.ts";
import { contenders, isOut, playOf, racedMs, type Fact, type State } from "./state.ts";
import { finish, reopen, score } from "./turns.ts";
import type { Judgement } from "./verify.ts";

/** Gives a seat the floor, with a full answer clock. */
export function giveFloor(state: State, seat: number): Fact[] {
  const seconds = itemAt(state.seats, seat).claimSeconds ?? state.setup.settings.claimSeconds;
  return [{ type: "floor", seat, totalMs: seconds === null ? null : seconds * 1000 }];
}

function penalty(state: State, seat: number, now: number): Fact[] {
  const rule = state.setup.settings.penalty;
  if (rule === "none") return [];
  const bench: Fact = { type: "benched", seat, untilRaced: racedMs(state, now) + TIMES.sitOut };
  return [bench, ...(rule === "hand-back" ? score(state, seat, -1) : [])];
}

/** The floor goes to the next seat of a "prove it" tie; after the last, the disk is settled. */
function leaveFloor(state: State, seat: number, now: number): Fact[] {
  const queue = state.verdict?.first ?? [];
  const next = queue[queue.indexOf(seat) + 1];
  if (next !== undefined) return giveFloor(state, next);

  const { finders } = playOf(state);
  if (finders.length > 1) return finish(state, "tied", finders);
  if (finders.length === 1) {
    return [...score(state, itemAt(finders, 0), 1), ...finish(state, "won", finders)];
  }
  const allOut = contenders(state).every((each) => isOut(state, each, now));
  return [...(allOut ? [{ type: "all-back" } as const] : []), ...reopen(state, now)];
}

/** What follows from a judged line, for the seat that has the floor. */
export function settle(state: State, judgement: Judgement, now: number): Fact[] {
  const { seat } = judgement;
  if (judgement.type === "shown" && !judgement.complete) {
    return [judgement, ...giveFloor(state, seat)];
  }
  const facts = [judgement, ...(judgement.type === "missed" ? penalty(state, seat, now) : [])];
  return andThen(state, facts, now, (after) => leaveFloor(after, seat, now));
}

/** A claim that is wrong without a line having been shown. */
export function forfeit(
  state: State,
  seat: number,
  fault: "late" | "ruled-wrong",
  now: number,
): Fact[] {
  const needsMore = itemAt(state.seats, seat).lines.length > 0;
  const why = phrase(fault === "late" ? "miss.late" : "miss.ruled-wrong", { needsMore });
  return settle(state, { type: "missed", seat, cells: [], sum: null, fault, why }, now);
}
