// Her own questions. They have their answers with them, so only the teacher is sent any of this.
import { z } from "zod";
import { MAX_QUESTION_FILE_BYTES, type QuestionSet } from "../rules/question-set.ts";
import { shape, TEACHER, type PartList, type Requests, type Routes } from "./declare.ts";

export interface SetSummary {
  id: string;
  name: string;
  count: number;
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
