import { spawn } from "node:child_process";
import { once } from "node:events";
import { WebSocket } from "ws";
import { packagePath } from "../../host/node/paths.ts";
import { below, seededRandom } from "../../host/rules/random.ts";
import { plugInArduino } from "../support/arduino.ts";
import { launchBrowser } from "../support/browser.ts";
import { stockFlash } from "../support/stock-firmata.ts";
import { openRace, verdictOf } from "../support/wired-show.ts";
import { paintWatcher } from "./board/paint.ts";
import { withWiredHost } from "./board/wired-host.ts";
import { quantile } from "./statistics.ts";

/** Stock Firmata blinks its version for this long before it listens. */
const STOCK_BOOT_MS = 2000;
const random = seededRandom(7749);

/** Times each press from its first edge to the moment that `watch` reports. */
async function timePresses(count, arduino, { before, watch, after, excusedMs = () => 0 }) {
  const times = [];
  while (times.length < count) {
    await before();
    const seenAt = await watch();
    const button = below(random, 6);
    // Far enough ahead for the harness to be idle, and at any point of a frame or a timer's tick.
    const edgeAt = arduino.press(button, 10 + 17 * random());
    times.push((await seenAt()) - edgeAt - excusedMs());
    await after?.();
    arduino.release(button);
  }
  return times;
}

async function inBrowser(url, work) {
  const browser = await launchBrowser();
  try {
    return await work(await paintWatcher(browser, url));
  } finally {
    await browser.close();
  }
}

/** Makes a watcher of `listen(hear)`, which is to call `hear` when the awaited message comes. */
const messageWatcher = (listen) => async () => {
  const heard = new Promise((resolve) => listen(() => resolve(performance.now())));
  return () => heard;
};

function ours(sizes) {
  return withWiredHost({}, async ({ host, teacher, arduino }) => {
    const steps = { before: () => openRace(teacher), after: () => verdictOf(teacher) };
    const projector = await host.connect("projector");
    const watch = messageWatcher((hear) => {
      const stop = projector.listen(({ type }) => type === "buzz" && [hear(), stop()]);
    });
    const message = await timePresses(sizes.message, arduino, { ...steps, watch });
    const painted = await inBrowser(host.origin, (watch) =>
      timePresses(sizes.painted, arduino, { ...steps, watch }),
    );
    return { message, painted };
  });
}

async function baseline(sizes) {
  const arduino = await plugInArduino({ flash: stockFlash(), ageMs: STOCK_BOOT_MS });
  const program = packagePath("test/bench/board/plain-host.js");
  const child = spawn(process.execPath, [program, arduino.path], { stdio: ["ignore", "pipe", 2] });
  try {
    const port = Number(await once(child.stdout, "data"));
    const socket = new WebSocket(`ws://127.0.0.1:${port}`).on("error", () => {});
    await once(socket, "open");
    // Stock Firmata never sleeps, so its simulation can fall behind. That is not held against it.
    let origin = 0;
    let lagMs = 0;
    arduino.tamper = (bytes) => {
      lagMs = performance.now() - origin - arduino.chip.now;
      return bytes;
    };
    const steps = {
      async before() {
        await arduino.settle(20);
        await arduino.freeze(60);
        origin = arduino.pacer.realTime(0);
      },
      excusedMs: () => lagMs,
    };
    const watch = messageWatcher((hear) => {
      const listener = (data) =>
        String(data).startsWith("Seat") && [hear(), socket.off("message", listener)];
      socket.on("message", listener);
    });
    const message = await timePresses(sizes.message, arduino, { ...steps, watch });
    const painted = await inBrowser(`http://127.0.0.1:${port}`, (watch) =>
      timePresses(sizes.painted, arduino, { ...steps, watch }),
    );
    return { message, painted };
  } finally {
    child.kill();
    await arduino.close();
  }
}

export async function measure({ quick }) {
  const sizes = quick ? { message: 20, painted: 8 } : { message: 200, painted: 100 };
  const mine = await ours(sizes);
  const theirs = await baseline(sizes);
  const figures = {
    presses: mine.message.length,
    medianMs: quantile(mine.message, 0.5),
    baselineMedianMs: quantile(theirs.message, 0.5),
    p95Ms: quantile(mine.message, 0.95),
    baselineP95Ms: quantile(theirs.message, 0.95),
    paintedPresses: mine.painted.length,
    paintedMedianMs: quantile(mine.painted, 0.5),
    baselinePaintedMedianMs: quantile(theirs.painted, 0.5),
  };
  const isQuick = figures.medianMs <= figures.baselineMedianMs / 2;
  return { figures, misses: isQuick ? [] : ["our median is over half the baseline's"] };
}
