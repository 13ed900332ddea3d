import { phrase, type Phrase } from "../phrase.ts";
import { refuse } from "../refusal.ts";
import {
  hasBegun,
  inSeatOrder,
  matchFinder,
  MAX_ENTRANTS,
  type Competition,
  type Draw,
  type Entrant,
  type Match,
  type Pair,
  type Played,
  type Result,
} from "./competition.ts";
import { bracket, seededSlots, throughFrom, withLateJoiner } from "./draws.ts";
import { rescheduled, roundRobin } from "./draws.ts";
import { leagueTable, type Standing } from "./draws.ts";

/** How a competition stands: always worked out afresh from its games and corrections. */
export interface Season {
  rounds: Match[][];
  table: Standing[] | null;
  /** Empty until the end. Only a league's title can be shared. */
  winners: number[];
}

function checkSize(count: number): void {
  if (count < 2 || count > MAX_ENTRANTS) refuse("entrants.count", { most: MAX_ENTRANTS, count });
}

export function drawFor(type: Draw["type"], count: number): Draw {
  checkSize(count);
  return type === "league"
    ? { type, rounds: roundRobin(count) }
    : { type, slots: seededSlots(count) };
}

export function seasonOf(competition: Competition, games: readonly Played[]): Season {
  const { draw, entrants } = competition;
  const matchOf = matchFinder(competition, games);
  if (draw.type === "knock-out") {
    const rounds = bracket(draw.slots, matchOf);
    const winners = (rounds.at(-1) ?? []).flatMap((final) => throughFrom(final) ?? []);
    return { rounds, table: null, winners };
  }
  const rounds = draw.rounds.map((round) => round.map(matchOf));
  const table = leagueTable(entrants.length, rounds.flat());
  const over = rounds.flat().every(({ result }) => result);
  const winners = table.flatMap(({ place, entrant }) => (over && place === 1 ? [entrant] : []));
  return { rounds, table, winners };
}

const LAST_ROUNDS = ["round.final", "round.semi-finals", "round.quarter-finals"];

export function roundName(type: Draw["type"], round: number, rounds: number): Phrase {
  const named = type === "knock-out" && LAST_ROUNDS[rounds - 1 - round];
  return named ? phrase(named) : phrase("round.number", { number: round + 1 });
}

/** Still to be played, or, in a knock-out, to be played again because it ended level. */
export function isOpen({ fixtureId, result }: Match, type: Draw["type"]): boolean {
  if (fixtureId === null) return false;
  return !result || (type === "knock-out" && result.winner === null && result.source === "played");
}

export function joinedLate(
  competition: Competition,
  games: readonly Played[],
  joiner: Entrant,
): Competition {
  const { draw } = competition;
  const entrants = [...competition.entrants, joiner];
  checkSize(entrants.length);
  const { rounds } = seasonOf(competition, games);
  if (draw.type === "knock-out") {
    const slots = withLateJoiner(draw.slots, rounds, entrants.length - 1);
    return { ...competition, entrants, draw: { ...draw, slots } };
  }
  const underWay = (match: Match) => hasBegun(match) && match.result?.source !== "walkover";
  const begun = rounds.findLastIndex((round) => round.some(underWay)) + 1;
  const schedule = rescheduled(draw.rounds, begun, entrants.length);
  return { ...competition, entrants, draw: { ...draw, rounds: schedule } };
}

function pairOf(season: Season, fixtureId: string): Pair {
  const [a = null, b = null] =
    season.rounds.flat().find((match) => match.fixtureId === fixtureId)?.sides ?? [];
  if (a === null || b === null) refuse("no-match.league");
  return inSeatOrder([a, b]);
}

/** Enters or corrects a result. Null clears it, together with the games played for it so far. */
export function withResult(
  competition: Competition,
  games: readonly Played[],
  fixtureId: string,
  result: Result | null,
): Competition {
  const pair = pairOf(seasonOf(competition, games), fixtureId);
  const { [fixtureId]: _replaced, ...entered } = competition.entered;
  if (!result) {
    const cleared = games.filter((game) => game.fixture?.id === fixtureId && game.finished);
    const struck = [...new Set([...competition.struck, ...cleared.map(({ id }) => id)])];
    return { ...competition, entered, struck };
  }
  const { winner, scores } = result;
  if (winner === null && competition.draw.type === "knock-out") refuse("needs-winner.league");
  if (winner !== null && !pair.includes(winner)) refuse("not-in-match.league");
  if (scores && scores[0] !== scores[1] && winner !== pair[scores[0] > scores[1] ? 0 : 1])
    refuse("scores-disagree.league");
  return { ...competition, entered: { ...entered, [fixtureId]: result } };
}

/** Results stand, so that nobody else's points change; an entrant left empty is withdrawn. */
export function forgetting(competition: Competition, pupilId: string): Competition {
  const entrants = competition.entrants.map((entrant) => {
    const pupils = entrant.pupils.filter((id) => id !== pupilId);
    return { ...entrant, pupils, withdrawn: entrant.withdrawn || pupils.length === 0 };
  });
  return { ...competition, entrants };
}
