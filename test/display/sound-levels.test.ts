import { afterAll, beforeAll, expect, test } from "vitest";
import { musicFor } from "../../display/ui/music.ts";
import { TUNES } from "../../display/ui/sounds.ts";
import { range } from "../../host/rules/lists.ts";
import { levelOf, openStudio, peakOf } from "../support/rendered-sound.ts";

let studio;
beforeAll(async () => void (studio = await openStudio()), 60_000);
afterAll(() => studio?.close());

const TEAMS = range(0, 11);
const EVERY = [...Object.keys(TUNES), ...TEAMS];
const THINKS = [{ length: 6 }, { length: 6, isDecider: true }];

test("every tune is heard, and none clips over the music or on the heels of another", async () => {
  const steps = EVERY.flatMap((tune, at) => [
    [at, { length: 10, gone: 9 }],
    [at + 0.1, "fanfare"],
    [at + 0.2, tune],
  ]);
  const samples = await studio.render(steps, EVERY.length);
  expect(peakOf(samples)).toBeLessThan(0.9);
  for (const [at, tune] of EVERY.entries())
    expect(levelOf(samples, at + 0.22, at + 0.26), String(tune)).toBeGreaterThan(-22);
});

test.each(THINKS)(
  "a buzz is far above the music at its loudest, and ends it: %j",
  async (think) => {
    const samples = await studio.render(
      [
        [0, think],
        [5.5, "buzz"],
      ],
      7,
    );
    const loudest = Math.max(
      ...range(0, 107).map((at) => levelOf(samples, at / 20, (at + 1) / 20)),
    );
    expect(loudest).toBeGreaterThan(-35);
    expect(levelOf(samples, 5.51, 5.56)).toBeGreaterThan(loudest + 6);
    expect(levelOf(samples, 5.51, 5.56)).toBeGreaterThan(levelOf(samples, 4.5, 5.5) + 10);
    expect(peakOf(samples, 5.62)).toBe(0);
  },
);

test("a team's sound has the room to itself, whatever was playing", async () => {
  const alone = await studio.render([[0.4, 0]], 1.5);
  const after = await studio.render(
    [
      [0, THINKS[1]],
      [0.1, "lastDisk"],
      [0.4, 0],
    ],
    1.5,
  );
  expect(peakOf(after, 0.3, 0.4)).toBeGreaterThan(0.2);
  expect(
    peakOf(
      after.map((one, at) => one - alone[at]),
      0.42,
    ),
  ).toBeLessThan(1e-6);
});

test("quiet has no music and softer tunes, and the volume scales all", async () => {
  const steps = [
    [0, THINKS[0]],
    [2, "buzz"],
    [2.5, "right"],
  ];
  const [usual, quiet, half, off] = [
    await studio.render(steps, 3.5),
    await studio.render(steps, 3.5, { quiet: true }),
    await studio.render(steps, 3.5, { volume: 50 }),
    await studio.render(steps, 3.5, { volume: 0 }),
  ];
  expect([peakOf(quiet, 0, 1.99), peakOf(off)]).toEqual([0, 0]);
  expect(levelOf(usual, 2.02) - levelOf(quiet, 2.02)).toBeCloseTo(8, 0);
  expect(levelOf(usual) - levelOf(half)).toBeCloseTo(12, 0);
});

test.each([30, null])(
  "with a clock of %s seconds, the music gets quicker, higher and louder",
  (length) => {
    const [low] = musicFor({ length, gone: 0, isDecider: false }).voices;
    const [first, last] = [low.slice(0, 10), low.slice(-10)];
    const span = (plucks) => plucks.at(-1).at - plucks[0].at;
    const lowest = (plucks) => Math.min(...plucks.map(({ note }) => note));
    expect(span(last)).toBeLessThan(0.7 * span(first));
    expect(lowest(last)).toBeGreaterThanOrEqual(lowest(first) + 4);
    expect(last[0].level).toBeGreaterThan(1.3 * first[0].level);
    expect(last.at(-1).at).toBeLessThan(length ?? 60);
  },
);
