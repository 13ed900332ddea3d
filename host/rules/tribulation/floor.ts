import { itemAt } from "../lists.ts";
import { phrase } from "../phrase.ts";
import { andThen } from "./evolve.ts";
import { TIMES } from "./settings.ts";
import {
  contenders,
  isOut,
  people,
  playOf,
  handicapOf,
  racedMs,
  type Fact,
  type State,
} from "./state.ts";
import { finish, reopen, score } from "./turns.ts";
import type { Judgement } from "./verify.ts";

/** Nobody stops the clock for one person against the computer: it could be kept waiting for ever. */
export function isAgainstComputer(state: State): boolean {
  return people(state).length === 1 && contenders(state).length > 1;
}

/** A seat's full answer clock, or null if it has none. */
export function claimMs(state: State, seat: number): number | null {
  const seconds = itemAt(state.seats, seat).claimSeconds ?? state.setup.settings.claimSeconds;
  if (seconds !== null) return seconds * 1000;
  return isAgainstComputer(state) ? TIMES.computerWaits : null;
}

export function giveFloor(state: State, seat: number): Fact[] {
  return [{ type: "floor", seat, totalMs: claimMs(state, seat) }];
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
  const shown = itemAt(state.seats, seat).lines.length;
  const lacking = handicapOf(state, seat).lines - shown;
  const ruled = shown > 0 ? phrase("miss.too-few", { shown, lacking }) : phrase("miss.ruled-wrong");
  const why = fault === "late" ? phrase("miss.late", { needsMore: shown > 0 }) : ruled;
  return settle(state, { type: "missed", seat, cells: [], sum: null, fault, why }, now);
}
