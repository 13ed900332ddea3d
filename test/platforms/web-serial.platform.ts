// The one file on Chromium's own Web Serial, with its own list of ports. Only udev is a stand-in.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ourFlash } from "../../host/board/sim/image.ts";
import { plugInWithBootloader } from "../support/bootloaders.ts";
import { buzzerLesson, confirm, goTo } from "../support/console.ts";
import { fileAddress, firstVisit, resume, startTwoTeams } from "../support/own-console.ts";
import { button, ends, linesFor, liveRace, phase, scores, seen } from "../support/pages.ts";
import { typeClaim } from "../support/pages.ts";
import { newDesktop } from "./desktop.ts";
import { cached } from "./programs.ts";

/** Chromium lists only devices whose numbers belong to one of the kernel's serial drivers. */
function asUno(path) {
  const [, major, minor] = /(\d+) +(\d+)\S* serial$/m.exec(
    readFileSync("/proc/tty/drivers", "utf8"),
  );
  return {
    LD_LIBRARY_PATH: cached("udev"),
    UDEV_DEVNAME: path,
    UDEV_MAJOR: major,
    UDEV_MINOR: minor,
    UDEV_ID_VENDOR_ID: "2341",
    UDEV_ID_MODEL_ID: "0043",
    UDEV_ID_MODEL_ENC: "Uno",
    UDEV_ID_SERIAL_SHORT: "8573531303935",
  };
}

test("a blank Uno is picked on Today, flashed, raced on, pulled out and found again", async () => {
  const arduino = await plugInWithBootloader();
  const desktop = await newDesktop();
  const laptop = await desktop.launch({ env: asUno(arduino.path) });
  const desk = await firstVisit(laptop, fileAddress("auto"));
  await buzzerLesson(desk);
  await goTo(desk, "Today");
  await button(desk, "Connect buzzers").click();
  await desktop.pickPort();

  await button(desk, "The board needs its firmware").click();
  await button(desk, "Flash the firmware").click();
  await confirm(desk, "Flash it");
  await desk.getByRole("heading", { name: "Buzzers connected" }).waitFor({ timeout: 90_000 });
  expect(arduino.flash.subarray(0, 0x7800)).toEqual(ourFlash().subarray(0, 0x7800));

  await startTwoTeams(desk);
  await phase(desk, "ready");
  await arduino.tap(6);
  await liveRace(desk);
  await arduino.unplug();
  await phase(desk, "paused");
  await seen(desk, "buzzer-status button").toContain("Board lost");
  await arduino.replug();
  await seen(desk, "buzzer-status button").toContain("Buzzers connected");
  await resume(desk);

  const race = await liveRace(desk);
  await arduino.race([
    [1, 0],
    [0, 60],
  ]);
  await desk.locator('[data-phase="claim"] [data-seat="1"].lit').waitFor();
  await expect.poll(() => arduino.leds.lamps.slice(0, 2)).toEqual([false, true]);
  await typeClaim(desk, ends(linesFor(race)[0]));
  await scores(desk).toEqual([0, 1]);
}, 240_000);
