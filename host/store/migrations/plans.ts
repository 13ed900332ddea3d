// Until format 3, `presets.json` held only Tribulation's settings and seats. Now it holds whole plans.
import { z } from "zod";
import { digest } from "../../ports/crypto.ts";
import { lessonSchema, seatSchema, settingsSchema, type LessonPlan } from "../../protocol/index.ts";
import { migrateTables } from "./settings.ts";

const setUpSchema = z.object({ settings: settingsSchema.prefault({}), seats: z.array(seatSchema) });

const isSetUp = (stored: unknown) => setUpSchema.safeParse(stored).success;

export function planFromSetUp(stored: unknown): LessonPlan {
  const { settings, seats } = setUpSchema.parse(migrateTables(stored));
  const [player, computer] = seats;
  const plan: LessonPlan = { ...lessonSchema.parse({}), settings, activity: settings.mode };
  if (!player || settings.mode === "everyone") return plan;
  if (settings.mode === "buzzer" && !computer) return { ...plan, activity: "solo", player };
  if (settings.mode === "buzzer" && seats.length === 2 && computer?.rival && !player.rival) {
    return { ...plan, activity: "computer", player, computer };
  }
  return { ...plan, inTeams: true, teams: seats, teamCount: Math.max(seats.length, 2) };
}

const oneTable = z
  .looseObject({ table: z.number() })
  .transform(({ table, ...week }) => ({ ...week, tables: [table] }));
const withWeeks = z.looseObject({
  plan: z.looseObject({ set: oneTable.nullable(), ahead: z.array(oneTable) }),
});

/** In format 1 of `next-lessons.json`, a week of the plan had one table. */
export const migrateWeeks = (stored: unknown): unknown =>
  withWeeks.safeParse(stored).data ?? stored;

export const earlierPresets = z
  .object({
    format: z.literal([1, 2]),
    saved: z.array(z.looseObject({ name: z.string() }).refine(isSetUp)),
    last: z.looseObject({}).refine(isSetUp).nullable(),
  })
  .transform(({ saved, last }) => ({
    format: 3 as const,
    saved: saved.map((preset) => ({
      // The same on every computer that has it.
      id: digest(preset.name).slice(0, 12),
      name: preset.name,
      plan: planFromSetUp(preset),
    })),
    last: last && planFromSetUp(last),
  }));
