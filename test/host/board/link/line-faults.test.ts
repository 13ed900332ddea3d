import { describe, expect, test } from "vitest";
import { ourFlash } from "../../../../host/board/sim/image.ts";
import { range } from "../../../../host/rules/lists.ts";
import { below } from "../../../../host/rules/random.ts";
import { say } from "../../../../host/words/english.ts";
import { stockFlash } from "../../../support/stock-firmata.ts";
import { Workbench } from "../../../support/workbench.ts";

const LIGHTS = { digits: { show: "number", value: 32, blink: false }, lamps: Array(6).fill("on") };

async function playing(options) {
  const bench = new Workbench(options);
  const opened = await bench.openKit();
  const { kit, presses, reveals } = opened;
  kit.lights.show(LIGHTS);
  const isLit = ({ digits, lamps }) => digits === "32" && lamps.every(Boolean);
  const expectNoPhantomAndPlay = async () => {
    await bench.run(300);
    await bench.until(() => kit.view.state === "live" && isLit(bench.chip.leds));
    await bench.run(50);
    expect([presses, reveals]).toEqual([[], []]);
    expect(kit.view.buttons.filter(({ down }) => down)).toEqual([]);
    await bench.tap(4);
    await bench.tap(6);
    expect([presses.splice(0).map(({ button }) => button), reveals.splice(0)]).toEqual([
      [4],
      [true, false],
    ]);
  };
  return { bench, ...opened, expectNoPhantomAndPlay };
}

describe.each([
  ["our firmware", ourFlash, 200],
  ["stock Firmata", stockFlash, 8],
])("on %s", (_, flash, rounds) => {
  test("nothing that the board seems to say becomes a press or an error", async () => {
    const { bench, expectNoPhantomAndPlay } = await playing({ flash: flash() });
    const everyButtonDown = [0x90, 0, 0, 0x91, 0, 0];
    const pressWithWrongChecksum = [0xf0, 0x01, 0, 0x3f, 0, 0, 0, 0, 0, 0, 0xf7];
    const moreAnalogueChannelsThanPins = [0xf0, 0x6a, ...range(0, 69), 0xf7];
    const stateOfNoSuchPin = [0xf0, 0x6e, 99, 0, 1, 0xf7];
    const junk = () => range(0, below(bench.random, 30)).map(() => below(bench.random, 256));
    for (const bytes of [
      everyButtonDown,
      pressWithWrongChecksum,
      moreAnalogueChannelsThanPins,
      stateOfNoSuchPin,
      ...range(1, rounds).map(junk),
    ]) {
      bench.wire.onBytes(Uint8Array.from(bytes));
      await expectNoPhantomAndPlay();
    }
  });

  test("noise that the chip takes for an order is undone", async () => {
    const { bench, expectNoPhantomAndPlay } = await playing({ flash: flash() });
    const orders = {
      "reset Firmata": [0xff],
      "stop reporting": [0xd0, 0, 0xd1, 0],
      "make a lamp an input": [0xf4, 12, 0],
      "make a button an output": [0xf4, 3, 1],
      "switch off the pull-ups": [0x90, 0, 0],
      "switch off the digits": [0xf0, 0x76, 0x70, 0, 0x20, 0, 0xf7],
    };
    for (const bytes of Object.values(orders)) {
      bench.chip.receive(bytes);
      await expectNoPhantomAndPlay();
    }
  });

  test("after a brown-out the pins are set up again, and time starts afresh", async () => {
    const { bench, losses, presses, expectNoPhantomAndPlay } = await playing({ flash: flash() });
    await bench.run(500);
    bench.chip.reset("brown-out");
    await bench.until(() => losses.length > 0);
    await expectNoPhantomAndPlay();
    const pressedAt = bench.press(2);
    await bench.run(50);
    expect(Math.abs(presses[0].at - pressedAt)).toBeLessThan(presses[0].accuracyMs);
    expect(losses).toHaveLength(1);
  });
});

test("a press whose message is lost stops the race, rather than let the next one win", async () => {
  const { bench, presses, losses } = await playing();
  await bench.run(100);
  bench.silent = true;
  bench.press(1);
  await bench.run(10);
  bench.silent = false;
  bench.press(2);
  await bench.run(50);
  expect([presses, losses]).toEqual([[], [expect.stringContaining("garbled")]]);
});

test("a hang-up that the port never reports is noticed within 2 s, with no busy loop", async () => {
  const { bench, losses } = await playing();
  await bench.run(1000);
  bench.silent = true;
  bench.written = [];
  expect(await bench.until(() => losses.length > 0)).toBeLessThan(2000);
  await bench.run(30_000);
  expect(losses).toEqual([expect.stringContaining("stopped answering")]);
  expect(bench.written.length).toBeLessThan(200);
});

test("stock Firmata too old to confirm a press is offered ours instead", async () => {
  const bench = new Workbench({ flash: stockFlash("nano") });
  const { kit } = await bench.openKit("no-firmware");
  expect(say(kit.view.phrase)).toMatch(/runs StandardFirmata.ino 2\.3.*Flash/);
});
