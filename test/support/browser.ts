import { chromium } from "playwright-core";
import { findBrowser, findLightBrowser } from "../../.ci/tools.js";

const ARGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];

export async function launchBrowser(extraArgs = [], find = findLightBrowser) {
  return chromium.launch({
    executablePath: await find(),
    args: [...ARGS, ...extraArgs],
  });
}

/** Playwright's flags that keep a hidden page running at full speed, as no teacher's browser does. */
const UNTHROTTLING = [
  "--disable-background-timer-throttling",
  "--disable-backgrounding-occluded-windows",
  "--disable-renderer-backgrounding",
];

/**
 * A browser that keeps its storage in `folder`, with the network off unless `online`.
 * Given an `env` that names an X display, it has real windows there.
 */
export async function launchProfile(folder, { online = false, env } = {}) {
  const context = await chromium.launchPersistentContext(folder, {
    executablePath: await findBrowser(),
    args: ARGS,
    ignoreDefaultArgs: UNTHROTTLING,
    offline: !online,
    reducedMotion: "reduce",
    env,
    ...(env?.DISPLAY && { headless: false, viewport: null }),
  });
  const session = await context.browser().newBrowserCDPSession();
  const errors = [];
  context.on("weberror", (failure) =>
    errors.push(failure.error().stack || failure.error().message),
  );
  return {
    context,
    session,
    errors,
    async open(url) {
      const page = await context.newPage();
      await page.goto(url);
      return page;
    },
    /** Resolves with a way to kill every page, or the whole browser, at once and with no warning. */
    async killer(what: "pages" | "browser") {
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      const doomed = processInfo.filter(({ type }) => what === "browser" || type === "renderer");
      const dead = what === "pages" ? context.pages() : [];
      const crashed = Promise.all(
        dead.map((page) => new Promise((heard) => page.once("crash", heard))),
      );
      return async () => {
        for (const { id } of doomed) {
          try {
            process.kill(id, "SIGKILL");
          } catch {
            // It has ended with another.
          }
        }
        if (what === "browser") return context.close().catch(() => undefined);
        // The browser would end with its last page. A new one may yet be given a dead process.
        await crashed;
        await context.newPage().catch(() => context.newPage());
        await Promise.all(dead.map((page) => page.close()));
      };
    },
  };
}
