import { z } from "zod";
import type { QuestionSet } from "../rules/question-set.ts";
import { cellsOf, inOrderOf, under, type Cell } from "./cells.ts";
import type { Files } from "./files.ts";
import { JsonCollection } from "./json-collection.ts";
import type { SharedFormat } from "./json-file.ts";

const id = z.string().regex(/^\w+$/);
const [text, choices] = [z.string(), z.array(z.string()).optional()];

/** It has no limits, as two sets that are each within them may have been merged. */
const schema = z.object({
  format: z.literal(1),
  id,
  name: text,
  questions: z.array(z.object({ id, text, answer: text, choices })),
});

export const QUESTION_SET: SharedFormat<QuestionSet> = {
  schema,
  newest: 1,
  whenDamaged: "leave",
  cells: {
    // A question is one fact, so that one copy's wording never gets another's answer.
    flatten: ({ id, name, questions }) =>
      cellsOf([
        ["id", id],
        ["name", name],
        ["order", questions.map((one) => one.id)],
        ...questions.map(({ id, ...question }): Cell => [`question/${id}`, question]),
      ]),
    build(cells) {
      const found = new Map(under<object>(cells, "question"));
      const ids = inOrderOf(cells.get("order"), [...found.keys()]);
      const questions = ids.map((id) => ({ id, ...found.get(id) }));
      return { format: 1, id: cells.get("id"), name: cells.get("name"), questions };
    },
  },
};

export const setCollection = (files: Files) => new JsonCollection(files, "questions", QUESTION_SET);
