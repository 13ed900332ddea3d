import { expect, it } from "vitest";
import { wholeLine } from "../../../../display/games/tribulation/grid/words.ts";
import { CLASSIC } from "../../../../host/rules/tribulation/grid.ts";
import { allLines, lineBetween } from "../../../../host/rules/tribulation/grid.ts";
import { range } from "../../../../host/rules/lists.ts";

const sorted = (cells) => cells?.toSorted((a, b) => a - b) ?? null;

it.each([3, 4])("agrees with the rules on every pair of ends, for lines of %i", (length) => {
  for (const one of range(0, 48)) {
    for (const other of range(0, 48)) {
      expect(wholeLine([one, other], allLines(CLASSIC, length))).toEqual(
        sorted(lineBetween(CLASSIC, one, other, length)),
      );
    }
  }
});

it("takes a line's cells in any order, and no bend", () => {
  for (const [a, b, c] of allLines(CLASSIC, 3))
    expect(wholeLine([b, c, a], allLines(CLASSIC, 3))).toEqual(sorted([a, b, c]));
  expect(wholeLine([0, 8, 14], allLines(CLASSIC, 3))).toBeNull();
});
