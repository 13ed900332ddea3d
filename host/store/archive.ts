// A backup's zip. Both are jobs, and load nothing else, as she waits while their thread starts.
import { deflateSync, unzipSync, Zip, ZipPassThrough } from "fflate";
import { digestsOf } from "../ports/crypto.ts";
import { piecesOf, type Back } from "../ports/jobs.ts";
import type { StoredFile } from "../ports/storage.ts";
import { refuse, Refusal } from "../rules/refusal.ts";
import { bytesOf, joined, textOf } from "./bytes.ts";
import { checkSizes, MAX_FILE_BYTES } from "./sizes.ts";

const MANIFEST = "tribulation-backup.json";
/** Each holds files that the release before it could not read. */
const FORMAT = 4;
/** More than any one file, and than a busy year of them. */
const LOT_BYTES = 2 * MAX_FILE_BYTES;
const FILES_TO_A_PART = 250;

async function sumsOf(files: StoredFile[]): Promise<Record<string, string | undefined>> {
  const sums = await digestsOf(files.map(([, bytes]) => bytes));
  return Object.fromEntries(files.map(([path], at) => [path, sums[at]]));
}

/** A zip holds its entries to the end, and fflate's own would each hold a compressor's buffers. */
class Deflated extends ZipPassThrough {
  override compression = 8;

  protected override process(bytes: Uint8Array): void {
    // The usual table takes longer to clear than a small file takes to pack.
    this.ondata(null, deflateSync(bytes, { level: 1, mem: 2 }), true);
  }
}

/** It asks for a few files at a time. */
export async function zipBackup(paths: string[], read: Back<string[], StoredFile[]>) {
  const packed: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    packed.push(piece);
  });
  const add = (name: string, bytes: Uint8Array) => {
    const entry = new Deflated(name);
    zip.add(entry);
    entry.push(bytes, true);
  };
  const sums: Record<string, string> = {};
  const pieces = piecesOf(paths);
  // The next are read while these are packed.
  for (let coming = read(pieces.next().value ?? []), more = true; more;) {
    const [files, next] = [await coming, pieces.next().value];
    if (next) coming = read(next);
    else more = false;
    Object.assign(sums, await sumsOf(files));
    for (const file of files) add(...file);
  }
  add(MANIFEST, bytesOf(JSON.stringify({ format: FORMAT, files: sums })));
  zip.end();
  return joined(packed);
}

/** The files that a backup lists, in lots that are small enough to hold, and their sums. */
function listingOf(archive: Uint8Array) {
  const sizes = new Map<string, number>();
  const { [MANIFEST]: manifest } = unzipSync(archive, {
    filter({ name, size, originalSize }) {
      // Nothing is unpacked past the size that it declares, but it could still be slow to try.
      if (sizes.has(name) || size > 1.1 * originalSize + 64) throw new Error("A size is false");
      sizes.set(name, originalSize);
      return name === MANIFEST && originalSize <= MAX_FILE_BYTES;
    },
  });
  checkSizes([...sizes]);
  const listed = textOf(manifest ?? refuse("not-a-backup.file"));
  // Whatever else it holds, a path that is not in the archive or a sum that is wrong is refused.
  const { format, files: sums } = JSON.parse(listed) as {
    format: number;
    files: Record<string, unknown>;
  };
  if (format > FORMAT) refuse("newer-format.copy");
  if (!(format >= 1)) refuse("not-a-backup.damaged");
  const lots: Set<string>[] = [];
  let bytes = 0;
  for (const path of Object.keys(sums)) {
    bytes += sizes.get(path) ?? refuse("not-a-backup.damaged");
    (lots[Math.floor(bytes / LOT_BYTES)] ??= new Set()).add(path);
  }
  return { lots, sums };
}

const unpacked = (archive: Uint8Array, paths: Set<string>): StoredFile[] =>
  Object.entries(unzipSync(archive, { filter: ({ name }) => paths.has(name) }));

/** The paths come first, and then the files. None can be trusted until the job is over. */
type Take = Back<{ paths: string[] } | { files: StoredFile[] }>;

/** Checks every file, and hands over only the last lot meanwhile, so a bad backup is never held whole. */
async function unzipChecked(archive: Uint8Array, take: Take): Promise<void> {
  const { lots, sums } = listingOf(archive);
  async function check(files: StoredFile[]): Promise<void> {
    const found = await sumsOf(files);
    if (files.some(([path]) => found[path] !== sums[path])) refuse("not-a-backup.damaged");
  }
  async function handOver(all: StoredFile[]): Promise<void> {
    for (const files of piecesOf(all, FILES_TO_A_PART)) await take({ files });
  }
  const last = lots.pop() ?? new Set();
  for (const paths of lots) await check(unpacked(archive, paths));
  let busy = Promise.resolve(take({ paths: Object.keys(sums) }));
  // Each part is checked and handed over while the next is unpacked. Each also costs a walk through
  // the archive's index, which in a large one outweighs that gain.
  for (const part of piecesOf([...last], lots.length > 0 ? Infinity : FILES_TO_A_PART)) {
    const files = unpacked(archive, new Set(part));
    await busy;
    busy = Promise.all([check(files), handOver(files)]);
    busy.catch(() => undefined);
  }
  await busy;
  for (const paths of lots) await handOver(unpacked(archive, paths));
}

export const unzipBackup = (archive: Uint8Array, take: Take) =>
  unzipChecked(archive, take).catch((error: unknown) => {
    if (error instanceof Refusal) throw error;
    refuse(textOf(archive.subarray(0, 2)) === "PK" ? "not-a-backup.damaged" : "not-a-backup.file");
  });
