import { describe, expect, test } from "vitest";
import { range } from "../../host/rules/lists.ts";
import { buzzerLesson, changeLesson, goTo, start } from "../support/console.ts";
import { button, EDITIONS, phase, seen, setUp, useConsoles } from "../support/pages.ts";

const THIRTY = range(0, 29).map(
  (at) => `${["Ada", "Ben", "Cleo"][at % 3]} ${"ABCDEFGHIJ"[Math.floor(at / 3)]}ell`,
);

/** Counts every click that the page is given. */
async function countTaps(desk) {
  await desk.evaluate(() =>
    addEventListener("click", () => (window.taps = (window.taps ?? 0) + 1), true),
  );
  return () => desk.evaluate(() => window.taps);
}

async function firstDisk(desk) {
  await desk.getByRole("button", { name: "Turn the disk" }).click();
  await seen(desk, ".stage .disk").toMatch(/^\d+$/);
}

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  test("a new teacher pastes 30 names and has a disk in five taps; next time, in two", async () => {
    const { host, laptop, desk } = await openConsole({ mirrored: null });
    const taps = await countTaps(desk);
    await button(desk, "Paste the names").click();
    await desk.getByLabel("Names", { exact: true }).click();
    await desk.keyboard.insertText(THIRTY.join("\n"));
    await button(desk, "Save names").click();
    await seen(desk, ".here").toBe("30 here");
    await start(desk);
    await firstDisk(desk);
    expect(await taps()).toBe(5);
    // Nobody has said that the class cannot see it, so the game fills the screen.
    expect(await desk.getByRole("navigation").count()).toBe(0);

    await button(desk, "End…").click();
    await button(desk, "End now").click();
    await phase(desk, "recap");
    await desk.goBack();
    await changeLesson(desk, "7 times table", "5 minutes", "Done");
    await seen(desk, ".lesson").toBe("The 7 times table · 5 minutes · Whiteboards");
    await seen(desk, "[data-lesson]").toContain("Finished");
    await desk.close();

    const again = await laptop.open(host.teacherUrl);
    const tapsAgain = await countTaps(again);
    await seen(again, "h1").toBe("My class");
    await start(again);
    await phase(again, "ready");
    expect(await tapsAgain()).toBe(1);
    await firstDisk(again);
    expect(await tapsAgain()).toBe(2);
    const view = await (await host.connect()).until(({ tribulation }) => tribulation);
    expect(view.settings).toMatchObject({ focusTables: [7], timeLimitMinutes: 5 });
  });

  test("Reload, Back and a change of mind keep her place and what she typed", async () => {
    const { desk } = await openConsole();
    await buzzerLesson(desk);
    await desk.getByLabel("Name of team 4").pressSequentially("Wise owls");
    await setUp(desk, "Your own grid", { "My own grid": true, "Type or paste": "5 7 3" });
    for (const choice of ["2 teams", "Solo", "Battle Dice", "Buzzers", "4 teams"])
      await button(desk, choice).click();
    await goTo(desk, "Register");
    await desk.getByLabel("Class name").fill("5B");
    await desk.getByLabel("Names", { exact: true }).fill("Ada Byron\nAlan Turing");
    await desk.getByText("2 names found").waitFor();

    await desk.reload();
    await desk.getByText("2 names found").waitFor();
    expect(await desk.getByLabel("Class name").inputValue()).toBe("5B");
    await desk.goBack();
    expect(await desk.getByLabel("Name of team 4").inputValue()).toBe("Wise owls");
    expect(await desk.getByLabel("Type or paste").inputValue()).toBe("5 7 3");
  });
});

const openConsole = useConsoles();

test("another class is one tap away, with its own lesson, and a clicker starts it", async () => {
  const { desk, teacher } = await openConsole();
  for (const name of ["5A", "5B"]) await teacher.request("class.add", { name, names: THIRTY });
  await seen(desk, "h1").toBe("5A");
  await changeLesson(desk, "Chart", "Done");
  await button(desk, "5B").click();
  await seen(desk, ".lesson").toMatch(/Whiteboards$/);
  await button(desk, "5A").click();
  await seen(desk, ".lesson").toMatch(/Chart$/);
  await desk.keyboard.press("PageDown");
  expect((await teacher.until(({ tribulation }) => tribulation)).settings.mode).toBe("chart");
});

test("the screen is asked about once, and where the class sees it, Project means this screen", async () => {
  const { desk, teacher } = await openConsole({ mirrored: null });
  const { classId } = await teacher.request("class.add", { name: "5B", names: THIRTY });
  await teacher.request("class.makeTeams", { classId, count: 2 });
  await button(desk, "Yes, it is on the board").click();
  await teacher.until(({ preferences }) => preferences.mirrored);
  await desk.reload();
  await seen(desk, "h1").toBe("5B");
  expect(await desk.getByText("Can the class see this screen?").count()).toBe(0);

  await goTo(desk, "Teams");
  await button(desk, "Project the teams").click();
  await seen(desk, "standings-screen .team > .side").toBe("Owls | Foxes");
  await button(desk, "Back to the console").click();
  await button(desk, "Project the teams").waitFor();

  await goTo(desk, "Settings");
  await button(desk, "No, only I see it").click();
  await goTo(desk, "Today");
  await start(desk);
  await phase(desk, "ready");
  expect(await desk.getByRole("navigation").count()).toBe(1);
});

test("the colours follow the system until she chooses", async () => {
  const { desk } = await openConsole();
  const theme = () => expect.poll(() => desk.locator("html").getAttribute("data-theme"));
  for (const colorScheme of ["dark", "light"]) {
    await desk.emulateMedia({ colorScheme });
    await theme().toBe(colorScheme);
  }
  await goTo(desk, "Settings");
  await button(desk, "Dark").click();
  await desk.reload();
  await theme().toBe("dark");
});
