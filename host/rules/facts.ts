// The 66 facts of the times tables, and how children find them.

export type Factors = readonly [number, number];

/** A times-table fact as one number, the same for 7×8 and 8×7: 708. */
export const factKey = (a: number, b: number): number => Math.min(a, b) * 100 + Math.max(a, b);

export const factorsOf = (key: number): [number, number] => [Math.floor(key / 100), key % 100];

/** Each table comes after those that it can be built from by doubling or adding. */
export const PLAN_ORDER = [2, 10, 5, 3, 4, 8, 6, 9, 7, 11, 12];

/** The tables, from the one that children find hardest. */
export const HARDEST_FIRST = [7, 8, 6, 9, 12, 4, 3, 11, 5, 2, 10];

/** The most missed in 1.3 million children's answers (Flurrish, 2016). They are not the largest. */
const HARDEST_FACTS = [608, 708, 408, 607, 709, 707];

export const isHardest = ([a, b]: Factors): boolean => HARDEST_FACTS.includes(factKey(a, b));

const easeOf = (factor: number) =>
  HARDEST_FIRST.includes(factor) ? HARDEST_FIRST.indexOf(factor) : HARDEST_FIRST.length;

/** Higher for a fact that children find harder. One easy table, such as 10, makes it easy. */
export function difficultyOf([a, b]: Factors): number {
  const eases = [easeOf(Math.abs(a)), easeOf(Math.abs(b))];
  const cost = Math.max(...eases) * HARDEST_FIRST.length + Math.min(...eases);
  return isHardest([Math.abs(a), Math.abs(b)]) ? 1 : -cost;
}

/** The pace of England's national check. Quick facts have the same times, unless she sets another. */
export const CHECK = { count: 25, seconds: 6, restMs: 3000 };
