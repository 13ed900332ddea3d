import type {
  CompetitionView,
  MatchAction,
  MatchView,
  StandingsView,
  TeamsView,
} from "../protocol/school-views.ts";
import {
  absentOn,
  presentOn,
  shownNames,
  type SchoolClass,
} from "../rules/classes/school-class.ts";
import type { Competition, Draw, Match, Played } from "../rules/league/competition.ts";
import { following, teamFollowed } from "../rules/league/following.ts";
import { isOpen, roundName, seasonOf } from "../rules/league/season.ts";
import { classTeamName } from "../rules/classes/teams.ts";
import { phrase } from "../rules/phrase.ts";
import { sayName } from "../words/english.ts";

function stateOf(match: Match, format: Draw["type"]): MatchView["state"] {
  if (match.bye) return "bye";
  if (match.fixtureId === null) return "waiting";
  if (!isOpen(match, format)) return "done";
  if (match.game && !match.game.finished) return "playing";
  return match.result ? "level" : "ready";
}

export function competitionView(
  stored: Competition,
  group: SchoolClass,
  games: readonly Played[],
  day: string,
): CompetitionView {
  const competition = following(stored, group);
  const format = competition.draw.type;
  const names = shownNames(group);
  const absent = absentOn(group, day);
  const entrants = competition.entrants
    .map((entrant) => ({ ...entrant, number: teamFollowed(group, entrant) }))
    .map(({ team, pupils, withdrawn, number }) => ({
      name: team ?? names.get(pupils[0] ?? "") ?? phrase("name.deleted"),
      team: team !== null,
      pupils,
      absent: pupils.length > 0 && pupils.every((pupil) => absent.includes(pupil)),
      withdrawn,
      follows: number < 0 ? null : number,
      members: pupils.flatMap((pupil) => names.get(pupil) ?? []),
      differs: team !== null && number < 0,
    }));
  const entered = new Set(entrants.flatMap(({ pupils }) => pupils));
  const outsiders = entrants.some(({ team }) => team)
    ? group.teams.flatMap(({ name, pupils }, who) =>
        pupils.every((pupil) => entered.has(pupil)) ? [] : { who, name: classTeamName(who, name) },
      )
    : [...names].flatMap(([who, name]) => (entered.has(who) ? [] : { who, name }));
  const open = (match: Match) => isOpen(match, format);
  const playable = (match: Match) =>
    open(match) && !match.sides.some((entrant) => entrants[entrant ?? -1]?.absent);
  const actionsOn = (match: Match): MatchAction[] => {
    const isOnProjector = stateOf(match, format) === "playing" && match.game?.onTablets === false;
    const allowed: Record<MatchAction, boolean> = {
      "play-tablets": playable(match) && !isOnProjector,
      "play-projector": playable(match),
      enter: match.fixtureId !== null,
      draw: match.fixtureId !== null && format === "league",
      clear: match.result !== null,
    };
    return (Object.keys(allowed) as MatchAction[]).filter((action) => allowed[action]);
  };
  const nameOf = (entrant: number | null) => entrants[entrant ?? -1]?.name ?? "";
  const matchView = (match: Match): MatchView => ({
    fixtureId: match.fixtureId,
    sides: match.sides.map((entrant, side) => ({
      entrant,
      name: nameOf(entrant),
      score:
        match.result?.scores?.[Number(entrant) < Number(match.sides[1 - side]) ? 0 : 1] ?? null,
      won: entrant !== null && match.result?.winner === entrant,
    })),
    state: stateOf(match, format),
    source: match.result?.source ?? null,
    gameId: match.game?.id ?? null,
    actions: actionsOn(match),
  });

  const { rounds, table, winners } = seasonOf(competition, games);
  const firstWith = (wanted: (match: Match) => boolean) =>
    rounds.find((round) => round.some(wanted));
  // A league moves on past a match that waits for an absentee; a knock-out cannot.
  const current = (table && firstWith(playable)) ?? firstWith(open);
  const resting = (round: Match[]) =>
    entrants
      .filter(({ withdrawn }, at) => !withdrawn && !round.some(({ sides }) => sides.includes(at)))
      .map(({ name }) => name);
  return {
    id: competition.id,
    name: competition.name,
    format,
    game: competition.game,
    entrants,
    outsiders,
    rounds: rounds.map((round, at) => ({
      name: roundName(format, at, rounds.length),
      matches: round.map(matchView),
      resting: table ? resting(round) : [],
    })),
    current: current ? rounds.indexOf(current) : rounds.length - 1,
    table:
      table &&
      table
        .map((line) => ({ ...line, name: nameOf(line.entrant) }))
        .sort((a, b) => a.place - b.place || sayName(a.name).localeCompare(sayName(b.name))),
    winners: winners.map(nameOf),
  };
}

/** The projector gets no pupil's id, no absence and no game's id. */
export function standingsView(view: CompetitionView, round: number | null): StandingsView {
  const { name, format, winners } = view;
  const chosen = round === null ? [] : view.rounds.slice(round, round + 1);
  return {
    name,
    format,
    rounds: (format === "league" ? chosen : view.rounds).map((one) => ({
      name: one.name,
      resting: one.resting,
      matches: one.matches.map(({ sides, state, source }) => ({
        fixtureId: null,
        sides,
        state,
        source,
        gameId: null,
        actions: [],
      })),
    })),
    current: format === "league" ? 0 : view.current,
    table: chosen.length > 0 ? null : view.table,
    winners,
  };
}

/** In the register's order, which says nothing of anyone's strength, and without the absent. */
export function teamsView(group: SchoolClass, day: string): TeamsView {
  const present = presentOn(group, day);
  const here = [...shownNames(group)].filter(([id]) => present.includes(id));
  const teams = group.teams.map(({ name, pupils }, team) => ({
    team,
    name: classTeamName(team, name),
    pupils: here.flatMap(([id, shown]) => (pupils.includes(id) ? [shown] : [])),
  }));
  return { format: "teams", name: group.name, teams: teams.filter(({ pupils }) => pupils[0]) };
}
