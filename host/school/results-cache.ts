import { rmSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { z } from "zod";
import { billing } from "../protocol/fields.ts";
import { unlessRefused } from "../rules/refusal.ts";
import { lessonOf, type Attempt, type Lesson } from "../rules/reports/attempts.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import { JsonFile } from "../store/json-file.ts";

/** Replaying a few journals costs less than writing the whole cache again. */
const SAVE_AFTER_REPLAYS = 20;

const pageSchema = z.object({
  stamp: z.string(),
  lesson: z.object({
    id: z.string(),
    kind: z.enum(["tribulation", "battle-dice"]),
    startedAt: z.string(),
    billing,
    finished: z.boolean(),
    seats: z.array(z.object({ score: z.number(), place: z.number(), computer: z.boolean() })),
    attempts: z.custom<Attempt[]>(Array.isArray),
  }),
});
const cacheSchema = z.object({ format: z.literal(1), pages: z.array(pageSchema) });

/** What every game came to. The journals are the truth; the file here only saves replaying them. */
export class ResultsCache {
  readonly #registry: GameRegistry;
  readonly #file: JsonFile<z.infer<typeof cacheSchema>>;
  #pages: Map<string, { stamp: string; lesson: Lesson }> | null = null;
  #unsaved = 0;

  constructor(registry: GameRegistry, dataFolder: string) {
    this.#registry = registry;
    this.#file = new JsonFile(join(dataFolder, "lessons.json"), cacheSchema);
  }

  /** The games from `since` on, oldest first, and how many could not be read. */
  async read(since = ""): Promise<{ lessons: Lesson[]; unreadable: number }> {
    const lessons: Lesson[] = [];
    let unreadable = 0;
    for (const { id, stamp } of this.#registry.stored().reverse()) {
      let lesson = this.#cached(id, stamp);
      if (!lesson) {
        // Buzzers are answered between one replay and the next.
        await breathe();
        lesson = this.#cached(id, stamp) ?? this.#replay(id);
      }
      if (!lesson) unreadable += 1;
      else if (lesson.startedAt < since) break;
      else lessons.push(lesson);
    }
    if (this.#unsaved >= SAVE_AFTER_REPLAYS) this.#save();
    return { lessons: lessons.reverse(), unreadable };
  }

  /** Drops the games of pupils who have been deleted, so that not even their ids remain. */
  forget(pupils: readonly string[]): void {
    const pages = this.#open();
    for (const [id, { lesson }] of pages)
      if (lesson.billing.pupils.flat().some((pupil) => pupils.includes(pupil))) pages.delete(id);
    rmSync(this.#file.path, { force: true });
    this.#save();
  }

  #open() {
    this.#pages ??= new Map(
      unlessRefused(() => this.#file.read())?.pages.map((page) => [page.lesson.id, page]),
    );
    return this.#pages;
  }

  /** A running game may be ahead of its journal, if the disk is full. */
  #cached(id: string, stamp: string): Lesson | null {
    const page = this.#open().get(id);
    return page?.stamp === stamp && !this.#registry.find(id) ? page.lesson : null;
  }

  #replay(id: string): Lesson | null {
    try {
      const { stamp } = this.#registry.shelf.lastChange(id);
      const lesson = lessonOf(this.#registry.record(id));
      if (!this.#registry.find(id)) {
        this.#open().set(id, { stamp, lesson });
        this.#unsaved += 1;
      }
      return lesson;
    } catch {
      // A damaged journal can fail in any way; the report says how many were left out.
      return null;
    }
  }

  #save(): void {
    const stored = new Set(this.#registry.shelf.ids());
    const pages = [...this.#open().values()].filter(({ lesson }) => stored.has(lesson.id));
    this.#unsaved = 0;
    unlessRefused(() => this.#file.write({ format: 1, pages }));
  }
}
