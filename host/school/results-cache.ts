import { z } from "zod";
import { allPieces, inPieces, piecesOf, type Back } from "../ports/jobs.ts";

import { GAME_KINDS, pupilsIn, type Side, type Together } from "../rules/record.ts";
import { Refusal } from "../rules/refusal.ts";
import { resultOf, type Attempt, type GameResult } from "../rules/reports/attempts.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import { recordFrom } from "../show/games.ts";
import { bytesOf, textOf } from "../store/bytes.ts";
import { inBatches, type Files } from "../store/files.ts";
import { digitsOf, journalPath } from "../store/game-store.ts";
import { parseJournal } from "../store/journal.ts";
import { DAMAGED } from "../store/json-file.ts";
import type { Run } from "./jobs.ts";
import type { Advance } from "./progress.ts";
import { withSides } from "../store/migrations/games.ts";

const PATH = "lessons.json";
/** Replaying a few journals costs less than writing the whole cache again. */
const SAVE_AFTER_REPLAYS = 20;
/** The file is JSON with a game on each line, so that damage costs only the games after it. */
const [OPENING, CLOSING] = ['{"format":2,"pages":[', "]}"];
/** Enough to be quick, and few enough that a race never waits for long. */
const GAMES_AT_ONCE = 32;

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

/** A job. Null unless the journal is whole, and can be played through. */
export function replayJournal({ id, bytes }: { id: string; bytes: Uint8Array }): GameResult | null {
  try {
    const contents = parseJournal(bytes);
    return contents && !contents.damaged ? resultOf(recordFrom(id, withSides(id, contents))) : null;
  } catch {
    return null;
  }
}

/** A job. It hands over the pages as far as the first line that is not one. */
export async function readCache(bytes: Uint8Array, take: Back<Page[]>): Promise<void> {
  const [opening, ...lines] = textOf(bytes).split("\n");
  const pages: Page[] = [];
  for (const line of opening === OPENING ? lines : []) {
    try {
      pages.push(pageSchema.parse(JSON.parse(line.replace(/,$/, ""))));
    } catch {
      break;
    }
  }
  for (const some of piecesOf(pages)) await take(some);
}

/** A job. */
export async function writeCache(_: null, next: Back<void, Page[] | void>): Promise<Uint8Array> {
  const lines = (await allPieces(next)).map((page) => `\n${JSON.stringify(page)}`);
  return bytesOf(`${OPENING}${lines.join(",")}\n${CLOSING}\n`);
}

/** Goes back to the store for more about some games, of which any may be deleted meanwhile. */
export async function ofThoseLeft<Result>(
  games: readonly GameResult[],
  read: (game: GameResult) => Promise<Result | null>,
): Promise<Result[]> {
  const unlessDeleted = (error: unknown) => {
    if (error instanceof Refusal && error.reason === "no-such-game") return null;
    throw error;
  };
  const results = await inBatches(games, (game) => read(game).catch(unlessDeleted));
  return results.filter((result) => result !== null);
}

/** What every game came to. The journals are the truth; the file here only saves replaying them. */
export class ResultsCache {
  readonly #registry: GameRegistry;
  readonly #files: Files;
  readonly #run: Run;
  readonly #pages = new Map<string, Page>();
  /** Several readers may want one game at once, as when the console opens on a report. */
  readonly #replays = new Map<string, Promise<GameResult | null>>();
  #loaded: Promise<void> | null = null;
  #isNewer = false;
  #unsaved = 0;

  constructor(registry: GameRegistry, files: Files, run: Run) {
    this.#registry = registry;
    this.#files = files;
    this.#run = run;
  }

  /** The games from `since` on, in the order of play, and how many could not be read, or not all of. */
  async read(
    since = "",
    advance?: Advance,
  ): Promise<{ results: GameResult[]; unreadable: number }> {
    const { store } = this.#registry;
    await (this.#loaded ??= this.#load());
    const ids = (await store.ids()).reverse();
    const results: GameResult[] = [];
    const troubled: string[] = [];
    let batch: (GameResult | null)[] = [];
    for (const [at, id] of ids.entries()) {
      advance?.(at, ids.length);
      if (batch.length === 0)
        batch = await Promise.all(ids.slice(at, at + GAMES_AT_ONCE).map(this.#result));
      const result = batch.shift();
      const isEarlier = result && result.startedAt < since;
      // A game that was played with the date too low is among those that were played around it.
      if (isEarlier && id < digitsOf(since)) break;
      if (isEarlier) continue;
      if (result) results.push(result);
      const isDamaged = ["", DAMAGED].some((end) =>
        this.#files.troubles.has(journalPath(id) + end),
      );
      if (!result || isDamaged) troubled.push(id);
    }
    // One that has been deleted meanwhile is no loss.
    const left = new Set(troubled.length > 0 ? await store.ids() : []);
    const unreadable = troubled.filter((id) => left.has(id)).length;
    if (this.#unsaved >= SAVE_AFTER_REPLAYS) void this.#save();
    return { results: results.reverse(), unreadable };
  }

  /** Drops the games of pupils who have been deleted, so that not even their ids remain. */
  async forget(pupils: ReadonlySet<string>): Promise<void> {
    await (this.#loaded ??= this.#load());
    // A replay that began before their journals were rewritten would bring them back.
    await Promise.allSettled(this.#replays.values());
    const namesOne = (ids: readonly string[] = []) => ids.some((pupil) => pupils.has(pupil));
    for (const [id, { result }] of this.#pages) {
      if (namesOne(pupilsIn(result)) || namesOne(result.together?.explainers))
        this.#pages.delete(id);
    }
    if (!this.#isNewer) await this.#files.discard(PATH);
    await this.#save();
  }

  readonly #result = async (id: string): Promise<GameResult | null> => {
    const { stamp } = await this.#registry.store.lastChange(id);
    const page = this.#pages.get(id);
    if (page?.stamp === stamp && !this.#registry.find(id)) return page.result;
    // A game with no stamp may have moved on since a replay began.
    if (!stamp) return this.#replay(id, stamp);
    const key = `${id} ${stamp}`;
    const replay =
      this.#replays.get(key) ?? this.#replay(id, stamp).finally(() => this.#replays.delete(key));
    this.#replays.set(key, replay);
    return replay;
  };

  async #replay(id: string, stamp: string | null): Promise<GameResult | null> {
    const bytes = stamp && (await this.#files.read(journalPath(id)).catch(() => null));
    const whole = bytes && (await this.#run("replayJournal", { id, bytes }));
    if (stamp && whole) {
      this.#files.report(journalPath(id), null);
      this.#pages.set(id, { stamp, result: whole });
      this.#unsaved += 1;
      return whole;
    }
    // The registry has the games that are in memory, and tells the teacher of those that are damaged.
    try {
      return resultOf(await this.#registry.record(id));
    } catch {
      // A damaged journal can fail in any way; the report says how many were left out.
      return null;
    }
  }

  /** Whatever cannot be read is simply replayed. */
  async #load(): Promise<void> {
    const bytes = await this.#files.read(PATH).catch(() => null);
    if (!bytes) return;
    this.#isNewer = Number(/^\{"format":(\d+)/.exec(textOf(bytes.subarray(0, 32)))?.[1]) > 2;
    const take = (pages: Page[]) => pages.forEach((page) => this.#pages.set(page.result.id, page));
    await this.#run("readCache", bytes, take).catch(() => undefined);
  }

  async #save(): Promise<void> {
    this.#unsaved = 0;
    if (this.#isNewer) return;
    const write = async () => {
      const pages = (await this.#registry.store.ids()).flatMap((id) => this.#pages.get(id) ?? []);
      await this.#files.replace(PATH, await this.#run("writeCache", null, inPieces(pages)));
    };
    await this.#files.save(PATH, write).catch(() => undefined);
  }
}
