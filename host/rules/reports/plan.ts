// The weeks of a class's plan. Where it has got to follows from its games since the plan began.
import { HARDEST_FIRST, PLAN_ORDER } from "../facts.ts";
import { itemAt, range } from "../lists.ts";
import { MOST_TABLES } from "../variant.ts";
import type { GameResult } from "./attempts.ts";
import { classOn, directAnswers, ENOUGH, evidenceOf, shareMissed } from "./evidence.ts";

/** A table comes back if the class got more than this share of its answers wrong. */
const COMES_BACK_SHARE = 0.2;
const WEEKS_SHOWN = 4;
/** Of a plan with a date, one week in so many is kept for going over tables again. */
const REVISING_EVERY = 4;

export interface PlanWeek {
  tables: number[];
  /** They have come back, as too much of them was missed or they are the hardest. */
  again: boolean;
}

export interface PlanSoFar {
  first: number;
  games: readonly (GameResult & { week: number })[];
  pupils: readonly string[];
  thisWeek: number;
}

const afresh = (tables: number[]) => tables.map((table) => ({ tables: [table], again: false }));

const weeksPlayed = ({ games, thisWeek }: PlanSoFar) =>
  [...new Set(games.map(({ week }) => week))]
    .filter((week) => week < thisWeek)
    .map((week) => games.filter((game) => game.week === week));

/**
 * This week's table, and those to come. A week in which the class did not practise its table, such
 * as a holiday, moves nothing on. A table that went badly comes back after a week of another.
 */
export function weeksAhead(plan: PlanSoFar): PlanWeek[] {
  const ahead = afresh(PLAN_ORDER.slice(PLAN_ORDER.indexOf(plan.first)));
  for (const games of weeksPlayed(plan)) {
    const { tables, again } = itemAt(ahead, 0);
    const table = itemAt(tables, 0);
    const taught = games.filter((game) => game.tables?.includes(table));
    if (taught.length === 0) continue;
    ahead.shift();
    if (ahead.length < 3) ahead.push(...afresh(PLAN_ORDER));
    const result = classOn(evidenceOf(directAnswers(taught, plan.pupils)), table);
    // Once only, or two hard tables would take turns for the rest of the year.
    if (!again && result.asked >= ENOUGH && shareMissed(result) > COMES_BACK_SHARE)
      ahead.splice(1, 0, { tables, again: true });
  }
  return [...ahead, ...afresh(PLAN_ORDER)].slice(0, WEEKS_SHOWN);
}

/** A table's share of the time: 1 for the easiest, and 6 for the hardest. */
const weightOf = (table: number) => 6 - HARDEST_FIRST.indexOf(table) / 2;

const weightIn = (tables: number[]) => tables.reduce((sum, table) => sum + weightOf(table), 0);

/** The first of these tables that make one week's fair share. Easy ones share a week. */
function firstShare(left: number[], weeks: number): number[] {
  const shares = range(1, Math.min(MOST_TABLES, left.length - weeks + 1))
    .map((count) => left.slice(0, count))
    .map((tables) => ({ tables, off: Math.abs(weightIn(tables) - weightIn(left) / weeks) }));
  return itemAt(
    shares.toSorted((a, b) => a.off - b.off),
    0,
  ).tables;
}

/**
 * The same for a plan that must reach every table before the week of the check. It is shared out
 * afresh each week, so a holiday makes the other weeks fuller. The last weeks, and that of the
 * check, go back to the tables that are hardest and most missed.
 */
export function weeksUntil(checkWeek: number, plan: PlanSoFar): PlanWeek[] {
  const past = weeksPlayed(plan);
  const taught = past.flatMap((games) => [...new Set(games.flatMap(({ tables = [] }) => tables))]);
  const start = PLAN_ORDER.indexOf(plan.first);
  const order = [...PLAN_ORDER.slice(start), ...PLAN_ORDER.slice(0, start)];
  const evidence = evidenceOf(directAnswers(past.flat(), plan.pupils));
  const need = (table: number) =>
    (weightOf(table) + 20 * shareMissed(classOn(evidence, table))) /
    taught.filter((one) => one === table).length;
  const revising = Math.floor((past.length + checkWeek - plan.thisWeek - 1) / REVISING_EVERY);

  return range(plan.thisWeek, Math.min(checkWeek, plan.thisWeek + WEEKS_SHOWN - 1)).map((week) => {
    const left = order.filter((table) => !taught.includes(table));
    const again = left.length === 0;
    const tables = again
      ? order.toSorted((a, b) => need(b) - need(a)).slice(0, 2)
      : firstShare(left, Math.max(1, Math.min(left.length, checkWeek - week - revising)));
    taught.push(...tables);
    return { tables: tables.toSorted((a, b) => a - b), again };
  });
}
