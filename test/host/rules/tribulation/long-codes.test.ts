import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, it } from "vitest";
import { range } from "../../../../host/rules/lists.ts";
import { runToEnd } from "../../../../host/rules/tribulation/generator.ts";
import { homeworkOf } from "../../../../host/rules/tribulation/homework.ts";
import { conflictIn } from "../../../../host/rules/tribulation/grid.ts";
import { LONG_SHEET_COUNT, readSheetCode } from "../../../../host/rules/tribulation/sheet-code.ts";
import { sheetCode, sheetGrid } from "../../../../host/rules/tribulation/sheet-code.ts";
import { EDITION_NAMES, TABLES, variantOf } from "../../../../host/rules/variant.ts";
import { linesByDisk } from "../../../support/brute-force-editions.ts";

const MATHS = [
  ...EDITION_NAMES.map((edition) => ({ edition })),
  ...TABLES.map((table) => ({ focusTables: [table] })),
  { focusTables: [6, 7, 8] },
];
const VARIANTS = MATHS.flatMap((maths) =>
  [{}, { brackets: true }, { four: true }, { inOrder: true }].map((rule) => ({
    brackets: false,
    four: false,
    ...maths,
    ...rule,
  })),
).filter((variant) => !conflictIn(variant));

const anyId = fc
  .tuple(
    fc.oneof(
      fc.record({ edition: fc.constantFrom(...EDITION_NAMES) }),
      fc.record({ focusTables: fc.subarray([...TABLES], { minLength: 1, maxLength: 6 }) }),
    ),
    fc.record({ brackets: fc.boolean(), four: fc.boolean(), inOrder: fc.boolean() }),
    fc.record({ number: fc.nat(LONG_SHEET_COUNT - 1), level: fc.constantFrom(1, 2, 3) }),
  )
  .map(([maths, rules, sheet]) => ({ ...variantOf({ ...maths, ...rules }), ...sheet }))
  .filter((id) => !conflictIn(id));

it("a long code gives back its rules, number and level, and catches any one wrong sign", () => {
  const holds = fc.property(
    anyId,
    fc.nat(8),
    fc.constantFrom(..."2C9KY".split("")),
    (id, place, sign) => {
      const code = sheetCode(id);
      expect(code).toMatch(/^K\w\w-\w{3}-\w{3}$/);
      expect(readSheetCode(code.toLowerCase())).toEqual(id);
      const signs = Array.from(code.replaceAll("-", ""));
      fc.pre(signs[place] !== sign);
      expect(() => readSheetCode(signs.with(place, sign).join(""))).toThrow(/slip/);
    },
  );
  fc.assert(holds, { seed: 1, numRuns: 500 });
});

it("a code for rules that cannot be played is not known, and a class's sheet is no homework", () => {
  const id = { focusTables: [7], brackets: false, number: 5 };
  expect(() => readSheetCode(sheetCode({ ...id, four: true }))).toThrow(/not known/);
  expect(() => homeworkOf(sheetCode({ ...id, four: false }))).toThrow(/not for homework/);
});

// These codes are on paper. If this fails, put the recipe back: never change the digest.
it("printed homework holds for ever, and each of its eight disks can be made", () => {
  const hash = createHash("sha256");
  VARIANTS.forEach((variant, at) => {
    const number = at * 229;
    const grid = runToEnd(sheetGrid({ ...variant, number }));
    const lines = linesByDisk(grid, variant);
    for (const level of [1, 2, 3]) {
      const code = sheetCode({ ...variant, number, level });
      const homework = homeworkOf(code);
      expect(homework.grid).toEqual(grid);
      expect(new Set(homework.disks.filter((disk) => lines.has(disk))).size, code).toBe(8);
      hash.update(JSON.stringify([code, grid, homework.disks]));
    }
  });
  expect(hash.digest("hex")).toBe(
    "c204064e7ce41f6bd8637c14dde520fcaaf7e88da2996e564921abdf3361cbc8",
  );
});

it.each([
  { edition: "classic" },
  { edition: "junior" },
  { edition: "twelve" },
  { edition: "negatives" },
])("each level of %j has fewer lines to find than the one before", (maths) => {
  const [easier, middle, harder] = [1, 2, 3].map((level) =>
    range(1, 5).flatMap((number) => {
      const { grid, disks } = homeworkOf(sheetCode({ ...maths, four: false, number, level }));
      const lines = linesByDisk(grid, maths);
      return disks.flatMap((disk) => lines.get(disk));
    }),
  );
  expect([easier.length > middle.length, middle.length > harder.length]).toEqual([true, true]);
});

it("each level of a table asks for larger products than the one before", () => {
  const [easier, middle, harder] = [1, 2, 3].map((level) =>
    TABLES.flatMap(
      (table) =>
        homeworkOf(sheetCode({ focusTables: [table], four: false, number: 1, level })).disks,
    ).reduce((sum, disk) => sum + disk),
  );
  expect([easier < middle, middle < harder]).toEqual([true, true]);
});
