import { range } from "../lists.ts";
import { inSeatOrder, type Pair } from "./competition.ts";

/** The circle method. With an odd count, each entrant rests in exactly one round. */
export function roundRobin(count: number): Pair[][] {
  const circle = count % 2 === 1 ? count : count - 1;
  return range(0, circle - 1).map((round) => [
    ...range(1, (circle - 1) / 2).map((step) =>
      inSeatOrder([(round + step) % circle, (round - step + circle) % circle]),
    ),
    ...(circle < count ? [inSeatOrder([round, circle])] : []),
  ]);
}

/**
 * The schedule for `count` entrants, keeping the first `begun` rounds. Every other match goes in
 * the earliest round, from the one now being played, in which both sides are free.
 */
export function rescheduled(rounds: readonly Pair[][], begun: number, count: number): Pair[][] {
  const kept = rounds.slice(0, begun).map((round) => [...round]);
  const placed = new Set(kept.flat().map(String));
  for (const pair of roundRobin(count).flat()) {
    if (placed.has(String(pair))) continue;
    const free = kept.find(
      (round, at) => at >= begun - 1 && !round.some((other) => other.some((e) => pair.includes(e))),
    );
    if (free) free.push(pair);
    else kept.push([pair]);
  }
  return kept;
}
