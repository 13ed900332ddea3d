// Which names of a list are pupils that the class has already, whatever they are called now.
import { digest } from "../../ports/crypto.ts";
import type { ListPreview } from "../../protocol/class-lists.ts";
import { shownNames, tidyName } from "../../rules/classes/school-class.ts";
import type { Pupil, SchoolClass } from "../../rules/classes/school-class.ts";

/** Enough for the school's spelling and every change of mind since. */
const MAX_ALIASES = 8;

/** Exports differ in capitals, and in the kind of apostrophe and hyphen. */
const keyOf = (name: string) =>
  tidyName(name)
    .toLowerCase()
    .replace(/[’‘´`]/g, "'")
    .replace(/[‐‑–]/g, "-");

/** A name that she replaced is recognised again, but cannot be read in the file or a backup. */
const aliasOf = (classId: string, name: string) => digest(`${classId} ${keyOf(name)}`).slice(0, 16);

/** The pupil, to be found from now on by another name too. */
export function alsoKnownAs(classId: string, pupil: Pupil, other: string): Pupil {
  if (keyOf(other) === keyOf(pupil.name)) return pupil;
  const [oldest = "", ...later] = new Set([...(pupil.aliases ?? []), aliasOf(classId, other)]);
  return { ...pupil, aliases: [oldest, ...later.slice(1 - MAX_ALIASES)] };
}

export interface Listed {
  name: string;
  /** As the list had it, before any correction in the preview. */
  listedAs: string;
}

/** For each name, its pupil if there is one. Two Sams in the list need two in the class. */
export function pupilsFor(group: SchoolClass, list: readonly Listed[]): (Pupil | undefined)[] {
  const free = new Set(group.pupils);
  const found: (Pupil | undefined)[] = list.map(() => undefined);
  function match(keysOf: (pupil: Pupil) => string[], keyFor: (listed: Listed) => string): void {
    const waiting = new Map<string, Pupil[]>();
    for (const pupil of free)
      for (const key of keysOf(pupil)) waiting.set(key, [...(waiting.get(key) ?? []), pupil]);
    if (waiting.size === 0) return;
    for (const [place, listed] of list.entries())
      found[place] ??= waiting.get(keyFor(listed))?.find((pupil) => free.delete(pupil));
  }
  const byName = ({ name }: Pupil) => [keyOf(name)];
  const byAlias = ({ aliases = [] }: Pupil) => aliases;
  const asListed = ({ listedAs }: Listed) => keyOf(listedAs);
  // Once Sam is "Samuel", the list's Sam is he, and a Samuel beside it is somebody new.
  match((pupil) => (pupil.aliases ? [] : byName(pupil)), asListed);
  match(byAlias, ({ listedAs }) => aliasOf(group.id, listedAs));
  match(byName, asListed);
  match(byName, ({ name }) => keyOf(name));
  const shown = shownNames(group);
  match(({ id }) => [keyOf(shown.get(id) ?? "")], asListed);
  return found;
}

/** A preview that says who is in the class already, and whom the list lacks. */
export function beside(group: SchoolClass, preview: ListPreview): ListPreview {
  const taken = preview.entries.filter(({ leftOut }) => !leftOut);
  const shown = shownNames(group);
  const list = taken.map(({ name }) => ({ name, listedAs: name }));
  const pupils = pupilsFor(group, list);
  // Beside the class's pupils, its report has a line for each team or guest that had no pupil.
  const isOwnReport = preview.isReport && pupils.some(Boolean);
  return {
    ...preview,
    entries: preview.entries.map((entry) => {
      const pupilId = pupils[taken.indexOf(entry)]?.id;
      if (pupilId) return { ...entry, pupilId, knownAs: shown.get(pupilId) };
      return isOwnReport ? { ...entry, leftOut: "label" } : entry;
    }),
    unlisted: group.pupils.flatMap((pupil) =>
      pupils.includes(pupil) ? [] : (shown.get(pupil.id) ?? []),
    ),
  };
}
