// The data folder: its files, the making of it, and its lock.
import envPaths from "env-paths";
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { closeSync, existsSync, mkdirSync, openSync, realpathSync, rmSync } from "node:fs";
import { readFile, writeFile } from "node:fs";
import { mkdir, open, readdir, rename, stat, unlink } from "node:fs/promises";
import type { FileHandle } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import {
  StorageError,
  type Storage,
  type StorageCause,
  type StoredFile,
} from "../ports/storage.ts";
import { refuse } from "../rules/refusal.ts";
import { causeOf, inBatches } from "../store/files.ts";

// Those of `fs/promises` make a handle for each file, which doubles the cost of a small one.
const [readWhole, writeWhole] = [promisify(readFile), promisify(writeFile)];
const run = promisify(execFile);

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

const CAUSES: Record<string, StorageCause> = {
  ENOSPC: "full",
  EDQUOT: "quota",
  EFBIG: "no-room",
  EACCES: "permission",
  EPERM: "permission",
  EROFS: "read-only",
  ENOENT: "missing",
  ENOTDIR: "file-in-way",
  EEXIST: "file-in-way",
  EISDIR: "folder-in-way",
  ERR_FS_EISDIR: "folder-in-way",
  EBUSY: "busy",
};

/**
 * The one table of the system's errors. Windows denies access to whoever would rename over, or
 * remove, a file that is open; a lack of permission would have stopped the draft before that.
 */
export function storageError(error: unknown, platform = process.platform): StorageError {
  if (error instanceof StorageError) return error;
  const code = errorCode(error) ?? "";
  const call = error instanceof Error && "syscall" in error ? String(error.syscall) : "";
  const isHeld = platform === "win32" && /^E(PERM|ACCES) (rename|unlink)$/.test(`${code} ${call}`);
  const words = error instanceof Error ? error.message : String(error);
  return new StorageError(isHeld ? "busy" : (CAUSES[code] ?? "other"), words);
}

function fail(error: unknown): never {
  throw storageError(error);
}

/** For a call to which a missing file is an answer, and no failure. */
const ifMissing =
  <Answer>(answer: Answer) =>
  (error: unknown) =>
    errorCode(error) === "ENOENT" ? answer : fail(error);

async function using<Value>(
  path: string,
  flags: string,
  work: (file: FileHandle) => Promise<Value>,
) {
  const file = await open(path, flags, 0o600);
  try {
    return await work(file);
  } finally {
    await file.close();
  }
}

/** By folder: its latest flush, and whether that has yet to begin. */
const flushes = new Map<string, { done: Promise<void>; isWaiting: boolean }>();

/**
 * Makes a new name survive a power cut. Files that are written together share one flush. Windows
 * and some network drives refuse, and need no help.
 */
function flushFolder(folder: string): Promise<void> {
  const last = flushes.get(folder);
  if (last?.isWaiting) return last.done;
  const next = {
    isWaiting: true,
    done: Promise.resolve(last?.done).then(() => {
      next.isWaiting = false;
      return using(folder, "r", (handle) => handle.sync()).catch(() => undefined);
    }),
  };
  flushes.set(folder, next);
  return next.done;
}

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

const draftOf = (path: string) => `${path}.${process.pid}.draft`;

async function replace(path: string, bytes: Uint8Array): Promise<void> {
  const draft = draftOf(path);
  const write = () =>
    using(draft, "w", async (file) => {
      await writeAt(file, bytes, 0);
      await file.sync();
    });
  try {
    await write().catch(() => mkdir(dirname(path), { recursive: true }).then(write));
    await rename(draft, path);
  } catch (error) {
    await unlink(draft).catch(() => undefined);
    throw error;
  }
  await flushFolder(dirname(path));
}

/** Only Linux has a way to flush a whole drive and wait for it, and Node has no call for that. */
async function replaceAll(root: string, files: readonly StoredFile[]): Promise<void> {
  const folders = [...new Set(files.map(([path]) => dirname(path)))];
  const each = (work: (path: string, bytes: Uint8Array) => Promise<void>) =>
    inBatches(files, ([path, bytes]) => work(join(root, path), bytes));
  try {
    for (const folder of folders) await mkdir(join(root, folder), { recursive: true });
    await each((path, bytes) => writeWhole(draftOf(path), bytes, { mode: 0o600 }));
    await run("sync", ["-f", ...folders.map((folder) => join(root, folder))]);
    await each((path) => rename(draftOf(path), path));
  } catch (error) {
    await each((path) => unlink(draftOf(path)).catch(() => undefined));
    fail(error);
  }
  for (const folder of folders) await flushFolder(join(root, folder));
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
  const read = (path: string, lastBytes?: number): Promise<Uint8Array> =>
    lastBytes === undefined
      ? readWhole(path)
      : using(path, "r", (file) => readEnd(file, lastBytes));
  return {
    nameOf,
    list: (folder) => readdir(nameOf(folder)).catch(ifMissing([])),
    stat: (path) =>
      stat(nameOf(path)).then(
        ({ size, mtimeMs }) => ({ size, changedAt: mtimeMs }),
        ifMissing(null),
      ),
    read: (path, lastBytes) => read(nameOf(path), lastBytes).catch(ifMissing(null)),
    append: (path, bytes, options) =>
      append(nameOf(path), bytes, options).catch((error: unknown) =>
        fail(errorCode(error) === "ENOENT" ? new StorageError("changed") : error),
      ),
    replace: (path, bytes) => replace(nameOf(path), bytes).catch(fail),
    replaceAll: process.platform === "linux" ? (files) => replaceAll(root, files) : undefined,
    remove: (path) => unlink(nameOf(path)).catch(ifMissing(undefined)),
  };
}

/** Node's own recursive mkdir never returns in a folder, such as /proc, that always says ENOENT. */
function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  mkdirSync(folder);
}

/** The folder for everything stored: made if need be, and proved writable. */
export function dataFolder(flag?: string): string {
  const folder = resolve(flag ?? envPaths("tribulation", { suffix: "" }).data);
  try {
    makeFolder(folder);
    const probe = join(folder, `.probe-${process.pid}`);
    closeSync(openSync(probe, "w"));
    rmSync(probe);
  } catch (error) {
    // A full disk must not stop the lesson: the console will say that saving fails.
    if (errorCode(error) !== "ENOSPC" || !existsSync(folder)) {
      refuse("data-folder.unwritable", { folder, cause: causeOf(storageError(error)) });
    }
  }
  try {
    // Only the system's own call gives one spelling for `c:\x` and `C:\X`.
    return realpathSync.native(folder);
  } catch {
    // It fails on some of Windows' virtual drives.
    return realpathSync(folder);
  }
}

export function socketFor(folder: string, platform = process.platform): string {
  const spelling = platform === "win32" ? folder.toLowerCase() : folder;
  const name = `tribulation-${createHash("sha256").update(spelling).digest("hex").slice(0, 16)}`;
  if (platform === "win32") return `\\\\.\\pipe\\${name}`;
  return platform === "linux" ? `\0${name}` : join(tmpdir(), name);
}

/** What the holder says of itself, or null if nobody holds the lock. */
function askHolder(path: string): Promise<string | null> {
  return new Promise((resolve) => {
    let said = "";
    const socket = connect(path).setTimeout(1000, () => socket.destroy());
    socket.on("data", (text) => (said += text.toString()));
    socket.on("close", (failed) => resolve(failed ? null : said));
    socket.on("error", () => undefined);
  });
}

/**
 * Keeps a second show out of a data folder, and returns a way to let go. The lock is a local
 * socket, which the system frees with the process, so a crash leaves nothing stale behind.
 */
export async function lockFolder(folder: string, whereAmI: () => string): Promise<() => void> {
  const path = socketFor(folder);
  const lock = createServer((asker) => asker.on("error", () => undefined).end(whereAmI()));
  try {
    await once(lock.listen(path), "listening");
  } catch (error) {
    if (errorCode(error) !== "EADDRINUSE") throw error;
    const holder = await askHolder(path);
    if (holder !== null) {
      refuse("already-running.folder", { folder, holder, isKnown: holder !== "" });
    }
    // Only macOS leaves the socket's file behind.
    if (path.startsWith(tmpdir())) rmSync(path, { force: true });
    await once(lock.listen(path), "listening");
  }
  return () => void lock.close();
}
