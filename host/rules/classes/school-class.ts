import { refuse } from "../refusal.ts";

export const MAX_PUPILS = 500;
export const MAX_NAME_LENGTH = 80;

/** The questions missed, or null for no slip. A slip of a practice check is `open` until she finishes it. */
type Draft = number[] | null | { open: number[] };

export interface Pupil {
  id: string;
  name: string;
  /** Digests of earlier names, by which a class list that still has one finds this pupil. */
  aliases?: string[];
  /** Of their homework, if the teacher has chosen one. */
  level?: 1 | 2 | 3;
  /** By round of quick facts, marks that count for nothing until the teacher confirms them. */
  drafts?: Record<string, Draft>;
  /** Twice as long for each question on a tablet. */
  hasLonger?: boolean;
}

/** Its place among the class's teams is its number, which it keeps for as long as it lasts. */
export interface Team {
  id: string;
  /** Empty until the teacher gives it one. */
  name: string;
  pupils: string[];
}

export interface SchoolClass {
  id: string;
  name: string;
  pupils: Pupil[];
  /** The register: who was away, by day. */
  absent: Record<string, string[]>;
  /** By round of quick facts, the day of its register, where the date was corrected after it began. */
  redated?: Record<string, string>;
  teams: Team[];
  /** By id, the names that she gave to teams which have since been made again. */
  formerTeams: Record<string, string>;
  /** By a micro:bit's id, the pupil whose own it is. */
  radios?: Record<string, string>;
  /** It is kept whole, but is not on Today, and another class may take its name. */
  putAway?: boolean;
}

export const isTaught = ({ putAway }: SchoolClass): boolean => !putAway;

/** The class that she `chose`, which is null for none. Unsaid or gone, it is the first. */
export function classOnToday(classes: SchoolClass[], chose: string | null | undefined) {
  const taught = classes.filter(isTaught);
  return chose === null ? undefined : (taught.find(({ id }) => id === chose) ?? taught[0]);
}

/** Composed, with single spaces, and without the unseen marks that come with pasted text. */
export function tidyName(text: string): string {
  return text
    .normalize("NFC")
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** For a place that holds less than a class's list does. A character is never cut in two. */
export function shortened(name: string, most: number): string {
  return name.length <= most ? name : `${name.slice(0, most - 1).replace(/\p{Cs}$/u, "")}…`;
}

/** "5B", or else "5B (2)" and so on. */
export function unusedName(name: string, isTaken: (name: string) => boolean): string {
  let unused = name;
  for (let count = 2; isTaken(unused); count++)
    unused = `${shortened(name, MAX_NAME_LENGTH - ` (${count})`.length)} (${count})`;
  return unused;
}

export function checkedName(text: string): string {
  const name = tidyName(text);
  if (name === "") refuse("no-name.empty");
  if (name.length > MAX_NAME_LENGTH)
    refuse("name-too-long.typed", { start: name.slice(0, 30), most: MAX_NAME_LENGTH });
  return name;
}

export function withPupils(group: SchoolClass, added: readonly Pupil[]): SchoolClass {
  if (group.pupils.length + added.length > MAX_PUPILS)
    refuse("too-many-pupils.class", { most: MAX_PUPILS });
  return { ...group, pupils: [...group.pupils, ...added] };
}

export function withoutPupil(group: SchoolClass, pupilId: string): SchoolClass {
  const others = (ids: string[]) => ids.filter((id) => id !== pupilId);
  return {
    ...group,
    pupils: group.pupils.filter(({ id }) => id !== pupilId),
    absent: Object.fromEntries(
      Object.entries(group.absent).map(([day, ids]) => [day, others(ids)]),
    ),
    teams: group.teams.map((team) => ({ ...team, pupils: others(team.pupils) })),
    ...(group.radios && {
      radios: Object.fromEntries(Object.entries(group.radios).filter(([, id]) => id !== pupilId)),
    }),
  };
}

export function absentOn(group: SchoolClass, day: string): string[] {
  return group.absent[day] ?? [];
}

export function presentOn(group: SchoolClass, day: string): string[] {
  const absent = absentOn(group, day);
  return group.pupils.map(({ id }) => id).filter((id) => !absent.includes(id));
}

/** Each pupil's name as it is shown: a second Hypatia is "Hypatia (2)". */
export function shownNames(group: Pick<SchoolClass, "pupils">): Map<string, string> {
  const seen = new Map<string, number>();
  return new Map(
    group.pupils.map(({ id, name }) => {
      const count = (seen.get(name.toLowerCase()) ?? 0) + 1;
      seen.set(name.toLowerCase(), count);
      return [id, count === 1 ? name : `${name} (${count})`];
    }),
  );
}

export function withAbsence(group: SchoolClass, pupil: string, absent: boolean, day: string) {
  const others = absentOn(group, day).filter((id) => id !== pupil);
  return { ...group, absent: { ...group.absent, [day]: absent ? [...others, pupil] : others } };
}

export function withPupil(group: SchoolClass, id: string, change: Partial<Pupil>): SchoolClass {
  const pupils = group.pupils.map((pupil) => (pupil.id === id ? { ...pupil, ...change } : pupil));
  return { ...group, pupils };
}
