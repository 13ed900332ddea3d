import { Unzip, unzipSync, Zip, ZipDeflate } from "fflate";
import { z } from "zod";
import { digest } from "../ports/crypto.ts";
import { piecesOf, type Back } from "../ports/jobs.ts";
import { refuse, Refusal } from "../rules/refusal.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import { bytesOf, joined, textOf } from "../store/bytes.ts";
import {
  checkSizes,
  copyOf,
  copyOfFolder,
  isNewer,
  MAX_FILE_BYTES,
  type Copy,
} from "../store/copy.ts";
import { DOCUMENTS, isWork } from "../store/documents.ts";
import { causeOf, inBatches, type Files } from "../store/files.ts";
import { inSteps } from "../store/unpack.ts";
import type { Run } from "./jobs.ts";
import type { Advance } from "./progress.ts";

const MANIFEST = "tribulation-backup.json";
/** Each holds files that the release before it could not read. */
const FORMAT = 4;

const manifestSchema = z.object({ format: z.int().min(1), files: z.unknown() });
const sumsSchema = z.record(z.string(), z.string());

type StoredFile = [path: string, bytes: Uint8Array];

/** A job. It asks for a few files at a time. */
export async function zipBackup(paths: string[], read: Back<string[], StoredFile[]>) {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  const add = (name: string, bytes: Uint8Array) => {
    const entry = new ZipDeflate(name, { level: 1 });
    zip.add(entry);
    entry.push(bytes, true);
  };
  const sums: Record<string, string> = {};
  for (const some of piecesOf(paths)) {
    for (const [path, bytes] of await read(some)) {
      sums[path] = digest(bytes);
      add(path, bytes);
    }
  }
  add(MANIFEST, bytesOf(JSON.stringify({ format: FORMAT, files: sums })));
  zip.end();
  return joined(pieces);
}

/**
 * The number that micro:bits answer to stays on its computer. A colleague's laptop that was set up
 * from this backup would otherwise take this class's buzzers through the wall.
 */
const forAnyComputer = (path: string, bytes: Uint8Array) =>
  path === DOCUMENTS.buttons.path
    ? bytesOf(textOf(bytes).replace(/"radioSet":\d+/, '"radioSet":null'))
    : bytes;

export async function backUp(files: Files, registry: GameRegistry, run: Run, advance: Advance) {
  const unreadable = (path: string) => (error: unknown) =>
    refuse("unreadable.cause", { file: files.nameOf(path), cause: causeOf(error) });

  await files.catchUp();
  // While saving fails, a backup is the way to get a game out.
  const held = new Map([...registry.store.heldFiles(), ...registry.lessonStore.heldFiles()]);
  const stored = await copyOfFolder(files).catch(unreadable(""));
  const paths = new Set([...stored.paths, ...held.keys()].filter(isWork));
  let done = 0;
  const read = async (path: string): Promise<StoredFile[]> => {
    advance(done++, paths.size);
    const bytes = held.get(path) ?? (await files.read(path).catch(unreadable(path)));
    return bytes ? [[path, forAnyComputer(path, bytes)]] : [];
  };
  const readAll = async (some: string[]) => (await inBatches(some, read)).flat();
  return run("zipBackup", [...paths], readAll);
}

/**
 * Gives each file in turn, and holds only one. The sizes that an archive declares may be false, so
 * a file is given up on as soon as it outgrows its own.
 */
function* filesIn(archive: Uint8Array, sizes: ReadonlyMap<string, number>): Generator<StoredFile> {
  const [ready, opened] = [[] as StoredFile[], new Set<string>()];
  const unzip = new Unzip((file) => {
    const size = sizes.get(file.name);
    if (size === undefined || opened.has(file.name)) throw new Error("It is not in the list");
    opened.add(file.name);
    const bytes = new Uint8Array(size);
    let at = 0;
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      bytes.set(piece, at);
      at += piece.length;
      if (isLast) ready.push([file.name, bytes]);
    };
    file.start();
  });
  for (const _ of inSteps(unzip, archive)) yield* ready.splice(0);
}

/** The paths of a backup's files and their sizes, once every one has been checked. */
function checked(archive: Uint8Array) {
  const sizes = new Map<string, number>();
  unzipSync(archive, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  checkSizes([...sizes]);
  if (!sizes.has(MANIFEST)) refuse("not-a-backup.file");
  const listing = unzipSync(archive, {
    filter: ({ name, size }) => name === MANIFEST && size <= MAX_FILE_BYTES,
  });
  const { format, files } = manifestSchema.parse(
    JSON.parse(textOf(listing[MANIFEST] ?? new Uint8Array())),
  );
  if (format > FORMAT) refuse("newer-format.copy");
  const sums = sumsSchema.parse(files);
  const unseen = new Set(Object.keys(sums));
  for (const [path, bytes] of filesIn(archive, sizes)) {
    if (!unseen.delete(path)) continue;
    if (digest(bytes) !== sums[path]) refuse("not-a-backup.damaged");
    if (isNewer(path, bytes)) refuse("newer-format.copy");
  }
  if (unseen.size > 0) refuse("not-a-backup.damaged");
  return { sizes, sums };
}

/** A job. It goes through a backup twice, so that one which is refused is never held in memory. */
export async function unzipBackup(archive: Uint8Array, take: Back<StoredFile[]>) {
  let found: ReturnType<typeof checked>;
  try {
    found = checked(archive);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuse(textOf(archive.subarray(0, 2)) === "PK" ? "not-a-backup.damaged" : "not-a-backup.file");
  }
  const work = [...filesIn(archive, found.sizes)].filter(
    ([path]) => isWork(path) && found.sums[path],
  );
  for (const some of piecesOf(work)) await take(some);
}

/** A backup as a copy to merge, or a refusal that says what is wrong with it. */
export async function openBackup(archive: Uint8Array, run: Run): Promise<Copy> {
  const saved = new Map<string, Uint8Array>();
  await run("unzipBackup", archive, (some) => some.forEach((file) => saved.set(...file)));
  return copyOf(saved);
}
