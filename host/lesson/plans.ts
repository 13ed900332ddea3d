import { EventEmitter } from "eventemitter3";
import { z } from "zod";
import { lessonSchema, type LessonPlan, type SavedLesson } from "../protocol/index.ts";
import { refuse } from "../rules/refusal.ts";
import { planWithout } from "../school/erasure.ts";
import type { School } from "../school/school.ts";
import { JsonFile } from "../store/json-file.ts";
import { earlierPresets } from "../store/migrations/plans.ts";
import { migrateTables } from "../store/migrations/settings.ts";

const MOST_SAVED = 100;

const storedPlan = z.preprocess(migrateTables, lessonSchema);
const nextSchema = z.object({
  format: z.literal(1),
  classes: z.record(z.string(), storedPlan),
  noClass: storedPlan.nullable(),
});
const NO_NEXT: z.infer<typeof nextSchema> = { format: 1, classes: {}, noClass: null };

const savedSchema = z.object({
  format: z.literal(3),
  saved: z.array(z.object({ name: z.string(), plan: lessonSchema })),
  /** The first release's last set-up, which stands in until there is a next lesson for no class. */
  last: lessonSchema.nullable(),
});
const NONE_SAVED: z.infer<typeof savedSchema> = { format: 3, saved: [], last: null };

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
  readonly #next: JsonFile<typeof NO_NEXT>;
  readonly #saved: JsonFile<typeof NONE_SAVED>;

  constructor(school: School) {
    super();
    this.#school = school;
    const { files, hub, registry } = school;
    const whenDamaged = "begin-again";
    this.#next = new JsonFile(files, "next-lessons.json", {
      schema: nextSchema,
      newest: 1,
      whenDamaged,
    });
    const schema = z.union([savedSchema, earlierPresets]);
    this.#saved = new JsonFile(files, "presets.json", { schema, newest: 3, whenDamaged });
    files.onRewrite(() => this.load());
    registry.on("forgotten", (pupils, scrub) => this.#erase(pupils, scrub));

    hub.answer("lesson.set", ({ classId, lesson }) => this.set(classId, lesson));
    hub.answer("lesson.unsave", ({ name }) => this.#save(name, []));
    hub.answer("lesson.save", ({ name, plan }) =>
      this.#save(name, [{ name, plan: { ...plan, ...NOT_SAVED } }]),
    );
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
  async #save(name: string, added: SavedLesson[]): Promise<void> {
    await this.#saved.change((stored) => {
      const old = stored ?? NONE_SAVED;
      const saved = [...old.saved.filter((other) => other.name !== name), ...added];
      if (saved.length > MOST_SAVED) refuse("too-many-presets.full", { most: MOST_SAVED });
      return { ...old, saved: saved.toSorted((a, b) => a.name.localeCompare(b.name)) };
    });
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
    hub.publish("savedLessons", this.#saved.value?.saved ?? []);
    this.emit("change");
  }
}
