import type { QuestionsView, TribulationView } from "../../../host/protocol/index.ts";
import type { LinkEvent } from "../../client/connection.ts";
import { TUNES, type Tune } from "../../ui/sounds.ts";
import type { Teams } from "./teams.ts";

export const isNewlyLocked = (before: Teams, after: Teams): boolean =>
  after.seats.some(
    ({ status }, index) => status === "locked" && before.seats[index]?.status !== "locked",
  );

/** Sounds the buzzer, and whatever `cueFor` makes of each step from one view of a game to the next. */
export function raceCues<View extends TribulationView | QuestionsView>(
  part: "tribulation" | "questions",
  cueFor: (before: View, after: View) => Tune | null,
): (event: LinkEvent) => Tune | null {
  let shown: View | null = null;
  return (event) => {
    if (event.type === "link") shown = null;
    if (event.type === "buzz" && event.game === shown?.id) return TUNES.buzz;
    if (event.type !== "part" || event.name !== part) return null;
    const before = shown;
    shown = event.value as View | null;
    if (!before || !shown || before.id !== shown.id || before.paused || shown.paused) return null;
    return cueFor(before, shown);
  };
}
