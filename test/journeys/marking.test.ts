import { expect, test } from "vitest";
import { changeLesson } from "../support/console.ts";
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
  await askOnBoard(teacher);
  await teacher.ask("lesson.close", { lesson: lessonOn(teacher, game).id });

  const open = () => button(desk.locator("unmarked-slips"), "Mark the slips").click();
  await open();
  await desk
    .getByRole("button", { name: /^Child 10 missed/ })
    .first()
    .click();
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

test("a slip of a practice check takes a tap for each miss and one to finish", async () => {
  const { desk, teacher } = await openConsole();
  teacher.ask = (type, body) => teacher.request(type, body);
  const { classId } = await addClass(teacher, ["Ada", "Bo", "Cy"]);
  await changeLesson(desk, "On the board");
  await desk.getByLabel("Make it a practice check").check();
  await button(desk, "Done").click();
  await button(desk, "Start the practice check now").click();
  await teacher.until(({ quickFacts }) => quickFacts?.isCheck);
  const questions = await askOnBoard(teacher);
  await button(desk, "Show the answers").click();
  await button(desk, "Mark the slips").click();

  const slip = (name) => desk.getByRole("group", { name });
  for (const [a, b] of [questions[0], questions[24]])
    await button(desk, `Bo missed ${a} × ${b}`).click();
  for (const name of ["Bo", "Ada"]) await button(slip(name), "Finish").click();
  await button(slip("Bo"), "23 of 25").waitFor();
  await seen(desk, "facts-marking [role=status]").toMatch(/2 slips, 2 misses. 1 not finished/);
  await button(desk, "Confirm the marking").click();
  await desk.locator("facts-marking").waitFor({ state: "detached" });
  const { evidence } = await teacher.ask("report.get", { classId });
  expect(evidence.answers).toBe(50);
  expect(evidence.pupils.map(({ missed }) => missed.length)).toEqual([0, 2, 0]);
});
