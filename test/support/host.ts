import { spawn } from "node:child_process";
import { once } from "node:events";
import { WebSocket } from "ws";
import { Connection } from "../../display/client/connection.ts";
import { webTransport } from "../../display/client/transport.ts";
import { packagePath } from "../../host/node/paths.ts";

/**
 * Starts the built host as a teacher would, and waits until it has printed its addresses.
 * `through` is a command to run it under. Nothing here needs vitest, so benchmarks use it too.
 */
export async function launchHost({ dataDir, port = 0, board = "none", args = [], through = [] }) {
  const flags = ["--port", String(port), "--board", board, "--data-dir", dataDir, "--no-open"];
  const bin = packagePath("dist/host/main.js");
  const [program, ...rest] = [...through, process.execPath, bin, ...flags, ...args];
  const child = spawn(program, rest, { stdio: ["ignore", "pipe", "pipe"] });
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

/**
 * A page's own `Connection` over a real socket, with two additions: `received` lists every event,
 * and `until(check)` resolves with the first truthy `check(parts)`.
 */
export async function connectPage({ port, openSocket = (url) => new WebSocket(url), ...options }) {
  const page = new Connection({
    transport: webTransport({ url: `ws://127.0.0.1:${port}/ws`, openSocket }),
    ...options,
  });
  page.received = [];
  page.listen((event) => page.received.push(event));
  page.until = (check, timeoutMs = 30_000) =>
    new Promise((resolve, reject) => {
      const look = () => {
        const value = check(page.parts);
        if (!value) return;
        stop();
        clearTimeout(timer);
        resolve(value);
      };
      const stop = page.listen(look);
      const timer = setTimeout(() => {
        stop();
        reject(new Error(`Never saw ${check} in ${JSON.stringify(page.parts).slice(0, 3000)}`));
      }, timeoutMs);
      look();
    });
  await page.until(() => page.state !== "connecting");
  return page;
}
