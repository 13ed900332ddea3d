import { z } from "zod";
import type { SchoolClass } from "../rules/classes/school-class.ts";
import type { Competition } from "../rules/league/competition.ts";
import type { Files } from "./files.ts";
import { JsonCollection } from "./json-collection.ts";

const ids = z.array(z.string());
const number = z.int().min(0);
const pair = z.tuple([number, number]);
const stored = z.object({ format: z.literal(1), id: z.string().regex(/^\w+$/), name: z.string() });

const classSchema = stored.extend({
  // A reader that does not know `aliases` drops them and misreads nothing, so the format is still 1.
  pupils: z.array(z.object({ id: z.string(), name: z.string(), aliases: ids.optional() })),
  absent: z.object({ day: z.string(), pupils: ids }),
  teams: z.array(z.object({ id: z.string().optional(), name: z.string(), pupils: ids })),
});

const competitionSchema = stored.extend({
  classId: z.string(),
  game: z.enum(["tribulation", "battle-dice"]),
  entrants: z.array(
    z.object({
      team: z.string().nullable(),
      follows: z.string().nullable().optional(),
      pupils: ids,
      withdrawn: z.boolean(),
    }),
  ),
  draw: z.discriminatedUnion("type", [
    z.object({ type: z.literal("league"), rounds: z.array(z.array(pair)) }),
    z.object({ type: z.literal("knock-out"), slots: z.array(number.nullable()) }),
  ]),
  entered: z.record(
    z.string(),
    z.object({
      winner: number.nullable(),
      scores: pair.nullable(),
      source: z.enum(["entered", "walkover"]),
    }),
  ),
  struck: ids,
});

export const classCollection = (files: Files) =>
  new JsonCollection<SchoolClass>(files, "classes", classSchema, 1);

export const competitionCollection = (files: Files) =>
  new JsonCollection<Competition>(files, "competitions", competitionSchema, 1);
