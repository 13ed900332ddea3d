import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { allLines, cellNames, CLASSIC, digitsOf } from "../../../../host/rules/tribulation/grid.ts";
import { isStraight, NO_HANDICAP } from "../../../../host/rules/tribulation/grid.ts";
import { gapsOf } from "../../../../host/rules/tribulation/generator.ts";
import { BASIC, solve, solveFor, sumsOf } from "../../../../host/rules/tribulation/sums.ts";
import {
  anyGrid,
  anyHandicap,
  bruteForce,
  digits,
  DISKS,
  FIVES,
  MIXED,
  VARIANTS,
  workOut,
} from "../../../support/brute-force.ts";

const names = (solutions) => solutions.map(({ line }) => cellNames(CLASSIC, line).join(" "));
const made = (line, variant) =>
  [...new Set(sumsOf(line, variant).map(({ value }) => value))].toSorted((a, b) => a - b);

it("knows the lines of a grid", () => {
  expect([3, 4].map((length) => allLines(CLASSIC, length).length)).toEqual([120, 88]);
  expect(
    [3, 4].map(
      (length) => allLines(CLASSIC, length).filter((line) => isStraight(CLASSIC, line)).length,
    ),
  ).toEqual([70, 56]);
});

it("makes the sums of the rules, and never takes a product from the third digit", () => {
  expect(made([5, 7, 3], BASIC)).toEqual([8, 16, 22, 26, 32, 38]);
  expect(made([9, 2, 3], BASIC)).not.toContain(3);
  expect(made([6, 7, 1], BASIC)).not.toContain(48);
  expect(made([6, 7, 1], { brackets: true, four: false })).toContain(48);
  expect(made([6, 2, 7, 3], { brackets: false, four: true })).toContain(48);
  expect(made([6, 2, 7, 3], { brackets: false, four: true })).not.toContain(45);
  expect(made([6, 2, 7, 3], { brackets: true, four: true })).toContain(45);
});

describe("known positions", () => {
  it("lists each line of cells once", () => {
    expect(names(solve(MIXED, BASIC, 32))).toEqual([
      "A1 A2 A3",
      "A1 B1 C1",
      "A5 B4 C3",
      "C5 D6 E7",
      "D3 D4 D5",
      "D7 E7 F7",
      "G5 G6 G7",
    ]);
    expect(names(solveFor(MIXED, BASIC, 32, { ...NO_HANDICAP, bannedDigit: 5 }))).toEqual([
      "A5 B4 C3",
      "G5 G6 G7",
    ]);
  });

  it.each([
    [{ brackets: false, four: false }, [17, 7, 0, 2]],
    [{ brackets: true, four: false }, [17, 21, 14, 7]],
    [{ brackets: false, four: true }, [5, 11, 5, 2]],
    [{ brackets: true, four: true }, [17, 22, 7, 10]],
  ])("counts the lines for 1, 32, 49 and 50 under %o", (variant, counts) => {
    expect([1, 32, 49, 50].map((disk) => solve(MIXED, variant, disk).length)).toEqual(counts);
  });

  it("finds only 20 and 30 among fives, on every line", () => {
    const counts = DISKS.map((disk) => [disk, solve(FIVES, BASIC, disk).length]);
    expect(counts.filter(([, count]) => count > 0)).toEqual([
      [20, 120],
      [30, 120],
    ]);
  });
});

describe.each(VARIANTS)("against a brute force, under %o", (variant) => {
  it("finds the same lines and gaps for any mix of handicaps", () => {
    fc.assert(
      fc.property(
        anyGrid,
        fc.array(anyHandicap, { minLength: 1, maxLength: 6 }),
        (grid, handicaps) => {
          const gaps = handicaps.map((handicap, seat) => {
            const lines = bruteForce(grid, variant, handicap);
            expect(DISKS.map((disk) => names(solveFor(grid, variant, disk, handicap)))).toEqual(
              lines,
            );
            return { seat, disks: DISKS.filter((disk) => lines[disk - 1].length < handicap.lines) };
          });
          expect(gapsOf(grid, variant, handicaps, DISKS)).toEqual(
            gaps.filter(({ disks }) => disks.length > 0),
          );
        },
      ),
      { numRuns: 30 },
    );
  });

  it("agrees for every corner with every banned digit", () => {
    for (const corner of [null, "top-left", "top-right", "bottom-left", "bottom-right"]) {
      for (const bannedDigit of [null, 1, 2, 3, 4, 5, 6, 7, 8, 9]) {
        const handicap = { ...NO_HANDICAP, corner, bannedDigit };
        expect(DISKS.map((disk) => names(solveFor(MIXED, variant, disk, handicap)))).toEqual(
          bruteForce(MIXED, variant, handicap),
        );
      }
    }
  });

  it("writes sums that use the line's digits and come to the disk", () => {
    const sorted = (held) => held.toSorted((a, b) => a - b).join("");
    fc.assert(
      fc.property(anyGrid, (grid) => {
        for (const disk of DISKS) {
          const solutions = solve(grid, variant, disk);
          expect(solutions.map(({ sum }) => [workOut(sum.text), sorted(digits(sum.text))])).toEqual(
            solutions.map(({ line }) => [disk, sorted(digitsOf(grid, line))]),
          );
        }
      }),
      { numRuns: 8 },
    );
  });
});
