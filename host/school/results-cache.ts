import { z } from "zod";
import { billing } from "../protocol/fields.ts";
import { GAME_KINDS, type Together } from "../rules/record.ts";
import { lessonOf, type Attempt, type Lesson } from "../rules/reports/attempts.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import { bytesOf, joinedInTurns, textOf } from "../store/bytes.ts";
import { inBatches, type Files } from "../store/files.ts";
import { journalPath } from "../store/game-store.ts";
import { DAMAGED } from "../store/json-file.ts";
import type { Advance } from "./progress.ts";

const PATH = "lessons.json";
/** Replaying a few journals costs less than writing the whole cache again. */
const SAVE_AFTER_REPLAYS = 20;
/** The file is JSON with a game on each line, so that it can be read and written between presses. */
const [OPENING, CLOSING] = ['{"format":1,"pages":[', "]}"];
const LINES_AT_ONCE = 100;

const pageSchema = z.object({
  stamp: z.string(),
  lesson: z.object({
    id: z.string(),
    kind: z.enum(GAME_KINDS),
    startedAt: z.string(),
    billing,
    finished: z.boolean(),
    seats: z.array(z.object({ score: z.number(), place: z.number(), computer: z.boolean() })),
    tables: z.array(z.number()).optional(),
    unmarked: z.boolean().optional(),
    attempts: z.custom<Attempt[]>(Array.isArray),
    together: z.custom<Together>().optional(),
  }),
});

/** What every game came to. The journals are the truth; the file here only saves replaying them. */
export class ResultsCache {
  readonly #registry: GameRegistry;
  readonly #files: Files;
  readonly #pages = new Map<string, { stamp: string; lesson: Lesson }>();
  /** Several readers may want one game at once, as when the console opens on a report. */
  readonly #replays = new Map<string, Promise<Lesson | null>>();
  #loaded: Promise<void> | null = null;
  #isNewer = false;
  #unsaved = 0;

  constructor(registry: GameRegistry, files: Files) {
    this.#registry = registry;
    this.#files = files;
  }

  /** The games from `since` on, oldest first, and how many could not be read, or not all of. */
  async read(since = "", advance?: Advance): Promise<{ lessons: Lesson[]; unreadable: number }> {
    const { store } = this.#registry;
    await (this.#loaded ??= this.#load());
    const ids = (await store.ids()).reverse();
    const stamps = await inBatches(
      ids,
      async (id) => (await store.lastChange(id)).stamp,
      this.#files.giveWay,
    );
    const lessons: Lesson[] = [];
    let unreadable = 0;
    for (const [at, id] of ids.entries()) {
      advance?.(at, ids.length);
      if (at % LINES_AT_ONCE === LINES_AT_ONCE - 1) await this.#files.giveWay();
      const lesson = await this.#lesson(id, stamps[at] ?? null);
      if (lesson && lesson.startedAt < since) break;
      if (lesson) lessons.push(lesson);
      const troubled = ["", DAMAGED].some((end) => this.#files.troubles.has(journalPath(id) + end));
      if (!lesson || troubled) unreadable += 1;
    }
    if (this.#unsaved >= SAVE_AFTER_REPLAYS) void this.#save();
    return { lessons: lessons.reverse(), unreadable };
  }

  /** Drops the games of pupils who have been deleted, so that not even their ids remain. */
  async forget(pupils: ReadonlySet<string>): Promise<void> {
    await (this.#loaded ??= this.#load());
    const namesOne = (ids: readonly string[] = []) => ids.some((pupil) => pupils.has(pupil));
    for (const [id, { lesson }] of this.#pages) {
      if (lesson.billing.pupils.some(namesOne) || namesOne(lesson.together?.explainers))
        this.#pages.delete(id);
    }
    if (!this.#isNewer) await this.#files.discard(PATH);
    await this.#save();
  }

  async #lesson(id: string, stamp: string | null): Promise<Lesson | null> {
    const page = this.#pages.get(id);
    if (page?.stamp === stamp && !this.#registry.find(id)) return page.lesson;
    // A game with no stamp may have moved on since a replay began.
    if (!stamp) return this.#replay(id, stamp);
    const key = `${id} ${stamp}`;
    const replay =
      this.#replays.get(key) ?? this.#replay(id, stamp).finally(() => this.#replays.delete(key));
    this.#replays.set(key, replay);
    return replay;
  }

  async #replay(id: string, stamp: string | null): Promise<Lesson | null> {
    await this.#files.giveWay();
    try {
      const { damaged, ...record } = await this.#registry.record(id);
      const lesson = lessonOf(record);
      // A running game remembers the id of an explainer who has since been erased.
      if (stamp && !damaged && !(this.#registry.find(id) && lesson.together?.explainers.length)) {
        this.#pages.set(id, { stamp, lesson });
        this.#unsaved += 1;
      }
      return lesson;
    } catch {
      // A damaged journal can fail in any way; the report says how many were left out.
      return null;
    }
  }

  /** Whatever cannot be read is simply replayed. */
  async #load(): Promise<void> {
    const bytes = await this.#files.read(PATH).catch(() => null);
    const [opening = "", ...lines] = bytes ? textOf(bytes).split("\n") : [];
    this.#isNewer = Number(/^\{"format":(\d+)/.exec(opening)?.[1]) > 1;
    if (opening !== OPENING) return;
    for (const [at, line] of lines.entries()) {
      if (at % LINES_AT_ONCE === 0) await this.#files.giveWay();
      try {
        const page = pageSchema.parse(JSON.parse(line.replace(/,$/, "")));
        this.#pages.set(page.lesson.id, page);
      } catch {
        return;
      }
    }
  }

  async #save(): Promise<void> {
    this.#unsaved = 0;
    if (this.#isNewer) return;
    const write = async () => {
      const pages = (await this.#registry.store.ids()).flatMap((id) => this.#pages.get(id) ?? []);
      const pieces = [bytesOf(OPENING)];
      for (const [at, page] of pages.entries()) {
        if (at % LINES_AT_ONCE === 0) await this.#files.giveWay();
        pieces.push(bytesOf(`${at > 0 ? "," : ""}\n${JSON.stringify(page)}`));
      }
      pieces.push(bytesOf(`\n${CLOSING}\n`));
      await this.#files.replace(PATH, await joinedInTurns(pieces, this.#files.giveWay));
    };
    await this.#files.save(PATH, write).catch(() => undefined);
  }
}
