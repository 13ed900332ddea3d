import { z } from "zod";
import { MAX_PUPILS } from "../rules/classes/school-class.ts";
import { MAX_ENTRANTS } from "../rules/league/competition.ts";

import { gameId, seatNumber, shortName } from "./fields.ts";
import { MAX_CLASS_TEAMS } from "./school-views.ts";
import type {
  SuggestedHandicap,
  CompetitionView,
  ProgressView,
  LastLesson,
  MergeReport,
  ReportView,
  SchoolView,
  StandingsView,
  TeamsView,
  WallView,
} from "./school-views.ts";

import { FRONT, shape, TEACHER, type PartList, type Requests, type Routes } from "./declare.ts";

export * from "./school-views.ts";

const key = z.string().regex(/^[\w-]{1,64}$/);
const name = z.string().max(200);
const team = z.int().min(0).max(MAX_CLASS_TEAMS);
const entrant = z.int().min(0).max(MAX_ENTRANTS);
const score = z.int().min(0).max(999);
const inClass = z.object({ classId: key });
const onPupil = inClass.extend({ pupilId: key });
const inCompetition = z.object({ competitionId: key });

const reportQuery = z.object({
  classId: key.nullable().describe("Null takes the games that were played without a class."),
  game: gameId.optional(),
  from: z.iso.datetime().optional(),
  to: z.iso.datetime().optional(),
  pupils: z.array(key).max(MAX_PUPILS).optional(),
  seat: seatNumber.optional(),
});
export type ReportQuery = z.infer<typeof reportQuery>;

export const reportExport = reportQuery.extend({
  table: z.enum(["players", "facts", "slips", "tables"]),
  delimiter: z.enum([",", ";"]).default(","),
  language: z.string().max(20).default("en").describe("Of the headings and verdicts."),
  timesSign: z.enum(["×", "·"]).default("×"),
});
export type CsvTable = z.infer<typeof reportExport>["table"];

export const schoolRequests = {
  /** Reads the folder again, as the command line may have added a class. */
  "school.refresh": { roles: TEACHER, body: z.object({}) },
  /** Throws away a copy or a stray file that `school.discardable` lists. */
  "school.discard": { roles: TEACHER, body: z.object({ file: z.string().max(1000) }) },
  /** Puts a table, a round, a bracket, or a class's teams or wall, in the `standings` part. */
  "school.project": {
    roles: TEACHER,
    body: z.object({
      projection: z
        .union([
          inCompetition.extend({ round: z.int().min(0).nullable() }),
          inClass.extend({ wall: z.literal(true).optional() }),
        ])
        .nullable(),
    }),
  },
  /** How the class's last game in this `mode` went or, if it has had none, its last in any. */
  "class.lastLesson": {
    roles: TEACHER,
    body: z.object({ classId: key.nullable(), mode: z.string().max(20).optional() }),
    reply: shape<LastLesson | null>(),
  },
  /** Adds to a class those it lacks or, with no `classId`, makes a new one. */
  "class.add": {
    roles: TEACHER,
    body: z.object({
      classId: key.optional(),
      name,
      names: z.array(name).max(MAX_PUPILS),
      /** How the list spelt each name, so that a corrected one is not new when it is loaded again. */
      listedAs: z.array(name).max(MAX_PUPILS).optional(),
      /** The places in `names` of new children who share a pupil's name. Left out, she was not asked. */
      others: z.array(z.int().min(0)).max(MAX_PUPILS).optional(),
    }),
    reply: shape<{ classId: string; added: number }>(),
  },
  /** Renames a class. */
  "class.rename": { roles: TEACHER, body: inClass.extend({ name }) },
  /**
   * Gives a class next year's name and list, and erases its `leavers`. A name is the child whose
   * `pupilId` it has, or else a new one. A pupil who is neither listed nor a leaver stays.
   */
  "class.moveUp": {
    roles: TEACHER,
    body: inClass.extend({
      name,
      list: z
        .array(z.object({ name, listedAs: name.optional(), pupilId: key.nullable() }))
        .max(MAX_PUPILS),
      leavers: z.array(key).max(MAX_PUPILS),
    }),
    reply: shape<{ erased: number }>(),
  },
  /** Takes a class off Today, and keeps it whole. */
  "class.putAway": { roles: TEACHER, body: inClass },
  /** Brings it back, with a number after its name if another class has taken that. */
  "class.bringBack": { roles: TEACHER, body: inClass },
  /** Erases a class with its competitions, its lessons and their games. */
  "class.delete": { roles: TEACHER, body: inClass },
  /** The class's names and titles, and the saved lessons', from which a pupil's name was erased. */
  "class.erasedNames": { roles: TEACHER, body: inClass, reply: shape<string[]>() },
  /** Replaces one of those, wherever it stands. */
  "class.retype": {
    roles: TEACHER,
    body: inClass.extend({ erased: z.string().max(1000), name: shortName }),
  },
  /** Makes balanced teams. */
  "class.makeTeams": { roles: TEACHER, body: inClass.extend({ count: team.min(2) }) },
  /** Renames a team. */
  "class.renameTeam": { roles: TEACHER, body: inClass.extend({ team, name }) },
  /** For each of the class's teams, a handicap that would even out a game. */
  "class.handicaps": { roles: TEACHER, body: inClass, reply: shape<SuggestedHandicap[]>() },
  /** Renames a pupil. */
  "pupil.rename": { roles: TEACHER, body: onPupil.extend({ name }) },
  /** Marks a pupil as absent today, or as here. */
  "pupil.absent": { roles: TEACHER, body: onPupil.extend({ absent: z.boolean() }) },
  /** Sets the level of a pupil's homework, from 1, the easiest. Null is the class's. */
  "pupil.level": {
    roles: TEACHER,
    body: onPupil.extend({ level: z.literal([1, 2, 3]).nullable() }),
  },
  /** Gives a pupil twice as long for each quick fact on a tablet, or the usual time. */
  "pupil.longer": { roles: TEACHER, body: onPupil.extend({ hasLonger: z.boolean() }) },
  /** Moves a pupil to another team. */
  "pupil.move": { roles: TEACHER, body: onPupil.extend({ team }) },
  /** Erases a pupil from every file. */
  "pupil.delete": { roles: TEACHER, body: onPupil },
  /** Makes a league or a knock-out. */
  "league.create": {
    roles: TEACHER,
    body: inClass.extend({
      name,
      format: z.enum(["league", "knock-out"]),
      game: z.enum(["tribulation", "battle-dice"]),
      entrants: z.enum(["pupils", "teams"]),
      picked: z
        .array(z.union([key, team]))
        .max(500)
        .optional()
        .describe(
          "Pupils' ids or teams' numbers. Left out, a league takes all, and a knock-out those who are here.",
        ),
    }),
    reply: shape<{ competitionId: string }>(),
  },
  /** Its entrants, rounds and table. */
  "league.get": { roles: TEACHER, body: inCompetition, reply: shape<CompetitionView>() },
  /** Renames a competition, and so its games. */
  "league.rename": { roles: TEACHER, body: inCompetition.extend({ name }) },
  /** Deletes a competition. */
  "league.delete": { roles: TEACHER, body: inCompetition },
  /** Enters a pupil, by id, or one of the class's teams, by its number. */
  "league.join": { roles: TEACHER, body: inCompetition.extend({ who: z.union([key, team]) }) },
  /** Has a team in a competition take the name and pupils of one of the class's, from now on. */
  "league.follow": { roles: TEACHER, body: inCompetition.extend({ entrant, team }) },
  /** Withdraws an entrant, or brings one back. */
  "league.withdraw": {
    roles: TEACHER,
    body: inCompetition.extend({ entrant, withdrawn: z.boolean() }),
  },
  /**
   * Enters a result, or with null clears the match. Scores have the lower-numbered entrant's first.
   */
  "league.result": {
    roles: TEACHER,
    body: inCompetition.extend({
      fixtureId: key,
      result: z
        .object({
          winner: entrant.nullable(),
          scores: z.tuple([score, score]).nullable().default(null),
          walkover: z.boolean().default(false),
        })
        .nullable(),
    }),
  },

  /** A report on one game or a period, for a class, some pupils or a seat. */
  "report.get": { roles: TEACHER, body: reportQuery, reply: shape<ReportView>() },
} satisfies Requests;

export const schoolParts = {
  /** Long work on the stored games, once it has taken a moment. */
  progress: { roles: TEACHER, value: shape<ProgressView | null>() },
  /** The classes and competitions. */
  school: { roles: TEACHER, value: shape<SchoolView>() },
  /** What `school.project` has put on the projector. */
  standings: { roles: FRONT, value: shape<StandingsView | TeamsView | WallView | null>() },
} satisfies PartList;

const idList = z
  .string()
  .default("")
  .transform((ids) => ids.split(",").filter(Boolean));

export const schoolRoutes = {
  /** One table of a report, for a spreadsheet. */
  "/api/report": {
    roles: TEACHER,
    maxBytes: 65_536,
    body: reportExport,
    file: "text/csv; charset=utf-8",
  },
  /** Every class, competition, game and preset. */
  "/api/backup": { roles: TEACHER, maxBytes: 0, file: "application/zip" },
  /** Merges a backup with what is here, and says what came in. */
  "/api/restore": {
    roles: TEACHER,
    // Some fifteen busy years. It is held whole while it is checked.
    maxBytes: 100 * 2 ** 20,
    query: z.object({
      preview: z
        .stringbool()
        .default(false)
        .describe("Says what would come in, and changes nothing."),
      same: idList.describe("The `namesakes` that are one with the class of that name here."),
      bringBack: idList.describe("The `deletedClasses` to bring back."),
    }),
    reply: shape<MergeReport>(),
  },
} satisfies Routes;
