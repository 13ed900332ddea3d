import { EventEmitter } from "eventemitter3";
import { lessonSchema, type LessonPlan } from "../protocol/index.ts";
import { shownNames } from "../rules/classes/school-class.ts";
import { refuse } from "../rules/refusal.ts";
import { planWithout } from "../store/erasure.ts";
import type { School } from "../school/school.ts";
import { JsonFile } from "../store/json-file.ts";
import { newId } from "../store/json-collection.ts";
import { NEXT_LESSONS, SAVED_LESSONS } from "../store/plan-formats.ts";
import type { NextLessons, SavedLessons } from "../store/plan-formats.ts";

const MOST_SAVED = 100;

const NO_NEXT: NextLessons = { format: 2, classes: {}, noClass: null };
const NONE_SAVED: SavedLessons = { format: 3, saved: [], last: null };

/** By name. Two teachers may each have saved a "Friday", and the second is then "Friday (2)". */
function asShown(stored: SavedLessons | null) {
  const saved = (stored?.saved ?? []).toSorted(
    (a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id),
  );
  const names = shownNames({ pupils: saved });
  return saved.map((one) => ({ ...one, name: names.get(one.id) ?? one.name }));
}

const USUAL = lessonSchema.parse({});
const { gridFrom, gridText } = USUAL;
/** A saved lesson is for any class and any day. */
const NOT_SAVED = {
  plan: null,
  pupilId: null,
  competitionId: null,
  grid: null,
  gridFrom,
  gridText,
};

/** The lessons that have no line-up yet: each class's next, and those that she has saved. */
export class Plans extends EventEmitter<{ change: [] }> {
  readonly #school: School;
  readonly #next: JsonFile<NextLessons>;
  readonly #saved: JsonFile<SavedLessons>;

  constructor(school: School) {
    super();
    this.#school = school;
    const { files, hub, registry } = school;
    this.#next = new JsonFile(files, "next-lessons.json", NEXT_LESSONS);
    this.#saved = new JsonFile(files, "presets.json", SAVED_LESSONS);
    files.onRewrite(() => this.load());
    registry.on("forgotten", (pupils, scrub) => this.#erase(pupils, scrub));

    hub.answer("lesson.set", ({ classId, lesson }) => this.set(classId, lesson));
    hub.answer("lesson.unsave", ({ name }) => this.#save(name, null));
    hub.answer("lesson.save", ({ name, plan }) => this.#save(name, { ...plan, ...NOT_SAVED }));
  }

  async load(): Promise<void> {
    await Promise.all([this.#next.load(), this.#saved.load()]);
    this.#publish();
  }

  of(classId: string | null): LessonPlan {
    const next = this.#next.value ?? NO_NEXT;
    if (classId === null) return next.noClass ?? this.#saved.value?.last ?? USUAL;
    return next.classes[this.#school.classes.get(classId).id] ?? USUAL;
  }

  set(classId: string | null, plan: LessonPlan): void {
    if (classId !== null) this.#school.classes.get(classId);
    void this.#next.keep((stored) => {
      const old = stored ?? NO_NEXT;
      if (classId === null) return { ...old, noClass: plan };
      return { ...old, classes: { ...old.classes, [classId]: plan } };
    });
    this.#publish();
  }

  /** Puts one saved lesson, or none, in place of any with that name. */
  async #save(name: string, plan: LessonPlan | null): Promise<void> {
    const replaced = asShown(this.#saved.value).find((other) => other.name === name);
    await this.#saved.change((stored) => {
      const old = stored ?? NONE_SAVED;
      const saved = old.saved.filter(({ id }) => id !== replaced?.id);
      if (plan) saved.push({ id: replaced?.id ?? newId(), name, plan });
      if (saved.length > Math.max(MOST_SAVED, old.saved.length))
        refuse("too-many-presets.full", { most: MOST_SAVED });
      return { ...old, saved };
    });
    if (replaced && !plan) await this.#school.deleted.add([replaced.id]);
    this.#publish();
  }

  #erase(pupils: ReadonlySet<string>, scrub: (text: string) => string): void {
    const left = new Set(this.#school.classes.list().map(({ id }) => id));
    if (this.#next.value) {
      void this.#next.keep((stored) => {
        const old = planWithout(stored ?? NO_NEXT, pupils, scrub);
        const kept = Object.entries(old.classes).filter(([id]) => left.has(id));
        return { ...old, classes: Object.fromEntries(kept) };
      });
    }
    this.editSaved((old) => planWithout(old, pupils, scrub));
  }

  editSaved(edit: (file: typeof NONE_SAVED) => typeof NONE_SAVED): void {
    if (this.#saved.value) void this.#saved.keep((old) => edit(old ?? NONE_SAVED));
    this.#publish();
  }

  #publish(): void {
    const { hub } = this.#school;
    hub.publish("plans", {
      classes: this.#next.value?.classes ?? {},
      noClass: this.of(null),
      usual: USUAL,
    });
    hub.publish(
      "savedLessons",
      asShown(this.#saved.value).map(({ name, plan }) => ({ name, plan })),
    );
    this.emit("change");
  }
}
