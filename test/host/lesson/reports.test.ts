import { describe, expect, test } from "vitest";
import { nextMove } from "../../support/dice-table.ts";
import { startGame, winDisks } from "../../support/lesson.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { addClass, askOnBoard, boardRound } from "../../support/quick-facts.ts";
import { nextRound, startLesson } from "../../support/start.ts";

describe("the report names only those who gave no answer", () => {
  test("after quick facts, marked or not", async () => {
    const engine = await memoryEngine();
    const { teacher } = engine;
    const { classId, pupils } = await addClass(teacher, ["Ann", "Bob", "Cy", "Di"]);
    await teacher.ask("class.makeTeams", { classId, count: 2 });
    const game = await startGame(engine, classId);
    await winDisks(engine, 0);
    await teacher.ask("game.end", { game });
    const silent = async (more = {}) =>
      (await teacher.ask("report.get", { classId, ...more })).silent;
    const [noSlip, ...others] = await silent();
    expect(others).toHaveLength(2);
    expect(pupils).toContain(noSlip);

    const facts = await nextRound(teacher, { activity: "quick-facts" });
    await askOnBoard(teacher);
    expect(await silent()).toEqual([]);
    await teacher.ask("facts.mark", { game: facts.game, marks: { [noSlip]: null } });
    expect([await silent(), await silent({ game })]).toEqual([[noSlip], [noSlip]]);
  });

  test("after one of three Battle Dice matches", async () => {
    const engine = await memoryEngine();
    const { teacher, clock, registry } = engine;
    const { classId, pupils } = await addClass(teacher, ["A", "B", "C", "D", "E", "F"]);
    await teacher.ask("lesson.choose", { classId });
    const devices = [];
    for (const pupil of pupils) devices.push(await engine.join({ pupil }));
    const { games } = await startLesson(teacher, "battle-dice", {
      classId,
      dice: { mode: "tablets" },
    });
    expect(games).toHaveLength(3);
    await clock.pass(300);
    const pairOf = (game) => registry.get(game).sides.flatMap((side) => side.pupils);
    for (const game of games.slice(0, 2)) {
      const pair = pairOf(game).map((pupil) => devices[pupils.indexOf(pupil)]);
      const heard = () => new Set(registry.get(game).outcome.answers.map(({ seat }) => seat));
      while (heard().size < 2) {
        for (const device of pair) {
          const move = nextMove(device.parts.dice);
          if (move) await device.ask("play.dice", { game, move });
        }
        await clock.pass(300);
      }
    }
    const { silent } = await teacher.ask("report.get", { classId, game: games[0] });
    expect(silent.toSorted()).toEqual(pairOf(games[2]).toSorted());
  });
});

describe("a junior class keeps its maths", () => {
  async function juniors() {
    const engine = await memoryEngine();
    const { teacher } = engine;
    const group = await addClass(teacher, ["Ann", "Bob"]);
    const settings = { edition: "junior", diskCount: 20, highestDisk: 20 };
    await teacher.ask("lesson.set", { classId: group.classId, lesson: { settings } });
    const advice = async () => (await teacher.ask("report.get", { classId: group.classId })).advice;
    return { teacher, group, classId: group.classId, advice };
  }

  test("in quick facts and the advice, with nothing known", async () => {
    const { teacher, classId, advice } = await juniors();
    expect(await advice()).toMatchObject({ table: 2, homework: [{ table: 2 }, { table: 2 }] });
    await teacher.ask("lesson.start", { classId, rounds: [{ activity: "quick-facts" }] });
    const tables = (await askOnBoard(teacher)).map(([table]) => table);
    expect(tables.filter((table) => table > 5)).toEqual([]);
  });

  test("in practising a weak table, with her tie window", async () => {
    const { teacher, group, classId, advice } = await juniors();
    await teacher.ask("preferences.set", { ties: { tieWindowMs: 200, tieRule: "prove" } });
    for (const table of [7, 7, 4, 4, 4, 4]) await boardRound(teacher, group, [table], () => true);
    expect(await advice()).toMatchObject({ table: 4, homework: [{ table: 4 }, { table: 4 }] });

    await teacher.ask("lesson.practise", { classId, table: 4 });
    const { games } = await teacher.ask("lesson.start", { classId });
    expect(teacher.parts.tribulation.settings).toMatchObject({
      edition: "junior",
      tieWindowMs: 200,
    });
    await teacher.ask("game.end", { game: games[0] });
    await nextRound(teacher);
    expect(teacher.parts.quickFacts.tables).toEqual([4]);
  });
});
