import { PLAYER_MOVES, TEACHER_MOVES } from "../../rules/quick-facts/state.ts";
import { DARK } from "../controls.ts";
import { answerMoves, featuredOf, keepScreens, type Show } from "../serving.ts";
import { frontView, seatView } from "./view.ts";

/** A double tap on the reveal button must not sweep a question away before the class has read it. */
const SHORTEST_STEP_MS = 700;

/** Runs a round and keeps its screens. Starting and marking need the class, and are the school's. */
export function serveQuickFacts(show: Show): void {
  const { hub, registry, seating, controls } = show;
  const round = (id: string) => registry.get(id, "quick-facts");

  function drawFront(): void {
    const game = featuredOf(show, "quick-facts");
    if (game) controls.show(DARK);
    hub.publish("quickFacts", game && frontView(game), ["teacher", "projector"]);
  }

  keepScreens(show, "quick-facts", "quickFacts", { drawFront, viewAt: seatView });
  answerMoves(hub, "facts", TEACHER_MOVES, (game, move) => void round(game).act(move));
  answerMoves(hub, "play", PLAYER_MOVES, (game, move, client) => {
    round(game).act({ ...move, seat: seating.seatIn(client, game) });
  });
  controls.on("reveal", ({ down }) => {
    const game = featuredOf(show, "quick-facts");
    if (!down || game?.state.setup.on !== "board") return;
    const { paused, since, front } = game.state;
    if (paused || game.now() - since >= SHORTEST_STEP_MS)
      game.act({ type: "step", to: front.step + 1 });
  });
}
