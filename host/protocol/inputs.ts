// The names of the laptop's keys and gamepad buttons, as `buzzers.inputs` has them.

export type Input =
  /** A key by what it types, and by its place on the keyboard if that is known. */
  | { key: string; place?: string }
  /** A button of the nth gamepad of that name. Both count from 0. */
  | { pad: string; nth: number; button: number };

export function readInput(input: string): Input {
  const [, button, nth, pad = ""] = /^pad:(\d+):(\d+):(.*)$/.exec(input) ?? [];
  if (button) return { pad, nth: Number(nth), button: Number(button) };
  const [, place, key = ""] = /^place:(\w+):(.*)$/.exec(input) ?? [];
  return place ? { key, place } : { key: input.slice("key:".length) };
}

/** One key can have two names: by its letter, and by its place. */
export function isSameButton(one: string, other: string): boolean {
  const [a, b] = [readInput(one), readInput(other)];
  if (!("key" in a && "key" in b)) return one === other;
  return a.place && b.place ? a.place === b.place : a.key === b.key;
}

const BUZZ_SET = /054c\D+(0002|1000)|^0?54c-(0*2|1000)-|\bbuzz\b/i;
const BUTTONS_PER_HANDSET = 5;

/** A set of Buzz controllers is one gamepad, with four handsets. Each one's big button is first. */
export function buzzHandset(input: Input): { set: number; handset: number; button: number } | null {
  if (!("pad" in input) || !BUZZ_SET.test(input.pad)) return null;
  const handset = Math.floor(input.button / BUTTONS_PER_HANDSET);
  return { set: input.nth, handset, button: input.button % BUTTONS_PER_HANDSET };
}

/** Whether one child holds both. */
export function isSameHand(one: string, other: string): boolean {
  const handOf = (name: string) => {
    const input = readInput(name);
    const buzz = buzzHandset(input);
    return buzz && "pad" in input ? `${buzz.handset}:${buzz.set}:${input.pad}` : name;
  };
  return isSameButton(one, other) || handOf(one) === handOf(other);
}
