import { checkedName, isTaught, withPupils } from "../rules/classes/school-class.ts";
import type { SchoolClass } from "../rules/classes/school-class.ts";
import { refuse } from "../rules/refusal.ts";
import { newId, type JsonCollection } from "../store/json-collection.ts";

import { alsoKnownAs, pupilsFor, type Listed } from "./lists/newcomers.ts";

export function classNamed(
  classes: JsonCollection<SchoolClass>,
  name: string,
): SchoolClass | undefined {
  const wanted = checkedName(name).toLowerCase();
  return classes.list().find((group) => isTaught(group) && group.name.toLowerCase() === wanted);
}

/** A name that no class has, other than the one with this id. */
export function freeName(classes: JsonCollection<SchoolClass>, name: string, classId?: string) {
  const other = classNamed(classes, name);
  if (other && other.id !== classId) refuse("name-taken.class", { name: other.name });
  return checkedName(name);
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

export const listed = (name: string, listedAs?: string): Listed => ({
  name: checkedName(name),
  listedAs: listedAs || name,
});

/** `known` has the id of the pupil whom each name means, and any other name is a new pupil's. */
export function withList(
  group: SchoolClass,
  list: readonly Listed[],
  known: readonly (string | null | undefined)[],
): SchoolClass {
  const pupils = group.pupils.map((pupil) =>
    alsoKnownAs(group.id, pupil, list[known.indexOf(pupil.id)]?.listedAs ?? pupil.name),
  );
  const added = list
    .filter((_, at) => !known[at])
    .map(({ name, listedAs }) => alsoKnownAs(group.id, { id: newId(), name }, listedAs));
  return withPupils({ ...group, pupils }, added);
}

/**
 * Adds those whom the class lacks. Nobody is removed, so a pupil keeps their id and history.
 * `listedAs` has the list's own spelling of each name, and `others` the places of those who only
 * share a pupil's name.
 */
export async function enrol(
  classes: JsonCollection<SchoolClass>,
  group: SchoolClass,
  names: readonly string[],
  listedAs: readonly string[] = names,
  others?: readonly number[],
) {
  const list = names.map((name, at) => listed(name, listedAs[at]));
  const maybeKnown = list.filter((_, at) => !others?.includes(at));
  const found = pupilsFor(group, maybeKnown);
  const known = list.map((one) => found[maybeKnown.indexOf(one)]?.id);
  const same = found.flatMap((pupil) => pupil?.name ?? []);
  const added = list.length - same.length;
  // Where most of the list and most of the class differ, a shared name may be a coincidence.
  const isOtherList = same.length < Math.min(added, group.pupils.length - same.length);
  if (!others && same.length > 0 && isOtherList)
    refuse("ambiguous.other-year", { name: group.name, names: same.slice(0, 5) });
  await classes.put(withList(group, list, known));
  return { classId: group.id, added };
}
