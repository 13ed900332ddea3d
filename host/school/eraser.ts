import { z } from "zod";
import type { SchoolClass } from "../rules/classes/school-class.ts";
import type { Competition } from "../rules/league/competition.ts";
import { phrase } from "../rules/phrase.ts";
import type { QuestionSet } from "../rules/question-set.ts";
import { Refusal } from "../rules/refusal.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { Deleted } from "../store/deleted.ts";
import type { Files } from "../store/files.ts";
import type { JsonCollection } from "../store/json-collection.ts";
import { JsonFile } from "../store/json-file.ts";
import { Erasure, ordersFor, type ErasureOrder } from "../store/erasure.ts";
import { deleteLessonsOf } from "./class-lessons.ts";
import type { Run } from "./jobs.ts";
import { SAFETY_COPY, sweepFolder } from "./leftovers.ts";
import type { Advance, Progress } from "./progress.ts";
import type { ResultsCache } from "./results-cache.ts";
import { isSame } from "../rules/lists.ts";
import type { Game } from "../show/games.ts";

const schema = z.object({
  format: z.literal(1),
  orders: z.array(
    z.object({ classId: z.string(), pupils: z.array(z.string()), wholeClass: z.boolean() }),
  ),
  /** Other programs' files that were found to hold a deleted name. */
  strays: z.array(z.string()),
});
const NOTHING: z.infer<typeof schema> = { format: 1, orders: [], strays: [] };

interface Needs {
  registry: GameRegistry;
  files: Files;
  classes: JsonCollection<SchoolClass>;
  competitions: JsonCollection<Competition>;
  sets: JsonCollection<QuestionSet>;
  deleted: Deleted;
  results: ResultsCache;
  progress: Progress;
  run: Run;
}

/**
 * Deletes pupils and classes. The order is stored first, or the deletion is refused. From then on
 * nothing shows them, and the work is tried until it is finished, across restarts too.
 */
export class Eraser {
  readonly #needs: Needs;
  readonly #file: JsonFile<z.infer<typeof schema>>;
  #unfinished: Erasure[] = [];
  /** How many deleted ids there were when the lessons were last looked through. */
  #obeyed = 0;

  constructor(needs: Needs) {
    this.#needs = needs;
    const { files, classes, competitions, sets, registry } = needs;
    this.#file = new JsonFile(files, "erasing.json", {
      schema,
      newest: 1,
      whenDamaged: "begin-again",
    });
    const through = <Item>(item: Item, edit: (erasure: Erasure, item: Item) => Item | null) =>
      this.#unfinished.reduce<Item | null>((left, erasure) => left && edit(erasure, left), item);
    classes.mask = (group) => through(group, (erasure, left) => erasure.ofClass(left));
    competitions.mask = (one) => through(one, (erasure, left) => erasure.ofCompetition(left));
    sets.mask = (set) => through(set, (erasure, left) => erasure.ofSet(left));
    registry.lessonStore.mask = (lesson) =>
      this.#unfinished.reduce((left, one) => one.ofLesson(left), lesson);
  }

  /** Takes up what a crash or a full disk cut short. */
  async resume(): Promise<void> {
    const { orders } = (await this.#file.load()) ?? NOTHING;
    const classes = this.#needs.classes.list();
    for (const order of orders) this.#begin(new Erasure(order, classes));
    await this.reportStrays();
    if (orders.length > 0) await this.#finishAll();
  }

  async erase(order: ErasureOrder): Promise<void> {
    await this.#file.change((old) => ({
      ...(old ?? NOTHING),
      orders: [...(old?.orders ?? []), order],
    }));
    this.#begin(new Erasure(order, this.#needs.classes.list()));
    await this.#finishAll();
  }

  /** Erases whatever another copy has deleted, and is still here. */
  async obey(): Promise<void> {
    const { classes, competitions, sets, registry, results, deleted } = this.#needs;
    const { isDeleted, ids } = deleted.retired;
    for (const order of ordersFor(classes.list(), isDeleted)) await this.erase(order);
    for (const kept of [competitions, sets]) {
      for (const { id } of kept.list()) if (isDeleted(id)) await kept.remove(id);
    }
    if (ids.deleted.length === this.#obeyed) return;
    const lessons = (await registry.lessonStore.everyId()).filter(isDeleted);
    if (lessons.length > 0 || (await registry.store.everyId()).some(isDeleted)) {
      results.lookAgain();
      const games = await results.games(({ lessonId }) => isDeleted(lessonId));
      for (const id of new Set([...lessons, ...games.map(({ lessonId }) => lessonId)])) {
        await registry.delete(
          id,
          games.flatMap((game) => (game.lessonId === id ? game.id : [])),
        );
      }
    }
    this.#obeyed = ids.deleted.length;
  }

  get isFinished(): boolean {
    return this.#unfinished.length === 0;
  }

  /** A stray is reported for as long as it is there. */
  async reportStrays(): Promise<void> {
    const { files } = this.#needs;
    for (const path of this.#file.value?.strays ?? []) {
      const isThere = await files.stat(path).catch(() => true);
      files.report(path, isThere ? phrase("trouble.stray", { file: files.nameOf(path) }) : null);
      if (isThere) continue;
      await this.#file.keep((old) => ({
        ...(old ?? NOTHING),
        strays: (old?.strays ?? []).filter((other) => other !== path),
      }));
    }
  }

  /** Everything in memory changes at once. A game that they are in pauses, and others play on. */
  #begin(erasure: Erasure): void {
    const { registry, deleted } = this.#needs;
    const { classId, pupils, wholeClass } = erasure.order;
    // A class's id stands for all that was in it. So one that is brought back still lacks the
    // pupils and lessons that had been deleted one by one.
    void deleted.add(wholeClass ? [classId] : pupils);
    this.#unfinished.push(erasure);
    for (const game of registry.running) this.#eraseRunning(erasure, game);
    for (const lesson of registry.lessons) {
      const left = erasure.ofLesson(lesson);
      if (!isSame(left, lesson)) registry.keepLesson(left);
    }
    registry.emit("forgotten", erasure.pupils, erasure.scrub);
    registry.emit("games");
  }

  #finishAll(): Promise<void> {
    const { files, progress, registry } = this.#needs;
    return files.keepTrying("deletions", async () => {
      for (let erasure; (erasure = this.#unfinished[0]); this.#unfinished.shift()) {
        // What is shown waits for the writes before it, and this at once begins hundreds.
        await progress.during("erase", (advance) => this.#finish(erasure, advance), {
          showsAtOnce: true,
        });
      }

      registry.emit("games");
    });
  }

  /** Any step can be taken twice. The class goes last, as the names are looked up in it. */
  async #finish(erasure: Erasure, advance: Advance): Promise<void> {
    const { registry, files, classes, competitions, sets, results, run } = this.#needs;
    // First, since it frees room on a full disk.
    await files.save(SAFETY_COPY, () => files.remove(SAFETY_COPY));
    const { store, lessonStore } = registry;
    const { classId, wholeClass } = erasure.order;
    if (wholeClass) await deleteLessonsOf(classId, registry, results);
    await files.throughAll(await lessonStore.everyId(), (id) => {
      const journal = () => store.read(id).catch(() => null);
      return lessonStore.rewrite(id, (one) => erasure.ofLesson(one), erasure.mayBeIn, journal);
    });
    const eraseGame = (id: string) => registry.alone(id, () => this.#eraseGame(erasure, id));
    await files.throughAll(await store.everyId(), eraseGame, advance);
    const [unsaved] = await files.catchUp();
    const cause = unsaved && files.failure(unsaved);
    if (cause) throw new Refusal("not-saved.file", { file: files.nameOf(unsaved), cause });
    await results.forget();
    const strays = await sweepFolder(files, run, erasure.traces);
    await this.#file.change((old) => ({
      ...(old ?? NOTHING),
      strays: [...new Set([...(old?.strays ?? []), ...strays])],
    }));
    await this.reportStrays();
    await competitions.rewrite((one) => erasure.ofCompetition(one));
    await sets.rewrite((set) => erasure.ofSet(set));
    await classes.rewrite((group) => erasure.ofClass(group));
    const isOther = (order: ErasureOrder) =>
      JSON.stringify(order) !== JSON.stringify(erasure.order);
    await this.#file.change((old) => ({
      ...(old ?? NOTHING),
      orders: old?.orders.filter(isOther) ?? [],
    }));
  }

  async #eraseGame(erasure: Erasure, id: string): Promise<void> {
    const { registry } = this.#needs;
    await registry.store.rewrite(id, erasure.ofJournal);
    // It may have been opened, or started, since the erasure began.
    const game = registry.find(id);
    if (game) this.#eraseRunning(erasure, game);
  }

  #eraseRunning(erasure: Erasure, game: Game): void {
    game.journal.rewrite(erasure.ofJournal);
    const sides = erasure.ofSides(game.sides);
    if (isSame(sides, game.sides)) return;
    game.holdStill(this.#needs.registry.clock.now());
    game.sides = sides;
  }
}
