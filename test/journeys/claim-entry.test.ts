import { describe, expect, test } from "vitest";
import { MIXED } from "../support/brute-force.ts";
import { buzz, cellNumber, phase, scores, seen, turnDisk } from "../support/pages.ts";
import { typeClaim, EDITIONS, useConsoles } from "../support/pages.ts";
import { phaseIs, quickGame } from "../support/show.ts";

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  /** Blue has the floor for 32, which A1 to C1 makes: 5×7−3. */
  async function blueHasTheFloor(settings = {}) {
    const { desk, teacher } = await openConsole({ mirrored: null });
    const only32 = { lowestDisk: 32, highestDisk: 32, ...settings };
    await quickGame(teacher, { grid: MIXED, settings: only32 });
    await turnDisk(desk);
    await buzz(desk, 1);
    return { desk, teacher };
  }

  const cell = (page, name) => page.locator(`[data-cell="${cellNumber(name)}"]`);

  async function keys(page, ...names) {
    for (const name of names) await page.keyboard.press(name);
  }

  const WAYS = {
    "its ends": (desk) => typeClaim(desk, "a1c1"),
    "its middle and its sum": (desk) => typeClaim(desk, "b1573"),
    "clicking its ends": async (desk) => {
      for (const name of ["C1", "A1"]) await cell(desk, name).click();
    },
    "clicking every cell, after a misclick": async (desk) => {
      for (const name of ["F6", "F6", "B1", "A1", "C1"]) await cell(desk, name).click();
    },
    dragging: (desk) => cell(desk, "A1").dragTo(cell(desk, "C1")),
    "the arrow keys": async (desk) => {
      await desk.getByRole("application").focus();
      await keys(desk, ...Array(4).fill("ArrowUp"), "ArrowLeft", "Enter");
      await keys(desk, "ArrowLeft", "ArrowLeft", "Enter");
    },
  };

  test("a line is claimed by keys, clicks or a drag, and undo gives the floor back", async () => {
    const { desk } = await blueHasTheFloor();
    for (const [way, claim] of Object.entries(WAYS)) {
      await claim(desk);
      await scores(desk).toEqual([0, 1, 0]);
      expect(await desk.locator(".banner .title").textContent(), way).toBe(
        "5 × 7 = 35, then 35 − 3 = 32",
      );
      await desk.keyboard.press("Shift+U");
      await phase(desk, "claim");
      await scores(desk).toEqual([0, 0, 0]);
    }
  });

  test("typing lights the line and stops the clock, and Escape starts it again", async () => {
    const { desk, teacher } = await blueHasTheFloor({ claimSeconds: 120 });
    await desk.keyboard.type("a1c1");
    await expect.poll(() => desk.locator(".tile.marked").count()).toBe(3);
    await expect.poll(() => teacher.parts.tribulation.phase.timer).toBeNull();

    await desk.keyboard.press("Escape");
    await expect.poll(() => teacher.parts.tribulation.phase.timer).not.toBeNull();
    await expect.poll(() => desk.locator(".tile.marked").count()).toBe(0);
  });

  test("a typing slip costs nothing, even one that holds a control's key", async () => {
    const { desk, teacher } = await blueHasTheFloor();
    await typeClaim(desk, "a1d5");
    await seen(desk, ".slip").toContain("A1 and D5 do not mark a line");
    await typeClaim(desk, "b15xs");
    await seen(desk, ".slip").toContain("Name the line's two ends");
    expect(await teacher.until(phaseIs("claim"))).toMatchObject({ paused: false, misses: [] });

    await typeClaim(desk, "a1c1");
    await scores(desk).toEqual([0, 1, 0]);
  });

  test("a wrong line is told what it does make, and its seat sits out", async () => {
    const { desk } = await blueHasTheFloor();
    await typeClaim(desk, "a2c2");
    await seen(desk, ".banner .detail").toBe(
      "Blue: 7, 1 and 2 do not make 32. Nearest: 7 × 2 = 14, then 14 + 1 = 15.",
    );
    await seen(desk, '[data-seat="1"] .note').toBe("Sitting out");
  });
});
