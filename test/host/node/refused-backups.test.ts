import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { randomBytes } from "node:crypto";
import { unzipSync, Zip, zipSync } from "fflate";
import { expect, test } from "vitest";
import { digest } from "../../../host/ports/crypto.ts";
import { range } from "../../../host/rules/lists.ts";
import { everythingIn } from "../../support/scratch.ts";
import { runningHost } from "../../support/show.ts";

const MB = 2 ** 20;
const MANIFEST = "tribulation-backup.json";
const journal = (at) => `games/${String(at).padStart(17, "0")}-abcdef.journal`;
const manifest = (format, files) => Buffer.from(JSON.stringify({ format, files }));

/** A zip of `count` journals that each expand to 10 MB, and each claim to be of `size`. */
function expanding(count, size = 10 * MB) {
  const bytes = Buffer.alloc(10 * MB, " ");
  const [packed, sum, pieces] = [deflateRawSync(bytes), digest(bytes), []];
  const zip = new Zip((_, piece) => pieces.push(piece));
  const add = (filename, deflated, size) => {
    const entry = { filename, size, crc: 0, compression: 8 };
    zip.add(entry);
    entry.ondata(null, deflated, true);
  };
  for (const at of range(1, count)) add(journal(at), packed, size);
  // Only the last sum is wrong.
  const sums = range(1, count).map((at) => [journal(at), at < count ? sum : digest("")]);
  const listed = manifest(3, Object.fromEntries(sums));
  add(MANIFEST, deflateRawSync(listed), listed.length);
  zip.end();
  return Buffer.concat(pieces);
}

function withNewerClass(backup) {
  const files = unzipSync(backup);
  const path = "classes/0123456789ab.json";
  files[path] = Buffer.from('{"format":99}');
  const sums = { ...JSON.parse(Buffer.from(files[MANIFEST])).files, [path]: digest(files[path]) };
  return zipSync({ ...files, [MANIFEST]: manifest(3, sums) });
}

function largest() {
  const files = Object.fromEntries(range(1, 99).map((at) => [journal(at), randomBytes(MB)]));
  const sums = Object.fromEntries(Object.keys(files).map((path) => [path, digest("")]));
  return zipSync({ ...files, [MANIFEST]: manifest(3, sums) }, { level: 0 });
}

test.each([
  ["is no zip", () => "hello", /not a Tribulation backup/],
  ["is cut short", (backup) => backup.subarray(0, -40), /damaged or cut short/],
  ["is newer", () => zipSync({ [MANIFEST]: manifest(99, []) }), /newer Tribulation/],
  ["holds a newer class", withNewerClass, /newer Tribulation/],
  ["would expand to 2 GB", () => expanding(200), /limit of 500 MB/],
  ["would expand to 2 GB, and says less", () => expanding(200, 1000), /damaged/],
  ["is damaged after 200 MB", () => expanding(21), /damaged/],
  ["is damaged, and as large as can be sent", largest, /damaged/],
])(
  "a backup that %s is refused with its cause, in little memory, and changes nothing",
  async (_, spoil, cause) => {
    const host = await runningHost();
    const teacher = await host.connect();
    await teacher.request("class.add", { name: "5B", names: ["Ann", "Bob"] });
    const backup = Buffer.from(await (await teacher.post("/api/backup")).arrayBuffer());
    const [bad, before] = [spoil(backup), everythingIn(host.dataDir)];
    const { message } = await teacher.post("/api/restore", new Blob([bad])).catch((error) => error);
    expect(message).toMatch(cause);
    expect(everythingIn(host.dataDir)).toBe(before);
    if (process.platform !== "linux") return;
    const peakKb = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${host.child.pid}/status`, "utf8"))[1];
    expect(peakKb / 1024).toBeLessThan(300);
  },
  120_000,
);
