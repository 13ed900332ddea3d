// The files that a command is told to read or write.
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { MAX_GRID_BYTES } from "../protocol/constants.ts";
import type { Edition } from "../rules/tribulation/edition.ts";
import type { Grid } from "../rules/tribulation/grid.ts";
import { errorCode, storageError } from "../node/file-errors.ts";
import { causeOf } from "../store/files.ts";
import { readGrid } from "../store/grid-text.ts";
import { messageOf, say } from "../words/english.ts";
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

/** Reads one byte past the limit, which is enough to refuse a file of any size. */
export const startOf = (path: string, limit: number): Promise<Uint8Array> =>
  buffer(createReadStream(path, { end: limit })).catch((error: unknown) =>
    refuseFile("read", path, error),
  );

export async function loadGrid(path: string, edition: Edition): Promise<Grid> {
  const bytes = await startOf(path, MAX_GRID_BYTES);
  try {
    return readGrid(bytes, edition);
  } catch (error) {
    return fail(`${path}: ${messageOf(error)}`);
  }
}
