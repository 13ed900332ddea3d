import { z } from "zod";
import { NAME_ORDERS } from "../rules/classes/name-list.ts";
import { MAX_PUPILS } from "../rules/classes/school-class.ts";
import { MAX_ENTRANTS } from "../rules/league/competition.ts";
import { diceSettingsSchema } from "./battle-dice.ts";
import { gameId, seatNumber } from "./fields.ts";
import { MAX_CLASS_TEAMS } from "./school-views.ts";
import type {
  ClassLineUp,
  CompetitionView,
  ReportView,
  SchoolView,
  StandingsView,
  TeamsView,
} from "./school-views.ts";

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
  /** Null takes the games that were played without a class. */
  classId: key.nullable(),
  game: gameId.optional(),
  from: z.iso.datetime().optional(),
  to: z.iso.datetime().optional(),
  pupils: z.array(key).max(MAX_PUPILS).optional(),
  seat: seatNumber.optional(),
});
export type ReportQuery = z.infer<typeof reportQuery>;

export const reportExport = reportQuery.extend({
  table: z.enum(["players", "facts", "slips"]),
  delimiter: z.enum([",", ";"]).default(","),
});
export type CsvTable = z.infer<typeof reportExport>["table"];

export const nameOrder = z.enum(NAME_ORDERS).optional();

export const schoolRequests = {
  /** Reads the folder again, as the command line may have added a class. */
  "school.refresh": z.object({}),
  "school.project": z.object({
    projection: z
      .union([inCompetition.extend({ round: z.int().min(0).nullable() }), inClass])
      .nullable(),
  }),
  /** Adds to a class those it lacks or, with no `classId`, makes a new one. */
  "class.add": z.object({ classId: key.optional(), name, names: z.array(name).max(MAX_PUPILS) }),
  "class.rename": inClass.extend({ name }),
  "class.delete": inClass,
  "class.makeTeams": inClass.extend({ count: team.min(2) }),
  "class.renameTeam": inClass.extend({ team, name }),
  /** With a `pupilId`, that child alone. */
  "class.lineUp": inClass.extend({ pupilId: key.optional() }),
  /** Two teams for a show or, in a mode for tablets, a match for every two pupils who are here. */
  "class.playDice": inClass.extend({
    settings: diceSettingsSchema
      .extend({ mode: z.enum(["show", "tablets", "shared-tablet"]).default("show") })
      .prefault({}),
  }),
  "pupil.rename": onPupil.extend({ name }),
  "pupil.absent": onPupil.extend({ absent: z.boolean() }),
  "pupil.move": onPupil.extend({ team }),
  "pupil.delete": onPupil,
  "league.create": inClass.extend({
    name,
    format: z.enum(["league", "knock-out"]),
    game: z.enum(["tribulation", "battle-dice"]),
    entrants: z.enum(["pupils", "teams"]),
  }),
  "league.get": inCompetition,
  "league.delete": inCompetition,
  /** Enters a pupil, by id, or one of the class's teams, by its number. */
  "league.join": inCompetition.extend({ who: z.union([key, team]) }),
  "league.withdraw": inCompetition.extend({ entrant, withdrawn: z.boolean() }),
  /** A null result clears the match. Scores have the lower-numbered entrant's first. */
  "league.result": inCompetition.extend({
    fixtureId: key,
    result: z
      .object({
        winner: entrant.nullable(),
        scores: z.tuple([score, score]).nullable().default(null),
        walkover: z.boolean().default(false),
      })
      .nullable(),
  }),
  "league.play": inCompetition.extend({
    fixtureIds: z.array(key).min(1).max(MAX_ENTRANTS),
    on: z.enum(["tablets", "projector"]),
    /** The length of a match: disks in Tribulation, each side's dice in Battle Dice. */
    disks: z.int().min(1).max(50).default(15),
    dice: z
      .array(z.literal([4, 6, 10, 20]))
      .min(1)
      .max(3)
      .default([6, 6, 6]),
  }),
  "report.get": reportQuery,
};

export interface SchoolResults {
  "class.add": { classId: string; added: number };
  "class.lineUp": ClassLineUp;
  "class.playDice": { games: string[] };
  "league.create": { competitionId: string };
  "league.get": CompetitionView;
  "league.play": { games: string[] };
  "report.get": ReportView;
}

export interface SchoolParts {
  school: SchoolView;
  standings: StandingsView | TeamsView | null;
}
