import { expect, test } from "vitest";
import { TICKS_PER_MS, TICKS_PER_WRAP } from "../../../host/board/link/stamped-buttons.ts";
import { say } from "../../../host/words/english.ts";
import { boardIs, playRound } from "../../support/round.ts";
import { phaseIs, raceIsLive, runningHost } from "../../support/show.ts";
import { stockFlash } from "../../support/stock-firmata.ts";
import { arduinoForTest } from "../../support/wired-kit.ts";
import { openRace, raceWireAndKey, startBareGame, verdictOf } from "../../support/wired-show.ts";
import { startSeats } from "../../support/start.ts";

async function wiredShow(options) {
  const arduino = await arduinoForTest(options);
  const teacher = await (await runningHost({ board: arduino.path })).connect();
  const board = await teacher.until(boardIs("live"));
  await arduino.settle(50);
  const resume = () => teacher.request("game.resume", { game: teacher.parts.tribulation.id });
  return { arduino, teacher, board, resume };
}

const isPaused = ({ tribulation }) => tribulation.paused && tribulation;

test("a round is played on stock Firmata, where presses too close to order tie", async () => {
  const { arduino, teacher, board } = await wiredShow({ flash: stockFlash(), ageMs: 2000 });
  expect(board.firmware).toMatchObject({ kind: "stock", name: "StandardFirmata.ino" });
  expect(say(board.phrase)).toMatch(/timing is coarser.*Flash the Tribulation firmware/);

  expect(await playRound(teacher, (button) => arduino.tap(button, 300), 2)).toEqual([0, 0, 1]);
  const { id, phase } = teacher.parts.tribulation;
  const lamps = [false, false, true, false, false, false];
  await expect.poll(() => arduino.leds).toMatchObject({ digits: `${phase.result.disk}`, lamps });

  await teacher.request("game.end", { game: id });
  const settings = { tieWindowMs: 0, countdownSeconds: 0 };
  await startSeats(teacher, { settings, seats: [{}, {}, {}] });
  await openRace(teacher);
  arduino.pacer.act((chip) => [2, 0].forEach((button) => chip.setContact(button, true)));
  expect(await verdictOf(teacher)).toMatchObject({ first: [0, 2] });
});

test.each([-0.005, 0.005])(
  "on a chip that is out by %d, the gap between a button and a key is right before and after its timer wraps",
  async (drift) => {
    const wrapsAt = TICKS_PER_WRAP / TICKS_PER_MS / (1 + drift);
    const { arduino, teacher } = await wiredShow({ drift, ageMs: wrapsAt - 6000 });
    // The widest window keeps both presses in the race however busy the computer is, and the photo
    // finish gives their gap. How precise that is, is the fairness benchmark's to measure.
    await startBareGame(teacher, { tieWindowMs: 500 });
    for (let round = 0, wrapped = false; !wrapped; round++) {
      wrapped = round > 0 && arduino.chip.now > wrapsAt;
      for (const keyLaterMs of [5, -5]) {
        await openRace(teacher);
        const race = { wired: 4, key: 1, keyLaterMs, keyHeldUpMs: 30 };
        const { order } = await raceWireAndKey(teacher, arduino, race);
        const gapOf = (seat) => order.find((placing) => placing.seat === seat).gapMs;
        expect(Math.abs(gapOf(1) - gapOf(4) - keyLaterMs)).toBeLessThan(order[1].precisionMs + 0.1);
      }
    }
  },
);

test("a pulled cable pauses the race, the keys play on, and the board comes back lit", async () => {
  const { arduino, teacher, resume } = await wiredShow();
  await openRace(teacher);
  const { disk } = teacher.parts.tribulation;
  await arduino.unplug();
  await teacher.until(isPaused);
  expect(say(await teacher.until(({ notice }) => notice))).toMatch(/paused.*unplugged.*keyboard/);

  await resume();
  await raceIsLive(teacher);
  await teacher.request("input.press", { team: 5 });
  expect((await teacher.until(phaseIs("claim"))).phase.seat).toBe(5);
  await arduino.replug();
  const lamps = [false, false, false, false, false, true];
  await expect.poll(() => arduino.leds).toMatchObject({ digits: `${disk}`, lamps });
});

test("a press from before a brown-out does not decide the race that follows it", async () => {
  const { arduino, teacher, resume } = await wiredShow();
  await openRace(teacher);
  // The stamp gets out, and the chip goes down before the host can ask whether there were others.
  let sent = "";
  arduino.tamper = (bytes) => {
    sent += Buffer.from(bytes).toString("hex");
    if (/f001.{16}f7/.test(sent)) {
      arduino.tamper = (later) => later;
      arduino.chip.reset("brown-out");
    }
    return bytes;
  };
  await arduino.tap(0);
  await teacher.until(isPaused);
  expect(teacher.received.map(({ type }) => type)).toContain("buzz");
  await teacher.until(boardIs("live"));
  await resume();
  await raceIsLive(teacher);
  await arduino.tap(3);
  expect(await verdictOf(teacher)).toEqual({ first: [3], order: [] });
});
