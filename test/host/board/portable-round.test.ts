// The portable sketch never sleeps, so its chip keeps up with real time only on a core of its own.
import { expect, test } from "vitest";
import { portableFlash, wireDigitsByPin } from "../../support/portable.ts";
import { boardIs, playRound } from "../../support/round.ts";
import { runningHost } from "../../support/show.ts";
import { arduinoForTest } from "../../support/wired-kit.ts";

test("a round is played against the real host, with the lamps and digits", async () => {
  const arduino = await arduinoForTest({ flash: portableFlash() });
  wireDigitsByPin(arduino.chip);
  const teacher = await (await runningHost({ board: arduino.path })).connect();
  const { firmware } = await teacher.until(boardIs("live"));
  expect(firmware).toMatchObject({ kind: "portable", name: "Tribulation Portable" });
  await arduino.settle(50);
  // This sketch never sleeps, so its chip can fall behind, and a press would be a false start.
  const tap = (button) => arduino.settle(300).then(() => arduino.tap(button));
  expect(await playRound(teacher, tap, 2)).toEqual([0, 0, 1]);
  const digits = `${teacher.parts.tribulation.phase.result.disk}`;
  const lamps = [false, false, true, false, false, false];
  await expect.poll(() => arduino.leds).toMatchObject({ digits, lamps });
});
