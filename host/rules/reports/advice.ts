// What a class should do next: its table, its homework, and the weeks of its plan.
import { itemAt } from "../lists.ts";
import { phrase, type Phrase } from "../phrase.ts";
import { TABLES, type Maths } from "../variant.ts";
import {
  ENOUGH,
  shareMissed,
  directAnswers,
  evidenceOf,
  type Evidence,
  type FactEvidence,
  type PupilEvidence,
} from "./evidence.ts";
import type { GameResult } from "./attempts.ts";

/** Where to look first, when nothing is known: the tables that children find hardest. */
const HARDEST_FIRST = [7, 8, 6, 9, 12, 4, 3, 11, 5, 2, 10];
const JUNIOR_TABLES = [2, 3, 4, 5];
/** As many as sit round a table with the teacher. */
const MOST_TO_SEE = 6;
const MOST_FACTS = 8;
const LEVELS = { weak: 1, nearly: 2, "too-few": 2, secure: 3 } as const;

export interface Advice {
  /** The table for the next lesson. */
  table: number;
  /** It was chosen for what has gone wrong in it, and not only to find out more. */
  isWeak: boolean;
  why: Phrase;
  /** The pupils with a weak table, those who miss most first, and how many more there are. */
  toSee: string[];
  more: number;
  /** The group's weakest facts. */
  facts: FactEvidence[];
  /** For each pupil: their weakest table or else the next lesson's, at a level from 1, the easiest. */
  homework: { id: string; table: number; level: 1 | 2 | 3 }[];
}

/** The tables that a class with this maths can be asked. */
export const tablesWithin = ({ edition }: Maths): number[] =>
  edition === "junior" ? JUNIOR_TABLES : HARDEST_FIRST;

const on = ({ tables }: PupilEvidence, table: number) => itemAt(tables, TABLES.indexOf(table));

/** How a group stands on one table. */
function classOn({ pupils }: Evidence, table: number) {
  const all = pupils.map((pupil) => on(pupil, table));
  return {
    table,
    judged: all.filter(({ verdict }) => verdict !== "too-few").length,
    weak: all.filter(({ verdict }) => verdict === "weak").length,
    asked: all.reduce((sum, { asked }) => sum + asked, 0),
    missed: all.reduce((sum, { missed }) => sum + missed, 0),
  };
}

function nextTable(
  evidence: Evidence,
  facts: FactEvidence[],
  within: number[],
  hint?: number,
): Pick<Advice, "table" | "isWeak" | "why"> {
  const tables = within.map((table) => classOn(evidence, table));
  const [worst] = tables
    .filter(({ weak }) => weak > 0)
    .sort((a, b) => b.weak - a.weak || shareMissed(b) - shareMissed(a));
  if (worst) {
    const why = phrase(evidence.pupils.length === 1 ? "advice.weak-alone" : "advice.weak", worst);
    return { table: worst.table, isWeak: true, why };
  }

  const holds = (table: number) => facts.filter(({ a, b }) => a === table || b === table).length;
  const [shaky] = tables
    .filter(({ table, asked }) => asked > 0 && holds(table) > 0)
    .sort((a, b) => holds(b.table) - holds(a.table) || b.missed - a.missed);
  if (shaky) {
    const { table } = shaky;
    return { table, isWeak: true, why: phrase("advice.facts", { table, count: holds(table) }) };
  }

  // Of the tables on which most of the group has no verdict yet, the one with most misses.
  const [begun] = tables
    .filter(({ asked, judged }) => asked > 0 && judged * 2 < evidence.pupils.length)
    .sort((a, b) => b.missed - a.missed || b.asked - a.asked);
  if (begun) {
    const { table, asked, missed } = begun;
    const why = phrase("advice.unsure", { table, asked, right: asked - missed, enough: ENOUGH });
    return { table, isWeak: false, why };
  }

  if (evidence.answers === 0 && hint !== undefined)
    return { table: hint, isWeak: true, why: phrase("advice.hint", { table: hint }) };
  const { table } = itemAt(
    tables.toSorted((a, b) => a.asked - b.asked),
    0,
  );
  const why = phrase(evidence.answers > 0 ? "advice.move-on" : "advice.nothing", { table });
  return { table, isWeak: false, why };
}

/** `hints` are the tables of sums that went wrong in games. They count only when nothing is known. */
export function adviceOn(
  evidence: Evidence,
  hints: readonly number[] = [],
  maths: Maths = {},
): Advice {
  const within = tablesWithin(maths);
  const worst = (pupil: PupilEvidence) => shareMissed(on(pupil, itemAt(pupil.weak, 0)));
  const weak = evidence.pupils
    .filter((pupil) => pupil.weak.length > 0)
    .sort((a, b) => b.weak.length - a.weak.length || worst(b) - worst(a));
  const facts = evidence.facts
    .filter(({ verdict }) => verdict === "weak")
    .sort((a, b) => shareMissed(b) - shareMissed(a));
  const next = nextTable(
    evidence,
    facts,
    within,
    within.find((table) => hints.includes(table)),
  );
  return {
    ...next,
    toSee: weak.slice(0, MOST_TO_SEE).map(({ id }) => id),
    more: Math.max(0, weak.length - MOST_TO_SEE),
    facts: facts.slice(0, MOST_FACTS),
    homework: evidence.pupils.map((pupil) => {
      const table = pupil.weak.find((one) => within.includes(one)) ?? next.table;
      return { id: pupil.id, table, level: LEVELS[on(pupil, table).verdict] };
    }),
  };
}

/** Each table comes after those that it can be built from by doubling or adding. */
export const PLAN_ORDER = [2, 10, 5, 3, 4, 8, 6, 9, 7, 11, 12];
/** A table comes back if the class got more than this share of its answers wrong. */
const COMES_BACK_SHARE = 0.2;

/** Where the plan has got to follows from the class's games since it began. */
interface WeeklyPlan {
  first: number;
}

interface PlanWeek {
  table: number;
  /** It has come back, because too much of it was missed. */
  again: boolean;
}

const afresh = (tables: number[]) => tables.map((table) => ({ table, again: false }));

/**
 * This week's table, and those to come. A week in which the class did not practise its table, such
 * as a holiday, moves nothing on. A table that went badly comes back after a week of another.
 */
export function weeksAhead(
  { first }: WeeklyPlan,
  games: readonly (GameResult & { week: number })[],
  pupils: readonly string[],
  thisWeek: number,
): PlanWeek[] {
  const weeks = games.map(({ week }) => week);
  const ahead = afresh(PLAN_ORDER.slice(PLAN_ORDER.indexOf(first)));
  for (const week of new Set(weeks.filter((one) => one < thisWeek))) {
    const { table, again } = itemAt(ahead, 0);
    const taught = games.filter((game) => game.week === week && game.tables?.includes(table));
    if (taught.length === 0) continue;
    ahead.shift();
    if (ahead.length < 3) ahead.push(...afresh(PLAN_ORDER));
    const result = classOn(evidenceOf(directAnswers(taught, pupils)), table);
    // Once only, or two hard tables would take turns for the rest of the year.
    if (!again && result.asked >= ENOUGH && shareMissed(result) > COMES_BACK_SHARE)
      ahead.splice(1, 0, { table, again: true });
  }
  return [...ahead, ...afresh(PLAN_ORDER)].slice(0, 4);
}
