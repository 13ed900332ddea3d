import { messageOf } from "../words/english.ts";

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

const CAUSES: Record<string, string> = {
  ENOSPC: "the disk is full",
  EDQUOT: "your share of the disk is full",
  EFBIG: "the disk has no room for the file to grow",
  EACCES: "you do not have permission to write there",
  EPERM: "you do not have permission to write there",
  EROFS: "the disk is read-only",
  ENOENT: "the folder is not there",
  ENOTDIR: "a file is in the way",
  EEXIST: "a file is in the way",
  EISDIR: "a folder is in the way",
};

/** Why a file could not be written, in words that complete "because …". */
export function causeOf(error: unknown): string {
  return CAUSES[errorCode(error) ?? ""] ?? messageOf(error);
}
