import { z } from "zod";
import { CHECK } from "../facts.ts";
import type { MoveOf } from "../game.ts";

/** The table that is being asked, and the number that it is multiplied by. */
export type Question = [table: number, by: number];

export const ANSWER_ON = ["board", "tablets"] as const;
export type AnswerOn = (typeof ANSWER_ON)[number];

export const QUESTIONS = { board: 5, tablets: 10 } satisfies Record<AnswerOn, number>;
/** 7 × 8 = ?, 56 ÷ 7 = ? and ? × 7 = 56 all ask the same fact. */
export type Form = "product" | "quotient" | "missing";

export interface Setup {
  on: AnswerOn;
  /** Empty if they are mixed. */
  tables: number[];
  /** Every pupil who is here has a seat of their own. */
  seats: number;
  /** One list for the board, or one for each seat. */
  questions: Question[][];
  /** In the same places as the questions. Left out, they are all products. */
  forms?: Form[][];
  isCheck?: boolean;
  /** For each question. Null is no limit, and left out it is the check's. */
  seconds?: number | null;
  /** The seats that have twice as long, on tablets. */
  longer?: number[];
}

/** `typed` is null for an empty box. `counts` is false if the device slept or lost its link. */
export interface Reply {
  typed: number | null;
  right: boolean;
  counts: boolean;
  ms: number;
}

/** One child's way through their questions on a tablet. */
export interface Run {
  replies: Reply[];
  /** When the question that is waiting for its reply was shown. */
  shownAt: number | null;
}

/** By seat: the questions that were missed, from 0, or null for a pupil who gets no answers. */
export type Marks = (number[] | null)[];

/** Whatever the teacher's steps change, and an undo puts back. */
export interface Front {
  /** On the board: 0 to get ready, then each question, the handing in, and the answers. */
  step: number;
  /** How many questions the board has shown. */
  asked: number;
  ended: boolean;
  marks: Marks | null;
}

export interface State {
  setup: Setup;
  front: Front;
  earlier: Front[];
  runs: Run[];
  /** When the present step began. */
  since: number;
  /** The board's question has had its time, and the next has yet to come. */
  isResting: boolean;
  paused: boolean;
}

export const TEACHER_MOVES = {
  /** Moves the board to the step before or after its own. In a pause, it carries on instead. */
  step: z.object({ to: z.int() }),
};

const onQuestion = z.object({ number: z.int().min(1).max(CHECK.count) });

export const PLAYER_MOVES = {
  /** Shows this device's next question, and starts its clock. */
  factShow: onQuestion,
  /** Answers it. The device sends whatever is in its box, or null, as the time runs out. */
  factAnswer: onQuestion.extend({ typed: z.int().min(0).max(999).nullable() }),
};

export type Command =
  | MoveOf<typeof TEACHER_MOVES>
  | (MoveOf<typeof PLAYER_MOVES> & { seat: number })
  | { type: "mark"; marks: Marks; at?: number };

export type Fact =
  | { type: "stepped"; to: number }
  /** For merging copies: `at` is the date, and a merge gives each seat its own in `stamps`. */
  | { type: "marked"; marks: Marks; at?: number; stamps?: number[] }
  | { type: "rested" }
  | { type: "shown"; seat: number }
  | ({ type: "answered"; seat: number } & Reply)
  | { type: "ended" }
  | { type: "undone" }
  | { type: "paused" }
  | { type: "resumed" };

export const questionsOf = ({ on, questions }: Setup, seat = 0): Question[] =>
  questions[on === "board" ? 0 : seat] ?? [];

export const formOf = ({ on, forms }: Setup, seat: number, at: number): Form =>
  forms?.[on === "board" ? 0 : seat]?.[at] ?? "product";

export const answerTo = ([table, by]: Question, form: Form): number =>
  form === "product" ? table * by : by;

/** Infinity where there is no limit. */
export const allowedMs = ({ seconds = CHECK.seconds, longer }: Setup, seat = -1): number =>
  (seconds ?? Infinity) * (longer?.includes(seat) ? 2000 : 1000);

/** The board's step at which slips are handed in. The one after it shows the answers. */
export const handingIn = (setup: Setup): number => questionsOf(setup).length + 1;

export const hasFinished = ({ setup, runs }: State, seat: number): boolean =>
  runs[seat]?.replies.length === questionsOf(setup, seat).length;

export function isOver(state: State): boolean {
  const { setup, front, runs } = state;
  if (setup.on === "board") return front.step >= handingIn(setup);
  return front.ended || runs.every((_, seat) => hasFinished(state, seat));
}

export const hasBegun = ({ runs }: State, seat: number): boolean =>
  runs[seat]?.shownAt !== null || runs[seat].replies.length > 0;

/** There are slips whose misses the teacher has yet to confirm. */
export const awaitsMarks = (state: State): boolean =>
  state.setup.on === "board" &&
  state.setup.seats > 0 &&
  isOver(state) &&
  state.front.asked > 0 &&
  state.front.marks === null;
