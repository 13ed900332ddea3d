// The one file as she meets it: a real profile, her own buttons, and no side door for the test.
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished } from "vitest";
import { launchProfile } from "./browser.ts";
import { buzzerLesson, goTo, start } from "./console.ts";
import { SEED } from "./host.ts";
import { oneFile } from "./one-file.ts";
import { button, buzz, ends, linesFor, phase, setUp, turnDisk, typeClaim } from "./pages.ts";
import { scratchFolder } from "./scratch.ts";

export const BLOCKED_STORAGE = { profile: { default_content_setting_values: { cookies: 2 } } };

/** Puts the one file on a static server for this test, and gives its origin. */
export async function serveOneFile() {
  const server = createServer((_, response) => {
    response.writeHead(200, { "content-type": "text/html" }).end(readFileSync(oneFile()));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export const fileAddress = (board = "none") =>
  `${pathToFileURL(oneFile()).href}?board=${board}&seed=${SEED}`;

/** A browser that is closed with the test, by when no page of it may have thrown. */
export async function newProfile({ preferences = {}, folder = scratchFolder(), ...options } = {}) {
  mkdirSync(join(folder, "Default"), { recursive: true });
  writeFileSync(join(folder, "Default/Preferences"), JSON.stringify(preferences));
  const laptop = await launchProfile(folder, options);
  onTestFinished(async () => {
    await laptop.context.close();
    expect(laptop.errors).toEqual([]);
  });
  return laptop;
}

/** Opens the console for the first time, and says that the class cannot see it. */
export async function firstVisit(laptop, address = fileAddress()) {
  const desk = await laptop.open(address);
  await desk.getByRole("button", { name: /^No/ }).first().click();
  return desk;
}

export async function openProjector(desk) {
  const opening = desk.waitForEvent("popup");
  await button(desk, "Open the projector's window").click();
  const projector = await opening;
  await desk.bringToFront();
  return projector;
}

/** Starts a buzzer game for two teams, with no clocks. Gives the projector, if one is wanted. */
export async function startTwoTeams(desk, { projected = false } = {}) {
  await buzzerLesson(desk, "2 teams");
  await setUp(desk, "Clocks", { "Seconds to claim": "", "Countdown in seconds": 0 });
  const projector = projected ? await openProjector(desk) : null;
  await start(desk);
  return projector;
}

/** Types a class in, and leaves her at the dialog that leads to a folder. */
export async function saveClass(desk, names, name) {
  await goTo(desk, "Today");
  await button(desk, "Paste the names").click();
  await desk.getByLabel("Class name").fill(name);
  await desk.getByLabel("Names", { exact: true }).fill(names.join("\n"));
  await button(desk, "Save names").click();
}

/** All that a page finds in its stores, as text. A folder's handle appears as its class's name. */
export const sharedStore = (page) =>
  page.evaluate(async () => {
    const result = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
    const found = [localStorage, sessionStorage, history.state, window.name];
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      for (const store of database.objectStoreNames) {
        found.push(await result(database.transaction(store).objectStore(store).getAll()));
      }
      database.close();
    }
    return JSON.stringify(found, (_, value) => {
      if (value instanceof Uint8Array) return new TextDecoder().decode(value);
      return value instanceof FileSystemHandle ? "FileSystemHandle" : value;
    });
  });

/** Closes the tab, unless it asks whether she means to. */
export async function warnsOnClosing(desk) {
  const outcome = new Promise((resolve) => {
    desk.once("dialog", (dialog) => dialog.dismiss().then(() => resolve(true)));
    desk.once("close", () => resolve(false));
  });
  await desk.close({ runBeforeUnload: true });
  return outcome;
}

/** Types in 5b, starts its first game, and takes its new teams off the projector, which it gives. */
export async function startFirstLesson(desk) {
  await saveClass(desk, ["Ada", "Emmy"], "5b");
  await button(desk, "Not now").click();
  const projector = await startTwoTeams(desk, { projected: true });
  await button(desk, "Project this game").click();
  return projector;
}

export async function winDisk(desk, seat) {
  const race = await turnDisk(desk);
  await buzz(desk, seat);
  await typeClaim(desk, ends(linesFor(race)[0]));
  await phase(desk, "ready");
}

export async function resume(desk) {
  await phase(desk, "paused");
  await desk
    .getByRole("button", { name: /^(Resume|Play on)/ })
    .first()
    .click();
}

export async function workerNamed(desk, wanted) {
  const nameOf = (worker) => worker.evaluate(() => self.name).catch(() => "");
  const names = await Promise.all(desk.workers().map(nameOf));
  return desk.workers()[names.indexOf(wanted)];
}
