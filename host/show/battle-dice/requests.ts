import type { DiceMove } from "../../protocol/index.ts";
import { phaseOf } from "../../rules/battle-dice/state.ts";
import { refuse, unlessRefused } from "../../rules/refusal.ts";
import type { BattleDiceGame } from "../games.ts";
import type { Venue } from "../venue.ts";
import { pairDevices } from "./pairs.ts";
import { keepScreens } from "./screens.ts";
import { startBattleDice } from "./start.ts";
import { movesFor, type Onlooker } from "./view.ts";

/** A double tap on the reveal button must not sweep a battle away before the class has seen it. */
const SHORTEST_RESULT_MS = 1000;

function makeMove(game: BattleDiceGame, mover: Onlooker, move: DiceMove): void {
  if (!movesFor(game.state, mover, move.seat)) {
    refuse("not-your-side", `${game.seatName(move.seat)} does not play from this screen.`);
  }
  game.act(move);
}

function pressReveal(game: BattleDiceGame): void {
  const { paused, table, since } = game.state;
  const tooSoon = phaseOf(table).name === "settled" && game.now() - since < SHORTEST_RESULT_MS;
  if (paused) game.act({ type: "resume" });
  else if (!tooSoon) unlessRefused(() => game.act({ type: "reveal" }));
}

export function openBattleDiceDesk(venue: Venue): void {
  const { hub, registry, seating, controls } = venue;
  const match = (id: string) => registry.get(id, "battle-dice");
  keepScreens(venue);

  hub.answer("dice.start", ["teacher"], (plan) => ({
    game: startBattleDice(venue, plan).id,
  }));
  hub.answer("dice.pair", ["teacher"], ({ settings }) => ({
    games: pairDevices(venue, settings).map(({ id }) => id),
  }));
  hub.answer("dice.move", ["teacher"], ({ game, move }) => makeMove(match(game), "console", move));
  hub.answer("dice.reveal", ["teacher"], ({ game, step }) => {
    match(game).act({ type: "reveal", step });
  });
  hub.answer("play.dice", ["player"], ({ game, move }, client) => {
    const seat = seating.seatIn(client, game);
    if (seat !== 0 && seat !== 1) refuse("no-seat", "You have no seat in that match.");
    makeMove(match(game), seat, move);
  });
  controls.on("reveal", ({ down }) => {
    if (down && registry.featured?.kind === "battle-dice") pressReveal(registry.featured);
  });
}
