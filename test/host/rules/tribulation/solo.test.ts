import { describe, expect, test } from "vitest";
import { table } from "../../../support/table.ts";

const COMPUTER = { rival: { paceSeconds: 20, slipRate: 0 } };
const alone = (settings) => table({ seats: [{}], settings }).race();
const versus = (settings) => table({ seats: [{}, COMPUTER], settings }).race();
const point = (game) => game.do("draft", { text: "a" });
const letGo = (game) => game.do("draft", { text: "" });

/** Waits until the computer has pressed, and gives the time. */
function computerPresses(game) {
  while (game.phase === "race" && game.state.phase.presses.length === 0) game.wait(100);
  return game.state.phase.presses[0].at;
}

test.each([
  ["alone", alone],
  ["against the computer", versus],
])("%s, a cell that is clicked and let go changes nothing", (_, start) => {
  const game = start();
  const before = game.state;
  expect(letGo(point(game).wait(2000)).state).toEqual(before);
  expect(game.wait(6000).state.misses).toEqual([]);
});

test("a claim that was buzzed for, or has a line already, cannot be let go", () => {
  expect(letGo(point(alone().buzz(0))).phase).toBe("claim");
  const game = table({ seats: [{ handicap: { lines: 2 } }] }).race();
  expect(letGo(point(point(game).claim("a1c1"))).phase).toBe("claim");
});

describe("against the computer", () => {
  test.each([
    [{}, 5000],
    [{ claimSeconds: null }, 30_000],
  ])("with %j, a begun claim runs out after %i ms", (settings, ms) => {
    const game = point(point(versus(settings)).wait(ms - 1));
    expect(game.phase).toBe("claim");
    expect(game.wait(1).state.misses).toMatchObject([{ seat: 0, fault: "late" }]);
  });

  test("a claim that was buzzed for has its full time once it is begun, and no more", () => {
    const game = point(versus().buzz(0).wait(4000)).wait(4999);
    expect(point(letGo(game)).phase).toBe("claim");
    expect(game.wait(1).phase).toBe("countdown");
  });

  test("clicking and letting go does not hold it up", () => {
    const game = versus();
    for (let clicks = 0; clicks < 2; clicks++) letGo(point(game).wait(4000));
    expect(computerPresses(game)).toBe(computerPresses(versus()));
  });

  test.each(["reject", "pass"])("its claim cannot be taken from it by a %s", (step) => {
    const game = versus();
    computerPresses(game);
    expect(() => game.do("close-race").do(step)).toThrow(/computer has the floor/);
    expect(game.wait(1500).scores).toEqual([0, 1]);
  });
});

test.each([
  [
    "a wrong claim, a hint and a pass",
    false,
    (game) => game.claim("a2c2").live().do("hint").do("pass"),
  ],
  ["answers shown", true, (game) => game.do("show-answers")],
  ["answers shown during a click", true, (game) => letGo(point(game).do("show-answers"))],
  ["answers shown between disks", true, (game) => game.claim("a1c1").do("show-answers")],
  ["answers shown after the end", false, (game) => game.do("end").do("show-answers")],
  ["the other lines listed after each disk", true, () => alone({ showMissed: true })],
  ["an undo", true, (game) => game.claim("a2c2").do("undo")],
  ["a ruling", true, (game) => point(game).do("reject")],
])("a game with %s counts as helped: %s", (_, helped, play) => {
  expect(play(alone()).state.helped).toBe(helped);
});
