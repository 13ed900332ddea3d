import { z } from "zod";
import { CORNERS, NO_HANDICAP } from "../rules/tribulation/handicap.ts";
import { DEFAULT_SETTINGS as usual, type Settings } from "../rules/tribulation/settings.ts";
import { MAX_SEATS } from "./constants.ts";
import { billing, inGame, pupilNames, seatNumber, shortName } from "./fields.ts";

const digit = z.int().min(1).max(9);
const disk = z.int().min(1).max(50);
const cell = z.int().min(0).max(48);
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
  diskCount: disk.default(usual.diskCount),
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
  /** The teacher's own 49 digits. Null searches for a grid that suits the seats. */
  grid: z.array(digit).length(49).nullable().default(null),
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
  "tribulation.start": planSchema,
  "tribulation.turn": inGame,
  "tribulation.pass": inRace,
  "tribulation.hint": inRace,
  /** Asks the teams to buzz if they agree that there is no line. */
  "tribulation.vote": inRace,
  /** The claim so far. While it is not empty the answer clock stands still. */
  "tribulation.draft": inRace.extend(entry),
  "tribulation.claim": inRace.extend({ ...entry, seat: seatNumber.optional() }),
  /** Counts the claim as wrong without naming cells. */
  "tribulation.reject": inRace,
  "tribulation.suddenDeath": inGame,
  "tribulation.answers": inGame,
  "preset.save": planSchema
    .pick({ settings: true, seats: true })
    .extend({ name: shortName.min(1) }),
  "preset.delete": z.object({ name: shortName }),

  // A player's device acts for the seat that it sits in, and names no other.
  "play.press": inGame.extend({ window: z.int(), at: z.number() }),
  "play.touch": inGame.extend({ window: z.int() }),
  "play.claim": inGame.extend({
    window: z.int(),
    cells: z.array(cell).min(2).max(4),
    /** Such as `5×7−3`; needed in "Everyone plays". */
    sum: z.string().max(20).optional(),
  }),
  "play.noLine": inGame.extend({ window: z.int() }),
};
