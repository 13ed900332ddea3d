import type { GameRegistry } from "../game-registry.ts";
import { dicePlanSchema, type DiceSettings } from "../../protocol/index.ts";
import { range } from "../../rules/lists.ts";
import { seededRandom, shuffled } from "../../rules/random.ts";
import type { Billing } from "../../rules/record.ts";
import { refuse } from "../../rules/refusal.ts";
import { type BattleDiceGame } from "../games.ts";
import { seatName, type Child } from "../register.ts";
import { startBattleDice } from "./start.ts";

/** Puts away the last round's results, and refuses a new round that would not fit. */
export function clearTables(registry: GameRegistry, wanted: number): void {
  const free = registry.vacancies;
  if (wanted > free) {
    refuse("too-many-games.matches", { wanted, free });
  }
  for (const game of registry.running) if (game.isOver && game.onTablets) registry.close(game);
}

/** Draws opponents by chance. With a computer in the settings, each child plays that instead. */
export function drawPairs<Who>(
  registry: GameRegistry,
  children: Who[],
  settings: DiceSettings,
): Who[][] {
  const size = settings.computers[1] ? 1 : 2;
  const order = shuffled(seededRandom(registry.nextSeed()), children);
  return range(0, Math.ceil(order.length / size) - 1).map((table) =>
    order.slice(table * size, (table + 1) * size),
  );
}

/** Starts a match at each table, and shows the first. Whoever is alone plays the computer. */
export function startTables(
  registry: GameRegistry,
  tables: Child[][],
  settings: DiceSettings,
  marks: Pick<Billing, "dealt"> = {},
): BattleDiceGame[] {
  clearTables(registry, tables.length);
  const games = tables.map((children) => {
    const [first, second] = children;
    const computer = second ? null : (settings.computers[1] ?? "medium");
    const sides = [first, second].map((child) => child ?? { name: "", pupil: null });
    const { billing, pupilNames } = registry.register.billingFor(sides, null);
    const plan = dicePlanSchema.parse({
      settings: { ...settings, computers: [null, computer] },
      names: sides.map(({ name }) => seatName(name)),
      pupilNames,
      feature: false,
    });
    return startBattleDice(registry, { ...plan, billing: { ...billing, ...marks } });
  });

  // Latecomers must not take the projector from a match that the class is watching.
  const { featured } = registry;
  if (games[0] && !(featured && featured.onTablets)) registry.bringForward(games[0]);
  return games;
}
