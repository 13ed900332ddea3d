// Who meets whom in a league and in a knock-out, and a league's table.
import { range, itemAt } from "../lists.ts";
import { inSeatOrder, hasBegun, type Pair, type Match } from "./competition.ts";
import { refuse } from "../refusal.ts";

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

export interface Standing {
  entrant: number;
  /** Shared when no tie-break separates two entrants. */
  place: number;
  played: number;
  won: number;
  drawn: number;
  lost: number;
  /** Disks won, or hit points left, less the opponents'. */
  difference: number;
  points: number;
}

function standingOf(entrant: number, matches: readonly Match[]): Omit<Standing, "place"> {
  const line = { entrant, played: 0, won: 0, drawn: 0, lost: 0, difference: 0 };
  for (const { sides, result } of matches) {
    if (!result || !sides.includes(entrant)) continue;
    // Both sides have left: the match is void.
    if (result.winner === null && result.source === "walkover") continue;
    line.played += 1;
    line[result.winner === null ? "drawn" : result.winner === entrant ? "won" : "lost"] += 1;
    const [low, high] = result.scores ?? [0, 0];
    line.difference += sides.some((side) => side !== null && side > entrant)
      ? low - high
      : high - low;
  }
  return { ...line, points: line.won * 3 + line.drawn };
}

/** The message `tie-breaks.league` tells the class this order. */
export function leagueTable(count: number, matches: readonly Match[]): Standing[] {
  const lines = range(0, count - 1).map((entrant) => standingOf(entrant, matches));
  const ranked = lines.map((line) => {
    const among = matches.filter(({ sides }) =>
      sides.every((side) => side !== null && lines[side]?.points === line.points),
    );
    return { line, headToHead: standingOf(line.entrant, among).points };
  });
  type Ranked = (typeof ranked)[number];
  const order = (a: Ranked, b: Ranked) =>
    b.line.points - a.line.points ||
    b.headToHead - a.headToHead ||
    b.line.won - a.line.won ||
    b.line.difference - a.line.difference;
  return ranked.toSorted(order).map((one) => ({
    ...one.line,
    place: 1 + ranked.filter((other) => order(other, one) < 0).length,
  }));
}
