import type { ReactiveControllerHost } from "lit";

/** Listens on the window for as long as the element is on the page. */
export function onWindow<Heard extends Event>(
  element: ReactiveControllerHost,
  type: string,
  listener: (event: Heard) => void,
): void {
  element.addController({
    hostConnected: () => window.addEventListener(type, listener as EventListener),
    hostDisconnected: () => window.removeEventListener(type, listener as EventListener),
  });
}
