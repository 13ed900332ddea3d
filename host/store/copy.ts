// A copy of a data folder: a backup, another folder, the browser's store, a sync client's files.
import { digest } from "../ports/crypto.ts";
import { bytesOf, textOf } from "./bytes.ts";
import { ANY_ID } from "./deleted.ts";
import { documentAt, FOLDERS, isOfKind, within, type DocumentKind } from "./documents.ts";
import { inBatches, type Files } from "./files.ts";
import { firstLineOf, JOURNAL_FORMAT } from "./journal.ts";

export interface Copy {
  /**
   * Any that are not ours are passed over. Those known to be the same as here may be left out, but
   * give every class and `deleted.json` with the rest: they say which names must not come in.
   */
  paths: readonly string[];
  /** A file may be asked for more than once. Null if it has gone. */
  read(path: string): Promise<Uint8Array | null>;
  /** Lets a copy that is too large be refused before any of it is read. */
  sizeOf?(path: string): Promise<number>;
  /** For a copy that is still arriving. Nothing that is read may be stored until this resolves. */
  checked?: Promise<void>;
}

export const copyOf = (files: ReadonlyMap<string, Uint8Array>): Copy => ({
  paths: [...files.keys()],
  read: (path) => Promise.resolve(files.get(path) ?? null),
});

/** All that is in a data folder, or in some of its folders. Fails if one of them cannot be read. */
export async function copyOfFolder(
  folder: Pick<Files, "list" | "read" | "stat">,
  folders = FOLDERS,
): Promise<Copy> {
  const inside = async (one: string) => (await folder.list(one)).map((name) => within(one, name));
  return {
    paths: (await inBatches(folders, inside)).flat(),
    read: (path) => folder.read(path),
    sizeOf: async (path) => (await folder.stat(path))?.size ?? 0,
  };
}

/** NaN if the file names none. */
export const formatIn = (bytes: Uint8Array): number =>
  Number(/"format":\s*(\d+)/.exec(textOf(bytes))?.[1]);

export function isNewer(path: string, bytes: Uint8Array): boolean {
  const { kind, facts } = documentAt(path) ?? {};
  if (kind === "game") return formatIn(firstLineOf(bytes)) > JOURNAL_FORMAT;
  return formatIn(bytes) > (facts?.format.newest ?? Infinity);
}

export const pathsOf = (copy: Copy, ...kinds: DocumentKind[]): string[] =>
  copy.paths.filter(isOfKind(...kinds));

export const withIds = (text: string, newId: (id: string) => string): string =>
  text.replace(ANY_ID, newId);

/** The same copy with some ids changed, in its paths and in its files. */
export function renamed(copy: Copy, newId: (id: string) => string): Copy {
  const sources = new Map(copy.paths.map((path) => [withIds(path, newId), path]));
  return {
    paths: [...sources.keys()],
    async read(path) {
      const bytes = await copy.read(sources.get(path) ?? path);
      return bytes && bytesOf(withIds(textOf(bytes), newId));
    },
  };
}

/** The id under which something comes back. It is the same on any computer, and at a second try. */
export const idAfter = (id: string): string =>
  id.replace(/[\da-f]+$/, (end) => digest(`after ${id}`).slice(0, end.length));
