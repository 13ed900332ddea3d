import { itemAt } from "./lists.ts";

/** Gives the next number from 0 up to, but not including, 1. */
export type Random = () => number;

export const MAX_SEED = 2 ** 32 - 1;

/** Spreads every bit of a 32-bit word over all the others (MurmurHash3's constants). */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/**
 * The same seed and `streams` always give the same numbers. Streams let a pure rule draw afresh
 * for "disk 7, seat 2" without carrying a generator in its state.
 */
export function seededRandom(seed: number, ...streams: number[]): Random {
  let counter = streams.reduce((sum, stream) => scramble(sum + stream + 1), scramble(seed));
  return () => {
    counter = (counter + 0x9e3779b9) >>> 0;
    return scramble(counter) / 2 ** 32;
  };
}

/** A whole number from 0 to `count - 1`. */
export function below(random: Random, count: number): number {
  return Math.floor(random() * count);
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return itemAt(items, below(random, items.length));
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(below(random, left.length), 1));
}
