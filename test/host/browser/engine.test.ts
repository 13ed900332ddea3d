import { expect, test } from "vitest";
import { packagePath } from "../../../host/node/paths.ts";
import { solve } from "../../../host/rules/tribulation/sums.ts";
import { classicScript } from "../../../one-file.config.ts";
import { useConsoles } from "../../support/pages.ts";
import { phaseIs, raceIsLive } from "../../support/show.ts";
import { startLesson } from "../../support/start.ts";

const openConsole = useConsoles("one-file");

test("the build that bundles the engine refuses anything of Node's but Johnny-Five's shims", async () => {
  await expect(
    classicScript(packagePath("host/node/clock.ts"), { logLevel: "silent" }),
  ).rejects.toThrow("clock.ts needs node:timers/promises");
});

test("the bundled engine plays a class's game on the virtual board, and reports on it", async () => {
  const { teacher } = await openConsole({ board: "virtual" });
  await teacher.until(({ boards }) => boards?.connected[0].state === "virtual");
  const { classId } = await teacher.request("class.add", { name: "5b", names: ["Ada", "刘徽"] });
  await teacher.request("class.makeTeams", { classId, count: 2 });
  const quick = { countdownSeconds: 0, claimSeconds: null };
  const { game } = await startLesson(teacher, "buzzer", { classId, settings: quick });
  await teacher.request("tribulation.turn", { game });
  const { grid, settings, disk } = await raceIsLive(teacher);
  await teacher.until(({ boards }) => boards.connected[0].virtual.digits === `${disk}`);
  await teacher.request("buzzers.button", { button: 1, down: true });
  expect((await teacher.until(phaseIs("claim"))).phase.seat).toBe(1);
  await teacher.request("tribulation.claim", { game, cells: solve(grid, settings, disk)[0].line });
  await teacher.request("game.end", { game });
  expect(teacher.parts.tribulation.seats.map(({ score }) => score)).toEqual([0, 1]);
  expect(await teacher.request("report.get", { classId })).toMatchObject({ right: 1, wrong: 0 });
});
