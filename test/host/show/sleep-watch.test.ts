import { expect, test } from "vitest";
import { say } from "../../../host/words/english.ts";
import { startGame, takeFloor, winDisks, scoresOn } from "../../support/lesson.ts";
import { memoryEngine } from "../../support/memory-engine.ts";

async function inAClaim() {
  const engine = await memoryEngine();
  const settings = { countdownSeconds: 0, claimSeconds: 5, penalty: "hand-back" };
  const game = await startGame(engine, null, { settings });
  await winDisks(engine, 0);
  await takeFloor(engine, 0);
  return { ...engine, game };
}

test.each([
  ["the host is frozen for 20 s", (clock) => (clock.time += 20_000)],
  ["the laptop sleeps with its monotonic clock stopped", (clock) => (clock.dateAt += 3_600_000)],
])("when %s in a claim, the game is paused with its time left", async (_, sleep) => {
  const engine = await inAClaim();
  sleep(engine.clock);
  await engine.clock.pass(10_000);
  const teacher = await engine.connect("teacher");
  expect(teacher.parts.tribulation.paused).toBe(true);
  expect(say(teacher.parts.notice)).toMatch(/asleep/);
  await teacher.ask("game.resume", { game: engine.game });
  const { phase } = teacher.parts.tribulation;
  expect([scoresOn({ teacher }), phase.name, teacher.parts.notice]).toEqual([
    [1, 0],
    "claim",
    null,
  ]);
  expect(phase.timer.endsAt - engine.clock.now()).toBeGreaterThan(4500);
});

test("a date set back by a year changes nothing, and the game is there after a restart", async () => {
  const engine = await inAClaim();
  const before = engine.teacher.parts.tribulation;
  engine.clock.dateAt -= 365 * 86_400_000;
  await engine.clock.pass(1000);
  expect(engine.teacher.parts.tribulation).toEqual(before);
  expect(scoresOn(await engine.restart())).toEqual([1, 0]);
});
