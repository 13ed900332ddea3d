import { isHardest } from "../facts.ts";
import { itemAt } from "../lists.ts";
import { phrase } from "../phrase.ts";
import { pick, shuffled, type Random } from "../random.ts";
import { editionOf, hasNegatives, signed } from "../tribulation/grid.ts";
import { operand } from "../tribulation/sums.ts";
import { TABLES, tablesOf, type Maths } from "../variant.ts";
import { formOf, QUESTIONS, questionsOf, type Form, type Question, type State } from "./state.ts";

/** What is known of one fact, for whoever is about to be asked. `ago` is in rounds, or Infinity. */
export type Past = (question: Question) => { ago: number; missed: boolean };

/** The six hardest facts come round so many times as fast. */
const HARDEST_PACE = 3;

/** The rest take their turn, so that a round is still a fair sample of the table. */
const COMING_BACK = { board: 2, tablets: 3 };

const isSameFact = ([a, b]: Question, [c, d]: Question) =>
  (a === c && b === d) || (a === d && b === c);

const distinct = (all: Question[]) =>
  all.filter((one, at) => all.findIndex((other) => isSameFact(one, other)) === at);

const factsOf = (tables: readonly number[], factors = TABLES) =>
  tables.flatMap((table) => factors.map((by): Question => [table, by]));

/** Each fact of these tables, both ways round where both are among them, the longest unasked first. */
export function inTurn(random: Random, tables: readonly number[], past: Past) {
  return shuffled(random, factsOf(tables))
    .map((question) => ({
      question,
      due: Math.min(
        past(question).ago * (isHardest(question) ? HARDEST_PACE : 1),
        Number.MAX_VALUE,
      ),
    }))
    .sort((a, b) => b.due - a.due)
    .map(({ question }) => question);
}

/**
 * Some facts that were missed, from any table; one of the hardest, if the class is preparing for
 * the check; and then those whose turn it is. The last chosen are the likeliest to have been met,
 * so they are asked as divisions and missing numbers.
 */
export function chooseQuestions(
  random: Random,
  on: keyof typeof QUESTIONS,
  tables: readonly number[],
  past: Past,
  isPreparing = false,
): { question: Question; form: Form }[] {
  const [own, any] = [inTurn(random, tables, past), inTurn(random, TABLES, past)];
  const missed = distinct([...own, ...any].filter((question) => past(question).missed));
  const hardest = isPreparing ? any.filter(isHardest).slice(0, 1) : [];
  const chosen = distinct([...missed.slice(0, COMING_BACK[on]), ...hardest, ...own]).slice(
    0,
    QUESTIONS[on],
  );
  const products = Math.ceil(chosen.length * 0.6);
  const formAt = (at: number): Form =>
    at < products ? "product" : at % 2 ? "quotient" : "missing";
  return shuffled(
    random,
    chosen.map((question, at) => ({ question, form: formAt(at) })),
  );
}

/** Each fact once, from the numbers that are on this maths' grid. */
function factsWithin(maths: Maths): Question[] {
  const edition = editionOf(maths);
  const factors = edition.digits.filter((digit) => Math.abs(digit) > 1);
  const usual = hasNegatives(edition) ? factors.filter((factor) => factor < 0) : factors;
  return distinct(factsOf(tablesOf(maths).length > 0 ? tablesOf(maths) : usual, factors));
}

/** Half are products. */
const FORMS = ["product", "product", "quotient", "missing"] as const;

export function sumFor([table, by]: Question, form: Form) {
  const [a, b, product] = [operand(table), operand(by), signed(table * by)];
  if (form === "product") return { text: phrase("sum.product", { a, b }), answer: product };
  return { text: phrase(`sum.${form}`, { a, product }), answer: signed(by) };
}

/** Those that the board has shown. */
export const sumsAsked = ({ setup, front }: State) =>
  questionsOf(setup)
    .slice(0, front.asked)
    .map((question, at) => sumFor(question, formOf(setup, 0, at)));

/** For the buzzers. No fact comes again until all have been asked, nor twice running. */
export function chooseSums(random: Random, maths: Maths, count: number) {
  const all = factsWithin(maths);
  const facts: Question[] = [];
  while (facts.length < count) {
    const again = shuffled(random, all);
    facts.push(...(again[0] === facts.at(-1) ? again.toReversed() : again));
  }
  // The forms are dealt in fours, so that a short round has each.
  let forms: Form[] = [];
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
