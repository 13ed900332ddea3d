import { itemAt } from "../lists.ts";
import { NEW_QUESTION, type Fact, type Phase, type Setup, type State, type Step } from "./state.ts";

export const begin = (setup: Setup): State => ({
  ...NEW_QUESTION,
  setup,
  paused: false,
  window: 0,
  phase: { name: "ready", since: 0 },
  asked: 0,
  count: setup.count,
  startedAt: null,
  seats: setup.carried.map(() => ({ score: 0, lockedUntil: 0 })),
  undo: null,
});

/** The steps that undo takes back, one at a time. */
function stepOf(state: State, fact: Fact): Step | null {
  switch (fact.type) {
    case "asked":
      return { what: "question", seat: null };
    case "verdict":
      return fact.first.length > 1
        ? { what: "tie", seat: null }
        : { what: "buzz", seat: itemAt(fact.first, 0) };
    case "ruled":
      return { what: fact.right ? "right" : "wrong", seat: fact.seat };
    case "passed":
      return { what: "pass", seat: null };
    case "awarded":
      return { what: "point", seat: fact.seat };
    case "ended":
      return fact.early || state.setup.isInShow ? { what: "end", seat: null } : null;
    default:
      return null;
  }
}

function scored({ seats }: State, seat: number, points: number): State["seats"] {
  const old = itemAt(seats, seat);
  return seats.with(seat, { ...old, score: old.score + points });
}

function apply(state: State, fact: Fact, now: number): State {
  const { phase, seats } = state;
  const enter = (next: Phase): State => ({ ...state, phase: next, window: state.window + 1 });
  const unlocked = () => seats.map(({ score }) => ({ score, lockedUntil: 0 }));
  switch (fact.type) {
    case "asked":
      return {
        ...enter({ name: "countdown", since: now, opensAt: fact.opensAt }),
        ...NEW_QUESTION,
        asked: state.asked + 1,
        startedAt: state.startedAt ?? now,
      };
    case "reopened":
      return enter({ name: "countdown", since: now, opensAt: fact.opensAt });
    case "opened": {
      const race: Phase = { name: "race", since: now, countdownFrom: phase.since, presses: [] };
      return { ...state, phase: race, revealed: true, verdict: null };
    }
    case "locked": {
      const seat = { ...itemAt(seats, fact.seat), lockedUntil: fact.until };
      return { ...state, seats: seats.with(fact.seat, seat) };
    }
    case "pressed":
      if (phase.name !== "race") return state;
      return { ...state, phase: { ...phase, presses: [...phase.presses, fact.press] } };
    case "verdict": {
      const judged = phase.name === "race" ? phase.presses : [];
      return { ...state, verdict: { order: fact.order, first: fact.first }, judged };
    }
    case "trailed": {
      const judged = [...state.judged, fact.press];
      return { ...state, verdict: { order: fact.order, first: fact.first }, judged };
    }
    case "floor": {
      const endsAt = fact.totalMs === null ? null : now + fact.totalMs;
      const claim: Phase = { name: "claim", since: now, seat: fact.seat, endsAt };
      // A press that trails the verdict still belongs to its race.
      return phase.name === "race" ? { ...state, phase: claim } : enter(claim);
    }
    case "ruled":
      return fact.right
        ? { ...state, right: [...state.right, fact.seat], seats: scored(state, fact.seat, 1) }
        : { ...state, wrong: [...state.wrong, fact.seat] };
    case "awarded":
      return { ...state, seats: scored(state, fact.seat, fact.points) };
    case "passed":
    case "settled":
      return { ...enter({ name: "ready", since: now }), seats: unlocked() };
    case "time-up":
      return { ...state, count: state.asked };
    case "ended":
      return { ...enter({ name: "over", since: now }), seats: unlocked(), paused: false };
    case "paused":
    case "resumed":
      return { ...state, paused: fact.type === "paused" };
    case "undone": {
      const before = state.undo?.before ?? state;
      const { paused, window } = state;
      return { ...before, paused, window: window + 1, phase: { ...before.phase, since: now } };
    }
  }
}

export function evolve(state: State, fact: Fact, now: number): State {
  const step = stepOf(state, fact);
  return apply(step ? { ...state, undo: { ...step, before: state } } : state, fact, now);
}
