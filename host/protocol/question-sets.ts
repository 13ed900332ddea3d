// Her own questions. They have their answers with them, so only the teacher is sent any of this.
import { z } from "zod";
import type { Phrase } from "../rules/phrase.ts";
import {
  MAX_QUESTION_FILE_BYTES,
  type OwnQuestion,
  type QuestionSet,
} from "../rules/question-set.ts";
import type { ListEncoding } from "./class-lists.ts";
import { shape, TEACHER, type PartList, type Requests, type Routes } from "./declare.ts";
import { LIST_ENCODINGS } from "./school-views.ts";

export interface SetSummary {
  id: string;
  name: string;
  count: number;
}

const questionChoices = z.object({
  /** A sheet's name, or its number from 1. */
  sheet: z.string().max(100).optional(),
  encoding: z.enum(LIST_ENCODINGS).optional(),
  /** A workbook's decimals and dates are shown as they are in this country. */
  locale: z
    .string()
    .regex(/^[a-z]{2,3}(-\w{2,8}){0,2}$/)
    .optional(),
});
export type QuestionChoices = z.infer<typeof questionChoices>;

export interface QuestionsPreview {
  /** Each with its row, from 1. There are none if there is a `problem`. */
  questions: (OwnQuestion & { row: number })[];
  problem: Phrase | null;
  notes: Phrase[];
  /** The visible sheets that hold something, and the one that was read. Text has none. */
  sheets: string[];
  sheet: string | null;
  /** Another sheet holds questions too. */
  hasRival: boolean;
  /** Null for Unicode. */
  encoding: ListEncoding | null;
}

const id = z.string().regex(/^\w{1,64}$/);
const inSet = z.object({ setId: id });
const question = z.object({
  text: z.string(),
  answer: z.string(),
  choices: z.array(z.string()).optional(),
});

export const questionSetRequests = {
  "set.get": { roles: TEACHER, body: inSet, reply: shape<QuestionSet>() },
  "set.rename": { roles: TEACHER, body: inSet.extend({ name: z.string() }) },
  /** Puts another question, or none, in the place of one. */
  "set.edit": {
    roles: TEACHER,
    body: inSet.extend({ questionId: id, question: question.nullable() }),
  },
  "set.delete": { roles: TEACHER, body: inSet },
} satisfies Requests;

export const questionSetParts = {
  /** By name. It is sent again whenever a set may have changed. */
  questionSets: { roles: TEACHER, value: shape<SetSummary[]>() },
} satisfies PartList;

export const questionSetRoutes = {
  /** Reads the questions in a CSV, xlsx or text file, and stores nothing. */
  "/api/question-preview": {
    roles: TEACHER,
    // The reader itself refuses the byte past the limit, with advice that suits questions.
    maxBytes: MAX_QUESTION_FILE_BYTES + 1,
    query: questionChoices,
    reply: shape<QuestionsPreview>(),
  },
  /** Adds questions to the set with this id, or to a new one with this name. */
  "/api/questions": {
    roles: TEACHER,
    // A workbook is packed, and a full set comes to more than its file did.
    maxBytes: 5 * MAX_QUESTION_FILE_BYTES,
    body: z.object({
      setId: id.optional(),
      name: z.string().default(""),
      questions: z.array(question).min(1),
    }),
    reply: shape<{ setId: string }>(),
  },
} satisfies Routes;
