// A whole show in the one file, on one mirrored screen, with the laptop's keys and her own questions.
import { expect, test } from "vitest";
import { changeLesson, start } from "../support/console.ts";
import { fastClock } from "../support/fast-clock.ts";
import { button, ends, linesFor, phase, scores, seen } from "../support/pages.ts";
import { typeClaim, useConsoles } from "../support/pages.ts";
import { buzzFor, clicker, typeSet } from "../support/quiz-pages.ts";

const openConsole = useConsoles("one-file");
const OWN = ["Capital of Peru; Lima", "ما عاصمة عمان؟; مسقط", "Half of 38; 19"];

test("a show in the one file is played on keys, with her own questions", async () => {
  const { host, desk, teacher } = await openConsole({ mirrored: true });
  await changeLesson(desk, "Game show", "30 minutes", "3 teams", "My own questions");
  await typeSet(desk, OWN, { mirrored: true });
  await start(desk);
  await phase(desk, "meet");
  const skipUntil = await fastClock(host, desk, teacher);
  const move = (move) => clicker(desk, teacher, move);
  const buzz = (team) => buzzFor(desk, teacher, team);
  async function forwardTo(step) {
    while (teacher.parts.gameShow.step !== step) await move("forward");
  }
  async function endRound() {
    await button(desk, "End…").click();
    await button(desk, "End this round").click();
    await teacher.until(({ quizmaster }) => quizmaster.occasion.includes("standings"));
  }

  await move("forward");
  await desk.keyboard.press("q");
  await desk.locator('[data-team="0"][data-checked]').first().waitFor();
  await forwardTo("play");
  await seen(desk, ".question").toBe("Capital of Peru");
  await buzz(0);
  await move("blank");
  await buzz(1);
  expect(await desk.getByText("Lima").count()).toBe(0);
  await move("forward");
  await seen(desk, ".answer").toBe("Lima");
  await scores(desk).toEqual([0, 1, 0]);

  await move("forward");
  await seen(desk, ".question").toBe("ما عاصمة عمان؟");
  await skipUntil(() => teacher.parts.questions.answer);
  await seen(desk, ".answer").toBe("مسقط");
  await scores(desk).toEqual([0, 1, 0]);

  await move("forward");
  await buzz(2);
  await move("forward");
  await scores(desk).toEqual([0, 1, 1]);
  await move("back");
  await scores(desk).toEqual([0, 1, 0]);
  await move("forward");
  await forwardTo("standings");

  await forwardTo("play");
  await buzz(0);
  const { grid, disk } = teacher.parts.tribulation;
  await typeClaim(desk, ends(linesFor({ grid, disk })[0]));
  await scores(desk).toEqual([2, 1, 1]);
  await endRound();

  await forwardTo("play");
  await phase(desk, "race");
  await move("forward");
  await button(desk, "Green had a right line").click();
  await scores(desk).toEqual([2, 1, 3]);
  await endRound();

  await forwardTo("play");
  const points = [2, 1, 3];
  for (const [worth, team] of [
    [2, 0],
    [3, 2],
    [4, 0],
    [5, 1],
    [6, 1],
  ]) {
    await buzz(team);
    await move("forward");
    points[team] += worth;
    await scores(desk).toEqual(points);
    await move("forward");
  }
  while (teacher.parts.gameShow.results.toCome.length > 0) await move("forward");
  await desk.getByText("Our champions: Blue!").first().waitFor();
  const told = teacher.parts.gameShow.results.teams.toSorted((a, b) => a.team - b.team);
  expect(told.map(({ points }) => points)).toEqual([8, 12, 6]);
});
