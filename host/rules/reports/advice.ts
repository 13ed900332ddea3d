// What a class should do next: its table and its homework.
import { HARDEST_FIRST, PLAN_ORDER } from "../facts.ts";
import { itemAt } from "../lists.ts";
import { phrase, type Phrase } from "../phrase.ts";
import { tablesOf, type Maths } from "../variant.ts";
import {
  ENOUGH,
  SECURE_SHARE,
  shareMissed,
  classOn,
  standingOn,
  type Evidence,
  type FactEvidence,
  type PupilEvidence,
} from "./evidence.ts";

const JUNIOR_TABLES = [2, 3, 4, 5];
/** A child who is secure in eleven tables will, by chance, often miss this much of one of them. */
const CHANCE_SHARE = 1 / 3;
const MOST_FACTS = 8;
const LEVELS = { weak: 1, nearly: 2, "too-few": 2, secure: 3 } as const;

export interface Advice {
  /** The table for the next lesson. */
  table: number;
  /** It was chosen for what has gone wrong in it, and not only to find out more. */
  isWeak: boolean;
  why: Phrase;
  /** The pupils with a weak table, those who miss most first. */
  toSee: string[];
  /** The group's weakest facts. */
  facts: FactEvidence[];
  /** For each pupil: their earliest weak table or else the class's, at a level from 1, the easiest. */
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

/** The earliest weak table. A narrow miss by a child who is secure in the rest is put down to chance. */
function tableToMend(pupil: PupilEvidence, within: number[]): number | undefined {
  const isChance = (table: number) => {
    const own = standingOn(pupil, table);
    const rest = { asked: -own.asked, missed: -own.missed };
    for (const { asked, missed } of pupil.tables) {
      rest.asked += asked;
      rest.missed += missed;
    }
    const isSecure = rest.asked >= ENOUGH && shareMissed(rest) <= SECURE_SHARE;
    return isSecure && shareMissed(own) <= CHANCE_SHARE;
  };
  return pupil.weak.find((table) => within.includes(table) && !isChance(table));
}

/** Its lesson's. Failing that, one that it has worked on: the advice may be to try a new one. */
function classTable(evidence: Evidence, maths: Maths, next: Pick<Advice, "table" | "isWeak">) {
  const taught = PLAN_ORDER.find((table) => tablesOf(maths).includes(table));
  const [mostAsked] = tablesWithin(maths)
    .map((table) => classOn(evidence, table))
    .filter(({ asked }) => asked > 0 && !next.isWeak)
    .sort((a, b) => b.asked - a.asked);
  return taught ?? mostAsked?.table ?? next.table;
}

/** `hints` are the tables of sums that went wrong in games. They count only when nothing is known. */
export function adviceOn(
  evidence: Evidence,
  hints: readonly number[] = [],
  maths: Maths = {},
): Advice {
  const within = tablesWithin(maths);
  const worst = (pupil: PupilEvidence) =>
    Math.max(...pupil.weak.map((table) => shareMissed(standingOn(pupil, table))));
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
  const usual = classTable(evidence, maths, next);
  return {
    ...next,
    toSee: weak.map(({ id }) => id),
    facts: facts.slice(0, MOST_FACTS),
    homework: evidence.pupils.map((pupil) => {
      const table = tableToMend(pupil, within) ?? usual;
      return { id: pupil.id, table, level: LEVELS[standingOn(pupil, table).verdict] };
    }),
  };
}
