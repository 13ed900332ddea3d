// The ways of playing. Rules, views and pages ask this table, and never a mode's name.
import type { Messages } from "../refusal.ts";
import type { Command } from "./state.ts";

export const MODES = ["buzzer", "everyone", "whiteboards", "chart"] as const;
export type Mode = (typeof MODES)[number];

export interface Way {
  seats: { least: number; most: number };
  /** Teams buzz for the floor. Any other disk is up for a fixed time. */
  race: boolean;
  /** Each child answers on a device, and only the leaders are named to the room. */
  seatEach: boolean;
  /** The teacher checks the lines that children offer. No team has a speaker or a handicap. */
  wholeClass: boolean;
  /** A disk ends with "Show me!", when teams are credited and the teacher may choose the next. */
  showMe: boolean;
  /** All the disks are up at once, and no team scores. */
  chart: boolean;
  /** The commands that it never takes, each with its refusal. */
  refuses: Partial<Record<Command["type"], keyof Messages>>;
}

const NONE = { race: false, seatEach: false, wholeClass: false, showMe: false, chart: false };

const NO_BUZZERS: Way["refuses"] = {
  touch: "not-now.whole-class",
  reject: "not-now.whole-class",
  vote: "not-now.whole-class",
  noLine: "not-now.whole-class",
  suddenDeath: "not-level.sudden-death",
};

export const WAYS: Record<Mode, Way> = {
  buzzer: {
    ...NONE,
    race: true,
    seats: { least: 1, most: 12 },
    refuses: { showMe: "not-now.thinking" },
  },
  everyone: {
    ...NONE,
    seatEach: true,
    // Children may join after it starts.
    seats: { least: 0, most: 500 },
    refuses: { showMe: "not-now.thinking", vote: "not-now.vote", noLine: "not-now.vote" },
  },
  whiteboards: {
    ...NONE,
    wholeClass: true,
    showMe: true,
    seats: { least: 0, most: 12 },
    refuses: NO_BUZZERS,
  },
  chart: {
    ...NONE,
    wholeClass: true,
    chart: true,
    seats: { least: 0, most: 12 },
    refuses: { ...NO_BUZZERS, award: "not-now.points" },
  },
};

/** For a set-up, a plan or a view. */
export const wayOf = ({ settings }: { settings: { mode: Mode } }): Way => WAYS[settings.mode];
