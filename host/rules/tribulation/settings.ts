import type { InShow } from "../game-show/pace.ts";
import { RACE_TIMES } from "../race.ts";
import type { Messages } from "../refusal.ts";
import type { Variant } from "../variant.ts";
import { CLASSIC, type Grid, type Handicap } from "./grid.ts";
import type { Command } from "./state.ts";

export const MODES = ["buzzer", "everyone", "whiteboards", "chart", "round-table"] as const;
type Mode = (typeof MODES)[number];

const PLAIN = {
  seats: { least: 0, most: 12 },
  /** Teams buzz for the floor. Any other disk is up for a fixed time. */
  race: false,
  /** Each child answers on a device, and only the leaders are named to the room. */
  seatEach: false,
  /** The teacher checks the lines that children offer. No team has a speaker or a handicap. */
  wholeClass: false,
  /** A disk ends with "Show me!", when teams are credited and the teacher may choose the next. */
  showMe: false,
  /** All the disks are up at once, and no team scores. */
  chart: false,
  /** The players buzz and swipe on the console itself, and nobody runs the game. */
  oneScreen: false,
  /** The commands that it never takes, each with its refusal. */
  refuses: { showMe: "not-now.thinking" } as Partial<Record<Command["type"], keyof Messages>>,
};
type Way = typeof PLAIN;

const NO_BUZZERS: Way["refuses"] = {
  touch: "not-now.whole-class",
  reject: "not-now.whole-class",
  vote: "not-now.whole-class",
  noLine: "not-now.whole-class",
  suddenDeath: "not-level.sudden-death",
};
const TOGETHER = { ...PLAIN, wholeClass: true, refuses: NO_BUZZERS };

/** The ways of playing. Rules, views and pages ask this table, and never a mode's name. */
export const WAYS: Record<Mode, Way> = {
  buzzer: { ...PLAIN, race: true, seats: { least: 1, most: 12 } },
  "round-table": { ...PLAIN, race: true, oneScreen: true, seats: { least: 2, most: 6 } },
  everyone: {
    ...PLAIN,
    seatEach: true,
    // Children may join after it starts.
    seats: { least: 0, most: 500 },
    refuses: { ...PLAIN.refuses, vote: "not-now.vote", noLine: "not-now.vote" },
  },
  whiteboards: { ...TOGETHER, showMe: true },
  chart: { ...TOGETHER, chart: true, refuses: { ...NO_BUZZERS, award: "not-now.points" } },
};

/** For a set-up, a plan or a view. */
export const wayOf = ({ settings }: { settings: { mode: Mode } }): Way => WAYS[settings.mode];

export type Settings = Variant &
  Omit<typeof USUAL, keyof Variant> & {
    /** From the start, a claim's clock costs nothing when it runs out: the quizmaster rules. */
    clockOnlySounds?: boolean;
  };

const USUAL = {
  mode: "buzzer" as Mode,
  edition: "classic" as const,
  focusTables: [],
  inOrder: false,
  brackets: false,
  four: false,
  tieWindowMs: 50,
  tieRule: "remove" as "remove" | "prove",
  /** Null turns the answer clock off. */
  claimSeconds: 5 as number | null,
  penalty: "sit-out" as "sit-out" | "hand-back" | "none",
  turning: "teacher" as "teacher" | "players" | "automatic",
  /** Who turns the first disk when players turn them. Null draws a seat. */
  startingSeat: null as number | null,
  countdownSeconds: 3,
  /** How long each disk stays up in "Everyone plays", and the time to think in Whiteboards. */
  huntSeconds: 30,
  diskCount: CLASSIC.disks.length,
  lowestDisk: CLASSIC.lowestDisk,
  highestDisk: CLASSIC.highestDisk,
  order: "shuffled" as "shuffled" | "easy-first",
  timeLimitMinutes: null as number | null,
  /** Starts with a worked example and two unscored disks. */
  practice: false,
  /** A further hint comes after each such stretch of racing. Null gives hints only on request. */
  hintSeconds: null as number | null,
  showMissed: false,
  /** The first hint's strip of multiples is up for every disk. */
  showMultiples: false,
  /** In Whiteboards, an easier number stands beside each disk. */
  steppingStones: false,
};
export const DEFAULT_SETTINGS: Settings = USUAL;

export interface Rival {
  /** Its usual time to find a line. */
  paceSeconds: number;
  /** The share of its claims that are wrong, from 0 to 1. */
  slipRate: number;
}

export interface SeatRules {
  handicap: Handicap;
  /** This seat's own time to claim, in place of the game's. */
  claimSeconds: number | null;
  /** Set when the computer plays this seat. */
  rival: Rival | null;
  /** Its team's points from the lesson's earlier rounds. */
  carried?: number;
}

/** Everything that is settled before the first disk. */
export interface Setup {
  seed: number;
  /** Only old journals have `tables`, which chose their disks and so set their records apart. */
  settings: Settings & { tables?: number[] };
  seats: SeatRules[];
  grid: Grid;
  /** In the order in which they are turned. */
  disks: number[];
  /** Unscored disks that come first. */
  practiceDisks: number[];
  exampleDisk: number | null;
  startingSeat: number;
  /** The points for each disk won, if not 1. */
  worth?: number;
  show?: InShow;
}

/** The fixed times of the rules, in milliseconds. */
export const TIMES = {
  ...RACE_TIMES,
  sitOut: 15_000,
  reopening: 1500,
  /** The reveal button, held this long, passes a disk or rules Wrong. */
  revealHold: 1000,
  /** No clicker or reveal button rules this soon after a team has the floor. */
  rulingGuard: 500,
  /** A longer tie window would let a team press on hearing a rival. */
  longestLoudWindow: 100,
  touchToClaim: 3000,
  missLock: 5000,
  /** A press this soon after the tie window has lost, and is shown in the photo finish. */
  photoFinish: 16,
  /** No device is believed to have pressed or answered longer than this before it is heard. */
  longestTravel: 200,
  vote: 5000,
  automaticTurn: 5000,
  /** In a show: the countdown to a final's last disk, and the least that a reopened race lasts. */
  lastCountdown: 5000,
  lastChance: 5000,
  /** Keeps a late press from turning the next disk before the result is seen. */
  resultGuard: 500,
  rivalSpeaks: 1500,
  /** The longest claim against the computer when the answer clock is off. */
  computerWaits: 30_000,
};
