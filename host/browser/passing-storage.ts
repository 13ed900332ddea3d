import { StorageError, type Storage } from "../ports/storage.ts";
import { joined } from "../store/bytes.ts";
import { namesIn } from "./database.ts";

/** Files that last as long as the tab, so that a lesson and a backup work where nothing is kept. */
export function passingStorage(): Storage {
  const files = new Map<string, { bytes: Uint8Array; changedAt: number }>();
  const put = async (path: string, pieces: Uint8Array[]) =>
    void files.set(path, { bytes: joined(pieces), changedAt: Date.now() });
  return {
    nameOf: (path) => path,
    list: async (folder) => namesIn(folder, files.keys()),
    async stat(path) {
      const file = files.get(path);
      return file ? { size: file.bytes.length, changedAt: file.changedAt } : null;
    },
    async read(path, lastBytes = Infinity) {
      const bytes = files.get(path)?.bytes;
      return bytes?.slice(Math.max(0, bytes.length - lastBytes)) ?? null;
    },
    async append(path, bytes, { size }) {
      const old = files.get(path)?.bytes;
      if (old?.length !== size) throw new StorageError("changed");
      await put(path, [old, bytes]);
    },
    replace: (path, bytes) => put(path, [bytes]),
    remove: async (path) => void files.delete(path),
  };
}
