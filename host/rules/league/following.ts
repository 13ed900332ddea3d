import type { SchoolClass } from "../classes/school-class.ts";
import { classTeamName } from "../classes/teams.ts";
import type { Competition, Entrant } from "./competition.ts";

/** The number of the class's team that an entrant follows, or -1. */
export function teamFollowed(group: SchoolClass, { team, follows, pupils }: Entrant): number {
  if (team === null || follows === null) return -1;
  // The first release did not say, so it is the team that still has all of them.
  return group.teams.findIndex((one) =>
    follows ? one.id === follows : pupils[0] && pupils.every((pupil) => one.pupils.includes(pupil)),
  );
}

/**
 * Gives each team its name and pupils of today. One whose team is gone keeps those it last had.
 * Nobody plays for two. Gives `competition` itself if nothing differs.
 */
export function following(competition: Competition, group: SchoolClass): Competition {
  const teams = group.teams;
  const followed = competition.entrants
    .map((entrant) => teams[teamFollowed(group, entrant)])
    .map((team, at, all) => (all.indexOf(team) === at ? team : undefined));
  const others = new Set(
    competition.entrants.flatMap((one, at) => (followed[at] ? [] : one.pupils)),
  );
  const entrants = competition.entrants.map((entrant, at) => {
    const team = followed[at];
    if (!team) return entrant;
    const pupils = team.pupils.filter((pupil) => !others.has(pupil));
    return {
      ...entrant,
      team: classTeamName(teams.indexOf(team), team.name),
      follows: team.id,
      pupils,
    };
  });
  const isSame = JSON.stringify(entrants) === JSON.stringify(competition.entrants);
  return isSame ? competition : { ...competition, entrants };
}

/** An entrant follows another team, whose pupils leave whichever entrants had them. */
export function withFollowing(
  competition: Competition,
  group: SchoolClass,
  at: number,
  team: number,
) {
  const { id, pupils = [] } = group.teams[team] ?? {};
  const entrants = following(competition, group).entrants.map((entrant, each) => {
    if (each === at) return { ...entrant, follows: id };
    const left = entrant.pupils.filter((pupil) => !pupils.includes(pupil));
    const follows = entrant.follows === id ? null : (entrant.follows ?? null);
    return { ...entrant, follows, pupils: left };
  });
  return following({ ...competition, entrants }, group);
}
