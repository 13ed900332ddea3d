import { range } from "../lists.ts";
import type { Match } from "./competition.ts";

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
