// How far each child has come: scores by the week, what they know and since when, and what is next.
import type { FactProgress, Progress, Score, WeekScores } from "../protocol/progress.ts";
import { dayOf } from "../rules/day.ts";
import { factKey, PLAN_ORDER } from "../rules/facts.ts";
import { itemAt } from "../rules/lists.ts";
import { TABLES, type Maths } from "../rules/variant.ts";
import { tablesWithin } from "../rules/reports/advice.ts";
import {
  onTable,
  tableStanding,
  type Answers,
  type DirectAnswer,
} from "../rules/reports/evidence.ts";
import { daysBetween, mondayOf, startOf, weekOf } from "./calendar.ts";

/** A check that was cut shorter than this cannot be compared with a whole one. */
const LEAST_OF_CHECK = 20;
const OLD_AFTER_WEEKS = 4;
const NEXT_FACTS = 3;

const FACTS = PLAN_ORDER.flatMap((table, at) =>
  PLAN_ORDER.slice(at).map((by) => ({ a: Math.min(table, by), b: Math.max(table, by) })),
);

function grouped<Key>(answers: readonly DirectAnswer[], keyOf: (answer: DirectAnswer) => Key) {
  const groups = new Map<Key, DirectAnswer[]>();
  for (const answer of answers) {
    const group = groups.get(keyOf(answer)) ?? [];
    group.push(answer);
    groups.set(keyOf(answer), group);
  }
  return groups;
}

function total(scores: (Score | null)[]): Score | null {
  const sum = (part: keyof Score) => scores.reduce((all, one) => all + (one?.[part] ?? 0), 0);
  return sum("asked") > 0 ? { right: sum("right"), asked: sum("asked") } : null;
}

function roundsIn(answers: readonly DirectAnswer[]) {
  return [...grouped(answers, ({ game }) => game)]
    .filter(([{ kind }]) => kind === "quick-facts")
    .map(([game, own]) => ({
      week: weekOf(startOf(game)),
      isCheck: game.isCheck && own.length >= LEAST_OF_CHECK,
      score: { right: own.filter(({ right }) => right).length, asked: own.length },
    }));
}

function scoresIn(rounds: ReturnType<typeof roundsIn>, week: number): WeekScores {
  const own = rounds.filter((round) => round.week === week);
  return {
    check: own.findLast(({ isCheck }) => isCheck)?.score ?? null,
    facts: total(own.map(({ isCheck, score }) => (isCheck ? null : score))),
  };
}

function factsIn(answers: readonly DirectAnswer[]): FactProgress[] {
  const byFact = grouped(answers, ({ question }) => factKey(...question));
  return FACTS.map(({ a, b }) => {
    const marks = (byFact.get(factKey(a, b)) ?? []).map(({ right }) => right);
    const asked = !marks.at(-1) ? "missed" : marks.at(-2) ? "known" : "right";
    return { a, b, state: marks.length > 0 ? asked : "unasked", wasMissed: marks.includes(false) };
  });
}

function secureSince(answers: readonly DirectAnswer[], table: number) {
  const own = onTable(answers, table);
  let from = own.length;
  while (tableStanding(own.slice(0, from)).verdict === "secure") from -= 1;
  const first = own[from];
  return first ? [{ table, since: dayOf(startOf(first.game)) }] : [];
}

function oldTables(answers: readonly DirectAnswer[], today: string) {
  return TABLES.flatMap((table) => {
    const last = onTable(answers, table).at(-1);
    const days = last ? daysBetween(dayOf(startOf(last.game)), today) : 0;
    const weeks = Math.floor(days / 7);
    return weeks >= OLD_AFTER_WEEKS ? { table, weeks } : [];
  });
}

/** Those that were missed, then those only just put right, then new ones. The earliest come first. */
function nextOf(facts: FactProgress[], maths: Maths): FactProgress[] {
  const within = tablesWithin(maths);
  const rank = ({ state, wasMissed }: FactProgress) =>
    state === "missed" ? 0 : wasMissed ? 1 : state === "unasked" ? 2 : 3;
  return facts
    .filter(({ a, b, state }) => state !== "known" && [a, b].some((one) => within.includes(one)))
    .sort((one, other) => rank(one) - rank(other))
    .slice(0, NEXT_FACTS);
}

export function progressOf(answers: Answers, maths: Maths, today: string): Progress {
  const rounds = [...answers.values()].map(roundsIn);
  const weeks = [...new Set(rounds.flat().map(({ week }) => week))].sort((a, b) => a - b);
  const pupils = [...answers].map(([id, own], at) => {
    const facts = factsIn(own);
    return {
      id,
      answers: own.length,
      weeks: weeks.map((week) => scoresIn(itemAt(rounds, at), week)),
      facts,
      secure: PLAN_ORDER.flatMap((table) => secureSince(own, table)),
      old: oldTables(own, today),
      next: nextOf(facts, maths),
    };
  });
  const together = weeks.map((_, at) => {
    const each = pupils.map((pupil) => itemAt(pupil.weeks, at));
    return {
      check: total(each.map(({ check }) => check)),
      facts: total(each.map(({ facts }) => facts)),
    };
  });
  return { today, weeks: weeks.map(mondayOf), together, pupils };
}
