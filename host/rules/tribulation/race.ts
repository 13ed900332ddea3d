// Who may answer a disk and what that leads to: after a race for the floor, or all at once.
import { judgeRace, type Press, type Verdict } from "../arbiter.ts";
import { itemAt } from "../lists.ts";
import { phrase } from "../phrase.ts";
import { enterRace, type Race } from "../race.ts";
import { refuse } from "../refusal.ts";
import { andThen } from "./evolve.ts";
import { TIMES, wayOf } from "./settings.ts";
import { contenders, handicapOf, isOut, isRaceOpen, people, playOf, racedMs } from "./state.ts";
import { isBenched } from "./state.ts";
import type { Entry, Fact, State } from "./state.ts";
import { solve } from "./sums.ts";
import { finish, reopen, score, turn } from "./turns.ts";
import { verify, type Judgement } from "./verify.ts";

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
  const allOut = contenders(state).every((each) => isBenched(state, each, now));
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

/** The quizmaster's word on a claim, with no line named. */
export function rule(state: State, seat: number, right: boolean, now: number): Fact[] {
  const ruled: Fact = { type: "ruled" };
  if (!right) return [ruled, ...forfeit(state, seat, "ruled-wrong", now)];
  const { disk } = playOf(state);
  const { grid, settings } = state.setup;
  if (solve(grid, settings, disk).length === 0) refuse("not-now.no-line", { disk });
  const facts: Fact[] = [ruled, { type: "accepted", seat }];
  return andThen(state, facts, now, (after) => leaveFloor(after, seat, now));
}

/** The teams whose raised hand the teacher may take as a buzz. */
export function mayHaveFloor(state: State, now: number): number[] {
  if (state.paused || !isRaceOpen(state) || !wayOf(state.setup).race) return [];
  return people(state).filter((seat) => !isOut(state, seat, now));
}

export function floorByHand(state: State, seat: number, now: number): Fact[] {
  if (!state.seats[seat]) refuse("no-seat.team");
  if (!mayHaveFloor(state, now).includes(seat)) refuse("not-now.floor");
  const order = [{ seat, gapMs: 0, precisionMs: 0 }];
  // No clock runs: it would count the teacher's walk to the grid against the team.
  return [
    { type: "verdict", order, first: [seat] },
    { type: "floor", seat, totalMs: null },
  ];
}

/** Undoing a point takes back all that came after it, which must not be children's answers. */
export const mayAward = (state: State): boolean =>
  state.seats.length > 0 &&
  !wayOf(state.setup).refuses.award &&
  !(wayOf(state.setup).seatEach && state.play);

export function award(state: State, seat: number, points: 1 | -1): Fact[] {
  const team = state.seats[seat] ?? refuse("no-seat.team");
  if (!mayAward(state)) refuse("not-now.points");
  if (team.score + points < 0) refuse("not-now.no-points");
  return [{ type: "awarded", seat, points }];
}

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
    case "race": {
      const { lockedUntil } = itemAt(state.seats, seat);
      return enterRace(phase, press, { lockedUntil, isOut: isOut(state, seat, at) });
    }
    case "claim":
      return trail(state, press);
    default:
      return [];
  }
}

export function raceOf({ setup, window, play, phase, paused }: State): Race | null {
  if (!wayOf(setup).race) return null;
  return {
    window,
    isOn: play !== null && phase.name !== "claim",
    presses: phase.name === "race" && !paused ? phase.presses : [],
    tieWindowMs: setup.settings.tieWindowMs,
    isOnScreen: wayOf(setup).oneScreen,
  };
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

// "Everyone plays": all answer the same disk on their own devices until the clock runs out.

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
