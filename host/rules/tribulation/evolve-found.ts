// The part of `evolve` that keeps what the class has found together, in any mode.
import { WHOLE_CLASS, type LineAnswer } from "../record.ts";
import { variantOf } from "../variant.ts";
import { digitsOf, sameLine } from "./grid.ts";
import { isWholeClass, playOf, type ClassFact, type Found, type State } from "./state.ts";

const isPractice = ({ play, result }: State) => (play ?? result)?.stage === "practice";

/** A line counts once for its disk, however many show it. */
export function withFound(state: State, line: Omit<Found, "practice" | "digits">): State {
  const { disk, cells, sum, turned } = line;
  const practice = isPractice(state);
  const isKnown = state.found.some(
    (old) => old.disk === disk && old.practice === practice && sameLine(old.cells, cells),
  );
  const found = { disk, cells, digits: digitsOf(state.setup.grid, cells), sum, turned, practice };
  return isKnown ? state : { ...state, found: [...state.found, found] };
}

function checked(state: State, fact: Extract<ClassFact, { type: "checked" }>): State {
  const { disk, cells, sum, why } = fact;
  const kept = why || sum === null ? state : withFound(state, { disk, cells, sum, turned: false });
  const again = !why && kept === state;
  const after = { ...kept, checked: { disk, cells, sum, why, again } };
  if (again || isPractice(state) || !isWholeClass(state)) return after;
  const { grid, settings } = state.setup;
  const answer: LineAnswer = {
    kind: "line",
    seat: WHOLE_CLASS,
    turn: 0,
    right: !why,
    // When the teacher gets round to a line says nothing of how long it took to find.
    ms: 0,
    disk,
    variant: variantOf(settings),
    digits: digitsOf(grid, cells),
    sum,
    fault: fact.fault ?? null,
  };
  return { ...after, answers: [...state.answers, answer] };
}

export function applyToClass(state: State, fact: ClassFact): State {
  const { phase } = state;
  switch (fact.type) {
    case "checked":
      return checked(state, fact);
    case "line-turned": {
      const line = { disk: playOf(state).disk, cells: fact.cells, sum: fact.sum, turned: true };
      return { ...withFound(state, line), checked: null };
    }
    case "credited": {
      if (phase.name !== "show") return state;
      const others = phase.credited.filter((seat) => seat !== fact.seat);
      return {
        ...state,
        phase: { ...phase, credited: fact.right ? [...others, fact.seat] : others },
      };
    }
    case "picked":
      if (phase.name !== "show") return state;
      return {
        ...state,
        phase: { ...phase, explainer: fact.pupil, linesBeforePick: state.found.length },
        checked: null,
        explainers: [...state.explainers, fact.pupil],
      };
    case "recapped":
      return phase.name === "over" ? { ...state, phase: { ...phase, recap: fact.shown } } : state;
  }
}
