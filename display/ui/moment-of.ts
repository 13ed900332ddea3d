/**
 * When a key or the screen felt it, which is before the page heard. Some browsers give no such
 * time, and old ones count it from 1970.
 */
export function momentOf(event: Event): number {
  const now = performance.now();
  return Math.abs(now - event.timeStamp) < 1000 ? event.timeStamp : now;
}
