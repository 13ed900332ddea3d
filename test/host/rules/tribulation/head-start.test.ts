import { expect, test } from "vitest";
import { table } from "../../../support/table.ts";

const seats = [{}, { handicap: { waitSeconds: 4 } }];

test("a buzzer that gives a head start opens that long after each reveal, by the press's stamp", () => {
  const game = table({ seats });
  for (const _ of [1, 2]) {
    game.race().wait(3749);
    expect(game.buzz(1).floor).toBe(null);
    expect(game.wait(100).press(1, 100).do("close-race").floor).toBe(null);
    expect(game.press(1, 99).do("close-race").floor).toBe(1);
    game.claim("a1c1");
  }
  expect(game.scores).toEqual([0, 2]);
});

test("the others race at once, and a wrong claim neither ends the wait nor begins it again", () => {
  const game = table({ seats }).race().wait(1750).buzz(0).claim("a2c2").live();
  expect(game.buzz(0, 1).floor).toBe(null);
  expect(game.wait(1750).buzz(0, 1).floor).toBe(1);
});

test("a pause does not use up a head start", () => {
  const game = table({ seats }).race().do("pause").do("resume").live();
  expect(game.wait(3400).buzz(1).floor).toBe(null);
  expect(game.wait(100).buzz(1).floor).toBe(1);
});

test("a computer gives its head start too", () => {
  const rival = { paceSeconds: 1, slipRate: 0 };
  const game = table({ seats: [{}, { ...seats[1], rival }] }).race();
  expect(game.wait(3700).do("close-race").floor).toBe(null);
  expect(game.wait(100).do("close-race").floor).toBe(1);
});

test("round the table, a finger that is left on the grid does not stop the clock", () => {
  const game = table({ settings: { mode: "round-table" } })
    .race()
    .buzz(0)
    .wait(4000);
  expect(game.do("draft", { cells: [0] }).wait(4999).floor).toBe(0);
  expect(game.wait(1).state.misses).toMatchObject([{ seat: 0, fault: "late" }]);
});
