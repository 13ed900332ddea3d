/** Time, for everything that waits or stamps. */
export interface Clock {
  /** Monotonic milliseconds: the one clock by which anything is ordered. */
  now(): number;
  /** Runs `action` once after `ms`, and returns a way to cancel it. */
  after(ms: number, action: () => void): () => void;
  /** Resolves once input that is already waiting has been handled. */
  rest(): Promise<void>;
  /** The calendar, which anyone can change: for labels, never for order. */
  date(): Date;
}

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

/** Resolves at a time and never before it, though a timer may fire early. A past time needs none. */
export async function reach(clock: Clock, time: number): Promise<void> {
  while (clock.now() < time) {
    await new Promise<void>((resolve) => clock.after(time - clock.now(), resolve));
  }
}
