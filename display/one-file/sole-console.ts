/** The same in every copy of the file, old or new, since all of them share one database. */
const NAME = "tribulation.host";
const ROLL_CALL_MS = 300;

const forEver = () => new Promise<never>(() => {});

const inView = () =>
  new Promise<void>((resolve) => {
    if (!document.hidden) resolve();
    else document.addEventListener("visibilitychange", () => resolve(), { once: true });
  });

/** Resolves once no other tab is the console. `waiting` is called if one is. */
export function becomeSoleConsole(waiting: () => void): Promise<void> {
  return new Promise((resolve) => {
    const hold = () => (resolve(), forEver());
    const byLock = async () => {
      await navigator.locks.request(NAME, { ifAvailable: true }, (lock) => lock && hold());
      waiting();
      // A forgotten tab must not take the show from one that is only being reloaded.
      for (;;) {
        await inView();
        await navigator.locks.request(NAME, () => document.hidden || hold());
      }
    };
    // A browser that blocks storage blocks locks too, and has none for a page on plain HTTP.
    byLock().catch(() => resolve(byRollCall(waiting)));
  });
}

/** The tab that has been open longest answers the others, who ask until nobody does. */
async function byRollCall(waiting: () => void): Promise<void> {
  const channel = new BroadcastChannel(NAME);
  const rank = Date.now() + Math.random();
  let isConsole = false;
  /** How many more calls must go unanswered. */
  let calls = 1;
  channel.onmessage = ({ data }: MessageEvent<{ asks?: number; answers?: number }>) => {
    if (data.answers === rank && !isConsole) {
      // A console that has answered once may later be only busy.
      calls = 10;
      waiting();
    }
    if (data.asks && (isConsole || rank < data.asks)) channel.postMessage({ answers: data.asks });
  };
  while (calls-- > 0) {
    channel.postMessage({ asks: rank });
    await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MS));
    if (calls > 0) await inView();
  }
  isConsole = true;
}
