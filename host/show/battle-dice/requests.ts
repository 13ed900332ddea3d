import type { Controls } from "../controls.ts";
import type { Seating } from "../seating.ts";
import type { GameRegistry } from "../game-registry.ts";
import type { ClientHub } from "../../clients/client-hub.ts";
import type { DiceMove } from "../../protocol/index.ts";
import { phaseOf } from "../../rules/battle-dice/state.ts";
import { refuse, unlessRefused } from "../../rules/refusal.ts";
import type { BattleDiceGame } from "../games.ts";

import { keepScreens } from "./screens.ts";

import { movesFor, type Onlooker } from "./view.ts";

/** A double tap on the reveal button must not sweep a battle away before the class has seen it. */
const SHORTEST_RESULT_MS = 1000;

function makeMove(game: BattleDiceGame, mover: Onlooker, move: DiceMove): void {
  if (!movesFor(game.state, mover, move.seat)) {
    refuse("not-your-side.screen", { name: game.seatName(move.seat) });
  }
  game.act(move);
}

const hasJustSettled = (game: BattleDiceGame) =>
  phaseOf(game.state.table).name === "settled" &&
  game.now() - game.state.since < SHORTEST_RESULT_MS;

function pressReveal(game: BattleDiceGame): void {
  if (game.state.paused) game.act({ type: "resume" });
  else if (!hasJustSettled(game)) unlessRefused(() => game.act({ type: "reveal" }));
}

interface Needs {
  hub: ClientHub;
  registry: GameRegistry;
  seating: Seating;
  controls: Controls;
}

export function serveBattleDice({ hub, registry, seating, controls }: Needs): void {
  const match = (id: string) => registry.get(id, "battle-dice");
  keepScreens(hub, registry, seating, controls);

  hub.answer("dice.move", ({ game, move }) => makeMove(match(game), "console", move));
  hub.answer("dice.reveal", ({ game, step, unhurried }) => {
    if (unhurried && hasJustSettled(match(game))) return;
    match(game).act({ type: "reveal", step });
  });
  hub.answer("play.dice", ({ game, move }, client) => {
    const seat = seating.seatIn(client, game);
    if (seat !== 0 && seat !== 1) refuse("no-seat.match");
    makeMove(match(game), seat, move);
  });
  controls.on("reveal", ({ down }) => {
    if (down && registry.featured?.kind === "battle-dice") pressReveal(registry.featured);
  });
}
