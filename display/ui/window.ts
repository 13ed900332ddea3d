// What elements hear from the window, and tell it.
import type { ReactiveControllerHost } from "lit";

/** Calls `start` each time the element is put on the page, and what that returns as it leaves. */
export function whileConnected(element: ReactiveControllerHost, start: () => () => void): void {
  let stop = () => {};
  element.addController({ hostConnected: () => (stop = start()), hostDisconnected: () => stop() });
}

/** Listens on the window for as long as the element is on the page. */
export function onWindow<Heard extends Event>(
  element: ReactiveControllerHost,
  type: string,
  listener: (event: Heard) => void,
  capture = false,
): void {
  whileConnected(element, () => {
    window.addEventListener(type, listener as EventListener, capture);
    return () => window.removeEventListener(type, listener as EventListener, capture);
  });
}

/** Shows the user why something could not be done. */
export function warn(detail: string): void {
  window.dispatchEvent(new CustomEvent("trouble", { detail }));
}

export interface Toast {
  text: string;
  undo?: () => unknown;
}

/** Says for a few seconds what has been done, and offers to take it back. */
export function toast(text: string, undo?: Toast["undo"]): void {
  window.dispatchEvent(new CustomEvent<Toast>("toast", { detail: { text, undo } }));
}

/**
 * Drops the second half of a double click on a button that makes, starts or destroys something.
 * By then another button may have taken its place, so it is dropped wherever it lands.
 */
export function ignoreSecondClicks(): void {
  let guarded = false;
  const isWeighty = (target: EventTarget) =>
    target instanceof Element && target.matches(".primary, .danger, [data-once]");
  const look = (event: MouseEvent) => {
    if (event.detail < 2) guarded = event.composedPath().some(isWeighty);
    else if (guarded) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  window.addEventListener("click", look, { capture: true });
}

type KeyboardLock = { keyboard?: { lock?(keys: string[]): Promise<void> } };

export function switchFullScreen(): void {
  // A clicker's play button sends Escape, so in Chromium only holding that key leaves full screen.
  (navigator as KeyboardLock).keyboard?.lock?.(["Escape"]).catch(() => undefined);
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => undefined); // A browser may forbid it, and its own F11 still works.
}

/**
 * When a key or the screen felt it, which is before the page heard. Some browsers give no such
 * time, and old ones count it from 1970.
 */
export function momentOf(event: Event): number {
  const now = performance.now();
  return Math.abs(now - event.timeStamp) < 1000 ? event.timeStamp : now;
}
