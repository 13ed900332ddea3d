// How large a copy of a data folder may be.
import { refuse } from "../rules/refusal.ts";

/** More than decades of lessons come to. */
const MAX_COPY_BYTES = 500 * 2 ** 20;
/** Far more than any class or game comes to, and little enough to read whole. */
export const MAX_FILE_BYTES = 16 * 2 ** 20;

export function checkSizes(sizes: readonly (readonly [path: string, bytes: number])[]): void {
  if (sizes.reduce((sum, [, bytes]) => sum + bytes, 0) > MAX_COPY_BYTES) {
    refuse("too-large.copy", { limit: MAX_COPY_BYTES / 2 ** 20 });
  }
  const [file] = sizes.find(([, bytes]) => bytes > MAX_FILE_BYTES) ?? [];
  if (file) refuse("too-large.copy-file", { file, limit: MAX_FILE_BYTES / 2 ** 20 });
}
