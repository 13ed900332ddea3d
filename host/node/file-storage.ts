import { mkdir, open, readdir, readFile, rename, stat, unlink } from "node:fs/promises";
import type { FileHandle } from "node:fs/promises";
import { dirname, join } from "node:path";
import { StorageError, type Storage } from "../ports/storage.ts";
import { errorCode, storageError } from "./file-errors.ts";

async function attempt<Result>(work: () => Promise<Result>, ifMissing?: () => Result) {
  try {
    return await work();
  } catch (error) {
    if (ifMissing && errorCode(error) === "ENOENT") return ifMissing();
    throw storageError(error);
  }
}

async function using<Result>(
  path: string,
  flags: string,
  work: (file: FileHandle) => Promise<Result>,
) {
  const file = await open(path, flags, 0o600);
  try {
    return await work(file);
  } finally {
    await file.close();
  }
}

/** Makes a new name survive a power cut. Windows and some network drives refuse, and need no help. */
const flushFolder = (folder: string) =>
  using(folder, "r", (handle) => handle.sync()).catch(() => undefined);

async function writeAt(file: FileHandle, bytes: Uint8Array, position: number): Promise<void> {
  for (let done = 0; done < bytes.length;) {
    done += (await file.write(bytes, done, bytes.length - done, position + done)).bytesWritten;
  }
}

async function readEnd(file: FileHandle, bytes: number): Promise<Uint8Array> {
  const from = Math.max(0, (await file.stat()).size - bytes);
  const { buffer, bytesRead } = await file.read(new Uint8Array(bytes), 0, bytes, from);
  return buffer.subarray(0, bytesRead);
}

async function replace(path: string, bytes: Uint8Array): Promise<void> {
  const draft = `${path}.${process.pid}.draft`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await using(draft, "w", async (file) => {
      await writeAt(file, bytes, 0);
      await file.sync();
    });
    await rename(draft, path);
  } catch (error) {
    await unlink(draft).catch(() => undefined);
    throw error;
  }
  await flushFolder(dirname(path));
}

/** A verdict waits for this, so it makes as few trips to the drive, one after another, as it can. */
const append: Storage["append"] = async (path, bytes, { size, flush }) => {
  const found = stat(path).catch(() => null);
  const file = await open(path, "r+");
  try {
    if ((await found)?.size !== size) throw new StorageError("changed");
    await writeAt(file, bytes, size);
    if (flush) await file.datasync();
  } finally {
    const closed = file.close();
    // Once the bytes are on the drive, closing can lose nothing.
    if (flush) closed.catch(() => undefined);
    else await closed;
  }
};

/** No file is kept open: a sync client may replace it, or the teacher may move the folder. */
export function fileStorage(root: string): Storage {
  const nameOf = (path: string) => join(root, path);
  const nothing = () => null;
  return {
    nameOf,
    list: (folder) =>
      attempt(
        () => readdir(nameOf(folder)),
        () => [],
      ),
    stat: (path) =>
      attempt(async () => {
        const { size, mtimeMs } = await stat(nameOf(path));
        return { size, changedAt: mtimeMs };
      }, nothing),
    read: (path, lastBytes) =>
      attempt<Uint8Array | null>(
        () =>
          lastBytes === undefined
            ? readFile(nameOf(path))
            : using(nameOf(path), "r", (file) => readEnd(file, lastBytes)),
        nothing,
      ),
    append: (path, bytes, options) =>
      attempt(
        () => append(nameOf(path), bytes, options),
        () => {
          throw new StorageError("changed");
        },
      ),
    replace: (path, bytes) => attempt(() => replace(nameOf(path), bytes)),
    remove: (path) =>
      attempt(
        () => unlink(nameOf(path)),
        () => undefined,
      ),
  };
}
