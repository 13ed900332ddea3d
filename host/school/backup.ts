import type { StoredFile } from "../ports/storage.ts";
import { refuse } from "../rules/refusal.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import { bytesOf, textOf } from "../store/bytes.ts";
import { copyOfFolder, type Copy } from "../store/copy.ts";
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

/** A backup as a copy to merge, which can be read while it is unpacked, or a refusal that says why not. */
export function openBackup(archive: Uint8Array, run: Run): Promise<Copy> {
  const saved = new Map<string, Uint8Array>();
  const readers: (() => void)[] = [];
  let isOver = false;
  const wake = () => readers.splice(0).forEach((reader) => reader());
  async function read(path: string): Promise<Uint8Array | null> {
    while (!saved.has(path) && !isOver) await new Promise<void>((woken) => readers.push(woken));
    return saved.get(path) ?? null;
  }
  return new Promise((resolve, reject) => {
    const checked: Promise<void> = run("unzipBackup", archive, (news) => {
      if ("paths" in news) return resolve({ paths: news.paths.filter(isWork), read, checked });
      for (const file of news.files) if (isWork(file[0])) saved.set(...file);
      wake();
    });
    void checked.catch(reject).finally(() => {
      isOver = true;
      wake();
    });
  });
}
