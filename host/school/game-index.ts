import { z } from "zod";
import { soon } from "../ports/clock.ts";
import type { Heading } from "../rules/record.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import { DOCUMENTS } from "../store/documents.ts";
import type { Files } from "../store/files.ts";
import { CacheFile } from "./cache-file.ts";
import type { Progress } from "./progress.ts";

/** Reading a few headings costs less than writing the whole index again. */
const SAVE_AFTER_CHANGES = 20;
/** A class is deleted one game at a time. */
export const GATHER_MS = 100;

type Row = [game: string, lesson: string, classId: string | null, competition: string | null];

const isId = (value: unknown) => typeof value === "string";
// Ten years of rows are read at each start, and a schema for each would take longer than the rest.
const isRow = (row: unknown) =>
  Array.isArray(row) && row.length === 4 && row.every((id, at) => isId(id) || (at > 1 && !id));
const schema = z.custom<Row[]>((rows) => Array.isArray(rows) && rows.every(isRow));

export interface IndexedGame {
  id: string;
  lessonId: string;
  classId: string | null;
  competitionId: string | null;
}

/** Whose each stored game is, so that one class's lessons are found without reading any other's. */
export class GameIndex {
  /** The stored games whose headings could not be read at the last look. */
  unreadable: string[] = [];

  readonly #registry: GameRegistry;
  readonly #files: Files;
  readonly #progress: Progress;
  readonly #file: CacheFile<Row[]>;
  readonly #games = new Map<string, IndexedGame>();
  #loaded: Promise<void> | null = null;
  readonly #saveSoon: () => void;
  #changes = 0;

  constructor(registry: GameRegistry, files: Files, progress: Progress) {
    [this.#registry, this.#files, this.#progress] = [registry, files, progress];
    this.#file = new CacheFile(files, DOCUMENTS.index.path, 3, schema);
    this.#saveSoon = soon(registry.clock, GATHER_MS, () => void this.#save());
  }

  /** In the order of play. */
  where(isWanted: (game: IndexedGame) => boolean): IndexedGame[] {
    return [...this.#games.values()].filter(isWanted).sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  put(id: string, heading: Pick<Heading, "lessonId" | "classId" | "fixture">): void {
    const { lessonId, classId, fixture } = heading;
    const known = this.#games.get(id);
    if (known?.lessonId === lessonId && known.classId === classId) return;
    const competitionId = fixture?.id.replace(/-.*/, "") ?? null;
    this.#games.set(id, { id, lessonId, classId, competitionId });
    this.#changes += 1;
  }

  /** Gives what was known of it. */
  async remove(id: string): Promise<IndexedGame | undefined> {
    await (this.#loaded ??= this.#load());
    const game = this.#games.get(id);
    if (this.#games.delete(id) && this.#file.isStored) this.#saveSoon();
    return game;
  }

  /** Brings it up to date with the folder. */
  async look(): Promise<void> {
    await (this.#loaded ??= this.#load());
    const { store } = this.#registry;
    const known = [...this.#games.keys()];
    const ids = await store.ids();
    const added = ids.filter((id) => !this.#games.has(id));
    if (ids.length - added.length < this.#games.size) {
      const stored = new Set(ids);
      for (const id of known) if (!stored.has(id)) await this.remove(id);
    }
    const take = async (id: string) => {
      try {
        this.put(id, await store.heading(id));
        return [];
      } catch {
        return [id];
      }
    };
    const failed = await this.#progress.during("report", (advance) =>
      this.#files.throughAll(added, take, advance),
    );
    this.unreadable = failed.flat();
    if (this.#changes >= SAVE_AFTER_CHANGES) void this.#save();
  }

  /** For an erasure, which is not finished while the file has a deleted class, or an earlier format. */
  async rewrite(): Promise<void> {
    await this.#file.discard();
    await this.#save();
  }

  #save(): Promise<void> {
    this.#changes = 0;
    return this.#file.save(() =>
      this.where(() => true).map((one) => [one.id, one.lessonId, one.classId, one.competitionId]),
    );
  }

  async #load(): Promise<void> {
    for (const [id, lessonId, classId, competitionId] of (await this.#file.load()) ?? []) {
      if (!this.#games.has(id)) this.#games.set(id, { id, lessonId, classId, competitionId });
    }
  }
}
