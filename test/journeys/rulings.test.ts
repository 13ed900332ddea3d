import { describe, expect, test } from "vitest";
import { MIXED } from "../support/brute-force.ts";
import { buzzerLesson } from "../support/console.ts";
import { button, cellNumber, phase, scores, seen, setUp, turnDisk } from "../support/pages.ts";
import { typeClaim, EDITIONS, useConsoles } from "../support/pages.ts";
import { joinDevice, openRoom, rightClaim } from "../support/room.ts";
import { phaseIs, quickGame } from "../support/show.ts";
import { startLesson } from "../support/start.ts";

/** A1 to C1 makes it: 5×7−3. */
const only32 = { lowestDisk: 32, highestDisk: 32 };

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  test("a sheet's code brings its brackets, and for one that cannot the console asks", async () => {
    const { teacher, desk } = await openConsole();
    const enter = (code) => desk.getByLabel("Sheet code").fill(code);
    await buzzerLesson(desk);
    await setUp(desk, "Your own grid", { "A printed sheet": true });
    await enter("DCP-278");
    await seen(desk, ".gist").toContain("brackets");
    await enter("CCP-277");
    await seen(desk, ".gist").not.toContain("brackets");

    await enter("TCP-27N");
    await desk
      .getByRole("group", { name: /With brackets/ })
      .getByLabel("Yes")
      .check();
    await seen(desk, ".gist").toContain("brackets");
    await button(desk, "Start").click();
    expect((await teacher.until(phaseIs("ready"))).settings.brackets).toBe(true);
  });

  test('a "prove it" tie explains the first team\'s sum once the second has answered', async () => {
    const { teacher, desk } = await openConsole();
    await quickGame(teacher, {
      grid: MIXED,
      settings: { ...only32, tieRule: "prove", tieWindowMs: 500 },
    });
    await turnDisk(desk);
    await Promise.all([0, 1].map((seat) => teacher.request("input.press", { team: seat })));
    await seen(desk, ".banner .title").toBe("Red");
    await typeClaim(desk, "b1 5x7+3");
    await seen(desk, ".banner .title").toBe("Blue");
    await seen(desk, ".misses").toBe("");
    await typeClaim(desk, "b1 5x7-3");
    await scores(desk).toEqual([0, 1, 0]);
    await seen(desk, ".banner .detail").toBe(
      "Disk to Blue! Red: 5 × 7 = 35, then 35 + 3 = 38, not 32.",
    );
  });

  test("a solo player clicks a cell and lets it go, and the race goes on", async () => {
    const { teacher, desk } = await openConsole();
    await quickGame(teacher, {
      grid: MIXED,
      seats: [{}],
      settings: { ...only32, claimSeconds: 5 },
    });
    await turnDisk(desk);
    const click = (name) => desk.locator(`[data-cell="${cellNumber(name)}"]`).click();
    await click("F6");
    await phase(desk, "claim");
    await click("F6");
    await phase(desk, "race");
    await desk.keyboard.press("Shift+L");
    await seen(desk, ".answers").toContain("Lines that make 32");
    for (const name of ["A1", "C1"]) await click(name);
    await desk.getByRole("button", { name: "Final standings" }).click();
    await seen(desk, ".solo").toMatch(/1 disk .* No personal best/);
  });

  test.runIf(edition === "node")(
    "the teacher sees every score of Everyone plays, when she asks and not while presenting",
    async () => {
      const { host, teacher, desk } = await openConsole();
      const { code } = await openRoom(teacher);
      const devices = [];
      for (const name of ["Ada", "Ben", "Cy", "Di"]) {
        devices.push(await joinDevice({ port: host.port, code, choice: { name } }));
      }
      const settings = { ...only32, countdownSeconds: 0, huntSeconds: 300 };
      const { game } = await startLesson(teacher, "everyone", { grid: MIXED, settings });
      await teacher.request("tribulation.turn", { game });
      for (const device of devices.slice(0, 3)) {
        await device.until(phaseIs("race"));
        await device.request("play.claim", rightClaim(device));
        await device.until(({ tribulation }) => tribulation.seats[0].score > 0);
      }
      await teacher.request("game.end", { game });
      for (const device of devices) device.close();
      await seen(desk, ".podium .name").toBe("Ada");
      await seen(desk, ".every-score").toBe("");
      await button(desk, "Scores").click();
      await seen(desk, ".every-score p").toBe("3 Ada | 1 Ben | 1 Cy | 0 Di");
      await desk.keyboard.press("Shift+W");
      await seen(desk, ".every-score").toBe("");
    },
  );
});
