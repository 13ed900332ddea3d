import { itemAt } from "../lists.ts";
import { shuffled, type Random } from "../random.ts";
import { TABLES } from "../variant.ts";
import { QUESTIONS, type Question } from "./state.ts";

/** What is known of one fact, for whoever is about to be asked. */
export type Past = (question: Question) => { asked: number; missed: boolean };

/** The rest are new, so that a round is still a fair sample of the table. */
const COMING_BACK = { board: 2, tablets: 3 };

const isSameFact = ([a, b]: Question, [c, d]: Question) =>
  (a === c && b === d) || (a === d && b === c);

const factsOf = (tables: readonly number[]) =>
  tables.flatMap((table) => TABLES.map((by): Question => [table, by]));

/**
 * Some facts that were missed, then those asked least, from each table in turn. A child's own
 * misses come back from any table; the board keeps to its own, as it has only five questions.
 */
export function chooseQuestions(
  random: Random,
  on: keyof typeof QUESTIONS,
  tables: readonly number[],
  past: Past,
): Question[] {
  const chosen: Question[] = [];
  const isNew = (question: Question) => !chosen.some((other) => isSameFact(question, other));
  const others = on === "tablets" ? TABLES.filter((table) => !tables.includes(table)) : [];
  for (const question of [tables, others].flatMap((some) => shuffled(random, factsOf(some)))) {
    if (chosen.length < COMING_BACK[on] && past(question).missed && isNew(question))
      chosen.push(question);
  }
  const order = shuffled(random, tables);
  while (chosen.length < QUESTIONS[on]) {
    const table = itemAt(order, chosen.length % order.length);
    const left = shuffled(random, factsOf([table])).filter(isNew);
    chosen.push(
      itemAt(
        left.toSorted((a, b) => past(a).asked - past(b).asked),
        0,
      ),
    );
  }
  return shuffled(random, chosen);
}
