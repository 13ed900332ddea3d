import { describe, expect, test } from "vitest";
import { TICKS_PER_MS, TICKS_PER_WRAP } from "../../../host/board/link/stamped-buttons.ts";
import { ourFlash } from "../../../host/board/sim/image.ts";
import { judgeRace } from "../../../host/rules/arbiter.ts";
import { range } from "../../../host/rules/lists.ts";
import { plainRaces } from "../../bench/board/plain-races.ts";
import { drawSeats, race } from "../../support/races.ts";
import { stockFlash } from "../../support/stock-firmata.ts";
import { Workbench } from "../../support/workbench.ts";

const WRAP_MS = TICKS_PER_WRAP / TICKS_PER_MS;

async function expectRaces(options, races) {
  const bench = new Workbench(options);
  const opened = await bench.openKit();
  for (const { gapMs, tieWindowMs, ties } of races) {
    for (const _ of range(1, 20)) {
      const seats = drawSeats(bench.random);
      const first = await race(bench, opened, { seats, gapMs, tieWindowMs });
      expect(new Set(first), `${gapMs} ms apart`).toEqual(new Set(ties ? seats : [seats[0]]));
    }
  }
  expect(opened.losses).toEqual([]);
}

describe.each([-0.005, 0.005])("with the chip's clock out by %d", (drift) => {
  const wrapsAt = WRAP_MS / (1 + drift);

  test("presses are ordered to 10 µs, and tie only inside the window", () =>
    expectRaces({ drift }, [
      { gapMs: 0, ties: true },
      { gapMs: 0.01 },
      { gapMs: 1 },
      { gapMs: 49, tieWindowMs: 50, ties: true },
      { gapMs: 51, tieWindowMs: 50 },
      { gapMs: 499, tieWindowMs: 500, ties: true },
      { gapMs: 501, tieWindowMs: 500 },
    ]));

  test("two presses on either side of the timer's wrap keep their gap", async () => {
    const bench = new Workbench({ drift, ageMs: wrapsAt - 3000 });
    const { presses } = await bench.openKit();
    const leftMs = wrapsAt - bench.chip.now;
    bench.press(4, leftMs - 0.02);
    bench.press(1, leftMs + 0.02);
    await bench.run(leftMs + 50);
    expect(presses.map(({ button }) => button)).toEqual([4, 1]);
    expect(presses[1].at - presses[0].at).toBeCloseTo(0.04, 2);
  });

  test.each([
    ["an Uno's USB", { batchMs: 1, jitterMs: 1 }],
    ["a busy laptop", { batchMs: 1, jitterMs: 8 }],
    ["an adapter that holds bytes for 16 ms", { batchMs: 16, jitterMs: 1 }],
  ])("through %s, a key 5 ms before or after a press is put in order", async (_, cable) => {
    const bench = new Workbench({ drift, ageMs: wrapsAt - 15_000, ...cable });
    const { presses, losses } = await bench.openKit();
    // No race opens sooner than this after a board comes into play.
    await bench.run(1500);
    // Presses without a break at first, as when a child hammers, and then seconds apart.
    for (const restMs of [...Array(200).fill(0), ...Array(20).fill(1500)]) {
      await bench.run(restMs + 20 * bench.random());
      const pressedAt = bench.clock.now();
      await bench.tap(0);
      const wired = { ...presses.pop(), seat: 0, source: "board" };
      const key = (at) => ({ seat: 1, at, source: "page", resolutionMs: 1, accuracyMs: 1 });
      expect(judgeRace([wired, key(pressedAt + 5)], 0).first).toEqual([0]);
      expect(judgeRace([wired, key(pressedAt - 5)], 0).first).toEqual([1]);
      expect(Math.abs(wired.at - pressedAt)).toBeLessThanOrEqual(wired.accuracyMs + 0.01);
    }
    expect(losses).toEqual([]);
  });
});

test("on stock Firmata, presses that it cannot tell apart tie, whichever pin is lower", () =>
  expectRaces({ flash: stockFlash() }, [
    { gapMs: 0, ties: true },
    { gapMs: 0.01, ties: true },
    { gapMs: 0.25, ties: true },
    { gapMs: 12 },
  ]));

test("a button that is down from the start never counts, until it is pressed afresh", async () => {
  for (const flash of [undefined, stockFlash()]) {
    const bench = new Workbench({ flash });
    bench.chip.setContact(3, true);
    const { kit, presses } = await bench.openKit();
    expect(kit.view.buttons.map(({ down }) => Number(down))).toEqual([0, 0, 0, 1, 0, 0, 0]);
    bench.release(3);
    await bench.run(100);
    expect(presses).toEqual([]);
    await bench.tap(3);
    expect(presses.map(({ button }) => button)).toEqual([3]);
  }
});

test("our firmware is still Firmata: a plain five.Button works on it", async () => {
  const run = await plainRaces({ flash: ourFlash() });
  expect(await run({ seats: [4, 1], gapMs: 5 })).toEqual([4]);
});

test("on stock Firmata, a slap that is over before the host hears of it still counts", async () => {
  const bench = new Workbench({ flash: stockFlash(), batchMs: 60 });
  const { presses, kit } = await bench.openKit();
  for (const button of range(0, 5)) {
    bench.press(button);
    bench.release(button, 30);
    await bench.run(310);
  }
  expect(presses.map(({ button }) => button)).toEqual(range(0, 5));
  expect(kit.view.buttons.filter(({ down }) => down)).toEqual([]);
});
