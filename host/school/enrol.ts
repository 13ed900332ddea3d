import { checkedName, newcomers, withPupils } from "../rules/classes/school-class.ts";
import type { SchoolClass } from "../rules/classes/school-class.ts";
import { newId, type JsonCollection } from "../store/json-collection.ts";

export function classNamed(
  classes: JsonCollection<SchoolClass>,
  name: string,
): SchoolClass | undefined {
  const wanted = checkedName(name).toLowerCase();
  return classes.list().find((group) => group.name.toLowerCase() === wanted);
}

export function emptyClass(name: string): SchoolClass {
  const absent = { day: "", pupils: [] };
  return { id: newId(), name: checkedName(name), pupils: [], absent, teams: [] };
}

/** Adds those whom the class lacks. Nobody is removed, so a pupil keeps their id and history. */
export async function enrol(
  classes: JsonCollection<SchoolClass>,
  group: SchoolClass,
  names: readonly string[],
) {
  const added = newcomers(group, names.map(checkedName)).map((name) => ({ id: newId(), name }));
  await classes.put(withPupils(group, added));
  return { classId: group.id, added: added.length };
}
