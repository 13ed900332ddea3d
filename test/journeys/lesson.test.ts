import { describe, expect, test } from "vitest";
import { FIVES } from "../support/brute-force.ts";
import { buzzerLesson, changeLesson } from "../support/console.ts";
import { button, buzz, ends, linesFor, liveRace, phase, scores, seen } from "../support/pages.ts";
import { EDITIONS, setUp, texts, turnDisk, typeClaim, useConsoles } from "../support/pages.ts";
import { quickGame } from "../support/show.ts";

const UNHURRIED = { "Seconds to claim": "", "Countdown in seconds": 0 };

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  test("an example and two unscored disks teach the game, with hints and the missed lines", async () => {
    const { desk } = await openConsole({ seed: 7 });
    await buzzerLesson(desk);
    await setUp(desk, "Clocks", UNHURRIED);
    await setUp(desk, "Practice", { "Begin with": true, missed: true, "between hints": 1 });
    await button(desk, "Start").click();
    await seen(desk, ".banner .title").toMatch(
      /^For example: \d × \d = (\d+), then \1 [+−] \d = \d+$/,
    );
    await seen(desk, ".steps").toMatch(/Say “[A-G]\d to [A-G]\d”/);

    for (const score of [0, 0, 1]) {
      const race = await turnDisk(desk);
      if (score === 1) await seen(desk, ".banner .title").toMatch(/^Hint: Use the \d at [A-G]\d/);
      await buzz(desk, 0);
      await typeClaim(desk, ends(linesFor(race)[0]));
      await seen(desk, ".banner .detail").toBe(
        score ? "Disk to Red!" : "Right, Red! Practice only",
      );
      await scores(desk).toEqual([score, 0, 0, 0]);
      const named = await desk.locator(".other-line").count();
      const [more = 0] = /(?<=and )\d+/.exec((await texts(desk, ".sideline"))[0]) ?? [];
      expect(named + Number(more)).toBe(linesFor(race).length - 1);
      expect(await desk.locator(".line.thin").count()).toBe(named);
    }
  });

  test("the teams agree by buzzer that no line makes the disk", async () => {
    const { desk, teacher } = await openConsole();
    const settings = { lowestDisk: 29, highestDisk: 29 };
    await quickGame(teacher, { grid: FIVES, seats: [{}, {}], settings });
    await turnDisk(desk);
    await desk.keyboard.press("Shift+V");
    await phase(desk, "vote");
    await desk.keyboard.press("q");
    await seen(desk, ".scores + [role=status]").toBe("Red: Agrees");
    await desk.keyboard.press("p");
    await seen(desk, ".banner").toBe("No line makes 29 All agreed to give up: 29 is removed");
  });

  test("a computer rival slips or scores at the pace and the rate that were set", async () => {
    const { desk } = await openConsole({ seed: 7 });
    await buzzerLesson(desk, "Against the computer");
    await setUp(desk, "Clocks", UNHURRIED);
    await desk.getByLabel("Pace").fill("1");
    await desk.getByLabel("Slips").fill("100");
    await button(desk, "Start").click();
    await desk.getByRole("button", { name: "Turn the disk" }).click();
    await seen(desk, ".banner .detail").toMatch(/^Computer: .* do not make \d+\. Nearest: .*\.$/);
    await typeClaim(desk, ends(linesFor(await liveRace(desk))[0]));
    await scores(desk).toEqual([1, 0]);

    await changeLesson(desk);
    await desk.getByLabel("Slips").fill("0");
    await button(desk, "Start").click();
    await scores(desk).toEqual([0, 0]);
    await desk.keyboard.press("Space");
    await scores(desk).toEqual([0, 1]);
  });

  test("the time limit is on show, and no clock runs on the screen in a pause", async () => {
    const { desk, teacher } = await openConsole();
    await quickGame(teacher, { settings: { timeLimitMinutes: 20 } });
    await turnDisk(desk);
    await seen(desk, "[role=timer]").toMatch(/^19:\d\d$/);
    await desk.keyboard.press("Shift+S");
    await phase(desk, "paused");
    expect(await desk.getByRole("timer").count()).toBe(0);
  });

  test("a handicap that leaves no line is named before the start, then lifted", async () => {
    const { desk, teacher } = await openConsole();
    const seats = [{}, { handicap: { bannedDigit: 5 } }];
    await quickGame(teacher, { grid: FIVES, seats, settings: { lowestDisk: 30, highestDisk: 30 } });
    await seen(desk, ".gaps").toContain("Blue: 30");
    await turnDisk(desk);
    await seen(desk, '[data-seat="1"] .note').toBe("handicap lifted for this disk");
    await buzz(desk, 1);
    await typeClaim(desk, "a1c1");
    await scores(desk).toEqual([0, 1]);
  });
});
