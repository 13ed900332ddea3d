import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { findBrowser } from "../../.ci/tools.js";
import { packagePath } from "../../host/node/paths.ts";
import { below, seededRandom } from "../../host/rules/random.ts";
import { TIMES } from "../../host/rules/tribulation/settings.ts";
import { plugInArduino } from "../support/arduino.ts";
import { launchBrowser } from "../support/browser.ts";
import { startLesson } from "../support/start.ts";
import { stockFlash } from "../support/stock-firmata.ts";
import { openRace, startBareGame, verdictOf } from "../support/wired-show.ts";
import { openUnwatched, paintWatcher } from "./board/paint.ts";
import { withWiredHost } from "./board/wired-host.ts";
import { quantile } from "./statistics.ts";

/** Stock Firmata blinks its version for this long before it listens. */
const STOCK_BOOT_MS = 2000;
const random = seededRandom(7749);
const FRAME_MS = 1000 / 60;
const GOLDEN = (Math.sqrt(5) - 1) / 2;
const MOST_SHARE = { message: 0.4, frame: 0.7 };
/** Where the limit is over this share of the baseline's time, the frame is held to the limit. */
const NEAR_LIMIT = { share: 0.65, withinMs: 1.5 };
const USUAL_WINDOW_MS = 50;
const SLOW_DRIVE = [
  "env",
  `NODE_OPTIONS=--import="${packagePath("test/bench/board/slow-flush.js")}"`,
];
/** Two medians of the same thing differ by about this much. */
const NOISE_MS = 1;

const median = (times) => quantile(times, 0.5);
const rounded = (value) => Number(value.toFixed(2));

/** Times each press from its first edge to `nextMessage()`, and to the frame that `watch` sees. */
async function timePresses(count, arduino, steps) {
  const { before, watch, nextMessage, after, excusedMs = () => 0 } = steps;
  const times = { message: [], painted: [] };
  while (times.message.length < count) {
    await before();
    const paintedAt = await watch();
    const heardAt = nextMessage?.();
    const button = below(random, 6);
    // Far enough ahead for the harness to be idle, and spread evenly over the points of a frame.
    const edgeAt = arduino.press(button, 10 + FRAME_MS * ((times.message.length * GOLDEN) % 1));
    times.message.push((await heardAt) - edgeAt - excusedMs());
    times.painted.push((await paintedAt()) - edgeAt - excusedMs());
    await after?.(button);
    arduino.release(button);
  }
  return times;
}

async function inBrowser(work) {
  const browser = await launchBrowser([], findBrowser);
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

async function expectFirst(teacher, seat) {
  assert.deepEqual((await verdictOf(teacher)).first, [seat]);
}

/** The verdict has to allow for the console's keys, so one of them is shown to win a race. */
async function openConsole(browser, host, teacher) {
  const desk = await openUnwatched(browser, host.teacherUrl);
  await openRace(teacher);
  await desk.locator('[data-phase="race"]').waitFor();
  await desk.keyboard.press("p");
  await expectFirst(teacher, 1);
}

/** Runs in the page. Only the music has notes that fade in this way. */
function watchForMusic() {
  const { setTargetAtTime } = Object.getOwnPropertyDescriptors(AudioParam.prototype);
  AudioParam.prototype.setTargetAtTime = function (...given) {
    window.hasMusic = true;
    return setTargetAtTime.value.apply(this, given);
  };
}

/** Times the frames of a round of questions, with the music on for every other press. */
async function timeMusic(count, arduino, { teacher, watch, nextMessage }) {
  const settings = { countdownSeconds: 0, claimSeconds: null };
  const wish = { teamCount: 6, settings, questions: { count: count + 1 } };
  const { game } = await startLesson(teacher, "questions", wish);
  await watch.page.evaluate(watchForMusic);
  let quiet = true;
  const { painted } = await timePresses(count, arduino, {
    async before() {
      await teacher.request("preferences.set", { quiet: (quiet = !quiet) });
      await watch.page.evaluate(() => (window.hasMusic = false));
      await teacher.request("questions.ask", { game });
      await teacher.until(({ questions }) => questions.phase.name === "race");
      await sleep(TIMES.falseStart + 10);
      await watch.page.waitForFunction((wanted) => window.hasMusic === wanted, !quiet);
    },
    watch,
    nextMessage,
    async after(button) {
      assert.equal(await teacher.until(({ questions }) => questions.phase.seat + 1), button + 1);
      await teacher.request("questions.pass", { game });
    },
  });
  const every = (nth) => painted.filter((_, press) => press % 2 === nth);
  return { music: every(0), noMusic: every(1) };
}

/** Runs `work` with the console and the projector open. It is given a way to time races for disks. */
function withShow(through, work) {
  return withWiredHost({ through }, async ({ host, teacher, arduino }) => {
    // This program only turns the disks.
    await teacher.request("input.hears", { keys: false, pads: false });
    // As with the baseline, the socket that is timed is opened before the page's.
    const listener = await host.connect("projector");
    const nextMessage = () =>
      new Promise((resolve) => {
        const stop = listener.listen(
          ({ type }) => type === "buzz" && [resolve(performance.now()), stop()],
        );
      });
    return inBrowser(async (browser) => {
      await openConsole(browser, host, teacher);
      const watch = await paintWatcher(browser, host.origin);
      // Playwright gives every page the focus, where a laptop gives it to one.
      await watch.page.evaluate(() => {
        document.hasFocus = () => false;
        dispatchEvent(new Event("blur"));
      });
      const timeDisks = (count, steps = {}) =>
        timePresses(count, arduino, {
          before: () => openRace(teacher),
          watch,
          nextMessage,
          after: (button) => expectFirst(teacher, button),
          ...steps,
        });
      return work(timeDisks, { arduino, teacher, watch, nextMessage });
    });
  });
}

const ours = (count) =>
  withShow([], async (timeDisks, { arduino, ...pages }) => {
    const disks = await timeDisks(count);
    await startBareGame(pages.teacher, { tieWindowMs: USUAL_WINDOW_MS });
    const steps = { nextMessage: null, excusedMs: () => USUAL_WINDOW_MS };
    const { painted: afterWindow } = await timeDisks(count / 5, steps);
    return { ...disks, afterWindow, ...(await timeMusic(count, arduino, pages)) };
  });

const onSlowDrive = (count) =>
  withShow(SLOW_DRIVE, async (timeDisks) => ({ slowDrive: (await timeDisks(count / 2)).painted }));

async function baseline(count) {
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
        origin = arduino.pacer.origin;
      },
      excusedMs: () => lagMs,
    };
    const nextMessage = () =>
      new Promise((resolve) => {
        const listener = (data) =>
          String(data).startsWith("Seat") && [
            resolve(performance.now()),
            socket.off("message", listener),
          ];
        socket.on("message", listener);
      });
    return await inBrowser(async (browser) => {
      const watch = await paintWatcher(browser, `http://127.0.0.1:${port}`);
      return timePresses(count, arduino, { ...steps, watch, nextMessage });
    });
  } finally {
    child.kill();
    await arduino.close();
  }
}

export async function measure({ quick }) {
  const [turns, count] = quick ? [1, 30] : [3, 100];
  const [mine, theirs] = [
    { message: [], painted: [], music: [], noMusic: [], afterWindow: [], slowDrive: [] },
    { message: [], painted: [] },
  ];
  // They take turns, so that a busy spell of the computer falls on both.
  for (let turn = 0; turn < turns; turn++) {
    for (const [times, run] of [
      [mine, ours],
      [theirs, baseline],
      [mine, onSlowDrive],
    ]) {
      for (const [what, more] of Object.entries(await run(count))) times[what].push(...more);
    }
  }
  const [message, baselineMessage] = [median(mine.message), median(theirs.message)];
  const [frame, baselineFrame] = [median(mine.painted), median(theirs.painted)];
  const limitMs = message + baselineFrame - baselineMessage;
  const figures = {
    presses: mine.message.length,
    medianMs: message,
    baselineMedianMs: baselineMessage,
    messageShare: message / baselineMessage,
    p95Ms: quantile(mine.message, 0.95),
    baselineP95Ms: quantile(theirs.message, 0.95),
    paintedPresses: mine.painted.length,
    paintedMedianMs: frame,
    baselinePaintedMedianMs: baselineFrame,
    paintedShare: frame / baselineFrame,
    limitMs,
    limitShare: limitMs / baselineFrame,
    afterWindowPaintedMedianMs: median(mine.afterWindow),
    slowDrivePaintedMedianMs: median(mine.slowDrive),
    musicPaintedMedianMs: median(mine.music),
    noMusicPaintedMedianMs: median(mine.noMusic),
  };
  const misses = [
    figures.messageShare > MOST_SHARE.message &&
      `our first message takes over ${MOST_SHARE.message} of the baseline's time`,
    figures.limitShare > NEAR_LIMIT.share
      ? frame > limitMs + NEAR_LIMIT.withinMs &&
        `our frame is over ${NEAR_LIMIT.withinMs} ms from the limit`
      : figures.paintedShare > MOST_SHARE.frame &&
        `our frame takes over ${MOST_SHARE.frame} of the baseline's time`,
    figures.slowDrivePaintedMedianMs > baselineFrame &&
      "on a slow drive our frame is later than the baseline's",
    figures.musicPaintedMedianMs > figures.noMusicPaintedMedianMs + NOISE_MS &&
      "the frame is later with the music playing",
  ];
  const shown = Object.entries(figures).map(([name, value]) => [name, rounded(value)]);
  return { figures: Object.fromEntries(shown), misses: misses.filter(Boolean) };
}
