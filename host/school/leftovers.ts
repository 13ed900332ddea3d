// Files in the data folder that are not its own: drafts, copies of damaged files, and other programs'.
import { StorageError } from "../ports/storage.ts";
import { phrase } from "../rules/phrase.ts";
import { decoded, UNICODE } from "../store/encoding.ts";
import { inBatches, type Files } from "../store/files.ts";
import {
  documentAt,
  folderOf,
  FOLDERS,
  isWork,
  originalOf,
  PARTED,
  within,
} from "../store/documents.ts";
import { DAMAGED, reportCopy } from "../store/json-file.ts";
import { scrub } from "../store/scrub.ts";
import type { Erasure } from "../store/erasure.ts";
import type { Run } from "./jobs.ts";

/** Earlier releases saved everything here before a restore. */
export const SAFETY_COPY = "before-restore.zip";

const DRAFT = /\.\d+\.draft$/;
/** The data folder may be one that holds much else. */
const MOST = { depth: 3, strays: 5000, bytes: 50 * 2 ** 20 };

/** Nearly all are her work, which is the quickest to tell. */
const isOdd = (path: string) =>
  !isWork(path) && (/\.(damaged|parted|draft)$/.test(path) || !!originalOf(path));

async function oddPaths(files: Files): Promise<string[]> {
  const inside = async (folder: string) =>
    (await files.list(folder).catch(() => [])).map((name) => within(folder, name)).filter(isOdd);
  return (await inBatches(FOLDERS, inside)).flat();
}

/** Whether there is anything to merge, tell of or tidy. Most days it is all that has to be asked. */
export const hasLeftovers = async (files: Files): Promise<boolean> =>
  files.troubles.size > 0 || (await oddPaths(files)).length > 0;

/** Tells the teacher of copies that could not be merged or were set aside. For the school's turn. */
export async function reportCopies(files: Files): Promise<void> {
  const paths = await oddPaths(files);
  for (const [path, { code }] of files.troubles) {
    if (!code.startsWith("trouble.") || !FOLDERS.includes(folderOf(path))) continue;
    if (!(await files.stat(path).catch(() => true))) files.report(path, null);
  }
  const report = (path: string, code: string) =>
    files.report(path, phrase(code, { file: files.nameOf(path) }));
  for (const path of paths) {
    if (path.endsWith(DAMAGED)) reportCopy(files, path);
    else if (path.endsWith(PARTED)) report(path, "trouble.parted");
    else if (originalOf(path)) report(path, "trouble.sync-copy");
    // A restore that is cut off leaves hundreds. The command line never writes in these folders.
    else if (/^(games|lessons)\//.test(path) && DRAFT.test(path))
      await files.inTurn(path.replace(DRAFT, ""), () => files.remove(path)).catch(() => undefined);
  }
}

type Traces = Erasure["traces"];

async function textsIn(bytes: Uint8Array): Promise<Uint8Array[]> {
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b) return [bytes];
  const { unpack } = await import("../store/unpack.ts");
  return unpack(bytes, 10 * MOST.bytes, () => true).then(Object.values, () => [bytes]);
}

/** A job: whether a file, or one that is zipped in it, holds an erased pupil's id or name. */
export async function holdsTrace({ bytes, ids, gone, kept }: Traces & { bytes: Uint8Array }) {
  const holds = (text: string) =>
    ids.some((id) => text.includes(id)) || scrub(text, gone, kept) !== text;
  // Each is tried, as a wrong guess would leave a deleted name unreported.
  const encodings = [...UNICODE, "windows-1252"] as const;
  return (await textsIn(bytes)).some((file) => encodings.some((one) => holds(decoded(file, one))));
}

/** Removes our own leftovers that hold an erased name, and gives the other files that do. */
export async function sweepFolder(files: Files, run: Run, traces: Traces): Promise<string[]> {
  const strays: string[] = [];
  let looked = 0;

  async function sweep(folder: string, depth: number): Promise<void> {
    for (const name of await files.list(folder)) {
      const path = within(folder, name);
      // One of our own that could not be read could not be rewritten either.
      if (documentAt(path) && !files.troubles.has(path)) continue;
      const original = path.replace(DRAFT, "").replace(DAMAGED, "").replace(PARTED, "");
      const isLeftover =
        original !== path && (documentAt(original) !== undefined || original === SAFETY_COPY);
      if (isLeftover && DRAFT.test(path)) await files.save(original, () => files.remove(path));
      else if (FOLDERS.includes(path)) await sweep(path, depth + 1);
      else if (looked++ < MOST.strays) await look(path, isLeftover, depth);
    }
  }

  async function look(path: string, isLeftover: boolean, depth: number): Promise<void> {
    let bytes: Uint8Array | null;
    try {
      if (((await files.stat(path))?.size ?? 0) > MOST.bytes) return;
      bytes = await files.read(path);
    } catch (error) {
      const isFolder = error instanceof StorageError && error.why === "folder-in-way";
      if (isFolder && depth < MOST.depth) await sweep(path, depth + 1).catch(() => undefined);
      return;
    }
    if (!bytes || !(await run("holdsTrace", { bytes, ...traces }))) return;
    if (isLeftover) await files.discard(path);
    else strays.push(path);
  }

  await sweep("", 0);
  return strays;
}
