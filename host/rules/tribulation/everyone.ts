// "Everyone plays": all hunt the same disk on their own devices until the clock runs out.
import { itemAt } from "../lists.ts";
import { refuse } from "../refusal.ts";
import { andThen } from "./evolve.ts";
import { TIMES } from "./settings.ts";
import { contenders, playOf, type Entry, type Fact, type State } from "./state.ts";
import { finish, score } from "./turns.ts";
import { verify } from "./verify.ts";

const FIRST_POINTS = 3;
const LATER_POINTS = 1;

export function closeAnswers(state: State): Fact[] {
  return finish(state, "hunted", playOf(state).finders.slice(0, 1));
}

export function takeAnswer(state: State, seat: number, entry: Entry, now: number): Fact[] {
  const { finders, stage } = playOf(state);
  if (state.phase.name !== "race") refuse("not-now.wait-for-disk");
  if (!contenders(state).includes(seat)) refuse("watching.leaders-only");
  if (finders.includes(seat)) refuse("already-found.scored");
  if (now < itemAt(state.seats, seat).lockedUntil) refuse("locked.after-miss");
  if (entry.sum === undefined) refuse("no-sum.build-it");

  const judgement = verify(state, seat, entry);
  if (judgement.type === "missed") {
    return [judgement, { type: "locked", seat, until: now + TIMES.missLock }];
  }
  if (!judgement.complete) return [judgement];
  const points = score(state, seat, finders.length === 0 ? FIRST_POINTS : LATER_POINTS);
  const isLast = stage === "sudden-death" || finders.length + 1 === state.seats.length;
  return andThen(state, [judgement, ...points], now, (after) =>
    isLast ? closeAnswers(after) : [],
  );
}
