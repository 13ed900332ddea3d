import { describe, expect, test } from "vitest";
import { buzzerLesson } from "../support/console.ts";
import { button, buzz, ends, linesFor, liveRace, phase, scores, seen } from "../support/pages.ts";
import { setUp, texts, turnDisk, typeClaim, EDITIONS, useConsoles } from "../support/pages.ts";

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  /** The console's set-up, with no clock that a slow machine could run out of. */
  async function unhurried(disks) {
    const { host, laptop, desk } = await openConsole({ seed: 7 });
    const projector = await laptop.open(host.projectorUrl);
    await desk.bringToFront();
    await buzzerLesson(desk);
    await setUp(desk, "Length", { "Number of disks": disks });
    await setUp(desk, "Clocks", { "Seconds to claim": "", "Countdown in seconds": 0 });
    return { projector, desk };
  }

  const without = (all, some) => all.filter((line) => !some.map(ends).includes(ends(line)));

  test("four seats play with a different handicap each", async () => {
    const { projector, desk } = await unhurried(4);
    const handicaps = [
      { "Wrong side": true },
      { "Lines to show": "2" },
      { "Part of the grid": "top-left 6×6" },
      { "Banned digit": "5" },
    ];
    for (const [seat, fields] of handicaps.entries()) {
      await setUp(desk.locator(".seat").nth(seat), "Handicaps", fields);
    }
    await setUp(desk, "Clocks", { "A wrong claim": "No penalty" });
    await button(desk, "Start").click();
    await seen(projector, ".note").toBe("upside down | 2 lines | top-left 6×6 | no 5s");

    let race = await turnDisk(desk);
    await buzz(desk, 0);
    await typeClaim(desk, ends(linesFor(race)[0]));
    await scores(projector).toEqual([1, 0, 0, 0]);

    race = await turnDisk(desk);
    await buzz(desk, 1);
    await typeClaim(desk, ends(linesFor(race)[0]));
    await seen(projector, ".banner").toContain("Show line 2 of 2");
    await expect.poll(() => desk.locator("[data-claim]").inputValue()).toBe("");
    await typeClaim(desk, ends(linesFor(race)[0]));
    await seen(desk, ".slip").toContain("already counted");
    await typeClaim(desk, ends(linesFor(race)[1]));
    await scores(projector).toEqual([1, 1, 0, 0]);

    for (const { seat, handicap, why } of [
      { seat: 2, handicap: { corner: "top-left" }, why: "subgrid" },
      { seat: 3, handicap: { bannedDigit: 5 }, why: "banned digit" },
    ]) {
      race = await turnDisk(desk);
      const allowed = linesFor(race, {}, handicap);
      const barredCells = handicap.corner ? 13 : race.grid.filter((digit) => digit === 5).length;
      await buzz(desk, seat);
      await expect.poll(() => projector.locator(".tile.barred").count()).toBe(barredCells);
      await typeClaim(desk, ends(without(linesFor(race), allowed)[0]));
      await seen(projector, ".banner").toContain(why);
      await liveRace(desk);
      await buzz(desk, seat);
      await typeClaim(desk, ends(allowed[0]));
      await seen(projector, `[data-seat="${seat}"] .score`).toBe("1");
    }

    await desk.getByRole("button", { name: "Final standings" }).click();
    await seen(projector, ".banner").toBe("Level at the top!");
    await button(desk, "Share the win").click();
    await seen(projector, ".place").toBe("1st | 1st | 1st | 1st");
  });

  test.each([
    ["brackets", { brackets: true, four: false }, /^\d [+−] \d = (\d+), then \d × \1 = 24$/],
    [
      "four numbers",
      { brackets: false, four: true },
      /^\d × \d = (\d+) and \d × \d = (\d+), then \1 [+−] \2 = 24$/,
    ],
    [
      "both",
      { brackets: true, four: true },
      /^\d [+−] \d = (\d+) and \d [+−] \d = (\d+), then \1 × \2 = 24$/,
    ],
  ])("a game with %s is won by a sum that only it allows", async (_, variant, sum) => {
    const { projector, desk } = await unhurried(1);
    await setUp(desk, "Variants", { Brackets: variant.brackets, "Four numbers": variant.four });
    await setUp(desk, "Length", { "Lowest disk": 24, "Highest disk": 24 });
    await button(desk, "2 teams").click();
    await button(desk, "Start").click();

    const race = await turnDisk(desk);
    const plain = variant.brackets ? linesFor(race, { four: variant.four }) : [];
    await buzz(desk, 1);
    await typeClaim(desk, ends(without(linesFor(race, variant), plain)[0]));
    await seen(projector, ".banner .title").toMatch(sum);
    await scores(projector).toEqual([0, 1]);

    await desk.keyboard.press("Space");
    await seen(projector, ".banner").toBe("Blue Winner!");
  });

  test("a solo player needs no buzzer, and is told of a personal best", async () => {
    const { projector, desk } = await unhurried(2);
    await button(desk, "Solo").click();
    await desk.getByLabel("Name of team 1").fill("Emmy");

    async function play(wins) {
      await button(desk, "Start").click();
      for (const win of wins) {
        const race = await turnDisk(desk);
        if (win) await typeClaim(desk, ends(linesFor(race)[0]));
        else await desk.keyboard.press("Shift+K");
      }
      await desk.getByRole("button", { name: "Final standings" }).click();
      await phase(projector, "over");
      const [result] = await texts(projector, ".solo");
      await button(desk, "Finish").click();
      await phase(projector, "lobby");
      return result;
    }

    expect(await play([true, true])).toMatch(/^Emmy 2 disks in \d+:\d\d A personal best!$/);
    expect(await play([true, false])).toMatch(/^Emmy 1 disk in \d+:\d\d Best: 2 disks in/);
  });
});
