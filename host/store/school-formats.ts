import { z } from "zod";
import type { SchoolClass } from "../rules/classes/school-class.ts";
import type { Competition } from "../rules/league/competition.ts";
import type { Files } from "./files.ts";
import { JsonCollection } from "./json-collection.ts";
import type { SharedFormat } from "./json-file.ts";
import { classCells, competitionCells } from "./school-cells.ts";
import { upgradedClass, upgradedCompetition } from "./migrations/school.ts";
import { storedName } from "../protocol/fields.ts";

const ids = z.array(z.string());
const number = z.int().min(0);
const pair = z.tuple([number, number]);
const draft = z.union([z.array(number).nullable(), z.object({ open: z.array(number) })]);
const stored = z.object({ format: z.literal(2), id: z.string().regex(/^\w+$/), name: z.string() });

const classSchema = stored.extend({
  pupils: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      aliases: ids.optional(),
      level: z.literal([1, 2, 3]).optional(),
      drafts: z.record(z.string(), draft).optional(),
      hasLonger: z.boolean().optional(),
    }),
  ),
  absent: z.record(z.string(), ids),
  redated: z.record(z.string(), z.string()).optional(),
  radios: z.record(z.string().regex(/^\d{1,9}$/), z.string()).optional(),
  putAway: z.boolean().optional(),
  formerTeams: z.record(z.string(), z.string()),
  teams: z.array(z.object({ id: z.string(), name: z.string(), pupils: ids })),
});

const competitionSchema = stored.extend({
  classId: z.string(),
  game: z.enum(["tribulation", "battle-dice"]),
  entrants: z.array(
    z.object({
      id: z
        .string()
        .regex(/^\d\w*$/)
        .optional(),
      team: storedName.nullable(),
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

export const CLASS: SharedFormat<SchoolClass> = {
  schema: z.preprocess(upgradedClass, classSchema),
  newest: 2,
  whenDamaged: "leave",
  cells: classCells,
};

export const COMPETITION: SharedFormat<Competition> = {
  schema: z.preprocess(upgradedCompetition, competitionSchema),
  newest: 2,
  whenDamaged: "leave",
  cells: competitionCells,
};

export const classCollection = (files: Files) => new JsonCollection(files, "classes", CLASS);

export const competitionCollection = (files: Files) =>
  new JsonCollection(files, "competitions", COMPETITION);
