import { z } from "zod";
import type { Name, Phrase } from "../rules/phrase.ts";
import { MAX_QUESTIONS } from "../rules/question-set.ts";
import { SOURCES, TEACHER_MOVES } from "../rules/questions/state.ts";
import { ROLES, shape, TEACHER, type PartList, type Requests } from "./declare.ts";
import { moveRequests } from "./fields.ts";
import type { TeamScore, Timer, TribulationView } from "./tribulation.ts";

export const questionsSchema = z.object({
  from: z.enum(SOURCES).default("maths"),
  setId: z.string().max(64).nullable().default(null),
  count: z
    .int()
    .min(1)
    .max(MAX_QUESTIONS)
    .nullable()
    .default(null)
    .describe("Null fills the time, takes the whole set or, if spoken, goes on until she ends it."),
});

export type QuestionsAction =
  | `game.${"pause" | "resume" | "undo" | "end" | "close"}`
  | `questions.${keyof typeof TEACHER_MOVES}`
  | "play.press";

export type QuestionsPhase =
  /** Before the first question, and while an answer is on show. */
  | { name: "ready" }
  | { name: "countdown"; timer: Timer; reopening: boolean }
  /** With a timer, the question is passed when it runs out. */
  | { name: "race"; timer: Timer | null }
  /** The seat has the floor. Teams that were level answer `together`, and are ruled on in turn. */
  | { name: "claim"; seat: number; together: number[]; timer: Timer | null; overdue: boolean }
  | { name: "over" };

/** The answer, and the places of the choices that are right. */
export interface AnswerView {
  text: string;
  choices: number[];
}

/** What anyone in the room may see. */
export interface QuestionsView {
  id: string;
  title: Name;
  isSpoken: boolean;
  paused: boolean;
  /** A press or a move names the one that it is meant for. */
  window: number;
  /** The latest question's, from 1, and how many there will be if that is known. */
  number: number;
  count: number | null;
  /** No question follows this one. */
  isLast: boolean;
  worth: number;
  timeLimit: Timer | null;
  phase: QuestionsPhase;
  /** Null until it is shown, in a pause, and if it is only spoken. `number` is its place in her set. */
  question: { text: Name; choices: string[]; number: number | null } | null;
  /** Null until it is due. */
  answer: AnswerView | null;
  /** The seats that have answered this question. */
  right: number[];
  wrong: number[];
  photoFinish: TribulationView["photoFinish"];
  seats: TeamScore[];
  /** The seat of the device that this view is for. */
  you: number | null;
  /** For that seat or, at the front, for the teacher. */
  actions: QuestionsAction[];
  nextAction: QuestionsAction | null;
  nextLabel: Phrase | null;
  /** The seats that the teacher may give the floor to. */
  mayHaveFloor: number[];
}

/** What only the quizmaster sees. */
export interface QuestionsNotes {
  /** What undo would take back. */
  undo: Phrase | null;
  /** Of the question in play. A console that the class can see does not draw it. */
  answer: AnswerView | null;
}

/** A device buzzes with `play.press`. */
export const questionsRequests = moveRequests(
  "questions",
  TEACHER,
  TEACHER_MOVES,
) satisfies Requests;

export const questionsParts = {
  /** The featured game or, for a player, the one that the device sits at. */
  questions: { roles: ROLES, value: shape<QuestionsView | null>() },
  questionsNotes: { roles: TEACHER, value: shape<QuestionsNotes | null>() },
} satisfies PartList;
