// What a class should do next: its table and its homework.
import { HARDEST_FIRST } from "../facts.ts";
import { itemAt } from "../lists.ts";
import { phrase, type Phrase } from "../phrase.ts";
import { type Maths } from "../variant.ts";
import {
  ENOUGH,
  shareMissed,
  classOn,
  standingOn,
  type Evidence,
  type FactEvidence,
  type PupilEvidence,
} from "./evidence.ts";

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
  const worst = (pupil: PupilEvidence) => shareMissed(standingOn(pupil, itemAt(pupil.weak, 0)));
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
      return { id: pupil.id, table, level: LEVELS[standingOn(pupil, table).verdict] };
    }),
  };
}
