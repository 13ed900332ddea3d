import { html } from "lit";
import type { Parts, QuestionsView } from "../../../host/protocol/index.ts";
import { isNewlyLocked, raceCues } from "../../panels/race/cues.ts";
import { teamAt } from "../../panels/race/teams.ts";
import { seatTune, TUNES, type Tune } from "../../ui/sounds.ts";
import "./stage.ts";

export const screen = ({ questions }: Partial<Parts>) =>
  questions ? html`<question-stage></question-stage>` : null;

function cueFor(before: QuestionsView, after: QuestionsView): Tune | null {
  const [was, now] = [before.phase, after.phase];
  if (after.number < before.number || was.name === "over") return null;
  if (after.right.length > before.right.length) return TUNES.right;
  if (after.wrong.length > before.wrong.length) return TUNES.wrong;
  if (now.name === "claim") {
    if (was.name !== "claim" || was.seat !== now.seat) return seatTune(teamAt(after, now.seat));
    return now.overdue && !was.overdue ? TUNES.removed : null;
  }
  if (now.name !== was.name) {
    if (now.name === "race") return TUNES.reveal;
    if (now.name === "ready") return TUNES.removed;
    if (now.name === "over") return TUNES.fanfare;
  }
  return isNewlyLocked(before, after) ? TUNES.falseStart : null;
}

export const cues = () => raceCues("questions", cueFor);
