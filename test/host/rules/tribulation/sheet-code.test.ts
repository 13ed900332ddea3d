import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { runToEnd } from "../../../../host/rules/tribulation/generator.ts";
import { drawSheets, readSheetCode } from "../../../../host/rules/tribulation/sheet-code.ts";
import { SHEET_COUNT, sheetCode } from "../../../../host/rules/tribulation/sheet-code.ts";
import { sheetGrid } from "../../../../host/rules/tribulation/sheet-code.ts";
import { brokenGuarantees, bruteForce, VARIANTS } from "../../../support/brute-force.ts";

const gridOf = (code) => runToEnd(sheetGrid(readSheetCode(code)));
const anyId = fc.record(
  { four: fc.boolean(), brackets: fc.boolean(), number: fc.nat(SHEET_COUNT - 1) },
  { requiredKeys: ["four", "number"] },
);

// These codes are on paper. If one of these fails, put the recipe back: never change the values.
describe("printed codes hold for ever", () => {
  it.each([
    ["TCP-27N", "3426117 3398922 4566757 9562364 1946847 5288243 5375118"],
    ["FCP-279", "5753198 6956183 8242671 6234873 1556933 1278445 9227446"],
  ])("%s", (code, rows) => {
    expect(gridOf(code).join("")).toBe(rows.replaceAll(" ", ""));
  });

  it("and so do 400 more, from end to end of the range", () => {
    const hash = createHash("sha256");
    for (let at = 0; at < 400; at++) {
      const code = sheetCode({ four: at % 2 === 1, number: at * 701 });
      hash.update(code + gridOf(code).join(""));
    }
    expect(hash.digest("hex")).toBe(
      "ac63f150f8864a5b4a31e815de2ab9ea44a13a2e34b96cc31c0867ff45537156",
    );
  });
});

it.each([
  ["CCP-277", false, false, "TCP-27N"],
  ["DCP-278", false, true, "TCP-27N"],
  ["HCP-27C", true, false, "FCP-279"],
  ["JCP-27D", true, true, "FCP-279"],
])("%s holds its rules: four %s, brackets %s, on the grid of %s", (code, four, brackets, older) => {
  expect(readSheetCode(code)).toMatchObject({ four, brackets });
  expect(readSheetCode(older).brackets).toBeUndefined();
  expect(gridOf(code)).toEqual(gridOf(older));
});

it.each(VARIANTS)("a pack for %o has codes that say so", (variant) => {
  const [id] = drawSheets(1, 1, variant);
  expect(readSheetCode(sheetCode(id))).toMatchObject(variant);
});

it("gives grids that reach every disk by rows and columns", () => {
  fc.assert(
    fc.property(anyId, (id) => {
      const grid = gridOf(sheetCode(id));
      expect(bruteForce(grid, { four: id.four }, { straight: true })).not.toContainEqual([]);
      if (!id.four) expect(brokenGuarantees(grid)).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

it("reads a code however it is typed", () => {
  for (const typed of ["tcp27n", " TCP 27N ", "tcp–27n", "ＴＣＰ－２７Ｎ"]) {
    expect(sheetCode(readSheetCode(typed))).toBe("TCP-27N");
  }
});

it("catches every wrong sign, and every pair that has changed places", () => {
  fc.assert(
    fc.property(anyId, (id) => {
      const code = Array.from(sheetCode(id).replace("-", ""));
      expect(readSheetCode(code.join(""))).toEqual(id);
      const slips = code.flatMap((sign, at) => [
        ...Array.from("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", (wrong) => code.with(at, wrong)),
        ...code.map((other, from) => code.with(at, other).with(from, sign)),
      ]);
      for (const slip of slips.map((signs) => signs.join(""))) {
        if (slip !== code.join("")) expect(() => readSheetCode(slip)).toThrow(/against the sheet/);
      }
    }),
    { numRuns: 15 },
  );
});

it.each([
  ["TCP-27", /six letters and digits/],
  ["TCP-Z7N", /"Z"/],
  ["222-222", /newer release/],
])("says what is wrong with %s", (code, message) => {
  expect(() => readSheetCode(code)).toThrow(message);
});
