import { joined } from "./bytes.ts";
import { Unzip, UnzipInflate } from "fflate";
import { refuse } from "../rules/refusal.ts";

/** Deflate expands about a thousandfold at most, so one step cannot run far past a limit. */
const STEP_BYTES = 4096;
const MAX_FILES = 100_000;

/**
 * The wanted files of a zip archive. Bytes are counted as they come out, because the sizes that an
 * archive declares can be false.
 */
export async function unpack(
  archive: Uint8Array,
  maxBytes: number,
  wanted: (name: string) => boolean,
): Promise<Record<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  let [bytes, opened] = [0, 0];
  const unzip = new Unzip((file) => {
    if (!wanted(file.name)) return;
    opened += 1;
    const pieces: Uint8Array[] = [];
    file.ondata = (error, piece, last) => {
      if (error) throw error;
      bytes += piece.length;
      pieces.push(piece);
      if (last) files.set(file.name, joined(pieces));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < archive.length; at += STEP_BYTES) {
    unzip.push(archive.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= archive.length);
    if (bytes > maxBytes || opened > MAX_FILES)
      refuse("too-large.archive", { limit: maxBytes / 2 ** 20 });
  }
  if (files.size !== opened) throw new Error("The archive is cut short");
  return Object.fromEntries(files);
}
