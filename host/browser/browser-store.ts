import type { Storage } from "../ports/storage.ts";
import type { BrowserStorageView } from "../protocol/index.ts";
import { bytesOf, textOf } from "../store/bytes.ts";
import type { Files } from "../store/files.ts";

/** Ids, scores and this computer's settings. Any other file is taken to hold names. */
const NAMELESS =
  /^(games\/[\w-]+\.journal|(results-cache\/\w+|hall|lessons|preferences|buttons|backup)\.json)$/;
/** There if she has chosen to keep names in a shared store. */
const CHOICE = "names-here.json";
const ORDERS = "erasing.json";
/** Another page could plant these, and so have her pupils erased. */
const DELETIONS = /^(erasing|deleted)\.json$/;

export type BrowserStore = Awaited<ReturnType<typeof browserStore>>;

interface Needs {
  /** Null if it will not open. */
  database: (Storage & { paths(): string[] }) | null;
  memory: Storage & { paths(): string[] };
  /** Whether other pages can read and write the database. */
  isShared: boolean;
}

/**
 * The files that the engine works on. Names are kept out of a shared database, unless she chooses
 * otherwise. Those that are there already, as earlier releases left them, are read until they move.
 */
export async function browserStore({ database, memory, isShared }: Needs) {
  const lasting = database ?? memory;
  // An engine that follows a hung one may hold her folder's names, which nothing planted must reach.
  const isFirst = memory.paths().length === 0;
  let isChosen = isShared && isFirst && (await lasting.stat(CHOICE)) !== null;
  /** While the engine starts, it finishes a deletion that was left with the classes in the database. */
  let isStarting = isFirst;
  /** For each deletion, whether a text shows one of its pupils. */
  const erased: ((text: string) => boolean)[] = [];

  const mayLast = (path: string) => !isShared || isChosen || NAMELESS.test(path);
  const isHidden = (path: string) =>
    path === CHOICE || (!mayLast(path) && DELETIONS.test(path) && !(isStarting && path === ORDERS));
  const holderOf = async (path: string) =>
    isHidden(path) || (await memory.stat(path)) ? memory : lasting;
  const namedInDatabase = () =>
    (database?.paths() ?? []).filter((path) => path !== CHOICE && !NAMELESS.test(path));

  /** A deleted name must leave the database at once, whether or not the others have moved yet. */
  async function showsErased(path: string): Promise<boolean> {
    if (isStarting && !isHidden(path)) return (await lasting.stat(path)) !== null;
    const left = erased.length > 0 && (await lasting.read(path));
    return !!left && erased.some((isIn) => isIn(textOf(left)));
  }

  const storage: Storage = {
    nameOf: (path) => path,
    async list(folder) {
      const left = (await lasting.list(folder)).filter((name) => folder || !isHidden(name));
      return [...new Set([...left, ...(await memory.list(folder))])];
    },
    stat: async (path) => (await holderOf(path)).stat(path),
    read: async (path, lastBytes) => (await holderOf(path)).read(path, lastBytes),
    append: (path, ...rest) => (mayLast(path) ? lasting : memory).append(path, ...rest),
    async replace(path, bytes) {
      if (!database || !(mayLast(path) || (await showsErased(path))))
        return memory.replace(path, bytes);
      await database.replace(path, bytes);
      if (await memory.stat(path)) await memory.remove(path);
    },
    async replaceAll(files) {
      const isPlain = (path: string) => mayLast(path) && lasting.replaceAll !== undefined;
      const together = files.filter(([path]) => isPlain(path));
      if (together.length > 0) await lasting.replaceAll?.(together);
      for (const file of files) if (!isPlain(file[0])) await storage.replace(...file);
    },
    async remove(path) {
      await lasting.remove(path);
      await memory.remove(path);
    },
  };

  async function moveToMemory(path: string): Promise<void> {
    const bytes = await storage.read(path);
    if (bytes) await memory.replace(path, bytes);
    await database?.remove(path);
  }

  return {
    storage,
    /** The files other than scores and settings that were there at the start. Anyone may have put them. */
    found: new Set(isShared ? namedInDatabase() : []),
    started: () => void (isStarting = false),
    /** The files with names that other pages can read. */
    exposed: () => (isShared ? namedInDatabase() : []),
    moveToMemory,

    get namesIn(): BrowserStorageView["namesIn"] {
      if (!database) return "memory";
      if (!isShared) return "private";
      if (isChosen) return "chosen";
      return namedInDatabase().some((path) => !isHidden(path)) ? "left" : "memory";
    },

    erasing: (isIn: (text: string) => boolean) => void erased.push(isIn),

    /** Her knowing choice, where she cannot or will not have a folder. */
    async keepNames(files: Files): Promise<void> {
      if (!isShared || !database) return;
      await files.save(CHOICE, async () => {
        for (const path of namedInDatabase()) if (isHidden(path)) await database.remove(path);
        await database.replace(CHOICE, bytesOf('{"format":1}\n'));
      });
      isChosen = true;
      for (const path of memory.paths()) {
        await files.save(path, async () => {
          const bytes = await memory.read(path);
          if (bytes) await storage.replace(path, bytes);
        });
      }
    },

    /** Before a folder is read, since another page may have planted that choice to get its names. */
    async stopKeepingNames(): Promise<void> {
      if (!isChosen) return;
      for (const path of namedInDatabase()) if (DELETIONS.test(path)) await moveToMemory(path);
      isChosen = false;
      await lasting.remove(CHOICE);
    },
  };
}
