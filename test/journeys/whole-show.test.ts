// Noisy cables, bouncing contacts, the firmware, a pseudo-terminal, serialport or the stand-in for
// Web Serial, Johnny-Five, the host, Chromium.
import { describe, expect, onTestFinished, test } from "vitest";
import { plugInArduino } from "../support/arduino.ts";
import { buzzerLesson } from "../support/console.ts";
import { button, ends, linesFor, liveRace, phase, scores, seen } from "../support/pages.ts";
import { EDITIONS, setUp, typeClaim, useConsoles, wrongLine } from "../support/pages.ts";

const REVEAL = 6;

describe.each(EDITIONS)("%s", (edition) => {
  const openConsole = useConsoles(edition);

  test("a show of all 50 disks, from the pins to the projector, with noise on every cable", async () => {
    const arduino = await plugInArduino();
    onTestFinished(() => arduino.close());
    arduino.makeCablesNoisy();
    const {
      host,
      laptop,
      desk: teacher,
      teacher: watcher,
    } = await openConsole({ arduino, seed: 50 });
    await watcher.until(({ boards }) => boards?.connected[0].state === "live");
    watcher.close();
    const projector = await laptop.open(host.projectorUrl);
    await teacher.bringToFront();
    await buzzerLesson(teacher, "6 teams");
    await setUp(teacher, "Clocks", { "Countdown in seconds": 1 });
    await button(teacher, "Start").click();

    const expected = [0, 0, 0, 0, 0, 0];
    const litLamps = () => arduino.leds.lamps.flatMap((lit, seat) => (lit ? [seat] : []));
    const claim = async (seat, text) => {
      await teacher.locator(`[data-phase="claim"] [data-seat="${seat}"].lit`).waitFor();
      await typeClaim(teacher, text);
    };
    const win = async (seat, race) => {
      await arduino.tap(seat);
      await claim(seat, ends(linesFor(race)[0]));
      await seen(projector, ".banner").toContain(`= ${race.disk}`);
      await expect.poll(litLamps).toEqual([seat]);
      expected[seat] += 1;
    };

    const incidents = {
      3: async function wrongClaim(race) {
        await arduino.tap(0);
        await claim(0, wrongLine(race));
        await seen(projector, ".banner").toContain(`do not make ${race.disk}`);
        await liveRace(projector);
        await seen(projector, '[data-seat="0"]').toContain("Sitting out");
        await arduino.tap(0);
        await win(1, race);
      },
      7: async function tie(race) {
        await arduino.race([
          [4, 0],
          [2, 20],
        ]);
        await seen(projector, ".banner").toContain(`A tie! ${race.disk} is removed`);
        // A spike that is as close to a press as a bounce moves its stamp, by less than 1 ms.
        await seen(projector, ".photo-finish").toMatch(/\+(19|20|21) ms/);
      },
      11: async function afterFalseStart(race) {
        await projector.locator('[data-seat="3"][data-status="in"]').waitFor();
        await win(5, race);
      },
      19: async function pass(race) {
        await arduino.tap(REVEAL, 1500);
        await seen(projector, ".banner").toContain(`Passed: ${race.disk} is removed`);
      },
      23: async function undo(race) {
        await win(2, race);
        await scores(projector).toEqual(expected);
        await scores(teacher).toEqual(expected);
        await teacher.keyboard.press("Shift+U");
        expected[2] -= 1;
        await scores(projector).toEqual(expected);
        await phase(teacher, "claim");
        await teacher.keyboard.press("Shift+X");
        await liveRace(projector);
        await win(4, race);
      },
      31: async function closeRace(race) {
        await arduino.race([
          [5, 0],
          [0, 52],
        ]);
        await claim(5, ends(linesFor(race)[0]));
        expected[5] += 1;
      },
    };

    const disks = [];
    for (let turn = 1; turn <= 50; turn++) {
      await phase(projector, "ready");
      if (turn === 11) {
        const tooSoon = projector.locator('[data-seat="3"][data-status="locked"]').waitFor();
        await Promise.all([
          tooSoon,
          arduino.race([
            [REVEAL, 0],
            [3, 300],
            [3, 700],
            [3, 1100],
          ]),
        ]);
      } else await arduino.tap(REVEAL);
      const race = await liveRace(projector);
      disks.push(race.disk);
      await expect.poll(() => Number(arduino.leds.digits)).toBe(race.disk);
      await (incidents[turn] ?? ((open) => win(turn % 6, open)))(race);
      await phase(projector, "ready");
      await scores(projector).toEqual(expected);
    }
    expect(new Set(disks).size).toBe(50);
    await scores(projector).toEqual([8, 7, 9, 7, 9, 8]);

    await arduino.tap(REVEAL);
    await phase(projector, "over");
    await seen(projector, ".banner").toContain("Level at the top!");
    await arduino.tap(REVEAL);
    await seen(projector, ".banner").toContain("Joint winners!");
    await expect.poll(litLamps).toEqual([2, 4]);
    expect(arduino.disturbances).toBeGreaterThan(1000);
  }, 600_000);
});
