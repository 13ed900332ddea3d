// The shipped image on emulated micro:bits, through a pseudo-terminal, the real host and Chromium.
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { packagePath } from "../../host/node/paths.ts";
import { buzzerLesson, goTo, start } from "../support/console.ts";
import { plugInMicrobits } from "../support/microbits.ts";
import { resume } from "../support/own-console.ts";
import { button, ends, linesFor, liveRace, phase, scores, seen } from "../support/pages.ts";
import { setUp, texts, turnDisk, typeClaim, useConsoles } from "../support/pages.ts";
import { usbSockets } from "../support/web-serial.ts";
import { canPretendUsb, pretendUsb, USB } from "../support/usb.ts";

const SHAPES = ["triangle", "square", "circle", "star", "diamond", "cross"];
const NAMES =
  `Ada Ben Cy Dev Eve Fay Gus Hana Ian Jo Kofi Lena Mei Nia Omar Pia Quinn Raj Sam Tia Uma
  Vik Wen Xavi Yara Zain Alba Bram Cleo Dina`.split(/\s+/);
const [inNode, inOneFile] = [useConsoles("node"), useConsoles("one-file")];

async function microbits(buzzers) {
  const kit = await plugInMicrobits({ buzzers, seed: 1, loss: 0.1 });
  onTestFinished(() => kit.close());
  await kit.settle(1000);
  return kit;
}

/** A child presses, and presses again until the screen has moved on. */
async function answerCall(desk, kit, buzzer, call) {
  await seen(desk, ".call").toBe(call);
  const isAsked = async () => (await texts(desk, ".call"))[0] === call;
  while (await isAsked()) {
    buzzer.tap(100);
    await kit.settle(600);
  }
}

async function noClocks(desk) {
  await setUp(desk, "Clocks", { "Seconds to claim": "", "Countdown in seconds": 0 });
}

async function saveProgram(desk) {
  await desk.getByText("Wireless buzzers from micro:bits").click();
  const saving = desk.waitForEvent("download");
  await desk.getByRole("link", { name: "Save the micro:bit program" }).click();
  const saved = await saving;
  expect(saved.suggestedFilename()).toBe("tribulation-microbit.hex");
  expect(readFileSync(await saved.path())).toEqual(
    readFileSync(packagePath("firmware/microbit.hex")),
  );
}

const status = (desk) => seen(desk, "buzzer-status button");
const hasFloor = (desk, seat) =>
  desk.locator(`[data-phase="claim"] [data-seat="${seat}"].lit`).waitFor();

test.runIf(canPretendUsb)(
  "thirty children are each given one, and play on through a flat battery and a pulled receiver",
  async () => {
    const kit = await microbits(30);
    const { through } = pretendUsb([kit.path, USB.microbit]);
    const { desk, teacher } = await inNode({ board: "auto", through });
    const { classId } = await teacher.request("class.add", { name: "5b", names: NAMES });
    await teacher.request("class.makeTeams", { classId, count: 6 });
    await teacher.request("preferences.set", { ties: { tieWindowMs: 0, tieRule: "remove" } });
    const { pupils, teams } = teacher.parts.school.classes[0];
    const teamOf = (child) => teams.findIndex((team) => team.pupils.includes(pupils[child].id));

    await buzzerLesson(desk);
    await noClocks(desk);
    await saveProgram(desk);
    await button(desk, "Give every child a micro:bit").click();
    for (const [child, { name }] of pupils.entries()) {
      await answerCall(desk, kit, kit.buzzers[child], `${name}, press your micro:bit`);
    }
    const shapes = pupils.map((_, child) => SHAPES[teamOf(child)]);
    await expect.poll(() => kit.buzzers.map(({ screen }) => screen)).toEqual(shapes);
    await desk.getByText("30 others are connected.").waitFor();
    await start(desk);

    const points = teams.map(() => 0);
    /** The whole class presses, and one child a moment sooner. */
    async function win(child, race) {
      kit.buzzers.forEach((buzzer, each) => buzzer.tap(each === child ? 300 : 303 + (each % 7)));
      await hasFloor(desk, teamOf(child));
      await seen(desk, `[data-seat="${teamOf(child)}"]`).toContain(`${pupils[child].name} speaks`);
      await expect.poll(() => kit.buzzers[child].screen).toBe("won");
      await typeClaim(desk, ends(linesFor(race)[0]));
      points[teamOf(child)]++;
      await scores(desk).toEqual(points);
      // Nobody is named for the next disk, as whoever presses will speak.
      await seen(desk, ".speaker").toBe("");
    }
    await win(29, await turnDisk(desk));

    // From here on the class sees her screen, which has room only for what must be seen.
    await button(desk, "Present").click();
    await desk.locator("buzzer-status").waitFor({ state: "hidden" });
    kit.buzzers[4].switchOff();
    await desk.locator("buzzer-status").waitFor();
    await status(desk).toContain(`No answer from the micro:bit of ${pupils[4].name}`);
    await win(17, await turnDisk(desk));
    kit.buzzers[4].switchOn();
    await status(desk).toContain("Buzzers connected");
    await win(4, await turnDisk(desk));

    await turnDisk(desk);
    await kit.unplug();
    await phase(desk, "paused");
    await status(desk).toContain("Receiver lost");
    await expect.poll(() => kit.buzzers[0].screen).toBe("lost");
    await kit.replug();
    await status(desk).toContain("Buzzers connected");
    await resume(desk);
    await win(8, await liveRace(desk));
  },
  240_000,
);

test("in the one file she saves the program, connects the receiver, and two tables play", async () => {
  let usb;
  const prepare = async ({ context }) => (usb = await usbSockets(context));
  const { desk } = await inOneFile({ prepare, board: "auto" });
  await buzzerLesson(desk, "2 teams");
  await noClocks(desk);
  await saveProgram(desk);

  const kit = await microbits(2);
  usb.plug(kit, { usbId: USB.microbit, granted: false });
  await button(desk, "Connect buzzers").click();
  await desk.getByText("This micro:bit is the receiver.").waitFor();
  await button(desk, "Give every team its buzzer").click();
  await answerCall(desk, kit, kit.buzzers[0], "Table 1, press your buzzer");
  await answerCall(desk, kit, kit.buzzers[1], "Table 2, press your buzzer");
  await button(desk, "Keep the one I have").click();
  await goTo(desk, "Today");
  await status(desk).toContain("Buzzers connected");
  await start(desk);

  const race = await turnDisk(desk);
  kit.buzzers[1].tap(300, { button: "pin0" });
  kit.buzzers[0].tap(360);
  await hasFloor(desk, 1);
  await expect.poll(() => kit.buzzers.map(({ screen }) => screen)).toEqual(["triangle", "won"]);
  await typeClaim(desk, ends(linesFor(race)[0]));
  await scores(desk).toEqual([0, 1]);
});
