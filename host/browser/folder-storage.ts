import { StorageError, type Storage, type StorageCause } from "../ports/storage.ts";
import { folderOf } from "../store/documents.ts";

/** Chromium writes beside a file and then swaps the two. A crash leaves the draft behind. */
const DRAFT = /(\.\d+)?\.crswap$/;
const isDraft = (name: string) => DRAFT.test(name);

const CAUSES: Record<string, StorageCause> = {
  NotFoundError: "missing",
  QuotaExceededError: "full",
  NotAllowedError: "permission",
  SecurityError: "permission",
  NoModificationAllowedError: "read-only",
  // Another program has changed the file since it was looked at.
  NotReadableError: "busy",
  InvalidStateError: "busy",
};

const isNamed = (error: unknown, name: string) => (error as DOMException).name === name;

function storageError(error: unknown): StorageError {
  if (error instanceof StorageError) return error;
  const { name, message } = error as DOMException;
  return new StorageError(CAUSES[name] ?? "other", message);
}

/** For a path that leads to the other kind of thing. */
const inWay = (why: StorageCause) => (error: unknown) =>
  Promise.reject(isNamed(error, "TypeMismatchError") ? new StorageError(why) : error);

const COLLECT = { everyHandles: 2000, bytes: 64 * 2 ** 20 };
let handlesMade = 0;

/**
 * Chromium holds some kilobytes for each file that is listed or opened, which its collector does
 * not count. A buffer that is never touched takes no memory but is counted, and so has them freed.
 */
const countHandle = () =>
  ++handlesMade % COLLECT.everyHandles === 0 && new ArrayBuffer(COLLECT.bytes);

async function listed(folder: FileSystemDirectoryHandle | null): Promise<string[]> {
  const names = [];
  for await (const name of folder?.keys() ?? []) {
    countHandle();
    names.push(name);
  }
  return names;
}

/** The files in a folder that the teacher has opened, laid out as the Node edition's are. */
export function folderStorage(top: FileSystemDirectoryHandle): Storage {
  /** A handle stands for a path, so it is as good after its folder has gone and come back. */
  const handles = new Map<string, FileSystemDirectoryHandle>();

  /** In each folder, when it was last listed. Years of games take seconds to list again. */
  const drafts = new Map<string, string[]>();

  async function folderAt(names: string[], create = false): Promise<FileSystemDirectoryHandle> {
    const known = !create && handles.get(names.join("/"));
    if (known) return known;
    let folder = top;
    for (const name of names) {
      folder = await folder.getDirectoryHandle(name, { create }).catch(inWay("file-in-way"));
    }
    handles.set(names.join("/"), folder);
    return folder;
  }

  async function placeOf(path: string, create = false) {
    const names = path.split("/");
    return { name: names.pop() ?? "", folder: await folderAt(names, create) };
  }

  async function fileAt(path: string, create = false): Promise<FileSystemFileHandle> {
    const { folder, name } = await placeOf(path, create);
    countHandle();
    return folder.getFileHandle(name, { create }).catch(inWay("folder-in-way"));
  }

  /** Null for what is not there. If her whole folder has gone, as a memory stick may, it fails. */
  async function ifThere<Found>(find: () => Promise<Found>): Promise<Found | null> {
    try {
      return await find();
    } catch (error) {
      if (!isNamed(error, "NotFoundError")) throw error;
      await top.keys().next();
      return null;
    }
  }

  /**
   * A browser makes a new file empty before it can be filled, so a crash may leave it so. None of
   * ours is ever meant to be empty, and such a file counts as not there.
   */
  const contentsOf = (path: string) =>
    ifThere(async () => {
      const file = await (await fileAt(path)).getFile();
      return file.size > 0 ? file : null;
    });

  /** Nothing shows in the file until all of it is written. */
  async function write(path: string, ...pieces: (Blob | Uint8Array)[]): Promise<void> {
    const draft = await (await fileAt(path, true)).createWritable();
    await new Blob(pieces as BlobPart[]).stream().pipeTo(draft);
  }

  /** Work on one file goes in turn, since a write spoils a read that has begun. */
  const turns = new Map<string, Promise<unknown>>();
  function inTurn<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
    const result = (turns.get(path) ?? Promise.resolve()).then(work);
    const over = Promise.allSettled([result]).then(() => {
      if (turns.get(path) === over) turns.delete(path);
    }) as Promise<void>;
    turns.set(path, over);
    return result.catch((error: unknown) => Promise.reject(storageError(error)));
  }

  return {
    nameOf: (path) => `${top.name}/${path}`,
    list: (path) =>
      inTurn(path, async () => {
        handles.delete(path);
        const folder = await ifThere(() => folderAt(path ? path.split("/") : []));
        const names = await listed(folder);
        drafts.set(path, names.filter(isDraft));
        return names.filter((name) => !isDraft(name));
      }),
    stat: (path) =>
      inTurn(path, async () => {
        const file = await contentsOf(path);
        return file && { size: file.size, changedAt: file.lastModified };
      }),
    read: (path, lastBytes = Infinity) =>
      inTurn(path, async () => {
        const file = await contentsOf(path);
        const end = file?.slice(Math.max(0, file.size - lastBytes));
        return end ? new Uint8Array(await end.arrayBuffer()) : null;
      }),
    append: (path, bytes, { size }) =>
      inTurn(path, async () => {
        const old = await contentsOf(path);
        if (old?.size !== size) throw new StorageError("changed");
        await write(path, old, bytes);
      }),
    replace: (path, bytes) => inTurn(path, () => write(path, bytes)),
    remove: (path) =>
      inTurn(path, async () => {
        handles.clear();
        const place = await ifThere(() => placeOf(path));
        if (!place) return;
        // A draft would keep the names that she has deleted.
        const known = drafts.get(folderOf(path)) ?? (await listed(place.folder)).filter(isDraft);
        const own = known.filter((name) => name.replace(DRAFT, "") === place.name);
        const doomed = new Set([...own, `${place.name}.crswap`, place.name]);
        for (const name of doomed) await ifThere(() => place.folder.removeEntry(name));
      }),
  };
}
