import { expect, test } from "vitest";
import { seededRandom, shuffled } from "../../../host/rules/random.ts";
import { say } from "../../../host/words/english.ts";
import { MemoryArduino } from "../../support/memory-arduino.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { startSeats } from "../../support/start.ts";

const REVEAL = 6;
const BARE = { tieWindowMs: 0, countdownSeconds: 0, claimSeconds: null };
const HEARD = { keys: true, pads: true };
const BEHIND = { keys: false, pads: true };
const COVERED = { keys: false, pads: false };

async function room({ wired = false, teams = 3, settings = BARE } = {}) {
  const engine = await memoryEngine({ board: wired ? "uno" : "none" });
  const { clock, teacher, serial } = engine;
  const uno = wired && new MemoryArduino(clock).plugIn(serial, "uno");
  await clock.pass(2500);
  const game = await startSeats(teacher, { settings, seats: Array(teams).fill({}) });
  const view = () => teacher.parts.tribulation;
  const ask = (type) => teacher.ask(type, { game });
  return { ...engine, uno, view, ask };
}

/** A window with a clock of its own, which is slow to hand on the keys that it hears. */
async function slowWindow({ connect, clock }, role, aheadMs) {
  let sent = Promise.resolve();
  const now = () => clock.now() + aheadMs;
  const page = await connect(role, { now, catchUp: () => sent });
  await page.ask("input.hears", HEARD);
  return (team, afterMs, heldUpMs) => {
    const at = now() + afterMs;
    sent = new Promise((resolve) =>
      clock.after(afterMs + heldUpMs, () => {
        void page.request("input.press", { team, at });
        resolve();
      }),
    );
  };
}

test("of a key in each window and a wired button, the earliest wins from 5 ms apart", async () => {
  const at = await room({ wired: true });
  const { clock, uno, view, ask } = at;
  const sources = [
    await slowWindow(at, "teacher", 12_345),
    await slowWindow(at, "projector", -98_765),
    (team, afterMs) => uno.tap(team, afterMs),
  ];
  await clock.pass(3000);
  const random = seededRandom(22);
  const winners = new Set();
  for (let race = 0; race < 36; race++) {
    await ask("tribulation.turn");
    await clock.pass(300);
    const order = shuffled(random, [0, 1, 2]);
    order.forEach((team, place) => sources[team](team, 10 + 5 * place, 100 * random()));
    await clock.pass(250);
    expect(view().phase, order.join()).toMatchObject({ name: "claim", seat: order[0] });
    winners.add(order[0]);
    await ask("tribulation.pass");
  }
  expect(winners.size).toBe(3);
});

test.each([
  ["has the focus", HEARD, "race"],
  ["has only gamepads, and no team has one", BEHIND, "claim"],
])("a wired press, and a silent console that %s: %j, %s", async (_, hears, phase) => {
  const { clock, teacher, connect, uno, view, ask } = await room({ wired: true });
  const silent = await connect("teacher", { catchUp: () => new Promise(() => {}) });
  await teacher.ask("input.hears", COVERED);
  await silent.ask("input.hears", hears);
  await ask("tribulation.turn");
  await clock.pass(300);
  uno.tap(1, 10);
  await clock.pass(60);
  expect(view().phase.name).toBe(phase);
});

test("a verdict does not wait for a projector that could not have heard a key", async () => {
  const { clock, teacher, connect, view, ask } = await room();
  const projector = await connect("projector", { catchUp: () => new Promise(() => {}) });
  await teacher.ask("input.hears", HEARD);
  await projector.ask("input.hears", COVERED);
  await ask("tribulation.turn");
  await clock.pass(300);
  await teacher.ask("input.press", { team: 1 });
  await clock.pass(60);
  expect(view().phase.name).toBe("claim");
});

test("teams on keys are raced while either window is in front, and not with neither", async () => {
  const { clock, teacher, connect, view, ask } = await room();
  const projector = await connect("projector");
  await teacher.ask("input.hears", HEARD);
  await ask("tribulation.turn");
  await teacher.ask("input.hears", BEHIND);
  await clock.pass(50);
  await projector.ask("input.hears", { keys: true, pads: false });
  await clock.pass(2000);
  expect(view().paused).toBe(false);

  await projector.ask("input.hears", COVERED);
  await clock.pass(400);
  expect(view().paused).toBe(true);
  expect(say(teacher.parts.notice)).toMatch(/Red, .* have no buzzer\. Keys work only while/);
  await ask("game.resume");
  await clock.pass(400);
  expect(view().paused).toBe(true);

  await teacher.ask("input.hears", HEARD);
  await ask("game.resume");
  await clock.pass(2000);
  expect([view().paused, teacher.parts.notice]).toEqual([false, null]);
});

test("with no window in front between disks, the next disk is not shown", async () => {
  const { clock, teacher, view, ask } = await room({ settings: { countdownSeconds: 3 } });
  await teacher.ask("input.hears", BEHIND);
  await clock.pass(1000);
  expect(view().paused).toBe(false);
  await ask("tribulation.turn");
  await clock.pass(10);
  expect([view().paused, view().disk]).toEqual([true, null]);
});

test("teams on gamepads need the console to show, and not to be in front", async () => {
  const { clock, teacher, view, ask } = await room({ teams: 2 });
  for (const owner of [0, 1])
    await teacher.ask("buzzers.give", { input: `pad:${owner}:0:Pad`, owner });
  await teacher.ask("input.hears", BEHIND);
  await ask("tribulation.turn");
  await clock.pass(1000);
  expect(view().paused).toBe(false);
  await teacher.ask("input.hears", COVERED);
  await clock.pass(400);
  expect(view().paused).toBe(true);
});

test("a game on wired buzzers is run by the reveal button alone, with the console covered", async () => {
  const settings = { diskCount: 4, countdownSeconds: 1 };
  const { clock, teacher, uno, view } = await room({ wired: true, settings });
  await teacher.ask("input.hears", COVERED);
  async function press(button, holdMs = 80) {
    uno.tap(button, 0, holdMs);
    await clock.pass(holdMs + 700);
  }
  async function buzz(team) {
    await clock.pass(1000);
    await press(team);
    expect(view().phase).toMatchObject({ name: "claim", seat: team });
  }
  const [tap, hold] = [() => press(REVEAL), () => press(REVEAL, 1200)];
  const scores = () => view().seats.map(({ score }) => score);

  await tap();
  await buzz(0);
  await tap();
  expect(scores()).toEqual([1, 0, 0]);

  await tap();
  await buzz(0);
  await hold();
  expect(view().seats[0].status).toBe("out");
  await buzz(2);
  await clock.pass(6000);
  await tap();
  expect(scores()).toEqual([1, 0, 1]);

  await tap();
  await clock.pass(1000);
  await hold();
  expect(view().phase.result.how).toBe("passed");

  await tap();
  await buzz(2);
  await tap();
  await tap();
  expect([view().phase.name, scores()]).toEqual(["over", [1, 0, 2]]);
});
