import { checkedName, withPupils } from "../rules/classes/school-class.ts";
import type { SchoolClass } from "../rules/classes/school-class.ts";
import { newId, type JsonCollection } from "../store/json-collection.ts";

import { alsoKnownAs, pupilsFor } from "./lists/newcomers.ts";

export function classNamed(
  classes: JsonCollection<SchoolClass>,
  name: string,
): SchoolClass | undefined {
  const wanted = checkedName(name).toLowerCase();
  return classes.list().find((group) => group.name.toLowerCase() === wanted);
}

export function emptyClass(name: string): SchoolClass {
  return {
    id: newId(),
    name: checkedName(name),
    pupils: [],
    absent: {},
    teams: [],
    formerTeams: {},
  };
}

/**
 * Adds those whom the class lacks. Nobody is removed, so a pupil keeps their id and history.
 * `listedAs` has the list's own spelling of each name.
 */
export async function enrol(
  classes: JsonCollection<SchoolClass>,
  group: SchoolClass,
  names: readonly string[],
  listedAs: readonly string[] = names,
) {
  const list = names.map((name, at) => ({
    name: checkedName(name),
    listedAs: listedAs[at] || name,
  }));
  const known = pupilsFor(group, list);
  const pupils = group.pupils.map((pupil) =>
    alsoKnownAs(group.id, pupil, list[known.indexOf(pupil)]?.listedAs ?? pupil.name),
  );
  const added = list
    .filter((_, at) => !known[at])
    .map(({ name, listedAs }) => alsoKnownAs(group.id, { id: newId(), name }, listedAs));
  await classes.put(withPupils({ ...group, pupils }, added));
  return { classId: group.id, added: added.length };
}
