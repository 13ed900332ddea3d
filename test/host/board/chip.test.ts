import { SerialPort } from "serialport";
import { expect, onTestFinished, test } from "vitest";
import { Chip } from "../../../host/board/sim/chip.ts";
import { ourFlash } from "../../../host/board/sim/image.ts";
import { plugInArduino } from "../../support/arduino.ts";
import { stockFlash } from "../../support/stock-firmata.ts";

const nameIn = (bytes) => Buffer.from(bytes).toString("latin1").replaceAll("\0", "");

test.each([
  ["Tribulation", ourFlash],
  ["StandardFirmata", stockFlash],
])("%s boots and says its name", (name, flash) => {
  const chip = new Chip({ flash: flash() });
  const sent = [];
  chip.onByte = (byte) => sent.push(byte);
  while (!sent.includes(0xf7) && chip.now < 5000) chip.runUntil(chip.now + 10);
  expect(nameIn(sent)).toContain(name);
});

test("our firmware sleeps through an idle minute, never running 500 instructions on end", () => {
  const chip = new Chip({ flash: ourFlash() });
  chip.runUntil(100);
  expect(chip.runUntil(60_000, 500)).toBe(true);
});

test("a chip behind a pseudo-terminal answers a real serial port", async () => {
  const arduino = await plugInArduino();
  onTestFinished(() => arduino.close());
  const port = new SerialPort({ path: arduino.path, baudRate: 57600 });
  onTestFinished(() => new Promise((resolve) => port.close(resolve)));
  const heard = [];
  port.on("data", (bytes) => heard.push(...bytes));
  port.write([0xf4, 10, 1, 0xf5, 10, 1, 0xf0, 0x79, 0xf7]);
  await expect.poll(() => nameIn(heard)).toContain("Tribulation");
  await expect.poll(() => arduino.leds.lamps).toEqual([false, true, false, false, false, false]);
});
