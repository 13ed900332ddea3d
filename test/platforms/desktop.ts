// Chromium in a real window, where a test works the browser's own dialogs as a teacher does. They
// are no part of any page, so their buttons are found by their colours on the screen.
import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { expect, vi } from "vitest";
import { newProfile } from "../support/own-console.ts";
import { scratchFolder } from "../support/scratch.ts";
import { startProgram } from "./programs.ts";

const PATIENCE = { timeout: 60_000, interval: 200 };
const [WIDTH, HEIGHT] = [1400, 1000];
const [WHITE, DISABLED_GREY] = [0xffffff, 0xe5e5e5];
/** What is selected in the system's picker, and the highlighted button of Chromium's question. */
const [PICKER_BLUE, QUESTION_BLUE] = [0x3584e4, 0x0b57d0];
/** Chromium ignores a click that comes this soon after it has asked. */
const TOO_SOON_MS = 1000;

async function newScreen(home) {
  const flags = ["-displayfd", "1", "-fbdir", home, "-screen", "0", `${WIDTH}x${HEIGHT}x24`];
  const xvfb = startProgram("Xvfb", flags);
  const number = await vi.waitUntil(() => /^(\d+)$/m.exec(xvfb.output())?.[1], PATIENCE);
  const env = { PATH: process.env.PATH, DISPLAY: `:${number}`, HOME: home, LANG: "C.UTF-8" };
  startProgram("openbox", [], env);
  return {
    env,
    xdotool: async (...given) =>
      (await promisify(execFile)("xdotool", given.map(String), { env })).stdout,
    /** The heights, from `top` to `bottom` at `x`, whose colour passes the test. */
    heights: (x, top, bottom, test) => {
      const pixels = readFileSync(join(home, "Xvfb_screen0")).subarray(-4 * WIDTH * HEIGHT);
      const all = Array.from({ length: bottom - top }, (_, down) => top + down);
      return all.filter((y) => test(pixels.readUIntLE(4 * (y * WIDTH + x), 3)));
    },
  };
}

/** A computer with an empty Documents folder. `taps` counts each tap; typing a name is not one. */
export async function newDesktop() {
  const home = scratchFolder();
  const documents = join(home, "Documents");
  for (const folder of [documents, join(home, ".config")]) mkdirSync(folder);
  writeFileSync(join(home, ".config/user-dirs.dirs"), 'XDG_DOCUMENTS_DIR="$HOME/Documents"\n');
  const { env, xdotool, heights } = await newScreen(home);

  async function tapAt(x, y) {
    desktop.taps += 1;
    await xdotool("mousemove", x, y, "click", 1);
  }
  const findColour = (x, top, bottom, wanted) =>
    vi.waitUntil(() => heights(x, top, bottom, (colour) => colour === wanted).at(0), PATIENCE);

  const pickerId = () =>
    xdotool("search", "--onlyvisible", "--name", "^Select (where|a folder)").catch(() => "");

  /** Waits until the picker is drawn. Its left edge is always the screen's. */
  async function picker() {
    const id = (await vi.waitUntil(pickerId, PATIENCE)).trim();
    await findColour(10, 100, 400, PICKER_BLUE);
    const size = await xdotool("getwindowgeometry", "--shell", id);
    const [y, width, height] = ["Y", "WIDTH", "HEIGHT"].map((name) =>
      Number(new RegExp(`^${name}=(\\d+)`, "m").exec(size)[1]),
    );
    // xdotool counts the title bar twice.
    const top = y - 22;
    async function leaveBy(button) {
      await tapAt(width - { Open: 48, Cancel: 137 }[button], top + height - 24);
      await vi.waitUntil(async () => !(await pickerId()), PATIENCE);
    }
    return { top, right: width, leaveBy };
  }

  const desktop = {
    documents,
    taps: 0,
    /** A browser with a new profile, as after a wipe, unless a `folder` for one is given. */
    launch: (options = {}) => newProfile({ ...options, env: { ...env, ...options.env } }),

    /** Taps something on a page. */
    async tap(locator) {
      desktop.taps += 1;
      await locator.click();
    },

    /** In the picker, which opens at Documents: taps a folder there, and then Open. */
    async pickFolder(name) {
      const { top, leaveBy } = await picker();
      const names = readdirSync(documents).toSorted((a, b) => a.localeCompare(b));
      expect(names).toContain(name);
      const icons = () => heights(170, top + 74, top + 600, (colour) => colour !== WHITE);
      const starts = (all) => all.filter((y) => !all.includes(y - 1));
      const y = await vi.waitUntil(() => starts(icons())[names.indexOf(name)], PATIENCE);
      await tapAt(400, y + 6);
      await findColour(600, y, y + 10, PICKER_BLUE);
      await leaveBy("Open");
    },

    /** In the picker: taps New folder, types the name, and taps Create and Open. */
    async makeFolder(name) {
      const { top, right, leaveBy } = await picker();
      await tapAt(right - 22, top + 23);
      await vi.waitUntil(
        () => heights(right - 320, top + 90, top + 100, (colour) => colour !== WHITE).length,
        PATIENCE,
      );
      await xdotool("type", "--delay", 60, name);
      await sleep(TOO_SOON_MS);
      await tapAt(right - 62, top + 107);
      await vi.waitUntil(() => readdirSync(documents).includes(name), PATIENCE);
      // The picker has gone into it once Documents is no longer marked at its side.
      await vi.waitUntil(
        () => !heights(10, 100, 400, (colour) => colour === PICKER_BLUE).length,
        PATIENCE,
      );
      await leaveBy("Open");
    },

    /** Drops a folder of Documents on the middle of a page, which counts as one tap. */
    async dropFolder(page, name) {
      desktop.taps += 1;
      const session = await page.context().newCDPSession(page);
      const middle = await page.evaluate(() => ({ x: innerWidth / 2, y: innerHeight / 2 }));
      const data = { items: [], files: [join(documents, name)], dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"]) {
        await session.send("Input.dispatchDragEvent", { type, ...middle, data });
      }
    },

    /** In Chromium's list of serial ports: taps the first, and then Connect. */
    async pickPort() {
      const [x, top, bottom] = [500, 470, 530];
      await findColour(x, top, bottom, DISABLED_GREY);
      await sleep(TOO_SOON_MS);
      await tapAt(300, 162);
      await tapAt(x, (await findColour(x, top, bottom, QUESTION_BLUE)) + 20);
    },

    cancelPicker: async () => (await picker()).leaveBy("Cancel"),

    /** Answers "Allow this site to edit files?" with "Allow" or "Don't Allow". */
    async answer(button) {
      await findColour(569, 150, 300, QUESTION_BLUE);
      await sleep(TOO_SOON_MS);
      const y = await findColour(569, 150, 300, QUESTION_BLUE);
      await tapAt({ Allow: 684, "Don't Allow": 569 }[button], y + 20);
    },
  };
  return desktop;
}
