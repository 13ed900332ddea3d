import { dicePlanSchema, type DiceSettings } from "../../protocol/index.ts";
import { roomOf } from "../../tablets/room.ts";
import { range } from "../../rules/lists.ts";
import { seededRandom, shuffled } from "../../rules/random.ts";
import { refuse } from "../../rules/refusal.ts";
import { isOnTablets, type BattleDiceGame } from "../games.ts";
import type { Venue } from "../venue.ts";
import { seatName, startBattleDice } from "./start.ts";

interface Child {
  name: string;
  pupil: string | null;
}

const PARTNER: Child = { name: "Partner", pupil: null };

/** Puts away the last round's results, and refuses a new round that would not fit. */
export function clearTables({ registry }: Venue, wanted: number): void {
  const free = registry.vacancies;
  if (wanted > free) {
    refuse(
      "too-many-games",
      `That makes ${wanted} matches, and there is room for ${free}. End some games first.`,
    );
  }
  for (const game of registry.running) if (game.isOver && isOnTablets(game)) registry.close(game);
}

/** Draws opponents by chance. With a computer in the settings, each child plays that instead. */
export function drawPairs<Who>(venue: Venue, children: Who[], settings: DiceSettings): Who[][] {
  const size = settings.computers[1] ? 1 : 2;
  const order = shuffled(seededRandom(venue.nextSeed()), children);
  return range(0, Math.ceil(order.length / size) - 1).map((table) =>
    order.slice(table * size, (table + 1) * size),
  );
}

/** Starts a match at each table, and shows the first. Whoever is alone plays the computer. */
export function startTables(
  venue: Venue,
  tables: Child[][],
  settings: DiceSettings,
  classOf: (pupil: string) => string | null,
): BattleDiceGame[] {
  clearTables(venue, tables.length);
  const games = tables.map((children) => {
    const [first, second] = children;
    const computer = second ? null : (settings.computers[1] ?? "medium");
    const pupils = children.flatMap(({ pupil, name }) => (pupil ? [[pupil, name] as const] : []));
    const plan = dicePlanSchema.parse({
      settings: { ...settings, computers: [null, computer] },
      names: [first, second].map((child) => seatName(child?.name ?? "")),
      billing: {
        classId: pupils[0] ? classOf(pupils[0][0]) : null,
        fixtureId: null,
        pupils: [first, second].map((child) => (child?.pupil ? [child.pupil] : [])),
      },
      pupilNames: Object.fromEntries(pupils),
      feature: false,
    });
    return startBattleDice(venue, plan);
  });

  // Latecomers must not take the projector from a match that the class is watching.
  const { featured } = venue.registry;
  if (games[0] && !(featured && isOnTablets(featured))) venue.registry.open(games[0].id, true);
  return games;
}

/** A match for every idle device, or every two. On a shared one, a partner sits beside its owner. */
export function pairDevices(venue: Venue, settings: DiceSettings): BattleDiceGame[] {
  const room = roomOf(venue);
  const players = room.idle();
  if (players.length === 0) {
    refuse(
      "nobody",
      room.present.length === 0
        ? "Nobody has joined yet. Let tablets join, and wait for the children."
        : "Everyone who has joined is still in a game. End it or put it away first.",
    );
  }
  const billings = venue.registry.running.map(({ billing }) => billing);
  const classOf = (pupil: string) =>
    billings.findLast(({ pupils }) => pupils.flat().includes(pupil))?.classId ?? null;
  const sharing = settings.mode === "shared-tablet" && !settings.computers[1];
  const tables = sharing ? players.map((one) => [one]) : drawPairs(venue, players, settings);
  const children = tables.map((table) => (sharing ? [...table, PARTNER] : table));
  const games = startTables(venue, children, settings, classOf);
  games.forEach(({ id: game }, table) =>
    tables[table]?.forEach(({ player }, seat) => room.seat(player, { game, seat })),
  );
  return games;
}
