import type { Clock } from "../clock.ts";

/** Gathers a burst of calls into one, `ms` after the first. */
export function soon(clock: Clock, ms: number, work: () => void): () => void {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    clock.after(ms, () => {
      waiting = false;
      work();
    });
  };
}
