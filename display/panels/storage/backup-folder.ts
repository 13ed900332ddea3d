// The folder that the teacher has chosen for automatic backups. Only Chrome and Edge offer one.
import { openDB } from "idb";

const WRITING = { mode: "readwrite" } as const;
/** One for each of the last days on which anything changed. */
export const BACKUPS_KEPT = 5;

type Folder = FileSystemDirectoryHandle &
  Record<
    "queryPermission" | "requestPermission",
    (how: typeof WRITING) => Promise<PermissionState>
  >;

declare global {
  interface Window {
    showDirectoryPicker?: (options: typeof WRITING & { id: string }) => Promise<Folder>;
  }
}

interface Choice {
  folder: Folder;
  /** Our own files, oldest first. After a wipe none is ours, so the last good one is never touched. */
  written: { wanted: string; name: string }[];
}

export const FOLDER_CHANGED = "tribulation.backup-folder";
export const canChooseFolder = (): boolean => window.showDirectoryPicker !== undefined;

/** For a browser that stores nothing, where the choice lasts as long as the tab. */
let unstored: Choice | null | undefined;

const database = async () =>
  openDB("tribulation.backups", 1, { upgrade: (fresh) => void fresh.createObjectStore("choice") });

async function recall(): Promise<Choice | null> {
  if (unstored !== undefined) return unstored;
  const stored = await database().catch(() => null);
  return ((await stored?.get("choice", 0).finally(() => stored.close())) as Choice) ?? null;
}

async function remember(choice: Choice | null): Promise<void> {
  try {
    const stored = await database();
    await stored.put("choice", choice, 0).finally(() => stored.close());
    unstored = undefined;
  } catch {
    unstored = choice;
  }
}

const announce = () => window.dispatchEvent(new Event(FOLDER_CHANGED));

export interface FolderState {
  name: string;
  /** A browser may want to be told again each time that it is started. */
  isAllowed: boolean;
}

export async function folderState(): Promise<FolderState | null> {
  const { folder } = (await recall()) ?? {};
  if (!folder) return null;
  return { name: folder.name, isAllowed: (await folder.queryPermission(WRITING)) === "granted" };
}

/** False if the teacher thinks better of it. */
export async function chooseFolder(): Promise<boolean> {
  const folder = await window
    .showDirectoryPicker?.({ ...WRITING, id: "backups" })
    .catch((error: DOMException) => (error.name === "AbortError" ? null : Promise.reject(error)));
  if (!folder) return false;
  const before = await recall();
  const isSame = await before?.folder.isSameEntry(folder).catch(() => false);
  await remember({ folder, written: (isSame && before?.written) || [] });
  return true;
}

export async function allowFolder(): Promise<void> {
  await (await recall())?.folder.requestPermission(WRITING);
  announce();
}

export async function forgetFolder(): Promise<void> {
  await remember(null);
  announce();
}

async function freeName(folder: Folder, wanted: string): Promise<string> {
  for (let number = 1; ; number++) {
    const name = number === 1 ? wanted : wanted.replace(/\.\w+$/, `-${number}$&`);
    const found = await folder.getFileHandle(name).catch(() => null);
    if (!found || (await found.getFile()).size === 0) return name;
  }
}

/** Replaces our earlier backup of that name, and then removes the oldest of ours. */
export async function writeToFolder(wanted: string, backup: Blob): Promise<void> {
  const choice = await recall();
  if (!choice) throw new DOMException("", "NotFoundError");
  const { folder, written } = choice;
  const name =
    written.find((one) => one.wanted === wanted)?.name ?? (await freeName(folder, wanted));
  // The browser writes beside the file, and swaps the two only once all is there.
  const file = await folder.getFileHandle(name, { create: true });
  await backup.stream().pipeTo(await file.createWritable());
  const ours = [...written.filter((one) => one.name !== name), { wanted, name }];
  await remember({ folder, written: ours.slice(-BACKUPS_KEPT) });
  for (const old of ours.slice(0, -BACKUPS_KEPT))
    await folder.removeEntry(old.name).catch(() => {});
}
