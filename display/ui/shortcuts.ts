// The one reader of keys: what a key is, whatever the layout, and whom it is meant for.
import type { ReactiveControllerHost } from "lit";
import { plainDigits, type QuizmasterMove } from "../../host/protocol/index.ts";
import { onWindow, whileConnected } from "./window.ts";

/** What the common clickers send. Some blank buttons send B instead, and play sends F5 or Escape. */
const CLICKER = new Map<string, QuizmasterMove>([
  ["pagedown", "forward"],
  ["arrowright", "forward"],
  ["arrowdown", "forward"],
  ["pageup", "back"],
  ["arrowleft", "back"],
  ["arrowup", "back"],
  [".", "blank"],
]);

export const clickerMove = (key: string) => CLICKER.get(key);

/** Whether the key is needed where the focus is, to type or to choose. */
export function isBeingTyped(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (!(target instanceof HTMLElement) || !target.matches("input, textarea, select")) return false;
  if (target.matches("[type=checkbox]")) return event.key === " ";
  if (target.matches("[type=radio]")) return /^( |Arrow)/.test(event.key);
  if (!target.hasAttribute("data-claim")) return true;
  // Once a claim is begun, the x of a sum must not call it wrong. A clicker's B begins none.
  return !/^b*$/i.test((target as HTMLInputElement).value) && !event.key.startsWith("Page");
}

/** Enter works whatever has the focus. Where it would do nothing, it is the next action's key. */
export function isSpareEnter(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  const idle = "body, [aria-current=page], [data-chosen]";
  return event.key === "Enter" && target instanceof Element && target.matches(idle);
}

/**
 * The key in lower case. A keyboard of another alphabet, such as Russian or Greek, gives the Latin
 * letter that is printed beside its own. The row of digits gives digits, as it does on a French
 * keyboard only with Shift.
 */
function keyOf({
  key,
  code,
  shiftKey,
}: Pick<KeyboardEvent, "key" | "code"> & { shiftKey?: boolean }): string {
  if (/^\p{Nd}$/u.test(key)) return plainDigits(key);
  if (!shiftKey && key.length === 1) {
    if (/^Digit\d$/.test(code)) return code.slice("Digit".length);
    // A clicker sends the full stop's place on an American keyboard.
    if (code === "Period" && !/[a-z]/i.test(key)) return ".";
  }
  const isForeign = key.length === 1 && key.charCodeAt(0) >= 0x370 && code.startsWith("Key");
  return (isForeign ? code.slice("Key".length) : key).toLowerCase();
}

/** Any other key is the browser's. One that is filling in a form sends events that name no key. */
export const isPlainKey = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  Boolean(key) && !ctrlKey && !metaKey && !altKey;

/** Whether it is freshly pressed, and nothing else has a use for it. */
export const isShortcut = (event: KeyboardEvent): boolean =>
  !event.repeat && !event.defaultPrevented && !isBeingTyped(event);

const holders = new Set<() => boolean>();

/** While the element is on the page and `isOpen`, what lies behind it hears no keys. */
export function holdKeys(element: ReactiveControllerHost, isOpen = () => true): void {
  whileConnected(element, () => {
    holders.add(isOpen);
    return () => void holders.delete(isOpen);
  });
}

type KeyListener = (key: string, event: KeyboardEvent) => void;

/** While the element is on the page, hears each key by `keyOf`, even if it is held or typed. */
export function onKey(element: ReactiveControllerHost, act: KeyListener): void {
  onWindow(element, "keydown", (event: KeyboardEvent) => {
    if (isPlainKey(event) && ![...holders].some((isOpen) => isOpen())) act(keyOf(event), event);
  });
}

/** The same, for shortcuts alone. */
export function onShortcut(element: ReactiveControllerHost, act: KeyListener): void {
  onKey(element, (key, event) => isShortcut(event) && act(key, event));
}

const NUMERIC = "input[type=number], input[inputmode=numeric]";

function insteadType(event: Event, typed: string, plain: string): void {
  const [field] = event.composedPath();
  if (plain === typed || !/^\d+$/.test(plain)) return;
  if (!(field instanceof HTMLInputElement) || !field.matches(NUMERIC)) return;
  event.preventDefault();
  // The only way to type at the caret of a number field.
  document.execCommand("insertText", false, plain);
}

/** Every field for a number takes any script's digits, and a French keyboard's without Shift. */
export function acceptAnyDigits(): void {
  window.addEventListener("beforeinput", (event) => {
    if (event.data) insteadType(event, event.data, plainDigits(event.data));
  });
  window.addEventListener("keydown", (event) => {
    if (isPlainKey(event)) insteadType(event, event.key, keyOf(event));
  });
}
