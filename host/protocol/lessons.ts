import { z } from "zod";
import type { Phrase } from "../rules/phrase.ts";
import type { GameListing } from "./games.ts";
import { diceSettingsSchema } from "./battle-dice.ts";
import { MAX_NAME_LENGTH, MAX_TEAMS } from "./constants.ts";
import { shape, TEACHER, type PartList, type Requests } from "./declare.ts";
import { gameId } from "./fields.ts";
import { table, weeklyPlanSchema, type FactsRound } from "./quick-facts.ts";
import { planSchema, seatSchema, settingsSchema } from "./tribulation.ts";

const id = z.string().regex(/^[\w-]{1,64}$/);
const forClass = z.object({ classId: id.nullable().describe("Null is play without a class.") });
/** Not trimmed until the game starts, as it is stored while it is being typed. */
const name = z.string().max(MAX_NAME_LENGTH).default("");
const seat = seatSchema.extend({ name });
const side = z.object({ name }).prefault({});

/** Each way of playing has fields of its own, so that trying another loses nothing. */
export const lessonSchema = z.object({
  activity: z
    .enum([
      "whiteboards",
      "chart",
      "buzzer",
      "everyone",
      "tables",
      "solo",
      "computer",
      "battle-dice",
      "match",
    ])
    .default("whiteboards"),
  settings: settingsSchema.prefault({ timeLimitMinutes: 10 }).describe("Its `mode` is not used."),
  inTeams: z.boolean().default(false).describe("Whether teams score in Whiteboards."),
  teamCount: z.int().min(2).max(MAX_TEAMS).default(4).describe("A class's own teams come first."),
  teams: z.array(seat).max(MAX_TEAMS).default([]).describe("A class's teams keep their names."),
  player: seat.prefault({}),
  pupilId: id.nullable().default(null).describe("Who plays alone, in a class."),
  computer: seat.prefault({ rival: { paceSeconds: 20, slipRate: 0.15 } }),
  tableSize: z.int().min(1).max(MAX_TEAMS).default(6),
  gridFrom: z.enum(["fresh", "code", "own"]).default("fresh"),
  gridText: z
    .object({ code: z.string().max(40), own: z.string().max(2000) })
    .default({ code: "", own: "" }),
  grid: planSchema.shape.grid.describe("What `gridText` gives, if it can be read."),
  dice: diceSettingsSchema.prefault({ mode: "show" }),
  sides: z.tuple([side, side]).prefault([{}, {}]),
  competitionId: id.nullable().default(null).describe("Null is the class's first."),
  quickFacts: z.enum(["none", "board", "tablets"]).default("none"),
  plan: weeklyPlanSchema.nullable().default(null),
});
export type LessonPlan = z.output<typeof lessonSchema>;
export type Activity = LessonPlan["activity"];

export interface PastGame extends GameListing {
  /** Deleting it takes a result out of this competition, or a score from the personal bests. */
  decides: "match" | "best" | null;
  /** Whether `lesson.repeat` takes it. */
  repeats: boolean;
  /** For Tribulation: its maths, and how it was played. */
  maths?: Phrase;
  mode?: Activity;
}

export const lessonRequests = {
  /** Replaces a class's next lesson. */
  "lesson.set": { roles: TEACHER, body: forClass.extend({ lesson: lessonSchema }) },
  /** Starts it, with those who are here today. A class that needs teams is given some. */
  "lesson.start": { roles: TEACHER, body: forClass, reply: shape<{ games: string[] }>() },
  /** Aims the next lesson at a table, in a way of playing that can use it, with quick facts after. */
  "lesson.practise": { roles: TEACHER, body: forClass.extend({ table }) },
  /** Starts the class's weekly plan from the next lesson's table, or stops it. */
  "lesson.plan": { roles: TEACHER, body: z.object({ classId: id, follow: z.boolean() }) },
  /** Brings the next lesson up to this week of the plan, and lists the slips that are still to mark. */
  "lesson.today": {
    roles: TEACHER,
    body: z.object({ classId: id }),
    reply: shape<{ unmarked: FactsRound[] }>(),
  },
  /** Makes the next lesson like an earlier game. */
  "lesson.repeat": { roles: TEACHER, body: forClass.extend({ game: gameId }) },
  /** The class's games that are not running, newest first, and how many there are in all. */
  "lesson.earlier": {
    roles: TEACHER,
    body: forClass.extend({
      skip: z.int().min(0).default(0),
      count: z.int().min(1).max(50).default(10),
    }),
    reply: shape<{ games: PastGame[]; total: number }>(),
  },
} satisfies Requests;

export const lessonParts = {
  /** The next lesson of each class, by its id. A class that is not listed has the `usual` one. */
  lessons: {
    roles: TEACHER,
    value: shape<{ classes: Record<string, LessonPlan>; noClass: LessonPlan; usual: LessonPlan }>(),
  },
} satisfies PartList;
