import { readInput, wayOf, type Owner, type Parts } from "../../../host/protocol/index.ts";
import { inputName } from "./names.ts";

type KeyPress = Pick<KeyboardEvent, "key" | "code">;

const CLAIM_KEY = /^([a-gx0-9*+()-]|enter|backspace)$/;

const typed = ({ key }: KeyPress) => (key === " " ? "space" : key.toLowerCase());

/** A keyboard with another alphabet has the Latin letters printed beside its own. */
function printed(press: KeyPress): string {
  const [, letter, digit] = /^(?:Key(\w)|Digit(\d))$/.exec(press.code) ?? [];
  if (digit) return digit;
  return letter && !/^[a-z]$/.test(typed(press)) ? letter.toLowerCase() : typed(press);
}

/**
 * The name under which a key is given to a team. A Makey Makey or a USB buzzer sends a place on the
 * keyboard, and what that types changes with the layout and with Shift.
 */
export function newInput(press: KeyPress): string {
  const typesSomething = press.key.length === 1 || press.key === "Dead";
  const byPlace = typesSomething && press.key !== " " && /^\w+$/.test(press.code);
  return byPlace ? `place:${press.code}:${printed(press)}` : `key:${typed(press)}`;
}

/** The name under which a key has been given, if it has. The usual keys go by their letters. */
export function givenInput(inputs: Record<string, Owner>, press: KeyPress): string | undefined {
  const atPlace = Object.keys(inputs).find((name) => name.startsWith(`place:${press.code}:`));
  return atPlace ?? [`key:${typed(press)}`, `key:${printed(press)}`].find((name) => name in inputs);
}

/** Whether the game of Tribulation on the screen has a use for this owner's button. */
export function isPlaying({ tribulation }: Partial<Parts>, owner: Owner): boolean {
  if (owner === "reveal") return true;
  return (
    !!tribulation && wayOf(tribulation).race && tribulation.seats.some(({ team }) => team === owner)
  );
}

function keysOf({ buzzers }: Partial<Parts>, counts: (owner: Owner) => boolean) {
  return Object.entries(buzzers?.inputs ?? {}).flatMap(([name, owner]) => {
    const input = readInput(name);
    return "key" in input && counts(owner) ? [input] : [];
  });
}

export const hasClaimKeys = (parts: Partial<Parts>, counts: (owner: Owner) => boolean): boolean =>
  keysOf(parts, counts).some(({ key }) => CLAIM_KEY.test(key));

/** A claim cannot be typed while one of its characters is somebody's buzzer. */
export const claimsByPointing = (parts: Partial<Parts>): boolean =>
  hasClaimKeys(parts, (owner) => isPlaying(parts, owner));

/** Such a key, as in "s" or "arrowleft", never reaches the console's shortcuts. */
export const isBuzzerKey = (parts: Partial<Parts>, wanted: string): boolean =>
  keysOf(parts, (owner) => isPlaying(parts, owner)).some(({ key }) => key === wanted);

/** What is printed on an owner's key, if it has one. */
export function keyNameOf({ buzzers }: Partial<Parts>, owner: Owner): string | undefined {
  const [input] =
    Object.entries(buzzers?.inputs ?? {}).find(
      ([name, whose]) => whose === owner && "key" in readInput(name),
    ) ?? [];
  return input && inputName(input);
}
