import { expect, test } from "vitest";
import { below, pick, seededRandom } from "../../../../host/rules/random.ts";
import { unlessRefused } from "../../../../host/rules/refusal.ts";
import { tribulation } from "../../../../host/rules/tribulation/rules.ts";
import { notesView, tribulationView } from "../../../../host/show/tribulation/views.ts";
import { say } from "../../../../host/words/english.ts";
import { startGame } from "../../../support/lesson.ts";
import { memoryEngine } from "../../../support/memory-engine.ts";
import { GRID, table } from "../../../support/table.ts";

const running = ({ state, now }) => ({
  state,
  names: { pupils: {} },
  speakerAt: () => null,
  ownBuzzers: [],
  teamAt: (seat) => seat,
  now: () => now,
  hostTime: (time) => time,
  seatName: (seat) => ["Ada", "Bob", "Cy"][seat],
});
const viewOf = (game, you = null) => tribulationView(running(game), you, null);
const inPlay = (view) => view.actions.filter((action) => !action.startsWith("game."));

test("a countdown of no length is never shown", async () => {
  const engine = await memoryEngine();
  const game = await startGame(engine);
  const phases = [];
  engine.teacher.listen(
    ({ name, value }) => name === "tribulation" && phases.push(value.phase.name),
  );
  await engine.teacher.ask("tribulation.turn", { game });
  await engine.clock.pass(1000);
  expect(phases).toEqual(["race"]);
});

test("a lock-out's end is shown, though its timer comes early and drawing runs past it", async () => {
  const engine = await memoryEngine();
  const { teacher, clock, registry } = engine;
  const statuses = () => teacher.parts.tribulation.seats.map(({ status }) => status);
  const after = clock.after.bind(clock);
  clock.after = (ms, action) => after(ms > 1 ? ms - 0.5 : ms, action);
  await teacher.ask("tribulation.turn", { game: await startGame(engine) });
  await teacher.ask("input.press", { team: 0, at: clock.now() });
  expect(statuses()).toEqual(["locked", "in"]);
  registry.on("change", () => (clock.time += 1));
  await clock.pass(10_000);
  expect(statuses()).toEqual(["in", "in"]);
});

test("the teacher is offered each step of a round in turn", () => {
  const game = table({ disks: [32] });
  const offers = () => [viewOf(game).nextAction, viewOf(game).claimant, inPlay(viewOf(game))];
  const only = (...actions) => actions.map((action) => `tribulation.${action}`);
  expect(offers()).toEqual(["tribulation.turn", null, only("turn", "award")]);
  expect(viewOf(game).actions).not.toContain("game.undo");
  game.do("turn");
  expect(offers()).toEqual([null, null, only("award")]);
  game.live();
  expect(offers()).toEqual([null, null, only("floor", "vote", "hint", "pass", "answers", "award")]);
  game.buzz(1);
  expect(offers()).toEqual([null, 1, only("claim", "reject", "answers", "award")]);
  game.do("pause");
  expect(offers()).toEqual(["game.resume", null, only("award")]);
  game.do("resume").claim("a1c1").do("end");
  expect(offers()).toEqual(["tribulation.recap", null, only("recap", "award")]);
  game.do("recap", { shown: true });
  expect(offers()).toEqual(["game.close", null, only("recap", "award")]);
  expect(viewOf(game).actions.slice(-2)).toEqual(["game.undo", "game.close"]);
});

test("a lone player may claim without buzzing, and nobody claims for the computer", () => {
  const game = table({ seats: [{}, { rival: { paceSeconds: 100, slipRate: 0 } }] }).race();
  expect(viewOf(game).claimant).toBe(0);
  expect(viewOf(game.buzz(1)).claimant).toBeNull();
});

test("a device is told what its buzzer does, and is given lines only with the floor", () => {
  const game = table({ settings: { turning: "players", startingSeat: 0, brackets: true } });
  const buzzers = () => [0, 1].map((seat) => viewOf(game, seat).pressDoes);
  expect(buzzers()).toEqual(["turn", null]);
  game.race();
  expect(buzzers()).toEqual(["buzz", "buzz"]);
  expect(viewOf(game, 0).actions).toEqual(["play.press", "play.noLine"]);
  game.buzz(1);
  expect(viewOf(game, 0)).toMatchObject({ actions: [], choices: null });
  expect(viewOf(game, 1).choices.sums).toEqual(["#×#±#", "#×(#±#)"]);
  game.do("undo").live().do("vote").press(0);
  expect(buzzers()).toEqual([null, "agree"]);
});

test("barred cells show on a seat's device, and to the class once it has the floor", () => {
  const game = table({ seats: [{ handicap: { corner: "top-left", bannedDigit: 6 } }, {}] }).race();
  const barred = [...GRID.keys()].filter((cell) => cell % 7 === 6 || cell >= 42 || cell === 14);
  expect([0, 1, null].map((you) => viewOf(game, you).barred)).toEqual([barred, [], []]);
  expect(viewOf(game.buzz(0)).barred).toEqual(barred);
  // They would show where a digit lies, on a grid that is hidden.
  expect(viewOf(game.do("pause"), 0).barred).toEqual([]);
});

test("each sentence comes with the code and values that say it", () => {
  const game = table().race().do("hint").buzz(1).claim("a2c2");
  const { misses, hint } = viewOf(game);
  expect([say(misses[0].why), say(hint.clue)]).toEqual([
    "1, 1 and 1 do not make 32. Nearest: 1 × 1 = 1, then 1 + 1 = 2.",
    "Think of the 7 times table.",
  ]);
  expect(notesView(running(game))).toMatchObject({
    undo: { code: "step.by", values: { step: { code: "step.claim" }, seat: 1, name: "Bob" } },
  });
});

test.each([
  [{}, [{}, {}, {}]],
  [{ tieRule: "prove" }, [{}]],
  [{ mode: "everyone" }, [{}, {}]],
])("the rules take whatever is offered, with %j", (settings, seats) => {
  const random = seededRandom(1);
  const game = table({ settings, seats, disks: Array(40).fill(32) });
  const entry = { text: "a1c1", sum: "5×7−3" };
  const tried = new Set();
  for (let step = 0; step < 600; step++) {
    for (const you of [null, ...seats.keys()]) {
      const { actions, claimant, hint, mayHaveFloor } = viewOf(game, you);
      for (const action of actions) {
        const type = action.replace(/^\w+\./, "");
        const unjudged = ["close", "answers", "press"].includes(type);
        if (unjudged || (type === "hint" && hint?.stage === 3)) continue;
        const command = { type, seat: you ?? claimant ?? undefined, ...entry };
        if (type === "floor") command.seat = mayHaveFloor[0];
        if (type === "award") Object.assign(command, { seat: 0, points: 1 });
        expect(() => tribulation.decide(game.state, command, game.now), action).not.toThrow();
        tried.add(type);
      }
    }
    const seat = below(random, seats.length);
    const move = pick(random, [
      ...["turn", "pass", "hint", "vote", "undo", "resume", "resume", "pause"].map(
        (type) => () => game.do(type),
      ),
      () => game.wait(3300),
      () => game.wait(3300),
      () => game.buzz(seat),
      () => game.wait(3300).buzz(seat),
      () => game.claim(pick(random, ["a1c1", "a2c2"]), seat),
    ]);
    unlessRefused(move);
  }
  expect([...tried]).toEqual(expect.arrayContaining(["turn", "claim", "pass", "hint", "undo"]));
});

test("the computer's claim cannot be ruled wrong", () => {
  const game = table({ seats: [{}, { rival: { paceSeconds: 1, slipRate: 0 } }] }).race();
  expect(game.wait(2000).do("close-race").floor).toBe(1);
  expect(viewOf(game).actions).not.toContain("tribulation.reject");
});

test('a wrong line in a "prove it" tie is told only to its team, until all have answered', () => {
  const game = table({ settings: { tieRule: "prove" } })
    .race()
    .buzz(0, 1)
    .claim("a2c2");
  const told = () => [null, 0, 1].map((you) => viewOf(game, you).misses.length);
  expect(told()).toEqual([0, 1, 0]);
  game.claim("a1c1");
  expect(told()).toEqual([1, 1, 1]);
});
