// Classes that change their ids in a merge: two that are one, and one that is brought back.
import { isTaught, type SchoolClass } from "../rules/classes/school-class.ts";
import { bytesOf, textOf } from "../store/bytes.ts";
import type { IsDeleted } from "../store/cells.ts";
import { idAfter, pathsOf, renamed, type Copy } from "../store/copy.ts";
import { joining, type DeletedIds } from "../store/deleted.ts";
import { documentAt } from "../store/documents.ts";
import { pupilsFor } from "./lists/newcomers.ts";

/** The name of a class that has been put away is free. */
export const isNamed = (group: SchoolClass, name: string): boolean =>
  isTaught(group) && group.name.toLowerCase() === name.toLowerCase();

/** Ours that has the name of one of theirs, where neither copy knows the other's. */
export function namesakeOf(group: SchoolClass, ours: SchoolClass[], theirs: SchoolClass[]) {
  if (!isTaught(group) || ours.some(({ id }) => id === group.id)) return undefined;
  return ours.find((one) => isNamed(one, group.name) && !theirs.some(({ id }) => id === one.id));
}

/** Nothing says which of two Sams is which, so they stay apart, and no result goes to the wrong one. */
export function samePupils(kept: SchoolClass, given: SchoolClass): [given: string, kept: string][] {
  const unshared = ({ pupils }: SchoolClass) =>
    pupils.filter(
      (pupil) =>
        !pupils.some((any) => any !== pupil && any.name.toLowerCase() === pupil.name.toLowerCase()),
    );
  const pupils = unshared(given);
  const list = pupils.map(({ name }) => ({ name, listedAs: name }));
  const found = pupilsFor({ ...kept, pupils: unshared(kept) }, list);
  return pupils.flatMap(({ id }, at) => (found[at] ? [[id, found[at].id]] : []));
}

/** The lower id stays, so that two teachers who are both asked come to the same class. */
export function asOneClass(one: SchoolClass, other: SchoolClass): DeletedIds {
  const [kept, given] = one.id < other.id ? [one, other] : [other, one];
  return joining([[given.id, kept.id], ...samePupils(kept, given)]);
}

/** How an id changes when its class is brought back, which may have happened before. */
export function comingBack(classId: string, isDeleted: IsDeleted): (id: string) => string {
  const further = isDeleted(idAfter(classId)) ? comingBack(idAfter(classId), isDeleted) : null;
  return (id) => (isDeleted(id) && id !== classId ? id : (further?.(idAfter(id)) ?? idAfter(id)));
}

/** The copy with a deleted class, and all that was in it, under new ids. */
export async function broughtBack(copy: Copy, group: SchoolClass, isDeleted: IsDeleted) {
  const ids = new Set([group.id, ...group.pupils.map(({ id }) => id)]);
  for (const path of pathsOf(copy, "competition", "lesson", "game")) {
    const text = textOf((await copy.read(path)) ?? bytesOf(""));
    if (text.includes(`"${group.id}"`)) ids.add(documentAt(path)?.id ?? "");
  }
  const newId = comingBack(group.id, isDeleted);
  return renamed(copy, (id) => (ids.has(id) ? newId(id) : id));
}
