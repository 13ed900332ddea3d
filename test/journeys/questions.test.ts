// Questions on the buzzers, from Change to the podium, on every screen.
import { expect, test } from "vitest";
import { seriousFaults } from "../support/axe.ts";
import { changeLesson, start } from "../support/console.ts";
import { button, phase, scores, seen, useConsoles } from "../support/pages.ts";
import { buzzFor, clicker, typeSet } from "../support/quiz-pages.ts";
import { openRoom } from "../support/room.ts";

const openConsole = useConsoles();
const shoot = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });

test("her own questions are played on a key, a tablet and a tapped card", async () => {
  const { host, laptop, newLaptop, desk, teacher } = await openConsole();
  const projector = await laptop.open(host.projectorUrl);
  await desk.bringToFront();
  await changeLesson(desk, "Questions", "3 teams", "My own questions");
  await typeSet(desk, ["Capital of Peru; Lima", "Is <b>3</b> odd; Quite so"]);
  await shoot(desk, "change");
  const tablet = await (
    await newLaptop({ width: 375, height: 667 })
  ).open((await openRoom(teacher)).url);
  await tablet.getByLabel("Your name").fill("Ada");
  await tablet.getByRole("button", { name: "Blue" }).click();
  await start(desk);

  await button(desk, "First question").click();
  await buzzFor(desk, teacher, 0);
  await seen(projector, ".banner .title").toBe("Red");
  await seen(desk, ".note.answer").toBe("Answer Lima");
  await shoot(desk, "console");
  await desk.keyboard.press("Shift+X");
  await seen(tablet, "question-seat h1").toBe("Buzz if you know!");
  await shoot(tablet, "tablet");
  await expect.poll(() => teacher.parts.questions.phase.name).toBe("race");
  await desk.waitForTimeout(300);
  await tablet.getByRole("button", { name: /^Buzzer/ }).click();
  await seen(tablet, "question-seat h1").toBe("Your answer?");
  for (const page of [projector, tablet]) await seen(page, ".question").toBe("Capital of Peru");
  for (const page of [desk, tablet]) expect(await seriousFaults(page, "answering")).toEqual([]);
  await clicker(desk, teacher, "forward");
  await seen(projector, ".answer").toBe("Lima");
  await scores(projector).toEqual([0, 1, 0]);

  await button(desk, "Next question").click();
  await seen(projector, ".question").toBe("Is <b>3</b> odd");
  await button(desk, "Give Green the floor").click();
  await button(desk, "Right").click();
  await button(desk, "Points for Green").click();
  await button(desk, "Add a point for Green").click();
  await seen(desk, "team-controls output").toBe("2");
  await desk.keyboard.press("Escape");
  await button(desk, "Final standings").click();
  await phase(projector, "over");
  await seen(projector, ".banner").toBe("Green Winner!");
  await seen(tablet, "question-seat h1").toBe("Game over");
});
