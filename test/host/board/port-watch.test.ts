import { execFile } from "node:child_process";
import { describe, expect, test, vi } from "vitest";
import { bootloadersAvailable, plugInWithBootloader } from "../../support/bootloaders.ts";
import { BIN } from "../../support/cli.ts";
import { boardIs, playRound } from "../../support/round.ts";
import { runningHost } from "../../support/show.ts";
import { canPretendUsb, pretendUsb, USB } from "../../support/usb.ts";
import { arduinoForTest } from "../../support/wired-kit.ts";

async function showOver({ through }) {
  return (await runningHost({ board: "auto", through })).connect();
}

function commandOver({ through: [program, ...rest] }, ...args) {
  return new Promise((resolve) => {
    execFile(program, [...rest, process.execPath, BIN, ...args], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** A device that notes every byte that it is sent. */
async function bystander() {
  const { path, chip } = await arduinoForTest();
  return { path, received: vi.spyOn(chip, "receive") };
}

describe.runIf(canPretendUsb)("through serialport's own list of ports", () => {
  test("a clone plugged in during a show takes over, and a whiteboard is left alone", async () => {
    const whiteboard = await bystander();
    const usb = pretendUsb([whiteboard.path, USB.whiteboard]);
    const teacher = await showOver(usb);
    await teacher.until(boardIs("virtual"));
    const clone = await arduinoForTest();
    usb.plug([whiteboard.path, USB.whiteboard], [clone.path, USB.clone]);
    expect(await teacher.until(boardIs("live"))).toMatchObject({ port: clone.path, virtual: null });
    expect(await playRound(teacher, (button) => clone.tap(button), 2)).toEqual([0, 0, 1]);
    expect(whiteboard.received).not.toHaveBeenCalled();
  });

  test("of several boards none is opened until one is chosen", async () => {
    const [uno, clone] = [await bystander(), await bystander()];
    const usb = pretendUsb([uno.path, USB.uno], [clone.path, USB.clone]);
    const flashed = await commandOver(usb, "flash");
    expect(flashed.code).toBe(1);
    expect(flashed.stderr).toContain(`--board ${clone.path}  Uno or Nano (CH340 adapter)`);
    const { findings } = JSON.parse((await commandOver(usb, "doctor", "--json")).stdout);
    expect(findings.map(({ reason }) => reason)).toEqual(["found", "found", "several-boards"]);

    const teacher = await showOver(usb);
    await teacher.until(boardIs("choose"));
    expect(clone.received).not.toHaveBeenCalled();
    await teacher.request("buzzers.choose", { board: clone.path });
    expect((await teacher.until(boardIs("live"))).port).toBe(clone.path);
    expect(uno.received).not.toHaveBeenCalled();
  });

  test.runIf(bootloadersAvailable)("a show leaves a blank board free to be flashed", async () => {
    const uno = await plugInWithBootloader();
    const written = vi.spyOn(uno, "onPage");
    const usb = pretendUsb([uno.path, USB.uno]);
    const teacher = await showOver(usb);
    await teacher.until(boardIs("no-firmware"));
    expect(written).not.toHaveBeenCalled();
    expect(await commandOver(usb, "flash")).toMatchObject({ code: 0, stderr: "" });
    await teacher.request("buzzers.choose", { board: "auto" });
    expect((await teacher.until(boardIs("live"))).firmware.kind).toBe("tribulation");
  });
});
