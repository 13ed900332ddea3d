import { describe, expect, test } from "vitest";
import { say } from "../../../../host/words/english.ts";
import { GRID, table } from "../../../support/table.ts";

const onFloor = (options) => table(options).race().buzz(0);
const handicapped = (handicap, more) => onFloor({ seats: [{ handicap }, {}], ...more });
const why = (game) => say(game.state.misses[0].why);

describe("naming a line", () => {
  test.each([
    "a1c1",
    "C1A1",
    " a1 - c1 ",
    "a1b1c1",
    "b1573",
    "b1753",
    "B1: 5×7−3",
    "a3c3",
    "f7744",
  ])("%j wins 32", (text) => expect(onFloor().claim(text).scores[0]).toBe(1));

  test.each([
    ["573", /two ends/],
    ["", /two ends/],
    ["h1j1", /two ends/],
    ["a1a4", /A1 and A4 do not mark a line/],
    ["a1a1", /do not mark a line/],
    ["a1b1c2", /do not mark a line/],
    ["f1a2", /do not mark a line/],
    ["a1573", /No line with A1 in the middle holds 5, 7 and 3/],
  ])("the slip %j costs the team nothing", (text, cause) => {
    const game = onFloor();
    expect(() => game.claim(text)).toThrow(cause);
    expect(game.claim("a1c1").scores[0]).toBe(1);
  });

  test("a wrong line says what it does make", () => {
    const game = onFloor({ disks: [33] }).claim("a1c1");
    expect(why(game)).toBe("5, 7 and 3 do not make 33. Nearest: 5 × 7 = 35, then 35 − 3 = 32.");
  });

  test("in a spoken sum the first two digits are the ones multiplied", () => {
    expect(why(onFloor().claim("b1537"))).toBe("5 × 3 = 15, then 15 + 7 = 22, not 32.");
  });

  test.each([
    "b1 5*7-3",
    "b1 5x7-3",
    "B1 5X7-3",
    "b1 5·7–3",
    "b1 (5*7)-3",
    "b1 (5*7-3)",
    "b1 57-3",
    "b1 5*7 3",
    "b1-5-7-3",
    "a1c1 5x7-3",
  ])("the typed sum %j wins 32", (text) =>
    expect(onFloor().claim(text).state.result.lines[0].sum).toBe("5×7−3"),
  );

  test.each([
    ["b1 5*7+3", "5 × 7 = 35, then 35 + 3 = 38, not 32."],
    ["b1 57+3", "5 × 7 = 35, then 35 + 3 = 38, not 32."],
    ["b1 3+5x7", "5 × 7 = 35, then 35 + 3 = 38, not 32."],
    ["a1c1 5*3+7", "5 × 3 = 15, then 15 + 7 = 22, not 32."],
  ])("%j is judged as typed", (text, told) => expect(why(onFloor().claim(text))).toBe(told));

  test.each(["b1 3-5*7", "b1 5+7+3", "b1 5*7*3", "b1 5*(7-3)", "a1c1 4*8+1"])(
    "%j is no sum of this game, and costs nothing",
    (text) => expect(() => onFloor().claim(text)).toThrow(/not a sum that this game allows/),
  );

  test("the product is never taken from the third digit", () => {
    expect(onFloor({ disks: [4] }).claim("a1a3").scores[0]).toBe(0);
    expect(onFloor({ disks: [6] }).claim("b1d1").scores[0]).toBe(0);
  });

  test("only the seat with the floor may claim, and a claim sent twice scores once", () => {
    const game = onFloor();
    expect(() => game.claim("a1c1", 1)).toThrow(/Another seat/);
    expect(() => game.claim("a1c1", 0).claim("a1c1", 0)).toThrow(/Nobody has the floor/);
    expect(game.scores).toEqual([1, 0, 0]);
  });
});

describe("variants", () => {
  test.each([
    [{}, 50, "b1573", undefined],
    [{ brackets: true }, 50, "b1573", "5×(7+3)"],
    [{ brackets: true }, 36, "b1573", "(5+7)×3"],
    [{ brackets: true }, 50, "b1 5(7+3)", "5×(7+3)"],
    [{ brackets: true }, 50, "b1 5*7+3", undefined],
    [{ brackets: true }, 32, "b1 5*(7-3)", undefined],
    [{ four: true }, 38, "a1d1 5x7+3x1", "5×7+3×1"],
    [{ four: true }, 38, "a1d1 5x7-3x1", undefined],
    [{ four: true }, 38, "a1d1", "5×7+3×1"],
    [{ four: true }, 48, "a1d1", undefined],
    [{ four: true, brackets: true }, 48, "d1a1", "(5+7)×(3+1)"],
  ])("with %j, disk %i from %s is %s", (settings, disk, text, sum) => {
    expect(onFloor({ settings, disks: [disk] }).claim(text).state.result?.lines[0].sum).toBe(sum);
  });

  test("lines of four are named by their ends", () => {
    expect(() => onFloor({ settings: { four: true } }).claim("b1573")).toThrow(/two ends/);
  });
});

describe("handicaps", () => {
  test("a refused claim names the handicap", () => {
    expect(why(handicapped({ bannedDigit: 7 }).claim("a1c1"))).toMatch(/7 is .* banned digit/);
    expect(why(handicapped({ corner: "top-left" }).claim("e7g7"))).toMatch(/subgrid, the top-left/);
    expect(why(handicapped({ lines: 2 }).claim("a1c1").wait(5000))).toMatch(/needs more lines/);
  });

  test.each([
    [2, ["a1c1"], "One line was right, but this team needed another."],
    [3, ["a1c1"], "One line was right, but this team needed another 2."],
    [3, ["a1c1", "a3c3"], "2 lines were right, but this team needed another."],
  ])("a team that needs %i lines, and has only %j, is told so", (lines, shown, told) => {
    const game = handicapped({ lines });
    for (const text of shown) game.claim(text);
    expect(why(game.do("reject"))).toBe(told);
  });

  test("two lines must be different ones, each with its own time", () => {
    const game = handicapped({ lines: 2 }).wait(4000).claim("a1c1").wait(4000);
    expect(() => game.claim("c1a1")).toThrow(/already counted/);
    expect(game.claim("a3c3").scores).toEqual([1, 0]);
    expect(game.state.result.lines.map(({ sum }) => sum)).toEqual(["5×7−3", "6×5+2"]);
  });

  test("one that leaves no way to make the disk is lifted for that disk", () => {
    const game = handicapped({ bannedDigit: 7, lines: 2 });
    expect(game.state.play.lifted).toEqual([0]);
    expect(game.claim("a1c1").scores).toEqual([1, 0]);
  });

  test("a spoken claim that fits two lines takes the one that the seat may use", () => {
    // A2–C2 and B1–B3 both hold 5, 7 and 3; only the first is in the bottom-left corner.
    const grid = Object.assign(GRID.with(0, 1), { 1: 5, 7: 5, 8: 7, 9: 3, 15: 3 });
    const game = handicapped({ corner: "bottom-left" }, { grid }).claim("b2573");
    expect(game.state.result.lines[0].cells).toEqual([7, 8, 9]);
  });
});
