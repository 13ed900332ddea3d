/** A key or a gamepad's button going down or up, at a time on the page's clock. */
export interface Edge {
  input: string;
  down: boolean;
  at: number;
  /** It went down long before its gamepad was first seen. */
  held: boolean;
}

const POLL_MS = 4;
/** A browser shows a gamepad only once a button is pressed, and that press must count. */
const FIRST_SIGHT_MS = 250;

const polls = new Set<() => void>();

/** Reports now what would wait for the next poll. */
export const pollGamepads = (): void => polls.forEach((poll) => poll());

/** Browsers send no events for a gamepad's buttons, so they are polled while one is plugged in. */
export function watchGamepads(report: (edge: Edge) => void): () => void {
  let known = new Map<string, boolean>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function poll(): void {
    clearTimeout(timer);
    const pads = Array.from(navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const before = known;
    known = new Map();
    pads.forEach((pad, place) => {
      // A gamepad's index changes from day to day; its name does not.
      const nth = pads.slice(0, place).filter((other) => other.id === pad.id).length;
      pad.buttons.forEach(({ pressed: down }, button) => {
        const input = `pad:${button}:${nth}:${pad.id.slice(0, 120)}`;
        known.set(input, down);
        if (down === (before.get(input) ?? false)) return;
        const held = !before.has(input) && performance.now() - pad.timestamp > FIRST_SIGHT_MS;
        // Buttons in one report share its time, and so tie.
        report({ input, down, at: pad.timestamp, held });
      });
    });
    before.forEach((down, input) => {
      if (down && !known.has(input)) {
        report({ input, down: false, at: performance.now(), held: false });
      }
    });
    if (pads.length > 0) timer = setTimeout(poll, POLL_MS);
  }

  window.addEventListener("gamepadconnected", poll);
  polls.add(poll);
  poll();
  return () => {
    polls.delete(poll);
    window.removeEventListener("gamepadconnected", poll);
    clearTimeout(timer);
  };
}
