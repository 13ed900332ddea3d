// A backup and a restore, each beside the plainest way to do the same with the same library.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { isWork } from "../../../host/store/documents.ts";
import { launchHost } from "../../support/host.ts";

async function timed(work) {
  // What an earlier step has written is on the drive already, and not on its way to it.
  execFileSync("sync");
  const began = performance.now();
  const value = await work();
  return { ms: performance.now() - began, value };
}

const workIn = (folder) => readdirSync(folder, { recursive: true }).filter(isWork);

/** At the level that the product uses, which is the library's quickest. */
function zipPlainly(folder) {
  const files = workIn(folder).map((path) => [path, readFileSync(join(folder, path))]);
  return zipSync(Object.fromEntries(files), { level: 1 });
}

function unzipPlainly(archive, folder) {
  const files = Object.entries(unzipSync(archive));
  for (const one of new Set(files.map(([path]) => dirname(path))))
    mkdirSync(join(folder, one), { recursive: true });
  for (const [path, bytes] of files) writeFileSync(join(folder, path), bytes);
  execFileSync("sync");
}

async function post(dataDir, path, body?) {
  const host = await launchHost({ dataDir });
  const request = { method: "POST", headers: { authorization: `Bearer ${host.key}` }, body };
  return timed(async () => {
    const response = await fetch(host.origin + path, request);
    assert.equal(response.status, 200, response.ok ? "" : await response.text());
    return new Uint8Array(await response.arrayBuffer());
  }).finally(() => host.stop());
}

export const backupOf = (folder) => post(folder, "/api/backup");

export async function timeArchives(folder) {
  const [ours, plain] = [`${folder} restored`, `${folder} unzipped`];
  const zip = await timed(() => zipPlainly(folder));
  const backup = await backupOf(folder);
  const unzip = await timed(() => unzipPlainly(zip.value, plain));
  const restore = await post(ours, "/api/restore", backup.value);
  assert.deepEqual(new Set(workIn(ours)), new Set(workIn(plain)));
  for (const one of [ours, plain]) rmSync(one, { recursive: true });
  return { zipMs: zip.ms, backupMs: backup.ms, unzipMs: unzip.ms, restoreMs: restore.ms };
}
