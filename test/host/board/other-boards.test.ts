// What the commands say of boards that the Uno's image does not fit.
import { afterEach, describe, expect, test, vi } from "vitest";
import { boardFindings, portFindings } from "../../../host/board/doctor.ts";
import { findBoards } from "../../../host/board/find-boards.ts";
import { phrase } from "../../../host/rules/phrase.ts";
import { tribulation } from "../../support/cli.ts";
import { portableFlash } from "../../support/portable.ts";
import { canPretendUsb, pretendUsb, USB } from "../../support/usb.ts";
import { arduinoForTest } from "../../support/wired-kit.ts";

const MEGA = "2341:0042";
const search = (...usbIds) =>
  findBoards({ list: async () => usbIds.map((usbId) => ({ path: "COM3", usbId })) });
const said = (findings) => findings.map(({ message }) => message).join("\n");

test.each([
  ["nothing that answers", { state: "no-firmware", firmware: null }],
  ["stock Firmata", { state: "live", firmware: { kind: "stock", name: "F", version: "2.5" } }],
])("with %s, doctor offers to flash an Uno but never a Mega", async (_, view) => {
  async function advice(usbId) {
    const [found] = (await search(usbId)).boards;
    const why = phrase("board.no-answer", { path: "COM3" });
    return said(boardFindings({ ...view, port: "COM3", phrase: why }, null, found));
  }
  expect(await advice(MEGA)).toMatch(/Mega needs the portable sketch/);
  expect(await advice(MEGA)).not.toMatch(/tribulation flash|Flash the/);
  expect(await advice(USB.uno)).toMatch(/tribulation flash --board COM3"\.$/);
  expect(await advice(USB.clone)).toMatch(/tribulation flash.*any other board needs the portable/);
});

test("a new Pico, which has no port, needs the sketch and not a driver", async () => {
  expect(portFindings(await search(), ["2e8a:0003"])).toMatchObject([
    { reason: "needs-portable", message: expect.stringContaining("Pico") },
  ]);
});

describe.runIf(canPretendUsb)("on USB", () => {
  const plug = (...devices) => vi.stubEnv("PATH", pretendUsb(...devices).path);
  afterEach(() => vi.unstubAllEnvs());

  test.each([
    ["a Mega", MEGA, /Mega was left as it is.*portable\.ino/],
    ["a micro:bit", USB.microbit, /micro:bit is not flashed from here.*MICROBIT/],
  ])("flash leaves %s alone, whether it is named or found", async (_, usbId, advice) => {
    const board = await arduinoForTest();
    const heard = vi.spyOn(board.chip, "receive");
    plug([board.path, usbId]);
    for (const args of [[], ["--board", board.path]]) {
      const { code, stdout, stderr } = await tribulation("flash", ...args);
      expect([code, stdout]).toEqual([1, ""]);
      expect(stderr).toMatch(advice);
    }
    expect(heard).not.toHaveBeenCalled();
  });

  test("doctor finds a Leonardo with the sketch, and says what it has", async () => {
    const board = await arduinoForTest({ flash: portableFlash() });
    plug([board.path, "2341:8036"]);
    const { ok, findings } = JSON.parse((await tribulation("doctor", "--json")).stdout);
    expect(ok).toBe(true);
    expect(said(findings)).toMatch(/Leonardo is on[^]*6 buzzers.*presses 5\.2 ms apart/);
    expect(said(findings)).not.toMatch(/flash/i);
  });
});
