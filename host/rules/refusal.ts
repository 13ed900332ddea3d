/**
 * A "no" that the user can act on. `reason` is a stable name for programs; the message gives the
 * cause and the way out. Any other error is a fault of ours.
 */
export class Refusal extends Error {
  readonly reason: string;

  constructor(reason: string, message: string) {
    super(message);
    this.reason = reason;
  }
}

export function refuse(reason: string, message: string): never {
  throw new Refusal(reason, message);
}

/** For work that the show can do without: a refusal gives undefined. */
export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
