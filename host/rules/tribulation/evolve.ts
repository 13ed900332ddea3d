import { itemAt } from "../lists.ts";
import { WHOLE_CLASS, type LineAnswer } from "../record.ts";
import { variantOf } from "../variant.ts";
import { digitsOf, sameLine, type Line } from "./grid.ts";
import type { SeatRules, Setup } from "./settings.ts";
import { BETWEEN_DISKS, isTimed, isWholeClass, NEW_GAME, NEW_PLAY } from "./state.ts";
import { playOf, racedMs } from "./state.ts";
import type { Fact, Found, Phase, PhaseNamed, Play, Seat, ShownLine, State } from "./state.ts";
import { handedOver, stepOf } from "./undo.ts";

type FactOf<Type extends Fact["type"]> = Extract<Fact, { type: Type }>;

const newSeat = (rules: SeatRules): Seat => ({ ...rules, ...BETWEEN_DISKS, score: 0, turn: 0 });

export function begin(setup: Setup): State {
  const { seats, startingSeat: turner, settings } = setup;
  const fresh = { ...NEW_GAME, helped: settings.showMissed, unbuzzed: null, undo: null };
  const { clockOnlySounds = false } = settings;
  return { ...fresh, setup, seats: seats.map(newSeat), turner, clockOnlySounds };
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
  return {
    ...state,
    phase,
    play: play && { ...play, racedMs: racedMs(state, phase.since) },
    spentMs: state.spentMs + (isTimed(state) ? phase.since - old.since : 0),
  };
}

function countdown(state: State, opensAt: number, now: number): State {
  return enter({ ...state, window: state.window + 1 }, { name: "countdown", since: now, opensAt });
}

/** Changes the phase if it is the one named. */
function inPhase<Name extends Phase["name"]>(
  state: State,
  name: Name,
  change: (phase: PhaseNamed<Name>) => Partial<PhaseNamed<Name>>,
): State {
  const phase = state.phase as PhaseNamed<Name>;
  return phase.name === name ? { ...state, phase: { ...phase, ...change(phase) } } : state;
}

const isPractice = ({ play, result }: State) => (play ?? result)?.stage === "practice";

function withAnswer(
  state: State,
  cells: Line,
  said: Omit<LineAnswer, "kind" | "variant" | "digits">,
) {
  if (isPractice(state)) return state;
  const { grid, settings } = state.setup;
  const line = {
    kind: "line",
    variant: variantOf(settings),
    digits: digitsOf(grid, cells),
  } as const;
  return { ...state, answers: [...state.answers, { ...line, ...said }] };
}

function answered(
  state: State,
  claim: FactOf<"missed" | "shown" | "accepted">,
  now: number,
): State {
  const { seat, cells, sum } = { cells: [], sum: null, ...claim };
  const fault = claim.type === "missed" ? claim.fault : null;
  const when = { turn: itemAt(state.seats, seat).turn, ms: Math.round(racedMs(state, now)) };
  const { disk } = playOf(state);
  return withAnswer(state, cells, { seat, ...when, right: fault === null, disk, sum, fault });
}

/** A line counts once for its disk, however many show it. */
function withFound(state: State, disk: number, { cells, sum }: ShownLine, turned = false): State {
  const practice = isPractice(state);
  const isKnown = state.found.some(
    (old) => old.disk === disk && old.practice === practice && sameLine(old.cells, cells),
  );
  const found = { disk, cells, digits: digitsOf(state.setup.grid, cells), sum, turned, practice };
  return isKnown ? state : { ...state, found: [...state.found, found] };
}

function withoutTurned(state: State, { disk, cells }: FactOf<"checked">): State {
  const isIt = (old: Found) => old.turned && old.disk === disk && sameLine(old.cells, cells);
  return { ...state, found: state.found.filter((old) => !isIt(old)) };
}

function checked(state: State, fact: FactOf<"checked">): State {
  const { disk, cells, sum, why, fault } = fact;
  const before = fact.had ? withoutTurned(state, fact) : state;
  const kept = why || sum === null ? state : withFound(before, disk, { cells, sum });
  const again = !why && kept === state;
  const after = { ...kept, checked: { disk, cells, sum, why, again } };
  if (again || !isWholeClass(state)) return after;
  // When the teacher gets round to a line says nothing of how long it took to find.
  const together = { seat: WHOLE_CLASS, turn: 0, ms: 0 };
  return withAnswer(after, cells, { ...together, right: !why, disk, sum, fault: fault ?? null });
}

function missed(state: State, fact: FactOf<"missed">, now: number): State {
  const { seat, cells, sum, fault, why } = fact;
  const miss = { seat, cells, sum, fault, why };
  return {
    ...withSeat(answered(state, fact, now), seat, ({ turn }) => ({ turn: turn + 1 })),
    helped: state.helped || fault === "ruled-wrong",
    misses: [...state.misses.filter((other) => other.seat !== seat), miss],
  };
}

function accepted(state: State, fact: FactOf<"accepted">, now: number): State {
  const spoken = withSeat(answered(state, fact, now), fact.seat, ({ turn }) => ({
    turn: turn + 1,
  }));
  return withPlay({ ...spoken, helped: true }, { finders: [...playOf(state).finders, fact.seat] });
}

/** A disk that the teacher chose goes to the head of those that are left. */
function withNext({ setup, done }: State, disk: number): Setup {
  const at = setup.disks.indexOf(disk, done.game);
  if (at <= done.game) return setup;
  return { ...setup, disks: setup.disks.toSpliced(at, 1).toSpliced(done.game, 0, disk) };
}

function turned(state: State, fact: FactOf<"turned">, now: number): State {
  const { disk, stage, contenders, lifted, raceMs, grid = state.setup.grid } = fact;
  return {
    ...countdown(state, fact.opensAt, now),
    setup: stage === "game" ? withNext(state, disk) : { ...state.setup, grid },
    checked: null,
    play: { ...NEW_PLAY, disk, stage, contenders, lifted, raceMs },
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
    allRacedMs: state.allRacedMs + racedMs(state, now),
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
    clockOnlySounds: state.clockOnlySounds,
    window: state.window + 1,
    seats: [...before.seats, ...latecomers],
    phase: { ...before.phase, since: now },
  };
  return state.handOvers.slice(before.handOvers.length).reduce(handedOver, earlier);
}

const clockOf = ({ totalMs }: { totalMs: number | null }, now: number) => ({
  deadline: totalMs === null ? null : now + totalMs,
  totalMs: totalMs ?? 0,
});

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
      return inPhase(state, "race", ({ presses }) => ({ presses: [...presses, fact.press] }));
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
    case "floor": {
      const untouched = {
        ...clockOf(fact, now),
        enteringSince: null,
        touched: false,
        overdue: false,
      };
      return enter(state, { name: "claim", since: now, seat: fact.seat, ...untouched });
    }
    case "entering":
      return inPhase(state, "claim", ({ deadline, enteringSince }) => ({
        deadline: deadline === null ? null : deadline + (now - (enteringSince ?? now)),
        enteringSince: fact.entering ? now : null,
      }));
    case "touched":
      return inPhase(state, "claim", () => ({ ...clockOf(fact, now), touched: true }));
    case "doubted":
      return inPhase(state, "claim", () => ({ ...clockOf(fact, now), doubted: true }));
    case "shown": {
      const { cells, sum } = fact;
      const found = withFound(state, playOf(state).disk, fact);
      const shown = withSeat(answered(found, fact, now), fact.seat, ({ lines, turn }) => ({
        lines: [...lines, { cells, sum }],
        turn: turn + (fact.complete ? 1 : 0),
      }));
      const { finders } = playOf(state);
      return fact.complete ? withPlay(shown, { finders: [...finders, fact.seat] }) : shown;
    }
    case "missed":
      return missed(state, fact, now);
    case "accepted":
      return accepted(state, fact, now);
    case "ruled":
      return { ...state, clockOnlySounds: true };
    case "overdue":
      return inPhase(state, "claim", () => ({ deadline: null, overdue: true }));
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
    case "awarded": {
      const scored = withSeat(state, fact.seat, ({ score }) => ({ score: score + fact.points }));
      return { ...scored, helped: state.helped || fact.type === "awarded" };
    }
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
      return checked(state, fact);
    case "stone-checked": {
      const { disk, cells, sum, why } = fact;
      return { ...state, checked: { disk, cells, sum, why, again: false } };
    }
    case "line-turned":
      return { ...withFound(state, playOf(state).disk, fact, true), checked: null };
    case "credited":
      return inPhase(state, "show", ({ credited }) => ({
        credited: credited.filter((seat) => seat !== fact.seat).concat(fact.right ? fact.seat : []),
      }));
    case "picked":
      if (phase.name !== "show") return state;
      return {
        ...state,
        phase: { ...phase, explainer: fact.pupil, linesBeforePick: state.found.length },
        checked: null,
        explainers: [...state.explainers, fact.pupil],
      };
    case "offered":
      return { ...state, offered: true };
    case "audience": {
      const others = state.audience.filter((disk) => disk !== fact.disk);
      return { ...state, offered: false, audience: others.concat(fact.right ? fact.disk : []) };
    }
    case "recapped":
      return inPhase(state, "over", () => ({ recap: fact.shown }));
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
      return inPhase(state, "over", () => ({ shared: true }));
    case "ended": {
      // The whole class has no podium to see first.
      const recap = isWholeClass(state);
      const over = enter(state, { name: "over", since: now, recap, shared: false });
      return {
        ...withSeats(over, BETWEEN_DISKS),
        play: null,
        checked: null,
        paused: false,
        offered: false,
      };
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
  "doubted",
  "overdue",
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
