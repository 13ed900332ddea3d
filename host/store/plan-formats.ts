// Each class's next lesson, the saved lessons and the solo scores.
import { z } from "zod";
import { digest } from "../ports/crypto.ts";
import { lessonSchema } from "../protocol/index.ts";
import { cellsOf, cellsUnder, under, type Cell } from "./cells.ts";
import type { SharedFormat } from "./json-file.ts";
import { earlierPresets, migrateWeeks } from "./migrations/plans.ts";
import { migrateTables } from "./migrations/settings.ts";

const storedPlan = z.preprocess((stored) => migrateWeeks(migrateTables(stored)), lessonSchema);
const nextSchema = z.object({
  format: z.literal([1, 2]).transform(() => 2 as const),
  classes: z.record(z.string(), storedPlan),
  noClass: storedPlan.nullable(),
});
export type NextLessons = z.infer<typeof nextSchema>;

export const NEXT_LESSONS: SharedFormat<NextLessons> = {
  schema: nextSchema,
  newest: 2,
  whenDamaged: "begin-again",
  cells: {
    flatten: ({ classes, noClass }) =>
      cellsOf([...cellsUnder("class", classes), ["no-class", noClass ?? undefined]]),
    build: (cells) => ({
      format: 2,
      classes: Object.fromEntries(under(cells, "class")),
      noClass: cells.get("no-class") ?? null,
    }),
  },
};

const savedSchema = z.object({
  format: z.literal(3),
  saved: z.array(z.object({ id: z.string(), name: z.string(), plan: lessonSchema })),
  /** The first release's last set-up, which stands in until there is a next lesson for no class. */
  last: lessonSchema.nullable(),
});
export type SavedLessons = z.infer<typeof savedSchema>;

export const SAVED_LESSONS: SharedFormat<SavedLessons> = {
  schema: z.union([savedSchema, earlierPresets]),
  newest: 3,
  whenDamaged: "begin-again",
  cells: {
    flatten: ({ saved, last }) =>
      cellsOf([
        ...saved.map(({ id, ...lesson }) => [`saved/${id}`, lesson] as const),
        ["last", last ?? undefined],
      ]),
    build: (cells) => ({
      format: 3,
      saved: under<object>(cells, "saved").map(([id, lesson]) => ({ id, ...lesson })),
      last: cells.get("last") ?? null,
    }),
  },
};

/** Solo scores by game id, under a digest of the player and the settings, so that it holds no name. */
const bestsSchema = z.object({
  format: z.literal(1),
  scores: z.record(
    z.string(),
    z.record(z.string(), z.object({ disks: z.number(), ms: z.number() })),
  ),
});

export const BESTS: SharedFormat<z.infer<typeof bestsSchema>> = {
  schema: bestsSchema,
  newest: 1,
  whenDamaged: "begin-again",
  cells: {
    // A stamp outlasts its score, and must not keep the id of a game that has been erased.
    flatten: ({ scores }) =>
      cellsOf(
        Object.entries(scores).flatMap(([contest, games]) =>
          Object.entries(games).map(([game, score]): Cell => [
            `best/${digest(game).slice(0, 16)}`,
            [contest, game, score],
          ]),
        ),
      ),
    build(cells) {
      const scores = new Map<string, object>();
      for (const [, [contest, game, score]] of under<[string, string, object]>(cells, "best")) {
        scores.set(contest, { ...scores.get(contest), [game]: score });
      }
      return { format: 1, scores: Object.fromEntries(scores) };
    },
  },
};
