import { EventEmitter } from "eventemitter3";
import { expect, test, vi } from "vitest";
import { quickGame } from "../../support/show.ts";
import { stillRoom } from "../../support/still-room.ts";

/** A live race with no tie window. `options` are those of the only console. */
async function race(options) {
  const { clock, teacher, projector, controls, openConsole } = await stillRoom();
  const game = await clock.run(quickGame(teacher, { settings: { tieWindowMs: 0 } }));
  await teacher.ask("tribulation.turn", { game });
  teacher.close();
  const desk = await openConsole(options);
  const board = Object.assign(new EventEmitter(), { show() {}, heard: vi.fn() });
  controls.attach(board);
  await clock.pass(5000);
  const start = clock.now();
  return {
    clock,
    desk,
    board,
    /** Times are from now. A board that is `inOrder` is one with our firmware. */
    button: (button, ms = 0, inOrder = true) => {
      const at = start + ms;
      const heardUpTo = inOrder ? at + 0.002 : undefined;
      board.emit("press", { button, at, resolutionMs: 0.002, accuracyMs: 1, heardUpTo });
    },
    key: (seat, ms) => void desk.request("input.press", { team: seat, at: start + ms }),
    view: () => projector.parts.tribulation,
    msToVerdict: async () => {
      while (projector.parts.tribulation.phase.name === "race") await clock.pass(1);
      return Math.round(clock.now() - start);
    },
  };
}

const atOnce = { catchUp: async () => {} };
const never = { catchUp: () => new Promise(() => {}) };

test.each([
  ["has caught up", 4, atOnce],
  ["does not offer to catch up", 17, {}],
  ["offers to and never answers", 201, never],
])("a console that %s holds a verdict for %i ms", async (_, ms, options) => {
  const { button, msToVerdict, view } = await race(options);
  button(1);
  expect(await msToVerdict()).toBe(ms);
  expect(view().phase).toMatchObject({ name: "claim", seat: 1 });
});

test("an earlier key beats a button, though the console is stalled for 100 ms", async () => {
  let wake;
  const { clock, button, key, view } = await race({
    catchUp: () => new Promise((resolve) => (wake = resolve)),
  });
  button(1);
  await clock.pass(100);
  expect(view().phase.name).toBe("race");
  key(2, -2);
  wake();
  await clock.pass(0);
  expect(view().phase).toMatchObject({ name: "claim", seat: 2 });
});

test("the console is shown the winner 25 ms after the class", async () => {
  const { clock, desk, button, msToVerdict } = await race(atOnce);
  button(1);
  await msToVerdict();
  await clock.pass(20);
  expect(desk.parts.tribulation.phase.name).toBe("race");
  await clock.pass(5);
  await expect.poll(() => desk.parts.tribulation.phase).toMatchObject({ name: "claim", seat: 1 });
});

test("a console that closes is no longer waited for", async () => {
  const { clock, desk, button, view } = await race(never);
  button(1);
  await clock.pass(10);
  desk.close();
  await clock.settle();
  await expect.poll(() => view().phase.name).toBe("claim");
});

test.each([
  ["its own stamp is the last word", 0, ({ button }) => button(1)],
  ["its firmware does not keep stamps in order", 1, ({ button }) => button(1, 0, false)],
  ["only a key has been heard", 1, ({ key }) => key(2, -1)],
  ["a key was a little earlier", 1, ({ button, key }) => [button(1), key(2, -0.5)]],
])("when %s, the board is asked %i times", async (_, times, press) => {
  const room = await race(atOnce);
  press(room);
  await room.msToVerdict();
  expect(room.board.heard).toHaveBeenCalledTimes(times);
});

test("a close runner-up joins the photo finish after the verdict, and changes nothing else", async () => {
  const { clock, button, key, view, msToVerdict } = await race(atOnce);
  button(1);
  await msToVerdict();
  const { phase } = view();
  await clock.pass(30);
  button(0, 0.05);
  button(0, 3);
  button(2, 17);
  key(2, -5);
  await clock.pass(10);
  expect(view().phase).toEqual(phase);
  expect(view().photoFinish).toMatchObject({
    order: [{ seat: 1 }, { seat: 0, gapMs: expect.closeTo(0.05, 3) }],
    tied: [],
  });
});
