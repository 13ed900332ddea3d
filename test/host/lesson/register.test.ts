import { describe, expect, test } from "vitest";
import { creditsIn, DAY_MS, morning } from "../../support/classroom.ts";
import { startGame, winDisks } from "../../support/lesson.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { addClass, askOnBoard, startFacts } from "../../support/quick-facts.ts";
import { lessonOn } from "../../support/start.ts";

const NIGHT_MS = 17 * 3_600_000;

async function classroom() {
  const engine = await memoryEngine({ clock: morning() });
  const { teacher, clock } = engine;
  const group = await addClass(teacher, ["Ann", "Bob", "Cy", "Di"]);
  const { classId, pupils } = group;
  return {
    ...engine,
    ...group,
    away: (at) => teacher.ask("pupil.absent", { classId, pupilId: pupils[at], absent: true }),
    /** The calendar moves, and the monotonic clock does not. */
    async leap(ms) {
      clock.dateAt += ms;
      await clock.pass(1000);
    },
    async slips() {
      const { game } = await startFacts(teacher, { classId, tables: [7] });
      await askOnBoard(teacher);
      return game;
    },
  };
}

const pupilsOn = ({ teacher }) => teacher.parts.school.classes[0].pupils;
const absentOn = (engine) => pupilsOn(engine).flatMap(({ name, absent }) => (absent ? name : []));

/** Each pupil's right answers out of those asked, on the 7 times table. */
async function sevens({ teacher }, classId) {
  const { evidence } = await teacher.ask("report.get", { classId });
  return evidence.pupils.map(({ tables: { 5: on } }) => `${on.asked - on.missed}/${on.asked}`);
}

test("a child marked absent just after quick facts has no answers, whoever is away next day", async () => {
  const room = await classroom();
  const game = await room.slips();
  await room.away(0);
  await room.leap(NIGHT_MS);
  await room.away(1);
  await room.teacher.ask("facts.mark", { game, marks: {} });
  expect(await sevens(room, room.classId)).toEqual(["0/0", "5/5", "5/5", "5/5"]);
});

describe.each([365, -365, 31, -1])("a date that is corrected by %i days is no new day", (days) => {
  test("the absences hold, over a restart too, and end that night", async () => {
    const room = await classroom();
    await room.away(0);
    await room.leap(days * DAY_MS);
    await room.away(2);
    expect(absentOn(room)).toEqual(["Ann", "Cy"]);
    const again = await room.restart();
    expect(absentOn(again)).toEqual(["Ann", "Cy"]);
    // Nobody is absent when the date that was wrong comes round.
    const laterMs = Math.max(1, -days) * DAY_MS;
    expect(absentOn(await again.restart({ laterMs }))).toEqual([]);
  });

  test.each(["before", "during"])("%s a lesson, the absent are not credited", async (when) => {
    const room = await classroom();
    const { teacher, classId, pupils } = room;
    await teacher.ask("class.makeTeams", { classId, count: 2 });
    const [gone, mate] = teacher.parts.school.classes[0].teams[0].pupils;
    await room.away(pupils.indexOf(gone));
    if (when === "before") await room.leap(days * DAY_MS);
    const game = await startGame(room, classId);
    if (when === "during") await room.leap(days * DAY_MS);
    await winDisks(room, 0, 0, 0);
    expect(await creditsIn(room, game)).toEqual([mate, mate, mate]);
  });

  test("slips that wait for their marking follow the register", async () => {
    const room = await classroom();
    const game = await room.slips();
    await room.away(0);
    await room.leap(days * DAY_MS);
    await room.away(1);
    const next = await room.restart({ laterMs: NIGHT_MS });
    await next.teacher.ask("facts.mark", { game, marks: {} });
    expect(await sevens(next, room.classId)).toEqual(["0/0", "0/0", "5/5", "5/5"]);
  });
});

describe.each([NIGHT_MS, 3 * DAY_MS, 16 * DAY_MS])("a sleep of %i ms ends the absences", (ms) => {
  test.each(["dateAt", "time"])("on an open page, with the clock's %s moving", async (hand) => {
    const room = await classroom();
    await room.away(0);
    room.clock[hand] += ms;
    await room.clock.pass(1000);
    const teacher = hand === "time" ? await room.connect("teacher") : room.teacher;
    expect(absentOn({ teacher })).toEqual([]);
  });
});

describe("what she has half done", () => {
  test("marks are kept, count for nothing until confirmed, and are then what counts", async () => {
    const room = await classroom();
    const { classId, pupils } = room;
    const game = await room.slips();
    await room.teacher.ask("facts.draft", { game, pupilId: pupils[0], marks: [1, 3] });
    await room.teacher.ask("facts.draft", { game, pupilId: pupils[1], marks: null });
    room.crash();
    const next = await room.restart({ laterMs: DAY_MS });
    expect(await next.teacher.ask("facts.sheet", { game })).toMatchObject({
      confirmed: false,
      pupils: [[1, 3], null, [], []].map((marks) => ({ marks })),
    });
    expect(await sevens(next, classId)).toEqual(["0/0", "0/0", "0/0", "0/0"]);
    await next.teacher.ask("facts.mark", { game, marks: { [pupils[2]]: [0] } });
    expect(await sevens(next, classId)).toEqual(["3/5", "0/0", "4/5", "5/5"]);
    expect(room.storage.everything()).not.toContain("drafts");
  });

  test("homework levels are kept, and they and the marks are erased with the pupil", async () => {
    const room = await classroom();
    const { classId, pupils } = room;
    const [pupilId] = pupils;
    const game = await room.slips();
    await room.teacher.ask("facts.draft", { game, pupilId, marks: [1] });
    await room.teacher.ask("pupil.level", { classId, pupilId, level: 3 });
    await room.teacher.ask("pupil.level", { classId, pupilId: pupils[1], level: 1 });
    await room.teacher.ask("pupil.level", { classId, pupilId: pupils[1], level: null });
    const next = await room.restart();
    expect(pupilsOn(next).map(({ level }) => level ?? null)).toEqual([3, null, null, null]);
    await next.teacher.ask("lesson.close", { lesson: lessonOn(next.teacher, game).id });
    await next.teacher.ask("pupil.delete", { classId, pupilId });
    await next.clock.pass(1000);
    expect(room.storage.everything()).not.toMatch(new RegExp(`drafts|"level"|${pupilId}`));
  });
});
