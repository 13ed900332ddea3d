// What the one file does with her names when she takes no trouble, in real profiles.
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { confirm, goTo } from "../../support/console.ts";
import { relayPage } from "../../support/one-file.ts";
import { firstVisit, newProfile, saveClass, sharedStore } from "../../support/own-console.ts";
import { fileAddress, startTwoTeams, warnsOnClosing, winDisk } from "../../support/own-console.ts";
import { serveOneFile } from "../../support/own-console.ts";
import { button, seen } from "../../support/pages.ts";

const NAMES = ["Ada Byron", "Emmy Noether"];
const ANY_NAME = /Byron|Noether|Year Five/;

/** A browser whose picker gives this error: she has cancelled it, or her school forbids it. */
async function refusingFolders(name) {
  const laptop = await newProfile();
  await laptop.context.addInitScript((error) => {
    window.showDirectoryPicker = () => Promise.reject(new DOMException("", error));
  }, name);
  return laptop;
}

const inDialog = (desk, name) => button(desk.getByRole("dialog"), name);

test("dismissing every dialog puts no name in the shared store, and she is warned", async () => {
  const laptop = await refusingFolders("AbortError");
  const desk = await firstVisit(laptop);
  await saveClass(desk, NAMES, "Year Five");
  await inDialog(desk, "Choose my folder").click();
  await inDialog(desk, "Keep them in this browser…").click();
  await desk.getByText("Keep pupils’ names in this browser?").waitFor();
  await desk.keyboard.press("Enter");
  await seen(desk, "storage-alerts p").toContain("will be gone when this tab closes");
  await startTwoTeams(desk);
  await winDisk(desk, 0);
  const found = await sharedStore((await relayPage(laptop.context)).page);
  expect(found).toContain(".journal");
  expect(found).not.toMatch(ANY_NAME);
  expect(await warnsOnClosing(desk)).toBe(true);
});

test("no warning is on a screen that the class is watching", async () => {
  const desk = await (await refusingFolders("AbortError")).open(fileAddress());
  await desk.getByRole("button", { name: /^Yes/ }).first().click();
  await saveClass(desk, NAMES, "Year Five");
  await inDialog(desk, "Not now").click();
  const bar = desk.locator("storage-alerts p");
  await bar.waitFor();
  await button(desk, "Title screen").click();
  await desk.locator("show-screen").waitFor();
  expect(await bar.isVisible()).toBe(false);
});

test("a list that is half typed outlasts a reload, and the next page in that tab cannot read it", async () => {
  const laptop = await newProfile();
  const desk = await firstVisit(laptop);
  await button(desk, "Paste the names").click();
  const list = desk.getByLabel("Names", { exact: true });
  await list.fill(NAMES.join("\n"));
  await desk.waitForFunction(() => [...history.state.drafts.values()].join().includes("Noether"));
  await desk.reload();
  await expect.poll(() => list.inputValue()).toBe(NAMES.join("\n"));
  await desk.goto((await relayPage(laptop.context)).page.url());
  expect(await sharedStore(desk)).not.toMatch(ANY_NAME);
});

test("the handle that an earlier release stored is removed", async () => {
  const laptop = await newProfile();
  const { page } = await relayPage(laptop.context);
  await page.evaluate(async () => {
    const { target } = await new Promise(
      (open) => (indexedDB.open("tribulation.backups").onsuccess = open),
    );
    target.result.close();
  });
  await firstVisit(laptop);
  await expect
    .poll(() => page.evaluate(() => indexedDB.databases()))
    .toEqual([{ name: "tribulation", version: 1 }]);
});

test("where folders are forbidden she is led to a backup, and may choose to keep names", async () => {
  const laptop = await refusingFolders("NotAllowedError");
  const desk = await firstVisit(laptop);
  await saveClass(desk, NAMES, "Year Five");
  await inDialog(desk, "Choose my folder").click();
  await Promise.all([desk.waitForEvent("download"), inDialog(desk, "Save a backup").click()]);
  await seen(desk, "storage-alerts p").toBe("");
  const { page: other } = await relayPage(laptop.context);
  expect(await sharedStore(other)).not.toMatch(ANY_NAME);

  await goTo(desk, "Backups");
  await button(desk, "Keep my classes…").click();
  await inDialog(desk, "Keep them in this browser…").click();
  await inDialog(desk, "Keep names here").click();
  await seen(desk, "storage-alerts p").toContain("Any page that you open from a file can read");
  await desk.reload();
  await goTo(desk, "Today");
  await seen(desk, "today-screen h1").toBe("Year Five");
});

test("site data that is cleared while the file is open is written back", async () => {
  const laptop = await newProfile();
  const desk = await firstVisit(laptop);
  await saveClass(desk, NAMES, "Year Five");
  await inDialog(desk, "Keep them in this browser…").click();
  await inDialog(desk, "Keep names here").click();
  const { page: other } = await relayPage(laptop.context);
  await expect.poll(() => sharedStore(other)).toContain("Noether");
  await desk.reload();
  await seen(desk, "today-screen h1").toBe("Year Five");

  const session = await laptop.context.newCDPSession(desk);
  await session.send("Storage.clearDataForOrigin", {
    origin: "file://",
    storageTypes: "indexeddb",
  });
  await expect.poll(() => sharedStore(other)).toContain("Noether");
  const [saved] = await Promise.all([
    desk.waitForEvent("download"),
    button(desk, "Save a backup").click(),
  ]);
  const inBackup = Object.values(unzipSync(readFileSync(await saved.path())));
  expect(Buffer.concat(inBackup).toString()).toContain("Noether");
  await desk.reload();
  await seen(desk, "today-screen h1").toBe("Year Five");
});

test("what is in a shared store waits for her word, and so does a class that she has retyped", async () => {
  // Only on a web address can a test make a folder, so the engine is told that the store is shared.
  const origin = await serveOneFile();
  const laptop = await newProfile({ online: true });
  await laptop.context.addInitScript(() => {
    window.showDirectoryPicker = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle("Maths", { create: true });
    window.Worker = class extends Worker {
      postMessage(message, ...rest) {
        if (message?.type === "start") message.isStoreShared = location.search.includes("shared");
        super.postMessage(message, ...rest);
      }
    };
  });
  const address = `${origin}/?board=none`;
  const desk = await firstVisit(laptop, address);
  desk.on("dialog", (leaving) => leaving.accept());
  await saveClass(desk, NAMES, "Year Five");
  await confirm(desk, "Not now");
  await desk.goto(`${address}&shared`);
  await button(desk, "Choose my folder").click();
  await confirm(desk, "Choose my folder");
  await desk.getByText("The class Year Five, with 2 pupils").waitFor();
  await confirm(desk, "Cancel");
  await seen(desk, "storage-alerts p").toContain("until you have answered");
  expect(await sharedStore(desk)).toMatch(ANY_NAME);
  await button(desk, "Show the question").click();
  await confirm(desk, "Go on");
  await expect.poll(() => sharedStore(desk)).not.toMatch(ANY_NAME);

  await desk.evaluate(() => void indexedDB.deleteDatabase("tribulation.folder"));
  await desk.goto(`${address}&shared=again`);
  await saveClass(desk, NAMES, "Year Five");
  await confirm(desk, "Choose my folder");
  await desk.getByText("Names in both: 2 of 2").waitFor();
  await confirm(desk, "Go on");
  await seen(desk, "storage-alerts p").toBe("");
  expect(await desk.getByText("Year Five (2)").count()).toBe(0);
});
