import envPaths from "env-paths";
import { closeSync, existsSync, mkdirSync, openSync, realpathSync, rmSync } from "node:fs";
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
