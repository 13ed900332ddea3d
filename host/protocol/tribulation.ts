import { z } from "zod";
import type { Placing } from "../rules/arbiter.ts";
import type { Name, Phrase } from "../rules/phrase.ts";
import { CORNERS, everyDisk, NO_HANDICAP, type Handicap } from "../rules/tribulation/grid.ts";
import type { Gap } from "../rules/tribulation/generator.ts";
import { PLAYER_MOVES, TEACHER_MOVES } from "../rules/tribulation/moves.ts";
import { DEFAULT_SETTINGS as usual, MODES, type Settings } from "../rules/tribulation/settings.ts";
import type { Hint, Result, ShownLine, State } from "../rules/tribulation/state.ts";
import { PLAYER, ROLES, shape, TEACHER, type PartList, type Requests } from "./declare.ts";
import { inGame, moveRequests, seatNumber, shortName } from "./fields.ts";
import type { QuestionsAction } from "./questions.ts";
import { mathsFields, pieces } from "./grids.ts";

/** A stretch of the host's clock. */
export interface Timer {
  endsAt: number;
  totalMs: number;
}

/** Cells count from 0 (A1) along the rows: on a grid of 7×7, to 48 (G7). A sum is as `5×7−3`. */
export type LineView = ShownLine;

export interface SeatView {
  seat: number;
  /** The number of its team, for its colour, shape, sound and buzzers. */
  team: number;
  name: Name;
  score: number;
  /** Null where a place is not shown: on a device in "Everyone plays". */
  place: number | null;
  /** The pupil whose turn it is to speak. */
  speaker: string | null;
  /** Its children have their own micro:bits, so until one has pressed, `speaker` is a guess. */
  presserSpeaks: boolean;
  computer: boolean;
  handicap: Handicap;
  /** The handicap leaves no way to make this disk, and does not apply to it. */
  handicapLifted: boolean;
  /**
   * `locked` follows a false start, or a miss in "Everyone plays"; `out` follows a wrong claim;
   * `watching` is not in a sudden death; `agreed` says there is no line; `found` has scored;
   * `waiting` is giving the others their head start.
   */
  status: "in" | "locked" | "out" | "watching" | "agreed" | "found" | "waiting";
  /** When a seat that is locked or waiting may press again. */
  lockedUntil: number | null;
}

/** What the scoreboard of any race shows of a seat. */
export type TeamScore = Pick<SeatView, "seat" | "team" | "name" | "score" | "place" | "status">;

export interface ResultView extends Omit<Result, "stage"> {
  practice: boolean;
  /** The other lines, when the settings ask for them. */
  missed: LineView[];
}

export type PhaseView =
  | {
      name: "ready";
      /** How the last disk went; null before the first. */
      result: ResultView | null;
      example: (LineView & { disk: number }) | null;
      /** The seat whose buzzer turns the next disk. */
      turner: number | null;
      /** Runs when the next disk turns by itself. */
      timer: Timer | null;
    }
  | { name: "countdown"; timer: Timer; reopening: boolean }
  /** A race for the buzzer has a timer only in a show. Finders are counted in "Everyone plays". */
  | { name: "race"; timer: Timer | null; found: number }
  | {
      name: "claim";
      seat: number;
      /** Null when the clock is off, or stopped while the claim is entered. */
      timer: Timer | null;
      entering: boolean;
      /** The clock has run out, and only sounded. */
      overdue: boolean;
      linesNeeded: number;
      /** Lines already accepted from this seat. */
      lines: LineView[];
      /** Every seat of a "prove it" tie; otherwise empty. */
      proving: number[];
    }
  | { name: "vote"; timer: Timer }
  /** Whiteboards, after "Show me!". */
  | {
      name: "show";
      /** In the order in which they came up. One that nobody found is `turned`. */
      lines: (LineView & { turned: boolean })[];
      found: number;
      total: number;
      /** The teams that had a right line. */
      credited: number[];
      /** The name of the pupil who has been picked to explain. */
      explainer: string | null;
      /** No line has come up since that pick. */
      isPickLatest: boolean;
      /** The time or the disks have run out, so the recap is next. */
      isLast: boolean;
    }
  /** Chart, while its clock runs or, in `overtime`, once its end has been undone. */
  | { name: "chart"; overtime: boolean }
  | {
      name: "over";
      /** The leaders are level, and the teacher has yet to call sudden death or share the win. */
      undecided: boolean;
      /** How many scorers share first place, named or not. 0 on a device. */
      winners: number;
      solo: SoloView | null;
      /** Set while the recap is shown in place of the standings. */
      recap: RecapView | null;
    };

/** The maths of a lesson. */
export interface RecapView {
  /** Lines that the class found, and the disks that they made. */
  lineCount: number;
  diskCount: number;
  /** A few of them, made up if need be with some that were turned. */
  lines: (LineView & { disk: number })[];
  /** The hardest of the times-table facts that were used. */
  facts: { a: number; b: number; product: number }[];
}

/** Lines found so far or, in Chart, disks covered, against the class's best at the same task. */
export interface ClassScore {
  count: number;
  record: number | null;
  isRecord: boolean;
}

export interface SoloScore {
  disks: number;
  ms: number;
}

export interface SoloView extends SoloScore {
  /** The best before this game, with the same name and settings. */
  best: SoloScore | null;
  isBest: boolean;
  /** Answers were shown, a step undone or a claim ruled on, so this game sets no best. */
  helped: boolean;
}

export type TribulationAction =
  | `game.${"pause" | "resume" | "undo" | "end" | "close"}`
  | `tribulation.${Exclude<keyof typeof TEACHER_MOVES, "draft"> | "answers"}`
  | `play.${keyof typeof PLAYER_MOVES | "press"}`;

export type RaceAction = TribulationAction | QuestionsAction;

/** What the views of disks and of questions have in common. */
export interface RaceView {
  id: string;
  window: number;
  phase: { name: string };
  seats: (TeamScore & { speaker?: string | null })[];
  actions: RaceAction[];
  nextAction: RaceAction | null;
  nextLabel: Phrase | null;
}

/** What may be done now: by its seat in a device's view, and by the teacher in any other. */
export interface AllowedActions {
  /** The requests to offer. One may still be refused, as when a press gets in before it. */
  actions: TribulationAction[];
  /** The one obvious thing for the teacher to do, if the game is waiting for one. */
  nextAction: TribulationAction | null;
  /** What that is called. */
  nextLabel: Phrase | null;
  /** The seats that the teacher may give the floor to. */
  mayHaveFloor: number[];
  /** The seat whose claim may be entered here. */
  claimant: number | null;
  /** What a device's buzzer is for. When null a press may still be sent, and be a false start. */
  pressDoes: "buzz" | "agree" | "turn" | null;
  /** What a device may claim; null while it may not. */
  choices: {
    /** The ways to write a sum, brackets last. `#` is a gap for a digit, and `±` one for a sign. */
    sums: string[];
  } | null;
}

/** What anyone in the room may see. */
export interface TribulationView extends AllowedActions {
  id: string;
  title: Name;
  settings: Settings;
  paused: boolean;
  /** Counts the races; a press or a claim names the one that it is meant for. */
  window: number;
  /** Null while paused. */
  grid: readonly number[] | null;
  /** How many cells make a line. */
  lineLength: 3 | 4;
  /** Cells ruled out by the handicap of a device's seat, or of the one seat that the class watches. */
  barred: number[];
  /** Null while paused, between disks, and until the disk is turned. */
  disk: number | null;
  /** Scored disks that are not yet turned. */
  disksLeft: number;
  diskCount: number;
  /** What the disk in play is or, between disks, what the next will be. Null: only the standings. */
  stage: "practice" | "game" | "sudden-death" | null;
  timeLimit: Timer | null;
  /** Time spent on scored disks, and since when more has been running up. */
  stopwatch: { ms: number; runningSince: number | null };
  /** In seat order. In "Everyone plays": the leaders, best first, or on a device its own seat. */
  seats: SeatView[];
  seatCount: number;
  /** The seat of the device that this view is for. */
  you: number | null;
  /** That seat's accepted lines for this disk. */
  yourLines: LineView[];
  phase: PhaseView;
  /** The last race for this disk, when more than one seat pressed. */
  photoFinish: { order: Placing[]; tied: number[] } | null;
  /** Wrong claims since the last verdict, with why. In "Everyone plays", and until a "prove it" tie is over, only a device's own. */
  misses: { seat: number; cells: readonly number[]; why: Phrase }[];
  hint: Hint | null;
  /** The table whose multiples are laid out, with the disk among them. */
  multiplesOf: number | null;
  /** In Whiteboards, the stepping stone beside the disk. */
  stone: number | null;
  /** The line that the teacher last checked. It is right if there is no `why`; `again` if it was up already. */
  checked: State["checked"];
  /** In Chart. `disks` rise, and `covered` is in the order of finding. */
  chart: { disks: number[]; covered: (LineView & { disk: number })[] } | null;
  /** In Whiteboards and Chart. */
  tally: ClassScore | null;
  /** Set if the game is a round of a show, which has its own standings. */
  show: {
    /** What the disk on show is worth and, in the final, which of them it is, from 1. */
    worth: number;
    final: { number: number; worths: number[] } | null;
    /** It is the final's last disk, or a sudden death. */
    isDecider: boolean;
    /** The audience's count, and whether it has its `turn` at this disk or has had a `line`. */
    audience: number;
    audienceHas: "turn" | "line" | null;
  } | null;
  /** A solo player's best at the same task. */
  toBeat: SoloScore | null;
}

/** What only the teacher sees. */
export interface TribulationNotes {
  /** What undo would take back, such as "the claim by Red". */
  undo: Phrase | null;
  /** Every seat but those that were handed over, in seat order. */
  seats: SeatView[];
  /** Before the first disk; afterwards empty. */
  gaps: Gap[];
  /** The disks that the teacher may choose from in Whiteboards, rising. */
  choosable: number[];
}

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
  showMultiples: z.boolean().default(usual.showMultiples),
  steppingStones: z.boolean().default(usual.steppingStones),
  clockOnlySounds: z.boolean().optional(),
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
      waitSeconds: z.number().min(0).max(60).optional(),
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
