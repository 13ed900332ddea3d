import { expect, test } from "vitest";
import { say } from "../../../../host/words/english.ts";
import { releasedFlash } from "../../../support/released-firmware.ts";
import { Workbench } from "../../../support/workbench.ts";

test("a board with firmware 1.0 plays on, and is offered the new one with the reason", async () => {
  const bench = new Workbench({ flash: releasedFlash() });
  const { kit, presses, reveals, losses } = await bench.openKit();
  expect(kit.view.firmware).toMatchObject({ kind: "tribulation", version: "1.0", outdated: true });
  expect(say(kit.view.phrase)).toMatch(/are ready\. Newer firmware.*noise.*genuine Uno/);

  kit.lights.show({ digits: { show: "number", value: 32, blink: false }, lamps: ["off", "on"] });
  await bench.run(5000);
  bench.press(4);
  bench.press(1, 0.01);
  await bench.tap(6);
  expect(presses.map(({ button }) => button)).toEqual([4, 1]);
  expect([reveals, losses]).toEqual([[true, false], []]);
  expect(bench.chip.leds).toMatchObject({ digits: "32", lamps: { 0: false, 1: true } });
});

// The simulator passes whole bytes, so what a wrong baud rate would do is done by hand.
test.each([
  ["answers are garbled", (bytes) => bytes.with(8, bytes[8] ^ 0x40)],
  ["answers are lost", () => []],
])("one whose %s is offered it too, and not greeted for ever", async (_, spoil) => {
  const bench = new Workbench({ flash: releasedFlash() });
  const send = bench.chip.onByte;
  const message = [];
  bench.chip.onByte = (byte) => {
    message.push(byte);
    if (message[0] === 0xf0 && byte !== 0xf7) return;
    const bytes = message.splice(0);
    for (const each of bytes[1] === 0x03 ? spoil(bytes) : bytes) send(each);
  };
  const { kit } = await bench.openKit("no-firmware");
  expect(say(kit.view.phrase)).toMatch(/runs Tribulation 1\.0.*genuine Uno\. Flash the newer/);
});
