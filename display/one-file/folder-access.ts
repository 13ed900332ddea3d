// Only a page may ask for a folder. The engine is handed it, and does all the reading and writing.
import { deleteDB, openDB } from "idb";
import { FOLDER_MARK } from "../../host/protocol/index.ts";
import type { FolderAccess } from "../client/transport.ts";
import type { OwnEngine } from "./own-engine.ts";
import { remember, tabState } from "./tab-state.ts";
import { isStoreShared } from "./web-storage.ts";

const WRITING = { mode: "readwrite" } as const;
const NAME = "Tribulation";

type Folder = FileSystemDirectoryHandle &
  Record<
    "queryPermission" | "requestPermission",
    (how: typeof WRITING) => Promise<PermissionState>
  >;

declare global {
  interface Window {
    showDirectoryPicker?: (options: typeof WRITING & { startIn: string }) => Promise<Folder>;
  }
  interface DataTransferItem {
    getAsFileSystemHandle(): Promise<FileSystemHandle | null>;
  }
}

const database = () =>
  openDB("tribulation.folder", 1, { upgrade: (fresh) => void fresh.createObjectStore("folder") });

/** In a shared store, any local page could use the handle to read and write all that is in it. */
async function recall(): Promise<Folder | undefined> {
  if (isStoreShared) return tabState.folder as Folder | undefined;
  const stored = await database();
  const { store, done } = stored.transaction("folder");
  const reading = store.get(0) as Promise<Folder | undefined>;
  const [folder] = await Promise.all([reading, done]).finally(() => stored.close());
  return folder;
}

async function keep(folder: FileSystemDirectoryHandle): Promise<void> {
  if (isStoreShared) return remember({ folder });
  const stored = await database();
  await stored.put("folder", folder, 0).finally(() => stored.close());
}

/** A folder that is in use for other things gets one of ours inside it. */
async function oursIn(folder: Folder): Promise<FileSystemDirectoryHandle> {
  const names = [];
  for await (const name of folder.keys()) names.push(name);
  const isOurs =
    names.includes(FOLDER_MARK) ||
    (!names.includes(NAME) && (names.length === 0 || /tribulation/i.test(folder.name)));
  return isOurs ? folder : folder.getDirectoryHandle(NAME, { create: true });
}

/** Undefined in a browser that has no folders. One that is remembered, and allowed, is opened. */
export function folderAccess(engine: OwnEngine): FolderAccess | undefined {
  // Earlier releases kept their backup folder's handle here.
  void Promise.resolve("tribulation.backups")
    .then(deleteDB)
    .catch(() => undefined);
  if (!window.showDirectoryPicker) return undefined;
  let waiting: Folder | undefined;
  void recall()
    .then(async (folder) => {
      if ((await folder?.queryPermission(WRITING)) !== "granted") waiting = folder;
      else if (folder) engine.openFolder(folder);
    })
    .catch(() => undefined);

  async function open(given: Folder | undefined): Promise<boolean> {
    if (!given || (await given.requestPermission(WRITING)) !== "granted") return false;
    const folder = await oursIn(given);
    engine.openFolder(folder);
    // A browser that stores nothing still has the folder until the tab closes.
    await keep(folder).catch(() => undefined);
    return true;
  }

  const pick = () =>
    window
      .showDirectoryPicker?.({ ...WRITING, startIn: "documents" })
      .catch((error: Error) => (error.name === "AbortError" ? undefined : Promise.reject(error)));

  return {
    get waiting() {
      return waiting?.name;
    },
    async choose(isAnother) {
      const known = isAnother ? undefined : waiting;
      waiting = undefined;
      return open(known ?? (await pick()));
    },
    async takeDropped(item) {
      const dropped = await item.getAsFileSystemHandle();
      return dropped?.kind === "directory" && open(dropped as Folder);
    },
  };
}
