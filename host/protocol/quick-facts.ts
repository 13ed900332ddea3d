import { z } from "zod";
import { CHECK } from "../rules/facts.ts";
import { PLAYER_MOVES, TEACHER_MOVES } from "../rules/quick-facts/state.ts";
import type { AnswerOn, Question } from "../rules/quick-facts/state.ts";
import type { Phrase } from "../rules/phrase.ts";
import { MOST_TABLES } from "../rules/variant.ts";
import { PLAYER, ROLES, shape, TEACHER, type PartList, type Requests } from "./declare.ts";
import { inGame, moveRequests } from "./fields.ts";
import type { Timer } from "./tribulation.ts";

export type { AnswerOn, Question };

const key = z.string().regex(/^[\w-]{1,64}$/);

export const table = z.int().min(2).max(12);
const tables = z.array(table).min(1).max(MOST_TABLES);

const slip = z
  .array(
    z
      .int()
      .min(0)
      .max(CHECK.count - 1),
  )
  .max(CHECK.count)
  .nullable();

export const weeklyPlanSchema = z.object({
  first: table,
  since: z.iso.datetime(),
  after: z.string().optional().describe("The class's last game before it began."),
  checkOn: z.iso.date().optional().describe("The day of the tables check."),
  isCheckDue: z.boolean().optional().describe("This week's practice check has yet to be asked."),
  set: z.object({ week: z.int(), tables }).nullable().describe("What it last put into the lesson."),
  chosenAfter: z
    .string()
    .optional()
    .describe("The class's last game when she chose a table to practise."),
  ahead: z
    .array(z.object({ tables, again: z.boolean() }))
    .max(4)
    .describe("From this week on."),
});

/** `text` has a question mark where the answer goes. */
export interface AskedSum {
  text: Phrase;
  answer: string;
}

export interface FactsRound {
  id: string;
  startedAt: string;
  tables: readonly number[];
  isCheck?: boolean;
}

export const quickFactsRequests = {
  ...moveRequests("facts", TEACHER, TEACHER_MOVES),
  /** The questions and each pupil's misses, of a round that is running or stored. */
  "facts.sheet": { roles: TEACHER, body: inGame, reply: shape<MarkingSheet>() },
  /** Keeps one pupil's marks on a sheet that is not yet confirmed. They count for nothing until it is. */
  "facts.draft": {
    roles: TEACHER,
    body: inGame.extend({
      pupilId: key,
      marks: slip,
      isOpen: z.boolean().default(false).describe("She has yet to finish the slip."),
    }),
  },
  /** Confirms the marking of a round, running or stored, in place of any before it. */
  "facts.mark": {
    roles: TEACHER,
    body: inGame.extend({
      marks: z
        .record(key, slip)
        .describe(
          "By pupil: the questions missed on the slip, from 0, or null for no answers. A pupil who is left out has their draft, or else missed none or, if absent, gets no answers. In a practice check, only a finished slip counts.",
        ),
    }),
  },
  ...moveRequests("play", PLAYER, PLAYER_MOVES),
} satisfies Requests;

export type FactsAction =
  "next" | "back" | "mark" | "game.pause" | "game.resume" | "game.undo" | "game.end";

/** It holds no pupil's result but a device's own, and no answer before its time. */
export interface QuickFactsView {
  gameId: string;
  classId: string | null;
  on: AnswerOn;
  tables: number[];
  isCheck: boolean;
  /** For each question, or null with no limit. */
  seconds: number | null;
  /** `resting`: the board, between two questions. `told`: a device has its verdict. `working`: the front's, while tablets answer. */
  phase:
    "ready" | "asking" | "resting" | "told" | "working" | "hand-in" | "answers" | "done" | "paused";
  step: number;
  /** The question that is on show or was last answered, from 1, and how many there are. */
  number: number;
  count: number;
  question: Question | null;
  /** The question as it is asked, which may be as a division or a missing number. */
  sum: Phrase | null;
  timer: Timer | null;
  /** The board's questions, once the slips are in. */
  answers: AskedSum[];
  /** The front's, on tablets: how many are expected, have begun and have finished. */
  progress: { here: number; begun: number; finished: number } | null;
  /** A device's own. `missed` is filled at the end. */
  own: {
    typed: number | null;
    /** The last question's. A practice check keeps it back, and whether they were right, until the end. */
    answer: string | null;
    wasRight: boolean;
    counted: boolean;
    right: number;
    asked: number;
    missed: Question[];
  } | null;
  marked: boolean;
  actions: FactsAction[];
}

export interface MarkingSheet {
  on: AnswerOn;
  startedAt: string;
  /** The board's questions. */
  questions: Question[];
  /** The same, as they were asked. */
  sums: AskedSum[];
  isCheck: boolean;
  confirmed: boolean;
  pupils: {
    id: string;
    name: string;
    absent: boolean;
    /** As confirmed or, before that, as they would be if the teacher changed nothing. */
    marks: number[] | null;
    /** A slip of a practice check that she has not finished, and that does not count. */
    isOpen: boolean;
    /** On tablets. */
    replies: { question: Question; typed: number | null; right: boolean }[];
  }[];
}

export const quickFactsParts = {
  /** The featured round of quick facts or, on a device, its own. */
  quickFacts: { roles: ROLES, value: shape<QuickFactsView | null>() },
} satisfies PartList;
