import { MAX_NAME_LENGTH } from "../protocol/constants.ts";
import type { ClassLineUp } from "../protocol/school.ts";
import { presentOn, shownNames } from "../rules/classes/school-class.ts";
import type { SchoolClass, Team } from "../rules/classes/school-class.ts";
import { speakingOrder } from "../rules/classes/teams.ts";
import { suggestHandicaps, teamStrength, type Form } from "../rules/reports/form.ts";

/** A pupil's name may be longer than a seat's. A character is never cut in two. */
export function seatName(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  return `${name.slice(0, MAX_NAME_LENGTH - 1).replace(/\p{Cs}$/u, "")}…`;
}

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
    billing: { classId: group.id, fixtureId: null, pupils },
    pupilNames: Object.fromEntries([...shownNames(group)].filter(([id]) => seated.includes(id))),
    suggestions: suggestHandicaps(pupils.map((team) => teamStrength(team, form))),
  };
}
