// The game as a whole: the one gate for commands, and what a game comes to.
import type { CommonCommand, Rules } from "../game.ts";
import { itemAt } from "../lists.ts";
import type { Outcome } from "../record.ts";
import { refuse } from "../refusal.ts";
import { answersEndAt, tick, wakeAt } from "./deadlines.ts";
import { RACE_FACTS } from "../race.ts";
import { agree, award, claimMs, closeAnswers, closeRace, floorByHand, forfeit } from "./race.ts";
import { giveFloor, isAgainstComputer, placeAnswers, settle, takeAnswer } from "./race.ts";
import { rule, raceOf, takePress } from "./race.ts";
import { andThen, begin, evolve } from "./evolve.ts";
import { TIMES, wayOf, WAYS, type Setup } from "./settings.ts";
import { isOut, isRaceOpen, isTimeUp, isWholeClass, people } from "./state.ts";
import type { Command, Fact, PhaseNamed, State } from "./state.ts";
import { finish, hasNext, leaderboard, mayDecide, nextHint, places, reopen } from "./turns.ts";
import { hearAudience, suddenDeath, turn } from "./turns.ts";
import { verify } from "./verify.ts";
import {
  check,
  checkStone,
  credit,
  explain,
  togetherOf,
  turnLine,
  turnNext,
} from "./whole-class.ts";

/** A race that was interrupted starts again from a countdown, so nobody gains by hammering. */
function takeUpAgain(state: State, now: number): Fact[] {
  if (state.phase.name === "chart") return isTimeUp(state, now) ? [{ type: "overtime" }] : [];
  const isRace = state.play && state.phase.name !== "claim" && !isWholeClass(state);
  return isRace ? reopen(state, now) : [];
}

function undo(state: State, now: number): Fact[] {
  if (!state.undo) refuse("nothing-to-undo.tribulation");
  // Or a clock that had run out would call "Show me!" again at once.
  if (state.undo.what === "show-me") return [{ type: "undone" }, { type: "rewound" }];
  return andThen(state, [{ type: "undone" }], now, (before) =>
    // The slip may have been the teacher's, so no clock runs while it is put right.
    before.phase.name === "claim"
      ? [{ type: "floor", seat: before.phase.seat, totalMs: null }]
      : takeUpAgain(before, now),
  );
}

/** Runs `act` for the seat with the floor. Someone playing alone need not buzz for it first. */
function onFloor(
  state: State,
  seat: number | undefined,
  now: number,
  act: (state: State, phase: PhaseNamed<"claim">) => Fact[],
): Fact[] {
  const { phase } = state;
  const [alone, another] = people(state);
  const open = isRaceOpen(state) && wayOf(state.setup).race;
  if (open && alone !== undefined && another === undefined && !isOut(state, alone, now)) {
    const order = [{ seat: alone, gapMs: 0, precisionMs: 0 }];
    const verdict: Fact = { type: "verdict", order, first: [alone], unbuzzed: true };
    return andThen(state, [verdict, ...giveFloor(state, alone)], now, (after) =>
      onFloor(after, seat, now, act),
    );
  }
  if (phase.name !== "claim") refuse("no-floor.buzz-first");
  if ((seat ?? phase.seat) !== phase.seat || itemAt(state.seats, phase.seat).rival) {
    refuse("not-your-floor.other-seat");
  }
  return act(state, phase);
}

/** The teacher begins to enter a claim, or gives up entering it. */
function enter(state: State, entering: boolean, now: number): Fact[] {
  if (!entering && state.phase.name !== "claim") return [];
  if (!entering && state.unbuzzed) return [{ type: "let-go" }];
  return onFloor(state, undefined, now, (claiming, { seat, enteringSince, touched, deadline }) => {
    // Where players enter their own claims, a finger left on the grid must not stop the clock.
    if (!isAgainstComputer(claiming) && !wayOf(state.setup).oneScreen) {
      return entering === (enteringSince !== null) ? [] : [{ type: "entering", entering }];
    }
    const begins = entering && !touched && deadline !== null;
    return begins ? [{ type: "touched", totalMs: claimMs(claiming, seat) }] : [];
  });
}

function letComputerAnswer({ phase, seats }: State): void {
  if (phase.name === "claim" && itemAt(seats, phase.seat).rival) refuse("not-your-floor.computer");
}

function play(
  state: State,
  command: Exclude<Command, { type: "show-answers" }>,
  now: number,
): Fact[] {
  const way = wayOf(state.setup);
  const refusal = way.refuses[command.type];
  if (refusal) refuse(refusal);
  switch (command.type) {
    case "turn":
      if (command.disk !== undefined && !way.showMe) refuse("not-now.choose");
      if (state.phase.name === "show") {
        return turnNext(state, command.disk, isTimeUp(state, now), now);
      }
      if (state.phase.name === "chart" && state.phase.overtime) {
        return [{ type: "ended", early: false, bell: true }];
      }
      if (state.phase.name !== "ready") refuse("not-now.turn");
      return turn(state, now, command.disk);
    case "showMe":
      return state.phase.name === "race" ? [{ type: "show-me" }] : refuse("not-now.thinking");
    case "check":
      return check(state, command, now);
    case "stone":
      return checkStone(state, command.cells);
    case "turnLine":
      return turnLine(state);
    case "credit":
      return credit(state, command.seat, command.right);
    case "audience":
      return hearAudience(state, command.right);
    case "pick":
      return explain(state, command.pupil);
    case "floor":
      return floorByHand(state, command.seat, now);
    case "award":
      return award(state, command.seat, command.points);
    case "recap":
      if (state.phase.name !== "over") refuse("not-now.recap");
      return state.phase.recap === command.shown
        ? []
        : [{ type: "recapped", shown: command.shown }];
    case "press":
      return takePress(state, command.press, now);
    case "close-race":
      return closeRace(state);
    case "draft":
      return way.wholeClass
        ? []
        : enter(state, Boolean(command.text || command.cells?.length), now);
    case "doubt":
      // Once only, or two fingers could hold the floor for ever.
      if (state.phase.name !== "claim" || state.phase.doubted) return [];
      return onFloor(
        state,
        "seat" in command ? command.seat : undefined,
        now,
        (_, { deadline, totalMs }) => (deadline === null ? [] : [{ type: "doubted", totalMs }]),
      );
    case "touch":
      return onFloor(state, command.seat, now, (_, { touched, deadline }) =>
        touched
          ? []
          : [{ type: "touched", totalMs: deadline === null ? null : TIMES.touchToClaim }],
      );
    case "claim":
      if (way.wholeClass) return check(state, command, now);
      if (way.seatEach && command.seat !== undefined) {
        if (!state.play) refuse("no-floor.time-up");
        return takeAnswer(state, command.seat, { at: now, ...command }, answersEndAt(state), now);
      }
      return onFloor(state, command.seat, now, (claiming, { seat }) =>
        settle(claiming, verify(claiming, seat, command), now),
      );
    case "reject":
    case "rule":
      if (state.phase.name !== "claim") refuse("no-floor.nobody");
      letComputerAnswer(state);
      return command.type === "rule"
        ? rule(state, state.phase.seat, command.right, now)
        : forfeit(state, state.phase.seat, "ruled-wrong", now);
    case "pass":
      if (way.wholeClass) return play(state, { type: "showMe" }, now);
      if (!state.play?.revealed) refuse("not-now.pass");
      letComputerAnswer(state);
      return way.seatEach ? closeAnswers(state, now) : finish(state, "passed", []);
    case "hint": {
      if (!isRaceOpen(state)) refuse("not-now.buzzed");
      const hint = nextHint(state) ?? refuse("no-more-hints.last");
      return [{ type: "hinted", ...hint }];
    }
    case "vote":
    case "noLine":
      if (state.phase.name !== "vote" && !isRaceOpen(state)) refuse("not-now.buzzed");
      if (command.type === "noLine") return agree(state, command.seat);
      return [{ type: "vote-called", until: now + TIMES.vote }];
    case "suddenDeath":
      return suddenDeath(state, command.grid, now);
    case "share":
      return mayDecide(state) ? [{ type: "shared" }] : [];
    case "hand-over":
      return [{ type: "handed-over", from: command.from, to: command.to }];
    case "add-seat":
      return [{ type: "seat-added", rules: command.rules }];
  }
}

function decide(state: State, command: Command | CommonCommand, now: number): Fact[] {
  const over = state.phase.name === "over";
  switch (command.type) {
    case "tick":
      return tick(state, now);
    case "pause":
      return state.paused || over ? [] : [...placeAnswers(state, now), { type: "paused" }];
    case "resume":
      return state.paused ? [{ type: "resumed" }, ...takeUpAgain(state, now)] : [];
    case "undo":
      return undo(state, now);
    case "end":
      return over ? [] : [...placeAnswers(state, now), { type: "ended", early: true }];
    case "show-answers":
      return state.seats.length > 1 || state.helped || isOver(state)
        ? []
        : [{ type: "answers-shown" }];
    default: {
      const stale = command.window !== undefined && command.window !== state.window;
      if (!stale && (!state.paused || ["add-seat", "hand-over", "award"].includes(command.type)))
        return play(state, command, now);
      // Nobody waits for the answer to a press or to the end of a tie window.
      if (command.type === "press" || command.type === "close-race") return [];
      return stale ? refuse("too-late.earlier-race") : refuse("paused.tribulation");
    }
  }
}

/** The result stands once the last disk is settled, whether or not the podium has been shown. */
function isOver(state: State): boolean {
  const { name } = state.phase;
  return name === "over" || (name === "ready" && !state.offered && !hasNext(state));
}

export const tribulation: Rules<Setup, State, Command, Fact> = {
  begin,
  decide,
  evolve,
  wakeAt,
  isOver,
  outcomeOf,
  turnOf: ({ seats }, seat) => seats[seat]?.turn ?? 0,
  layoutOf: (state) => ({
    computers: state.seats.map(({ rival }) => rival !== null),
    seatEach: wayOf(state.setup).seatEach,
    devices: isWholeClass(state) ? "none" : "any",
    begun: state.window > 0,
    selfRunning: !wayOf(state.setup).seatEach && state.setup.settings.turning === "automatic",
  }),
  // A list of games has room for as many names as a game has teams.
  shownSeats: (state) =>
    wayOf(state.setup).seatEach ? leaderboard(state, WAYS.buzzer.seats.most) : null,
  raceOf,
  isHurried: ({ type }) => RACE_FACTS.includes(type),
  foregone: "close-race",
};

export function outcomeOf(state: State): Outcome {
  const placed = places(state);
  return {
    // One that is ended before its first disk has no result, and is no draw.
    finished: isOver(state) && (state.startedAt !== null || state.seats.some(({ score }) => score)),
    seats: state.seats.map(({ score, rival }, seat) => ({
      score,
      place: itemAt(placed, seat),
      computer: rival !== null,
    })),
    answers: state.answers,
    together: togetherOf(state),
    tables: state.setup.settings.focusTables,
  };
}
