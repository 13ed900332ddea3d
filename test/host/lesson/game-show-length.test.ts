import { expect, test } from "vitest";
import { seededRandom } from "../../../host/rules/random.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { PACES, playModel, startShow } from "../../support/show-model.ts";

const cases = Object.keys(PACES).flatMap((pace) => [10, 20, 30].map((minutes) => [pace, minutes]));

test.each(cases)(
  "with %s teams, a show of %i minutes ends within a tenth of that",
  async (pace, minutes) => {
    for (const teams of [2, 8, 12]) {
      const engine = await memoryEngine({ seed: teams });
      await startShow(engine.teacher, { teams, show: { minutes } });
      await playModel(engine, { teams, pace: PACES[pace], random: seededRandom(teams) });
      expect(Math.abs(engine.clock.now() / 60_000 / minutes - 1)).toBeLessThan(0.1);
      expect(engine.registry.featured.state.done.game).toBe(5);
      engine.crash();
    }
  },
);

test("the demonstration plays the usual rounds to a winner by itself, within three minutes", async () => {
  const { teacher, clock, registry } = await memoryEngine();
  const seats = Array(4).fill({ rival: { paceSeconds: 4, slipRate: 0.1 } });
  await teacher.ask("lesson.start", {
    classId: null,
    plan: { activity: "show", show: { isDemonstration: true }, teams: seats },
  });
  while (clock.now() < 180_000 && teacher.parts.gameShow.results?.toCome.length !== 0) {
    await clock.pass(1000);
  }
  const { rounds, results } = teacher.parts.gameShow;
  expect(rounds).toEqual(["questions", "buzzer", "whiteboards", "final"]);
  expect(results.teams.some(({ place }) => place === 1)).toBe(true);
  for (const game of registry.running) {
    expect(game.outcome.seats.some(({ score }) => score > 0)).toBe(true);
  }
});
