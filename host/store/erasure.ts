// What erasing some pupils does to each thing that could name them.
import { shownNames, withoutPupil, type SchoolClass } from "../rules/classes/school-class.ts";
import type { Competition } from "../rules/league/competition.ts";
import { isSame } from "../rules/lists.ts";
import { forgetting } from "../rules/league/season.ts";
import { MAX_NAME_LENGTH } from "../protocol/index.ts";
import type { Name } from "../rules/phrase.ts";
import type { QuestionSet } from "../rules/question-set.ts";
import { FORGOTTEN, type Side } from "../rules/record.ts";
import type { IsDeleted } from "./cells.ts";
import type { Lesson } from "./lesson-store.ts";
import { partsOf, scrub } from "./scrub.ts";

/** It is stored until it is finished, and so holds ids alone. */
export interface ErasureOrder {
  classId: string;
  pupils: string[];
  wholeClass: boolean;
}

/** What is to be erased from these classes, of which several may be copies of one. */
export function ordersFor(classes: readonly SchoolClass[], isDeleted: IsDeleted): ErasureOrder[] {
  return [...new Set(classes.map(({ id }) => id))].flatMap((classId) => {
    const wholeClass = isDeleted(classId);
    const listed = classes.flatMap(({ id, pupils }) => (id === classId ? pupils : []));
    const pupils = [...new Set(listed.map(({ id }) => id))].filter(
      (id) => wholeClass || isDeleted(id),
    );
    return wholeClass || pupils.length > 0 ? { classId, pupils, wholeClass } : [];
  });
}

/** For anything that holds lessons' plans, with their typed names. */
export function planWithout<Held>(
  held: Held,
  pupils: ReadonlySet<string>,
  scrub: (text: string) => string,
): Held {
  return JSON.parse(JSON.stringify(held), (key, value: unknown) => {
    if (key === "name") return scrub(String(value)).slice(0, MAX_NAME_LENGTH);
    return key === "pupilId" && pupils.has(String(value)) ? null : value;
  }) as Held;
}

const scrubbed = (name: Name, scrub: (text: string) => string): Name =>
  typeof name === "string" ? scrub(name) : name;

export class Erasure {
  readonly order: ErasureOrder;
  readonly pupils: ReadonlySet<string>;
  /** Their names, less any that a classmate shares. */
  readonly #inClass: string[];
  /** Their names, less any that a pupil of any class shares. */
  readonly #anywhere: string[];
  readonly #kept: string[];
  /** The same, with their first names and surnames alone. */
  readonly #typed: { inClass: string[]; anywhere: string[] };

  /** `classes` are as they were before. */
  constructor(order: ErasureOrder, classes: readonly SchoolClass[]) {
    this.order = order;
    const pupils = (this.pupils = new Set(order.pupils));
    const namesOf = (groups: readonly SchoolClass[], isGone: boolean) =>
      groups.flatMap((group) =>
        group.pupils.flatMap(({ id, name }) => (pupils.has(id) === isGone ? name : [])),
      );
    const theirs = classes.filter(({ id }) => id === order.classId);
    const shown = theirs.flatMap((group) =>
      [...shownNames(group)].flatMap(([id, name]) => (pupils.has(id) ? name : [])),
    );
    const gone = [...new Set([...namesOf(theirs, true), ...shown])];
    const [classmates, others] = [namesOf(theirs, false), namesOf(classes, false)];
    this.#inClass = gone.filter((name) => !classmates.includes(name));
    this.#anywhere = gone.filter((name) => !others.includes(name));
    this.#kept = others.filter((name) => gone.some((one) => name !== one && name.includes(one)));
    this.#typed = {
      inClass: [...this.#inClass, ...partsOf(gone, classmates)],
      anywhere: [...this.#anywhere, ...partsOf(gone, others)],
    };
  }

  /** For text that belongs to no class. */
  readonly scrub = (text: string): string => scrub(text, this.#typed.anywhere, this.#kept);

  /** What another file must not hold, as data that a job can be given. */
  get traces() {
    return { ids: this.order.pupils, gone: this.#anywhere, kept: this.#kept };
  }

  ofClass(group: SchoolClass): SchoolClass | null {
    if (group.id !== this.order.classId) return group;
    if (this.order.wholeClass) return null;
    const left = this.order.pupils.reduce(withoutPupil, group);
    const teams = left.teams.map((team) => ({ ...team, name: this.#scrubClass(team.name) }));
    const former = Object.entries(left.formerTeams).map(
      ([id, name]) => [id, this.#scrubClass(name)] as const,
    );
    return {
      ...left,
      // A class is named after its teacher or its room, and seldom after a child.
      name: scrub(left.name, this.#inClass, this.#kept),
      teams,
      formerTeams: Object.fromEntries(former),
    };
  }

  ofCompetition(competition: Competition): Competition | null {
    if (competition.classId !== this.order.classId) return competition;
    if (this.order.wholeClass) return null;
    const left = this.order.pupils.reduce(forgetting, competition);
    const entrants = left.entrants.map((one) => ({
      ...one,
      team: one.team && scrubbed(one.team, this.#scrubClass),
    }));
    return { ...left, name: this.#scrubClass(left.name), entrants };
  }

  /** Only a full name is taken out of a question: "Sofia" is also the capital of Bulgaria. */
  ofSet(set: QuestionSet): QuestionSet {
    const full = this.#anywhere.filter((name) => name.includes(" "));
    const without = (text: string) => scrub(text, full, this.#kept);
    const questions = set.questions.map(({ id, text, answer, choices }) => ({
      id,
      text: without(text),
      answer: without(answer),
      ...(choices && { choices: choices.map(without) }),
    }));
    const left = { ...set, name: this.scrub(set.name), questions };
    return isSame(left, set) ? set : left;
  }

  ofSides(sides: Side[]): Side[] {
    return JSON.parse(this.ofJournal(JSON.stringify(sides))) as Side[];
  }

  /** As text, so that a damaged journal loses the ids and nothing else. */
  readonly ofJournal = (text: string): string =>
    this.order.pupils.reduce((left, id) => left.replaceAll(`"${id}"`, `"${FORGOTTEN}"`), text);

  /** With no class, a typed name is theirs unless another pupil has it. In another class's, it is not. */
  ofLesson(lesson: Lesson): Lesson {
    const isTheirs = lesson.classId === this.order.classId;
    if (!isTheirs && lesson.classId !== null) return lesson;
    const scrub = isTheirs ? this.#scrubClass : this.scrub;
    const staying = (pupils: string[]) => pupils.filter((pupil) => !this.pupils.has(pupil));
    const { here, teams, guests } = lesson.lineUp;
    const named = Object.entries(guests).filter(([id]) => !this.pupils.has(id));
    const lineUp = {
      here: staying(here),
      teams: teams.map((team) => ({
        ...team,
        name: team.name && scrubbed(team.name, scrub),
        pupils: team.pupils && staying(team.pupils),
      })),
      guests: Object.fromEntries(named.map(([id, name]) => [id, scrubbed(name, scrub)])),
    };
    const plan = planWithout(lesson.plan, this.pupils, scrub);
    return { ...lesson, title: scrubbed(lesson.title, scrub), lineUp, plan };
  }

  /** Whether a text has one of their ids or names, even a name that a pupil of another class has too. */
  readonly mayBeIn = (text: string): boolean =>
    this.ofJournal(text) !== text || this.#scrubClass(text) !== text;

  readonly #scrubClass = (text: string): string => scrub(text, this.#typed.inClass, this.#kept);
}
