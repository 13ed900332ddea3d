import { createHash } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { refuse } from "../rules/refusal.ts";
import { errorCode } from "./file-errors.ts";

export function socketFor(folder: string, platform = process.platform): string {
  const spelling = platform === "win32" ? folder.toLowerCase() : folder;
  const name = `tribulation-${createHash("sha256").update(spelling).digest("hex").slice(0, 16)}`;
  if (platform === "win32") return `\\\\.\\pipe\\${name}`;
  return platform === "linux" ? `\0${name}` : join(tmpdir(), name);
}

/** What the holder says of itself, or null if nobody holds the lock. */
function askHolder(path: string): Promise<string | null> {
  return new Promise((resolve) => {
    let said = "";
    const socket = connect(path).setTimeout(1000, () => socket.destroy());
    socket.on("data", (text) => (said += text.toString()));
    socket.on("close", (failed) => resolve(failed ? null : said));
    socket.on("error", () => undefined);
  });
}

/**
 * Keeps a second show out of a data folder, and returns a way to let go. The lock is a local
 * socket, which the system frees with the process, so a crash leaves nothing stale behind.
 */
export async function lockFolder(folder: string, whereAmI: () => string): Promise<() => void> {
  const path = socketFor(folder);
  const lock = createServer((asker) => asker.on("error", () => undefined).end(whereAmI()));
  try {
    await once(lock.listen(path), "listening");
  } catch (error) {
    if (errorCode(error) !== "EADDRINUSE") throw error;
    const holder = await askHolder(path);
    if (holder !== null) {
      refuse("already-running.folder", { folder, holder, isKnown: holder !== "" });
    }
    // Only macOS leaves the socket's file behind.
    if (path.startsWith(tmpdir())) rmSync(path, { force: true });
    await once(lock.listen(path), "listening");
  }
  return () => void lock.close();
}
