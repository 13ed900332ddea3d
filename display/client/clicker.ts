// A presentation clicker, as the quizmaster's moves.
import type { ReactiveControllerHost } from "lit";
import type { QuizmasterMove } from "../../host/protocol/index.ts";
import { clickerMove, isShortcut, onKey } from "../ui/shortcuts.ts";
import { warn, whileConnected } from "../ui/window.ts";
import { pageConnection } from "./connection.ts";

/** Some blank buttons send B, which also begins a typed claim. A digit this soon shows which. */
const DIGIT_MS = 1000;

export function makeMove(move: QuizmasterMove, occasion?: string): void {
  const asked = pageConnection().request("quizmaster.move", { move, occasion });
  asked.catch((error: Error) => warn(error.message));
}

/** A B that proves to be the blank button is followed by `lone-b` on the window. */
export function listenToClicker(element: ReactiveControllerHost): void {
  /** `occasion` is that of a blank that would have counted as the B was pressed. */
  let waiting: { timer: ReturnType<typeof setTimeout>; occasion?: string } | undefined;

  function forgetB(): void {
    clearTimeout(waiting?.timer);
    waiting = undefined;
  }

  function takeAsBlank(): void {
    if (!waiting) return;
    if (waiting.occasion !== undefined) makeMove("blank", waiting.occasion);
    forgetB();
    window.dispatchEvent(new Event("lone-b"));
  }

  whileConnected(element, () => forgetB);
  onKey(element, (key, event) => {
    if (/^(\d|backspace|escape)$/.test(key)) forgetB();
    const move = clickerMove(key);
    if (!isShortcut(event) || (!move && key !== "b")) return;
    // Or forward, straight after a blank, would rule the same claim right.
    takeAsBlank();
    if (move) {
      event.preventDefault();
      return makeMove(move);
    }
    const { blank, occasion } = pageConnection().parts.quizmaster ?? {};
    const timer = setTimeout(takeAsBlank, DIGIT_MS);
    waiting = { timer, occasion: blank?.ready ? occasion : undefined };
  });
}
