import { itemAt } from "../lists.ts";
import type { LineAnswer } from "../record.ts";
import { applyToClass, withFound } from "./evolve-found.ts";
import { variantOf } from "../variant.ts";
import { handedOver } from "./hand-over.ts";
import { digitsOf } from "./grid.ts";
import type { SeatRules, Setup } from "./settings.ts";
import { isWholeClass, playOf, racedMs } from "./state.ts";
import type { Fact, Miss, Phase, Play, Seat, ShownLine, State } from "./state.ts";
import { stepOf } from "./steps.ts";

type FactOf<Type extends Fact["type"]> = Extract<Fact, { type: Type }>;

const BETWEEN_DISKS = { lockedUntil: 0, outUntilRaced: 0, agreed: false, lines: [] };
const newSeat = (rules: SeatRules): Seat => ({ ...rules, ...BETWEEN_DISKS, score: 0, turn: 0 });

export function begin(setup: Setup): State {
  return {
    setup,
    paused: false,
    window: 0,
    seats: setup.seats.map(newSeat),
    phase: { name: "ready", since: 0 },
    play: null,
    verdict: null,
    misses: [],
    result: null,
    done: { practice: 0, game: 0, "sudden-death": 0 },
    turner: setup.startingSeat,
    startedAt: null,
    spentMs: 0,
    champion: null,
    answers: [],
    found: [],
    checked: null,
    explainers: [],
    helped: setup.settings.showMissed,
    handOvers: [],
    unbuzzed: null,
    undo: null,
  };
}

function withSeat(state: State, seat: number, change: (seat: Seat) => Partial<Seat>): State {
  const old = itemAt(state.seats, seat);
  return { ...state, seats: state.seats.with(seat, { ...old, ...change(old) }) };
}

function withSeats(state: State, change: Partial<Seat>): State {
  return { ...state, seats: state.seats.map((seat) => ({ ...seat, ...change })) };
}

function withPlay(state: State, change: Partial<Play>): State {
  return { ...state, play: { ...playOf(state), ...change } };
}

/** Changes phase, and banks the time spent in the old one. */
function enter(state: State, phase: Phase): State {
  const { play, phase: old } = state;
  const timed = play?.stage === "game" && (old.name === "race" || old.name === "claim");
  return {
    ...state,
    phase,
    play: play && { ...play, racedMs: racedMs(state, phase.since) },
    spentMs: state.spentMs + (timed ? phase.since - old.since : 0),
  };
}

function countdown(state: State, opensAt: number, now: number): State {
  return enter({ ...state, window: state.window + 1 }, { name: "countdown", since: now, opensAt });
}

function answered(state: State, claim: Miss | (ShownLine & { seat: number }), now: number): State {
  const { disk, stage } = playOf(state);
  if (stage === "practice") return state;
  const { grid, settings } = state.setup;
  const fault = "fault" in claim ? claim.fault : null;
  const answer: LineAnswer = {
    kind: "line",
    seat: claim.seat,
    turn: itemAt(state.seats, claim.seat).turn,
    right: fault === null,
    ms: Math.round(racedMs(state, now)),
    disk,
    variant: variantOf(settings),
    digits: digitsOf(grid, claim.cells),
    sum: claim.sum,
    fault,
  };
  return { ...state, answers: [...state.answers, answer] };
}

function missed(state: State, fact: FactOf<"missed">, now: number): State {
  const { seat, cells, sum, fault, why } = fact;
  const miss = { seat, cells, sum, fault, why };
  return {
    ...withSeat(answered(state, miss, now), seat, ({ turn }) => ({ turn: turn + 1 })),
    helped: state.helped || fault === "ruled-wrong",
    misses: [...state.misses.filter((other) => other.seat !== seat), miss],
  };
}

/** A disk that the teacher chose goes to the head of those that are left. */
function withNext({ setup, done }: State, disk: number): Setup {
  const at = setup.disks.indexOf(disk, done.game);
  if (at <= done.game) return setup;
  return { ...setup, disks: setup.disks.toSpliced(at, 1).toSpliced(done.game, 0, disk) };
}

function turned(state: State, fact: FactOf<"turned">, now: number): State {
  const { disk, stage, contenders, lifted, grid = state.setup.grid } = fact;
  return {
    ...countdown(state, fact.opensAt, now),
    setup: stage === "game" ? withNext(state, disk) : { ...state.setup, grid },
    checked: null,
    play: {
      disk,
      stage,
      contenders,
      lifted,
      revealed: false,
      racedMs: 0,
      hint: null,
      judged: [],
      finders: [],
      unplaced: [],
    },
    verdict: null,
    misses: [],
    result: null,
    startedAt: state.startedAt ?? (stage === "game" ? now : null),
  };
}

function finished(state: State, { how, seats, lines }: FactOf<"finished">, now: number): State {
  const { disk, stage } = playOf(state);
  const winner = how === "won" || how === "hunted" ? (seats[0] ?? null) : null;
  return {
    ...withSeats(enter(state, { name: "ready", since: now }), BETWEEN_DISKS),
    play: null,
    result: { how, disk, stage, seats, lines },
    done: { ...state.done, [stage]: state.done[stage] + 1 },
    turner: winner ?? state.turner,
    champion: stage === "sudden-death" ? winner : null,
  };
}

/** Late seats and hand-overs stay, and old deadlines are left for the next fact to set afresh. */
function undone(state: State, now: number): State {
  if (!state.undo) return state;
  const { before } = state.undo;
  const latecomers = state.seats.slice(before.seats.length).map(newSeat);
  const earlier: State = {
    ...before,
    paused: state.paused,
    helped: true,
    window: state.window + 1,
    seats: [...before.seats, ...latecomers],
    phase: { ...before.phase, since: now },
  };
  return state.handOvers.slice(before.handOvers.length).reduce(handedOver, earlier);
}

/** Starts, stops and shortens the answer clock. */
function clocked(state: State, fact: FactOf<"entering" | "touched">, now: number): State {
  const { phase } = state;
  if (phase.name !== "claim") return state;
  if (fact.type === "touched") {
    const deadline = fact.totalMs === null ? null : now + fact.totalMs;
    return { ...state, phase: { ...phase, deadline, totalMs: fact.totalMs ?? 0, touched: true } };
  }
  const stoodMs = now - (phase.enteringSince ?? now);
  const deadline = phase.deadline === null ? null : phase.deadline + stoodMs;
  return { ...state, phase: { ...phase, deadline, enteringSince: fact.entering ? now : null } };
}

function apply(state: State, fact: Fact, now: number): State {
  const { phase } = state;
  switch (fact.type) {
    case "turned":
      return turned(state, fact, now);
    case "reopened":
      return withSeats(countdown(state, fact.opensAt, now), { agreed: false });
    case "opened": {
      const race: Phase = { name: "race", since: now, countdownFrom: phase.since, presses: [] };
      return withPlay(enter(state, race), { revealed: true });
    }
    case "locked":
      return withSeat(state, fact.seat, () => ({ lockedUntil: fact.until }));
    case "pressed":
      if (phase.name !== "race") return state;
      return { ...state, phase: { ...phase, presses: [...phase.presses, fact.press] } };
    case "verdict":
      return {
        ...withPlay(withSeats(state, { lines: [] }), {
          finders: [],
          judged: phase.name === "race" ? phase.presses : [],
        }),
        verdict: { order: fact.order, first: fact.first },
        misses: [],
      };
    case "trailed":
      return {
        ...withPlay(state, { judged: [...playOf(state).judged, fact.press] }),
        verdict: state.verdict && { ...state.verdict, order: fact.order },
      };
    case "floor":
      return enter(state, {
        name: "claim",
        since: now,
        seat: fact.seat,
        deadline: fact.totalMs === null ? null : now + fact.totalMs,
        totalMs: fact.totalMs ?? 0,
        enteringSince: null,
        touched: false,
      });
    case "entering":
    case "touched":
      return clocked(state, fact, now);
    case "shown": {
      const { cells, sum } = fact;
      const found = withFound(state, { disk: playOf(state).disk, cells, sum, turned: false });
      const shown = withSeat(answered(found, fact, now), fact.seat, ({ lines, turn }) => ({
        lines: [...lines, { cells, sum }],
        turn: turn + (fact.complete ? 1 : 0),
      }));
      const { finders } = playOf(state);
      return fact.complete ? withPlay(shown, { finders: [...finders, fact.seat] }) : shown;
    }
    case "missed":
      return missed(state, fact, now);
    case "held": {
      const { seat, at } = fact;
      return withPlay(state, { unplaced: [...playOf(state).unplaced, { seat, at }] });
    }
    case "placed":
      return withPlay(state, { finders: fact.seats, unplaced: [] });
    case "benched":
      return withSeat(state, fact.seat, () => ({ outUntilRaced: fact.untilRaced }));
    case "all-back":
      return withSeats(state, { outUntilRaced: 0 });
    case "scored":
      return withSeat(state, fact.seat, ({ score }) => ({ score: score + fact.points }));
    case "awarded":
      return {
        ...withSeat(state, fact.seat, ({ score }) => ({ score: score + fact.points })),
        helped: true,
      };
    case "show-me": {
      const nobody = { credited: [], explainer: null, linesBeforePick: null };
      return enter(state, { name: "show", since: now, ...nobody });
    }
    case "rewound":
      return withPlay(state, { racedMs: 0 });
    case "chart-opened":
      return { ...enter(state, { name: "chart", since: now, overtime: false }), startedAt: now };
    case "overtime":
      return { ...enter(state, { name: "chart", since: now, overtime: true }), checked: null };
    case "checked":
    case "line-turned":
    case "credited":
    case "picked":
    case "recapped":
      return applyToClass(state, fact);
    case "finished":
      return finished(state, fact, now);
    case "hinted":
      return withPlay(state, { hint: { stage: fact.stage, clue: fact.clue, cells: fact.cells } });
    case "vote-called":
      return enter(state, { name: "vote", since: now, until: fact.until });
    case "agreed":
      return withSeat(state, fact.seat, () => ({ agreed: true }));
    case "seat-added":
      return { ...state, seats: [...state.seats, newSeat(fact.rules)] };
    case "handed-over":
      return handedOver(state, fact);
    case "shared":
      return phase.name === "over" ? { ...state, phase: { ...phase, shared: true } } : state;
    case "ended": {
      // The whole class has no podium to see first.
      const recap = isWholeClass(state);
      const over = enter(state, { name: "over", since: now, recap, shared: false });
      return { ...withSeats(over, BETWEEN_DISKS), play: null, checked: null, paused: false };
    }
    case "paused":
    case "resumed":
      return { ...state, paused: fact.type === "paused" };
    case "answers-shown":
      return { ...state, helped: true };
    case "let-go":
      return { ...(state.unbuzzed ?? state), helped: state.helped };
    case "undone":
      return undone(state, now);
    default:
      throw new Error(`Unknown fact ${JSON.stringify(fact satisfies never)}`);
  }
}

/** After any other fact, a claim that was begun without a buzz has had consequences. */
const LEAVES_NO_MARK = new Set<Fact["type"]>([
  "floor",
  "entering",
  "touched",
  "paused",
  "resumed",
  "answers-shown",
]);

function undoably(state: State, fact: Fact, now: number): State {
  const step = stepOf(state, fact);
  if (!step) return apply(state, fact, now);
  // The phase's time is banked, so that a race that is taken back keeps the racing done in it.
  const before = enter(state, { ...state.phase, since: now });
  return apply({ ...state, undo: { what: step.what, seat: step.seat, before } }, fact, now);
}

export function evolve(state: State, fact: Fact, now: number): State {
  if (fact.type === "verdict" && fact.unbuzzed)
    return { ...undoably(state, fact, now), unbuzzed: state };
  const after = undoably(state, fact, now);
  return after.unbuzzed && !LEAVES_NO_MARK.has(fact.type) ? { ...after, unbuzzed: null } : after;
}

/** `facts`, then whatever follows from the state that they lead to. */
export function andThen(
  state: State,
  facts: Fact[],
  now: number,
  next: (state: State) => Fact[],
): Fact[] {
  return [...facts, ...next(facts.reduce((sofar, fact) => evolve(sofar, fact, now), state))];
}
