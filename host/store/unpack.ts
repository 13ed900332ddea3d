import { joined } from "./bytes.ts";
import { inflateSync, Unzip, UnzipInflate, type UnzipDecoderConstructor } from "fflate";
import { refuse } from "../rules/refusal.ts";

/** Deflate expands no more than this, so one step cannot run far past a limit. */
const MOST_GROWTH = 1032;
const STEP_BYTES = 4096;
const SMALL_BYTES = 4 * STEP_BYTES;
const MAX_FILES = 100_000;

/**
 * fflate's stream leaves 160 kB to be collected for even the smallest file, and a backup's thousands
 * would hold up a race. So each small one is inflated whole, into one buffer that they all share.
 */
function thriftyInflate(): UnzipDecoderConstructor {
  const out = new Uint8Array(SMALL_BYTES * MOST_GROWTH);
  return class {
    static compression = UnzipInflate.compression;
    declare ondata: UnzipInflate["ondata"];
    #waiting: Uint8Array = new Uint8Array();
    #stream: UnzipInflate | undefined;

    push(piece: Uint8Array, last: boolean): void {
      if (this.#stream) return this.#stream.push(piece, last);
      this.#waiting = joined([this.#waiting, piece]);
      if (this.#waiting.length > SMALL_BYTES) {
        this.#stream = Object.assign(new UnzipInflate(), { ondata: this.ondata });
        this.#stream.push(this.#waiting, last);
      } else if (last) this.ondata(null, inflateSync(this.#waiting, { out }).slice(), true);
    }
  };
}

/**
 * The wanted files of a zip archive. Bytes are counted as they come out, because the sizes that an
 * archive declares can be false.
 */
export async function unpack(
  archive: Uint8Array,
  maxBytes: number,
  wanted: (name: string) => boolean,
  rest?: () => Promise<void>,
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
  unzip.register(thriftyInflate());
  for (let at = 0; at < archive.length; at += STEP_BYTES) {
    unzip.push(archive.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= archive.length);
    if (bytes > maxBytes || opened > MAX_FILES)
      refuse("too-large.archive", { limit: maxBytes / 2 ** 20 });
    await rest?.();
  }
  if (files.size !== opened) throw new Error("The archive is cut short");
  return Object.fromEntries(files);
}
