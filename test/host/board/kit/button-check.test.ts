import { expect, test } from "vitest";
import { ButtonCheck } from "../../../../host/board/kit/button-check.ts";

const every = (ms, count) => Array.from({ length: count }, (_, index) => 100 + index * ms);

test.each([
  ["left alone", false, [], null],
  ["pressed twice", false, [100, 250, 900, 1000], null],
  ["hammered ten times a second", false, every(50, 20), null],
  ["held as the check began, then let go", true, [500], null],
  ["jammed from the start", true, [], "stuck"],
  ["jammed by a press", false, [100], "stuck"],
  ["freed, and jammed again later", true, [100, 4000], "stuck"],
  ["normally closed, pressed once", true, [500, 700], "normally-closed"],
  ["normally closed, pressed three times", true, every(200, 6), "normally-closed"],
  ["on a loose wire", false, every(30, 8), "chattering"],
])("a button %s", (_, heldAtStart, edges, fault) => {
  const check = new ButtonCheck([false, heldAtStart], 0);
  edges.forEach((at, index) => check.note(1, (index % 2 === 0) !== heldAtStart, at));
  const health = check.health(10_000);
  expect(health.map((button) => button.fault)).toEqual([null, fault, ...Array(5).fill(null)]);
  expect(health[1].advice === null).toBe(fault === null);
});

test("a press that is still going on is not yet a fault", () => {
  const check = new ButtonCheck([], 0);
  check.note(6, true, 100);
  expect(check.health(1500)[6]).toMatchObject({ pin: "D8", down: true, presses: 1, fault: null });
});
