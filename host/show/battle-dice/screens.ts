import type { DiceSummary } from "../../protocol.ts";
import { bySeat, total } from "../../rules/battle-dice/setup.ts";
import { winnerOf } from "../../rules/battle-dice/state.ts";
import type { Page } from "../../web/page.ts";
import type { BattleDiceGame } from "../games.ts";
import { soon } from "../soon.ts";
import type { Venue } from "../venue.ts";
import { lightsOf } from "./lights.ts";
import { diceView, type Onlooker } from "./view.ts";

/** How often the teacher's list follows a room full of matches. */
const LISTING_MS = 100;

function viewOf(game: BattleDiceGame, onlooker: Onlooker) {
  const { id, state, billing, names } = game;
  const speakers = bySeat((seat) =>
    (billing.pupils[seat] ?? []).map((pupil) => names.pupils[pupil] ?? null),
  );
  return diceView({ id, state, names: bySeat((seat) => game.seatName(seat)), speakers }, onlooker);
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
export function keepScreens({ hall, seating, switchboard, controls, clock }: Venue): void {
  const drawFront = () => {
    const game = hall.featured?.kind === "battle-dice" ? hall.featured : null;
    if (game) controls.show(lightsOf(game.state));
    switchboard.publish(["projector"], "dice", game && viewOf(game, "projector"));
    switchboard.publish(["teacher"], "dice", game && viewOf(game, "console"));
  };

  const drawList = () => {
    const matches = hall.running.filter((game) => game.kind === "battle-dice");
    switchboard.publish(["teacher"], "diceMatches", matches.map(summaryOf));
  };
  const drawListSoon = soon(clock, LISTING_MS, drawList);

  const drawDevice = (page: Page) => {
    const place = seating.placeOf(page);
    const game = place && hall.find(place.game);
    const seat = place?.seat;
    const playing = game?.kind === "battle-dice" && (seat === 0 || seat === 1);
    page.show("dice", playing ? viewOf(game, seat) : null);
  };

  const drawAll = () => {
    drawFront();
    drawList();
    for (const page of switchboard.pages.player) drawDevice(page);
  };

  hall.on("change", (game) => {
    if (game.kind !== "battle-dice") return;
    if (game === hall.featured) drawFront();
    for (const page of seating.pagesAt(game.id).keys()) drawDevice(page);
    drawListSoon();
  });
  hall.on("games", drawAll);
  seating.on("moved", drawDevice);
  drawAll();
}
