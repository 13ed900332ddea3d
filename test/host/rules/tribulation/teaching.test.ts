import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { range } from "../../../../host/rules/lists.ts";
import { homeworkAnswers, homeworkOf } from "../../../../host/rules/tribulation/homework.ts";
import { sheetCode } from "../../../../host/rules/tribulation/sheet-code.ts";
import { sumsOf } from "../../../../host/rules/tribulation/sums.ts";
import { hintedTable } from "../../../../host/rules/tribulation/turns.ts";
import { recapOf, stoneOnShow } from "../../../../host/rules/tribulation/whole-class.ts";
import { briefWorking, working } from "../../../../host/rules/tribulation/working.ts";
import { say } from "../../../../host/words/english.ts";
import { sumWorkedBy, workOut } from "../../../support/brute-force.ts";
import { table } from "../../../support/table.ts";

test.each([
  ["6×2+7", "6 × 2 = 12, then 12 + 7 = 19"],
  ["6×(7+1)", "7 + 1 = 8, then 6 × 8 = 48"],
  ["6×7−2×3", "6 × 7 = 42 and 2 × 3 = 6, then 42 − 6 = 36"],
  ["(6+2)×(7−3)", "6 + 2 = 8 and 7 − 3 = 4, then 8 × 4 = 32"],
  ["(−3)×2−(−4)", "(−3) × 2 = −6, then (−6) − (−4) = −2"],
  ["0×(−3)+1", "0 × (−3) = 0, then 0 + 1 = 1"],
  ["8×3", "8 × 3 = 24"],
])("%s is worked as %s", (sum, words) => expect(say(working(sum))).toBe(words));

test.each([[[12, 2, 1]], [[-4, -1, 0]], [[2, 12, 2, 1]], [[-3, 3, -1, 2]]])(
  "every sum of %j is worked in right steps",
  (digits) => {
    for (const { text, value } of sumsOf(digits, { edition: "negatives", brackets: true })) {
      expect(workOut(sumWorkedBy(briefWorking(text))) + 0).toBe(value);
    }
  },
);

test("the first hint lays out its table, and she can keep that up", () => {
  const game = table().race();
  expect([hintedTable(game.state), hintedTable(game.do("hint").state)]).toEqual([null, 7]);
  const kept = table({ settings: { showMultiples: true } }).do("turn");
  expect([hintedTable(kept.state), hintedTable(kept.live().state)]).toEqual([null, 7]);
  expect(hintedTable(kept.do("pause").state)).toBe(null);
});

const whiteboards = (settings) => table({ settings: { mode: "whiteboards", ...settings } }).race();

test("a stepping stone leads to its disk, is checked, and counts for nothing", () => {
  const game = whiteboards({ steppingStones: true });
  expect(stoneOnShow(game.state)).toMatchObject({ value: 30, sum: "6×5" });
  expect(() => game.do("stone")).toThrow(/Show me/);
  game.do("showMe");
  expect(say(game.do("stone", { cells: [1, 0] }).state.checked.why)).toBe("5 × 7 = 35, not 30.");
  expect(game.do("stone", { cells: [15, 14] }).state.checked.why).toBe(null);
  expect(() => game.do("stone", { cells: [0, 14] })).toThrow(/two cells that touch/);
  expect(game.do("stone").state).toMatchObject({
    checked: { cells: [14, 15], disk: 30 },
    answers: [],
    found: [],
  });
  expect(() => whiteboards().do("showMe").do("stone")).toThrow(/no stepping stone/);
});

test("a recap's facts are those that children find hardest, not the largest", () => {
  const products = [
    [6, 7],
    [4, 8],
    ...[...range(3, 9), 11].flatMap((a) => [
      [a, 10],
      [a, 12],
    ]),
  ];
  const found = products.map(([a, b]) => ({
    disk: a * b + 1,
    digits: [a, b, 1],
    sum: `${a}×${b}+1`,
    turned: false,
  }));
  const { lines, facts } = recapOf({ ...table().state, found });
  expect(facts.map(String)).toEqual(expect.arrayContaining(["4,8", "6,7"]));
  expect(facts.filter((fact) => fact.includes(10))).toEqual([]);
  expect(lines.map(({ sum }) => sum)).toEqual(expect.arrayContaining(["4×8+1", "6×7+1"]));
});

const MATHS = [
  {},
  ...[...range(2, 12).map((one) => [one]), [7, 8], [6, 7, 8, 9, 11, 12]].map((focusTables) => ({
    focusTables,
  })),
];
const sheetsOf = (maths, number) =>
  [1, 2, 3].map((level) =>
    homeworkOf(sheetCode({ ...maths, four: false, brackets: false, number, level, revised: true })),
  );

test.each(MATHS)("the easiest sheet of %j has easy facts, and the next shares no disk", (maths) => {
  for (const number of range(1, 5)) {
    const [easier, middle, harder] = sheetsOf(maths, number);
    expect([easier.grid.length, easier.stones]).toEqual([25, easier.disks.slice(0, 3)]);
    expect([easier, middle, harder].map(({ disks }) => new Set(disks).size)).toEqual([8, 8, 8]);
    for (const { factors } of easier.disks.flatMap((disk) => homeworkAnswers(easier, disk))) {
      expect(factors.some((factor) => [2, 3, 4, 5, 10].includes(factor))).toBe(true);
      expect(["4,8", "8,4"]).not.toContain(String(factors));
    }
    const others = maths.focusTables ? [...easier.disks, ...harder.disks] : harder.disks;
    expect(middle.disks.filter((disk) => others.includes(disk))).toEqual([]);
  }
});

// These codes are on paper. If this fails, put the recipe back: never change the digest.
test("the revised homework holds for ever", () => {
  const sheets = MATHS.flatMap((maths, at) => sheetsOf(maths, at * 229));
  const text = JSON.stringify(sheets.map(({ grid, disks, stones }) => [grid, disks, stones]));
  expect(createHash("sha256").update(text).digest("hex")).toBe(
    "71f089f92cbdda0ec16b8fe3d6fa3eb854ab0f06f75055c9d843c6ede41d4a65",
  );
});
