import { LIMITS } from "../clients/limits.ts";
import type { Clock } from "../ports/clock.ts";
import { isLaptop } from "./access.ts";

type Rate = typeof LIMITS.messages;

/** A balance that spending lowers, even below nothing, and that time tops up. */
export class Allowance {
  readonly #rate: Rate;
  readonly #clock: Clock;
  #left: number;
  #at: number;

  constructor(rate: Rate, clock: Clock) {
    this.#rate = rate;
    this.#clock = clock;
    this.#left = rate.burst;
    this.#at = clock.now();
  }

  /** Returns what is left. */
  spend(amount: number): number {
    const now = this.#clock.now();
    const earned = ((now - this.#at) * this.#rate.perSecond) / 1000;
    this.#at = now;
    return (this.#left = Math.min(this.#rate.burst, this.#left + earned) - amount);
  }
}

/** Counts the network's connections, so that no device can use up the laptop's. */
export class ConnectionLimiter {
  readonly #clock: Clock;
  readonly #callers = new Map<string, { open: number; arrivals: Allowance }>();
  #open = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Gives what to call when the connection closes, or null if it may not come in. */
  enter(address: string): (() => void) | null {
    if (isLaptop(address)) return () => {};
    if (this.#callers.size > LIMITS.connections) this.#forgetIdle();
    const caller = this.#callers.get(address) ?? {
      open: 0,
      arrivals: new Allowance(LIMITS.newConnections, this.#clock),
    };
    this.#callers.set(address, caller);
    const isFull = caller.open >= LIMITS.connectionsPerAddress || this.#open >= LIMITS.connections;
    if (isFull || caller.arrivals.spend(0) < 1) return null;
    caller.arrivals.spend(1);
    const count = (change: number) => {
      caller.open += change;
      this.#open += change;
    };
    count(1);
    return () => count(-1);
  }

  #forgetIdle(): void {
    for (const [address, { open }] of this.#callers) if (open === 0) this.#callers.delete(address);
  }
}
