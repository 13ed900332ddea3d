// Her folder: a real one, which is opened through Chromium's own dialogs on file://.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../host/node/paths.ts";
import { classicScript } from "../../one-file.config.ts";
import { goTo } from "../support/console.ts";
import { relayPage } from "../support/one-file.ts";
import {
  firstVisit,
  resume,
  saveClass,
  sharedStore,
  startTwoTeams,
} from "../support/own-console.ts";
import { warnsOnClosing, winDisk, workerNamed } from "../support/own-console.ts";
import { button, seen } from "../support/pages.ts";
import { storageContract } from "../support/port-contracts.ts";
import { newDesktop } from "./desktop.ts";

const { code } = await classicScript(packagePath("test/support/relay/contracts.js"));

/** A local page whose one button asks for a folder. `outcome` is its name, or the error's. */
async function askingPage(desktop) {
  const { page } = await relayPage((await desktop.launch()).context);
  await page.addScriptTag({ content: code });
  await page.evaluate(() => {
    const ask = () =>
      (window.outcome = showDirectoryPicker({ mode: "readwrite" }).then(
        (folder) => (window.herFolder = folder).name,
        (error) => error.name,
      ));
    document.body.append(Object.assign(document.createElement("button"), { onclick: ask }));
  });
  const ask = () => desktop.tap(page.getByRole("button"));
  return { page, ask, outcome: () => page.evaluate(() => window.outcome) };
}

test("a folder is made in five taps, and keeps the storage contract", async () => {
  const desktop = await newDesktop();
  const { page, ask, outcome } = await askingPage(desktop);
  await ask();
  await desktop.makeFolder("Tribulation");
  await desktop.answer("Allow");
  expect([await outcome(), desktop.taps]).toEqual(["Tribulation", 5]);
  for (const name of Object.keys(storageContract)) {
    const given = ["a folder", "storageContract", name];
    const pairs = await page.evaluate((all) => window.check(...all), given);
    for (const [actual, wanted] of pairs) expect(actual, name).toEqual(wanted);
  }
});

test("a folder is opened in four taps, and what a crash or a pulled stick leaves does no harm", async () => {
  const desktop = await newDesktop();
  const folder = join(desktop.documents, "Tribulation");
  for (const path of ["Reports", "Tribulation/classes"]) {
    mkdirSync(join(desktop.documents, path), { recursive: true });
  }
  const left = {
    "a.json": "Ada",
    "a.json.crswap": "Ada, Zain",
    "a.json.1.crswap": "Zain",
    "b.json": "",
  };
  for (const [name, text] of Object.entries(left))
    writeFileSync(join(folder, "classes", name), text);
  const { page, ask, outcome } = await askingPage(desktop);
  await ask();
  await desktop.pickFolder("Tribulation");
  await desktop.answer("Allow");
  expect([await outcome(), desktop.taps]).toEqual(["Tribulation", 4]);
  const storage = await page.evaluateHandle(() => window.folderStorage(window.herFolder));
  const attempt = (method, path, text?) =>
    storage.evaluate(
      (port, [name, first, second]) =>
        port[name](first, second && new TextEncoder().encode(second)).catch(({ why }) => why),
      [method, path, text],
    );

  expect((await attempt("list", "classes")).toSorted()).toEqual(["a.json", "b.json"]);
  expect(await attempt("read", "classes/b.json")).toBe(null);
  await attempt("replace", "classes/a.json", "Zoë");
  expect(readFileSync(join(folder, "classes/a.json"), "utf8")).toBe("Zoë");
  await attempt("remove", "classes/a.json");
  expect(readdirSync(join(folder, "classes"))).toEqual(["b.json"]);
  expect(await attempt("replace", "classes", "x")).toBe("folder-in-way");
  expect(await attempt("replace", "classes/b.json/c", "x")).toBe("file-in-way");

  rmSync(folder, { recursive: true });
  for (const method of ["list", "read", "stat", "remove"]) {
    expect(await attempt(method, "classes"), method).toBe("missing");
  }
  expect(await attempt("replace", "classes/a.json", "Ada")).toBe("missing");
  expect(existsSync(folder)).toBe(false);
});

test("either dialog can be dismissed, and the page cannot tell which", async () => {
  const desktop = await newDesktop();
  mkdirSync(join(desktop.documents, "Tribulation"));
  const { ask, outcome } = await askingPage(desktop);
  await ask();
  await desktop.cancelPicker();
  expect(await outcome()).toBe("AbortError");
  await ask();
  await desktop.pickFolder("Tribulation");
  await desktop.answer("Don't Allow");
  expect(await outcome()).toBe("AbortError");
});

test("a dropped folder takes one more tap, and a worker can then write in it", async () => {
  const desktop = await newDesktop();
  mkdirSync(join(desktop.documents, "Tribulation"));
  const { page, outcome } = await askingPage(desktop);
  await page.evaluate(() => {
    const script = `onmessageerror = () => postMessage("not delivered");
      onmessage = ({ data }) => data.getFileHandle("a", { create: true }).then(({ name }) => name, String).then(postMessage);`;
    const worker = new Worker(URL.createObjectURL(new Blob([script])));
    window.outcome = new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    window.ondragover = (event) => event.preventDefault();
    window.ondrop = async (event) => {
      event.preventDefault();
      const folder = await event.dataTransfer.items[0].getAsFileSystemHandle();
      await folder.requestPermission({ mode: "readwrite" });
      worker.postMessage(folder);
    };
  });
  await desktop.dropFolder(page, "Tribulation");
  await desktop.answer("Allow");
  expect([await outcome(), desktop.taps]).toEqual(["a", 2]);
  expect(readdirSync(join(desktop.documents, "Tribulation"))).toEqual(["a"]);
});

const NAMES = ["Ada Byron", "Emmy Noether"];
const SECRETS = /Byron|Noether|Year Five|FileSystemHandle/;

test("her class is in her folder, in no other page's reach, and back after a wipe", async () => {
  const desktop = await newDesktop();
  let laptop = await desktop.launch();
  let desk = await firstVisit(laptop);
  await saveClass(desk, NAMES, "Year Five");
  await desktop.tap(button(desk.getByRole("dialog"), "Choose my folder"));
  await desktop.makeFolder("Tribulation");
  await desktop.answer("Allow");
  expect(desktop.taps).toBe(5);
  await startTwoTeams(desk);
  await button(desk, "Project this game").click();
  await winDisk(desk, 1);

  // Neither a reload nor a hang asks her for anything.
  await desk.reload();
  // The game comes to the front again as its names come in.
  await desk.waitForFunction(
    () =>
      document.querySelector("teacher-console")?.connection.parts.browserStorage?.folder?.state ===
      "open",
  );
  await goTo(desk, "Today");
  await seen(desk, "today-screen h1").toBe("Year Five");
  const hung = await workerNamed(desk, "engine");
  await hung.evaluate(() =>
    setTimeout(() => {
      for (;;);
    }),
  );
  await expect.poll(() => desk.workers().includes(hung), { timeout: 60_000 }).toBe(false);
  await goTo(desk, "Now playing");
  await resume(desk);
  await winDisk(desk, 1);
  await desk.waitForTimeout(2000);

  const { page: other } = await relayPage(laptop.context);
  expect(await sharedStore(other)).toContain(".journal");
  expect(await sharedStore(other)).not.toMatch(SECRETS);
  expect(await warnsOnClosing(desk)).toBe(false);
  expect(await sharedStore(other)).not.toMatch(SECRETS);
  await laptop.context.close();

  for (const [way, taps] of [
    ["the button", 4],
    ["a drop", 2],
  ]) {
    laptop = await desktop.launch();
    desk = await firstVisit(laptop);
    desktop.taps = 0;
    if (way === "a drop") await desktop.dropFolder(desk, "Tribulation");
    else {
      await desktop.tap(button(desk, "Open my folder"));
      await desktop.pickFolder("Tribulation");
    }
    await desktop.answer("Allow");
    expect(desktop.taps, way).toBe(taps);
    await seen(desk, "today-screen h1").toBe("Year Five");
    await seen(desk, "storage-alerts p").toBe("");
    await goTo(desk, "Reports");
    await seen(desk, ".players tbody th").toMatch(/Byron|Noether/);
    await laptop.context.close();
  }
  expect(readdirSync(join(desktop.documents, "Tribulation/backups"))).toHaveLength(1);
}, 400_000);

test("dismissing the browser's own dialogs stores no name, and closing asks first", async () => {
  const desktop = await newDesktop();
  mkdirSync(join(desktop.documents, "Tribulation"));
  const laptop = await desktop.launch();
  const desk = await firstVisit(laptop);
  await saveClass(desk, NAMES, "Year Five");
  const choose = button(desk.getByRole("dialog"), "Choose my folder");
  await choose.click();
  await desktop.cancelPicker();
  await choose.click();
  await desktop.pickFolder("Tribulation");
  await desktop.answer("Don't Allow");
  await button(desk, "Not now").click();
  await seen(desk, "storage-alerts p").toContain("will be gone when this tab closes");
  expect(await warnsOnClosing(desk)).toBe(true);
  expect(await sharedStore((await relayPage(laptop.context)).page)).not.toMatch(SECRETS);
  expect(readdirSync(join(desktop.documents, "Tribulation"))).toEqual([]);
});
