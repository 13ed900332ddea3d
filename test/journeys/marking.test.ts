import { expect, test } from "vitest";
import { button, seen, useConsoles } from "../support/pages.ts";
import { addClass, askOnBoard, startFacts } from "../support/quick-facts.ts";
import { lessonOn } from "../support/start.ts";

const openConsole = useConsoles();

test("half-marked slips outlast the tab, and Page Down scrolls their sheet", async () => {
  const { desk, teacher } = await openConsole();
  teacher.ask = (type, body) => teacher.request(type, body);
  await teacher.ask("preferences.set", { mirrored: false });
  const names = Array.from({ length: 30 }, (_, at) => `Child ${at + 10}`);
  const { classId } = await addClass(teacher, names);
  const { game } = await startFacts(teacher, { classId, tables: [7] });
  const [[a, b]] = await askOnBoard(teacher);
  await teacher.ask("lesson.close", { lesson: lessonOn(teacher, game).id });

  const open = () => button(desk.locator("unmarked-slips"), "Mark the slips").click();
  await open();
  await button(desk, `Child 10 missed ${a} × ${b}`).click();
  await button(desk, "Leave it for later").click();
  await teacher.ask("lesson.today", { classId });
  await desk.evaluate(() => sessionStorage.clear());
  await desk.reload();
  await open();
  await seen(desk, "facts-marking [role=status]").toMatch(/30 slips.* 1 miss/);

  const top = async () => (await desk.locator("facts-marking h2").boundingBox()).y;
  const before = await top();
  await desk.keyboard.press("PageDown");
  await expect.poll(top).toBeLessThan(before - 100);
  await desk.keyboard.press("Enter");
  await button(desk, "Confirm the marking").click();
  await desk.locator("facts-marking").waitFor({ state: "detached" });
  expect(teacher.parts.lessons).toEqual([]);
});
