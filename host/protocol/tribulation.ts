import { z } from "zod";
import { CORNERS, NO_HANDICAP } from "../rules/tribulation/grid.ts";
import { everyDisk } from "../rules/tribulation/edition.ts";
import { PLAYER_MOVES, TEACHER_MOVES } from "../rules/tribulation/moves.ts";
import { DEFAULT_SETTINGS as usual, MODES, type Settings } from "../rules/tribulation/settings.ts";

import { inGame, moveRequests, seatNumber, shortName } from "./fields.ts";
import { PLAYER, ROLES, shape, TEACHER, type PartList, type Requests } from "./declare.ts";
import { mathsFields, pieces } from "./grids.ts";
import type { LineView, TribulationNotes, TribulationView } from "./tribulation-view.ts";

const { digit, disk, diskCount } = pieces;
const claimSeconds = z.number().min(1).max(120).nullable();

const settingFields = z.object({
  mode: z.enum(MODES).default(usual.mode),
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

export type PlannedSeat = z.output<typeof seatSchema>;

const teacherMoves = moveRequests("tribulation", TEACHER, TEACHER_MOVES);

export const tribulationRequests = {
  ...teacherMoves,
  /** The reply has the cells to light, and whether they could be sent as a claim. */
  "tribulation.draft": {
    ...teacherMoves["tribulation.draft"],
    reply: shape<{ cells: readonly number[]; complete: boolean }>(),
  },
  /** The lines that make the disk in play, or the last one. */
  "tribulation.answers": {
    roles: TEACHER,
    body: inGame,
    reply: shape<{ disk: number; lines: LineView[] }>(),
  },

  ...moveRequests("play", PLAYER, PLAYER_MOVES),
  /** Buzzes, at that time on the device's clock. */
  "play.press": { roles: PLAYER, body: inGame.extend({ window: z.int(), at: z.number() }) },
} satisfies Requests;

export const tribulationParts = {
  /**
   * The featured game or, for a player, the one that the device sits at. No part holds the next
   * disk or the answers.
   */
  tribulation: { roles: ROLES, value: shape<TribulationView | null>() },
  /** The teacher's side of the featured game. */
  tribulationNotes: { roles: TEACHER, value: shape<TribulationNotes | null>() },
} satisfies PartList;
