import fc from "fast-check";
import { expect, test } from "vitest";
import { judgeRace } from "../../../host/rules/arbiter.ts";

const press = (seat, at, more = {}) => ({
  seat,
  at,
  source: "board",
  resolutionMs: 0,
  accuracyMs: 1,
  ...more,
});

test.each([
  ["the window includes its edge", [press(0, 100.1), press(1, 150.1)], 50, [0, 1]],
  ["just outside it is a win", [press(0, 100), press(1, 150.01)], 50, [0]],
  ["ties do not chain", [press(0, 0), press(1, 40), press(2, 80)], 50, [0, 1]],
  ["a seat does not tie with itself", [press(3, 0), press(3, 10)], 50, [3]],
  ["equal stamps tie with no window", [press(0, 5), press(1, 5)], 0, [0, 1]],
  ["a coarse source ties", [press(0, 5), press(1, 6, { resolutionMs: 2 })], 0, [0, 1]],
  ["no press, no winner", [], 50, []],
])("%s", (_, presses, window, first) => {
  expect(judgeRace(presses, window).first).toEqual(first);
});

test("a gap between two sources is known only as well as both clocks", () => {
  const { order } = judgeRace([press(0, 0), press(1, 9, { source: "tablet", accuracyMs: 4 })], 0);
  expect(order[1]).toEqual({ seat: 1, gapMs: 9, precisionMs: 5 });
});

test("the earliest stamp wins in whatever order presses arrive", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(5000), { minLength: 1, maxLength: 6 }), (stamps) => {
      const presses = stamps.map((at, seat) => press(seat, at / 100));
      expect(judgeRace(presses, 0).first).toEqual([stamps.indexOf(Math.min(...stamps))]);
    }),
  );
});
