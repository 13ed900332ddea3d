import { plainDigits } from "../../host/protocol/index.ts";
import { keyOf } from "./shortcuts.ts";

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
