import { expect, test } from "vitest";
import { seededRandom, shuffled } from "../../../host/rules/random.ts";
import { addClass } from "../../support/lesson.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { startLesson } from "../../support/start.ts";

test("the players are guests even with a class on Today, and one who waits is shown for how long", async () => {
  const engine = await memoryEngine();
  const { teacher, clock } = engine;
  const { classId } = await addClass(engine);
  const players = [{ name: "Gran", handicap: { waitSeconds: 3 } }, { name: " " }];
  const plan = { activity: "round-table", playerCount: 3, players, quickFacts: "board" };
  const { games } = await teacher.ask("lesson.start", { classId, plan });
  const seats = () => teacher.parts.tribulation.seats;
  expect(seats().map(({ name }) => name)).toEqual(["Gran", "Blue", "Green"]);

  await teacher.ask("tribulation.turn", { game: games[0] });
  await clock.pass(4000);
  expect(seats().map(({ status }) => status)).toEqual(["waiting", "in", "in"]);
  await clock.pass(seats()[0].lockedUntil - clock.now() - 1);
  expect(seats()[0].status).toBe("waiting");
  await clock.pass(2);
  expect(seats()[0].status).toBe("in");

  await teacher.ask("game.end", { game: games[0] });
  await clock.pass(100);
  expect(teacher.parts.lessons).toMatchObject([{ classId: null, next: null }]);
});

test("of 500 races between fingers 5 ms apart, the first wins each, whichever is heard first", async () => {
  const { teacher, clock } = await memoryEngine();
  await teacher.ask("preferences.set", { ties: { tieWindowMs: 0, tieRule: "remove" } });
  const wish = { playerCount: 6, settings: { countdownSeconds: 0 } };
  const { game } = await startLesson(teacher, "round-table", wish);
  await teacher.ask("tribulation.turn", { game });
  const random = seededRandom(5);
  for (let race = 0; race < 500; race++) {
    await clock.pass(300);
    const [first, second] = shuffled(random, [0, 1, 2, 3, 4, 5]);
    const presses = [
      { team: first, at: clock.now() - 10 },
      { team: second, at: clock.now() - 5 },
    ];
    await Promise.all(shuffled(random, presses).map((one) => teacher.request("input.press", one)));
    await clock.pass(100);
    expect(teacher.parts.tribulation.claimant).toBe(first);
    await teacher.ask("game.undo", { game });
  }
});
