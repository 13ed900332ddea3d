import { z } from "zod";
import type { Name, Phrase } from "../rules/phrase.ts";
import { MAX_ENTRANTS } from "../rules/league/competition.ts";
import { CHECK } from "../rules/facts.ts";
import { ANSWER_ON } from "../rules/quick-facts/state.ts";
import { diceSettingsSchema } from "./battle-dice.ts";
import { AT_TABLE, MAX_NAME_LENGTH, MAX_TEAMS } from "./constants.ts";
import { shape, TEACHER, type PartList, type Requests } from "./declare.ts";
import { shortName } from "./fields.ts";
import { showPlanSchema } from "./game-show.ts";
import { pieces } from "./grids.ts";
import { questionsSchema } from "./questions.ts";
import { table, weeklyPlanSchema, type FactsRound } from "./quick-facts.ts";
import { seatSchema, settingsSchema } from "./tribulation.ts";

const id = z.string().regex(/^[\w-]{1,64}$/);
const forClass = z.object({ classId: id.nullable().describe("Null is play without a class.") });
/** Not trimmed until the game starts, as it is stored while it is being typed. */
const name = z.string().max(MAX_NAME_LENGTH).default("");
const seat = seatSchema.extend({ name });
const side = z.object({ name }).prefault({});

const activity = z.enum([
  "whiteboards",
  "chart",
  "buzzer",
  "questions",
  "everyone",
  "tables",
  "round-table",
  "solo",
  "computer",
  "battle-dice",
  "match",
]);

/** What she chooses in Change. Each way of playing has fields of its own, so trying another loses nothing. */
export const lessonSchema = z.object({
  activity: z.enum([...activity.options, "show"]).default("whiteboards"),
  settings: settingsSchema.prefault({ timeLimitMinutes: 10 }).describe("Its `mode` is not used."),
  inTeams: z.boolean().default(false).describe("Whether teams score in Whiteboards."),
  teamCount: z.int().min(2).max(MAX_TEAMS).default(4).describe("A class's own teams come first."),
  teams: z.array(seat).max(MAX_TEAMS).default([]).describe("A class's teams keep their names."),
  player: seat.prefault({}),
  pupilId: id.nullable().default(null).describe("Who plays alone, in a class."),
  computer: seat.prefault({ rival: { paceSeconds: 20, slipRate: 0.15 } }),
  tableSize: z.int().min(1).max(MAX_TEAMS).default(6),
  playerCount: z.int().min(AT_TABLE.least).max(AT_TABLE.most).default(AT_TABLE.least),
  players: z.array(seat).max(AT_TABLE.most).default([]).describe("Who sits round the table."),
  gridFrom: z.enum(["fresh", "code", "own"]).default("fresh"),
  gridText: z
    .object({ code: z.string().max(40), own: z.string().max(2000) })
    .default({ code: "", own: "" }),
  grid: pieces.grid.nullable().default(null).describe("What `gridText` gives, if it can be read."),
  dice: diceSettingsSchema.prefault({ mode: "show" }),
  questions: questionsSchema.prefault({}),
  sides: z.tuple([side, side]).prefault([{}, {}]),
  competitionId: id.nullable().default(null).describe("Null is the class's first."),
  matchLength: z.enum(["short", "standard", "long"]).default("standard"),
  quickFacts: z.enum(["none", "board", "tablets"]).default("none"),
  factsSeconds: z
    .int()
    .min(2)
    .max(60)
    .nullable()
    .default(CHECK.seconds)
    .describe("Null is no limit."),
  practiceCheck: z.boolean().default(false).describe("In place of the usual quick facts."),
  show: showPlanSchema.prefault({}),
  plan: weeklyPlanSchema.nullable().default(null),
});
export type LessonPlan = z.output<typeof lessonSchema>;
export type Activity = LessonPlan["activity"];

/** Whatever a round leaves out, it takes from its lesson's plan. */
export const roundSchema = z.object({
  activity: z.enum([...activity.options, "quick-facts"]),
  worth: z.int().min(1).max(10).default(1).describe("The points for each win."),
  settings: settingsSchema.optional(),
  questions: questionsSchema.optional(),
  on: z.enum(ANSWER_ON).optional().describe("Where quick facts are asked, or matches are played."),
  isCheck: z.boolean().optional().describe("Quick facts as a practice check."),
  fixtureIds: z.array(id).min(1).max(MAX_ENTRANTS).optional().describe("Left out, the next match."),
  seed: z.uint32().optional(),
});
export type Round = z.output<typeof roundSchema>;

/** A lesson without its line-up, kept under a name. */
export interface SavedLesson {
  name: string;
  plan: LessonPlan;
}

/** `team` is its number: see `LineUpTeam`. */
export interface TeamView {
  team: number;
  name: Name;
}

export interface LessonListing {
  id: string;
  classId: string | null;
  startedAt: string;
  /** Empty unless it has one of its own, as a competition's match has. */
  title: Name;
  /** Null where no round of it is aimed at any. */
  maths: Phrase | null;
  /** Those that have begun. A show's go by its name alone. */
  rounds: (Round["activity"] | Activity)[];
  /** Its first few teams or players. */
  names: Name[];
  /** How many of the class were there. */
  here: number;
  finished: boolean;
  /** It is a show that has reached its results. */
  hasHonours: boolean;
}

export interface PastLesson extends LessonListing {
  /** Deleting it takes a result out of a competition, or a score from the personal bests. */
  decides: "match" | "best" | null;
  /** Whether `lesson.repeat` takes it. */
  repeats: boolean;
}

export interface LessonView extends LessonListing {
  /** The round that it is in, from 0, and that round's games. */
  round: number;
  games: string[];
  /** Its teams, best first, with their points from every round. */
  scoreboard: (TeamView & { points: number })[];

  /** Once this round is over: the one that is planned to follow, and others that `lesson.next` may add. */
  next: Round | null;
  extras: Round[];
}

const inLesson = z.object({ lesson: id });
const started = shape<{ lesson: string; games: string[] }>();

export const lessonRequests = {
  /** Puts a class on Today. The room of tablets follows it. */
  "lesson.choose": { roles: TEACHER, body: forClass },
  /** Replaces a class's next lesson. */
  "lesson.set": { roles: TEACHER, body: forClass.extend({ lesson: lessonSchema }) },
  /** The only start. It plays the first round with those who are here, and makes teams if need be. */
  "lesson.start": {
    roles: TEACHER,
    body: forClass.extend({
      plan: lessonSchema.optional().describe("Left out, the class's next lesson."),
      rounds: z.array(roundSchema).min(1).max(20).optional().describe("Left out, the plan's."),
      title: shortName.default(""),
    }),
    reply: started,
  },
  /** Plays the next round, or puts `round` in before it. A second tap names a past `after`, and is refused. */
  "lesson.next": {
    roles: TEACHER,
    body: inLesson.extend({
      after: z.int().describe("How many rounds have been played."),
      round: roundSchema.optional(),
    }),
    reply: started,
  },
  /** Brings a lesson back in the round where it was, paused. */
  "lesson.open": { roles: TEACHER, body: inLesson, reply: started },
  /** Puts a lesson away. It stays saved. */
  "lesson.close": { roles: TEACHER, body: inLesson },
  /** Erases a lesson and its games for good. */
  "lesson.delete": { roles: TEACHER, body: inLesson },
  /** Keeps a plan, in place of any with that name. */
  "lesson.save": { roles: TEACHER, body: z.object({ name: shortName.min(1), plan: lessonSchema }) },
  /** Drops the plan that has that name. */
  "lesson.unsave": { roles: TEACHER, body: z.object({ name: shortName }) },
  /** Aims the next lesson at a table, in a way of playing that can use it, with quick facts after. */
  "lesson.practise": { roles: TEACHER, body: forClass.extend({ table }) },
  /** Starts the class's weekly plan from the next lesson's table, or stops it. */
  "lesson.plan": { roles: TEACHER, body: z.object({ classId: id, follow: z.boolean() }) },
  /** Gives the plan the day of the tables check, or takes it away. It starts a plan if there is none. */
  "lesson.checkOn": {
    roles: TEACHER,
    body: z.object({ classId: id, day: z.iso.date().nullable() }),
  },
  /** Brings the next lesson up to this week of the plan, and lists the slips that are still to mark. */
  "lesson.today": {
    roles: TEACHER,
    body: z.object({ classId: id }),
    reply: shape<{ unmarked: FactsRound[] }>(),
  },
  /** Makes the next lesson like an earlier one. */
  "lesson.repeat": { roles: TEACHER, body: forClass.extend(inLesson.shape) },
  /** The class's lessons that are not running, newest first, and how many there are in all. */
  "lesson.earlier": {
    roles: TEACHER,
    body: forClass.extend({
      skip: z.int().min(0).default(0),
      count: z.int().min(1).max(50).default(10),
    }),
    reply: shape<{ lessons: PastLesson[]; total: number }>(),
  },
} satisfies Requests;

export const lessonParts = {
  /** The next lesson of each class, by its id. A class that is not listed has the `usual` one. */
  plans: {
    roles: TEACHER,
    value: shape<{ classes: Record<string, LessonPlan>; noClass: LessonPlan; usual: LessonPlan }>(),
  },
  savedLessons: { roles: TEACHER, value: shape<SavedLesson[]>() },
  /** The class on Today, and the teams that its next lesson would have. */
  today: { roles: TEACHER, value: shape<{ classId: string | null; teams: TeamView[] }>() },
  /** Those that are running, oldest first. */
  lessons: { roles: TEACHER, value: shape<LessonView[]>() },
} satisfies PartList;
