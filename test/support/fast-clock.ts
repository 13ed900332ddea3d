// Lets a journey skip the host's time, in either edition, while the host runs as it ships.

export const SKIP_MS = 2500;

/**
 * Runs in the host's own thread. Each skip is taken in quarter seconds, with the timers that fall
 * due in each, or the host would think that it had been asleep.
 */
function makeSkippable() {
  const real = { now: performance.now.bind(performance), setTimeout, clearTimeout };
  const waiting = new Map();
  let skipped = 0;
  performance.now = () => real.now() + skipped;
  globalThis.clearTimeout = (timer) => (waiting.delete(timer), real.clearTimeout.call(null, timer));
  globalThis.setTimeout = (action, ms = 0, ...given) => {
    const run = () => (clearTimeout(timer), action(...given));
    const timer = real.setTimeout.call(null, run, ms);
    // A simulated board runs in real time, and could not keep up with what the host would send it.
    const isForBoard = /\bat (Link|LightShow)\./.test(new Error().stack);
    if (!isForBoard) waiting.set(timer, { run, at: performance.now() + ms });
    return timer;
  };
  globalThis.skip = (ms) => {
    for (const end = skipped + ms; skipped < end;) {
      skipped += 250;
      const due = [...waiting].filter(([, { at }]) => at <= performance.now());
      for (const [timer, { run }] of due) if (waiting.has(timer)) run();
    }
  };
}

function preloading(code) {
  return { through: ["env", `NODE_OPTIONS=--import=data:text/javascript;base64,${btoa(code)}`] };
}

/** Options for a Node host whose time can be skipped. */
export const SKIPPABLE = preloading(
  `(${makeSkippable.toString()})(); process.on("SIGUSR2", () => skip(${SKIP_MS}));`,
);

/** Options for a Node host whose calendar starts at `first`, and moves on a day at each SIGUSR2. */
export const datedFrom = (first) =>
  preloading(`
    const now = Date.now;
    let ahead = ${+first} - now();
    process.on("SIGUSR2", () => (ahead += 86400000));
    globalThis.Date = new Proxy(Date, {
      construct: (Real, given) => new Real(...(given.length > 0 ? given : [now() + ahead])),
    });`);

/** Runs in the page. Even a refusal comes after all that the host had to say before it. */
const hearFromHost = () =>
  document
    .querySelector("teacher-console")
    .connection.request("nothing", {})
    .catch(() => undefined);

/** Resolves once the console has heard what came of its last request, and has drawn it. */
export async function settled(desk) {
  await desk.evaluate(hearFromHost);
  await desk.evaluate(() => new Promise(requestAnimationFrame));
}

/** Returns a way to skip time until something holds. Call it again after a restart. */
export async function fastClock(host, desk, watcher?) {
  const engine = host.child ? null : await engineOf(desk);
  await engine?.evaluate(makeSkippable);
  // Timers that were set before then cannot be hurried. The one that watches for sleep must be.
  await engine?.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));
  return async (isDone) => {
    while (!isDone()) {
      await (engine ? engine.evaluate((ms) => skip(ms), SKIP_MS) : host.child.kill("SIGUSR2"));
      // The host drops a page that has not answered for ten of its seconds.
      await desk.evaluate(hearFromHost);
      // `isDone` goes by what the watcher has heard, and would let time run on while that lags.
      await watcher?.request("nothing", {}).catch(() => undefined);
    }
  };
}

async function engineOf(desk) {
  for (const worker of desk.workers()) {
    if ((await worker.evaluate(() => self.name)) === "engine") return worker;
  }
  throw new Error("The console has no engine of its own");
}
