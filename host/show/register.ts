import { EventEmitter } from "eventemitter3";
import { today, type Clock } from "../ports/clock.ts";
import { MAX_NAME_LENGTH } from "../protocol/index.ts";
import { absentOn, shownNames, type SchoolClass } from "../rules/classes/school-class.ts";
import { teamWithId } from "../rules/classes/teams.ts";
import type { Billing } from "../rules/record.ts";
import type { Names } from "../store/game-store.ts";
import type { JsonCollection } from "../store/json-collection.ts";

export interface Person {
  pupil: string;
  classId: string;
  name: string;
  isHere: boolean;
}

/** Whoever a seat is made for: a pupil, or a guest with only a name. */
export interface Child {
  name: string;
  pupil: string | null;
}

/** A pupil's name may be longer than a seat's. A character is never cut in two. */
export function seatName(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  return `${name.slice(0, MAX_NAME_LENGTH - 1).replace(/\p{Cs}$/u, "")}…`;
}

/** The classes as they stand today: the one home of a pupil's name, and of who is here. */
export class Register extends EventEmitter<{ change: []; renamed: [] }> {
  /** How often each pupil of a class has answered. The school, which has the results, sets it. */
  answersIn: (classId: string) => Promise<(pupil: string) => number> = async () => () => 0;

  readonly #classes: JsonCollection<SchoolClass>;
  readonly #clock: Clock;
  readonly #rolls = new WeakMap<SchoolClass, { day: string; people: Map<string, Person> }>();
  #index = new Map<string, { classId: string; name: string }>();
  #day: string;

  constructor(classes: JsonCollection<SchoolClass>, clock: Clock) {
    super();
    this.#classes = classes;
    this.#clock = clock;
    this.#day = today(clock);
  }

  /** To be called whenever a class, or the day, may have changed. */
  refresh(): void {
    this.#day = today(this.#clock);
    const before = this.#index;
    this.#index = new Map();
    let isRenamed = false;
    for (const { id: classId, pupils } of this.#classes.list()) {
      for (const { id, name } of pupils) {
        this.#index.set(id, { classId, name });
        isRenamed ||= name !== (before.get(id)?.name ?? name);
      }
    }
    this.emit("change");
    if (isRenamed) this.emit("renamed");
  }

  /** Yesterday's absences lapse on a host that has been left running. */
  checkDay(): void {
    if (today(this.#clock) !== this.#day) this.refresh();
  }

  hasClass(classId: string | null): boolean {
    return this.#classes.find(classId ?? "") !== undefined;
  }

  find(pupil: string, classId: string | null = null): Person | undefined {
    return (
      this.#roll(classId)?.get(pupil) ?? this.#roll(this.#index.get(pupil)?.classId)?.get(pupil)
    );
  }

  here(classId: string | null): Person[] {
    return [...(this.#roll(classId)?.values() ?? [])].filter(({ isHere }) => isHere);
  }

  /** For a game with a seat for each of these children. It counts for the first pupil's class. */
  billingFor(children: Child[], classId: string | null) {
    const people = children.map(({ pupil }) => this.find(pupil ?? ""));
    const known = people.filter((person) => person !== undefined);
    const billing: Billing = {
      classId: known[0]?.classId ?? classId,
      fixtureId: null,
      pupils: people.map((person) => (person ? [person.pupil] : [])),
    };
    return { billing, pupilNames: Object.fromEntries(known.map((one) => [one.pupil, one.name])) };
  }

  teamAt({ classId, teams }: Billing, seat: number) {
    const group = this.#classes.find(classId ?? "");
    return group && teamWithId(group, teams?.[seat]);
  }

  /**
   * Who should be in each seat today. Those in `now` keep their order, and whoever is back, or is
   * new to a team, comes after them. Nobody has two seats.
   */
  seated(billing: Billing, now: string[][]): string[][] {
    const isHere = (pupil: string) =>
      this.find(pupil, billing.classId)?.isHere ?? (pupil !== "" && billing.classId === null);
    const due = now.map((_, seat) =>
      (this.teamAt(billing, seat)?.pupils ?? billing.pupils[seat] ?? []).filter(isHere),
    );
    const staying = now.map((pupils, seat) => pupils.filter((one) => due[seat]?.includes(one)));
    const placed = new Set(staying.flat());
    return staying.map((pupils, seat) => {
      const coming = (due[seat] ?? []).filter((pupil) => !placed.has(pupil));
      for (const pupil of coming) placed.add(pupil);
      return [...pupils, ...coming];
    });
  }

  /** A game's copies of names, brought up to date. Without `billing`, only its pupils' are. */
  named(names: Names, billing: Billing | null): Names {
    const ids = billing ? billing.pupils.flat() : Object.keys(names.pupils);
    // No deletion would ever find a name that neither the game's line-up nor any class still has.
    const isTraceable = ([id]: [string, string]) =>
      !billing || ids.includes(id) || this.find(id, billing.classId) !== undefined;
    const pupils = Object.fromEntries(Object.entries(names.pupils).filter(isTraceable));
    const renamed = new Map<string, string>();
    for (const id of ids) {
      const [was, name] = [names.pupils[id], this.find(id, billing?.classId)?.name];
      if (name === undefined) continue;
      pupils[id] = name;
      if (was !== undefined) renamed.set(seatName(was), seatName(name));
    }
    const seats = names.seats.map((name, seat) => {
      const team = billing && !billing.named?.includes(seat) && this.teamAt(billing, seat);
      if (team) return seatName(team.name);
      const isAlone = !billing || billing.pupils[seat]?.length === 1;
      return (isAlone && renamed.get(name)) || name;
    });
    return { title: names.title, seats, pupils };
  }

  #roll(classId: string | null | undefined): Map<string, Person> | undefined {
    const group = this.#classes.find(classId ?? "");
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
