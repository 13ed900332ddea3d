// Questions on the buzzers: a team buzzes, answers aloud, and the quizmaster rules.
import { z } from "zod";
import type { Press, Verdict } from "../arbiter.ts";
import type { MoveOf } from "../game.ts";
import { itemAt } from "../lists.ts";
import type { Phrase } from "../phrase.ts";
import type { PressFact, RacePhase } from "../race.ts";
import { TEACHER_MOVES as DISK_MOVES } from "../tribulation/moves.ts";

export const SOURCES = ["maths", "set", "spoken"] as const;

export type Question =
  /** A sum, which each language writes in its own way. */
  | { text: Phrase; answer: string }
  /** One of her own, whose words may name a child, and so stay in the set. `number` is its place there. */
  | { id: string; number: number };

export interface Setup {
  /** It shuffles the choices. */
  seed: number;
  /** In the order in which they are asked. Empty when they are only spoken. */
  questions: Question[];
  /** Null goes on until she ends it. */
  count: number | null;
  /** The set that they come from. */
  setId?: string;
  /** By seat, its team's points from the lesson's earlier rounds. */
  carried: number[];
  /** The points for each right answer. */
  worth: number;
  countdownMs: number;
  /** A race that nobody has buzzed in for this long is passed. */
  raceMs: number | null;
  /** This clock only sounds when it runs out. */
  answerMs: number | null;
  /** No question is begun later than this after the first. */
  limitMs: number | null;
  /** It is a round of a show, whose own standings follow it. */
  isInShow?: true;
}

export type Phase =
  | RacePhase
  /** In a `claim`, the seat has the floor. */
  | ({ since: number } & (
      { name: "ready" | "over" } | { name: "claim"; seat: number; endsAt: number | null }
    ));

export const NEW_QUESTION = {
  /** The class has seen it, so a race that is begun again need not hide it. */
  revealed: false,
  /** The seats that have answered it, in order. */
  right: [] as number[],
  wrong: [] as number[],
  verdict: null as Verdict | null,
  /** The presses that the verdict has placed. */
  judged: [] as Press[],
};

export interface Step {
  what: "question" | "buzz" | "tie" | "right" | "wrong" | "pass" | "point" | "end";
  seat: number | null;
}

export interface State extends Readonly<typeof NEW_QUESTION> {
  setup: Setup;
  paused: boolean;
  /** Counts the races and the turns on the floor, so that nothing meant for one acts on another. */
  window: number;
  phase: Phase;
  /** Questions begun. The last of them is in play or, between questions, has its answer on show. */
  asked: number;
  /** The set-up's, until the time runs out. */
  count: number | null;
  startedAt: number | null;
  seats: { score: number; lockedUntil: number }[];
  undo: (Step & { before: State }) | null;
}

/** With a `window`, a move meant for an earlier step is refused instead of acting on this one. */
const inStep = z.object({ window: z.int().optional() });

/** Sent as `questions.*`. */
export const TEACHER_MOVES = {
  /** Asks the next question or, after the last, shows the standings. */
  ask: inStep,
  /** Her ruling on the team that has the floor. */
  right: inStep,
  wrong: inStep,
  /** Nobody scores, and the answer is shown. */
  pass: inStep,
  floor: DISK_MOVES.floor,
  award: DISK_MOVES.award,
};

export type Command = { window?: number } & (
  | MoveOf<typeof TEACHER_MOVES>
  | { type: "press"; press: Press }
  | { type: "close-race" }
  /** The question that is up is the last. */
  | { type: "time-up" }
);

export type Fact =
  | PressFact
  | { type: "asked" | "reopened"; opensAt: number }
  | ({ type: "verdict" } & Verdict)
  | ({ type: "trailed"; press: Press } & Verdict)
  | { type: "floor"; seat: number; totalMs: number | null }
  | { type: "ruled"; seat: number; right: boolean }
  | { type: "awarded"; seat: number; points: number }
  | { type: "ended"; early: boolean }
  | { type: "opened" | "passed" | "settled" | "time-up" | "paused" | "resumed" | "undone" };

export const hasNext = ({ asked, count }: State): boolean => asked < (count ?? Infinity);

/** The result stands once the last answer is shown, whether or not the standings have been. */
export const isOver = (state: State): boolean =>
  state.phase.name === "over" || (state.phase.name === "ready" && !hasNext(state));

/** A seat's points on the lesson's scoreboard. Its `score` counts only this game's right answers. */
export const pointsOf = ({ setup, seats }: State, seat: number): number =>
  itemAt(setup.carried, seat) + setup.worth * itemAt(seats, seat).score;

export const placeOf = (state: State, seat: number): number =>
  1 + state.seats.filter((_, other) => pointsOf(state, other) > pointsOf(state, seat)).length;

/** A team is `out` after a wrong answer, and `locked` after a false start. */
export function statusOf({ phase, wrong, seats }: State, seat: number, now: number) {
  if (wrong.includes(seat) && phase.name !== "ready" && phase.name !== "over") return "out";
  return itemAt(seats, seat).lockedUntil > now ? "locked" : "in";
}

export const timeUpAt = ({ setup, startedAt }: State): number | null =>
  setup.limitMs === null || startedAt === null ? null : startedAt + setup.limitMs;

export const passesAt = ({ setup, phase }: State): number | null =>
  phase.name === "race" && phase.presses.length === 0 && setup.raceMs !== null
    ? phase.since + setup.raceMs
    : null;

/** The teams whose raised hand she may take as a buzz. */
export function mayHaveFloor({ paused, phase, seats, wrong }: State): number[] {
  if (paused || phase.name !== "race" || phase.presses.length > 0) return [];
  return [...seats.keys()].filter((seat) => !wrong.includes(seat));
}
