import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { TIMES } from "../../../host/protocol/index.ts";
import { boardIs, playRound } from "../../support/round.ts";
import { phaseIs, quickGame, raceIsLive, runningHost } from "../../support/show.ts";
import { arduinoForTest } from "../../support/wired-kit.ts";

async function showOn(arduino, options = {}) {
  const host = await runningHost({ board: arduino.path, ...options });
  const teacher = await host.connect();
  await teacher.until(boardIs("live"));
  return { host, teacher };
}

test("the reveal and a team swap buttons, and the new reveal passes only when held", async () => {
  const arduino = await arduinoForTest();
  const { teacher } = await showOn(arduino);
  await teacher.request("buzzers.offer", { owner: "reveal" });
  await arduino.tap(1);
  await teacher.until(({ boards }) => boards.connected[0].wired.join() === "0,reveal,2,3,4,5,1");
  const tap = (button) => arduino.tap({ 6: 1, 1: 6 }[button]);
  expect(await playRound(teacher, tap, 1)).toEqual([0, 1, 0]);

  await arduino.tap(1);
  await raceIsLive(teacher);
  await arduino.tap(1);
  await sleep(TIMES.revealHold + 200);
  expect(teacher.parts.tribulation.phase.name).toBe("race");
  arduino.press(1);
  expect((await teacher.until(phaseIs("ready"))).phase.result.how).toBe("passed");
});

test("a chattering button does not take a team that is waiting for one", async () => {
  const arduino = await arduinoForTest();
  const { teacher } = await showOn(arduino);
  const chatter = () =>
    arduino.race(
      [0, 50, 100].map((at) => [5, at]),
      10,
    );
  await chatter();
  await teacher.until(({ boards }) => boards.connected[0].buttons[5].chattering);
  await teacher.request("buzzers.offer", { owner: 0 });
  await chatter();
  await arduino.tap(2);
  await teacher.until(({ buzzers }) => buzzers.check.offeredTo === null);
  expect(teacher.parts.boards.connected[0].wired).toEqual([2, 1, 0, 3, 4, 5, "reveal"]);
});

test("a buzzer given to another team takes its lamp along, and is remembered", async () => {
  const arduino = await arduinoForTest();
  const first = await showOn(arduino);
  await first.teacher.request("buzzers.offer", { owner: 0 });
  await arduino.tap(4);
  await first.teacher.until(
    ({ boards, buzzers }) => boards.connected[0].wired[4] === 0 && buzzers.check.offeredTo === null,
  );
  await first.host.stop();

  const { teacher } = await showOn(arduino, { dataDir: first.host.dataDir });
  await quickGame(teacher);
  await arduino.tap(6);
  await raceIsLive(teacher);
  await arduino.tap(4);
  expect((await teacher.until(phaseIs("claim"))).phase.seat).toBe(0);
  await expect.poll(() => arduino.leds.lamps.map(Number).join("")).toBe("000010");
});

test("a check pauses the race and keeps its presses from it, until the game goes on", async () => {
  const arduino = await arduinoForTest();
  const { teacher } = await showOn(arduino);
  const game = await quickGame(teacher);
  await arduino.tap(6);
  await raceIsLive(teacher);
  await teacher.request("buzzers.check", { on: true });
  await arduino.tap(6);
  arduino.press(2);
  await teacher.until(({ boards }) => boards.connected[0].presses.join("") === "0010001");
  await expect.poll(() => arduino.leds.lamps.map(Number).join("")).toBe("001000");
  expect(teacher.parts.tribulation.paused).toBe(true);

  await teacher.request("game.resume", { game });
  await raceIsLive(teacher);
  expect(teacher.parts.buzzers.check).toBeNull();
  await arduino.tap(1);
  expect((await teacher.until(phaseIs("claim"))).phase.seat).toBe(1);
});

test("a console that closes leaves no check on, and no virtual button down", async () => {
  const host = await runningHost({ board: "virtual" });
  const [leaving, staying] = [await host.connect(), await host.connect()];
  await leaving.until(boardIs("virtual"));
  await leaving.request("buzzers.check", { on: true });
  await leaving.request("buzzers.button", { button: 3, down: true });
  await staying.until(({ boards }) => boards.connected[0].buttons[3]?.down);
  leaving.close();
  await expect.poll(() => staying.parts.boards.connected[0].buttons[3].down).toBe(false);
  expect(staying.parts.buzzers.check).toBeNull();
});

test("only the teacher works the kit, and only on a board that is there", async () => {
  const host = await runningHost();
  const [teacher, projector] = [await host.connect(), await host.connect("projector")];
  const reason = (page, ...request) => page.request(...request).catch((error) => error.reason);
  expect(await reason(projector, "buzzers.flash", {})).toBe("not-allowed");
  expect(await reason(teacher, "buzzers.flash", {})).toBe("no-board");
  expect(await reason(teacher, "buzzers.choose", { board: `${host.dataDir}/tty` })).toBe(
    "no-board",
  );
  await teacher.request("buzzers.choose", { board: "virtual" });
  expect((await teacher.until(boardIs("virtual"))).buttons).toHaveLength(7);
});

test("a test of the lights that is refused leaves the race running", async () => {
  const teacher = await (await runningHost()).connect();
  const game = await quickGame(teacher);
  await teacher.request("tribulation.turn", { game });
  await raceIsLive(teacher);
  await expect(teacher.request("buzzers.testLights", {})).rejects.toMatchObject({
    reason: "no-board",
  });
  await teacher.request("buzzers.forget", {});
  expect([teacher.parts.tribulation.paused, teacher.parts.buzzers.check]).toEqual([false, null]);
});
