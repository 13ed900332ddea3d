import { itemAt } from "../lists.ts";
import { classOn } from "./advice.ts";
import type { GameResult } from "./attempts.ts";
import { directAnswers, ENOUGH, evidenceOf, shareMissed } from "./evidence.ts";

/** Each table comes after those that it can be built from by doubling or adding. */
export const PLAN_ORDER = [2, 10, 5, 3, 4, 8, 6, 9, 7, 11, 12];
/** A table comes back if the class got more than this share of its answers wrong. */
const COMES_BACK_SHARE = 0.2;

/** Where the plan has got to follows from the class's games. */
interface WeeklyPlan {
  first: number;
  /** ISO 8601. */
  since: string;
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
  { first, since }: WeeklyPlan,
  games: readonly (GameResult & { week: number })[],
  pupils: readonly string[],
  thisWeek: number,
): PlanWeek[] {
  const weeks = games.map(({ week }) => week);
  const ahead = afresh(PLAN_ORDER.slice(PLAN_ORDER.indexOf(first)));
  for (const week of new Set(weeks.filter((one) => one < thisWeek))) {
    const { table, again } = itemAt(ahead, 0);
    const taught = games.filter(
      (game) => game.week === week && game.startedAt >= since && game.tables?.includes(table),
    );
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
