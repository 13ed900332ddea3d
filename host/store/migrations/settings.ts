// Earlier releases had `settings.tables`, which chose disks by table but let any sum win them.
import { z } from "zod";
import { seatSchema, settingsSchema } from "../../protocol/tribulation.ts";
import { conflictIn, withMaths } from "../../rules/tribulation/grid.ts";
import { MOST_TABLES, tablesOf } from "../../rules/variant.ts";

const withTables = z.looseObject({ settings: z.looseObject({ tables: z.array(z.number()) }) });
/** A preset or a game has `seats`, and a next lesson the others. */
const choices = z.object({
  settings: settingsSchema,
  seats: z.array(seatSchema).default([]),
  teams: z.array(seatSchema).default([]),
  player: seatSchema.prefault({}),
  computer: seatSchema.prefault({}),
  gridFrom: z.string().default("fresh"),
});

/**
 * Takes a stored lesson, preset or game's set-up, before its schema does. Its `tables` become the
 * tables to practise, unless that would stop it from starting or replace a grid that she chose.
 */
export function migrateTables(stored: unknown): unknown {
  const [old, chosen] = [withTables.safeParse(stored).data, choices.safeParse(stored).data];
  if (!old || !chosen) return stored;
  const { settings, seats, teams, player, computer, gridFrom } = chosen;
  const focusTables = tablesOf({ focusTables: old.settings.tables });
  const handicaps = [...seats, ...teams, player, computer].map(({ handicap }) => handicap);
  const fits =
    focusTables.length > 0 &&
    focusTables.length <= MOST_TABLES &&
    tablesOf(settings).length === 0 &&
    gridFrom === "fresh" &&
    conflictIn({ ...settings, focusTables }, handicaps) === null;
  return { ...old, settings: fits ? withMaths(settings, { ...settings, focusTables }) : settings };
}
