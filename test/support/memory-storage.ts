import { bytesOf, joined, textOf } from "../../host/store/bytes.ts";
import { StorageError } from "../../host/ports/storage.ts";

/**
 * The storage port in memory. `files` maps paths to bytes. `fault(call, path)` may name a cause
 * with which that call then fails, or give a promise for which it waits.
 */
export function memoryStorage({ files = new Map(), date = () => new Date() } = {}) {
  const times = new Map();
  const put = (path, bytes) => {
    files.set(path, bytes.slice());
    times.set(path, Math.max(date().getTime(), (times.get(path) ?? 0) + 1));
  };
  const isFolder = (path) => [...files.keys()].some((other) => other.startsWith(`${path}/`));
  const calls = {
    list(folder) {
      const start = folder && `${folder}/`;
      const inside = [...files.keys()].filter((path) => path.startsWith(start));
      return [...new Set(inside.map((path) => path.slice(start.length).split("/")[0]))];
    },
    stat: (path) =>
      files.has(path)
        ? { size: files.get(path).length, changedAt: times.get(path) ?? date().getTime() }
        : null,
    read(path, lastBytes = Infinity) {
      if (!files.has(path) && isFolder(path)) throw new StorageError("folder-in-way");
      return files.get(path)?.subarray(-lastBytes) ?? null;
    },
    append(path, bytes, { size }) {
      if (files.get(path)?.length !== size) throw new StorageError("changed");
      put(path, joined([files.get(path), bytes]));
    },
    replace: put,
    remove: (path) => void files.delete(path),
  };
  const storage = {
    files,
    paths: () => [...files.keys()],
    fault: async (_call, _path) => null,
    nameOf: (path) => `memory/${path}`,
    text: (path) => files.has(path) && textOf(files.get(path)),
    write: (path, text) => put(path, bytesOf(text)),
    everything: () => [...files.values()].map(textOf).join("\n"),
  };
  for (const [name, call] of Object.entries(calls)) {
    storage[name] = async (path, ...rest) => {
      const cause = await storage.fault(name, path);
      if (cause) throw new StorageError(cause);
      return call(path, ...rest);
    };
  }
  return storage;
}
