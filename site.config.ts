// Lays out dist/site: the one file as a page that can be installed, and as a download beside it.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const source = (name: string) =>
  readFileSync(join(import.meta.dirname, "display/one-file/site", name));

const LINKS = `<link rel="manifest" href="manifest.webmanifest" />
<link rel="apple-touch-icon" href="icon-192.png" />`;

/** The page may fetch its manifest, icons and service worker from its own site, and nothing else. */
const installable = (oneFile: string) =>
  oneFile
    .replace(/<meta http-equiv="content-security-policy"[^>]*>/, (policy) =>
      policy
        .replace("worker-src", "manifest-src 'self'; worker-src 'self'")
        .replace("img-src", "img-src 'self'"),
    )
    .replace("<title>", `${LINKS}$&`);

export function writeSite(folder: string, oneFile: string): void {
  const copied = ["manifest.webmanifest", "icon-192.png", "icon-512.png"];
  const offline = [
    ["index.html", installable(oneFile)] as const,
    ...copied.map((name) => [name, source(name)] as const),
  ];
  const hashes = offline.map(([name, bytes]) => [
    name,
    `sha256-${createHash("sha256").update(bytes).digest("base64")}`,
  ]);
  const worker = `const FILES = ${JSON.stringify(Object.fromEntries(hashes))};
${source("service-worker.js").toString()}`;
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of offline) writeFileSync(join(folder, name), bytes);
  writeFileSync(join(folder, "service-worker.js"), worker);
  writeFileSync(join(folder, "tribulation.html"), oneFile);
}
