// What several commands are given alike: the flags that choose the maths, and files.
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { errorCode, storageError } from "../node/file-storage.ts";
import { MAX_GRID_BYTES } from "../protocol/constants.ts";
import { refuseConflict, type Edition, type Grid } from "../rules/tribulation/grid.ts";
import { EDITION_NAMES, MOST_TABLES, TABLES, variantOf, type Variant } from "../rules/variant.ts";
import { causeOf } from "../store/files.ts";
import { readGrid } from "../store/grid-text.ts";
import { messageOf, say } from "../words/english.ts";
import { fail, oneOf, type readArgs, SWITCH, TEXT, wholeNumber } from "./command.ts";

export const MATHS_FLAGS = {
  edition: { ...TEXT, default: "classic" },
  table: { ...TEXT, multiple: true },
  "in-order": SWITCH,
} as const;
export const SUM_FLAGS = { brackets: SWITCH, four: SWITCH };

export const MATHS_HELP = `  --edition NAME      classic (7×7, 1 to 9; the default), junior (5×5, 1 to 5),
                      twelve (7×7, 1 to 12) or negatives (7×7, −4 to 4)
  --table N           one of the two multiplied numbers must be N, from 2 to 12,
                      on a grid of 1 to 12. Repeat it for up to ${MOST_TABLES} tables
  --in-order          the middle cell must be one of the two multiplied`;

type Flags = ReturnType<typeof readArgs<typeof MATHS_FLAGS>>["values"];

export function variantFrom(flags: Flags & { brackets?: boolean; four?: boolean }): Variant {
  const [lowest, highest] = [Math.min(...TABLES), Math.max(...TABLES)];
  const variant = variantOf({
    edition: oneOf("edition", flags.edition, EDITION_NAMES),
    focusTables: flags.table?.flatMap((text) => wholeNumber("table", text, lowest, highest) ?? []),
    inOrder: flags["in-order"],
    brackets: flags.brackets ?? false,
    four: flags.four ?? false,
  });
  if ((variant.focusTables?.length ?? 0) > MOST_TABLES) {
    fail(`A grid can be made for up to ${MOST_TABLES} tables. For them all, use --edition twelve.`);
  }
  refuseConflict(variant);
  return variant;
}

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
