import { Zip, ZipDeflate } from "fflate";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { z } from "zod";
import { refuse, Refusal } from "../rules/refusal.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import { writeAtomically } from "../store/json-file.ts";
import { unpack } from "./unpack.ts";

const MAX_UNPACKED_BYTES = 500 * 2 ** 20;
const MANIFEST = "tribulation-backup.json";

const manifestSchema = z.object({ format: z.literal(1), files: z.record(z.string(), z.string()) });
const digest = (bytes: Uint8Array) => createHash("sha256").update(bytes).digest("hex");

/** A teacher's work: not this computer's key, lock or cache, and never a path out of the folder. */
function isWork(name: string): boolean {
  return /^(?:(?:classes|competitions|games)\/[\w-]+\.(?:json|journal|names\.json)|(?:presets|bests)\.json)$/.test(
    name,
  );
}

/** Reads one file at a time, so that a running game is not held up. */
export async function backUp(folder: string): Promise<Buffer> {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  const add = (name: string, bytes: Uint8Array) => {
    const entry = new ZipDeflate(name, { level: 1 });
    zip.add(entry);
    entry.push(bytes, true);
  };
  const files: Record<string, string> = {};
  for (const path of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const name = path.replaceAll(sep, "/");
    if (!isWork(name)) continue;
    await breathe();
    if (!existsSync(join(folder, path))) continue;
    const bytes = readFileSync(join(folder, path));
    files[name] = digest(bytes);
    add(name, bytes);
  }
  add(MANIFEST, Buffer.from(JSON.stringify({ format: 1, files })));
  zip.end();
  return Buffer.concat(pieces);
}

/** Every file of a backup, checked before anything is written. */
export function openBackup(archive: Uint8Array): Map<string, Uint8Array> {
  try {
    const found = unpack(archive, MAX_UNPACKED_BYTES, (name) => name === MANIFEST || isWork(name));
    const { files } = manifestSchema.parse(JSON.parse(new TextDecoder().decode(found[MANIFEST])));
    return new Map(
      Object.entries(files).map(([name, sum]) => {
        const bytes = isWork(name) ? found[name] : undefined;
        if (!bytes || digest(bytes) !== sum) throw new Error(`${name} is not as it was saved`);
        return [name, bytes];
      }),
    );
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse(
      "not-a-backup",
      "This file is not a Tribulation backup, is damaged, or is from a newer version. Nothing was changed.",
    );
  }
}

/** Whether the file has changed. A game that has gone further since the backup is kept. */
function putBack(folder: string, [name, bytes]: [string, Uint8Array]): boolean {
  const path = join(folder, name);
  if (existsSync(path) && readFileSync(path).subarray(0, bytes.length).equals(bytes)) return false;
  writeAtomically(path, bytes);
  return true;
}

/** Gives the number of files changed. Stored games go one at a time, as there may be thousands. */
export async function restore(
  registry: GameRegistry,
  folder: string,
  files: Map<string, Uint8Array>,
) {
  const last: [string, Uint8Array][] = [];
  let changed = 0;
  for (const file of files) {
    await breathe();
    const game = /^games\/([\w-]+)/.exec(file[0])?.[1];
    if (game === undefined || registry.find(game)) last.push(file);
    else if (putBack(folder, file)) changed += 1;
  }
  registry.whileClosed(() => (changed += last.filter((file) => putBack(folder, file)).length));
  return changed;
}
