import { judgeRace, type Press, type Verdict } from "../arbiter.ts";
import type { CommonCommand, Rules } from "../game.ts";
import { itemAt } from "../lists.ts";
import { enterRace, RACE_FACTS } from "../race.ts";
import type { Outcome } from "../record.ts";
import { refuse } from "../refusal.ts";
import { TIMES } from "../tribulation/settings.ts";
import { begin, evolve } from "./evolve.ts";
import { hasNext, isOver, mayHaveFloor, passesAt, placeOf, timeUpAt } from "./state.ts";
import type { Command, Fact, Setup, State } from "./state.ts";

/** Many teams know a fact at once, so only presses that cannot be told apart are level. */
const TIE_WINDOW_MS = 0;

/** A race that was interrupted starts again from a countdown, so nobody gains by hammering. */
function takeUpAgain({ phase, setup }: State, now: number): Fact[] {
  const isRace = phase.name === "countdown" || phase.name === "race";
  return isRace ? [{ type: "reopened", opensAt: now + setup.countdownMs }] : [];
}

const announce = (verdict: Verdict, totalMs: number | null): Fact[] => [
  { type: "verdict", ...verdict },
  { type: "floor", seat: itemAt(verdict.first, 0), totalMs },
];

/** A press that arrives after the verdict: a close runner-up, or one that is level after all. */
function trail({ verdict, judged, seats }: State, press: Press): Fact[] {
  const { seat, at } = press;
  const isLocked = at < itemAt(seats, seat).lockedUntil;
  // A floor that was given by hand has no press to be level with.
  if (!verdict || judged.length === 0) return [];
  if (isLocked || judged.some((other) => other.seat === seat)) return [];
  const { order, first } = judgeRace([...judged, press], TIE_WINDOW_MS);
  const stands = verdict.first.every((each) => first.includes(each));
  const isLevel = first.includes(seat);
  const isClose = order.some((each) => each.seat === seat && each.gapMs <= TIMES.photoFinish);
  if (!stands || !(isLevel || isClose)) return [];
  return [{ type: "trailed", press, order, first: verdict.first.concat(isLevel ? seat : []) }];
}

function takePress(state: State, press: Press): Fact[] {
  const { phase, wrong } = state;
  const own = state.seats[press.seat];
  // A team that is out can make no false start.
  if (!own || wrong.includes(press.seat)) return [];
  if (phase.name === "claim") return trail(state, press);
  if (phase.name !== "countdown" && phase.name !== "race") return [];
  return enterRace(phase, press, { lockedUntil: own.lockedUntil, isOut: false });
}

/** Teams that were level have answered together, and are ruled on one after another. */
function rule(state: State, right: boolean, now: number): Fact[] {
  const { phase, setup, seats, verdict } = state;
  if (phase.name !== "claim") refuse("no-floor.nobody");
  const ruled: Fact = { type: "ruled", seat: phase.seat, right };
  const next = verdict?.first[verdict.first.indexOf(phase.seat) + 1];
  if (next !== undefined) return [ruled, { type: "floor", seat: next, totalMs: null }];
  const isSettled = right || state.right.length > 0 || state.wrong.length + 1 === seats.length;
  if (isSettled) return [ruled, { type: "settled" }];
  return [ruled, { type: "reopened", opensAt: now + setup.countdownMs }];
}

function play(state: State, command: Command, now: number): Fact[] {
  const { phase, setup } = state;
  switch (command.type) {
    case "ask":
      if (phase.name !== "ready") refuse("not-now.ask");
      if (!hasNext(state)) return [{ type: "ended", early: false }];
      return [{ type: "asked", opensAt: now + setup.countdownMs }];
    case "press":
      return takePress(state, command.press);
    case "close-race":
      if (phase.name !== "race" || phase.presses.length === 0) return [];
      return announce(judgeRace(phase.presses, TIE_WINDOW_MS), setup.answerMs);
    case "floor": {
      const { seat } = command;
      if (!mayHaveFloor(state).includes(seat)) refuse("not-now.floor");
      return announce({ order: [{ seat, gapMs: 0, precisionMs: 0 }], first: [seat] }, null);
    }
    case "right":
    case "wrong":
      return rule(state, command.type === "right", now);
    case "pass":
      if (!state.revealed || phase.name === "ready" || phase.name === "over") {
        refuse("not-now.no-question");
      }
      return [{ type: "passed" }];
    case "award": {
      const { seat, points } = command;
      const team = state.seats[seat] ?? refuse("no-seat.team");
      if (team.score + points < 0) refuse("not-now.no-points");
      return [{ type: "awarded", seat, points }];
    }
    case "time-up":
      return hasNext(state) && !isOver(state) ? [{ type: "time-up" }] : [];
  }
}

function undo(state: State, now: number): Fact[] {
  const { before } = state.undo ?? refuse("nothing-to-undo.tribulation");
  if (before.phase.name !== "claim") return [{ type: "undone" }, ...takeUpAgain(before, now)];
  // The slip may have been the quizmaster's, so no clock runs while it is put right.
  return [{ type: "undone" }, { type: "floor", seat: before.phase.seat, totalMs: null }];
}

const bellAt = (state: State) => (hasNext(state) && !isOver(state) ? timeUpAt(state) : null);

function decide(state: State, command: Command | CommonCommand, now: number): Fact[] {
  const { phase, paused } = state;
  switch (command.type) {
    case "tick":
      if (paused) return [];
      if (phase.name === "countdown" && now >= phase.opensAt) return [{ type: "opened" }];
      if (now >= (passesAt(state) ?? Infinity)) return [{ type: "passed" }];
      return now >= (bellAt(state) ?? Infinity) ? [{ type: "time-up" }] : [];
    case "pause":
      return paused || phase.name === "over" ? [] : [{ type: "paused" }];
    case "resume":
      return paused ? [{ type: "resumed" }, ...takeUpAgain(state, now)] : [];
    case "undo":
      return undo(state, now);
    case "end":
      return phase.name === "over" ? [] : [{ type: "ended", early: true }];
    default: {
      const isStale = command.window !== undefined && command.window !== state.window;
      if (!isStale && (!paused || command.type === "award" || command.type === "time-up")) {
        return play(state, command, now);
      }
      // Nobody waits for the answer to a press or to the end of a race.
      if (command.type === "press" || command.type === "close-race") return [];
      return refuse(isStale ? "too-late.earlier-race" : "paused.tribulation");
    }
  }
}

/** The next deadline, or the next moment at which the screens change by themselves. */
function wakeAt(state: State, now: number): number | null {
  const { phase, seats } = state;
  const changes = [
    phase.name === "claim" ? (phase.endsAt ?? 0) : 0,
    ...seats.map(({ lockedUntil }) => lockedUntil),
  ];
  const next = Math.min(
    phase.name === "countdown" ? phase.opensAt : Infinity,
    passesAt(state) ?? Infinity,
    bellAt(state) ?? Infinity,
    ...changes.filter((at) => at > now),
  );
  return next === Infinity ? null : next;
}

function outcomeOf(state: State): Outcome {
  const { setup, seats, asked } = state;
  const last = setup.questions[asked - 1];
  const number = last && "number" in last && last.number;
  return {
    finished: isOver(state) && (asked > 0 || seats.some(({ score }) => score > 0)),
    seats: seats.map(({ score }, seat) => ({
      score,
      place: placeOf(state, seat),
      computer: false,
    })),
    // Who buzzes is not a fair sample, so nothing here is evidence about anyone's tables.
    answers: [],
    ...(setup.setId && number && { reached: { setId: setup.setId, number } }),
  };
}

export const questions: Rules<Setup, State, Command, Fact> = {
  begin,
  decide,
  evolve,
  wakeAt,
  isOver,
  outcomeOf,
  // Anyone in a team may answer. Its pupils still follow the register, for their tablets' sake.
  turnOf: () => 0,
  layoutOf: ({ seats, asked }) => ({
    computers: seats.map(() => false),
    seatEach: false,
    selfRunning: false,
    devices: "any",
    begun: asked > 0,
  }),
  raceOf: ({ window, phase, paused }) => ({
    window,
    isOn: phase.name === "countdown" || phase.name === "race",
    presses: phase.name === "race" && !paused ? phase.presses : [],
    tieWindowMs: TIE_WINDOW_MS,
  }),
  isHurried: ({ type }) => RACE_FACTS.includes(type),
  foregone: "close-race",
};
