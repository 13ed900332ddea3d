import { expect, test } from "vitest";
import { headlineOf } from "../../../../display/games/tribulation/stage/headlines.ts";
import { tribulation } from "../../../../host/rules/tribulation/rules.ts";
import { solve } from "../../../../host/rules/tribulation/sums.ts";
import stage from "../../../../host/words/en/stage-tribulation.json";
import common from "../../../../host/words/en/common.json";
import { setWords } from "../../../../host/words/page.ts";
import { MIXED } from "../../../support/brute-force.ts";
import { memoryEngine } from "../../../support/memory-engine.ts";
import { GRID, table } from "../../../support/table.ts";
import { startSeats } from "../../../support/start.ts";

setWords({ common, stage });

/** The first and third of three teams have won a disk each, and the game is over. */
async function level() {
  const { teacher, clock } = await memoryEngine();
  const settings = { diskCount: 2, countdownSeconds: 0, lowestDisk: 20, highestDisk: 30 };
  const plan = { seats: [{}, {}, {}], grid: MIXED, settings };
  const game = await startSeats(teacher, plan);
  const view = () => teacher.parts.tribulation;
  const ask = (type, body = {}) => teacher.ask(type, { game, ...body });
  async function win(seat) {
    await clock.pass(300);
    await ask("tribulation.floor", { seat });
    const [{ line }] = solve(view().grid, view().settings, view().disk);
    await ask("tribulation.claim", { cells: line });
    await ask("tribulation.turn");
  }
  await ask("tribulation.turn");
  await win(0);
  await win(2);
  return { view, ask, win };
}

test("no winner is announced until the teacher has chosen, and an undo lets her choose again", async () => {
  const { view, ask } = await level();
  const shown = () => [
    headlineOf(view()).title,
    view().actions.includes("tribulation.suddenDeath"),
  ];
  expect(shown()).toEqual(["Level at the top!", true]);
  await ask(view().nextAction);
  expect(shown()).toEqual(["Joint winners!", false]);
  await ask("game.undo");
  expect(shown()).toEqual(["Level at the top!", true]);
});

test("sudden death is on a fresh grid, which an undo cannot draw again", async () => {
  const { view, ask, win } = await level();
  await ask("tribulation.suddenDeath");
  const { grid } = view();
  expect(grid).not.toEqual(MIXED);
  await ask("game.undo");
  expect(view().grid).toEqual(MIXED);
  await ask("tribulation.suddenDeath");
  expect(view().grid).toEqual(grid);
  await win(2);
  expect(headlineOf(view()).detail).toBe("Winner, by sudden death!");

  await ask("tribulation.recap");
  const { lines, facts } = view().phase.recap;
  const products = lines.map(({ sum }) => sum.match(/\d+/g).slice(0, 2).map(Number).sort().join());
  expect(new Set(facts.map(({ a, b }) => `${a},${b}`))).toEqual(
    new Set(products.filter((pair) => !pair.startsWith("1,"))),
  );
});

test("a sudden death that was stored with no grid replays on the game's own", () => {
  const { state } = table().do("end");
  const stored = { type: "turned", disk: 32, stage: "sudden-death", opensAt: 0, lifted: [] };
  expect(tribulation.evolve(state, { ...stored, contenders: [0, 1] }, 0).setup.grid).toEqual(GRID);
});
