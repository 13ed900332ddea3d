import type { Clock } from "../ports/clock.ts";

const resting: (() => void)[] = [];
// A message takes its turn among other tasks, where a timer may be made to wait 4 ms.
const { port1, port2 } = new MessageChannel();
port1.onmessage = () => resting.shift()?.();

/** For a worker, whose timers keep their pace while a hidden window's are slowed. */
export const browserClock: Clock = {
  now: () => performance.now(),
  after(ms, action) {
    const timer = setTimeout(action, Math.max(0, Math.ceil(ms)));
    return () => clearTimeout(timer);
  },
  rest: () =>
    new Promise((resolve) => {
      resting.push(resolve);
      port2.postMessage(null);
    }),
  date: () => new Date(),
};
