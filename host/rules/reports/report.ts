import { pupilsIn } from "../record.ts";
import { isContest, isRight, speakerOf, type Attempt, type GameResult } from "./attempts.ts";
import { SLIPS, type Slip } from "./attempts.ts";

export interface Tally {
  /** Includes the slow ones. */
  right: number;
  slow: number;
  wrong: number;
}

export interface FactLine extends Tally {
  /** `a` is never the larger. */
  a: number;
  b: number;
  verdict: "right" | "slow" | "wrong";
}

export interface PlayerLine extends Tally {
  /** A pupil's id, or `seat-N` in a game played without a class. */
  id: string;
  medianMs: number | null;
  /** The share right in each game played, oldest first. */
  shares: number[];
  trend: "rising" | "steady" | "falling" | null;
}

export interface Report extends Tally {
  games: number;
  facts: FactLine[];
  /** The weakest first. */
  weak: FactLine[];
  /** The times tables that cover most of the weak facts. */
  tables: number[];
  slips: { slip: Slip; count: number }[];
  players: PlayerLine[];
}

/** Whose answers count: everyone's, some pupils', or one seat's. */
export interface Scope {
  pupils?: readonly string[];
  seat?: number;
}

export const seatPlayer = (seat: number): string => `seat-${seat}`;

function tally(attempts: readonly Attempt[]): Tally {
  const right = attempts.filter(([, , mark]) => isRight(mark)).length;
  const slow = attempts.filter(([, , mark]) => mark === "slow").length;
  return { right, slow, wrong: attempts.length - right };
}

const shareRight = ({ right, wrong }: Tally) => right / (right + wrong);
const weakness = ({ right, slow, wrong }: Tally) => (wrong + slow / 2) / (right + wrong + 1);

function factLine(key: number, attempts: Attempt[]): FactLine {
  const counts = tally(attempts);
  const slow = counts.slow * 2 >= counts.right;
  const verdict = shareRight(counts) <= 0.75 ? "wrong" : slow ? "slow" : "right";
  return { a: Math.floor(key / 100), b: key % 100, ...counts, verdict };
}

/** The later half of the games against the earlier. One slip among a few answers is no trend. */
function trendOf(games: Attempt[][]): PlayerLine["trend"] {
  const half = Math.floor(games.length / 2);
  const [earlier, later] = [games.slice(0, half).flat(), games.slice(-half).flat()];
  if (half === 0 || earlier.length + later.length < 6) return null;
  const change = shareRight(tally(later)) - shareRight(tally(earlier));
  const share = shareRight(tally([...earlier, ...later]));
  const standardError = Math.sqrt(share * (1 - share) * (1 / earlier.length + 1 / later.length));
  if (Math.abs(change) < Math.max(0.1, 1.5 * standardError)) return "steady";
  return change > 0 ? "rising" : "falling";
}

/** In whole milliseconds. Of an even number, it is halfway between the middle two. */
function median(times: number[]): number | null {
  const sorted = times.toSorted((a, b) => a - b);
  const [lower, upper] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return lower === undefined || upper === undefined ? null : Math.round((lower + upper) / 2);
}

function playerLine(id: string, games: Attempt[][]): PlayerLine {
  const all = games.flat();
  return {
    id,
    ...tally(all),
    medianMs: median(all.flatMap(([, , mark, ms]) => (isRight(mark) ? [ms] : []))),
    shares: games.map((game) => shareRight(tally(game))),
    trend: trendOf(games),
  };
}

/** Up to three tables, each the one that holds the most weakness not yet covered. */
function tablesFor(weak: readonly FactLine[]): number[] {
  const tables: number[] = [];
  let left = weak;
  while (tables.length < 3) {
    const within = (table: number) => left.filter(({ a, b }) => a === table || b === table);
    const weight = (table: number) => within(table).reduce((sum, fact) => sum + weakness(fact), 0);
    const [best] = [9, 8, 7, 6, 5, 4, 3, 2].sort((a, b) => weight(b) - weight(a));
    if (best === undefined || weight(best) === 0) break;
    tables.push(best);
    left = left.filter(({ a, b }) => a !== best && b !== best);
  }
  return tables.sort((a, b) => a - b);
}

function file<Key, Item>(drawers: Map<Key, Item[]>, key: Key, item: Item): void {
  const drawer = drawers.get(key);
  if (drawer) drawer.push(item);
  else drawers.set(key, [item]);
}

/** Those who gave no answer of any kind. A slip that waits for its marking has answers on it. */
export function silentIn(games: readonly GameResult[], pupils: readonly string[]): string[] {
  const heard = new Set(
    games.flatMap((game) =>
      game.unmarked ? pupilsIn(game) : game.attempts.map((attempt) => speakerOf(game, attempt)),
    ),
  );
  return pupils.filter((pupil) => !heard.has(pupil));
}

/** `games` come oldest first. */
export function reportOn(games: readonly GameResult[], scope: Scope = {}): Report {
  const counted: Attempt[][] = [];
  const byFact = new Map<number, Attempt[]>();
  const byPlayer = new Map<string, Attempt[][]>();
  for (const game of games.filter(isContest)) {
    const inGame = new Map<string, Attempt[]>();
    for (const attempt of game.attempts) {
      const [seat, , , , ...facts] = attempt;
      const player = speakerOf(game, attempt) ?? seatPlayer(seat);
      if (scope.pupils && !scope.pupils.includes(player)) continue;
      if (scope.seat !== undefined && scope.seat !== seat) continue;
      file(inGame, player, attempt);
      // The time that a line takes to find says nothing about the fact that is in it.
      const isSearch = game.kind !== "battle-dice" && attempt[2] === "slow";
      for (const fact of facts) file(byFact, fact, isSearch ? [seat, 0, "right", 0] : attempt);
    }
    for (const [player, attempts] of inGame) file(byPlayer, player, attempts);
    if (inGame.size > 0) counted.push([...inGame.values()].flat());
  }

  const all = counted.flat();
  const facts = [...byFact].sort(([a], [b]) => a - b).map(([key, seen]) => factLine(key, seen));
  const weak = facts
    .filter(({ verdict }) => verdict !== "right")
    .sort((a, b) => weakness(b) - weakness(a))
    .slice(0, 8);
  const slips = SLIPS.map((slip) => ({ slip, count: all.filter((one) => one[2] === slip).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  const players = [...byPlayer].map(([id, games]) => playerLine(id, games));
  return {
    games: counted.length,
    ...tally(all),
    facts,
    weak,
    tables: tablesFor(weak),
    slips,
    players,
  };
}
