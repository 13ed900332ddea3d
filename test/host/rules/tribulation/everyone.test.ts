import { describe, expect, test } from "vitest";
import { say } from "../../../../host/words/english.ts";
import { GRID, table } from "../../../support/table.ts";

/** The disk has been up for 250 ms. */
const open = (settings, more) =>
  table({ settings: { mode: "everyone", ...settings }, ...more }).race();
const answer = (game, seat, sum, cells = [0, 2]) => game.do("claim", { seat, cells, sum });
const rightAnswer = (game, seat, agoMs = 0) =>
  game.do("claim", { seat, cells: [0, 2], sum: "5×7−3", at: game.now - agoMs });

test("the first right answer scores 3 and the others 1, once each", () => {
  const game = answer(answer(open(), 2, "7×5−3"), 0, "5*7-3");
  expect(() => answer(game, 2, "6×5+2", [14, 16])).toThrow(/already scored/);
  expect(game.wait(30_000).scores).toEqual([1, 0, 3]);
  expect(game.state.result).toMatchObject({ how: "hunted", lines: [{ finders: 2 }] });
});

test("the right line with the wrong sum is a miss, which locks for 5 s", () => {
  const game = answer(open(), 0, "5×7+3");
  expect(say(game.state.misses[0].why)).toBe("5 × 7 = 35, then 35 + 3 = 38, not 32.");
  expect(() => answer(game.wait(4999), 0, "5×7−3")).toThrow(/after a miss/);
  expect(answer(game.wait(1), 0, "5×7−3").wait(200).scores).toEqual([3, 0, 0]);
});

test("a sum must use the line's own digits", () => {
  expect(() => answer(open(), 0, "4×8+0")).toThrow(/not a sum/);
  expect(() => answer(open(), 0, undefined)).toThrow(/Build the sum/);
});

describe("first place", () => {
  /** Seat 1's answer was made 30 ms before seat 0's, and came 100 ms after it. */
  const overtake = (game) => rightAnswer(rightAnswer(game.wait(1000), 0).wait(100), 1, 130);

  test("goes by the stamps, and no points are given until it is certain", () => {
    const game = overtake(open());
    expect(game.wait(69).scores).toEqual([0, 0, 0]);
    expect(game.wait(1).scores).toEqual([1, 3, 0]);
    expect(rightAnswer(game, 2).scores).toEqual([1, 3, 1]);
    expect(game.state.result.seats).toEqual([1]);
  });

  test.each(["pass", "pause", "end"])("is settled by a %s, and no answer is lost", (step) => {
    expect(overtake(open()).do(step).scores).toEqual([1, 3, 0]);
  });

  test("decides a sudden death", () => {
    const game = open().do("end").do("suddenDeath", { grid: GRID }).live().wait(1000);
    const [{ cells, sum }] = game.do("pass").state.result.lines;
    game.do("undo").live();
    game.do("claim", { seat: 0, cells, sum }).wait(100);
    game.do("claim", { seat: 1, cells, sum, at: game.now - 130 });
    expect(game.wait(200).state.champion).toBe(1);
  });
});

test.each([
  ["the disk's clock", {}, 30_000, "ready"],
  ["the game's time limit", { huntSeconds: 300, timeLimitMinutes: 1 }, 57_000, "over"],
])("an answer counts if it was made before %s ran out", (_, settings, endMs, phase) => {
  const game = rightAnswer(open(settings).wait(endMs - 250 + 150), 0, 151);
  expect(() => rightAnswer(game, 1, 149)).toThrow(/Time is up/);
  expect([game.wait(50).phase, game.scores]).toEqual([phase, [3, 0, 0]]);
  expect(() => rightAnswer(game, 1)).toThrow(/Time is up/);
});
