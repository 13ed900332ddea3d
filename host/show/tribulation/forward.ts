import { seededRandom } from "../../rules/random.ts";
import { refuse, unlessRefused } from "../../rules/refusal.ts";
import { nextExplainer } from "../../rules/tribulation/recap.ts";
import type { TribulationAction } from "../../protocol/index.ts";
import type { TribulationGame } from "../games.ts";
import { nextAction } from "./actions.ts";

const PICKING_STREAM = 7;

export function pickExplainer(game: TribulationGame, window?: number): void {
  const { briefing, state } = game;
  const earlier = [...(briefing?.explainers ?? []), ...state.explainers];
  // Drawn from the count of picks, so that an undo cannot draw again.
  const random = seededRandom(state.setup.seed, PICKING_STREAM, earlier.length);
  const pupil = nextExplainer([...(briefing?.present.keys() ?? [])], earlier, random);
  game.act({ type: "pick", window, pupil: pupil ?? refuse("nobody.to-pick") });
}

/** Putting the game away is not among them: a button on a long cable must not lose the recap. */
const STEPS: Partial<Record<TribulationAction, (game: TribulationGame) => unknown>> = {
  "game.resume": (game) => game.act({ type: "resume" }),
  "tribulation.turn": (game) => game.act({ type: "turn" }),
  "tribulation.showMe": (game) => game.act({ type: "showMe" }),
  "tribulation.pick": (game) => pickExplainer(game),
  "tribulation.turnLine": (game) => game.act({ type: "turnLine" }),
  "tribulation.share": (game) => game.act({ type: "share" }),
  "tribulation.recap": (game) => game.act({ type: "recap", shown: true }),
};

/** Takes the step that the game is waiting for, and says whether there was one. */
export function goForward(game: TribulationGame): boolean {
  const action = nextAction(game);
  const step = action && STEPS[action];
  if (step) unlessRefused(() => step(game));
  return Boolean(step);
}
