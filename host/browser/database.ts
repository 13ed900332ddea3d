import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { StorageError, type FileState, type Storage } from "../ports/storage.ts";
import { joined } from "../store/bytes.ts";
import { ENDING_BYTES } from "../store/journal.ts";

/** Raised only if the stores below change. Each file has a format version of its own. */
const VERSION = 1;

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
  /** A copy of that store, which nobody but the host writes to. */
  summaries: Map<string, Summary>;
}

function storageError(error: unknown): StorageError {
  if (error instanceof StorageError) return error;
  const { name, message } = error as DOMException;
  return new StorageError(name === "QuotaExceededError" ? "browser-full" : "other", message);
}

/** The names directly in a folder, where a folder is only the start of some paths. */
export function namesIn(folder: string, paths: Iterable<string>): string[] {
  const start = folder && `${folder}/`;
  const inside = [...paths].filter((path) => path.startsWith(start));
  return [...new Set(inside.map((path) => path.slice(start.length).replace(/\/.*/, "")))];
}

async function open(name: string, lost: () => void): Promise<Opened> {
  const database = await openDB<Stores>(name, VERSION, {
    upgrade(fresh) {
      fresh.createObjectStore("contents");
      fresh.createObjectStore("summaries", { keyPath: "path" });
    },
    blocking() {
      database.close();
      lost();
    },
    terminated: lost,
  });
  const all = await database.getAll("summaries");
  return { database, summaries: new Map(all.map((summary) => [summary.path, summary])) };
}

/** Files in IndexedDB. Rejects with the browser's own error if the database will not open. */
export async function databaseStorage(name: string): Promise<Storage> {
  // Clearing the browser's data closes the database, which is then begun again.
  const forget = () => void (opened = null);
  let opened: Promise<Opened> | null = open(name, forget);
  await opened;

  async function attempt<Result>(work: (opened: Opened) => Result | Promise<Result>) {
    const trying = (opened ??= open(name, forget));
    try {
      return await work(await trying.catch((error: unknown) => (forget(), Promise.reject(error))));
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
      const durability = flush ? "strict" : "relaxed";
      const step = database.transaction(["contents", "summaries"], "readwrite", { durability });
      const [contents, heads] = [step.objectStore("contents"), step.objectStore("summaries")];
      const bytes = await make(() => contents.get(path));
      if (!bytes) {
        await Promise.all([step.done, contents.delete(path), heads.delete(path)]);
        return void summaries.delete(path);
      }
      const ending = bytes.slice(-ENDING_BYTES);
      const summary = { path, size: bytes.length, changedAt: Date.now(), ending };
      await Promise.all([step.done, contents.put(bytes, path), heads.put(summary)]);
      summaries.set(path, summary);
    });

  return {
    nameOf: (path) => path,
    list: (folder) => attempt(({ summaries }) => namesIn(folder, summaries.keys())),
    stat: (path) =>
      attempt(({ summaries }) => {
        const found = summaries.get(path);
        return found ? { size: found.size, changedAt: found.changedAt } : null;
      }),
    read: (path, lastBytes = Infinity) =>
      attempt(async ({ database, summaries }) => {
        const summary = summaries.get(path);
        const isEnough = !summary || lastBytes <= summary.ending.length;
        const bytes = isEnough ? summary?.ending : await database.get("contents", path);
        return bytes?.subarray(Math.max(0, bytes.length - lastBytes)) ?? null;
      }),
    append: (path, bytes, { size, flush }) =>
      write(path, flush, async (read) => {
        const old = await read();
        if (old?.length !== size) throw new StorageError("changed");
        return joined([old, bytes]);
      }),
    // A view would be stored with the whole of the buffer that it looks into.
    replace: (path, bytes) => write(path, true, () => new Uint8Array(bytes)),
    remove: (path) => write(path, true, () => null),
  };
}
