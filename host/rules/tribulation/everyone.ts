// "Everyone plays": all answer the same disk on their own devices until the clock runs out.
import { itemAt } from "../lists.ts";
import { refuse } from "../refusal.ts";
import { andThen } from "./evolve.ts";
import { TIMES } from "./settings.ts";
import { contenders, playOf, type Entry, type Fact, type State } from "./state.ts";
import { finish, score } from "./turns.ts";
import { verify } from "./verify.ts";

const FIRST_POINTS = 3;
const LATER_POINTS = 1;

/** When no answer that is still on its way can have been made before those that wait. */
export function placingAt(state: State): number | null {
  const stamps = state.play?.unplaced.map(({ at }) => at) ?? [];
  return stamps.length === 0 ? null : Math.min(...stamps) + TIMES.longestTravel;
}

function place(state: State): Fact[] {
  const seats = (state.play?.unplaced ?? [])
    .toSorted((a, b) => a.at - b.at)
    .map(({ seat }) => seat);
  if (seats.length === 0) return [];
  return [
    { type: "placed", seats },
    ...seats.flatMap((seat, rank) => score(state, seat, rank === 0 ? FIRST_POINTS : LATER_POINTS)),
  ];
}

/** Ends the disk. Answers that were waiting for their places get them. */
export function closeAnswers(state: State, now: number): Fact[] {
  return andThen(state, place(state), now, (after) =>
    finish(after, "hunted", playOf(after).finders.slice(0, 1)),
  );
}

function closeIfDone(state: State, facts: Fact[], now: number): Fact[] {
  return andThen(state, facts, now, (after) => {
    const { stage, finders } = playOf(after);
    const done = stage === "sudden-death" || finders.length === after.seats.length;
    return done ? closeAnswers(after, now) : [];
  });
}

/** Gives first place to the earliest of the answers that wait, and scores them all. */
export function placeAnswers(state: State, now: number): Fact[] {
  const facts = place(state);
  return facts.length === 0 ? [] : closeIfDone(state, facts, now);
}

/** `at` is when the answer was made, and `endsAt` when the clock runs out. */
export function takeAnswer(
  state: State,
  seat: number,
  { at, ...entry }: Entry & { at: number },
  endsAt: number,
  now: number,
): Fact[] {
  const { finders, unplaced } = playOf(state);
  if (state.phase.name !== "race") refuse("not-now.wait-for-disk");
  if (at >= endsAt) refuse("no-floor.time-up");
  if (!contenders(state).includes(seat)) refuse("watching.leaders-only");
  if (finders.includes(seat)) refuse("already-found.scored");
  if (now < itemAt(state.seats, seat).lockedUntil) refuse("locked.after-miss");
  if (entry.sum === undefined) refuse("no-sum.build-it");

  const judgement = verify(state, seat, entry);
  if (judgement.type === "missed") {
    return [judgement, { type: "locked", seat, until: now + TIMES.missLock }];
  }
  if (!judgement.complete) return [judgement];
  // While first place is open the points wait, so that none is shown and then taken back.
  if (finders.length === unplaced.length) return [judgement, { type: "held", seat, at }];
  return closeIfDone(state, [judgement, ...score(state, seat, LATER_POINTS)], now);
}
