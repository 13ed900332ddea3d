import { expect, test } from "vitest";
import { solve } from "../../../host/rules/tribulation/sums.ts";
import { MIXED } from "../../support/brute-force.ts";
import { addClass, startGame, winDisks } from "../../support/lesson.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { lessonOn, startLesson } from "../../support/start.ts";

async function classroom() {
  const engine = await memoryEngine();
  const { teacher, clock } = engine;
  const { classId } = await addClass(engine);

  /** Begins a chart, and covers so many of its disks. */
  async function cover(count) {
    const wish = { classId, grid: MIXED, settings: { countdownSeconds: 0 } };
    const { game } = await startLesson(teacher, "chart", wish);
    await clock.pass(1000);
    await teacher.ask("tribulation.turn", { game });
    const { chart, grid, settings } = teacher.parts.tribulation;
    for (const disk of chart.disks.slice(0, count)) {
      const cells = solve(grid, settings, disk)[0].line;
      await teacher.ask("tribulation.check", { game, disk, cells });
    }
    return game;
  }
  const end = (game) => teacher.ask("game.end", { game });
  const last = (mode) => teacher.ask("class.lastLesson", { classId, mode });
  return { ...engine, classId, cover, end, last };
}

test("a lesson that was saved for later plays against the record as it stands now", async () => {
  const { teacher, clock, cover, end } = await classroom();
  await end(await cover(13));
  const saved = await cover(14);
  const { id: lesson } = lessonOn(teacher);
  await teacher.ask("lesson.close", { lesson });
  await end(await cover(16));
  const { id: best } = lessonOn(teacher);
  await teacher.ask("lesson.open", { lesson });
  await end(saved);
  await clock.pass(1000);
  expect(teacher.parts.tribulation.tally).toEqual({ count: 14, record: 16, isRecord: false });

  await teacher.ask("lesson.delete", { lesson: best });
  await clock.pass(1000);
  expect(teacher.parts.tribulation.tally).toEqual({ count: 14, record: 13, isRecord: true });
});

test("Today tells the chosen lesson's own last result, and of a buzzer game its winner", async () => {
  const room = await classroom();
  const { teacher, classId, cover, end, last } = room;
  await teacher.ask("class.renameTeam", { classId, team: 1, name: "Herons" });
  await end(await cover(13));
  for (const winners of [[0], [1, 0, 1]]) {
    const game = await startGame(room, classId);
    await winDisks(room, ...winners);
    await end(game);
  }
  expect(await last("chart")).toMatchObject({ mode: "chart", count: 13, winners: [] });
  for (const mode of ["buzzer", "whiteboards"])
    expect(await last(mode)).toMatchObject({ winners: ["Herons"], isRecord: false });
});
