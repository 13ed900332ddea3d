import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { TIMES } from "../../host/protocol.ts";
import { launchBrowser } from "./browser.ts";

/** One browser for a test file. Each call of the result is a laptop with nothing stored on it. */
export function useLaptops(browserArgs = []) {
  let browser;
  beforeAll(async () => (browser = await launchBrowser(browserArgs)));
  afterAll(() => browser.close());
  return async (viewport = { width: 1280, height: 720 }) => {
    const context = await browser.newContext({ viewport, reducedMotion: "reduce" });
    const errors = [];
    context.on("weberror", (failure) => errors.push(failure.error().stack));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    return {
      context,
      async open(url) {
        const page = await context.newPage();
        await page.goto(url);
        return page;
      },
    };
  };
}

/** The text of everything that matches, without the marks that set a name's direction apart. */
export async function texts(page, selector) {
  const found = await page.locator(selector).allTextContents();
  return found.map((text) =>
    text
      .replace(/[\u2068\u2069]/g, "")
      .replace(/\s+/g, " ")
      .trim(),
  );
}

export const seen = (page, selector) =>
  expect.poll(async () => (await texts(page, selector)).join(" | "));
export const scores = (page) => expect.poll(async () => (await texts(page, ".score")).map(Number));
export const phase = (page, name) => page.locator(`[data-phase="${name}"]`).waitFor();
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Waits for the race and for its false-start time to pass; returns what is on the screen. */
export async function liveRace(page) {
  await phase(page, "race");
  await page.waitForTimeout(TIMES.falseStart + 20);
  const [disk] = await texts(page, ".stage .disk");
  return { disk: Number(disk), grid: (await texts(page, ".stage .digit")).map(Number) };
}

export async function turnDisk(page) {
  await phase(page, "ready");
  await page.getByRole("button", { name: "Turn the disk" }).click();
  return liveRace(page);
}

/** Presses a seat's key on the laptop, and waits until its claim can be entered. */
export async function buzz(page, seat) {
  await page.keyboard.press("qpzmtn"[seat]);
  await page.locator(`[data-phase="claim"] [data-seat="${seat}"].lit`).waitFor();
}

export async function typeClaim(page, text) {
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}
