// What a lesson came to for the class as a whole, and whose turn it is to explain.
import { pick, type Random } from "../random.ts";
import type { Together } from "../record.ts";
import { tablesOf, variantOf } from "../variant.ts";
import type { Found, State } from "./state.ts";
import { sumsOf } from "./sums.ts";

type Product = [number, number];

const MOST_TOLD = { lines: 6, facts: 10 };

/** The lines that children found for the lesson's own disks. In Chart each covers one disk. */
export const ownLines = ({ found }: State): Found[] =>
  found.filter(({ turned, practice }) => !turned && !practice);

export function togetherOf(state: State): Together {
  const { settings, disks } = state.setup;
  const { mode, timeLimitMinutes, lowestDisk, highestDisk, tables = [] } = settings;
  // How many disks a table lesson has is down to its grid, which nobody chose.
  const range = tablesOf(settings).length > 0 ? [] : [disks.length, lowestDisk, highestDisk];
  return {
    mode,
    task: JSON.stringify([mode, variantOf(settings), timeLimitMinutes, range, tables]),
    count: ownLines(state).length,
    explainers: state.explainers,
  };
}

function productsOf({ setup }: State, { digits, sum }: Found): Product[] {
  const written = sumsOf(digits, setup.settings).find(({ text }) => text === sum);
  return (written?.products ?? []).map(([a, b]) => (a <= b ? [a, b] : [b, a]));
}

/** The same for two lines that hold the same numbers, in whatever order. */
export const tilesOf = (digits: number[]): string => digits.toSorted((a, b) => a - b).join();

const size = ([a, b]: Product) => Math.abs(a * b);
const isWorthTelling = (fact: Product) => fact.every((factor) => Math.abs(factor) > 1);

/** The children's own lines come before those that were turned, and the hardest facts first. */
export function recapOf(state: State): { lines: Found[]; facts: Product[] } {
  const ranked = state.found
    .filter(({ practice }) => !practice)
    .map((line) => ({ line, products: productsOf(state, line) }))
    .map((each) => ({ ...each, hardest: Math.max(0, ...each.products.map(size)) }))
    .toSorted((a, b) => Number(a.line.turned) - Number(b.line.turned) || b.hardest - a.hardest);
  const numbersOf = ({ disk, digits }: Found) => `${disk} ${tilesOf(digits)}`;
  const firstsBy = (key: (line: Found) => string | number) =>
    ranked.filter(({ line }, at) => ranked.findIndex((one) => key(one.line) === key(line)) === at);
  const lines = new Set([...firstsBy(({ disk }) => disk), ...firstsBy(numbersOf)]);
  const facts = new Map(
    ranked.flatMap(({ products }) => products.filter(isWorthTelling).map((f) => [f.join(), f])),
  );
  return {
    lines: [...lines]
      .slice(0, MOST_TOLD.lines)
      .map(({ line }) => line)
      .toSorted((a, b) => a.disk - b.disk),
    facts: [...facts.values()].slice(0, MOST_TOLD.facts).toSorted((a, b) => size(a) - size(b)),
  };
}

/**
 * Everyone explains once before anyone does twice, in an order that nobody can foresee. A child who
 * is new or has been away joins the present round, and is not made to catch up on those before.
 */
export function nextExplainer(
  present: readonly string[],
  earlier: readonly string[],
  random: Random,
): string | null {
  const rounds = new Map<string, number>();
  let latest = 0;
  const roundsOf = (pupil: string) => Math.max(rounds.get(pupil) ?? 0, latest - 1);
  for (const pupil of earlier) {
    rounds.set(pupil, roundsOf(pupil) + 1);
    latest = Math.max(latest, roundsOf(pupil));
  }
  const others = present.length > 1 ? present.filter((one) => one !== earlier.at(-1)) : present;
  const fewest = Math.min(...others.map(roundsOf));
  const due = others.filter((pupil) => roundsOf(pupil) === fewest);
  return due.length > 0 ? pick(random, due) : null;
}
