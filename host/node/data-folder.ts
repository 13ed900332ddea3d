import envPaths from "env-paths";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { closeSync, existsSync, mkdirSync, openSync, realpathSync, rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { refuse } from "../rules/refusal.ts";
import { causeOf } from "../store/files.ts";
import { errorCode, storageError } from "./file-errors.ts";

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
