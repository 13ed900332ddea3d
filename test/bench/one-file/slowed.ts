import { setTimeout as sleep } from "node:timers/promises";

/** Waking a dozen processes takes milliseconds, which a shorter turn would count as their work. */
const RUN_MS = 40;

/**
 * Runs `work` while a whole browser is let run for only one part of the time in `times`. The
 * browser's own throttle slows a page's thread alone, which would spare the engine's worker.
 */
export async function slowed(laptop, times, work) {
  const { processInfo } = await laptop.session.send("SystemInfo.getProcessInfo");
  const group = -processInfo.find(({ type }) => type === "browser").id;
  const state = { isDone: false };
  const began = performance.now();
  const result = work().finally(() => (state.isDone = true));
  result.catch(() => undefined);
  for (let ranMs = 0; !state.isDone;) {
    const from = performance.now();
    await sleep(RUN_MS);
    process.kill(group, "SIGSTOP");
    ranMs += performance.now() - from;
    await sleep(Math.max(0, began + times * ranMs - performance.now()));
    process.kill(group, "SIGCONT");
  }
  return result;
}
