import type { StoredFile } from "../ports/storage.ts";
import { refuse } from "../rules/refusal.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import { bytesOf, textOf } from "../store/bytes.ts";
import { copyOf, copyOfFolder, type Copy } from "../store/copy.ts";
import { DOCUMENTS, isWork } from "../store/documents.ts";
import { causeOf, inBatches, type Files } from "../store/files.ts";
import type { Run } from "./jobs.ts";
import type { Advance } from "./progress.ts";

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

/** A backup as a copy to merge, or a refusal that says what is wrong with it. */
export async function openBackup(archive: Uint8Array, run: Run): Promise<Copy> {
  const saved = new Map<string, Uint8Array>();
  await run("unzipBackup", archive, (some) =>
    some.forEach((file) => isWork(file[0]) && saved.set(...file)),
  );
  return copyOf(saved);
}
