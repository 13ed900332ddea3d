// Random school days on the whole engine. `DAYS=500` runs more of them, and `-t "day 17$"` one.
import { afterAll, expect, test } from "vitest";
import { range } from "../../../host/rules/lists.ts";
import { Day } from "./day.ts";
import { STEPS } from "./steps.ts";

const DAYS = Number(process.env.DAYS ?? 24);
const STEPS_A_DAY = 80;
const bag = Object.entries(STEPS).flatMap(([name, [weight]]) => Array(weight * 5).fill(name));
const days = [];

test.each(range(1, DAYS))("day %i", async (seed) => {
  const day = new Day(seed);
  await day.begin();
  const story = [];
  try {
    for (const _ of range(1, STEPS_A_DAY)) {
      const name = day.pick(bag);
      story.push(name);
      if ((await STEPS[name][1](day)) === false) story.push(`(${story.pop()})`);
      else day.count(name);
      await day.check();
    }
  } catch (error) {
    error.message += `\nAfter: ${story.join("; ")}`;
    throw error;
  } finally {
    day.engine.crash();
  }
  days.push(day);
});

afterAll(() => {
  if (days.length < DAYS) return;
  const total = (what) => days.reduce((sum, { counts }) => sum + (counts[what] ?? 0), 0);
  expect(
    Object.keys(STEPS).filter((name) => total(name) === 0),
    "never happened",
  ).toEqual([]);
  for (const hard of [
    "teams out of their own place",
    "presses by a team that is not playing",
    "points from two rounds",
    "questions answered from a tablet",
  ]) {
    expect(total(hard), hard).toBeGreaterThan(0);
  }
  expect(total("pupils' answers")).toBeGreaterThan(5 * DAYS);
});
