import { phrase, type Phrase, type Values } from "./phrase.ts";

/** The English catalogues, as words/codes.d.ts fills them in. */
export interface Messages {}

/** "reason.detail". */
type Code = keyof Messages;
type FirstWord<Dotted> = Dotted extends `${infer Word}.${string}` ? Word : never;
export type Reason = FirstWord<Code>;

/**
 * A "no" that the user can act on; any other error is a fault of ours. Its phrase gives the cause
 * and the way out, and `messageOf` in words/ makes the sentence.
 */
export class Refusal extends Error {
  /** A stable name for programs: the code up to its first dot. */
  readonly reason: Reason;
  readonly phrase: Phrase;

  constructor(why: Code | Phrase, values?: Values) {
    super();
    this.phrase = typeof why === "string" ? phrase(why, values) : why;
    this.reason = this.phrase.code.replace(/\..*/, "") as Reason;
  }

  override get message(): string {
    return this.phrase.code;
  }
}

export function refuse(why: Code | Phrase, values?: Values): never {
  throw new Refusal(why, values);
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
