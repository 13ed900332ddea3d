import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { flashFromHex } from "../../../host/board/sim/image.ts";
import { say } from "../../../host/words/english.ts";
import { arduinoForTest, listing, liveKit, openKit, openPort } from "../../support/wired-kit.ts";

const LIGHTS = { digits: { show: "number", value: 32, blink: false }, lamps: ["off", "on"] };
const SHOWN = { digits: "32", lamps: [false, true, false, false, false, false] };
/** A sketch that only sleeps: SLEEP, and a jump back to it. */
const blankSketch = () => flashFromHex(":040000008895FECF12");

async function expectToPlay({ arduino, presses, pressed, reaches }) {
  await reaches("live");
  await expect.poll(() => arduino.leds).toMatchObject(SHOWN);
  presses.length = 0;
  await arduino.tap(4);
  expect(await pressed()).toEqual([4]);
}

describe("the virtual board", () => {
  test("takes presses, and shows the LEDs as the chip drives them", async () => {
    const { kit, reaches, pressed, reveals } = openKit("virtual");
    kit.lights.show(LIGHTS);
    await reaches("virtual");
    await expect.poll(() => kit.view.virtual).toMatchObject(SHOWN);
    await expect.poll(() => kit.view.buttons.some(({ down }) => down)).toBe(false);
    for (const button of [3, 6, 7, -1, 0.5]) kit.pressVirtual(button, true);
    expect(await pressed()).toEqual([3]);
    await expect.poll(() => kit.view.buttons[3].down).toBe(true);
    kit.pressVirtual(6, false);
    await expect.poll(() => reveals).toEqual([true, false]);
    expect(kit.view.firmware).toMatchObject({ kind: "tribulation", outdated: false });
  });

  test("with no board, nothing waits", async () => {
    const { kit, pressed } = openKit("none");
    kit.lights.show(LIGHTS);
    expect(await pressed()).toEqual([]);
    expect(kit.view).toMatchObject({ state: "off", buttons: [], virtual: null });
  });
});

describe("finding the board", () => {
  test("the virtual board plays until a real one is plugged in", async () => {
    let ports = [];
    const opened = openKit("auto", async () => listing(...ports));
    opened.kit.lights.show(LIGHTS);
    await opened.reaches("virtual");
    const arduino = await arduinoForTest();
    ports = [arduino.path];
    await expectToPlay({ arduino, ...opened });
    expect(opened.kit.view).toMatchObject({ port: arduino.path, virtual: null });
    expect(opened.losses).toEqual([]);
  });

  test("with several boards, none is opened until the teacher chooses", async () => {
    const [other, arduino] = [await arduinoForTest(), await arduinoForTest()];
    const opened = openKit("auto", async () => listing(other.path, arduino.path));
    const sentToOther = [];
    other.socat.stdout.on("data", (bytes) => sentToOther.push(...bytes));
    opened.kit.lights.show(LIGHTS);
    await opened.reaches("choose");
    expect(opened.kit.view.candidates.map(({ path }) => path)).toEqual([other.path, arduino.path]);
    opened.kit.use(arduino.path);
    await expectToPlay({ arduino, ...opened });

    await arduino.unplug();
    await expect.poll(() => opened.kit.view.portError).not.toBeNull();
    await arduino.replug();
    await expectToPlay({ arduino, ...opened });
    expect(sentToOther).toEqual([]);
  });

  test("when ports cannot be listed, the show starts and a named port works", async () => {
    const broken = () => Promise.reject(new Error("spawn udevadm ENOENT"));
    const opened = openKit("auto", broken);
    await expect
      .poll(() => say(opened.kit.view.phrase))
      .toMatch(/virtual board.*could not be listed/);
    const arduino = await arduinoForTest();
    opened.kit.lights.show(LIGHTS);
    opened.kit.use(arduino.path);
    await expectToPlay({ arduino, ...opened });
  });

  test("a named port that is not there yet is waited for", async () => {
    const arduino = await arduinoForTest();
    await arduino.unplug();
    const opened = openKit(arduino.path);
    opened.kit.lights.show(LIGHTS);
    await opened.reaches("unavailable");
    expect(say(opened.kit.view.phrase)).toContain(`no port called ${arduino.path}`);
    await arduino.replug();
    await expectToPlay({ arduino, ...opened });
  });

  test("a port that never answers gets an offer to flash, and is left free", async () => {
    const arduino = await arduinoForTest({ flash: blankSketch() });
    const { kit, reaches } = openKit("auto", async () => listing(arduino.path));
    await reaches("no-firmware");
    expect(say(kit.view.phrase)).toMatch(/does not answer\. Flash/);
    expect(kit.view.virtual).not.toBeNull();
    await (await openPort(arduino.path)).close();
    kit.use("auto");
    await reaches("connecting");
  });

  test("the port is let go for flashing, and taken back", async () => {
    const live = await liveKit();
    live.kit.lights.show(LIGHTS);
    await expect(openPort(live.arduino.path)).rejects.toThrow(/lock/);
    await live.kit.release();
    expect(live.kit.view.state).toBe("released");
    await (await openPort(live.arduino.path)).close();
    live.arduino.reset();
    live.kit.reclaim();
    await expectToPlay(live);
  });
});

describe("surviving the cable", () => {
  test.each(["auto", "named"])("%s: unplugged, then back under another name", async (mode) => {
    const arduino = await arduinoForTest();
    const find = async () => listing(...[arduino.path].filter(existsSync));
    const opened = openKit(mode === "auto" ? mode : arduino.path, find);
    opened.kit.lights.show(LIGHTS);
    await opened.reaches("live");
    await arduino.unplug();
    await opened.reaches("lost");
    expect(opened.losses).toEqual([expect.stringMatching(/unplugged.*keyboard still works/)]);
    await arduino.replug("another");
    await expectToPlay({ arduino, ...opened });
    expect(opened.kit.view.port).toMatch(/another$/);
  });

  test.each([
    ["restarted", (arduino) => arduino.reset("brown-out")],
    ["garbled", (arduino) => arduino.noise([0x12, 0x90, 0x00, 0x00, 0xfe])],
    ["garbled", (arduino) => arduino.noise([0xf0, 0x01, 0x05])],
  ])("a board that is %s is set up again by itself", async (word, fault) => {
    const live = await liveKit();
    live.kit.lights.show(LIGHTS);
    await live.kit.heard();
    fault(live.arduino);
    await expect.poll(() => live.losses.length).toBe(1);
    expect(live.losses[0]).toMatch(word === "garbled" ? word : /restarted|garbled/);
    expect(live.presses).toEqual([]);
    await expectToPlay(live);
  });

  test("a silent board cannot hold up a verdict, and plays again when it speaks", async () => {
    const live = await liveKit();
    live.kit.lights.show(LIGHTS);
    live.arduino.silent = true;
    await live.kit.heard();
    await live.kit.heard();
    expect(live.losses).toEqual([expect.stringContaining("stopped answering")]);
    live.arduino.silent = false;
    await expectToPlay(live);
  });

  test("closing leaves the LEDs dark", async () => {
    const { kit, arduino } = await liveKit();
    kit.lights.show(LIGHTS);
    await expect.poll(() => arduino.leds).toMatchObject(SHOWN);
    await kit.close();
    expect(arduino.leds).toMatchObject({ digits: "", lamps: Array(6).fill(false) });
  });
});

test("a kit whose digits are missing says so, and plays", async () => {
  const { kit, arduino, pressed } = await liveKit();
  expect(await kit.digitsAnswer()).toBe(true);
  arduino.chip.backpack.rewire("loose");
  kit.lights.show(LIGHTS);
  expect(await kit.digitsAnswer()).toBe(false);
  await arduino.race([
    [5, 0],
    [0, 0.25],
  ]);
  expect(await pressed()).toEqual([5, 0]);
});
