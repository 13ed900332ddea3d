import { itemAt } from "../lists.ts";
import { phrase } from "../phrase.ts";
import { pick, shuffled, type Random } from "../random.ts";
import { editionOf, hasNegatives, signed } from "../tribulation/grid.ts";
import { operand } from "../tribulation/sums.ts";
import { TABLES, tablesOf, type Maths } from "../variant.ts";
import { QUESTIONS, type Question } from "./state.ts";

/** What is known of one fact, for whoever is about to be asked. */
export type Past = (question: Question) => { asked: number; missed: boolean };

/** The rest are new, so that a round is still a fair sample of the table. */
const COMING_BACK = { board: 2, tablets: 3 };

const isSameFact = ([a, b]: Question, [c, d]: Question) =>
  (a === c && b === d) || (a === d && b === c);

const factsOf = (tables: readonly number[], factors = TABLES) =>
  tables.flatMap((table) => factors.map((by): Question => [table, by]));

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

/** Each fact once, from the numbers that are on this maths' grid. */
function factsWithin(maths: Maths): Question[] {
  const edition = editionOf(maths);
  const factors = edition.digits.filter((digit) => Math.abs(digit) > 1);
  const usual = hasNegatives(edition) ? factors.filter((factor) => factor < 0) : factors;
  const all = factsOf(tablesOf(maths).length > 0 ? tablesOf(maths) : usual, factors);
  return all.filter((fact, at) => all.findIndex((other) => isSameFact(fact, other)) === at);
}

/** Half are products. */
const FORMS = ["product", "product", "quotient", "missing"] as const;

function sumFor([table, by]: Question, form: (typeof FORMS)[number]) {
  const [a, b, product] = [operand(table), operand(by), signed(table * by)];
  if (form === "product") return { text: phrase("sum.product", { a: b, b: a }), answer: product };
  return { text: phrase(`sum.${form}`, { a, product }), answer: signed(by) };
}

/** For the buzzers. No fact comes again until all have been asked, nor twice running. */
export function chooseSums(random: Random, maths: Maths, count: number) {
  const all = factsWithin(maths);
  const facts: Question[] = [];
  while (facts.length < count) {
    const again = shuffled(random, all);
    facts.push(...(again[0] === facts.at(-1) ? again.toReversed() : again));
  }
  // The forms are dealt in fours, so that a short round has each.
  let forms: (typeof FORMS)[number][] = [];
  return facts.slice(0, count).map(([table, by], at) => {
    if (at % FORMS.length === 0) forms = shuffled(random, FORMS);
    const mayTurn = tablesOf(maths).length === 0;
    const fact = pick<Question>(
      random,
      mayTurn
        ? [
            [table, by],
            [by, table],
          ]
        : [[table, by]],
    );
    return sumFor(fact, itemAt(forms, at % FORMS.length));
  });
}
