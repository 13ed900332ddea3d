// Files in the data folder that are not its own: drafts, copies of damaged files, and other programs'.
import { StorageError } from "../ports/storage.ts";
import { phrase } from "../rules/phrase.ts";
import { decoded, UNICODE } from "../store/encoding.ts";
import type { Files } from "../store/files.ts";
import { originalOf } from "../store/game-store.ts";
import { DAMAGED, reportCopy } from "../store/json-file.ts";
import { scrub } from "../store/scrub.ts";
import type { Erasure } from "./erasure.ts";
import type { Run } from "./jobs.ts";

/** Where everything is saved just before a restore replaces any of it. */
export const SAFETY_COPY = "before-restore.zip";

const FOLDERS = ["", "classes", "competitions", "games", "lessons"];
const DRAFT = /\.\d+\.draft$/;
const OURS =
  /^(games\/\d{17}-[\da-f]{6}\.(journal|names\.json)|lessons\/\d{17}-[\da-f]{6}\.json|(classes|competitions)\/[\da-f]{12}\.json|(hall|backup|room|key|lessons|erasing|presets|bests|buttons|preferences|next-lessons)\.json)$/;
/** The data folder may be one that holds much else. */
const MOST = { depth: 3, strays: 5000, bytes: 50 * 2 ** 20 };

const within = (folder: string, name: string) => (folder ? `${folder}/${name}` : name);

/** Tells the teacher of copies that are not counted, and of those that were kept after damage. */
export async function reportCopies(files: Files): Promise<void> {
  const paths = new Set<string>();
  for (const folder of FOLDERS) {
    for (const name of await files.list(folder).catch(() => [])) paths.add(within(folder, name));
  }
  for (const [path, { code }] of files.troubles) {
    if (
      code.startsWith("trouble.") &&
      FOLDERS.includes(path.replace(/\/?[^/]*$/, "")) &&
      !paths.has(path)
    ) {
      files.report(path, null);
    }
  }
  for (const path of paths) {
    const [, folder = "", name = "", ending] = /^(\w+)\/(.+?)(\.journal|\.json)$/.exec(path) ?? [];
    const isDated = folder === "lessons" || ending === ".journal";
    const id = isDated ? originalOf(name) : folder !== "games" && /^[\da-f]{12}/.exec(name)?.[0];
    if (path.endsWith(DAMAGED)) reportCopy(files, path);
    else if (id && id !== name && paths.has(`${folder}/${id}${ending}`)) {
      files.report(path, phrase("trouble.sync-copy", { file: files.nameOf(path) }));
    }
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
      if (OURS.test(path) && !files.troubles.has(path)) continue;
      const original = path.replace(DRAFT, "").replace(DAMAGED, "");
      const isLeftover = original !== path && (OURS.test(original) || original === SAFETY_COPY);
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
