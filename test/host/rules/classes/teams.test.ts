import fc from "fast-check";
import { expect, test } from "vitest";
import { presentOn } from "../../../../host/rules/classes/school-class.ts";
import { balancedTeams } from "../../../../host/rules/classes/teams.ts";
import { range } from "../../../../host/rules/lists.ts";
import { seededRandom } from "../../../../host/rules/random.ts";

const spread = (values) => Math.max(...values) - Math.min(...values);

test("teams hold everyone once, and are level in size and strength", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 24, max: 40 }),
      fc.integer({ min: 2, max: 6 }),
      fc.nat(),
      (size, count, seed) => {
        const random = seededRandom(seed);
        const pupils = range(1, size).map(String);
        const strengths = Object.fromEntries(pupils.map((pupil) => [pupil, 0.5 + random()]));
        const teams = balancedTeams(pupils, count, (pupil) => strengths[pupil], random);
        expect(teams.flat().sort((a, b) => a - b)).toEqual(pupils);
        expect(spread(teams.map((team) => team.length))).toBeLessThanOrEqual(1);
        const means = teams.map(
          (team) => team.reduce((sum, p) => sum + strengths[p], 0) / team.length,
        );
        expect(spread(means)).toBeLessThan(0.08);
      },
    ),
  );
});

test("more teams than pupils are refused", () => {
  expect(() => balancedTeams(["a"], 2, () => 1, seededRandom(1))).toThrow(/2 teams need 2/);
});

const group = {
  pupils: [
    { id: "a", name: "Sam" },
    { id: "b", name: "Ada" },
  ],
  absent: { "2026-09-07": ["a"] },
};

test("an absence lasts one day", () => {
  expect(presentOn(group, "2026-09-07")).toEqual(["b"]);
  expect(presentOn(group, "2026-09-08")).toEqual(["a", "b"]);
});
