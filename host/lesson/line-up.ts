// Who plays a round: the only place where teams and players are given their seats.
import { MAX_TEAMS, teamName, type LessonPlan, type TeamView } from "../protocol/index.ts";
import { presentOn, type SchoolClass } from "../rules/classes/school-class.ts";
import { classTeamName, speakingOrder, withNewcomersInTeams } from "../rules/classes/teams.ts";
import type { LineUp, LineUpTeam } from "../rules/line-up.ts";
import { range } from "../rules/lists.ts";
import type { Name } from "../rules/phrase.ts";
import type { Side } from "../rules/record.ts";
import { refuse } from "../rules/refusal.ts";
import type { School } from "../school/school.ts";
import { newId } from "../store/json-collection.ts";

/** Whoever is to have a seat: a team with those of it who are here, a pupil, or a guest. */
export type Contestant =
  { team: LineUpTeam; pupils: string[] } | { pupil: string } | { guest: Name };
export type TeamContestant = Extract<Contestant, { team: LineUpTeam }>;

/** Gives each contestant a side, and the line-up that has them all. */
export function entered(lineUp: LineUp, contestants: Contestant[]) {
  const teams = new Map(lineUp.teams.map((team) => [team.id, team]));
  const guests = { ...lineUp.guests };
  const sides = contestants.map((one): Side => {
    if ("pupil" in one) return { player: one.pupil, pupils: [one.pupil] };
    if ("team" in one) {
      teams.set(one.team.id, one.team);
      return { team: one.team.id, pupils: one.pupils };
    }
    const player = newId();
    guests[player] = one.guest;
    return { player, pupils: [] };
  });
  return { sides, lineUp: { ...lineUp, teams: [...teams.values()], guests } };
}

/** A team that lasts for one lesson. Its id is the same in each round, so that its points add up. */
export function lessonTeam(number: number, typed = "", pupils?: string[]): LineUpTeam {
  return { id: `team-${number}`, number, name: typed.trim() || teamName(number), pupils };
}

const teamCountFor = (plan: LessonPlan, group: SchoolClass, day: string) =>
  Math.min(plan.teamCount, presentOn(group, day).length);

/** The teams that a plan would be played with, whether or not they have been made yet. */
export function plannedTeams(
  plan: LessonPlan,
  group: SchoolClass | undefined,
  day: string,
): TeamView[] {
  const count = group ? group.teams.length || teamCountFor(plan, group, day) : plan.teamCount;
  return range(0, Math.min(count, MAX_TEAMS) - 1).map((team) => ({
    team,
    name: group
      ? classTeamName(team, group.teams[team]?.name)
      : plan.teams[team]?.name.trim() || teamName(team),
  }));
}

/** Those of each team who are here, in the order in which they will speak. */
export async function withSpeakersHere(
  school: School,
  classId: string,
  teams: { team: LineUpTeam; pupils: string[] }[],
): Promise<TeamContestant[]> {
  const { answersOf } = await school.form(classId);
  const here = presentOn(school.classes.get(classId), school.today);
  return teams.map(({ team, pupils }) => ({
    team,
    pupils: speakingOrder(
      pupils.filter((pupil) => here.includes(pupil)),
      answersOf,
    ),
  }));
}

/** The class's teams that have somebody here. */
export async function teamsHere(school: School, classId: string): Promise<TeamContestant[]> {
  const { teams } = school.classes.get(classId);
  const all = teams.map(({ id, pupils }, number) => ({ team: { id, number }, pupils }));
  return (await withSpeakersHere(school, classId, all)).filter(({ pupils }) => pupils.length > 0);
}

/** The teams for a round that takes them all. A class that has none is given some, and `isNew`. */
export async function teamsFor(school: School, classId: string | null, plan: LessonPlan) {
  if (classId === null) {
    const numbers = range(0, plan.teamCount - 1);
    const typed = numbers.map((team) => ({
      team: lessonTeam(team, plan.teams[team]?.name),
      pupils: [],
    }));
    return { teams: typed, isNew: false };
  }
  const old = school.classes.get(classId);
  const count = teamCountFor(plan, old, school.today);
  if (count === 0) refuse("nobody.here");
  const isNew = old.teams.length === 0;
  const group = isNew ? await school.withNewTeams(old, count) : withNewcomersInTeams(old);
  if (group !== old) await school.classes.put(group);
  const teams = await teamsHere(school, classId);
  if (teams.length === 0) refuse("teams.none");
  if (teams.length > MAX_TEAMS) refuse("teams.too-many", { most: MAX_TEAMS });
  return { teams, isNew };
}
