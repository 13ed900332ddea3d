import type { ClassLineUp, TeamsView } from "../protocol/school.ts";
import { presentOn, shownNames } from "../rules/classes/school-class.ts";
import type { SchoolClass, Team } from "../rules/classes/school-class.ts";
import { speakingOrder } from "../rules/classes/teams.ts";
import { suggestHandicaps, teamStrength, type Form } from "../rules/reports/form.ts";
import { seatName } from "../show/register.ts";

/** Seats each side's pupils who are here today, in the order in which they will speak. */
export function lineUp(
  group: SchoolClass,
  sides: readonly Team[],
  day: string,
  form: Form,
): ClassLineUp {
  const present = presentOn(group, day);
  const pupils = sides.map((side) =>
    speakingOrder(
      side.pupils.filter((pupil) => present.includes(pupil)),
      form.answersOf,
    ),
  );
  const seated = pupils.flat();
  return {
    names: sides.map(({ name }) => seatName(name)),
    billing: {
      classId: group.id,
      fixtureId: null,
      pupils,
      teams: sides.map(({ id }) => id ?? null),
    },
    pupilNames: Object.fromEntries([...shownNames(group)].filter(([id]) => seated.includes(id))),
    suggestions: suggestHandicaps(pupils.map((team) => teamStrength(team, form))),
  };
}

/** In the register's order, which says nothing of anyone's strength, and without the absent. */
export function teamsView(group: SchoolClass, day: string): TeamsView {
  const present = presentOn(group, day);
  const here = [...shownNames(group)].filter(([id]) => present.includes(id));
  const teams = group.teams.map(({ name, pupils }) => ({
    name,
    pupils: here.flatMap(([id, shown]) => (pupils.includes(id) ? [shown] : [])),
  }));
  return { format: "teams", name: group.name, teams: teams.filter(({ pupils }) => pupils[0]) };
}
