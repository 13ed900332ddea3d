import { planSchema, type RoomPlan } from "../protocol/index.ts";
import { itemAt, range } from "../rules/lists.ts";
import { refuse } from "../rules/refusal.ts";
import { NO_HANDICAP } from "../rules/tribulation/handicap.ts";
import type { Game } from "../show/games.ts";
import { searchGrid } from "../show/grid-search.ts";
import { startTribulation } from "../show/tribulation/start.ts";
import type { Venue } from "../show/venue.ts";
import type { Player } from "./room-file.ts";
import type { Room } from "./room.ts";
import { dealTables } from "./seat-plan.ts";

/** The games that are made from whoever is in the room. */
export function answerClassGames(venue: Venue, room: Room): void {
  const { hub, registry } = venue;

  function everyoneHere(): Player[] {
    const { present } = room;
    return present.length > 0 ? present : refuse("nobody", "Nobody has joined yet.");
  }

  /** The slow part of starting. Once it is done, nobody can come or go before all are seated. */
  async function withGrid(plan: RoomPlan): Promise<RoomPlan> {
    const { settings: variant, seed = venue.nextSeed() } = plan;
    const disks = range(variant.lowestDisk, variant.highestDisk);
    const wanted = { seed, variant, disks, handicaps: [NO_HANDICAP] };
    return { ...plan, seed, grid: plan.grid ?? [...(await searchGrid(wanted)).grid] };
  }

  async function start(plans: RoomPlan[], tables: Player[][]): Promise<Game[]> {
    const left = new Set(tables.flat().map(({ place }) => registry.find(place?.game ?? "")));
    const games = [];
    for (const [table, players] of tables.entries()) {
      const plan = itemAt(plans, table);
      const settings = { ...plan.settings, startingSeat: null };
      const seats = players.map(({ name }) => ({ name }));
      const feature = settings.mode === "everyone";
      const whole = planSchema.parse({ ...plan, settings, seats, feature });
      games.push(await startTribulation(venue, whole));
    }
    games.forEach(({ id: game }, table) =>
      itemAt(tables, table).forEach(({ player }, seat) => room.seat(player, { game, seat })),
    );
    for (const game of left) game?.act({ type: "pause" });
    return games;
  }

  function dealt(size: number): Player[][] {
    const tables = dealTables(everyoneHere(), size);
    const free = registry.vacancies;
    if (tables.length <= free) return tables;
    return refuse(
      "too-many-games",
      `That makes ${tables.length} tables, and there is room for ${free}. Seat more at each, or end some games.`,
    );
  }

  hub.answer("room.startEveryone", ["teacher"], async (plan) => {
    const title = plan.title || "Everyone plays";
    const turning = plan.settings.turning === "players" ? "teacher" : plan.settings.turning;
    const settings = { ...plan.settings, mode: "everyone", turning } as const;
    const games = await start([await withGrid({ ...plan, title, settings })], [everyoneHere()]);
    return { game: itemAt(games, 0).id };
  });

  hub.answer("room.startTables", ["teacher"], async ({ size, ...plan }) => {
    const settings = { ...plan.settings, mode: "buzzer", turning: "automatic" } as const;
    const plans: RoomPlan[] = [];
    while (plans.length < dealt(size).length) {
      // Each table has its own disks, so that nothing is gained by listening to the next.
      const seed = plan.seed === undefined ? undefined : (plan.seed + plans.length) >>> 0;
      plans.push(await withGrid({ ...plan, settings, seed, title: `Table ${plans.length + 1}` }));
    }
    const games = await start(plans, dealt(size));
    registry.featured?.act({ type: "pause" });
    registry.feature(null);
    for (const { id } of games) registry.get(id, "tribulation").act({ type: "turn" });
    return { games: games.map(({ id }) => id) };
  });
}
