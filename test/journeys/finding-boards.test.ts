import { describe, expect, test } from "vitest";
import { buzzerLesson, goTo, openBuzzers, start } from "../support/console.ts";
import { button, EDITIONS, phase, seen, useConsoles } from "../support/pages.ts";
import { canPretendUsb, pretendUsb } from "../support/usb.ts";
import { usbSockets } from "../support/web-serial.ts";
import { arduinoForTest } from "../support/wired-kit.ts";

const STRANGER = "1b4f:9206";

describe("in the one file", () => {
  const openConsole = useConsoles("one-file");

  test("next morning the buzzers are connected from Today, whatever their port looks like", async () => {
    let usb;
    const prepare = async ({ context }) => (usb = await usbSockets(context));
    const { desk } = await openConsole({ prepare, board: "auto" });
    usb.plug(await arduinoForTest(), { usbId: STRANGER, granted: false });
    await buzzerLesson(desk);
    await goTo(desk, "Today");
    await button(desk, "Connect buzzers").click();
    await button(desk, "Show every port").click();
    await seen(desk, "today-screen buzzer-status button").toBe("● Buzzers connected");
  });
});

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  test.runIf(edition === "node" && canPretendUsb)("any port can be chosen", async () => {
    const { path } = await arduinoForTest();
    const { through } = pretendUsb([path, STRANGER]);
    const { desk } = await openConsole({ board: "auto", through });
    await openBuzzers(desk);
    await seen(desk, "buzzers-panel details").toContain("Only wired Buzz sets work.");
    await button(desk, `Use ${path}`).click();
    await seen(desk, "buzzers-panel h2").toContain("Buzzers connected");
  });

  test("the virtual board stays through the guided pass, and in a mirrored game", async () => {
    const { desk, teacher } = await openConsole({ board: "virtual", mirrored: true });
    await buzzerLesson(desk, "2 teams");
    await button(desk, "Give every team its buzzer").click();
    await seen(desk, ".call").toBe("Table 1, press your buzzer");
    await button(desk, "Green's buzzer").click();
    await seen(desk, ".call").toBe("Table 2, press your buzzer");
    await button(desk, "Stop here").click();
    expect(teacher.parts.boards.connected[0].wired.slice(0, 3)).toEqual([2, 1, 0]);
    await start(desk);
    await phase(desk, "ready");
    await desk.locator(".now-playing[strip]").waitFor();
    await button(desk, "Reveal button").click();
    await phase(desk, "race");
  });
});
