import type { Clock } from "../ports/clock.ts";

/** The same in every copy of the file, old or new, since all of them share one database. */
const NAME = "tribulation.host";
const ROLL_CALL_MS = 300;

const forEver = () => new Promise<never>(() => {});

/** Resolves once no other tab is the host. `waiting` is called if one is. */
export function becomeHost(clock: Clock, waiting: () => void): Promise<void> {
  return new Promise((resolve) => {
    const hold = () => (resolve(), forEver());
    const byLock = async () => {
      await navigator.locks.request(NAME, { ifAvailable: true }, (lock) => lock && hold());
      waiting();
      await navigator.locks.request(NAME, hold);
    };
    // A browser that blocks storage blocks locks too, and has none for a page on plain HTTP.
    byLock().catch(() => resolve(byRollCall(clock, waiting)));
  });
}

/** The tab that has been open longest answers the others, who ask until nobody does. */
async function byRollCall(clock: Clock, waiting: () => void): Promise<void> {
  const channel = new BroadcastChannel(NAME);
  const rank = Date.now() + Math.random();
  let isHost = false;
  let answeredAt = -Infinity;
  channel.onmessage = ({ data }: MessageEvent<{ asks?: number; answers?: number }>) => {
    if (data.answers === rank) answeredAt = clock.now();
    if (data.asks && (isHost || rank < data.asks)) channel.postMessage({ answers: data.asks });
  };
  do {
    channel.postMessage({ asks: rank });
    await new Promise<void>((resolve) => clock.after(ROLL_CALL_MS, resolve));
    if (answeredAt > -Infinity) waiting();
    // A host that has answered once may only be busy.
  } while (clock.now() - answeredAt < 10 * ROLL_CALL_MS);
  isHost = true;
}
