/** The host's one monotonic clock, in milliseconds. Everything that waits is given one. */
export interface Clock {
  now(): number;
  /** Runs `action` once after `ms`, and returns a way to cancel it. */
  after(ms: number, action: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(ms, action) {
    const timer = setTimeout(action, Math.max(0, Math.ceil(ms)));
    return () => clearTimeout(timer);
  },
};
