import { itemAt, range } from "../lists.ts";
import { refuse } from "../refusal.ts";
import { hasBegun, type Match, type Pair } from "./competition.ts";

type Slots = (number | null)[];

/** Top seeds get the byes and meet as late as can be. No bye ever meets another. */
export function seededSlots(count: number): Slots {
  let order = [0];
  while (order.length < count) {
    const size = order.length * 2;
    order = order.flatMap((seed) => [seed, size - 1 - seed]);
  }
  return order.map((seed) => (seed < count ? seed : null));
}

/** Who goes through. A level game sends nobody; of two who have both left, the first stands in. */
export function throughFrom({ bye, sides, result }: Match): number | null {
  if (bye) return sides[0] ?? sides[1];
  return result?.winner ?? (result?.source === "walkover" ? sides[0] : null);
}

/** Every round to the final, filled in as far as the results go. */
export function bracket(slots: Slots, matchOf: (pair: Pair) => Match): Match[][] {
  const rounds: Match[][] = [];
  for (let field = slots; field.length > 1;) {
    const round = range(0, field.length / 2 - 1).map((place): Match => {
      const [a = null, b = null] = field.slice(place * 2);
      if (a !== null && b !== null) return matchOf([a, b]);
      const span = 2 ** rounds.length;
      const empty = (side: number) =>
        slots.slice(side * span, (side + 1) * span).every((slot) => slot === null);
      const bye = empty(place * 2) || empty(place * 2 + 1);
      return { fixtureId: null, sides: [a, b], bye, result: null, game: null };
    });
    rounds.push(round);
    field = round.map(throughFrom);
  }
  return rounds;
}

/**
 * A late joiner meets the lowest seed who has not yet played: in place of a bye if there is one,
 * and otherwise in a qualifying round added before the rest.
 */
export function withLateJoiner(slots: Slots, rounds: Match[][], joiner: number): Slots {
  const busy = new Set(rounds.flat().flatMap((match) => (hasBegun(match) ? match.sides : [])));
  const waiting = slots
    .flatMap((entrant) => (entrant === null || busy.has(entrant) ? [] : [entrant]))
    .toSorted((a, b) => b - a);
  if (waiting.length === 0) refuse("too-late.league");
  const facing = (within: Slots, entrant: number) => within.indexOf(entrant) ^ 1;
  const withBye = waiting.find((entrant) => slots[facing(slots, entrant)] === null);
  const wider = withBye === undefined ? slots.flatMap((entrant) => [entrant, null]) : slots;
  return wider.with(facing(wider, withBye ?? itemAt(waiting, 0)), joiner);
}
