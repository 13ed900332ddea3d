import { say } from "../words/english.ts";
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { MAX_GRID_BYTES } from "../protocol/constants.ts";
import { Refusal } from "../rules/refusal.ts";
import type { Edition } from "../rules/tribulation/edition.ts";
import type { Grid } from "../rules/tribulation/grid.ts";
import { errorCode, storageError } from "../node/file-errors.ts";
import { causeOf } from "../store/files.ts";
import { readGrid } from "../store/grid-text.ts";
import { messageOf } from "../words/english.ts";
import { fail } from "./command.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder. Check the spelling",
  ENOTDIR: "there is no such folder. Check the spelling",
  EISDIR: "it is a folder. Name a file in it",
  EACCES: "permission was refused. Choose another place",
  EPERM: "permission was refused. Choose another place",
  EROFS: "that drive cannot be written to. Choose another place",
  EBUSY: "another program has it open. Close it there first",
  ENOSPC: "the drive is full. Make room, or choose another drive",
};

export function refuseFile(verb: "read" | "write", path: string, error: unknown): never {
  const cause = CAUSES[errorCode(error) ?? ""] ?? say(causeOf(storageError(error)));
  return fail(`Cannot ${verb} ${path}: ${cause}.`);
}

export async function loadGrid(path: string, edition: Edition): Promise<Grid> {
  try {
    // One byte past the limit is enough to know that a file is too long.
    return readGrid(await buffer(createReadStream(path, { end: MAX_GRID_BYTES })), edition);
  } catch (error) {
    if (error instanceof Refusal) fail(`${path}: ${messageOf(error)}`);
    return refuseFile("read", path, error);
  }
}
