import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SerialPort } from "serialport";
import { expect, onTestFinished, test } from "vitest";
import { portFindings } from "../../../host/board/doctor.ts";
import { findBoards } from "../../../host/board/find-boards.ts";
import { usbIdsOnBus } from "../../../host/node/serial.ts";
import { BIN, tribulation } from "../../support/cli.ts";
import { burst } from "../../support/contacts.ts";
import { releasedFlash } from "../../support/released-firmware.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { stockFlash } from "../../support/stock-firmata.ts";
import { arduinoForTest, listing } from "../../support/wired-kit.ts";

/** Stock Firmata starts by blinking its version, which a busy computer simulates too slowly. */
const PAST_ITS_BLINKING_MS = 3000;

const search = (...paths) => findBoards({ list: async () => listing(...paths) });
const reasons = (findings) => findings.map(({ level, reason }) => `${level} ${reason}`);

async function diagnose({ path }) {
  const { code, stdout, stderr } = await tribulation("doctor", "--board", path, "--json");
  return { code, stderr, ...JSON.parse(stdout) };
}

test("names the button that is pressed, and passes a sound kit", async () => {
  const arduino = await arduinoForTest();
  const doctor = spawn(process.execPath, [BIN, "doctor", "--board", arduino.path]);
  const closed = once(doctor, "close");
  let said = "";
  doctor.stdout.on("data", (text) => (said += text));
  await expect.poll(() => said).toContain("press each button");
  await arduino.tap(2);
  await arduino.tap(6);
  expect(await closed).toEqual([0, null]);
  expect(said).toMatch(/D4 works: buzzer 3[^]*D8 works: the reveal[^]*digits answer/);
  expect(said).not.toContain("Problem");
});

test("finds a stuck button and digits on a loose wire", async () => {
  const arduino = await arduinoForTest();
  arduino.press(3);
  arduino.chip.backpack.rewire("loose");
  const { ok, findings } = await diagnose(arduino);
  expect(ok).toBe(false);
  expect(reasons(findings)).toEqual(["ok firmware", "note no-digits", "problem stuck"]);
  expect(findings[2].message).toContain("D5");
});

test("names a noisy cable by its team, with what to do", async () => {
  const arduino = await arduinoForTest();
  const interfere = () => arduino.pacer.act((chip) => burst(chip, 0, chip.now));
  const timer = setInterval(interfere, 500);
  onTestFinished(() => clearInterval(timer));
  const { findings, buttons } = await diagnose(arduino);
  expect(reasons(findings)).toEqual(["ok firmware", "ok digits", "problem noisy"]);
  expect(findings[2].message).toMatch(/^Red's cable is noisy, on D2.*mains leads.*4\.7 kΩ/);
  expect(buttons.map(({ presses, rejected }) => [presses, rejected > 0])).toEqual([
    [0, true],
    ...Array(6).fill([0, false]),
  ]);
});

test("firmware 1.0 passes, with a note on why to replace it", async () => {
  const { ok, findings } = await diagnose(await arduinoForTest({ flash: releasedFlash() }));
  expect([ok, findings[1].reason]).toEqual([true, "old-firmware"]);
  expect(findings[1].message).toMatch(/noise.*genuine Uno.*tribulation flash/);
});

test("a board that does not answer is told to be flashed", async () => {
  const arduino = await arduinoForTest();
  arduino.silent = true;
  const { findings } = await diagnose(arduino);
  expect(reasons(findings)).toEqual(["problem wrong-firmware"]);
  expect(findings[0].message).toContain(`tribulation flash --board ${arduino.path}`);
});

test("stock Firmata plays, with a note that its timing is coarser", async () => {
  const arduino = await arduinoForTest({ flash: stockFlash(), ageMs: PAST_ITS_BLINKING_MS });
  const { ok, firmware, findings } = await diagnose(arduino);
  expect({ ok, kind: firmware.kind }).toEqual({ ok: true, kind: "stock" });
  expect(findings[1].message).toMatch(/coarser.*tribulation flash/);
});

test("a port that another program has open is busy", async () => {
  const arduino = await arduinoForTest();
  const other = new SerialPort({ path: arduino.path, baudRate: 9600 });
  await once(other, "open");
  onTestFinished(() => new Promise((closed) => other.close(() => closed())));
  expect(reasons((await diagnose(arduino)).findings)).toEqual(["problem busy"]);
});

test("a port that is not there is bad input", async () => {
  const { code, stderr, findings } = await diagnose({ path: join(scratchFolder(), "tty") });
  expect(code).toBe(1);
  expect(stderr).toMatch(/^There is no port called .*\n$/);
  expect(reasons(findings)).toEqual(["problem missing"]);
});

test("a board on the USB bus with no port is missing its driver", async () => {
  const bus = scratchFolder();
  mkdirSync(join(bus, "1-1:1.0"));
  for (const [device, vendor, product] of [
    ["1-1", "1a86", "7523"],
    ["1-2", "046d", "c077"],
  ]) {
    mkdirSync(join(bus, device));
    writeFileSync(join(bus, device, "idVendor"), `${vendor}\n`);
    writeFileSync(join(bus, device, "idProduct"), `${product}\n`);
  }
  expect(portFindings(await search(), usbIdsOnBus(bus))).toEqual([
    { level: "problem", reason: "no-driver", message: expect.stringMatching(/CH340.*brltty/) },
  ]);
});

test("no board is no problem, and several are a question", async () => {
  expect(reasons(portFindings(await search(), []))).toEqual(["note no-board"]);
  expect(reasons(portFindings(await search("COM3", "COM4"), [])).at(-1)).toBe(
    "note several-boards",
  );
});
