import { itemAt, range } from "../lists.ts";
import { shuffled, type Random } from "../random.ts";
import { refuse } from "../refusal.ts";
import { absentOn, presentOn, type SchoolClass, type Team } from "./school-class.ts";
import { phrase, type Name } from "../phrase.ts";

/**
 * Teams that differ by at most one in size and are as level in mean strength as swapping any two
 * pupils can make them. Pupils of equal strength fall at random, so asking again gives new teams.
 */
export function balancedTeams(
  pupils: readonly string[],
  count: number,
  strengthOf: (pupil: string) => number,
  random: Random,
): string[][] {
  if (pupils.length < count) refuse("too-few-pupils.teams", { count, here: pupils.length });
  const order = shuffled(random, pupils);
  const teams = range(0, count - 1).map((team) => order.filter((_, at) => at % count === team));
  const total = (team: string[]) => team.reduce((sum, pupil) => sum + strengthOf(pupil), 0);
  const par = total(order) / order.length;

  /** Makes the first swap between two teams that brings them nearer to par. */
  function level(one: string[], other: string[]): boolean {
    const [oneTotal, otherTotal] = [total(one), total(other)];
    const offPar = (gain: number) =>
      ((oneTotal + gain) / one.length - par) ** 2 + ((otherTotal - gain) / other.length - par) ** 2;
    for (const [here, leaving] of one.entries()) {
      const there = other.findIndex(
        (coming) => offPar(strengthOf(coming) - strengthOf(leaving)) < offPar(0) - 1e-7,
      );
      if (there < 0) continue;
      one[here] = itemAt(other, there);
      other[there] = leaving;
      return true;
    }
    return false;
  }

  for (let swapped = true; swapped;) {
    swapped = false;
    for (const [place, one] of teams.entries())
      for (const other of teams.slice(place + 1)) swapped = level(one, other) || swapped;
  }
  return teams;
}

/** Those who have answered least speak first, so that short games still reach every child. */
export function speakingOrder(
  pupils: readonly string[],
  answersOf: (pupil: string) => number,
): string[] {
  return pupils.toSorted((a, b) => answersOf(a) - answersOf(b));
}

/** Levels those who are here. The absent join the smallest teams, ready for when they are back. */
export function withTeams(
  group: SchoolClass,
  count: number,
  day: string,
  strengthOf: (pupil: string) => number,
  random: Random,
  newId: () => string,
): SchoolClass {
  const teams = balancedTeams(presentOn(group, day), count, strengthOf, random);
  for (const pupil of absentOn(group, day))
    teams.reduce((smallest, team) => (team.length < smallest.length ? team : smallest)).push(pupil);
  const named = group.teams.flatMap(({ id, name }) => (name ? [[id, name] as const] : []));
  return {
    ...group,
    teams: teams.map((pupils) => ({ id: newId(), name: "", pupils })),
    formerTeams: { ...group.formerTeams, ...Object.fromEntries(named) },
  };
}

/** What a class's team is called, given the name that is stored for it. */
export const classTeamName = (number: number, typed = ""): Name =>
  typed || phrase(`class-team.${number + 1}`);

/** Pupils who came after the teams were made join the smallest. Gives `group` if there are none. */
export function withNewcomersInTeams(group: SchoolClass): SchoolClass {
  const inTeams = new Set(group.teams.flatMap(({ pupils }) => pupils));
  if (inTeams.size === 0) return group;
  return group.pupils
    .filter(({ id }) => !inTeams.has(id))
    .reduce((sofar, { id }) => {
      const sizes = sofar.teams.map(({ pupils }) => pupils.length || Infinity);
      return movedTo(sofar, id, sizes.indexOf(Math.min(...sizes)));
    }, group);
}

export function teamAt({ teams }: SchoolClass, team: number): Team {
  return teams[team] ?? refuse("no-team.gone");
}

export function movedTo(group: SchoolClass, pupil: string, team: number): SchoolClass {
  const target = teamAt(group, team);
  const teams = group.teams.map((one) => ({
    ...one,
    pupils: [...one.pupils.filter((id) => id !== pupil), ...(one === target ? [pupil] : [])],
  }));
  return { ...group, teams };
}
