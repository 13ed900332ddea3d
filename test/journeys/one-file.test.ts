// What only the one HTML file has to do. Every other journey that needs no tablet runs on it too.
import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { ourFlash } from "../../host/board/sim/image.ts";
import { bootloadersAvailable, plugInWithBootloader } from "../support/bootloaders.ts";
import { launchProfile } from "../support/browser.ts";
import { buzzerLesson, changeLesson, confirm, goTo, start } from "../support/console.ts";
import { oneFile, oneFileHost } from "../support/one-file.ts";
import { saveClass, serveOneFile } from "../support/own-console.ts";
import { button, buzz, ends, linesFor, liveRace, phase, scores, seen } from "../support/pages.ts";
import { setUp, turnDisk, typeClaim, useConsoles } from "../support/pages.ts";
import { readPdf } from "../support/pdf-text.ts";
import { scratchFolder } from "../support/scratch.ts";
import { quickGame } from "../support/show.ts";
import { usbSockets } from "../support/web-serial.ts";

const NAMES = ["Ada Byron", "Нина Бари", "Zoë Klein", "刘徽"];
const openNode = useConsoles("node");

async function openProfile(folder = scratchFolder(), options?) {
  const laptop = await launchProfile(folder, options);
  onTestFinished(async () => {
    await laptop.context.close().catch(() => undefined);
    expect(laptop.errors).toEqual([]);
  });
  return laptop;
}

async function saved(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path());
}

async function winDisk(desk, seat) {
  const race = await turnDisk(desk);
  await buzz(desk, seat);
  await typeClaim(desk, ends(linesFor(race)[0]));
  await phase(desk, "ready");
}

async function endGame(desk) {
  for (const name of ["End…", "End now"]) await button(desk, name).click();
  await phase(desk, "over");
}

const asFile = (buffer) => ({ name: "backup.zip", mimeType: "application/zip", buffer });

test("from a download with no network: a class, a crash, a report, a PDF, and a backup for Node", async () => {
  const built = readFileSync(oneFile());
  const node = await openNode();
  await goTo(node.desk, "Backups");
  const offered = await saved(
    node.desk,
    node.desk.getByRole("link", { name: "Download the one file" }),
  );
  expect(offered.equals(built)).toBe(true);

  const profile = scratchFolder();
  const fetched = [];
  async function doubleClick() {
    const laptop = await openProfile(profile);
    laptop.context.on("request", (request) => fetched.push(request.url()));
    return { laptop, desk: await laptop.open(oneFileHost(laptop, { keepsNames: false }).fileUrl) };
  }

  let { laptop, desk } = await doubleClick();
  await seen(desk, "storage-alerts p").toContain("Open your Tribulation folder");
  await desk.getByRole("button", { name: /^No/ }).first().click();
  await button(desk, "Paste the names").click();
  const list = Buffer.from(`Name\r\n${NAMES.join("\r\n")}`);
  await desk
    .getByLabel("CSV, xlsx or text file")
    .setInputFiles({ name: "5b.csv", mimeType: "text/csv", buffer: list });
  await button(desk, "Save names").click();
  await confirm(desk, "Keep them in this browser…");
  await confirm(desk, "Keep names here");
  await changeLesson(desk);
  await seen(desk, "change-screen p:visible").toContain("Tablets need the edition");
  await buzzerLesson(desk, "2 teams");
  await setUp(desk, "Clocks", { "Seconds to claim": "", "Countdown in seconds": 0 });
  const [projector] = await Promise.all([
    desk.waitForEvent("popup"),
    button(desk, "Open the projector's window").click(),
  ]);
  await desk.bringToFront();
  await start(desk);
  await seen(projector, ".team > .side").toBe("Owls | Foxes");
  await button(desk, "Project this game").click();
  await winDisk(desk, 1);
  await scores(projector).toEqual([0, 1]);
  const race = await turnDisk(desk);
  await (
    await laptop.killer("browser")
  )();

  ({ laptop, desk } = await doubleClick());
  await phase(desk, "paused");
  await scores(desk).toEqual([0, 1]);
  await desk
    .getByRole("button", { name: /^(Resume|Play on)/ })
    .first()
    .click();
  expect(await liveRace(desk)).toEqual(race);
  await buzz(desk, 0);
  await typeClaim(desk, ends(linesFor(race)[0]));
  await scores(desk).toEqual([1, 1]);
  await endGame(desk);
  await seen(desk, "storage-alerts p").toContain("only in this browser");
  const backup = await saved(desk, button(desk, "Save a backup"));
  await seen(desk, "storage-alerts p").not.toContain("only in this browser");

  await goTo(desk, "Reports");
  // Each team's first speaker.
  await seen(desk, ".players tbody th").toMatch(
    new RegExp(`^(${NAMES.join("|")}) \\| (${NAMES.join("|")})$`),
  );
  const report = await desk.locator(".players tbody").textContent();
  await goTo(desk, "Print");
  const pdf = await readPdf(
    await saved(desk, desk.getByRole("button", { name: /^Download the pack/ })),
  );
  expect(pdf.pages[0]).toContain("How to play Tribulation");
  expect(fetched.filter((url) => !/^(data:|blob:|file:.*\/tribulation\.html)/.test(url))).toEqual(
    [],
  );

  await node.desk.getByLabel("Restore from").setInputFiles(asFile(backup));
  await confirm(node.desk, "Restore");
  await node.desk.getByText("The backup is restored").waitFor();
  const { id: classId } = await node.teacher.until(({ school }) => school.classes[0]);
  expect(await node.teacher.request("report.get", { classId })).toMatchObject({
    right: 2,
    wrong: 0,
  });
  await goTo(node.desk, "Reports");
  await expect.poll(() => node.desk.locator(".players tbody").textContent()).toBe(report);

  await node.teacher.request("class.add", { name: "From Node", names: ["Emmy"] });
  await goTo(node.desk, "Backups");
  const back = await saved(node.desk, button(node.desk, "Save a backup"));
  await goTo(desk, "Backups");
  await desk.getByLabel("Restore from").setInputFiles(asFile(back));
  await confirm(desk, "Restore");
  await goTo(desk, "Today");
  await desk.getByRole("button", { name: "From Node" }).waitFor();
}, 240_000);

test("on a static server, her folder is remembered, takes each lesson, and outlasts a wipe", async () => {
  const origin = await serveOneFile();
  const laptop = await openProfile(scratchFolder(), { online: true });
  // No test can work the system's own dialog. The folder that it gives is a real one of the browser's.
  await laptop.context.addInitScript(() => {
    window.folder = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle("Maths", { create: true });
    window.showDirectoryPicker = window.folder;
  });
  const desk = await laptop.open(`${origin}/maths/?board=none`);
  const games = () =>
    desk
      .evaluate(async () => {
        const names = await Array.fromAsync(
          (await (await folder()).getDirectoryHandle("games")).keys(),
        );
        return names.filter((name) => name.endsWith(".journal")).length;
      })
      .catch(() => 0);
  async function lesson() {
    await buzzerLesson(desk);
    await start(desk);
    await endGame(desk);
  }

  await desk.getByRole("button", { name: /^No/ }).first().click();
  await saveClass(desk, NAMES, "5b");
  await confirm(desk, "Not now");
  await lesson();
  await seen(desk, "storage-alerts p").toContain("only in this browser");
  await button(desk, "Choose my folder").click();
  await confirm(desk, "Choose my folder");
  await expect.poll(games).toBe(1);
  await desk.goto("about:blank");
  await desk.goto(`${origin}/maths/?board=none`);
  await lesson();
  await expect.poll(games).toBe(2);
  await seen(desk, "storage-alerts p").toBe("");

  const session = await laptop.context.newCDPSession(desk);
  await desk.goto("about:blank");
  await session.send("Storage.clearDataForOrigin", {
    origin,
    storageTypes: "indexeddb,local_storage",
  });
  await desk.goto(`${origin}/maths/?board=none`);
  await desk.getByRole("button", { name: /^No/ }).first().click();
  await button(desk, "Open my folder").click();
  await seen(desk, "today-screen h1").toBe("5b");
  await lesson();
  await expect.poll(games).toBe(3);

  // The browser will not remove a folder while a file in it is being written.
  await desk.waitForTimeout(2000);
  await desk.evaluate(async () =>
    (await navigator.storage.getDirectory()).removeEntry("Maths", { recursive: true }),
  );
  await lesson();
  await seen(desk, "storage-alerts p").toMatch(
    /Nothing is being saved in the folder .*Maths.*, because the folder is not there/,
  );
}, 240_000);

describe.runIf(bootloadersAvailable)("over Web Serial", () => {
  test("a blank clone is connected, flashed, pulled out in a race, and connected again", async () => {
    const arduino = await plugInWithBootloader();
    const laptop = await openProfile();
    const usb = await usbSockets(laptop.context);
    const host = oneFileHost(laptop, { board: "auto" });
    const desk = await laptop.open(host.teacherUrl);
    const teacher = await host.connect();
    await teacher.request("preferences.set", { mirrored: false });
    const isLive = () =>
      teacher.until(({ boards }) => boards.connected[0].state === "live", 120_000);

    await goTo(desk, "Buzzers");
    await button(desk, "Connect buzzers").click();
    await seen(desk, "connect-buzzers p").toContain("No board was picked");
    const socket = usb.plug(arduino, { usbId: "1a86:7523", granted: false, remembered: false });
    await button(desk, "Connect buzzers").click();
    await button(desk, "Flash the firmware").click();
    await confirm(desk, "Flash it");
    await isLive();
    expect(arduino.flash.subarray(0, 0x7800)).toEqual(ourFlash().subarray(0, 0x7800));

    await quickGame(teacher);
    const race = await turnDisk(desk);
    await arduino.unplug();
    await phase(desk, "paused");
    await arduino.replug();
    await goTo(desk, "Buzzers");
    await seen(desk, "connect-buzzers p").toContain("the browser has forgotten it");
    await button(desk, "Connect buzzers").click();
    await isLive();

    // A board that the browser remembers needs no click, after a pulled cable or a reload.
    socket.remembered = true;
    await arduino.unplug();
    await teacher.until(({ boards }) => boards.connected[0].state === "lost");
    await arduino.replug();
    await isLive();
    await goTo(desk, "Now playing");
    await desk.reload();
    await phase(desk, "paused");
    await expect.poll(() => teacher.state).toBe("open");
    await teacher.request("game.resume", { game: teacher.parts.tribulation.id });
    await isLive();
    await liveRace(desk);
    await arduino.race([
      [2, 0],
      [0, 60],
    ]);
    await desk.locator('[data-phase="claim"] [data-seat="2"].lit').waitFor();
    const lamps = [false, false, true, false, false, false];
    await expect.poll(() => arduino.leds).toMatchObject({ digits: `${race.disk}`, lamps });
  }, 240_000);
});
