import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A file that `.ci/platforms` has installed. */
export const cached = (...path) => join(process.env.PLATFORMS_CACHE, ...path);

/** Starts a program that ends, with all that it has started, when the running test does. */
export function startProgram(program, args = [], env = {}) {
  const child = spawn(program, args, { detached: true, env: { ...process.env, ...env } });
  const exited = once(child, "exit");
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  onTestFinished(async () => {
    if (child.exitCode !== null || child.signalCode !== null) return;
    process.kill(-Number(child.pid));
    await exited;
  });
  return { child, output: () => output };
}
