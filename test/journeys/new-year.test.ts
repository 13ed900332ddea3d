import { expect, test } from "vitest";
import { confirm, goTo } from "../support/console.ts";
import { button, seen, useConsoles } from "../support/pages.ts";
import { startLesson } from "../support/start.ts";

const openConsole = useConsoles("node");

async function fiveB() {
  const pages = await openConsole();
  const { desk, teacher } = pages;
  const names = ["Oliver", "Ava", "Mei Chen", "Zain Ahmed", "Kit", "Tom"];
  const { classId } = await teacher.request("class.add", { name: "5B", names });
  await goTo(desk, "Register");
  const type = (...list) => desk.getByLabel("Names", { exact: true }).fill(list.join("\n"));
  const answer = (name, words) => button(desk.getByRole("group", { name }), words).click();
  return { ...pages, classId, type, answer };
}

test("she says who is the same child, sees the leavers, and moves the class up", async () => {
  const { desk, teacher, classId, type, answer } = await fiveB();
  await teacher.request("class.makeTeams", { classId, count: 2 });
  await teacher.request("class.renameTeam", { classId, team: 0, name: "Zain's Zebras" });
  const [, ...old] = teacher.parts.school.classes[0].pupils.map(({ id }) => id);
  await button(desk, "New school year").click();
  await desk.getByLabel("New class name").fill("6B");
  await type("Oliver", "Ava", "Mei Chen", "Thomas", "Noor");
  await answer("Oliver", "Another child");
  expect(await button(desk, "Move the class up").isDisabled()).toBe(true);
  await button(desk, "These 2 are the same children").click();
  await desk.getByLabel("Kit", { exact: true }).selectOption("Stays in the class");
  await desk.getByLabel("Tom", { exact: true }).selectOption("Is Thomas on the list");
  await button(desk, "Move the class up").click();
  await seen(desk, "dialog").toContain("Oliver and Zain Ahmed are erased");
  await confirm(desk, "Erase and move up");

  await seen(desk, "class-register li").toBe("Ava | Mei Chen | Kit | Tom | Oliver | Noor");
  await desk.getByLabel("Rename (deleted)'s Zebras").fill("Zebras");
  await button(desk, "Done").click();
  const { name, pupils } = await teacher.until(
    ({ school: { classes } }) => classes[0].teams[0].name === "Zebras" && classes[0],
  );
  const stayed = pupils.map(({ id }) => old.includes(id));
  expect([name, stayed]).toEqual(["6B", [true, true, true, true, false, false]]);
});

test("she is asked whether a second Ava is another child", async () => {
  const { desk, type, answer } = await fiveB();
  await button(desk, "Add pupils").click();
  await type("Ava");
  await seen(desk, ".same").toContain("Is it the same child?");
  await answer("Ava", "Another child");
  await button(desk, "Save names").click();
  await seen(desk, "class-register li").toContain("Tom | Ava (2)");
});

test("she puts a class away, brings it back, and is told what deleting it takes", async () => {
  const { desk, teacher, classId } = await fiveB();
  await button(desk, "New school year").click();
  await button(desk, "Put the class away").click();
  await desk.getByText("1 class is put away").click();
  await button(desk, "Bring back").click();
  await desk.getByText("Here today: 6 of 6").waitFor();

  const { lesson } = await startLesson(teacher, "whiteboards", { classId });
  await teacher.request("lesson.close", { lesson });
  await goTo(desk, "Register");
  await button(desk, "Edit names").click();
  await button(desk, "Delete the class…").click();
  await seen(desk, "dialog").toContain("Its 6 pupils are erased, with its one lesson");
});
