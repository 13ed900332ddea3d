import type { MatchKind, GameRecord } from "../record.ts";
import type { Name } from "../phrase.ts";

export const MAX_ENTRANTS = 64;

export interface Entrant {
  /** A late joiner's, which begins with the place that it was given. Otherwise its place is its id. */
  id?: string;
  /** A team's name. A pupil who plays alone has none: names live only in the class. */
  team: Name | null;
  /** The id of the class's team that it follows. The first release did not say. */
  follows?: string | null;
  pupils: string[];
  withdrawn: boolean;
}

/** Two entrants, each by its place in `entrants`, which is also its seeding. */
export type Pair = [number, number];

export interface Result {
  /** Null for a draw. */
  winner: number | null;
  /** The lower-numbered entrant's comes first, as do its seat and its half of a fixture's id. */
  scores: [number, number] | null;
  source: "played" | "entered" | "walkover";
}

export type Draw =
  | { type: "league"; rounds: Pair[][] }
  /** The first round from top to bottom; null is a bye. */
  | { type: "knock-out"; slots: (number | null)[] };

export interface Competition {
  id: string;
  classId: string;
  name: string;
  game: MatchKind;
  entrants: Entrant[];
  draw: Draw;
  /** The teacher's word, by fixture. It outranks any game. */
  entered: Record<string, Result>;
  /** Games whose result the teacher has cleared. */
  struck: string[];
}

export type Played = Pick<GameRecord, "id" | "startedAt" | "fixture" | "finished" | "seats"> & {
  /** Known only of a game that is half played. */
  onTablets?: boolean;
};

export interface Match {
  /** Null until both sides are known, and for a bye. */
  fixtureId: string | null;
  sides: [number | null, number | null];
  bye: boolean;
  result: Result | null;
  /** The latest game for this match, finished or not. */
  game: Played | null;
}

export const inSeatOrder = ([a, b]: Pair): Pair => (a < b ? [a, b] : [b, a]);

export const entrantId = (entrants: readonly Entrant[], at: number): string =>
  entrants[at]?.id ?? String(at);

/**
 * Two entrants meet at most once, so they name their match. A result therefore survives a new
 * schedule, and lapses by itself when a correction sends someone else through.
 */
export function fixtureId({ id, entrants }: Competition, pair: Pair): string {
  return [id, ...inSeatOrder(pair).map((at) => entrantId(entrants, at))].join("-");
}

function resultOfGame({ seats: [first, second] }: Played, pair: Pair): Result | null {
  if (!first || !second) return null;
  const [low, high] = inSeatOrder(pair);
  const winner = first.place === second.place ? null : first.place < second.place ? low : high;
  return { winner, scores: [first.score, second.score], source: "played" };
}

/** Only the first release's games, which were not counted, go by their dates. */
const inOrderOfPlay = (a: Played, b: Played) =>
  (a.fixture?.attempt ?? 0) - (b.fixture?.attempt ?? 0) || a.startedAt.localeCompare(b.startedAt);

/** Looks up any pair's match: the teacher's word, else its last finished game, else a walkover. */
export function matchFinder(competition: Competition, games: readonly Played[]) {
  const byFixture = new Map<string, Played[]>();
  for (const game of games.toSorted(inOrderOfPlay)) {
    const key = game.fixture?.id;
    if (key?.startsWith(competition.id) && !competition.struck.includes(game.id))
      byFixture.set(key, [...(byFixture.get(key) ?? []), game]);
  }
  return (pair: Pair): Match => {
    const id = fixtureId(competition, pair);
    const played = byFixture.get(id) ?? [];
    const finished = played.findLast((game) => game.finished);
    const staying = pair.filter((entrant) => !competition.entrants[entrant]?.withdrawn);
    const walkover: Result | null =
      staying.length < 2 ? { winner: staying[0] ?? null, scores: null, source: "walkover" } : null;
    return {
      fixtureId: id,
      sides: pair,
      bye: false,
      result: competition.entered[id] ?? (finished && resultOfGame(finished, pair)) ?? walkover,
      game: played.at(-1) ?? null,
    };
  };
}

export const hasBegun = (match: Match): boolean => match.result !== null || match.game !== null;
