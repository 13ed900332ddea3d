// The portable sketch, built for an Uno, against the host's own link.
import { describe, expect, test } from "vitest";
import { readDescription } from "../../../host/board/link/frames.ts";
import { range } from "../../../host/rules/lists.ts";
import { burst, spike } from "../../support/contacts.ts";
import { portableFlash, wireDigitsByPin } from "../../support/portable.ts";
import { countPhantoms, drawSeats, race } from "../../support/races.ts";
import { Workbench } from "../../support/workbench.ts";

async function onBench(options = {}) {
  const bench = new Workbench({ flash: portableFlash(), ...options });
  wireDigitsByPin(bench.chip);
  const opened = await bench.openKit();
  return { bench, opened, ...opened, precisionMs: opened.kit.view.firmware.precisionMs };
}

test("a race as wide as its declared precision is decided, and a closer one never goes to the slower", async () => {
  const { bench, opened, precisionMs } = await onBench();
  expect(precisionMs).toBeLessThanOrEqual(6);
  for (const n of range(1, 20)) {
    const seats = drawSeats(bench.random);
    const noisy = n % 4 === 0;
    expect(await race(bench, opened, { seats, gapMs: precisionMs, noisy })).toEqual([seats[0]]);
    expect(await race(bench, opened, { seats, gapMs: n / 10 })).toContain(seats[0]);
  }
});

describe("noise", () => {
  test("gives no press, and is counted for each cable", async () => {
    const { bench, opened, kit } = await onBench();
    const { phantoms, deafButtons } = await countPhantoms(bench, opened, {
      loneSpikes: 30,
      bursts: 10,
    });
    expect([phantoms, deafButtons]).toEqual([0, 0]);
    expect(kit.view.buttons.map(({ rejected }) => rejected > 0)).toEqual(Array(7).fill(true));
  });

  test("gives no press even when its spikes keep step with the sketch's looks", async () => {
    const { bench, kit, presses } = await onBench();
    for (let everyMs = 0.13; everyMs < 0.25; everyMs += 0.005) {
      for (const n of range(0, 99)) {
        for (const pin of range(0, 5)) spike(bench.chip, pin, bench.chip.now + n * everyMs, 0.04);
      }
      await bench.run(30);
    }
    await bench.finish(kit.heard());
    expect(presses).toEqual([]);
  });

  test.each([
    ["a spike 3 ms before a press", (chip, at) => spike(chip, 1, at - 3, 0.2)],
    ["a burst that a press comes in the middle of", (chip, at) => burst(chip, 1, at - 7)],
  ])("%s does not backdate it, and a tap of 5 ms counts", async (_, disturb) => {
    const { bench, presses } = await onBench();
    const { chip } = bench;
    for (const n of range(0, 9)) {
      const at = chip.now + 10 + n * 0.021;
      disturb(chip, at);
      for (const button of [1, 4]) {
        chip.setContact(button, true, at);
        chip.setContact(button, false, at + 5);
      }
      await bench.run(60);
      const [one, other] = presses.splice(0);
      expect([one.button + other.button, presses]).toEqual([5, []]);
      expect(Math.abs(one.at - other.at)).toBeLessThan(0.3);
    }
  });
});

test.each([
  ["sound", true],
  ["loose", false],
  ["jammed", false],
])("digits that are %s answer %s, and the buzzers play on", async (wiring, answer) => {
  const { bench, kit, presses } = await onBench();
  bench.chip.backpack.rewire(wiring);
  kit.lights.show({ digits: { show: "number", value: 42 }, lamps: [] });
  await bench.tap(3);
  expect(await bench.finish(kit.digitsAnswer())).toBe(answer);
  expect(presses).toMatchObject([{ button: 3 }]);
});

describe("as on native USB", () => {
  test("a board that is not reset is taken up again, and what it saved up is no press", async () => {
    const { bench, kit, presses, losses } = await onBench();
    kit.lights.show({ digits: { show: "nothing" }, lamps: ["on"] });
    await bench.run(50);
    await kit.release();
    const savedUp = [];
    bench.wire.onBytes = (bytes) => savedUp.push(...bytes);
    bench.chip.receive([0xf0, 0x79, 0xf7, 0xf0, 0x06, 0xf7, 0xf0, 0x76]);
    await bench.tap(2);
    bench.press(4);
    await bench.run(20);
    losses.length = 0;

    kit.lights.show({ digits: { show: "nothing" }, lamps: ["off", "on"] });
    const onBytes = bench.wire.onBytes.bind(bench.wire);
    kit.reclaim();
    await bench.until(() => bench.wire.onBytes !== onBytes);
    bench.wire.onBytes(Uint8Array.from(savedUp.slice(3)));
    await bench.until(() => kit.view.state === "live");
    await bench.tap(5);
    expect([presses.map(({ button }) => button), losses]).toEqual([[5], []]);
    expect(bench.chip.leds.lamps).toEqual([false, true, false, false, false, false]);
    expect(kit.view.buttons[4].down).toBe(true);
  });

  test("with no time spent on a line, a press is still within its stated accuracy", async () => {
    const bench = new Workbench({ flash: portableFlash(), batchMs: 0.1, jitterMs: 3 });
    Object.defineProperty(bench.chip.parts.uart.usart, "cyclesPerChar", { value: 160 });
    const { presses } = await bench.openKit();
    for (const button of range(0, 5)) {
      const at = bench.press(button);
      await bench.run(250);
      const press = presses.at(-1);
      expect(Math.abs(press.at - at)).toBeLessThan(press.accuracyMs + 0.15);
    }
  });
});

test.each([
  ["no buzzer", [20, 1, 2]],
  ["thirteen buzzers", [20, 14, ...range(2, 15)]],
  ["fewer pins than buttons", [20, 3, 2, 3]],
  ["a lamp for the reveal", [20, 2, 2, 3, 4, 5]],
  ["a pin used twice", [20, 2, 2, 3, 3]],
  ["no precision", [0, 2, 2, 3]],
])("a description with %s is not believed", (_, fields) => {
  expect(readDescription([6, ...fields])).toBeNull();
});
