import type { TribulationAction, TribulationView } from "../../../../host/protocol/index.ts";
import { say } from "../../../../host/words/page.ts";

const LABELS: Partial<Record<TribulationAction, string>> = {
  "game.close": "playing.close",
  "game.resume": "playing.resume",
  "game.undo": "playing.undo",
  "tribulation.hint": "playing.hint",
  "tribulation.pass": "playing.pass",
  "tribulation.pick": "playing.pick",
  "tribulation.recap": "playing.recap",
  "tribulation.reject": "playing.wrong",
  "tribulation.share": "playing.share",
  "tribulation.showMe": "playing.show-me",
  "tribulation.suddenDeath": "playing.sudden-death",
  "tribulation.turnLine": "playing.turn-line",
  "tribulation.vote": "playing.vote",
};

/** Turning goes on to whatever is next, which is not always a disk. */
function turning({ phase, chart, stage }: TribulationView): string {
  if (chart) return phase.name === "ready" ? "playing.start-clock" : "playing.recap";
  if (phase.name === "show") return phase.isLast ? "playing.recap" : "playing.next-disk";
  return stage === null ? "playing.standings" : "playing.turn";
}

export const labelOf = (view: TribulationView, action: TribulationAction): string =>
  say(LABELS[action] ?? turning(view));
