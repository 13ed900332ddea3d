import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { confirm } from "../support/console.ts";
import { button, buzz, ends, linesFor, liveRace, phase, scores, seen } from "../support/pages.ts";
import { turnDisk, typeClaim, EDITIONS, useConsoles } from "../support/pages.ts";
import { quickGame, runningHost } from "../support/show.ts";

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  test.runIf(edition === "node")(
    "the key leaves the address bar, and a browser without it is told what to open",
    async () => {
      const { host, desk, newLaptop } = await openConsole();
      await button(desk, "Start").waitFor();
      expect(desk.url()).toBe(`${host.origin}/teacher/`);

      const stranger = await (await newLaptop()).open(desk.url());
      await seen(stranger, "[role=alert]").toContain("needs the teacher's key");
      await stranger.goto(host.teacherUrl);
      await button(stranger, "Start").waitFor();
      expect(stranger.url()).toBe(desk.url());
    },
  );

  test.runIf(edition === "node")(
    "closed and reopened at the seventh disk, the console shows the seventh disk",
    async () => {
      const { host, laptop, teacher, desk } = await openConsole();
      const game = await quickGame(teacher);
      for (let disk = 1; disk <= 6; disk++) {
        await teacher.request("tribulation.turn", { game });
        await teacher.until(
          ({ tribulation }) => tribulation.disk && tribulation.disksLeft === 50 - disk,
        );
        await teacher.request("tribulation.pass", { game });
      }
      await seen(desk, ".count").toBe("44 disks left");
      const seventh = await turnDisk(desk);
      await desk.close();

      const reopened = await laptop.open(`${host.origin}/teacher/`);
      expect(await liveRace(reopened)).toEqual(seventh);
      await seen(reopened, ".count").toBe("43 disks left");
      expect(await button(reopened, "Start").isVisible()).toBe(false);
    },
  );

  test.runIf(edition === "node")(
    "the pages outlast a reload, say when the host is lost, and come back to the paused game",
    async () => {
      const { host, laptop, teacher, desk } = await openConsole();
      const projector = await laptop.open(host.origin);
      await desk.bringToFront();
      await quickGame(teacher);
      const race = await turnDisk(desk);
      await buzz(desk, 2);
      await typeClaim(desk, ends(linesFor(race)[0]));
      await scores(projector).toEqual([0, 0, 1]);

      await projector.reload();
      await scores(projector).toEqual([0, 0, 1]);

      await host.stop("SIGKILL");
      for (const page of [desk, projector]) await page.getByText("Reconnecting").waitFor();
      await runningHost({ dataDir: host.dataDir, port: host.port });
      for (const page of [desk, projector]) {
        await phase(page, "paused");
        await scores(page).toEqual([0, 0, 1]);
        expect(await page.getByText("Reconnecting").count()).toBe(0);
        expect(await page.locator(".stage [data-cell]").count()).toBe(0);
      }
      await desk.keyboard.press("Space");
      expect((await turnDisk(desk)).grid).toEqual(race.grid);
    },
  );

  test("a game saved for later is offered back, and can be deleted", async () => {
    const { teacher, desk } = await openConsole();
    await quickGame(teacher, { seats: [{ name: "Owls" }, { name: "Foxes" }] });
    const putAway = async () => {
      await button(desk, "End…").click();
      await button(desk, "Save for later").click();
      await seen(desk, "[data-lesson]").toContain("Owls, Foxes");
    };
    await putAway();
    await button(desk, "Carry on").click();
    await phase(desk, "paused");

    await putAway();
    await button(desk, "Delete…").click();
    await confirm(desk, "Delete it");
    await seen(desk, "[data-lesson]").toBe("");
    expect((await teacher.request("lesson.earlier", { classId: null })).total).toBe(0);
  });

  test("each control has its key, and answers reach only the console that asks", async () => {
    const { host, laptop, teacher, desk } = await openConsole();
    const projector = await laptop.open(host.projectorUrl);
    await desk.bringToFront();
    await quickGame(teacher);
    const race = await turnDisk(desk);
    expect(await desk.locator(".answers").count()).toBe(0);
    await desk.keyboard.press("Shift+L");
    await expect.poll(() => desk.locator(".answers p").count()).toBe(linesFor(race).length);
    expect(await projector.locator(".line").count()).toBe(0);

    await desk.keyboard.press("Shift+H");
    await seen(projector, ".banner").toContain("Hint:");
    await buzz(desk, 0);
    await desk.keyboard.press("Shift+X");
    await seen(projector, ".banner").toContain("Red: No line was shown");
    await phase(desk, "race");
    await desk.keyboard.press("Shift+V");
    await seen(projector, ".banner").toContain(`No way to make ${race.disk}?`);
    await desk.keyboard.press("Shift+S");
    await phase(desk, "paused");
    await desk.keyboard.press("Shift+S");
    await phase(desk, "race");
    await desk.keyboard.press("Shift+K");
    await seen(projector, ".banner").toContain(`Passed: ${race.disk} is removed`);
    await turnDisk(desk);
    expect(await desk.locator(".answers").count()).toBe(0);
  });

  test("the presentation layout runs the game with no tabs, and outlasts a reload", async () => {
    const { teacher, desk } = await openConsole();
    await quickGame(teacher);
    await phase(desk, "ready");
    await desk.keyboard.press("Shift+W");
    await desk.reload();
    // The one file's host is the console itself, so its game has come back paused.
    if (edition === "one-file")
      await phase(desk, "paused").then(() => desk.keyboard.press("Space"));
    const race = await turnDisk(desk);
    expect(await desk.getByRole("navigation").count()).toBe(0);
    expect(await desk.locator(".stage").boundingBox()).toMatchObject({ x: 0, y: 0, width: 1280 });
    await buzz(desk, 0);
    await typeClaim(desk, ends(linesFor(race)[0]));
    await scores(desk).toEqual([1, 0, 0]);
  });

  // A limit on file size makes the kernel refuse writes, as a full disk does, without root.
  test.runIf(edition === "node" && process.platform === "linux")(
    "the teacher sees that saving has failed, and plays on",
    async () => {
      const { host, teacher, desk } = await openConsole();
      const limitFiles = (bytes) =>
        execFileSync("prlimit", [`--pid=${host.child.pid}`, `--fsize=${bytes}:`]);
      await quickGame(teacher);
      limitFiles(100);
      const race = await turnDisk(desk);
      await seen(desk, "[role=alert] .save-error").toMatch(/^Saving has failed.*no room/);
      await buzz(desk, 1);
      await typeClaim(desk, ends(linesFor(race)[0]));
      await scores(desk).toEqual([0, 1, 0]);
      await desk.keyboard.press("Shift+W");
      await desk.getByRole("navigation").waitFor({ state: "detached" });
      expect(await desk.locator(".save-error").isVisible()).toBe(true);

      limitFiles("unlimited");
      await desk.locator(".save-error").waitFor({ state: "detached" });
    },
  );
});
