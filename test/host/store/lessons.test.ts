import { expect, test } from "vitest";
import { lessonPath } from "../../../host/store/lesson-store.ts";
import { say } from "../../../host/words/english.ts";
import { classroom, DAY_MS } from "../../support/classroom.ts";
import { winDisks } from "../../support/lesson.ts";
import { lessonOn, nextRound } from "../../support/start.ts";

/** A lesson of three rounds, whose first has ended 2 to 1. */
async function afterFirstRound() {
  const room = await classroom();
  const { teacher, classId } = room;
  const plan = { settings: { countdownSeconds: 0, focusTables: [7] } };
  const rounds = [
    { activity: "buzzer" },
    { activity: "buzzer", worth: 3 },
    { activity: "quick-facts" },
  ];
  const { lesson, games } = await teacher.ask("lesson.start", { classId, plan, rounds });
  await winDisks(room, 0, 0, 1);
  await teacher.ask("game.end", { game: games[0] });
  return { ...room, lesson, first: games[0] };
}

/** Team 1 has won a disk of the second round, and so leads by 4 to 2. */
async function inSecondRound() {
  const room = await afterFirstRound();
  const { game } = await nextRound(room.teacher);
  await winDisks(room, 1);
  await room.clock.pass(1000);
  return { ...room, game };
}

const disksWon = ({ registry }) => registry.featured.outcome.seats.map(({ score }) => score);

const pointsOn = ({ teacher }) =>
  lessonOn(teacher)
    .scoreboard.toSorted((a, b) => a.team - b.team)
    .map(({ points }) => points);

test.each([1000, 7 * DAY_MS])(
  "%i ms after a crash, a lesson comes back in its round",
  async (laterMs) => {
    const room = await inSecondRound();
    const before = lessonOn(room.teacher);
    room.crash();
    const again = await room.restart({ laterMs });
    if (laterMs > DAY_MS) await again.teacher.ask("lesson.open", { lesson: room.lesson });
    expect(again.teacher.parts.lessons).toEqual([before]);
    expect(again.teacher.parts.tribulation).toMatchObject({ id: room.game, paused: true });
    expect([disksWon(again), pointsOn(again)]).toEqual([
      [0, 1],
      [2, 4],
    ]);
    await again.teacher.ask("game.end", { game: room.game });
    expect(lessonOn(again.teacher).next.activity).toBe("quick-facts");
  },
);

test("whichever writes of starting a round are lost in a crash, the lesson goes on", async () => {
  let made = 1;
  // Files are written side by side, so any of them may be the ones that a crash lets through.
  for (let lost = 0; lost < 2 ** made; lost++) {
    const room = await afterFirstRound();
    await room.clock.pass(1000);
    let writes = 0;
    room.storage.fault = async (call) =>
      /append|replace|remove/.test(call) && (lost >> writes++) & 1 ? new Promise(() => {}) : null;
    room.teacher.request("lesson.next", { lesson: room.lesson, after: 1 }).catch(() => undefined);
    await room.clock.pass(1000);
    made = Math.max(made, writes);
    room.crash();
    room.storage.fault = async () => null;

    const again = await room.restart();
    const { teacher } = again;
    expect(pointsOn(again), `lost ${lost}`).toEqual([2, 1]);
    if (lessonOn(teacher).round === 0) await nextRound(teacher);
    await winDisks(again, 1);
    await again.clock.pass(1000);
    expect([lessonOn(teacher).rounds, pointsOn(again)], `lost ${lost}`).toEqual([
      ["buzzer", "buzzer"],
      [2, 4],
    ]);
    await teacher.ask("school.refresh");
    expect(teacher.parts.school.troubles, `lost ${lost}`).toEqual([]);
    expect((await teacher.ask("report.get", { classId: room.classId })).games).toBe(2);
  }
  expect(made).toBeGreaterThan(2);
});

test("a lesson is listed, repeated and deleted as one thing, and leaves no file", async () => {
  const { teacher, classId, lesson, storage, first, game, clock } = await inSecondRound();
  await teacher.ask("lesson.close", { lesson });
  expect(await teacher.ask("lesson.earlier", { classId })).toMatchObject({
    total: 1,
    lessons: [{ id: lesson, rounds: ["buzzer", "buzzer"], here: 6, finished: false }],
  });
  await teacher.ask("lesson.repeat", { classId, lesson });
  expect(teacher.parts.plans.classes[classId]).toMatchObject({
    activity: "buzzer",
    settings: { focusTables: [7] },
  });

  await teacher.ask("lesson.delete", { lesson });
  await clock.pass(1000);
  expect(await teacher.ask("lesson.earlier", { classId })).toEqual({ total: 0, lessons: [] });
  expect([...storage.files.keys()].filter((path) => /^(games|lessons)\//.test(path))).toEqual([]);
  expect(storage.everything()).not.toMatch(new RegExp([lesson, first, game].join("|")));
});

test("deleting a lesson takes a round whose journal cannot be read", async () => {
  const { teacher, lesson, storage, first, clock } = await inSecondRound();
  await teacher.ask("lesson.close", { lesson });
  storage.write(`games/${first}.journal`, "damaged");
  await teacher.ask("lesson.delete", { lesson });
  await clock.pass(1000);
  expect([...storage.files.keys()].filter((path) => /^(games|lessons)\//.test(path))).toEqual([]);
});

test.each([
  ["lost", (storage, path) => storage.files.delete(path)],
  ["damaged", (storage, path) => storage.write(path, '{"format":1,"id')],
])("a lesson whose file is %s loses no score, and is still deleted whole", async (how, harm) => {
  const room = await inSecondRound();
  const { classId, lesson, storage } = room;
  const report = await room.teacher.ask("report.get", { classId });
  await room.stop();
  harm(storage, lessonPath(lesson));

  const again = await room.restart({ laterMs: 7 * DAY_MS });
  const { teacher } = again;
  expect((await teacher.ask("report.get", { classId })).players).toEqual(report.players);
  expect(await teacher.ask("lesson.open", { lesson })).toEqual({ lesson, games: [room.game] });
  // What a round was worth is lost with the file, so each disk is a point.
  expect([disksWon(again), pointsOn(again)]).toEqual([
    [0, 1],
    [2, 2],
  ]);
  await teacher.ask("school.refresh");
  const told = teacher.parts.school.troubles.map((trouble) => say(trouble));
  expect(told).toEqual(how === "lost" ? [] : [expect.stringContaining(lessonPath(lesson))]);

  await teacher.ask("lesson.delete", { lesson });
  expect([...storage.files.keys()].filter((path) => /^(games|lessons)\//.test(path))).toEqual([]);
});
