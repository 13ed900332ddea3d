import { createHash } from "node:crypto";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { refuse } from "../rules/refusal.ts";
import { errorCode } from "../store/file-trouble.ts";

function socketFor(folder: string): string {
  const name = `tribulation-${createHash("sha256").update(folder).digest("hex").slice(0, 16)}`;
  if (process.platform === "win32") return `\\\\.\\pipe\\${name}`;
  return process.platform === "linux" ? `\0${name}` : join(tmpdir(), name);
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
      refuse(
        "already-running",
        `Tribulation is already running on ${folder}${holder && `, at ${holder}`}. Use that one, ` +
          "stop it with Ctrl+C in its window, or give this one another folder with --data-dir.",
      );
    }
    // Only macOS leaves the socket's file behind.
    if (path.startsWith(tmpdir())) rmSync(path, { force: true });
    await once(lock.listen(path), "listening");
  }
  return () => void lock.close();
}
