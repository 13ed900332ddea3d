import { drawPairs, startTables } from "../show/battle-dice/pairs.ts";
import { say } from "../words/english.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { ClientHub } from "../clients/client-hub.ts";
import { planSchema, type DiceSettings, type RoomPlan } from "../protocol/index.ts";
import { itemAt, range } from "../rules/lists.ts";
import type { Billing } from "../rules/record.ts";
import { refuse } from "../rules/refusal.ts";
import { NO_HANDICAP } from "../rules/tribulation/handicap.ts";
import type { Game } from "../show/games.ts";
import { searchGrid } from "../show/grid-search.ts";
import { startTribulation } from "../show/tribulation/start.ts";
import type { Player } from "./roster.ts";
import type { Room } from "./room.ts";
import { dealTables } from "./seat-plan.ts";

/** A match for every idle device, or every two. On a shared one, a partner sits beside its owner. */
function pairDevices(registry: GameRegistry, room: Room, settings: DiceSettings): Game[] {
  const players = room.idle();
  if (players.length === 0) {
    refuse(room.present.length === 0 ? "nobody.to-pair" : "nobody.idle");
  }
  const sharing = settings.mode === "shared-tablet" && !settings.computers[1];
  const tables = sharing ? players.map((one) => [one]) : drawPairs(registry, players, settings);
  const partner = sharing ? [{ name: say("tablets.partner"), pupil: null }] : [];
  const children = tables.map((table) => [...table.map((one) => room.childAt(one)), ...partner]);
  const games = startTables(registry, children, settings, { dealt: true });
  games.forEach(({ id: game }, table) =>
    tables[table]?.forEach((player, seat) => room.seat(player, { game, seat })),
  );
  return games;
}

/** The games that are made from whoever is in the room. */
export function answerRoomGames(hub: ClientHub, registry: GameRegistry, room: Room): void {
  function everyoneHere(mayBeNone = false): Player[] {
    const { present } = room;
    return present.length > 0 || mayBeNone ? present : refuse("nobody.joined");
  }

  /** The slow part of starting. Once it is done, nobody can come or go before all are seated. */
  async function withGrid(plan: RoomPlan): Promise<RoomPlan> {
    const { settings: variant, seed = registry.nextSeed() } = plan;
    const disks = range(variant.lowestDisk, variant.highestDisk);
    const wanted = { seed, variant, disks, handicaps: [NO_HANDICAP] };
    return {
      ...plan,
      seed,
      grid: plan.grid ?? [...(await searchGrid(registry.clock, wanted)).grid],
    };
  }

  async function start(plans: RoomPlan[], tables: Player[][]): Promise<Game[]> {
    const left = new Set(tables.flat().map(({ place }) => registry.find(place?.game ?? "")));
    const games = [];
    for (const [table, players] of tables.entries()) {
      const plan = itemAt(plans, table);
      const settings = { ...plan.settings, startingSeat: null };
      const children = players.map((player) => room.childAt(player));
      const seats = children.map(({ name }) => ({ name }));
      const { billing, pupilNames } = registry.register.billingFor(children, room.classId);
      const feature = settings.mode === "everyone";
      const whole = planSchema.parse({ ...plan, settings, seats, feature });
      const dealtOut: Billing = { ...billing, dealt: true };
      games.push(
        await startTribulation(registry, { ...whole, pupilNames, billing: dealtOut }, !feature),
      );
    }
    games.forEach(({ id: game }, table) =>
      itemAt(tables, table).forEach((player, seat) => room.seat(player, { game, seat })),
    );
    for (const game of left) game?.act({ type: "pause" });
    return games;
  }

  function dealt(size: number): Player[][] {
    const tables = dealTables(everyoneHere(), size);
    const free = registry.vacancies;
    if (tables.length <= free) return tables;
    return refuse("too-many-games.tables", { wanted: tables.length, free });
  }

  hub.answer("dice.pair", ({ settings }) => ({
    games: pairDevices(registry, room, settings).map(({ id }) => id),
  }));

  hub.answer("room.startEveryone", async ({ classId, ...plan }) => {
    if (classId !== undefined) room.welcome(classId);
    const title = plan.title || say("tablets.everyone");
    const turning = plan.settings.turning === "players" ? "teacher" : plan.settings.turning;
    const settings = { ...plan.settings, mode: "everyone", turning } as const;
    const games = await start(
      [await withGrid({ ...plan, title, settings })],
      [everyoneHere(Boolean(classId))],
    );
    return { game: itemAt(games, 0).id };
  });

  hub.answer("room.startTables", async ({ size, classId, ...plan }) => {
    if (classId !== undefined) room.welcome(classId);
    const settings = { ...plan.settings, mode: "buzzer", turning: "automatic" } as const;
    const plans: RoomPlan[] = [];
    while (plans.length < dealt(size).length) {
      // Each table has its own disks, so that nothing is gained by listening to the next.
      const seed = plan.seed === undefined ? undefined : (plan.seed + plans.length) >>> 0;
      plans.push(
        await withGrid({
          ...plan,
          settings,
          seed,
          title: say("tablets.table", { number: plans.length + 1 }),
        }),
      );
    }
    const games = await start(plans, dealt(size));
    registry.featured?.act({ type: "pause" });
    registry.feature(null);
    for (const { id } of games) registry.get(id, "tribulation").act({ type: "turn" });
    return { games: games.map(({ id }) => id) };
  });
}
