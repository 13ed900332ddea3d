import { planSchema, type RoomPlan, type Settings } from "../protocol.ts";
import { refuse } from "../rules/refusal.ts";
import { MAX_RUNNING_GAMES } from "../show/hall.ts";
import { startTribulation } from "../show/tribulation/start.ts";
import type { Venue } from "../show/venue.ts";
import type { Player } from "./room-file.ts";
import type { Room } from "./room.ts";
import { dealTables } from "./seat-plan.ts";

/** The games that are made from whoever is in the room. */
export function answerClassGames(venue: Venue, room: Room): void {
  const { switchboard, hall } = venue;

  function everyoneHere(): Player[] {
    const { present } = room;
    return present.length > 0 ? present : refuse("nobody", "Nobody has joined yet.");
  }

  async function start(plan: RoomPlan, fixed: Partial<Settings>, players: Player[]) {
    const settings = { ...plan.settings, ...fixed, startingSeat: null };
    const seats = players.map(({ name }) => ({ name }));
    const feature = settings.mode === "everyone";
    const game = await startTribulation(
      venue,
      planSchema.parse({ ...plan, settings, seats, feature }),
    );
    players.forEach((player, seat) => {
      // One may have been removed while the grid was being searched for.
      if (room.roster.withPass(player.pass) === player) {
        room.seat(player.player, { game: game.id, seat });
      }
    });
    return game;
  }

  switchboard.answer("room.startEveryone", ["teacher"], async (plan) => {
    const title = plan.title || "Everyone plays";
    const turning = plan.settings.turning === "players" ? "teacher" : plan.settings.turning;
    const game = await start({ ...plan, title }, { mode: "everyone", turning }, everyoneHere());
    return { game: game.id };
  });

  switchboard.answer("room.startTables", ["teacher"], async ({ size, ...plan }) => {
    const tables = dealTables(everyoneHere(), size);
    const free = MAX_RUNNING_GAMES - hall.running.filter(({ isOver }) => !isOver).length;
    if (tables.length > free) {
      refuse(
        "too-many-games",
        `That makes ${tables.length} tables, and there is room for ${free}. Seat more at each, or end some games.`,
      );
    }
    const games = [];
    for (const [index, players] of tables.entries()) {
      // Each table has its own disks, so that nothing is gained by listening to the next.
      const seed = plan.seed === undefined ? undefined : (plan.seed + index) >>> 0;
      const own = { ...plan, seed, title: `Table ${index + 1}` };
      games.push(await start(own, { mode: "buzzer", turning: "automatic" }, players));
    }
    // The game on the projector has just lost its players.
    hall.featured?.act({ type: "pause" });
    hall.feature(null);
    for (const game of games) game.act({ type: "turn" });
    return { games: games.map(({ id }) => id) };
  });
}
