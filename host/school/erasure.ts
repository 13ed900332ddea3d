// What erasing some pupils does to each thing that could name them.
import { shownNames, withoutPupil, type SchoolClass } from "../rules/classes/school-class.ts";
import type { Competition } from "../rules/league/competition.ts";
import { forgetting } from "../rules/league/season.ts";
import type { Billing } from "../rules/record.ts";
import { FORGOTTEN, type Names } from "../store/game-store.ts";
import { scrub } from "../store/scrub.ts";

/** It is stored until it is finished, and so holds ids alone. */
export interface ErasureOrder {
  classId: string;
  pupils: string[];
  wholeClass: boolean;
}

export class Erasure {
  readonly order: ErasureOrder;
  readonly pupils: ReadonlySet<string>;
  /** Their names, less any that a classmate shares. */
  readonly #inClass: string[];
  /** Their names, less any that a pupil of any class shares. */
  readonly #anywhere: string[];
  readonly #kept: string[];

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
  }

  /** For text that belongs to no class. */
  readonly scrub = (text: string): string => scrub(text, this.#anywhere, this.#kept);

  /** What another file must not hold, as data that a job can be given. */
  get traces() {
    return { ids: this.order.pupils, gone: this.#anywhere, kept: this.#kept };
  }

  ofClass(group: SchoolClass): SchoolClass | null {
    if (group.id !== this.order.classId) return group;
    if (this.order.wholeClass) return null;
    const left = this.order.pupils.reduce(withoutPupil, group);
    const teams = left.teams.map((team) => ({ ...team, name: this.#scrubClass(team.name) }));
    return { ...left, name: this.#scrubClass(left.name), teams };
  }

  ofCompetition(competition: Competition): Competition | null {
    if (competition.classId !== this.order.classId) return competition;
    if (this.order.wholeClass) return null;
    const left = this.order.pupils.reduce(forgetting, competition);
    const entrants = left.entrants.map((one) => ({
      ...one,
      team: one.team && this.#scrubClass(one.team),
    }));
    return { ...left, name: this.#scrubClass(left.name), entrants };
  }

  ofBilling(billing: Billing): Billing {
    const blank = (pupil: string) => (this.pupils.has(pupil) ? FORGOTTEN : pupil);
    const rotas = billing.rotas?.map(
      (rota) => rota && { ...rota, spoken: rota.spoken.map(blank), next: rota.next.map(blank) },
    );
    return { ...billing, pupils: billing.pupils.map((seat) => seat.map(blank)), rotas };
  }

  /** As text, so that a damaged journal loses the ids and nothing else. */
  readonly ofJournal = (text: string): string =>
    this.order.pupils.reduce((left, id) => left.replaceAll(`"${id}"`, `"${FORGOTTEN}"`), text);

  /** `billing` is the game's from before the erasure, if its journal can be read. */
  ofNames(names: Names, billing: Billing | null): Names {
    const seats = billing?.pupils ?? [];
    const listed = this.order.pupils.flatMap((pupil) => names.pupils[pupil] || []);
    const isTheirs = (seat: number) =>
      seats[seat]?.length === 1 && this.pupils.has(seats[seat][0] ?? FORGOTTEN);
    const isAnother = (seat: number) =>
      seats[seat]?.length === 1 && !isTheirs(seat) && seats[seat][0] !== FORGOTTEN;
    const others = Object.entries(names.pupils).filter(([pupil]) => !this.pupils.has(pupil));
    const isOurs = listed.length > 0 || billing?.classId === this.order.classId;
    // In a game of no class, a name is theirs unless another pupil has it. In another class's, it is not.
    const unlisted = isOurs ? this.#inClass : billing?.classId ? [] : this.#anywhere;
    const gone = [
      ...listed,
      ...unlisted,
      ...names.seats.filter((name, seat) => name && isTheirs(seat)),
    ];
    const kept = [
      ...this.#kept,
      ...others.map(([, name]) => name),
      ...names.seats.filter((_, seat) => isAnother(seat)),
    ];
    return {
      title: scrub(names.title, gone, kept),
      seats: names.seats.map((name, seat) => (isAnother(seat) ? name : scrub(name, gone, kept))),
      pupils: Object.fromEntries(others),
    };
  }

  #scrubClass(text: string): string {
    return scrub(text, this.#inClass, this.#kept);
  }
}
