import { itemAt } from "../lists.ts";
import type { Fact, State, Step } from "./state.ts";
import { wayOf } from "./settings.ts";

/** The steps that undo takes back, one at a time. */
export function stepOf(state: State, fact: Fact): Step | null {
  switch (fact.type) {
    case "turned":
      // In Whiteboards the step began with putting the last disk away.
      return state.result?.how === "shown" ? null : { what: "turn", seat: null };
    case "chart-opened":
      return { what: "start", seat: null };
    case "show-me":
      return { what: "show-me", seat: null };
    case "checked":
      return { what: "check", seat: null };
    case "line-turned":
      return { what: "line", seat: null };
    case "picked":
      return { what: "pick", seat: null };
    case "credited":
      return fact.follows ? null : { what: "point", seat: fact.seat };
    case "awarded":
      return { what: "point", seat: fact.seat };
    case "verdict":
      return fact.first.length > 1
        ? { what: "tie", seat: null }
        : { what: "buzz", seat: itemAt(fact.first, 0) };
    case "shown":
    case "missed":
      return wayOf(state.setup).seatEach ? null : { what: "claim", seat: fact.seat };
    case "finished":
      if (fact.how === "shown") return { what: "turn", seat: null };
      return fact.how === "won" || fact.how === "tied" ? null : { what: "pass", seat: null };
    case "shared":
      return { what: "share", seat: null };
    case "ended":
      return fact.early || fact.bell ? { what: "end", seat: null } : null;
    default:
      return null;
  }
}
