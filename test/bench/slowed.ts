import { setTimeout as sleep } from "node:timers/promises";

const TIMES = 4;
/** A turn that is short beside the 100 ms that a tap may take. */
export const RUN_MS = 3;

/** What `process.kill` takes to reach every process of a browser. */
export async function groupOf({ session }) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return -processInfo.find(({ type }) => type === "browser").id;
}

function signal(ids, name) {
  for (const id of ids) {
    try {
      process.kill(id, name);
    } catch {
      // A command has ended.
    }
  }
}

/**
 * Runs `work` while some processes, to which it may add, are let run for only a quarter of the
 * time, in turns of `runMs`. A browser's own throttle would spare the engine's worker, and the host.
 */
export async function slowed(ids, runMs, work) {
  const state = { isDone: false };
  const began = performance.now();
  const result = work().finally(() => (state.isDone = true));
  result.catch(() => undefined);
  for (let ranMs = 0; !state.isDone;) {
    const from = performance.now();
    await sleep(runMs);
    signal(ids, "SIGSTOP");
    ranMs += performance.now() - from;
    await sleep(Math.max(0, began + TIMES * ranMs - performance.now()));
    signal(ids, "SIGCONT");
  }
  return result;
}
