import type { ReactiveControllerHost } from "lit";
import { plainDigits } from "../../host/protocol/index.ts";
import { onWindow } from "./window.ts";

function isBeingTyped(event: KeyboardEvent): boolean {
  const [target] = event.composedPath();
  if (!(target instanceof HTMLElement) || !target.matches("input, textarea, select")) return false;
  if (target.matches("[type=checkbox], [type=radio]")) return false;
  // Once a claim is begun, the x of a sum must not call the claim wrong.
  return !target.hasAttribute("data-claim") || (target as HTMLInputElement).value !== "";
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
export function keyOf({
  key,
  code,
  shiftKey,
}: Pick<KeyboardEvent, "key" | "code"> & { shiftKey?: boolean }): string {
  if (!shiftKey && key.length === 1 && /^Digit\d$/.test(code)) return code.slice("Digit".length);
  const isForeign = key.length === 1 && key.charCodeAt(0) >= 0x370 && code.startsWith("Key");
  return (isForeign ? code.slice("Key".length) : key).toLowerCase();
}

/** While the element is on the page, hears each key that is not meant for a field, by `keyOf`. */
export function onShortcut(
  element: ReactiveControllerHost,
  act: (key: string, event: KeyboardEvent) => void,
): void {
  const listener = (event: KeyboardEvent) => {
    if (!event.key || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!event.defaultPrevented && !isBeingTyped(event)) act(keyOf(event), event);
  };
  onWindow(element, "keydown", listener);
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
    if (event.key && !event.ctrlKey && !event.metaKey && !event.altKey) {
      insteadType(event, event.key, keyOf(event));
    }
  });
}
