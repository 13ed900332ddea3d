import type { Press, Verdict } from "../arbiter.ts";
import type { MoveOf } from "../game.ts";
import { itemAt } from "../lists.ts";
import type { Phrase } from "../phrase.ts";
import type { LineAnswer } from "../record.ts";
import { NO_HANDICAP, type Cell, type Grid, type Handicap, type Line } from "./grid.ts";
import type { PLAYER_MOVES, TEACHER_MOVES } from "./moves.ts";
import { wayOf, type SeatRules, type Setup } from "./settings.ts";

export type Stage = "practice" | "game" | "sudden-death";
type Fault = NonNullable<LineAnswer["fault"]>;

export interface ShownLine {
  cells: Line;
  sum: string;
}

/** A line that the class has seen make a disk. */
export interface Found extends ShownLine {
  disk: number;
  /** Kept, as a sudden death changes the grid. */
  digits: number[];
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

interface Miss {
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

/** What each disk starts from, for every seat. */
export const BETWEEN_DISKS = {
  lockedUntil: 0,
  /** Sits out until this much racing has been done for the disk. */
  outUntilRaced: 0,
  agreed: false,
  /** Accepted so far towards the present claim. */
  lines: [] as ShownLine[],
};

export interface Seat extends SeatRules, Readonly<typeof BETWEEN_DISKS> {
  score: number;
  /** Claims made so far, which is whose turn it is to speak. */
  turn: number;
}

export const NEW_PLAY = {
  revealed: false,
  /** Racing before the present phase. */
  racedMs: 0,
  hint: null as Hint | null,
  /** The presses that the latest verdict has placed. */
  judged: [] as Press[],
  /** Seats that have shown all their lines, in order. */
  finders: [] as number[],
  /** In "Everyone plays", right answers that wait to learn which of them was made first. */
  unplaced: [] as { seat: number; at: number }[],
};

/** The disk in play. */
export interface Play extends Readonly<typeof NEW_PLAY> {
  disk: number;
  stage: Stage;
  /** The only seats that may race; null for all. */
  contenders: number[] | null;
  /** Seats whose handicap does not apply to this disk. */
  lifted: number[];
  /** In a show, it is passed after this much racing. */
  raceMs?: number;
}

export interface Result {
  /** `hunted` ends every disk of "Everyone plays", and `shown` every one of Whiteboards. */
  how: "won" | "tied" | "passed" | "agreed" | "hunted" | "shown";
  disk: number;
  stage: Stage;
  /** The winner, the tied seats, or the first to find a line. */
  seats: number[];
  /** The winning lines, those that the class found, or one that made the disk. Empty if none does. */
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
      doubted?: boolean;
      /** Its clock has sounded, and the quizmaster has yet to rule. */
      overdue: boolean;
    }
  | { name: "vote"; until: number }
  /** After "Show me!". `credited` are the teams that had a right line. */
  | { name: "show"; credited: number[]; explainer: string | null; linesBeforePick: number | null }
  /** `overtime` follows an undo after the bell, and has no clock. */
  | { name: "chart"; overtime: boolean }
  /** `shared`: level leaders have been announced as joint winners. */
  | { name: "over"; recap: boolean; shared: boolean }
);

export type PhaseNamed<Name extends Phase["name"]> = Extract<Phase, { name: Name }>;

type ClassStep = "start" | "show-me" | "check" | "line" | "pick" | "audience";

export interface Step {
  what: "turn" | "buzz" | "tie" | "claim" | "pass" | "end" | "share" | "point" | ClassStep;
  seat: number | null;
}

/** One child has played in both seats. */
export interface HandOver {
  from: number;
  to: number;
}

export const NEW_GAME = {
  paused: false,
  /** Counts the races, so that nothing meant for one can act on another. */
  window: 0,
  phase: { name: "ready", since: 0 } as Phase,
  play: null as Play | null,
  verdict: null as Verdict | null,
  misses: [] as Miss[],
  result: null as Result | null,
  /** Disks finished at each stage. */
  done: { practice: 0, game: 0, "sudden-death": 0 },
  /** When the first scored disk was turned. */
  startedAt: null as number | null,
  /** Racing and claiming for scored disks, before the present phase. */
  spentMs: 0,
  /** Racing alone, for the disks that are finished. */
  allRacedMs: 0,
  /** The winner of a sudden death. */
  champion: null as number | null,
  answers: [] as LineAnswer[],
  found: [] as Found[],
  /** In a show: the disk that was passed waits for the audience, and those that it has made. */
  offered: false,
  audience: [] as number[],
  /** The latest check, while it is news. `again`: that line was up already. */
  checked: null as (Checked & { again: boolean }) | null,
  /** The pupils who have been picked to explain, in order. */
  explainers: [] as string[],
  /** No undo takes one of these back. */
  handOvers: [] as HandOver[],
};

export interface State extends Readonly<typeof NEW_GAME> {
  setup: Setup;
  seats: Seat[];
  turner: number;
  /** Answers have been shown, a step undone or a claim ruled on. No undo takes this back. */
  helped: boolean;
  /** The quizmaster rules on claims by her word. No undo takes this back either. */
  clockOnlySounds: boolean;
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

type Move = MoveOf<typeof TEACHER_MOVES> | (MoveOf<typeof PLAYER_MOVES> & { seat: number });

/** The moves as they are sent, with what the engine draws for two of them, and the engine's own. */
export type Command = { window?: number } & (
  | Exclude<Move, { type: "pick" | "suddenDeath" }>
  | { type: "pick"; pupil: string }
  | { type: "suddenDeath"; grid: Grid }
  | { type: "press"; press: Press }
  | { type: "close-race" }
  | { type: "rule"; right: boolean }
  | { type: "show-answers" }
  | { type: "add-seat"; rules: SeatRules }
  | ({ type: "hand-over" } & HandOver)
);

export type Fact =
  /** With `had`, a child had a line that was turned, and it becomes the class's own. */
  | ({ type: "checked"; had?: true } & Checked)
  | ({ type: "stone-checked" } & Checked)
  | ({ type: "line-turned" } & ShownLine)
  /** One that `follows` a check is undone with it. */
  | { type: "credited"; seat: number; right: boolean; follows?: boolean }
  | { type: "picked"; pupil: string }
  | { type: "offered" }
  | { type: "audience"; disk: number; right: boolean; follows?: boolean }
  | { type: "recapped"; shown: boolean }
  | { type: "chart-opened" | "overtime" | "rewound" | "shared" | "show-me" | "opened" | "all-back" }
  | { type: "awarded" | "scored"; seat: number; points: number }
  /** A sudden death brings its own `grid`. */
  | ({ type: "turned"; opensAt: number; grid?: Grid } & Omit<Play, keyof typeof NEW_PLAY>)
  | { type: "reopened"; opensAt: number }
  | { type: "locked"; seat: number; until: number }
  | { type: "pressed"; press: Press }
  | ({ type: "verdict"; unbuzzed?: true } & Verdict)
  | { type: "trailed"; press: Press; order: Verdict["order"] }
  | { type: "floor"; seat: number; totalMs: number | null }
  | { type: "entering"; entering: boolean }
  | { type: "touched" | "doubted"; totalMs: number | null }
  | ({ type: "shown"; seat: number; complete: boolean } & ShownLine)
  | ({ type: "missed" } & Miss)
  /** A claim is right by the quizmaster's word, with no line named. */
  | { type: "accepted"; seat: number }
  | { type: "ruled" | "overdue" }
  | { type: "held"; seat: number; at: number }
  | { type: "placed"; seats: number[] }
  | { type: "benched"; seat: number; untilRaced: number }
  | ({ type: "finished" } & Pick<Result, "how" | "seats" | "lines">)
  | ({ type: "hinted" } & Hint)
  | { type: "vote-called"; until: number }
  | { type: "agreed"; seat: number }
  | { type: "seat-added"; rules: SeatRules }
  | ({ type: "handed-over" } & HandOver)
  /** The `bell` of a chart can be undone, for lines that were called out in time. */
  | { type: "ended"; early: boolean; bell?: true }
  | { type: "paused" | "resumed" | "undone" | "let-go" | "answers-shown" };

export function playOf(state: State): Play {
  if (!state.play) throw new Error("No disk is in play");
  return state.play;
}

export const isWholeClass = ({ setup }: State): boolean => wayOf(setup).wholeClass;

/** The time counts towards a solo score. */
export const isTimed = ({ play, phase }: State) =>
  play?.stage === "game" && (phase.name === "race" || phase.name === "claim");

/** The disk is up, and nobody has buzzed. */
export const isRaceOpen = ({ phase }: State) => phase.name === "race" && phase.presses.length === 0;

export function racedMs(state: State, now: number): number {
  const thisRace = state.phase.name === "race" ? now - state.phase.since : 0;
  return (state.play?.racedMs ?? 0) + thisRace;
}

/** After a wrong claim. */
export function isBenched(state: State, seat: number, now: number): boolean {
  return itemAt(state.seats, seat).outUntilRaced > Math.max(0, racedMs(state, now));
}

/** How much racing a disk must have had before a seat may buzz, after a head start or a wrong claim. */
export const backAfterMs = ({ outUntilRaced, handicap }: Seat): number =>
  Math.max(outUntilRaced, (handicap.waitSeconds ?? 0) * 1000);

export function isOut(state: State, seat: number, now: number): boolean {
  return backAfterMs(itemAt(state.seats, seat)) > Math.max(0, racedMs(state, now));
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

export function timeUpAt(state: State): number | null {
  const minutes = state.setup.settings.timeLimitMinutes;
  const deciding = state.play?.stage === "sudden-death" || state.done["sudden-death"] > 0;
  if (minutes === null || state.startedAt === null || deciding) return null;
  return state.startedAt + minutes * 60_000;
}

export const isTimeUp = (state: State, now: number): boolean =>
  now >= (timeUpAt(state) ?? Infinity);

export function nextDisk(state: State): { disk: number; stage: Stage } | null {
  const practice = state.setup.practiceDisks[state.done.practice];
  if (practice !== undefined) return { disk: practice, stage: "practice" };
  const disk = state.setup.disks[state.done.game];
  return disk === undefined ? null : { disk, stage: "game" };
}
