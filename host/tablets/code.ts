import { randomBelow } from "../ports/crypto.ts";
import type { Clock } from "../ports/clock.ts";
import { ROOM_CODE_LENGTH } from "../protocol/index.ts";
import { refuse } from "../rules/refusal.ts";
import { plainDigits } from "../rules/typed.ts";

export const GUESSES = { perAddress: 10, inAll: 300, withinMs: 60_000 };

/** Never from the game's seed, which a class could learn. */
export function drawCode(length = ROOM_CODE_LENGTH): string {
  const lowest = 10 ** (length - 1);
  return String(lowest + randomBelow(9 * lowest));
}

export const isCode = (typed: string, code: string): boolean =>
  plainDigits(typed).replace(/[\s-]/g, "") === code;

/** Checks room codes. It counts by address, so that opening a new socket gains nothing. */
export class CodeChecker {
  readonly #clock: Clock;
  #wrong: { address: string; at: number }[] = [];

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** While an address has to wait, the right code is refused too: otherwise it could guess on. */
  check(address: string, typed: string, code: string): void {
    const now = this.#clock.now();
    this.#wrong = this.#wrong.filter(({ at }) => now - at < GUESSES.withinMs);
    const own = this.#wrong.filter((guess) => guess.address === address);
    const oldest = own.at(-GUESSES.perAddress) ?? this.#wrong.at(-GUESSES.inAll);
    if (oldest) {
      const seconds = Math.ceil((oldest.at + GUESSES.withinMs - now) / 1000);
      refuse("too-many-guesses.wait", { seconds });
    }
    if (isCode(typed, code)) return;
    this.#wrong.push({ address, at: now });
    refuse("wrong-code.typed");
  }
}
