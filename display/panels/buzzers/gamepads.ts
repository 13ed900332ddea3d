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

const MOST_NAME = 120;

/** By the browser's index, which changes from day to day. A gamepad's name does not. */
let plugged = new Map<number, { name: string; nth: number; pad: Gamepad }>();

/** One of two alike keeps its number when the other is unplugged, and so keeps its teams. */
export function connectedPads() {
  const pads = Array.from(navigator.getGamepads?.() ?? []);
  plugged = new Map(
    [...plugged].filter(([index, { name }]) => pads[index]?.id.slice(0, MOST_NAME) === name),
  );
  pads.forEach((pad, index) => {
    if (!pad) return;
    const name = pad.id.slice(0, MOST_NAME);
    const taken = [...plugged.values()]
      .filter((other) => other.name === name)
      .map(({ nth }) => nth);
    const free = [...pads.keys()].find((nth) => !taken.includes(nth)) ?? 0;
    plugged.set(index, { name, nth: plugged.get(index)?.nth ?? free, pad });
  });
  return [...plugged.values()];
}

const polls = new Set<() => void>();

/** Reports now what would wait for the next poll. */
export const pollGamepads = (): void => polls.forEach((poll) => poll());

/** Browsers send no events for a gamepad's buttons, so they are polled while one is plugged in. */
export function watchGamepads(
  report: (edge: Edge) => void,
  unplugged: (inputs: string[]) => void,
): () => void {
  let known = new Map<string, boolean>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function poll(): void {
    clearTimeout(timer);
    const pads = connectedPads();
    const before = known;
    known = new Map();
    pads.forEach(({ name, nth, pad }) => {
      pad.buttons.forEach(({ pressed: down }, button) => {
        const input = `pad:${button}:${nth}:${name}`;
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
    const gone = [...before.keys()].filter((input) => !known.has(input));
    if (gone.length > 0) unplugged(gone);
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
