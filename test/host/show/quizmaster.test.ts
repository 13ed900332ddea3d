import { expect, test } from "vitest";
import { resultOf } from "../../../host/rules/reports/attempts.ts";
import { solve } from "../../../host/rules/tribulation/sums.ts";
import { recordOf } from "../../../host/show/games.ts";
import { MIXED } from "../../support/brute-force.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { startSeats } from "../../support/start.ts";

const SETTINGS = { diskCount: 4, countdownSeconds: 0, lowestDisk: 20, highestDisk: 30 };

async function room(settings = {}, grid = MIXED) {
  const engine = await memoryEngine();
  const { teacher, clock } = engine;
  const plan = { seats: [{}, {}, {}], grid, settings: { ...SETTINGS, ...settings } };
  const game = await startSeats(teacher, plan);
  const view = () => teacher.parts.tribulation;
  const move = (move, occasion?) => teacher.ask("quizmaster.move", { move, occasion });
  const reveal = (down) => teacher.ask("input.reveal", { down });
  async function hold(ms) {
    await reveal(true);
    await clock.pass(ms);
    await reveal(false);
  }
  /** Leaves the teams' claim a few milliseconds old. */
  async function buzz(...teams) {
    while (view().phase.name !== "race") await clock.pass(50);
    await clock.pass(300);
    for (const team of teams) await teacher.ask("input.press", { team });
    while (view().phase.name === "race") await clock.pass(10);
  }
  const scores = () => view().seats.map(({ score }) => score);
  await move("forward");
  return { ...engine, game, view, move, reveal, hold, buzz, scores };
}

const WAYS = {
  "a clicker": { right: (at) => at.move("forward"), wrong: (at) => at.move("blank") },
  "the reveal button": { right: (at) => at.hold(80), wrong: (at) => at.hold(1100) },
};

test.each(Object.entries(WAYS))("%s rules, but not in the first half second", async (_, way) => {
  const at = await room();
  const { clock, view, buzz, scores } = at;
  await buzz(0);
  await clock.pass(300);
  await way.right(at);
  await way.wrong(at);
  expect([view().phase.name, view().phase.seat]).toEqual(["claim", 0]);

  await clock.pass(200);
  await way.wrong(at);
  expect(view().seats.map(({ status }) => status)).toEqual(["out", "in", "in"]);
  await buzz(1);
  await clock.pass(500);
  await way.right(at);
  expect(scores()).toEqual([0, 1, 0]);

  await way.right(at);
  expect(view().phase.name, "a double press leaves the line on show").toBe("ready");
  await clock.pass(500);
  await way.right(at);
  expect(view().disksLeft).toBe(2);
});

test("a disk won by her word shows a line, is no evidence about facts, and can be undone", async () => {
  const at = await room();
  const { clock, view, move, buzz, scores, registry, game } = at;
  await buzz(2);
  await clock.pass(500);
  await move("forward");
  const { how, disk, lines } = view().phase.result;
  expect([how, lines.length]).toEqual(["won", 1]);
  expect(solve(MIXED, view().settings, disk).map(({ line }) => line)).toContainEqual(
    lines[0].cells,
  );
  const { attempts } = resultOf(recordOf(registry.get(game)));
  expect(attempts).toEqual([[2, 0, "right", expect.any(Number)]]);

  await move("back");
  expect([scores(), view().phase.name, view().phase.seat]).toEqual([[0, 0, 0], "claim", 2]);
  await clock.pass(500);
  await move("forward");
  const { teacher } = await at.restart();
  expect(teacher.parts.tribulation.seats.map(({ score }) => score)).toEqual([0, 0, 1]);
});

test("a claim's clock costs the claim until she has ruled, and then only sounds", async () => {
  const { clock, view, move, buzz, scores } = await room();
  await buzz(0);
  await clock.pass(5100);
  expect(view().seats[0].status).toBe("out");
  await buzz(1);
  await clock.pass(500);
  await move("blank");
  await buzz(2);
  await clock.pass(60_000);
  expect(view().phase).toMatchObject({ name: "claim", seat: 2, timer: null, overdue: true });
  await move("forward");
  expect(scores()).toEqual([0, 0, 1]);
});

test("a setting has the clock only sound from the start", async () => {
  const { clock, view, buzz } = await room({ clockOnlySounds: true });
  await buzz(0);
  await clock.pass(4900);
  expect(view().phase.overdue).toBe(false);
  await clock.pass(200);
  expect(view().phase).toMatchObject({ name: "claim", seat: 0, overdue: true });
});

test("a hold that was meant to pass neither passes nor rules once a team has buzzed", async () => {
  const { clock, view, reveal, buzz } = await room();
  await clock.pass(10);
  await reveal(true);
  await buzz(0);
  await clock.pass(1500);
  await reveal(false);
  expect([view().phase.name, view().phase.seat]).toEqual(["claim", 0]);
});

test("in a tie that must be proved, a move meant for one team does not rule on the next", async () => {
  const { clock, teacher, view, move, buzz, scores } = await room({ tieRule: "prove" });
  await buzz(0, 1);
  await clock.pass(600);
  const { occasion, forward } = teacher.parts.quizmaster;
  expect(forward).toEqual({ label: { code: "playing.right" }, ready: true });
  await move("blank", occasion);
  await clock.pass(600);
  await move("blank", occasion);
  expect([view().phase.name, view().phase.seat]).toEqual(["claim", 1]);
  await move("forward");
  expect(scores()).toEqual([0, 1, 0]);
});

test("her word cannot win a disk that no line makes", async () => {
  const { clock, move, buzz, scores } = await room({}, Array(49).fill(1));
  await buzz(0);
  await clock.pass(500);
  await expect(move("forward")).rejects.toMatchObject({ reason: "not-now" });
  expect(scores()).toEqual([0, 0, 0]);
});

test("the reveal button goes on to the planned round, and never puts the last one away", async () => {
  const { teacher, clock } = await memoryEngine();
  const plan = { activity: "buzzer", teamCount: 2, settings: SETTINGS };
  const rounds = [{ activity: "buzzer" }, { activity: "quick-facts" }];
  const { games } = await teacher.ask("lesson.start", { classId: null, plan, rounds });
  await teacher.ask("game.end", { game: games[0] });
  for (let taps = 0; taps < 12; taps++) {
    for (const down of [true, false]) await teacher.ask("input.reveal", { down });
    await clock.pass(800);
  }
  expect(teacher.parts.quickFacts.phase).toBe("answers");
  expect(teacher.parts.quizmaster.forward).toBe(null);
});
