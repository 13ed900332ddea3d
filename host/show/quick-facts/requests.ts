import type { ClientHub } from "../../clients/client-hub.ts";
import type { Client } from "../../clients/client.ts";
import { PLAYER_MOVES, TEACHER_MOVES } from "../../rules/quick-facts/state.ts";
import { DARK, type Controls } from "../controls.ts";
import type { GameRegistry } from "../game-registry.ts";
import { answerMoves } from "../moves.ts";
import type { Seating } from "../seating.ts";
import { frontView, seatView } from "./view.ts";

/** A double tap on the reveal button must not sweep a question away before the class has read it. */
const SHORTEST_STEP_MS = 700;

interface Needs {
  hub: ClientHub;
  registry: GameRegistry;
  seating: Seating;
  controls: Controls;
}

/** Runs a round and keeps its screens. Starting and marking need the class, and are the school's. */
export function serveQuickFacts({ hub, registry, seating, controls }: Needs): void {
  const round = (id: string) => registry.get(id, "quick-facts");
  const featured = () => (registry.featured?.kind === "quick-facts" ? registry.featured : null);

  function drawFront(): void {
    const game = featured();
    if (game) controls.show(DARK);
    hub.publish("quickFacts", game && frontView(game), ["teacher", "projector"]);
  }

  function drawDevice(client: Client): void {
    const place = seating.placeOf(client);
    const game = place && registry.find(place.game);
    client.show(
      "quickFacts",
      place && game?.kind === "quick-facts" ? seatView(game, place.seat) : null,
    );
  }

  function drawAll(): void {
    drawFront();
    for (const client of hub.clients.player) drawDevice(client);
  }

  registry.on("change", (game) => {
    if (game.kind !== "quick-facts") return;
    drawFront();
    for (const client of seating.clientsAt(game.id).keys()) drawDevice(client);
  });
  registry.on("games", drawAll);
  seating.on("moved", drawDevice);
  drawAll();

  answerMoves(hub, "facts", TEACHER_MOVES, (game, move) => void round(game).act(move));
  answerMoves(hub, "play", PLAYER_MOVES, (game, move, client) => {
    round(game).act({ ...move, seat: seating.seatIn(client, game) });
  });
  controls.on("reveal", ({ down }) => {
    const game = featured();
    if (!down || game?.state.setup.on !== "board") return;
    const { paused, since, front } = game.state;
    if (paused || game.now() - since >= SHORTEST_STEP_MS)
      game.act({ type: "step", to: front.step + 1 });
  });
}
