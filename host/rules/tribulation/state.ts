import type { Press, Verdict } from "../arbiter.ts";
import { itemAt } from "../lists.ts";
import type { Phrase } from "../phrase.ts";
import type { LineAnswer } from "../record.ts";
import type { Cell, Line } from "./grid.ts";
import { NO_HANDICAP, type Handicap } from "./handicap.ts";
import type { SeatRules, Setup } from "./settings.ts";

export type Stage = "practice" | "game" | "sudden-death";
export type Fault = NonNullable<LineAnswer["fault"]>;

export interface ShownLine {
  cells: Line;
  sum: string;
}

/** A line that the class has seen make a disk. */
export interface Found extends ShownLine {
  disk: number;
  /** Nobody found it, and the teacher turned it. */
  turned: boolean;
  practice: boolean;
}

/** A line that the teacher checked outside any claim. It is right if there is no `why`. */
export interface Checked {
  disk: number;
  cells: Line;
  sum: string | null;
  why: Phrase | null;
  fault?: Fault;
}

export interface Miss {
  seat: number;
  cells: Line;
  sum: string | null;
  fault: Fault;
  /** Journals keep the codes of this and of a `clue`, so neither is ever renamed. */
  why: Phrase;
}

export interface Hint {
  stage: number;
  clue: Phrase;
  cells: Cell[];
}

export interface Seat extends SeatRules {
  score: number;
  /** Claims made so far, which is whose turn it is to speak. */
  turn: number;
  lockedUntil: number;
  /** Sits out until this much racing has been done for the disk. */
  outUntilRaced: number;
  agreed: boolean;
  /** Accepted so far towards the present claim. */
  lines: ShownLine[];
}

/** The disk in play. */
export interface Play {
  disk: number;
  stage: Stage;
  /** The only seats that may race; null for all. */
  contenders: number[] | null;
  /** Seats whose handicap does not apply to this disk. */
  lifted: number[];
  revealed: boolean;
  /** Racing before the present phase. */
  racedMs: number;
  hint: Hint | null;
  /** The presses that the latest verdict has placed. */
  judged: Press[];
  /** Seats that have shown all their lines, in order. */
  finders: number[];
  /** In "Everyone plays", right answers that wait to learn which of them was made first. */
  unplaced: { seat: number; at: number }[];
}

export interface Result {
  how: "won" | "tied" | "passed" | "agreed" | "hunted" | "shown";
  disk: number;
  stage: Stage;
  seats: number[];
  lines: (ShownLine & { finders: number })[];
}

export type Phase = { since: number } & (
  | { name: "ready" }
  | { name: "countdown"; opensAt: number }
  | { name: "race"; countdownFrom: number; presses: Press[] }
  | {
      name: "claim";
      seat: number;
      /** Null when there is no clock. */
      deadline: number | null;
      totalMs: number;
      enteringSince: number | null;
      touched: boolean;
    }
  | { name: "vote"; until: number }
  /** After "Show me!". `credited` are the teams that had a right line. */
  | { name: "show"; credited: number[]; explainer: string | null; linesBeforePick: number | null }
  /** `overtime` follows an undo after the bell, and has no clock. */
  | { name: "chart"; overtime: boolean }
  | { name: "over"; recap: boolean }
);

export type PhaseNamed<Name extends Phase["name"]> = Extract<Phase, { name: Name }>;

type ClassStep = "start" | "show-me" | "check" | "line" | "pick";

export interface Step {
  what: "turn" | "buzz" | "tie" | "claim" | "pass" | "end" | "point" | ClassStep;
  seat: number | null;
}

export interface State {
  setup: Setup;
  paused: boolean;
  /** Counts the races, so that nothing meant for one can act on another. */
  window: number;
  seats: Seat[];
  phase: Phase;
  play: Play | null;
  verdict: Verdict | null;
  misses: Miss[];
  result: Result | null;
  /** Disks finished at each stage. */
  done: Record<Stage, number>;
  turner: number;
  /** When the first scored disk was turned. */
  startedAt: number | null;
  /** Racing and claiming for scored disks, before the present phase. */
  spentMs: number;
  /** The winner of a sudden death. */
  champion: number | null;
  answers: LineAnswer[];
  found: Found[];
  /** The latest check, while it is news. `again`: that line was up already. */
  checked: (Checked & { again: boolean }) | null;
  /** The pupils who have been picked to explain, in order. */
  explainers: string[];
  /** Answers have been shown, a step undone or a claim ruled on. No undo takes this back. */
  helped: boolean;
  /** The race as it stood when a lone player began a claim without buzzing, until a line is named. */
  unbuzzed: State | null;
  undo: (Step & { before: State }) | null;
}

/** A claim as it was entered: typed, pointed at, or pointed at with its sum built. */
export interface Entry {
  text?: string;
  cells?: readonly Cell[];
  sum?: string;
}

export type Command = { window?: number } &
  /** `disk` is one that the teacher has chosen. */
  (
    | { type: "turn"; disk?: number }
    | { type: "show-me" | "turn-line" }
    | { type: "check"; entry: Entry; disk?: number; seat?: number }
    | { type: "credit"; seat: number; right: boolean }
    | { type: "pick"; pupil: string }
    | { type: "floor"; seat: number }
    | { type: "award"; seat: number; points: 1 | -1 }
    | { type: "recap"; shown: boolean }
    | { type: "pass" | "hint" | "vote" | "reject" | "sudden-death" | "close-race" }
    | { type: "show-answers" }
    | { type: "press"; press: Press }
    | { type: "enter"; entering: boolean }
    /** `at` is when a device says that the claim was made. */
    | { type: "claim"; seat?: number; entry: Entry; at?: number }
    | { type: "touch" | "no-line"; seat: number }
    | { type: "add-seat"; rules: SeatRules }
    /** One child has played in both seats. */
    | { type: "hand-over"; from: number; to: number }
  );

export type ClassFact =
  | ({ type: "checked" } & Checked)
  | ({ type: "line-turned" } & ShownLine)
  /** One that `follows` a check is undone with it. */
  | { type: "credited"; seat: number; right: boolean; follows?: boolean }
  | { type: "picked"; pupil: string }
  | { type: "recapped"; shown: boolean };

export type Fact =
  | ClassFact
  | { type: "chart-opened" | "overtime" | "rewound" }
  | { type: "show-me" }
  | { type: "awarded"; seat: number; points: number }
  | ({ type: "turned"; opensAt: number } & Pick<Play, "disk" | "stage" | "contenders" | "lifted">)
  | { type: "reopened"; opensAt: number }
  | { type: "opened" }
  | { type: "locked"; seat: number; until: number }
  | { type: "pressed"; press: Press }
  | ({ type: "verdict"; unbuzzed?: true } & Verdict)
  | { type: "trailed"; press: Press; order: Verdict["order"] }
  | { type: "floor"; seat: number; totalMs: number | null }
  | { type: "entering"; entering: boolean }
  | { type: "touched"; totalMs: number | null }
  | ({ type: "shown"; seat: number; complete: boolean } & ShownLine)
  | ({ type: "missed" } & Miss)
  | { type: "held"; seat: number; at: number }
  | { type: "placed"; seats: number[] }
  | { type: "benched"; seat: number; untilRaced: number }
  | { type: "all-back" }
  | { type: "scored"; seat: number; points: number }
  | ({ type: "finished" } & Pick<Result, "how" | "seats" | "lines">)
  | ({ type: "hinted" } & Hint)
  | { type: "vote-called"; until: number }
  | { type: "agreed"; seat: number }
  | { type: "seat-added"; rules: SeatRules }
  /** The `bell` of a chart can be undone, for lines that were called out in time. */
  | { type: "ended"; early: boolean; bell?: true }
  | { type: "paused" | "resumed" | "undone" | "let-go" | "answers-shown" };

export function playOf(state: State): Play {
  if (!state.play) throw new Error("No disk is in play");
  return state.play;
}

export const isEveryonePlays = (state: State): boolean => state.setup.settings.mode === "everyone";

export const isWholeClass = ({ setup: { settings } }: State): boolean =>
  settings.mode === "whiteboards" || settings.mode === "chart";

export function racedMs(state: State, now: number): number {
  const thisRace = state.phase.name === "race" ? now - state.phase.since : 0;
  return (state.play?.racedMs ?? 0) + thisRace;
}

export function isOut(state: State, seat: number, now: number): boolean {
  return itemAt(state.seats, seat).outUntilRaced > Math.max(0, racedMs(state, now));
}

export function contenders(state: State): number[] {
  return state.play?.contenders ?? state.seats.map((_, seat) => seat);
}

export function people(state: State): number[] {
  return contenders(state).filter((seat) => itemAt(state.seats, seat).rival === null);
}

/** The handicap that a seat plays the present disk under. */
export function handicapOf(state: State, seat: number): Handicap {
  return state.play?.lifted.includes(seat) ? NO_HANDICAP : itemAt(state.seats, seat).handicap;
}

export function nextDisk(state: State): { disk: number; stage: Stage } | null {
  const practice = state.setup.practiceDisks[state.done.practice];
  if (practice !== undefined) return { disk: practice, stage: "practice" };
  const disk = state.setup.disks[state.done.game];
  return disk === undefined ? null : { disk, stage: "game" };
}
