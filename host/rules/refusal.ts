import { phrase, type Phrase, type Values } from "./phrase.ts";

/**
 * A "no" that the user can act on; any other error is a fault of ours. Its phrase gives the cause
 * and the way out, and `messageOf` in words/ makes the sentence.
 */
export class Refusal extends Error {
  /** A stable name for programs: the code up to its first dot. */
  readonly reason: string;
  readonly phrase: Phrase;

  constructor(code: string, values?: Values) {
    super();
    this.reason = code.replace(/\..*/, "");
    this.phrase = phrase(code, values);
  }

  override get message(): string {
    return this.phrase.code;
  }
}

/** `code` is "reason.detail". */
export function refuse(code: string, values?: Values): never {
  throw new Refusal(code, values);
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
