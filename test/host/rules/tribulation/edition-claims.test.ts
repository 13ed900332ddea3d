import { describe, expect, test } from "vitest";
import { say } from "../../../../host/words/english.ts";
import { table } from "../../../support/table.ts";

/** A game on a grid of 1s whose top row starts with `line`. Red has buzzed for `disk`. */
function claiming(settings, line, disk, size = 7) {
  const grid = Array.from({ length: size * size }, (_, cell) => line[cell] ?? 1);
  return table({ settings, grid, disks: [disk] }).race();
}

function ruling(settings, line, disk, text) {
  const game = claiming(settings, line, disk).buzz(0).claim(text);
  return game.scores[0] === 1 ? game.state.result.lines[0].sum : say(game.state.misses[0].why);
}

describe("with tiles of two figures", () => {
  const twelve = { edition: "twelve" };

  test.each(["a1c1", "b1 12x7-10", "b1 12 7 10", "b112710", "b1 12-7-10", "a1c1 (12*7)-10"])(
    "%s wins 74",
    (text) => expect(ruling(twelve, [12, 7, 10], 74, text)).toBe("12×7−10"),
  );

  test("a sum with its signs is judged as typed", () => {
    expect(ruling(twelve, [12, 7, 10], 74, "b1 12x7+10")).toBe(
      "12 × 7 = 84, then 84 + 10 = 94, not 74.",
    );
    expect(ruling(twelve, [12, 7, 10], 94, "b1 10+12x7")).toBe("12×7+10");
  });

  test("figures are split as the line has them", () => {
    expect(ruling(twelve, [11, 2, 3], 25, "b1 1123")).toBe("11×2+3");
    expect(ruling(twelve, [1, 12, 3], 15, "b1 1123")).toBe("1×12+3");
    expect(() => ruling(twelve, [11, 2, 3], 15, "b1 1x12+3")).toThrow(/not a sum/);
    expect(() => ruling(twelve, [12, 7, 10], 74, "b1 12x7-11")).toThrow(/holds 12, 7 and 11/);
  });
});

describe("with negative tiles", () => {
  const negatives = { edition: "negatives" };

  test.each([
    ["a1c1", "(−3)×2+(−4)"],
    ["b1 -3x2+-4", "(−3)×2+(−4)"],
    ["b1 (-3)x2+(-4)", "(−3)×2+(−4)"],
    ["b1 -3x2-4", "(−3)×2+(−4)"],
    ["b1 -3 2 -4", "(−3)×2+(−4)"],
    ["b1 2(-3)+(-4)", "2×(−3)+(−4)"],
    ["a1c1 −3×2+(−4)", "(−3)×2+(−4)"],
  ])("%s wins −10", (text, sum) => expect(ruling(negatives, [-3, 2, -4], -10, text)).toBe(sum));

  test("taking a negative away is not adding it", () => {
    expect(ruling(negatives, [-3, 2, -4], -2, "b1 -3x2--4")).toBe("(−3)×2−(−4)");
    expect(ruling(negatives, [-3, 2, -4], -2, "b1 -3x2-4")).toBe(
      "(−3) × 2 = −6, then (−6) + (−4) = −10, not −2.",
    );
  });

  test("a sign that was left out is a slip of typing, and costs nothing", () => {
    expect(() => ruling(negatives, [-3, 2, -4], 10, "b1 3x2+4")).toThrow(/with −3, 2 and −4/);
  });

  test("0 is a tile and a disk like any other", () => {
    expect(ruling(negatives, [0, -3, 0], 0, "b1 0x-3+0")).toBe("0×(−3)+0");
    expect(ruling(negatives, [-3, 2, -4], 0, "a1c1")).toBe(
      "−3, 2 and −4 do not make 0. Nearest: (−3) × 2 = −6, then (−6) − (−4) = −2.",
    );
  });

  test("a bracket may be below zero", () => {
    const settings = { ...negatives, brackets: true };
    expect(ruling(settings, [-3, 2, -4], -14, "b1 2x(-3+-4)")).toBe("2×((−3)+(−4))");
  });
});

test("a line that makes the disk without the table is told so, and wins nothing", () => {
  const sevens = { focusTables: [7] };
  expect(ruling(sevens, [5, 6, 7], 23, "a1c1")).toBe(
    "5 × 6 = 30, then 30 − 7 = 23. Good sum! Now find one that multiplies by 7.",
  );
  expect(ruling(sevens, [5, 6, 7], 37, "b1 6x7-5")).toBe("6×7−5");
});

test("in order, the middle cell must be multiplied", () => {
  expect(ruling({ inOrder: true }, [5, 7, 3], 26, "a1c1")).toBe("7×3+5");
  expect(ruling({ inOrder: true }, [5, 7, 3], 22, "a1c1")).toBe(
    "5 × 3 = 15, then 15 + 7 = 22. Good sum! But today the middle number, 7, must be multiplied.",
  );
});

test("the junior grid has no column F", () => {
  const game = claiming({ edition: "junior" }, [4, 5, 2], 18, 5).buzz(0);
  expect(() => game.claim("d1f1")).toThrow(/two ends/);
  expect(game.claim("b1452").scores).toEqual([1, 0, 0]);
});

test.each([
  [
    { focusTables: [7] },
    [12, 7, 10],
    74,
    "Which numbers in the 7 times table are close to 74?",
    "12×7",
  ],
  [{ edition: "twelve" }, [12, 7, 10], 74, "Think of the 12 times table.", "12×7"],
  [
    { edition: "negatives" },
    [-3, 2, -4],
    14,
    "Start with two numbers that multiply to 12.",
    "(−3)×(−4)",
  ],
])("the hints of %j lead to a line that counts", (settings, line, disk, first, product) => {
  const game = claiming(settings, line, disk);
  const hint = () => say(game.do("hint").state.play.hint.clue);
  expect([hint(), hint()]).toEqual([first, `Look for ${product}, in row 1.`]);
});
