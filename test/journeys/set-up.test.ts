import { describe, expect, test } from "vitest";
import { sheetCode } from "../../host/rules/tribulation/sheet-code.ts";
import { FIVES } from "../support/brute-force.ts";
import { buzzerLesson, changeLesson, goTo } from "../support/console.ts";
import { button, phase, seen, setUp, texts, EDITIONS, useConsoles } from "../support/pages.ts";
import { phaseIs } from "../support/show.ts";

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  test("Enter starts a game, and after the standings brings the same set-up back", async () => {
    const { desk } = await openConsole();
    await buzzerLesson(desk);
    await seen(desk, ".gist").toBe("50 disks · 5 s to claim");
    await setUp(desk, "Length", { "Highest disk": 20 });
    await button(desk, "10 minutes").click();
    await desk.getByLabel("Name of team 2").fill("Foxes");
    await desk.keyboard.press("Enter");
    await seen(desk, ".name").toBe("Red | Foxes | Green | Yellow");

    await button(desk, "End…").press("Enter");
    await button(desk, "End now").press("Enter");
    await seen(desk, ".banner").toBe("Finished! Nobody scored");
    await desk.keyboard.press("Enter");
    await button(desk, "Start").waitFor();
    await desk.reload();
    await seen(desk, ".gist").toBe("20 disks · from 1 to 20 · 5 s to claim");
    await seen(desk, ".lesson").toContain("10 minutes · Buzzers");
    await changeLesson(desk);
    await button(desk, "2 teams").click();
    await desk.keyboard.press("Enter");
    await seen(desk, ".name").toBe("Red | Foxes");
  });

  test("Start waits for a grid of the teacher's own that cannot be read yet", async () => {
    const { teacher, desk } = await openConsole();
    await buzzerLesson(desk);
    await setUp(desk, "Your own grid", { "My own grid": true, "Type or paste": "5 7 3" });
    await desk.locator("grid-chooser .bad").waitFor();
    await button(desk, "Start").click();
    await seen(desk, ".toast").toContain("There is no grid to play on yet");
    expect(await desk.locator("grid-chooser .bad").isVisible()).toBe(true);
    expect(teacher.parts.games.running).toEqual([]);

    await desk.getByLabel("A fresh grid").check();
    await button(desk, "Start").click();
    await phase(desk, "ready");
  });

  test("a sheet's code sets the length of line that the sheet was printed for", async () => {
    const { teacher, desk } = await openConsole();
    await buzzerLesson(desk);
    await setUp(desk, "Your own grid", { "A printed sheet": true });
    for (const four of [true, false, true]) {
      await desk.getByLabel("Sheet code").fill(sheetCode({ four, number: 7 }));
      await seen(desk, ".gist").toContain(`disks · ${four ? "four numbers · " : ""}your grid`);
    }
    await button(desk, "Start").click();
    expect((await teacher.until(phaseIs("ready"))).settings.four).toBe(true);
  });

  test("disks out of reach are named before the first is turned", async () => {
    const { teacher, desk } = await openConsole();
    await buzzerLesson(desk);
    await setUp(desk, "Length", { "Lowest disk": 29, "Highest disk": 31 });
    await setUp(desk, "Your own grid", { "My own grid": true, "Type or paste": FIVES.join("") });
    await desk.getByText("Out of reach").waitFor();
    await goTo(desk, "Reports");
    await goTo(desk, "Today");
    await button(desk, "Start").click();
    await seen(desk, ".gaps").toContain("Everyone: 29, 31");
    expect((await teacher.until(phaseIs("ready"))).grid).toEqual(FIVES);
  });

  test("a refused set-up says why and keeps what was typed", async () => {
    const { desk } = await openConsole();
    await buzzerLesson(desk);
    await desk.getByLabel("Name of team 1").pressSequentially("Wise owls");
    await setUp(desk, "Length", { "Lowest disk": 40, "Highest disk": 10, "Number of disks": 900 });
    await button(desk, "Start").click();
    await seen(desk, ".toast").toContain("The lowest disk is above the highest");
    expect(await desk.getByLabel("Name of team 1").inputValue()).toBe("Wise owls");
    expect(await desk.getByLabel("Number of disks").inputValue()).toBe("50");
  });

  test("a stored length that has no chip gets one, and an empty report offers no files", async () => {
    const { teacher, desk } = await openConsole();
    const lesson = { settings: { timeLimitMinutes: 7 } };
    await teacher.request("lesson.set", { classId: null, lesson });
    await changeLesson(desk);
    expect(await button(desk, "7 minutes").getAttribute("aria-pressed")).toBe("true");

    await desk.evaluate(() => (location.hash = "class/reports"));
    await desk.locator("reports-panel .advice").waitFor();
    expect(await desk.locator("reports-panel h2:visible").count()).toBe(1);
    expect(await desk.getByRole("button", { name: "CSV" }).count()).toBe(0);
  });

  test("a saved lesson brings back its teams and settings", async () => {
    const { teacher, desk } = await openConsole();
    await buzzerLesson(desk);
    await button(desk, "2 teams").click();
    await desk.getByLabel("Name of team 2").fill("Foxes");
    await setUp(desk, "Length", { "Highest disk": 40, Order: "Easy to hard" });
    await setUp(desk, "Save this lesson", { "Name for this lesson": "Sevens" });
    await button(desk, "Save the lesson").click();
    await seen(desk, ".toast").toContain("Sevens");
    await button(desk, "Back to the usual settings").click();
    await desk.getByLabel("Name of team 2").fill("Stoats");
    await changeLesson(desk, "Chart", "Done");

    await desk.reload();
    await button(desk, "Sevens").click();
    await button(desk, "Start").click();
    expect(await teacher.until(phaseIs("ready"))).toMatchObject({
      settings: { highestDisk: 40, order: "easy-first" },
      seats: [{ name: "Red" }, { name: "Foxes" }],
    });
  });

  test("one click starts a show that plays itself", async () => {
    const { desk } = await openConsole({ seed: 3 });
    await button(desk, "Watch a demonstration").click();
    await desk.locator('.line-up [data-team="1"][data-checked]').waitFor();
    expect(await texts(desk, ".line-up li")).toEqual(expect.arrayContaining(["✓ Ada", "✓ Euclid"]));
  });
});
