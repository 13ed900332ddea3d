import type { Controls } from "../controls.ts";
import type { Seating } from "../seating.ts";
import type { GameRegistry } from "../game-registry.ts";
import type { ClientHub } from "../../clients/client-hub.ts";
import type { DiceSummary } from "../../protocol/index.ts";
import { bySeat, total } from "../../rules/battle-dice/setup.ts";
import { winnerOf } from "../../rules/battle-dice/state.ts";
import type { Client } from "../../clients/client.ts";
import type { BattleDiceGame } from "../games.ts";
import { soon } from "../../ports/clock.ts";
import { lightsOf } from "./lights.ts";
import { diceView, type Onlooker } from "./view.ts";

/** How often the teacher's list follows a room full of matches. */
const LISTING_MS = 100;

function viewOf(game: BattleDiceGame, onlooker: Onlooker) {
  const { id, state } = game;
  const speakers = bySeat((seat) => game.speakerAt(seat));
  return diceView(
    { id, state, names: bySeat((seat) => game.seatName(seat)), teams: game.names.teams, speakers },
    onlooker,
  );
}

function summaryOf(game: BattleDiceGame): DiceSummary {
  const { table, paused } = game.state;
  return {
    gameId: game.id,
    mode: game.state.setup.settings.mode,
    names: bySeat((seat) => game.seatName(seat)),
    hitPoints: bySeat((seat) => total(table.sides[seat].hitPoints)),
    paused,
    over: game.isOver,
    winner: winnerOf(game.state),
  };
}

/** Keeps the projector, the console, the LEDs and the players' devices in step with the matches. */
export function keepScreens(
  hub: ClientHub,
  registry: GameRegistry,
  seating: Seating,
  controls: Controls,
): void {
  const drawFront = () => {
    const game = registry.featured?.kind === "battle-dice" ? registry.featured : null;
    if (game) controls.showGame(lightsOf(game.state), game);
    hub.publish("dice", game && viewOf(game, "projector"), ["projector"]);
    hub.publish("dice", game && viewOf(game, "console"), ["teacher"]);
  };

  const drawList = () => {
    const matches = registry.running.filter((game) => game.kind === "battle-dice");
    hub.publish("diceMatches", matches.map(summaryOf));
  };
  const drawListSoon = soon(registry.clock, LISTING_MS, drawList);

  const drawDevice = (client: Client) => {
    const place = seating.placeOf(client);
    const game = place && registry.find(place.game);
    const seat = place?.seat;
    const playing = game?.kind === "battle-dice" && (seat === 0 || seat === 1);
    client.show("dice", playing ? viewOf(game, seat) : null);
  };

  const drawAll = () => {
    drawFront();
    drawList();
    for (const client of hub.clients.player) drawDevice(client);
  };

  registry.on("change", (game) => {
    if (game.kind !== "battle-dice") return;
    if (game === registry.featured) drawFront();
    for (const client of seating.clientsAt(game.id).keys()) drawDevice(client);
    drawListSoon();
  });
  registry.on("games", drawAll);
  seating.on("moved", drawDevice);
  drawAll();
}
