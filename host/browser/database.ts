import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { piecesOf } from "../ports/jobs.ts";
import { StorageError, type FileState, type Storage } from "../ports/storage.ts";
import { joined } from "../store/bytes.ts";
import { ENDING_BYTES } from "../store/journal.ts";

/** Raised only if the stores below change. Each file has a format version of its own. */
const VERSION = 1;
const REOPEN_MS = 2000;
const FILES_AT_ONCE = 50;

/** All that listing thousands of games needs, so that none of them has to be read. */
interface Summary extends FileState {
  path: string;
  ending: Uint8Array;
}

interface Stores extends DBSchema {
  contents: { key: string; value: Uint8Array };
  summaries: { key: string; value: Summary };
}

interface Opened {
  database: IDBPDatabase<Stores>;
  /** A copy of that store, which nobody but the host writes to. Null for one that is not yet read. */
  summaries: Map<string, Summary | null>;
}

function storageError(error: unknown): StorageError {
  if (error instanceof StorageError) return error;
  const { name, message } = error as DOMException;
  return new StorageError(name === "QuotaExceededError" ? "browser-full" : "other", message);
}

/** The names directly in a folder, where a folder is only the start of some paths. */
export function namesIn(folder: string, paths: Iterable<string>): string[] {
  const start = folder && `${folder}/`;
  const names = new Set<string>();
  for (const path of paths) {
    if (!path.startsWith(start)) continue;
    const end = path.indexOf("/", start.length);
    names.add(path.slice(start.length, end < 0 ? undefined : end));
  }
  return [...names];
}

/** Another local page may have put anything there. */
const isSummary = ({ size, changedAt, ending }: Summary) =>
  Number.isFinite(size + changedAt) && ending instanceof Uint8Array;

function summaryOf(path: string, bytes: Uint8Array): Summary {
  return { path, size: bytes.length, changedAt: Date.now(), ending: bytes.slice(-ENDING_BYTES) };
}

/**
 * Clearing the browser's data aborts a transaction at any moment. Whoever waits for one of its
 * requests is told, but idb also rejects `done`, which a read never waits for.
 */
function abortable<Step extends { done: Promise<void> }>(step: Step): Step {
  step.done.catch(() => undefined);
  return step;
}

function transaction(database: Opened["database"], flush: boolean) {
  const durability = flush ? "strict" : "relaxed";
  return abortable(database.transaction(["contents", "summaries"], "readwrite", { durability }));
}

/** A database that is begun again is filled with the `copies`. */
async function open(
  name: string,
  copies: Map<string, Uint8Array>,
  lost: () => void,
): Promise<Opened> {
  const database = await openDB<Stores>(name, VERSION, {
    upgrade(fresh, _from, _to, step) {
      abortable(step);
      const contents = fresh.createObjectStore("contents");
      const heads = fresh.createObjectStore("summaries", { keyPath: "path" });
      for (const [path, bytes] of copies) {
        const puts = [contents.put(bytes, path), heads.put(summaryOf(path, bytes))];
        // If one fails, so does the opening.
        void Promise.allSettled(puts);
      }
    },
    blocking() {
      database.close();
      lost();
    },
    terminated: lost,
  });
  const { store } = abortable(database.transaction("summaries"));
  const paths = (await store.getAllKeys()).filter((path) => typeof path === "string");
  return { database, summaries: new Map(paths.map((path) => [path, null])) };
}

async function summaryAt({ database, summaries }: Opened, path: string): Promise<Summary | null> {
  if (summaries.get(path) === null) {
    const found = await abortable(database.transaction("summaries")).store.get(path);
    // It may have been written or removed meanwhile.
    if (found && isSummary(found) && summaries.get(path) === null) summaries.set(path, found);
  }
  return summaries.get(path) ?? null;
}

/**
 * Files in IndexedDB. Rejects with the browser's own error if the database will not open. So that
 * clearing the browser's data loses nothing, what is written stays in memory too. Once `settled`, so
 * does all the rest, if this `isOnlyCopy`.
 */
export async function databaseStorage(
  name: string,
  settled?: Promise<unknown>,
  isOnlyCopy = () => true,
) {
  const copies = new Map<string, Uint8Array>();
  const forget = () => void (opened = null);
  function lost(): void {
    forget();
    attempt(() => {}).catch(() => setTimeout(() => opened === null && lost(), REOPEN_MS));
  }
  let opened: Promise<Opened> | null = open(name, copies, lost);
  let latest = await opened;

  async function contentsOf({ database }: Opened, path: string): Promise<Uint8Array | undefined> {
    const bytes =
      copies.get(path) ?? (await abortable(database.transaction("contents")).store.get(path));
    if (!(bytes instanceof Uint8Array)) return undefined;
    if (isOnlyCopy() && !copies.has(path) && latest.summaries.has(path)) copies.set(path, bytes);
    return bytes;
  }

  void settled?.then(async () => {
    // One at a time, so that a game's own write never queues for long. Classes sort first.
    for (const path of storage.paths()) {
      if (isOnlyCopy()) await storage.read(path).catch(() => undefined);
    }
  });

  async function attempt<Result>(work: (opened: Opened) => Result | Promise<Result>) {
    const trying = (opened ??= open(name, copies, lost));
    try {
      latest = await trying.catch((error: unknown) => (forget(), Promise.reject(error)));
      return await work(latest);
    } catch (error) {
      throw storageError(error);
    }
  }

  /** One transaction, in which `make` may look at what is there. Null removes the file. */
  const write = (
    path: string,
    flush: boolean,
    make: (old: () => Promise<Uint8Array | undefined>) => Promise<Uint8Array> | Uint8Array | null,
  ) =>
    attempt(async ({ database, summaries }) => {
      const step = transaction(database, flush);
      const [contents, heads] = [step.objectStore("contents"), step.objectStore("summaries")];
      const bytes = await make(() => contents.get(path));
      if (!bytes) {
        await Promise.all([step.done, contents.delete(path), heads.delete(path)]);
        copies.delete(path);
        return void summaries.delete(path);
      }
      const summary = summaryOf(path, bytes);
      await Promise.all([step.done, contents.put(bytes, path), heads.put(summary)]);
      summaries.set(path, summary);
      copies.set(path, bytes);
    });

  const storage: Storage & { paths(): string[] } = {
    nameOf: (path) => path,
    paths: () => [...latest.summaries.keys()],
    list: (folder) => attempt(({ summaries }) => namesIn(folder, summaries.keys())),
    stat: (path) =>
      attempt(async (store) => {
        const found = await summaryAt(store, path);
        return found ? { size: found.size, changedAt: found.changedAt } : null;
      }),
    read: (path, lastBytes = Infinity) =>
      attempt(async (store) => {
        const summary = await summaryAt(store, path);
        const isEnough = !summary || lastBytes <= summary.ending.length;
        const bytes = isEnough ? summary?.ending : await contentsOf(store, path);
        return bytes?.slice(Math.max(0, bytes.length - lastBytes)) ?? null;
      }),
    append: (path, bytes, { size, flush }) =>
      write(path, flush, async (read) => {
        const old = await read();
        if (old?.length !== size) throw new StorageError("changed");
        return joined([old, bytes]);
      }),
    // A view would be stored with the whole of the buffer that it looks into.
    replace: (path, bytes) => write(path, true, () => new Uint8Array(bytes)),
    replaceAll: (files) =>
      attempt(async ({ database, summaries }) => {
        // A game's own write waits for any transaction before it. Flushing the last flushes them all.
        for (const some of piecesOf(files, FILES_AT_ONCE)) {
          const step = transaction(database, some.at(-1) === files.at(-1));
          const made = some.map(([path, bytes]) => ({ ...summaryOf(path, bytes), bytes }));
          const puts = made.flatMap(({ bytes, ...summary }) => [
            step.objectStore("contents").put(new Uint8Array(bytes), summary.path),
            step.objectStore("summaries").put(summary),
          ]);
          await Promise.all([step.done, ...puts]);
          for (const { bytes, ...summary } of made) {
            summaries.set(summary.path, summary);
            if (isOnlyCopy() || copies.has(summary.path)) copies.set(summary.path, bytes);
          }
        }
      }),
    remove: (path) => write(path, true, () => null),
  };
  return storage;
}
