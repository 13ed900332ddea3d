import { wayOf, type TribulationView } from "../../../../host/protocol/index.ts";
import { isNewlyLocked } from "../../../panels/race/cues.ts";
import { seatTune, TUNES, type Tune } from "../../../ui/sounds.ts";
import { teamAt } from "../../../panels/race/teams.ts";

/** The sound that marks the step from one view of a game to the next. */
export function cueFor(before: TribulationView, after: TribulationView): Tune | null {
  const [was, now] = [before.phase, after.phase];
  if (after.misses.length > before.misses.length && now.name !== "ready") return TUNES.wrong;
  if (after.checked && JSON.stringify(after.checked) !== JSON.stringify(before.checked)) {
    return after.checked.why ? TUNES.wrong : TUNES.right;
  }
  if (now.name === "show") {
    if (was.name !== "show") return was.name === "race" ? TUNES.reveal : null;
    const seat = now.credited.find((each) => !was.credited.includes(each));
    if (seat !== undefined) return seatTune(teamAt(after, seat));
    const isNews = now.lines.length > was.lines.length || now.explainer !== was.explainer;
    return isNews ? TUNES.hint : null;
  }
  if (now.name === "chart" && was.name === "ready") return TUNES.reveal;
  if (now.name === "claim") {
    if (was.name !== "claim" || was.seat !== now.seat) return seatTune(teamAt(after, now.seat));
    if (now.lines.length > was.lines.length) return TUNES.hint;
    if (now.overdue && !was.overdue) return TUNES.removed;
  }
  if (after.show && after.show.audience > (before.show?.audience ?? 0)) return TUNES.right;
  if (now.name === "over" && !now.undecided && (was.name !== "over" || was.undecided)) {
    return TUNES.fanfare;
  }
  if (now.name !== was.name) {
    if (now.name === "race" && (was.name !== "claim" || after.window !== before.window))
      return after.show?.isDecider ? TUNES.lastDisk : TUNES.reveal;
    if (now.name === "vote") return TUNES.hint;
    if (now.name === "ready" && now.result && was.name !== "over") {
      const { how, seats } = now.result;
      return how === "won" || (how === "hunted" && seats.length > 0) ? TUNES.right : TUNES.removed;
    }
  }
  if ((after.hint?.stage ?? 0) > (before.hint?.stage ?? 0)) return TUNES.hint;
  return wayOf(after).race && isNewlyLocked(before, after) ? TUNES.falseStart : null;
}
