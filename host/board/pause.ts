import type { Clock } from "../ports/clock.ts";

/** Waits, but not past being told to stop. */
export function pause(clock: Clock, ms: number, stop: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (stop.aborted) return resolve();
    const finish = () => {
      cancel();
      stop.removeEventListener("abort", finish);
      resolve();
    };
    const cancel = clock.after(ms, finish);
    stop.addEventListener("abort", finish);
  });
}
