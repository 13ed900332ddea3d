// The questions of a practice check, within the limits of England's Multiplication Tables Check.
import { CHECK, factKey, isHardest } from "../facts.ts";
import { shuffled, type Random } from "../random.ts";
import { TABLES } from "../variant.ts";
import { inTurn, type Past } from "./questions.ts";
import type { Question } from "./state.ts";

type Limits = readonly [least: number, most: number];

/** How often each table may be the first factor. */
function limitsOf(table: number): Limits {
  if (table === 2 || table === 10) return [0, 2];
  return [3, 4, 5, 11].includes(table) ? [1, 3] : [2, 4];
}
const EARLY_TABLES = [2, 5, 10];
const EARLY_TOGETHER: Limits = [3, 7];

/** Whether these first or second factors can still be made up to a whole check. */
function leavesRoom(factors: number[], slack: number): boolean {
  const lacking = (tables: number[], [least, most]: Limits) => {
    const count = factors.filter((factor) => tables.includes(factor)).length;
    return count > most + slack ? Infinity : Math.max(0, least - slack - count);
  };
  const each = (tables: readonly number[]) =>
    tables.reduce((sum, table) => sum + lacking([table], limitsOf(table)), 0);
  const early = Math.max(each(EARLY_TABLES), lacking(EARLY_TABLES, EARLY_TOGETHER));
  const later = each(TABLES.filter((table) => !EARLY_TABLES.includes(table)));
  return factors.length + early + later <= CHECK.count;
}

/** A second factor may be one outside each limit. */
const fits = (questions: Question[]) =>
  [0, 1].every((side) =>
    leavesRoom(
      questions.map((question) => question[side] ?? 0),
      side,
    ),
  );

const NEVER_ASKED: Past = () => ({ ago: Infinity, missed: false });

/**
 * The six hardest facts, and those whose turn it is. A class's misses play no part, so that one
 * week's scores can be set beside another's.
 */
export function chooseCheck(random: Random, past = NEVER_ASKED): Question[] {
  // The order of turns can leave no way to finish. Each new try keeps to it a little less.
  for (let stray = 0; ; stray += 4) {
    const order = inTurn(random, TABLES, past)
      .map((question, at) => ({
        question,
        place: isHardest(question) ? -1 : at + random() * stray,
      }))
      .sort((a, b) => a.place - b.place);
    const chosen = new Map<number, Question>();
    for (const { question } of order) {
      const key = factKey(...question);
      if (!chosen.has(key) && fits([...chosen.values(), question])) chosen.set(key, question);
      if (chosen.size === CHECK.count) return shuffled(random, [...chosen.values()]);
    }
  }
}
