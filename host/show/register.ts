import { EventEmitter } from "eventemitter3";
import type { Clock } from "../ports/clock.ts";
import { absentOn, shownNames, type SchoolClass } from "../rules/classes/school-class.ts";
import { dayOf, isCorrected, type Moment } from "../rules/day.ts";
import type { Competition } from "../rules/league/competition.ts";
import type { JsonCollection } from "../store/json-collection.ts";

export interface Person {
  pupil: string;
  classId: string;
  name: string;
  isHere: boolean;
}

interface RegisterEvents {
  change: [];
  newDay: [];
  /** The calendar has been put right. `today` keeps its old date until `redate` is called. */
  corrected: [];
}

/** The classes as they stand today: the one home of their names, of the day, and of who is here. */
export class Register extends EventEmitter<RegisterEvents> {
  readonly #classes: JsonCollection<SchoolClass>;
  readonly #competitions: JsonCollection<Competition>;
  readonly #clock: Clock;
  readonly #rolls = new WeakMap<SchoolClass, { day: string; people: Map<string, Person> }>();
  #classOfPupil = new Map<string, string>();
  #day: string;
  #seen: Moment;

  constructor(
    classes: JsonCollection<SchoolClass>,
    competitions: JsonCollection<Competition>,
    clock: Clock,
  ) {
    super();
    this.#competitions = competitions;
    this.#classes = classes;
    this.#clock = clock;
    this.#seen = { date: clock.date(), now: clock.now() };
    this.#day = dayOf(this.#seen.date);
  }

  /** The day whose register is open. */
  get today(): string {
    return this.#day;
  }

  /** To be called whenever a class may have changed. */
  refresh(): void {
    this.#classOfPupil = new Map(
      this.#classes.list().flatMap((group) => group.pupils.map(({ id }) => [id, group.id])),
    );
    this.emit("change");
  }

  /** Yesterday's absences lapse on a host that has been left running. */
  checkDay(): void {
    const before = this.#seen;
    this.#seen = { date: this.#clock.date(), now: this.#clock.now() };
    const day = dayOf(this.#seen.date);
    if (day === dayOf(before.date)) return;
    if (isCorrected(before, this.#seen)) {
      this.emit("corrected");
    } else {
      this.redate(day);
      this.emit("newDay");
    }
  }

  redate(day: string): void {
    this.#day = day;
    this.refresh();
  }

  classWith(classId: string | null | undefined): SchoolClass | undefined {
    return this.#classes.find(classId ?? "");
  }

  competitionOf(fixtureId: string): Competition | undefined {
    return this.#competitions.find(fixtureId.replace(/-.*/, ""));
  }

  find(pupil: string, classId: string | null = null): Person | undefined {
    return this.#roll(classId)?.get(pupil) ?? this.#roll(this.#classOfPupil.get(pupil))?.get(pupil);
  }

  here(classId: string | null): Person[] {
    return [...(this.#roll(classId)?.values() ?? [])].filter(({ isHere }) => isHere);
  }

  #roll(classId: string | null | undefined): Map<string, Person> | undefined {
    const group = this.classWith(classId);
    if (!group) return undefined;
    const known = this.#rolls.get(group);
    if (known?.day === this.#day) return known.people;
    const absent = absentOn(group, this.#day);
    const people = new Map(
      [...shownNames(group)].map(([pupil, name]) => [
        pupil,
        { pupil, classId: group.id, name, isHere: !absent.includes(pupil) },
      ]),
    );
    this.#rolls.set(group, { day: this.#day, people });
    return people;
  }
}
