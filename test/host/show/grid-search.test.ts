import { expect, it, onTestFinished, vi } from "vitest";
import { systemClock } from "../../../host/node/clock.ts";
import { fitting, gapsOf, generateGrid } from "../../../host/rules/tribulation/generator.ts";
import { runToEnd } from "../../../host/rules/tribulation/generator.ts";
import { NO_HANDICAP } from "../../../host/rules/tribulation/grid.ts";
import { BASIC } from "../../../host/rules/tribulation/sums.ts";
import { searchGrid } from "../../../host/show/grid-search.ts";
import { brokenGuarantees, bruteForce, DISKS, VARIANTS } from "../../support/brute-force.ts";

const seats = (...handicaps) => handicaps.map((each) => ({ ...NO_HANDICAP, ...each }));
const PAIRED = seats(
  { lines: 2, corner: "top-left" },
  { lines: 2, bannedDigit: 7 },
  { corner: "bottom-right", bannedDigit: 6 },
  { lines: 3, bannedDigit: 2, wrongSide: true },
);
const HOPELESS = ["top-left", "top-right", "bottom-left", "bottom-right"].flatMap((corner) =>
  seats(...[5, 6, 7, 8, 9].map((bannedDigit) => ({ lines: 3, corner, bannedDigit }))),
);
const game = (changes) => ({
  seed: 3,
  variant: BASIC,
  handicaps: PAIRED,
  disks: DISKS,
  ...changes,
});

function trueGaps(grid, { variant, handicaps, disks }) {
  return handicaps
    .map((handicap, seat) => {
      const lines = bruteForce(grid, variant, handicap);
      return { seat, disks: disks.filter((disk) => lines[disk - 1].length < handicap.lines) };
    })
    .filter((gap) => gap.disks.length > 0);
}

/** A clock that moves only when it is read, so that a busy machine changes nothing. */
function steppedClock(stepMs) {
  let now = 0;
  const spy = vi.spyOn(performance, "now").mockImplementation(() => (now += stepMs));
  onTestFinished(() => spy.mockRestore());
  return () => now;
}

it.each(VARIANTS)("fits a grid to combined handicaps under %o", async (variant) => {
  steppedClock(0.001);
  const wanted = game({ variant });
  expect(trueGaps(generateGrid(wanted.seed), wanted)).not.toEqual([]);
  const grid = await searchGrid(systemClock, wanted);
  const gaps = gapsOf(grid, wanted.variant, wanted.handicaps, wanted.disks);
  expect([gaps, trueGaps(grid, wanted)]).toEqual([[], []]);
  expect(grid).toEqual(runToEnd(fitting(wanted)));
  if (!variant.four && !variant.brackets) expect(brokenGuarantees(grid)).toEqual([]);
});

it("gives a plain game the grid that its seed generates", async () => {
  expect(await searchGrid(systemClock, game({ handicaps: seats({}, {}) }))).toEqual(
    generateGrid(3),
  );
});

it("gives a slow machine the same grid, with true gaps, the guarantees, and turns for other work", async () => {
  const now = steppedClock(0.2);
  let [last, longest, searching] = [0, 0, true];
  const otherWork = () => {
    [longest, last] = [Math.max(longest, now() - last), now()];
    if (searching) setImmediate(otherWork);
  };
  setImmediate(otherWork);
  const wanted = game({ handicaps: HOPELESS });
  const grid = await searchGrid(systemClock, wanted);
  const gaps = gapsOf(grid, wanted.variant, wanted.handicaps, wanted.disks);
  searching = false;
  expect(last).toBeGreaterThan(10_000);
  expect(grid).toEqual(runToEnd(fitting(wanted)));
  expect(longest).toBeLessThan(5);
  expect(gaps).not.toEqual([]);
  expect(gaps).toEqual(trueGaps(grid, wanted));
  expect(brokenGuarantees(grid)).toEqual([]);
}, 60_000);

it("asks only for the disks of the game", async () => {
  steppedClock(0.001);
  const wanted = game({ handicaps: HOPELESS, disks: [10, 11, 12] });
  expect(trueGaps(await searchGrid(systemClock, wanted), wanted)).toEqual([]);
});
