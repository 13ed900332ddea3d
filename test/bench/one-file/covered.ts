import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { findBrowser } from "../../../.ci/tools.js";
import { ARGS } from "../../support/browser.ts";
import { startBareGame } from "../../support/wired-show.ts";

/** Runs `work` with a browser whose pages can be hidden: Playwright keeps its own always in view. */
export async function inPlainBrowser(profile, work) {
  const flags = [
    "--headless",
    "--no-first-run",
    "--remote-debugging-port=0",
    `--user-data-dir=${profile}`,
  ];
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const child = spawn(await findBrowser(), [...ARGS, ...flags, ...asRoot], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "exit");
  try {
    const address = await new Promise<string>((resolve, reject) => {
      child.stderr.on("data", (text) => /ws:\S+/.test(text) && resolve(/ws:\S+/.exec(text)[0]));
      exited.then(() => reject(new Error("The browser did not start")), reject);
    });
    const browser = await chromium.connectOverCDP(address, { noDefaults: true });
    return await work(browser.contexts()[0]).finally(() => browser.close());
  } finally {
    child.kill();
    await exited;
  }
}

export async function minimise(page) {
  const session = await page.context().newCDPSession(page);
  const { windowId } = await session.send("Browser.getWindowForTarget");
  await session.send("Browser.setWindowBounds", { windowId, bounds: { windowState: "minimized" } });
}

/** The most by which a one-second countdown overran, and a timer of the hidden console's own. */
export async function lateness(teacher, desk, turns) {
  const game = await startBareGame(teacher, { countdownSeconds: 1 });
  const [engine, window] = [[], []];
  for (let turn = 0; turn < turns; turn++) {
    const own = desk.evaluate(async () => {
      const due = performance.now() + 1000;
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return performance.now() - due;
    });
    const due = performance.now() + 1000;
    await teacher.request("tribulation.turn", { game });
    await teacher.until(({ tribulation }) => tribulation.phase.name === "race");
    engine.push(performance.now() - due);
    window.push(await own);
    await teacher.request("tribulation.pass", { game });
    await sleep(100);
  }
  return { lateMs: Math.round(Math.max(...engine)), windowLateMs: Math.round(Math.max(...window)) };
}
