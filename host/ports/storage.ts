export type StorageCause =
  | "full"
  | "quota"
  | "browser-full"
  | "no-room"
  | "permission"
  | "read-only"
  | "missing"
  | "file-in-way"
  | "folder-in-way"
  /** Another program has the file open, which soon passes. */
  | "busy"
  /** The file is not the length that an append expected. */
  | "changed"
  | "other";

export class StorageError extends Error {
  readonly why: StorageCause;

  constructor(why: StorageCause, systemWords = "") {
    super(systemWords);
    this.why = why;
  }
}

export interface FileState {
  size: number;
  /** By the calendar. With the size, it shows whether a file has changed. */
  changedAt: number;
}

export type StoredFile = [path: string, bytes: Uint8Array];

/** Files by their paths, such as `games/1.journal`. Every failure is a `StorageError`. */
export interface Storage {
  /** What the teacher would look for. */
  nameOf(path: string): string;
  /** The names directly in a folder; `""` is the top. A folder that is not there is empty. */
  list(folder: string): Promise<string[]>;
  stat(path: string): Promise<FileState | null>;
  /** The file, or its last bytes. Null if it is not there. */
  read(path: string, lastBytes?: number): Promise<Uint8Array | null>;
  /**
   * Adds to a file of `size` bytes, and fails with `changed` if it is gone or of another size.
   * Without `flush`, the bytes survive a crash but perhaps not a power cut.
   */
  append(path: string, bytes: Uint8Array, options: { size: number; flush: boolean }): Promise<void>;
  /** Makes or replaces a file, whole or not at all, even if the power fails. */
  replace(path: string, bytes: Uint8Array): Promise<void>;
  /** The same for many files, for a storage that can do it with one flush. */
  replaceAll?(files: readonly StoredFile[]): Promise<void>;
  /** A file that is not there is no failure. */
  remove(path: string): Promise<void>;
}
