import { watchedPage } from "./watched-page.ts";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { WebSocket } from "ws";
import { webTransport } from "../../display/client/transport.ts";
import { packagePath } from "../../host/node/paths.ts";

/** What a host deals from unless its test names a seed, so that a failure comes again. */
export const SEED = Number(process.env.SEED ?? 1);

/**
 * Starts the built host as a teacher would, and waits until it has printed its addresses.
 * `through` is a command to run it under. With a null `seed` it deals by chance.
 * Nothing here needs vitest, so benchmarks use it too.
 */
export async function launchHost({
  dataDir,
  port = 0,
  board = "none",
  seed = SEED,
  args = [],
  through = [],
  spawned = (_child) => {},
}) {
  const flags = ["--port", String(port), "--board", board, "--data-dir", dataDir, "--no-open"];
  if (seed !== null) flags.push("--seed", String(seed));
  const bin = packagePath("dist/host/main.js");
  const [program, ...rest] = [...through, process.execPath, bin, ...flags, ...args];
  const child = spawn(program, rest, { stdio: ["ignore", "pipe", "pipe"] });
  spawned(child);
  const exited = once(child, "exit");
  const output = { stdout: "", stderr: "" };
  child.stderr.on("data", (text) => (output.stderr += text));
  const [, teacherUrl, origin, actualPort, key] = await new Promise((resolve, reject) => {
    child.stdout.on("data", (text) => {
      const found = /((http:\/\/localhost:(\d+))\/teacher\/#key=(\S+))\s/.exec(
        (output.stdout += text),
      );
      if (found) resolve(found);
    });
    child.on("close", () => reject(new Error(`The host did not start: ${output.stderr}`)));
  });
  const pages = [];
  return {
    child,
    output,
    dataDir,
    origin,
    teacherUrl,
    projectorUrl: origin,
    key,
    port: Number(actualPort),
    async connect(role = "teacher") {
      const page = await connectPage({
        port: actualPort,
        role,
        key: role === "teacher" ? key : undefined,
      });
      pages.push(page);
      return page;
    },
    /** Ends the host, and the pages made by `connect`. */
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await exited;
      for (const page of pages) page.close();
    },
  };
}

/** A page's own `Connection` over a real socket. */
export function connectPage({ port, openSocket = (url) => new WebSocket(url), ...options }) {
  const overWeb = webTransport({ url: `ws://127.0.0.1:${port}/ws`, openSocket });
  const post = (path, ...rest) => overWeb.post(`http://127.0.0.1:${port}${path}`, ...rest);
  const transport = { ...overWeb, post };
  return watchedPage({ transport, ...options });
}
