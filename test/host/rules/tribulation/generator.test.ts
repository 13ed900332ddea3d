import fc from "fast-check";
import { expect, it } from "vitest";
import { CLASSIC, inCorner } from "../../../../host/rules/tribulation/grid.ts";
import { anyLine, generateGrid } from "../../../../host/rules/tribulation/generator.ts";
import { LineCounts } from "../../../../host/rules/tribulation/line-counts.ts";
import {
  anyGrid,
  anyHandicap,
  brokenGuarantees,
  bruteForce,
  DISKS,
  MIXED,
  VARIANTS,
} from "../../../support/brute-force.ts";

it("keeps all four guarantees, with the boxed tiles", () => {
  expect(brokenGuarantees(MIXED)).toContain("four lines");
  for (const seed of [0, ...DISKS, 2 ** 32 - 1]) {
    expect(brokenGuarantees(generateGrid(seed)), `seed ${seed}`).toEqual([]);
  }
});

it("gives one grid for each seed", () => {
  expect(generateGrid(7)).toEqual(generateGrid(7));
  expect(new Set(DISKS.map((seed) => generateGrid(seed).join(""))).size).toBe(DISKS.length);
});

it("keeps a true tally through any swaps", () => {
  const cell = fc.integer({ min: 0, max: 48 });
  const swaps = fc.array(fc.tuple(cell, cell, fc.boolean()), { maxLength: 20 });
  fc.assert(
    fc.property(
      anyGrid,
      fc.constantFrom(...VARIANTS),
      anyHandicap,
      swaps,
      (grid, variant, handicap, pairs) => {
        const { corner, bannedDigit, lines: count } = handicap;
        const admits = (line) => !corner || inCorner(CLASSIC, line, corner);
        const tally = new LineCounts(grid, variant, [
          { ...anyLine(CLASSIC), admits, bannedDigit, count },
        ]);
        for (const [one, other, kept] of pairs) tally.trySwap(one, other, kept ? Infinity : -1);
        const missing = bruteForce(tally.grid, variant, handicap).map(({ length }) =>
          Math.max(0, count - length),
        );
        expect(tally.cost()).toBe(missing.reduce((sum, each) => sum + each));
        expect(tally.lacks().map(({ disk }) => disk)).toEqual(
          DISKS.filter((disk) => missing[disk - 1] > 0),
        );
      },
    ),
  );
});
