import { Zip, ZipDeflate } from "fflate";
import { z } from "zod";
import { digest } from "../ports/crypto.ts";
import { piecesOf, type Back } from "../ports/jobs.ts";
import { refuse, Refusal, unlessRefused } from "../rules/refusal.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import { bytesOf, joined, startsWith, textOf } from "../store/bytes.ts";
import { causeOf, inBatches, type Files } from "../store/files.ts";
import { journalPath } from "../store/game-store.ts";
import { parseJournal } from "../store/journal.ts";
import { DAMAGED } from "../store/json-file.ts";
import type { Run } from "./jobs.ts";
import type { Advance } from "./progress.ts";
import { unpack } from "../store/unpack.ts";
import { lessonPath } from "../store/lesson-store.ts";
import { namesPath } from "../store/migrations/games.ts";

const MAX_UNPACKED_BYTES = 500 * 2 ** 20;
const MANIFEST = "tribulation-backup.json";
/** Each holds files that the release before it could not read. */
const FORMAT = 3;

const manifestSchema = z.object({
  format: z.literal([1, 2, FORMAT]),
  files: z.record(z.string(), z.string()),
});

const FOLDERS = ["classes", "competitions", "games", "lessons"];
const SETTINGS = [
  "presets.json",
  "bests.json",
  "buttons.json",
  "preferences.json",
  "next-lessons.json",
];

/** A teacher's work: not this computer's key, lock or cache, and never a path out of the folder. */
function isWork(path: string): boolean {
  const folder = /^(\w+)\/[\w-]+\.(?:json|journal|names\.json)$/.exec(path)?.[1] ?? "";
  return FOLDERS.includes(folder) || SETTINGS.includes(path);
}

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

export async function backUp(files: Files, registry: GameRegistry, run: Run, advance: Advance) {
  const unreadable = (path: string) => (error: unknown) =>
    refuse("unreadable.cause", { file: files.nameOf(path), cause: causeOf(error) });

  await files.catchUp();
  // While saving fails, a backup is the way to get a game out.
  const held = new Map([...registry.store.heldFiles(), ...registry.lessonStore.heldFiles()]);
  const paths = new Set([...SETTINGS, ...held.keys()]);
  for (const folder of FOLDERS) {
    for (const name of await files.list(folder).catch(unreadable(folder)))
      paths.add(`${folder}/${name}`);
  }
  let done = 0;
  const read = async (path: string): Promise<StoredFile[]> => {
    advance(done++, paths.size);
    const bytes = held.get(path) ?? (await files.read(path).catch(unreadable(path)));
    return bytes ? [[path, bytes]] : [];
  };
  const readAll = async (some: string[]) => (await inBatches(some, read)).flat();
  return run("zipBackup", [...paths].filter(isWork), readAll);
}

/** A job. It hands over a backup's files once every one has been checked. */
export async function unzipBackup(archive: Uint8Array, take: Back<StoredFile[]>) {
  try {
    const isWanted = (name: string) => name === MANIFEST || isWork(name);
    const found = await unpack(archive, MAX_UNPACKED_BYTES, isWanted);
    const { files } = manifestSchema.parse(JSON.parse(textOf(found[MANIFEST] ?? new Uint8Array())));
    const checked = Object.entries(files).map(([name, sum]): StoredFile => {
      const bytes = isWork(name) ? found[name] : undefined;
      if (!bytes || digest(bytes) !== sum) throw new Error(`${name} is not as it was saved`);
      return [name, bytes];
    });
    for (const some of piecesOf(checked)) await take(some);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    refuse("not-a-backup.file");
  }
}

/** How far a journal has got: less than any, if it cannot be read. A newer release's is never passed. */
function stepsIn(journal: Uint8Array | null | undefined): number {
  const contents = journal ? unlessRefused(() => parseJournal(journal)) : null;
  return contents === undefined ? Infinity : (contents?.entries.length ?? -1);
}

/** Gives the number of files changed. A game that has gone further since the backup is kept. */
export async function restore(
  files: Files,
  registry: GameRegistry,
  saved: Map<string, Uint8Array>,
  advance: Advance,
): Promise<number> {
  let changed = 0;
  const putBack = (path: string, onlyIfMissing = false) =>
    files.save(path, async () => {
      const [bytes, here] = [saved.get(path), await files.read(path)];
      if (!bytes || (here && (onlyIfMissing || startsWith(here, bytes)))) return;
      await files.replace(path, bytes);
      files.report(path, null);
      changed += 1;
    });

  async function restoreGame(id: string): Promise<void> {
    const [path, game] = [journalPath(id), registry.find(id)];
    const theirs = saved.get(path) ?? new Uint8Array();
    const here = game?.journal.bytes ?? (await files.read(path).catch(() => null));
    // Level with the backup and yet different, a stored game has had a pupil erased.
    const lead = here && startsWith(here, theirs) ? -1 : stepsIn(theirs) - stepsIn(here);
    const isBehind = !(lead > 0 || (lead === 0 && !game));
    if (game && !isBehind) await registry.putAway(registry.gamesOf(game.lessonId));
    const lessonId = unlessRefused(() => parseJournal(theirs))?.heading.lessonId ?? id;
    for (const names of [namesPath(id), lessonPath(lessonId)]) await putBack(names, isBehind);
    if (isBehind) return;
    await putBack(path);
    // The backup has made good what the damage took.
    if (files.troubles.has(path + DAMAGED)) await files.discard(path + DAMAGED);
  }

  const [wasRunning, featured] = [registry.running, registry.featured];
  try {
    for (const [at, path] of [...saved.keys()].entries()) {
      advance(at, saved.size);
      const id = /^games\/([\w-]+)\.journal$/.exec(path)?.[1];
      if (id) await registry.alone(id, () => restoreGame(id));
      else if (!/^(games|lessons)\//.test(path)) await putBack(path);
    }
  } finally {
    for (const { id } of wasRunning) await registry.open(id).catch(() => undefined);
    registry.feature(registry.featured ?? registry.find(featured?.id ?? "") ?? null);

    await files.rewritten();
  }
  return changed;
}
