import { expect, test } from "vitest";
import { addClass, changeLesson, start } from "../support/console.ts";
import { button, phase, seen, setUp, useConsoles } from "../support/pages.ts";

const openConsole = useConsoles();

test("a class's first lesson opens with a picture, and has stepping stones and the strip", async () => {
  const { desk, teacher } = await openConsole();
  await addClass(desk, ["Ada Lovelace", "Alan Turing"], "4A");
  await changeLesson(desk, "7 times table");
  await setUp(desk, "Practice", { "stepping stone": true, multiples: true });
  await start(desk);
  await seen(desk, ".banner .title").toMatch(/^For example: \d+ × \d+ = (\d+), then \1 /);
  const first = await teacher.until(({ tribulation }) => tribulation);
  expect(await desk.locator(".pictured circle").count()).toBe(first.phase.example.disk);
  const picture = await desk.locator(".pictured").boundingBox();
  for (const cell of first.phase.example.cells) {
    const { y, height } = await desk.locator(`[data-cell="${cell}"] .digit`).boundingBox();
    expect(Math.abs(y + height / 2 - picture.y - picture.height / 2)).toBeGreaterThan(
      picture.height / 2,
    );
  }
  expect([first.stage, first.timeLimit]).toEqual(["game", null]);

  await button(desk, /^Turn the disk/).click();
  const { disk, stone, id } = await teacher.until(({ tribulation: view }) => view.stone && view);
  const multiples = Array.from({ length: 12 }, (_, at) => 7 * (at + 1));
  const strip = [...new Set([...multiples, disk])].toSorted((a, b) => a - b);
  await seen(desk, ".multiples").toBe(strip.join(" "));
  await button(desk, /^Show me/).click();
  await phase(desk, "show");
  for (const cell of [0, 1]) await desk.locator(`[data-cell="${cell}"]`).click();
  await button(desk, `Stepping stone ${stone}`).click();
  const [a, b] = first.grid;
  await seen(desk, ".banner").toContain(`${a} × ${b} = ${a * b}`);
  await button(desk, `Stepping stone ${stone}`).click();
  await seen(desk, ".banner").toContain(`= ${stone} That makes the stepping stone!`);

  await teacher.request("game.close", { game: id });
  await start(desk);
  const next = await teacher.until(({ tribulation: view }) => view?.id !== id && view);
  expect(next.phase.example).toBe(null);
});

test("on a phone, homework and the game round the table are in sight at once", async () => {
  const { desk } = await openConsole({ viewport: { width: 360, height: 640 }, touch: true });
  for (const part of ["a.homework", "table-offer .play"]) {
    const { y, height } = await desk.locator(part).boundingBox();
    expect(y + height, part).toBeLessThan(640);
  }
});
