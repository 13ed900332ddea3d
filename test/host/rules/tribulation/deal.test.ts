import { expect, it } from "vitest";
import { chooseDisks } from "../../../../host/rules/tribulation/generator.ts";
import { BASIC } from "../../../../host/rules/tribulation/sums.ts";
import { bruteForce, DISKS, FIVES, MIXED } from "../../../support/brute-force.ts";

function choose(changes = {}) {
  const { seed = 1, grid = MIXED, variant = BASIC, order = "shuffled", handicaps = [] } = changes;
  const { count: diskCount = 50, lowest: lowestDisk = 1, highest: highestDisk = 50 } = changes;
  const settings = { ...variant, order, diskCount, lowestDisk, highestDisk };
  return chooseDisks(seed, grid, settings, handicaps);
}
const rising = (disks) => disks.toSorted((a, b) => a - b);

it("shuffles all 50 by the seed, even one that the grid cannot make", () => {
  expect(rising(choose())).toEqual(DISKS);
  expect(choose()).toEqual(choose());
  expect(choose()).not.toEqual(choose({ seed: 2 }));
});

it("keeps to the count and the range", () => {
  expect(new Set(choose({ count: 12 })).size).toBe(12);
  expect(rising(choose({ lowest: 20, highest: 23 }))).toEqual([20, 21, 22, 23]);
});

it("puts the disks with the most lines first", () => {
  const lines = bruteForce(MIXED, BASIC);
  const counts = choose({ order: "easy-first", count: 20 }).map((disk) => lines[disk - 1].length);
  expect(counts).toEqual(rising(counts).toReversed());
  expect(rising(choose({ order: "easy-first", count: 20 }))).toEqual(rising(choose({ count: 20 })));
});

it("refuses a choice that leaves nothing", () => {
  expect(() => choose({ grid: FIVES, variant: { ...BASIC, focusTables: [7, 8] } })).toThrow(
    /the 7 or 8 times table/,
  );
  expect(() => choose({ lowest: 30, highest: 20 })).toThrow(/lowest first/);
});
