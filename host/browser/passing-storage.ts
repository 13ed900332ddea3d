import { StorageError, type Storage } from "../ports/storage.ts";
import { joined } from "../store/bytes.ts";
import { namesIn } from "./database.ts";

/**
 * Files that last as long as the tab, which no other page can read.
 * They begin as `held`, and `hold` is told of each change, so that they can outlast this worker.
 */
export function passingStorage(
  held: Map<string, Uint8Array>,
  hold: (path: string, bytes: Uint8Array | null, isNew: boolean) => void,
): Storage & { paths(): string[] } {
  const files = new Map([...held].map(([path, bytes]) => [path, { bytes, changedAt: Date.now() }]));
  async function put(path: string, pieces: Uint8Array[]): Promise<void> {
    const [bytes, isNew] = [joined(pieces), !files.has(path)];
    files.set(path, { bytes, changedAt: Date.now() });
    hold(path, bytes, isNew);
  }
  return {
    nameOf: (path) => path,
    paths: () => [...files.keys()],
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
    async remove(path) {
      files.delete(path);
      hold(path, null, false);
    },
  };
}
