import { z } from "zod";
import { CORNERS, NO_HANDICAP } from "../rules/tribulation/handicap.ts";
import { everyDisk } from "../rules/tribulation/maths.ts";
import { DEFAULT_SETTINGS as usual, type Settings } from "../rules/tribulation/settings.ts";
import { MAX_SEATS } from "./constants.ts";
import { billing, inGame, pupilNames, seatNumber, shortName } from "./fields.ts";
import { PLAYER, ROLES, shape, TEACHER, type PartList, type Requests } from "./declare.ts";
import { mathsFields, pieces } from "./grids.ts";
import type { Gap, LineView, TribulationNotes, TribulationView } from "./tribulation-view.ts";

const { digit, disk, diskCount, cell, grid } = pieces;
const claimSeconds = z.number().min(1).max(120).nullable();

const settingFields = z.object({
  mode: z.enum(["buzzer", "everyone", "whiteboards", "chart"]).default(usual.mode),
  ...mathsFields,
  brackets: z.boolean().default(usual.brackets),
  four: z.boolean().default(usual.four),
  tieWindowMs: z.number().min(0).max(500).default(usual.tieWindowMs),
  tieRule: z.enum(["remove", "prove"]).default(usual.tieRule),
  claimSeconds: claimSeconds.default(usual.claimSeconds),
  penalty: z.enum(["sit-out", "hand-back", "none"]).default(usual.penalty),
  turning: z.enum(["teacher", "players", "automatic"]).default(usual.turning),
  startingSeat: seatNumber.nullable().default(usual.startingSeat),
  countdownSeconds: z.number().min(0).max(10).default(usual.countdownSeconds),
  huntSeconds: z.number().min(1).max(300).default(usual.huntSeconds),
  diskCount: diskCount.optional().describe("Left out, this and the next two take every disk."),
  lowestDisk: disk.optional(),
  highestDisk: disk.optional(),
  order: z.enum(["shuffled", "easy-first"]).default(usual.order),
  timeLimitMinutes: z.number().min(1).max(180).nullable().default(usual.timeLimitMinutes),
  practice: z.boolean().default(usual.practice),
  hintSeconds: z.number().min(1).max(300).nullable().default(usual.hintSeconds),
  showMissed: z.boolean().default(usual.showMissed),
});

export const settingsSchema = settingFields.transform((given): Settings => {
  const all = everyDisk(given);
  const { diskCount = all.diskCount } = given;
  const { lowestDisk = all.lowestDisk, highestDisk = all.highestDisk } = given;
  return { ...given, diskCount, lowestDisk, highestDisk };
});

export const seatSchema = z.object({
  name: shortName.default("").describe("Left empty, the seat takes its colour's name."),
  handicap: z
    .object({
      wrongSide: z.boolean().default(NO_HANDICAP.wrongSide),
      lines: z.int().min(1).max(3).default(NO_HANDICAP.lines),
      corner: z.enum(CORNERS).nullable().default(NO_HANDICAP.corner),
      bannedDigit: digit.nullable().default(NO_HANDICAP.bannedDigit),
    })
    .prefault({}),
  claimSeconds: claimSeconds.default(null),
  rival: z
    .object({ paceSeconds: z.number().min(1).max(120), slipRate: z.number().min(0).max(1) })
    .nullable()
    .default(null),
});

export const planSchema = z.object({
  title: shortName.default(""),
  settings: settingsSchema.prefault({}),
  seats: z.array(seatSchema).max(MAX_SEATS),
  grid: grid
    .nullable()
    .default(null)
    .describe("The teacher's own digits. Null searches for a grid that suits the seats."),
  code: z
    .string()
    .max(40)
    .optional()
    .describe("A printed sheet's code. It settles the grid, the rules and a homework's disks."),
  seed: z.uint32().optional(),
  billing: billing.optional(),
  pupilNames: pupilNames.default({}),
  feature: z
    .boolean()
    .default(true)
    .describe("False leaves the projector as it is, for a game at one table."),
});

/** What a page sends to start a game; anything left out takes its default. */
export type PlanInput = z.input<typeof planSchema>;
export type Plan = z.output<typeof planSchema>;
export type Preset = { name: string } & Pick<Plan, "settings" | "seats">;

/** With a `window`, a request meant for an earlier race is refused instead of acting on this one. */
const inRace = inGame.extend({ window: z.int().optional() });
const entry = {
  text: z.string().max(40).optional().describe("As typed: `b3b5`, `c4573` or `c4 5x7-3`."),
  cells: z.array(cell).max(4).optional().describe("As pointed at: both ends, or every cell."),
};

export const tribulationRequests = {
  /** Starts a game. */
  "tribulation.start": {
    roles: TEACHER,
    body: planSchema,
    reply: shape<{ game: string; gaps: Gap[] }>(),
  },
  /** Turns the next disk or, after the last, shows the standings. */
  "tribulation.turn": {
    roles: TEACHER,
    body: inGame.extend({
      disk: z.int().optional().describe("In Whiteboards, one of the notes' `choosable`."),
    }),
  },
  /** Gives a team the floor, as if it had buzzed. */
  "tribulation.floor": { roles: TEACHER, body: inRace.extend({ seat: seatNumber }) },
  /** Adds or takes a point, as a step that can be undone. */
  "tribulation.award": {
    roles: TEACHER,
    body: inGame.extend({ seat: seatNumber, points: z.literal([1, -1]) }),
  },
  /** Ends the time to think in Whiteboards. */
  "tribulation.showMe": { roles: TEACHER, body: inRace },
  /**
   * Checks a line at no cost to anyone: after "Show me!", for a `disk` of the chart, or between
   * disks for the last one. In Whiteboards a right line scores for `seat`.
   */
  "tribulation.check": {
    roles: TEACHER,
    body: inRace.extend({ ...entry, disk: z.int().optional(), seat: seatNumber.optional() }),
  },
  /** Says whether a team had a right line on its whiteboards, which scores 1 for the disk. */
  "tribulation.credit": {
    roles: TEACHER,
    body: inRace.extend({ seat: seatNumber, right: z.boolean().default(true) }),
  },
  /** Picks one of the class who is here to explain, fairly over all its lessons. */
  "tribulation.pick": { roles: TEACHER, body: inRace },
  /** Turns one of the lines that the class has not found. */
  "tribulation.turnLine": { roles: TEACHER, body: inRace },
  /** Goes from the final standings to the recap, or back. */
  "tribulation.recap": {
    roles: TEACHER,
    body: inGame.extend({ shown: z.boolean().default(true) }),
  },
  /** Passes the disk. */
  "tribulation.pass": { roles: TEACHER, body: inRace },
  /** Gives the next hint. */
  "tribulation.hint": { roles: TEACHER, body: inRace },
  /** Asks the teams to buzz if they agree that there is no line. */
  "tribulation.vote": { roles: TEACHER, body: inRace },
  /**
   * The claim so far. While it is not empty the answer clock stands still. The reply has the cells
   * to light, and whether they could be sent as a claim.
   */
  "tribulation.draft": {
    roles: TEACHER,
    body: inRace.extend(entry),
    reply: shape<{ cells: readonly number[]; complete: boolean }>(),
  },
  /**
   * Judges the claim of the seat with the floor. A wrong claim is `done`; one that names no line is
   * refused. In Whiteboards and Chart it is a check.
   */
  "tribulation.claim": {
    roles: TEACHER,
    body: inRace.extend({ ...entry, seat: seatNumber.optional() }),
  },
  /** Counts the claim as wrong without naming cells. */
  "tribulation.reject": { roles: TEACHER, body: inRace },
  /** Turns a disk for the level leaders. */
  "tribulation.suddenDeath": { roles: TEACHER, body: inGame },
  /** The lines that make the disk in play, or the last one. */
  "tribulation.answers": {
    roles: TEACHER,
    body: inGame,
    reply: shape<{ disk: number; lines: LineView[] }>(),
  },
  /** Keeps a set-up, in place of any with that name. */
  "preset.save": {
    roles: TEACHER,
    body: planSchema.pick({ settings: true, seats: true }).extend({ name: shortName.min(1) }),
  },
  /** Drops a set-up. */
  "preset.delete": { roles: TEACHER, body: z.object({ name: shortName }) },

  // A player's device acts for the seat that it sits in, and names no other.
  /** Buzzes, at that time on the device's clock. */
  "play.press": { roles: PLAYER, body: inGame.extend({ window: z.int(), at: z.number() }) },
  /** Says that the claim has begun. */
  "play.touch": { roles: PLAYER, body: inGame.extend({ window: z.int() }) },
  /** Claims a line. */
  "play.claim": {
    roles: PLAYER,
    body: inGame.extend({
      window: z.int(),
      cells: z.array(cell).min(2).max(4),
      sum: z.string().max(40).optional().describe('Such as `5×7−3`; needed in "Everyone plays".'),
      at: z
        .number()
        .optional()
        .describe(
          "When it was made, on the clock of the device's pongs. Left out, it counts from its arrival.",
        ),
    }),
  },
  /** Agrees that no line makes the disk. */
  "play.noLine": { roles: PLAYER, body: inGame.extend({ window: z.int() }) },
} satisfies Requests;

export const tribulationParts = {
  /**
   * The featured game or, for a player, the one that the device sits at. No part holds the next
   * disk or the answers.
   */
  tribulation: { roles: ROLES, value: shape<TribulationView | null>() },
  /** The teacher's side of the featured game. */
  tribulationNotes: { roles: TEACHER, value: shape<TribulationNotes | null>() },
  /** The saved set-ups, and how the latest game was set up. */
  presets: {
    roles: TEACHER,
    value: shape<{ saved: Preset[]; last: Pick<Plan, "settings" | "seats"> | null }>(),
  },
} satisfies PartList;
