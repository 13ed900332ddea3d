import { z } from "zod";
import { soon } from "../ports/clock.ts";
import { digest } from "../ports/crypto.ts";
import { GAME_KINDS, type Side, type Together } from "../rules/record.ts";
import { Refusal } from "../rules/refusal.ts";
import { resultOf, type Attempt, type GameResult } from "../rules/reports/attempts.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { Deleted } from "../store/deleted.ts";
import { documentAt, within } from "../store/documents.ts";
import { inBatches, type Files } from "../store/files.ts";
import { digitsOf, journalPath } from "../store/game-store.ts";
import { DAMAGED } from "../store/json-file.ts";
import { CacheFile } from "./cache-file.ts";
import { GameIndex, GATHER_MS, type IndexedGame } from "./game-index.ts";
import type { Advance, Progress } from "./progress.ts";

const FOLDER = "results-cache";
/** Daily work goes back so many of a class's lessons, which is one on every day of a school year. */
const RECENT_LESSONS = 200;
/** Replaying a few journals costs less than writing their months again. */
const SAVE_AFTER_REPLAYS = 20;

const pageSchema = z.object({
  stamp: z.string(),
  result: z.object({
    id: z.string(),
    kind: z.enum(GAME_KINDS),
    startedAt: z.string(),
    lessonId: z.string(),
    round: z.int(),
    classId: z.string().nullable(),
    fixture: z.object({ id: z.string(), attempt: z.int() }).optional(),
    sides: z.custom<Side[]>(Array.isArray),
    finished: z.boolean(),
    seats: z.array(z.object({ score: z.number(), place: z.number(), computer: z.boolean() })),
    tables: z.array(z.number()).optional(),
    asked: z.array(z.number()).optional(),
    isCheck: z.boolean().optional(),
    unmarked: z.boolean().optional(),
    reached: z.object({ setId: z.string(), number: z.int() }).optional(),
    attempts: z.custom<Attempt[]>(Array.isArray),
    together: z.custom<Together>().optional(),
  }),
});

interface Page {
  stamp: string;
  result: GameResult;
}

/** What one class's games of one month came to. */
interface Month {
  file: CacheFile<Page[]>;
  pages: Map<string, Page>;
  loaded: Promise<void>;
  hasChanged: boolean;
}

/** Goes back to the store for more about some games, of which any may be deleted meanwhile. */
export async function ofThoseLeft<Game, Result>(
  games: readonly Game[],
  read: (game: Game) => Promise<Result | null>,
): Promise<Result[]> {
  const unlessDeleted = (error: unknown) => {
    if (error instanceof Refusal && error.reason === "no-such-game") return null;
    throw error;
  };
  const results = await inBatches(games, (game) => read(game).catch(unlessDeleted));
  return results.filter((result) => result !== null);
}

/** What every game came to. The journals are the truth; the files here only save replaying them. */
export class ResultsCache {
  readonly #registry: GameRegistry;
  readonly #files: Files;
  readonly #deleted: Deleted;
  readonly #index: GameIndex;
  readonly #months = new Map<string, Month>();
  /** Those that have been held against their journals since the last look at the folder. */
  readonly #checked = new Map<string, Promise<GameResult | null>>();
  #looked: Promise<void> = Promise.resolve();
  readonly #saveSoon: () => void;
  #unsaved = 0;
  #isStale = true;
  #isForgetting = false;

  constructor(registry: GameRegistry, files: Files, deleted: Deleted, progress: Progress) {
    [this.#registry, this.#files, this.#deleted] = [registry, files, deleted];
    this.#index = new GameIndex(registry, files, progress);
    this.#saveSoon = soon(registry.clock, GATHER_MS, () => void this.#save());
    registry.on("change", (game) => {
      this.#index.put(game.id, game);
      this.#checked.delete(game.id);
    });
    registry.on("outcome", (id) => {
      if (!registry.find(id)) void this.#drop(id);
    });
    for (const game of registry.running) this.#index.put(game.id, game);
    files.onRewrite(async () => this.lookAgain());
  }

  /** The next reader is given what another program has put in the folder, or changed there. */
  lookAgain(): void {
    this.#isStale = true;
  }

  /** The stored games that pass a test, in the order of play. */
  async games(isWanted: (game: IndexedGame) => boolean): Promise<IndexedGame[]> {
    if (this.#isStale) {
      this.#isStale = false;
      this.#checked.clear();
      this.#looked = this.#looked.then(() => this.#index.look());
    }
    await this.#looked;
    const { currentId, hasJoined } = this.#deleted.retired;
    // Where two classes have been made one, the index may still have the id that was given up.
    return this.#index.where((game) =>
      isWanted(hasJoined && game.classId ? { ...game, classId: currentId(game.classId) } : game),
    );
  }

  /** What they came to, less any that cannot be read. */
  async of(games: readonly IndexedGame[], advance?: Advance): Promise<GameResult[]> {
    const known = games.flatMap(({ id }) => this.#checked.get(id) ?? []);
    const results = await (known.length === games.length
      ? Promise.all(known)
      : this.#files.throughAll(games, (game) => this.#result(game), advance));
    if (this.#unsaved >= SAVE_AFTER_REPLAYS) void this.#save();
    return results.filter((result) => result !== null);
  }

  /** A class's latest lessons, and any earlier ones that follow the game `after`. Oldest first. */
  async recent(classId: string | null, after?: string): Promise<GameResult[]> {
    const games = await this.games((game) => game.classId === classId);
    const lessons = new Set<string>();
    const last = games.findLast(({ lessonId }) => lessons.add(lessonId).size > RECENT_LESSONS);
    const limit = last?.id ?? "";
    const since = after !== undefined && after < limit ? after : limit;
    const results = await this.of(games.filter(({ id }) => id > since));
    return results.filter((game) => game.classId === classId);
  }

  /** A class's games from `since` on, and how many could not be read, or not all of. */
  async period(classId: string | null, since = "", advance?: Advance) {
    // An id is never earlier than its date, even where the date was wrong.
    const from = digitsOf(since);
    const games = await this.games((game) => game.classId === classId && game.id >= from);
    const read = await this.of(games, advance);
    const isRead = new Set(read.map(({ id }) => id));
    const isDamaged = (id: string) =>
      ["", DAMAGED].some((end) => this.#files.troubles.has(journalPath(id) + end));
    const troubled = [
      ...games.flatMap(({ id }) => (isRead.has(id) && !isDamaged(id) ? [] : id)),
      ...this.#index.unreadable.filter((id) => id >= from),
    ];
    // One that has been deleted meanwhile is no loss.
    const left = new Set(troubled.length > 0 ? await this.#registry.store.ids() : []);
    return {
      results: read.filter((game) => game.classId === classId && game.startedAt >= since),
      unreadable: troubled.filter((id) => left.has(id)).length,
    };
  }

  /** Once pupils have left the journals, nothing here may keep so much as their ids. */
  async forget(): Promise<void> {
    this.#isForgetting = true;
    const paths = (await this.#files.list(FOLDER)).map((name) => within(FOLDER, name));
    const unsaved = [...this.#months.values()].map(({ file }) => file.path);
    const all = new Set([...paths.filter(documentAt), ...unsaved]);
    await inBatches([...all], (path) => this.#files.discard(path));
    this.#months.clear();
    this.#isForgetting = false;
    this.lookAgain();
    await this.games(() => false);
    await this.#index.rewrite();
  }

  async #drop(id: string): Promise<void> {
    const game = await this.#index.remove(id);
    const month = game && this.#monthOf(game);
    await month?.loaded;
    if (!month?.pages.delete(id) || !month.file.isStored) return;
    month.hasChanged = true;
    this.#saveSoon();
  }

  /** One after another, as a game's own write would queue behind a year of flushes. */
  async #save(): Promise<void> {
    this.#unsaved = 0;
    for (const month of this.#months.values()) {
      if (this.#isForgetting || !month.hasChanged) continue;
      month.hasChanged = false;
      await month.file.save(() => [...month.pages.values()]);
    }
  }

  #result(game: IndexedGame): Promise<GameResult | null> {
    const known = this.#checked.get(game.id) ?? this.#check(game);
    this.#checked.set(game.id, known);
    return known;
  }

  async #check(game: IndexedGame): Promise<GameResult | null> {
    const [{ id, classId }, month] = [game, this.#monthOf(game)];
    const [{ stamp }] = await Promise.all([this.#registry.store.lastChange(id), month.loaded]);
    const page = month.pages.get(id);
    if (page?.stamp === stamp && !this.#registry.find(id)) return page.result;
    await this.#files.nextTurn();
    try {
      // The registry has the games that are in memory, and tells the teacher of those that are damaged.
      const { damaged, ...record } = await this.#registry.record(id);
      const result = resultOf(record);
      if (result.classId !== classId) this.#index.put(id, result);
      if (stamp && !damaged) {
        month.pages.set(id, { stamp, result });
        month.hasChanged = true;
        this.#unsaved += 1;
      } else this.#checked.delete(id);
      return result;
    } catch {
      // A damaged journal can fail in any way; the report says how many were left out.
      this.#checked.delete(id);
      return null;
    }
  }

  #monthOf({ id, classId }: IndexedGame): Month {
    const key = `${classId} ${id.slice(0, 6)}`;
    const known = this.#months.get(key);
    if (known) return known;
    const path = within(FOLDER, `${digest(key).slice(0, 12)}.json`);
    const file = new CacheFile<Page[]>(this.#files, path, 1, z.array(pageSchema));
    const pages = new Map<string, Page>();
    const take = (stored: Page[] = []) => stored.forEach((one) => pages.set(one.result.id, one));
    const month = { file, pages, loaded: file.load().then(take), hasChanged: false };
    this.#months.set(key, month);
    return month;
  }
}
