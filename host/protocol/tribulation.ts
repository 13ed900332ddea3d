import { z } from "zod";
import { CORNERS, NO_HANDICAP } from "../rules/tribulation/handicap.ts";
import { DEFAULT_SETTINGS as usual, type Settings } from "../rules/tribulation/settings.ts";
import { MAX_SEATS } from "./constants.ts";
import { billing, inGame, pupilNames, seatNumber, shortName } from "./fields.ts";
import { PLAYER, ROLES, shape, TEACHER, type PartList, type Requests } from "./declare.ts";
import { pieces } from "./grids.ts";
import type { Gap, LineView, TribulationDesk, TribulationView } from "./tribulation-view.ts";

const { digit, disk, diskCount, cell, grid } = pieces;
const claimSeconds = z.number().min(1).max(120).nullable();

export const settingsSchema = z.object({
  mode: z.enum(["buzzer", "everyone"]).default(usual.mode),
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
  diskCount: diskCount.default(usual.diskCount),
  lowestDisk: disk.default(usual.lowestDisk),
  highestDisk: disk.default(usual.highestDisk),
  tables: z.array(digit).max(9).default(usual.tables),
  order: z.enum(["shuffled", "easy-first"]).default(usual.order),
  timeLimitMinutes: z.number().min(1).max(180).nullable().default(usual.timeLimitMinutes),
  practice: z.boolean().default(usual.practice),
  hintSeconds: z.number().min(1).max(300).nullable().default(usual.hintSeconds),
  showMissed: z.boolean().default(usual.showMissed),
}) satisfies z.ZodType<Settings>;

export const seatSchema = z.object({
  /** Left empty, the seat takes its colour's name. */
  name: shortName.default(""),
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
  /** The teacher's own digits. Null searches for a grid that suits the seats. */
  grid: grid.nullable().default(null),
  seed: z.uint32().optional(),
  billing: billing.optional(),
  pupilNames: pupilNames.default({}),
  /** False leaves the projector as it is, for a game at one table. */
  feature: z.boolean().default(true),
});

/** What a page sends to start a game; anything left out takes its default. */
export type PlanInput = z.input<typeof planSchema>;
export type Plan = z.output<typeof planSchema>;
export type Preset = { name: string } & Pick<Plan, "settings" | "seats">;

/** With a `window`, a request meant for an earlier race is refused instead of acting on this one. */
const inRace = inGame.extend({ window: z.int().optional() });
const entry = {
  /** As typed: `b3b5` or `c4573`. */
  text: z.string().max(40).optional(),
  /** As pointed at: both ends, or every cell. */
  cells: z.array(cell).max(4).optional(),
};

export const tribulationRequests = {
  "tribulation.start": {
    roles: TEACHER,
    body: planSchema,
    reply: shape<{ game: string; gaps: Gap[] }>(),
  },
  "tribulation.turn": { roles: TEACHER, body: inGame },
  "tribulation.pass": { roles: TEACHER, body: inRace },
  "tribulation.hint": { roles: TEACHER, body: inRace },
  /** Asks the teams to buzz if they agree that there is no line. */
  "tribulation.vote": { roles: TEACHER, body: inRace },
  /** The claim so far. While it is not empty the answer clock stands still. Gives the cells to light, and whether they could be sent. */
  "tribulation.draft": {
    roles: TEACHER,
    body: inRace.extend(entry),
    reply: shape<{ cells: readonly number[]; complete: boolean }>(),
  },
  "tribulation.claim": {
    roles: TEACHER,
    body: inRace.extend({ ...entry, seat: seatNumber.optional() }),
  },
  /** Counts the claim as wrong without naming cells. */
  "tribulation.reject": { roles: TEACHER, body: inRace },
  "tribulation.suddenDeath": { roles: TEACHER, body: inGame },
  "tribulation.answers": {
    roles: TEACHER,
    body: inGame,
    reply: shape<{ disk: number; lines: LineView[] }>(),
  },
  "preset.save": {
    roles: TEACHER,
    body: planSchema.pick({ settings: true, seats: true }).extend({ name: shortName.min(1) }),
  },
  "preset.delete": { roles: TEACHER, body: z.object({ name: shortName }) },

  // A player's device acts for the seat that it sits in, and names no other.
  "play.press": { roles: PLAYER, body: inGame.extend({ window: z.int(), at: z.number() }) },
  "play.touch": { roles: PLAYER, body: inGame.extend({ window: z.int() }) },
  "play.claim": {
    roles: PLAYER,
    body: inGame.extend({
      window: z.int(),
      cells: z.array(cell).min(2).max(4),
      /** Such as `5×7−3`; needed in "Everyone plays". */
      sum: z.string().max(20).optional(),
      /** When it was made, on the clock of the device's pongs. Left out, it counts from its arrival. */
      at: z.number().optional(),
    }),
  },
  "play.noLine": { roles: PLAYER, body: inGame.extend({ window: z.int() }) },
} satisfies Requests;

export const tribulationParts = {
  tribulation: { roles: ROLES, value: shape<TribulationView | null>() },
  tribulationDesk: { roles: TEACHER, value: shape<TribulationDesk | null>() },
  /** `last` is how the latest game was set up. */
  presets: {
    roles: TEACHER,
    value: shape<{ saved: Preset[]; last: Pick<Plan, "settings" | "seats"> | null }>(),
  },
} satisfies PartList;
