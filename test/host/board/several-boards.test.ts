import { expect, test } from "vitest";
import { recognise } from "../../../host/board/find-boards.ts";
import { say } from "../../../host/words/english.ts";
import { MemoryArduino } from "../../support/memory-arduino.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { startSeats } from "../../support/start.ts";

const [FIRST_SIX, LAST_SIX] = ["0,1,2,3,4,5,reveal", "6,7,8,9,10,11,reveal"];
const CLONE = { usb: "1a86:7523" };
const GENUINE = [{ serialNumber: "A1" }, { serialNumber: "B2" }];

function classroom(engine) {
  const { clock, teacher } = engine;
  const game = () => teacher.parts.tribulation;
  return {
    ...engine,
    game,
    /** Whose buttons are on each port that is in play. */
    async teams() {
      await clock.pass(2500);
      const live = teacher.parts.boards.connected.filter(({ state }) => state === "live");
      const teamsOn = ({ isUnknown, wired }) => (isUnknown ? "unknown" : wired.join());
      return Object.fromEntries(live.map((board) => [board.port, teamsOn(board)]));
    },
    async race(teams = 12, settings = {}) {
      await startSeats(teacher, {
        settings: { tieWindowMs: 0, countdownSeconds: 0, claimSeconds: null, ...settings },
        seats: Array.from({ length: teams }, () => ({})),
      });
      await teacher.ask("tribulation.turn", { game: game().id });
      await clock.pass(300);
    },
    async tap(board, button) {
      board.tap(button);
      await clock.pass(100);
    },
  };
}

async function twoBoards(kinds = GENUINE) {
  const room = classroom(await memoryEngine({ board: ["p", "q"] }));
  const [a, b] = kinds.map((kind, n) =>
    new MemoryArduino(room.clock, { ...kind, seed: n }).plugIn(room.serial, "pq"[n]),
  );
  expect(await room.teams()).toEqual({ p: FIRST_SIX, q: LAST_SIX });
  return { ...room, a, b };
}

/** Another lesson, started with no flags. No virtual board stands in, as it runs in real time. */
async function nextLesson({ stop, clock, storage }) {
  await stop();
  const background = { start: () => ({ send() {}, async close() {} }) };
  return classroom(await memoryEngine({ clock, storage, board: "auto", background }));
}

test.each([
  ["a board that plays alone", [null], [], ["x"], [0]],
  ["two new boards", [null], [], ["x", "x"], [0, 1]],
  ["one more", ["x"], [0], ["x"], [1]],
  ["two that differ", ["x", "y"], [], ["y", "x"], [1, 0]],
  ["only the second", ["x", "y"], [], ["y"], [1]],
  ["two clones", ["x", "x"], [], ["x", "x"], [null, null]],
  ["one of two clones", ["x", "x"], [], ["x"], [null]],
  ["a clone whose twin never left", ["x", "x"], [1], ["x"], [0]],
  ["a clone with a new twin", ["x", "y"], [1], ["x", "x"], [null, null]],
  ["a stranger while one is missing", ["x", "y"], [], ["x", "z"], [0, null]],
  ["a stranger beside both", ["x", "y"], [], ["z", "y", "x"], [2, 1, 0]],
])("numbering %s", (_, known, taken, arrived, numbers) => {
  expect(recognise(known, taken, arrived)).toEqual(numbers);
});

test.each([
  ["across the boards, 0.05 ms apart, tie", (a, b) => [a.tap(1), b.tap(2, 0.05)], [1, 8]],
  ["across the boards, 5 ms apart, do not", (a, b) => [a.tap(1, 5), b.tap(2)], [8]],
  ["on one board, 0.05 ms apart, do not", (_, b) => [b.tap(1, 0.05), b.tap(2)], [8]],
])("presses %s", async (_, press, first) => {
  const { a, b, race, clock, game } = await twoBoards();
  await race();
  press(a, b);
  await clock.pass(100);
  const { phase } = game();
  expect(phase.result?.seats.toSorted() ?? [phase.seat]).toEqual(first);
});

test("with a window, a press on the other board is waited for", async () => {
  const { a, b, race, clock, game } = await twoBoards();
  await race(12, { tieWindowMs: 50 });
  a.tap(0);
  b.tap(0, 48);
  a.tap(3, 51);
  await clock.pass(200);
  expect(game().phase.result.seats).toEqual([0, 6]);
});

test("boards keep their teams on new ports, and are found unasked in the next lesson", async () => {
  const { a, b, serial, teams, ...room } = await twoBoards();
  for (const board of [a, b]) board.unplug();
  await teams();
  a.plugIn(serial, "s");
  b.plugIn(serial, "r");
  expect(await teams()).toEqual({ s: FIRST_SIX, r: LAST_SIX });

  const next = await nextLesson(room);
  b.plugIn(next.serial, "p");
  const gadget = next.serial.plugIn("gadget", CLONE.usb);
  gadget.onBytes = () => expect.unreachable();
  expect(await next.teams()).toEqual({ p: LAST_SIX });
  a.plugIn(next.serial, "q");
  expect(await next.teams()).toEqual({ q: FIRST_SIX, p: LAST_SIX });
  await next.race();
  await next.tap(b, 4);
  expect([next.game().phase.seat, a.lamps, b.lamps]).toEqual([10, "000000", "000010"]);
});

test("one clone comes back to its teams, but of two nothing is guessed", async () => {
  const { a, b, serial, teams, teacher, race, tap, game, clock } = await twoBoards([CLONE, CLONE]);
  a.unplug();
  a.plugIn(serial, "r");
  expect(await teams()).toEqual({ r: FIRST_SIX, q: LAST_SIX });
  for (const board of [a, b]) board.unplug();
  a.plugIn(serial, "q");
  b.plugIn(serial, "r");
  expect(await teams()).toEqual({ q: "unknown", r: "unknown" });

  await race();
  expect(say(teacher.parts.notice)).toMatch(
    /Indigo have no buzzer. The computer cannot tell which/,
  );
  expect(say(teacher.parts.notice)).not.toMatch(/unplugged/);
  await teacher.ask("game.resume", { game: game().id });
  await clock.pass(5000);
  await tap(a, 0);
  expect(game().phase.name).toBe("race");
  expect(game().paused).toBe(false);
  const pressed = teacher.parts.boards.connected.filter(({ pressedLast }) => pressedLast);
  expect(pressed.map(({ port }) => port)).toEqual(["q"]);
  await teacher.ask("buzzers.number", { port: "q", number: 1 });
  expect(await teams()).toEqual({ q: LAST_SIX, r: FIRST_SIX });
  await teacher.ask("buzzers.number", { port: "q", number: 0 });
  expect(await teams()).toEqual({ q: FIRST_SIX, r: LAST_SIX });
  await expect(teacher.ask("buzzers.number", { port: "q", number: 3 })).rejects.toThrow(
    /not plugged/,
  );
});

test("a second board is opened only when asked, and the first plays on", async () => {
  const room = await nextLesson(await memoryEngine());
  const { clock, serial, teacher, teams, race, game } = room;
  new MemoryArduino(clock, CLONE).plugIn(serial, "p");
  await teams();
  await race();
  new MemoryArduino(clock, CLONE).plugIn(serial, "q");
  await teacher.ask("buzzers.look");
  expect(await teams()).toEqual({ p: FIRST_SIX });
  expect(teacher.parts.boards.unused).toMatchObject([{ path: "q" }]);
  await teacher.ask("buzzers.add", { port: "q" });
  expect(await teams()).toEqual({ p: FIRST_SIX, q: LAST_SIX });
  expect(game().paused).toBe(false);
  await teacher.ask("buzzers.choose", { board: "q" });
  expect(await teams()).toEqual({ q: "unknown" });
  await teacher.ask("buzzers.forget");
  expect(await teams()).toEqual({ q: FIRST_SIX });
});

test("a lost board pauses the race and names its teams, if any is playing", async () => {
  const { a, b, serial, teams, teacher, race, game, clock } = await twoBoards();
  await race(6);
  b.unplug();
  await clock.pass(100);
  expect(game().paused).toBe(false);
  b.plugIn(serial, "q");
  await teams();
  await race(8);
  b.unplug();
  await clock.pass(100);
  expect(say(teacher.parts.notice)).toMatch(/^The race is paused: Pink and Teal have no buzzer/);
  a.unplug();
  await clock.pass(100);
  expect(say(teacher.parts.notice)).toMatch(/Red, Blue, .*Pink and Teal have no buzzer/);
});

test("a board that is lost in a claim pauses the race that follows, once", async () => {
  const { a, b, teacher, race, tap, game, clock } = await twoBoards();
  await race();
  await tap(a, 0);
  b.unplug();
  await clock.pass(100);
  expect(game().paused).toBe(false);
  await teacher.ask("tribulation.reject", { game: game().id });
  await clock.pass(100);
  expect([game().paused, say(teacher.parts.notice)]).toEqual([
    true,
    expect.stringContaining("Indigo"),
  ]);
  await tap(a, 6);
  await clock.pass(5000);
  expect([game().paused, game().phase.name, teacher.parts.notice]).toEqual([false, "race", null]);
});

test("a guided pass takes buttons from both boards, a key and a gamepad", async () => {
  const room = await twoBoards();
  const { a, b, teacher, tap, teams } = room;
  const check = () => teacher.parts.buzzers.check;
  await teacher.ask("buzzers.guide", { teams: 5 });
  await tap(b, 3);
  await tap(b, 3);
  expect(check()).toMatchObject({ offeredTo: 1, guide: { done: [0], taken: 0 } });
  await teacher.ask("buzzers.give", { input: "place:KeyA:a", owner: 1 });
  // A second child was too quick for the console.
  await teacher.ask("buzzers.give", { input: "place:KeyS:s", owner: 1 });
  await teacher.ask("buzzers.give", { input: "pad:5:0:Buzz", owner: 2 });
  await teacher.ask("buzzers.give", { input: "pad:7:0:Buzz", owner: 3 });
  expect(check()).toMatchObject({ offeredTo: 3, guide: { taken: 2 } });
  for (const owner of [3, 3]) await teacher.ask("buzzers.skip", { owner });
  await tap(a, 6);
  await tap(b, 6);
  expect(check()).toMatchObject({ offeredTo: null, guide: { done: [0, 1, 2, 4, "reveal"] } });

  const wiring = { p: "9,,,3,reveal,5,4", q: "6,7,8,0,10,11,reveal" };
  expect(await teams()).toEqual(wiring);
  const next = await nextLesson(room);
  a.plugIn(next.serial, "p");
  b.plugIn(next.serial, "q");
  await next.teams();
  expect(await next.teams()).toEqual(wiring);
  const { inputs } = next.teacher.parts.buzzers;
  const inputsOf = (owner) => Object.keys(inputs).filter((input) => inputs[input] === owner);
  expect([0, 1, 2].map(inputsOf)).toEqual([["key:q"], ["place:KeyA:a"], ["pad:5:0:Buzz"]]);
});

test("a Mega is never flashed with the Uno's image", async () => {
  const { teacher, serial, clock } = await memoryEngine({ board: "p" });
  serial.plugIn("p", "2341:0042");
  await clock.pass(8000);
  expect(teacher.parts.boards.connected[0]).toMatchObject({
    state: "no-firmware",
    canFlash: false,
  });
  expect(say(teacher.parts.boards.connected[0].phrase)).toMatch(/Mega needs the portable sketch/);
  await expect(teacher.ask("buzzers.flash")).rejects.toThrow(/Mega was left as it is/);
});
