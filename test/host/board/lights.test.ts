import { describe, expect, test } from "vitest";
import { ourFlash } from "../../../host/board/sim/image.ts";
import { range } from "../../../host/rules/lists.ts";
import { stockFlash } from "../../support/stock-firmata.ts";
import { Workbench } from "../../support/workbench.ts";

/** Segments a to g of each digit, from a data sheet's table rather than from the host's. */
const SEGMENTS = "abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg".split(" ");
const digitOf = (bits) =>
  bits === 0 ? "" : SEGMENTS.indexOf("abcdefg".replace(/./g, (s, n) => (bits & (1 << n) ? s : "")));

const disk = (value, lamps = []) => ({ digits: { show: "number", value, blink: false }, lamps });
const only = (lamp, how = "on") => range(0, 5).map((each) => (each === lamp ? how : "off"));

async function lit(options) {
  const bench = new Workbench(options);
  const { chip } = bench;
  /** Each different thing that `look` sees in the time. */
  const film = async (ms, look) => {
    const frames = [];
    chip.onLeds = () => frames.at(-1) === look(chip.leds) || frames.push(look(chip.leds));
    await bench.run(ms);
    return frames;
  };
  return { bench, chip, film, ...(await bench.openKit()) };
}

describe.each([
  ["our firmware", ourFlash],
  ["stock Firmata", stockFlash],
])("on %s", (_, flash) => {
  test("the I2C traffic spells every disk from 1 to 50", async () => {
    const { bench, chip, kit } = await lit({ flash: flash() });
    const read = [];
    for (const value of range(1, 50)) {
      kit.lights.show(disk(value));
      await bench.run(40);
      read.push(chip.backpack.segments.map(digitOf).join(""));
    }
    expect(read).toEqual(range(1, 50).map(String));
  });

  test("three figures or a minus are shown where there is room, and never in part", async () => {
    const { bench, chip, kit } = await lit({ flash: flash() });
    const read = async (isWide) => {
      const shown = [];
      for (const value of [100, -15, 0, -7, 156, 12]) {
        kit.lights.show({ ...disk(value), isWide });
        await bench.run(1100);
        shown.push(chip.leds.digits);
      }
      return shown;
    };
    expect(await read(true)).toEqual(["100", "-15", "0", "-7", "156", "12"]);
    expect(await read(false)).toEqual(["--", "--", "0", "-7", "--", "12"]);
    kit.lights.show({
      digits: { show: "countdown", endsAt: bench.clock.now() + 2900, amongNegatives: true },
      lamps: [],
    });
    await bench.run(50);
    expect(chip.leds.digits).toBe("≡3");
  });

  test("each of the six lamps lights alone", async () => {
    const { bench, chip, kit } = await lit({ flash: flash() });
    for (const lamp of range(0, 5)) {
      kit.lights.show(disk(1, only(lamp)));
      await bench.run(20);
      expect(chip.leds.lamps).toEqual(range(0, 5).map((each) => each === lamp));
    }
  });

  test("a button still works after being held while a lamp on its port blinks", async () => {
    const { bench, kit, film, reveals, losses } = await lit({ flash: flash() });
    kit.lights.show(disk(1, only(0, "blink")));
    bench.press(6);
    expect(await film(900, ({ lamps }) => lamps[0])).toEqual([true, false, true, false]);
    bench.release(6);
    await bench.run(100);
    await bench.tap(6);
    expect([reveals, losses]).toEqual([[true, false, true, false], []]);
  });

  test("a kit with only buttons plays, and digits light once their wire is back", async () => {
    const { bench, chip, kit, presses, losses } = await lit({ flash: flash() });
    chip.backpack.rewire("loose");
    kit.lights.show(disk(32));
    await bench.tap(2);
    expect([presses.map(({ button }) => button), losses, chip.leds.digits]).toEqual([[2], [], ""]);
    chip.backpack.rewire("sound");
    expect(await bench.until(() => chip.leds.digits === "32")).toBeLessThan(2100);
  });
});

test("a shorted wire to the digits holds up neither presses nor lamps", async () => {
  const { bench, chip, kit, presses, losses } = await lit();
  chip.backpack.rewire("jammed");
  kit.lights.show({
    digits: { show: "countdown", endsAt: bench.clock.now() + 400 },
    lamps: only(3),
  });
  bench.press(5, 1);
  bench.press(0, 1.01);
  await bench.run(3000);
  expect([presses.map(({ button }) => button), losses]).toEqual([[5, 0], []]);
  expect(chip.leds.lamps[3]).toBe(true);
  expect(await bench.finish(kit.digitsAnswer())).toBe(false);
  chip.backpack.rewire("sound");
  kit.lights.show(disk(7));
  await bench.until(() => chip.leds.digits === "7");
});

test("stock Firmata, which hangs on a shorted wire to the digits, plays on without them", async () => {
  const bench = new Workbench({ flash: stockFlash() });
  bench.chip.backpack.rewire("jammed");
  const { kit, presses, losses } = await bench.openKit();
  kit.lights.show(disk(32, only(1)));
  await bench.until(() => losses.length > 0);
  // Opening its port again resets a real board.
  bench.chip.reset("external");
  await bench.until(() => bench.chip.leds.lamps[1]);
  await bench.run(2000);
  await bench.tap(2);
  expect([presses.map(({ button }) => button), losses.length]).toEqual([[2], 1]);
});

test("a countdown counts its seconds, then rolls without showing a number", async () => {
  const { bench, kit, film } = await lit();
  kit.lights.show({ digits: { show: "countdown", endsAt: bench.clock.now() + 3000 }, lamps: [] });
  const frames = await film(2990, ({ digits, segments }) => `${digits} ${segments}`);
  const shown = frames.map((frame) => frame.split(" ")[0]).filter(Boolean);
  expect(shown.slice(0, 3)).toEqual(["-3", "-2", "-1"]);
  expect(shown.slice(3).map((frame) => frame.trim())).toEqual(Array(8).fill("?"));
});

test("a tie blinks its disk and its lamps together", async () => {
  const { kit, film } = await lit();
  const digits = { show: "number", value: 32, blink: true };
  kit.lights.show({ digits, lamps: ["blink", "off", "blink"] });
  for (const on of [true, false, true]) {
    const frames = await film(250, ({ digits, lamps }) => `${digits} ${lamps.map(Number)}`);
    expect(frames.at(-1)).toBe(on ? "32 1,0,1,0,0,0" : " 0,0,0,0,0,0");
  }
});

test("a lamp is not kept waiting, however fast the digits are being redrawn", async () => {
  const { bench, chip, kit } = await lit();
  const waits = [];
  for (const round of range(0, 99)) {
    for (const value of range(1, 37)) {
      kit.lights.show(disk(value));
      await bench.run(1);
    }
    kit.lights.show(disk(50, only(round % 6)));
    waits.push(await bench.until(() => chip.leds.lamps[round % 6]));
  }
  // In simulated time. Left to queue, one round's redraws would take over 80 ms.
  expect(Math.max(...waits)).toBeLessThan(12);
});

test("a steady lamp never flickers as the LEDs are sent again", async () => {
  const { kit, film, bench } = await lit();
  kit.lights.show(disk(32, only(5)));
  await bench.run(50);
  expect(await film(5000, ({ digits, lamps }) => `${digits} ${lamps[5]}`)).toEqual(["32 true"]);
});
