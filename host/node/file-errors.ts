import { StorageError, type StorageCause } from "../ports/storage.ts";

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

const CAUSES: Record<string, StorageCause> = {
  ENOSPC: "full",
  EDQUOT: "quota",
  EFBIG: "no-room",
  EACCES: "permission",
  EPERM: "permission",
  EROFS: "read-only",
  ENOENT: "missing",
  ENOTDIR: "file-in-way",
  EEXIST: "file-in-way",
  EISDIR: "folder-in-way",
  ERR_FS_EISDIR: "folder-in-way",
  EBUSY: "busy",
};

/**
 * The one table of the system's errors. Windows denies access to whoever would rename over, or
 * remove, a file that is open; a lack of permission would have stopped the draft before that.
 */
export function storageError(error: unknown, platform = process.platform): StorageError {
  if (error instanceof StorageError) return error;
  const code = errorCode(error) ?? "";
  const call = error instanceof Error && "syscall" in error ? String(error.syscall) : "";
  const isHeld = platform === "win32" && /^E(PERM|ACCES) (rename|unlink)$/.test(`${code} ${call}`);
  const words = error instanceof Error ? error.message : String(error);
  return new StorageError(isHeld ? "busy" : (CAUSES[code] ?? "other"), words);
}
