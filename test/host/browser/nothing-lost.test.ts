// The one file's promises about the browser's storage, in real profiles.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { solve } from "../../../host/rules/tribulation/sums.ts";
import { launchProfile } from "../../support/browser.ts";
import { killRepeatedly } from "../../support/kills.ts";
import { oneFile, oneFileHost, relayPage } from "../../support/one-file.ts";
import { button, scores, seen } from "../../support/pages.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { phaseIs, quickGame, raceIsLive } from "../../support/show.ts";

async function newLaptop(preferences?) {
  const profile = scratchFolder();
  mkdirSync(join(profile, "Default"));
  if (preferences) writeFileSync(join(profile, "Default/Preferences"), JSON.stringify(preferences));
  const laptop = await launchProfile(profile);
  onTestFinished(async () => {
    await laptop.context.close();
    expect(laptop.errors).toEqual([]);
  });
  return laptop;
}

async function openFile(laptop, file?) {
  const host = oneFileHost(laptop, { file });
  return { host, desk: await laptop.open(host.teacherUrl), teacher: await host.connect() };
}

async function takeFloor(teacher, seat) {
  const game = teacher.parts.tribulation.id;
  await teacher.request("tribulation.turn", { game });
  const { grid, settings, disk } = await raceIsLive(teacher);
  await teacher.request("input.press", { team: seat });
  await teacher.until(phaseIs("claim"));
  return () =>
    teacher.request("tribulation.claim", { game, cells: solve(grid, settings, disk)[0].line });
}
const win = async (teacher, seat) => (await takeFloor(teacher, seat))();
const scoresOf = ({ parts }) => parts.tribulation.seats.map(({ score }) => score);
const classNames = (teacher) =>
  teacher.until(({ school }) => school?.classes.map(({ name }) => name));

test("a killed page or browser gives the game back, paused, with all that was shown", async () => {
  const { stepsShown, ...counts } = await killRepeatedly(scratchFolder(), 4);
  expect(counts).toEqual({ kills: 4, lost: 0, notPaused: 0 });
  expect(stepsShown).toBeGreaterThan(1);
});

test("a score is not shown while the database is still busy with it", async () => {
  const laptop = await newLaptop();
  const { teacher } = await openFile(laptop);
  await quickGame(teacher);
  const { page } = await relayPage(laptop.context);
  const claim = await takeFloor(teacher, 1);
  await page.evaluate(async () => {
    const { target } = await new Promise(
      (open) => (indexedDB.open("tribulation").onsuccess = open),
    );
    const store = target.result.transaction("contents", "readwrite").objectStore("contents");
    const hold = () => window.letGo || (store.get("nothing").onsuccess = hold);
    await new Promise((held) => (store.get("nothing").onsuccess = () => held(hold())));
  });
  const claimed = claim();
  await page.waitForTimeout(500);
  // After some seconds the show goes on without the disk, but only by saying that saving fails.
  expect(teacher.parts.games.saveError ? [0, 0, 0] : scoresOf(teacher)).toEqual([0, 0, 0]);
  await page.evaluate(() => (window.letGo = true));
  await claimed;
  expect(scoresOf(teacher)).toEqual([0, 1, 0]);
});

test("a second tab says that it is one, and takes the game over when the first closes", async () => {
  const laptop = await newLaptop();
  const { host, desk, teacher } = await openFile(laptop);
  await quickGame(teacher);
  const second = await laptop.open(host.teacherUrl);
  await win(teacher, 2);
  await seen(second, "#no-engine").toContain("already open in another tab");
  await scores(second).toEqual([]);
  expect(teacher.parts.tribulation.paused).toBe(false);

  await desk.close();
  const { id: game } = await teacher.until(({ tribulation }) => tribulation.paused && tribulation);
  await teacher.request("game.resume", { game });
  await win(teacher, 0);
  await scores(second).toEqual([1, 0, 1]);
  await seen(second, "#no-engine").toBe("");
});

test("another copy waits for the open one, and then finds the same classes", async () => {
  const laptop = await newLaptop();
  const { desk, teacher } = await openFile(laptop);
  await teacher.request("class.add", { name: "5b", names: ["Ada"] });
  const copy = join(scratchFolder(), "Tribulation (1) é#.html");
  writeFileSync(copy, readFileSync(oneFile(), "utf8").replace('data-build="', "$&newer"));
  const host = oneFileHost(laptop, { file: copy });
  const other = await laptop.open(host.teacherUrl);
  await seen(other, "#no-engine").toContain("already open in another tab");
  await desk.close();
  await seen(other, "today-screen h1").toBe("5b");
  await seen(other, "#no-engine").toBe("");
});

test("an older copy leaves a newer one's database alone, says so, and plays", async () => {
  const laptop = await newLaptop();
  const { page } = await relayPage(laptop.context);
  await page.evaluate(() => {
    const opening = indexedDB.open("tribulation", 99);
    opening.onupgradeneeded = () => opening.result.createObjectStore("future").put("5b", "class");
    return new Promise(
      (resolve) => (opening.onsuccess = () => resolve((window.newer = opening.result) && 0)),
    );
  });
  const { desk, teacher } = await openFile(laptop);
  await seen(desk, "storage-alerts p").toContain("stored by a newer Tribulation");
  await quickGame(teacher);
  await win(teacher, 0);
  expect(scoresOf(teacher)).toEqual([1, 0, 0]);
  const left = await page.evaluate(async () => [
    await indexedDB.databases(),
    [...newer.objectStoreNames],
  ]);
  expect(left[0]).toContainEqual({ name: "tribulation", version: 99 });
  expect(left[1]).toEqual(["future"]);
});

test("a browser that blocks storage says so, has one host, and lets a backup out", async () => {
  const laptop = await newLaptop({ profile: { default_content_setting_values: { cookies: 2 } } });
  const { host, desk, teacher } = await openFile(laptop);
  await seen(desk, "storage-alerts p").toContain("not letting Tribulation store anything");
  await teacher.request("class.add", { name: "5b", names: ["Ada"] });
  const [saved] = await Promise.all([
    desk.waitForEvent("download"),
    button(desk, "Not now")
      .click()
      .then(() => button(desk, "Save a backup").click()),
  ]);
  await quickGame(teacher);
  const second = await laptop.open(host.teacherUrl);
  await win(teacher, 1);
  await scores(desk).toEqual([0, 1, 0]);
  await seen(second, "#no-engine").toContain("already open in another tab");

  const elsewhere = (await openFile(await newLaptop())).teacher;
  await elsewhere.post("/api/restore", new Blob([readFileSync(await saved.path())]));
  await expect.poll(() => classNames(elsewhere)).toEqual(["5b"]);
});

test("a full browser says so and plays on, and stores the game once there is room", async () => {
  const laptop = await newLaptop();
  const host = oneFileHost(laptop);
  // The browser looks up its allowance afresh only when the last one that it was given runs out.
  const session = await laptop.context.newCDPSession((await relayPage(laptop.context)).page);
  const allow = (quotaSize?) =>
    session.send("Storage.overrideQuotaForOrigin", { origin: "file://", quotaSize });
  await allow(1);
  const desk = await laptop.open(host.teacherUrl);
  const teacher = await host.connect();
  await quickGame(teacher);
  await win(teacher, 1);
  await scores(desk).toEqual([0, 1, 0]);
  await seen(desk, ".save-error").toContain("this browser has no room left");
  // The offer is not made over the game, which the class is watching.
  await desk.evaluate(() => (location.hash = "today"));
  await button(desk, "Save a backup").waitFor();
  await allow();
  await teacher.until(({ games }) => games.saveError === null);
  await desk.reload();
  await teacher.until(({ tribulation }) => tribulation.paused);
  expect(scoresOf(teacher)).toEqual([0, 1, 0]);
});

test("a game outlives the browser's data being cleared in the middle of it", async () => {
  const laptop = await newLaptop();
  const { desk, teacher } = await openFile(laptop);
  await quickGame(teacher);
  await win(teacher, 0);
  const session = await laptop.context.newCDPSession(desk);
  await session.send("Storage.clearDataForOrigin", {
    origin: "file://",
    storageTypes: "indexeddb",
  });
  await win(teacher, 2);
  await teacher.until(({ games }) => games.saveError === null);
  await desk.reload();
  await teacher.until(({ tribulation }) => tribulation.paused);
  expect(scoresOf(teacher)).toEqual([1, 0, 1]);
});
