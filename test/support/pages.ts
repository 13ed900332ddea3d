import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { TIMES } from "../../host/protocol/index.ts";
import { launchBrowser } from "./browser.ts";
import { bruteForce } from "./brute-force.ts";
import { oneFileHost } from "./one-file.ts";
import { runningHost } from "./show.ts";
import { usbSockets } from "./web-serial.ts";

/** One browser for a test file. Each call of the result is a laptop with nothing stored on it. */
export function useLaptops(browserArgs = []) {
  let browser;
  beforeAll(async () => (browser = await launchBrowser(browserArgs)));
  afterAll(() => browser.close());
  return async (viewport = { width: 1280, height: 720 }, hasTouch = false, locale?) => {
    const context = await browser.newContext({
      viewport,
      hasTouch,
      locale,
      reducedMotion: "reduce",
    });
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

/** For `describe.each`. A journey is on Node, or on the one file with `EDITION=one-file`. */
export const EDITIONS = [process.env.EDITION ?? "node"];

/**
 * Each call of the result starts a host, and opens its console on a laptop of its own.
 * `prepare(laptop)` comes before any page. The one file's host is `desk` itself: reloading that
 * restarts it, and its other pages must be on the same laptop. Only the teacher sees the console,
 * unless `mirrored` is true, or null for a question that she has not answered. `arduino` is
 * plugged in and, in a browser, already granted.
 */
export function useConsoles(edition = "node", browserArgs = []) {
  const newLaptop = useLaptops(browserArgs);
  return async ({
    prepare,
    viewport,
    touch,
    locale,
    arduino,
    mirrored = false,
    ...options
  } = {}) => {
    const laptop = await newLaptop(viewport, touch, locale);
    await prepare?.(laptop);
    if (arduino && edition === "one-file") (await usbSockets(laptop.context)).plug(arduino);
    if (arduino) options.board = edition === "node" ? arduino.path : "auto";
    const host = await (edition === "node" ? runningHost(options) : oneFileHost(laptop, options));
    const desk = await laptop.open(host.teacherUrl);
    const teacher = await host.connect();
    // The engine can be ready, and a whole round played, before the console has drawn itself.
    await desk.locator("teacher-console").waitFor({ state: "attached" });
    if (mirrored !== null) await teacher.request("preferences.set", { mirrored });
    return { host, laptop, newLaptop, desk, teacher };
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
/** Tab may take the focus out of the page, which would rightly pause a race on keys. */
export const keepFocus = (page) => page.evaluate(() => void (document.hasFocus = () => true));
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
  // Sent together, as a B that waited a second for its digit would be the clicker's Wrong.
  await Promise.all(Array.from(text.slice(0, 2), (key) => page.keyboard.type(key)));
  await page.keyboard.type(text.slice(2));
  await page.keyboard.press("Enter");
}

/** The lines that make a disk, each as its cells' names in order along the line. */
export function linesFor({ grid, disk }, variant = {}, handicap = {}) {
  return bruteForce(grid, variant, handicap)[disk - 1].map((line) => line.split(" "));
}

export const ends = (line) => `${line[0]}${line.at(-1)}`.toLowerCase();
export const cellNumber = (name) => "ABCDEFG".indexOf(name[0]) + 7 * (name[1] - 1);

/** A row of three that does not make the disk. */
export function wrongLine(race) {
  const right = linesFor(race).map(ends);
  return [1, 2, 3, 4, 5, 6, 7].map((row) => `a${row}c${row}`).find((line) => !right.includes(line));
}

/** Opens one of the set-up's groups and fills in its fields, by their labels. */
export async function setUp(scope, heading, fields) {
  const group = scope.locator("details", { hasText: heading }).first();
  if ((await group.getAttribute("open")) === null) await group.locator("summary").click();
  for (const [label, value] of Object.entries(fields)) {
    const field = group.getByLabel(label);
    if (typeof value === "boolean") await field.setChecked(value);
    else if (await field.evaluate(({ tagName }) => tagName === "SELECT")) {
      await field.selectOption(value);
    } else {
      await field.fill(String(value));
      await field.blur();
    }
  }
}
