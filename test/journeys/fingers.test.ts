// A whiteboard with more than one contact on it.
import { describe, expect, test } from "vitest";
import { MIXED } from "../support/brute-force.ts";
import { button, EDITIONS, phase, scores, seen, useConsoles } from "../support/pages.ts";
import { linesFor, cellNumber } from "../support/pages.ts";
import { phaseIs, quickGame } from "../support/show.ts";
import { cellOn, fingersOn, middleOf } from "../support/fingers.ts";

/** A1 to C1 makes it: 5×7−3. */
const only32 = { lowestDisk: 32, highestDisk: 32 };

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  async function atTheBoard(settings = {}, seats = [{}, {}, {}]) {
    const viewport = { width: 1024, height: 768 };
    const { teacher, desk } = await openConsole({ viewport, touch: true, mirrored: true });
    const game = await quickGame(teacher, {
      grid: MIXED,
      seats,
      settings: { ...only32, ...settings },
    });
    await teacher.request("tribulation.turn", { game });
    await phase(desk, settings.countdownSeconds ? "countdown" : "race");
    const card = (seat) => middleOf(desk.locator(`[data-seat="${seat}"]`));
    return { teacher, desk, game, card, fingers: await fingersOn(desk) };
  }

  async function swipeTogether(desk, fingers, lines) {
    const paths = await Promise.all(
      lines.map((cells) => Promise.all(cells.map((cell) => cellOn(desk, cell)))),
    );
    for (const step of [0, 1, 2]) {
      for (const [id, path] of paths.entries())
        await fingers[step ? "move" : "down"](id, path[step]);
    }
    for (const id of paths.keys()) await fingers.up(id);
  }

  test("a doubt costs nothing, and a right line scores while a cuff touches the grid", async () => {
    const { teacher, desk, game, fingers } = await atTheBoard();
    await teacher.request("tribulation.floor", { game, seat: 1 });
    await phase(desk, "claim");
    await swipeTogether(desk, fingers, [
      [0, 1, 2],
      [28, 29, 30],
    ]);
    await seen(desk, ".doubt").toBe("Two lines at once. Try again.");

    // The cuff lands two cells below the finger, where the two would mark a wrong line.
    await fingers.down(0, await cellOn(desk, 0));
    await fingers.down(1, await cellOn(desk, 14));
    await fingers.move(0, await cellOn(desk, 1));
    await fingers.up(1);
    await fingers.down(2, await cellOn(desk, 16));
    await fingers.move(0, await cellOn(desk, 2));
    await fingers.up(0);
    await scores(desk).toEqual([0, 1, 0]);
    await seen(desk, ".banner .detail").toBe("Disk to Blue!");
  });

  test("two children swipe at once, and both lines count", async () => {
    const { teacher, desk, game, fingers } = await atTheBoard({ mode: "whiteboards" }, []);
    await teacher.request("tribulation.showMe", { game });
    await phase(desk, "show");
    const lines = linesFor({ grid: MIXED, disk: 32 }).map((line) => line.map(cellNumber));
    const two = [lines[0], lines.at(-1)];
    await swipeTogether(desk, fingers, two);
    const shown = await teacher.until(({ tribulation: { phase } }) => phase.found === 2 && phase);
    const sorted = (cells) => cells.toSorted((a, b) => a - b);
    expect(shown.lines.map(({ cells }) => sorted(cells))).toEqual(two.map(sorted));
  });

  test("buttons work beside a resting hand, but not for a cuff, and nothing zooms", async () => {
    const { teacher, desk, fingers } = await atTheBoard();
    const pause = await middleOf(desk.getByRole("button", { name: /^Pause/ }));
    const hint = await middleOf(desk.getByRole("button", { name: /^Hint/ }));
    const disk = await middleOf(desk.locator(".side number-disk"));

    await fingers.down(0, await cellOn(desk, 0));
    await fingers.down(1, pause);
    await fingers.move(0, await cellOn(desk, 1));
    await fingers.up(1);
    await fingers.up(0);

    for (const from of [disk, { x: 300, y: 40 }, { x: 500, y: 766 }]) {
      for (const step of [0, 1, 2, 3, 4]) {
        for (const [id, way] of [-1, 1].entries()) {
          await fingers[step ? "move" : "down"](id, {
            ...from,
            x: from.x + way * (10 + 25 * step),
          });
        }
      }
      for (const id of [0, 1]) await fingers.up(id);
    }
    expect(await desk.evaluate(() => visualViewport.scale)).toBe(1);

    await fingers.down(0, disk);
    await fingers.move(0, { x: disk.x + 30, y: disk.y + 30 });
    await Promise.all([fingers.down(1, hint), fingers.up(1)]);
    await seen(desk, ".banner .title").toContain("Hint");
    expect(teacher.parts.tribulation).toMatchObject({ paused: false });
    await teacher.until(({ tribulation }) => tribulation.hint?.stage === 1);
  });

  test("of two players who tap their cards at once the first has the floor, and no sheet opens", async () => {
    const { teacher, desk, card, fingers } = await atTheBoard();
    const [first, second] = [await card(2), await card(0)];
    await Promise.all([
      fingers.down(0, first),
      fingers.down(1, second),
      fingers.up(1),
      fingers.up(0),
    ]);
    expect((await teacher.until(phaseIs("claim"))).phase.seat).toBe(2);
    await seen(desk, ".banner .title").toBe("Green");
    await desk.locator('[data-seat="1"] button').tap();
    await fingers.swipe(0, [0, 1, 2]);
    await scores(desk).toEqual([0, 0, 1]);
    expect(await desk.locator("bottom-sheet").count()).toBe(0);
  });

  test("tapping a team opens its points in a pause, and not in the countdown", async () => {
    const { teacher, desk, game } = await atTheBoard({ countdownSeconds: 10 });
    await desk.locator('[data-seat="0"] button').click();
    await teacher.request("game.pause", { game });
    await phase(desk, "paused");
    expect(await desk.locator("bottom-sheet").count()).toBe(0);
    await desk.locator('[data-seat="1"] button').click();
    await button(desk, "Play on").waitFor();
  });
});
