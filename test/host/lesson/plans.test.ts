import { expect, test } from "vitest";
import { pupilsIn } from "../../../host/rules/record.ts";
import { MIXED } from "../../support/brute-force.ts";
import { addClass, PUPILS, startGame } from "../../support/lesson.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { lessonOn } from "../../support/start.ts";

const SEVENS = { settings: { focusTables: [7], timeLimitMinutes: 5 } };

async function started({ teacher }, classId, lesson?) {
  if (lesson) await teacher.ask("lesson.set", { classId, lesson });
  await teacher.ask("lesson.start", { classId });
  return teacher.parts.tribulation;
}

const names = ({ seats }) => seats.map(({ name }) => name);
const allText = ({ storage }) =>
  [...storage.files.values()].map((file) => Buffer.from(file.bytes ?? file)).join();

test("a first visit plays ten minutes of Whiteboards, with no class and no teams", async () => {
  expect(await started(await memoryEngine(), null)).toMatchObject({
    settings: { mode: "whiteboards", timeLimitMinutes: 10 },
    seats: [],
  });
});

test("each class keeps its own lesson, across a restart and in a backup", async () => {
  const first = await memoryEngine();
  const [a, b] = [await addClass(first, "5a"), await addClass(first, "5b")];
  await first.teacher.ask("lesson.set", { classId: a.classId, lesson: SEVENS });
  await first.teacher.ask("lesson.set", { classId: null, lesson: { activity: "chart" } });
  const { file } = await first.post("/api/backup");
  const restored = await memoryEngine();
  await restored.post("/api/restore", file);

  for (const engine of [restored, await first.restart()]) {
    expect((await started(engine, a.classId)).settings).toMatchObject(SEVENS.settings);
    expect(engine.registry.featured.classId).toBe(a.classId);
    expect((await started(engine, b.classId)).settings.timeLimitMinutes).toBe(10);
    expect((await started(engine, null)).settings.mode).toBe("chart");
  }
});

test("a buzzer lesson makes teams once, and seats whoever is here today", async () => {
  const engine = await memoryEngine();
  const { teacher, registry } = engine;
  const { classId } = await teacher.ask("class.add", { name: "5b", names: PUPILS });
  const lesson = { activity: "buzzer", teamCount: 3, teams: [{}, {}, { handicap: { lines: 2 } }] };
  expect((await started(engine, classId, lesson)).seats).toHaveLength(3);

  const { teams } = teacher.parts.school.classes[0];
  for (const pupilId of teams[0].pupils)
    await teacher.ask("pupil.absent", { classId, pupilId, absent: true });
  const { seats } = await started(engine, classId);
  expect(seats.map(({ name, handicap }) => [name, handicap.lines])).toEqual([
    [teams[1].name, 1],
    [teams[2].name, 2],
  ]);
  expect(pupilsIn(registry.featured)).not.toContain(teams[0].pupils[0]);
});

test("a class's teams play Whiteboards only when asked to", async () => {
  const engine = await memoryEngine();
  const { classId } = await addClass(engine);
  expect(names(await started(engine, classId))).toEqual([]);
  expect(names(await started(engine, classId, { inTeams: true }))).toEqual(["Owls", "Foxes"]);
});

test("one pupil plays the computer, and is refused by name when absent", async () => {
  const engine = await memoryEngine();
  const { classId, pupils } = await addClass(engine);
  const pupilId = pupils[2].id;
  const view = await started(engine, classId, { activity: "computer", pupilId });
  expect(view.seats).toMatchObject([
    { name: "Emmy Noether", computer: false },
    { name: "Computer", computer: true },
  ]);
  await engine.teacher.ask("pupil.absent", { classId, pupilId, absent: true });
  await expect(started(engine, classId)).rejects.toThrow("Emmy Noether is not here today");
});

test("a league's next match passes over those who are absent, and says when none is left", async () => {
  const engine = await memoryEngine();
  const { teacher } = engine;
  const { classId, pupils } = await addClass(engine);
  await expect(started(engine, classId, { activity: "match" })).rejects.toThrow("no league");
  const league = {
    classId,
    name: "Cup",
    format: "league",
    game: "tribulation",
    entrants: "pupils",
  };
  await teacher.ask("league.create", league);
  const away = ({ id }) => teacher.ask("pupil.absent", { classId, pupilId: id, absent: true });
  for (const pupil of pupils.slice(0, 2)) await away(pupil);
  expect(names(await started(engine, classId)).toSorted()).toEqual(PUPILS.slice(2).toSorted());
  await away(pupils[2]);
  await expect(started(engine, classId)).rejects.toThrow("No match can be played today");
});

test("Battle Dice and the tablets' games start from a lesson", async () => {
  const engine = await memoryEngine();
  const { teacher } = engine;
  const { classId } = await addClass(engine);
  await started(engine, classId, { activity: "battle-dice", dice: { mode: "show", dice: [4] } });
  expect(engine.registry.featured).toMatchObject({ kind: "battle-dice", classId });

  for (const name of ["Ann", "Bo", "Cy"]) await engine.join({ name });
  await teacher.ask("lesson.set", { classId: null, lesson: { activity: "tables", tableSize: 2 } });
  expect((await teacher.ask("lesson.start", { classId: null })).games).toHaveLength(2);
  expect(await started(engine, null, { activity: "everyone" })).toMatchObject({ seatCount: 3 });
});

test("her own grid is played only once it can be read", async () => {
  const engine = await memoryEngine();
  await expect(started(engine, null, { gridFrom: "own" })).rejects.toThrow("no grid to play on");
  expect((await started(engine, null, { gridFrom: "own", grid: MIXED })).grid).toEqual(MIXED);
  expect((await started(engine, null, { grid: MIXED })).grid).not.toEqual(MIXED);
});

test("the last set-up from before lessons were stored is waiting, and Settings decides its ties", async () => {
  const before = await memoryEngine();
  const seats = [{ name: "Owls" }, { name: "Foxes" }];
  const last = { seats, settings: { tieWindowMs: 120, diskCount: 9 } };
  before.storage.write("presets.json", JSON.stringify({ format: 1, saved: [], last }));
  const engine = await before.restart();
  const view = await started(engine, null);
  expect(names(view)).toEqual(["Owls", "Foxes"]);
  expect(view.settings).toMatchObject({ mode: "buzzer", tieWindowMs: 120, diskCount: 9 });

  const ties = { tieWindowMs: 0, tieRule: "prove" };
  await engine.teacher.ask("preferences.set", { ties });
  expect((await started(engine, null)).settings).toMatchObject(ties);
});

test("every earlier lesson can be found under its class, and played again", async () => {
  const engine = await memoryEngine();
  const { teacher, clock } = engine;
  const { classId } = await addClass(engine);
  const played = [];
  for (let diskCount = 1; diskCount <= 7; diskCount++) {
    const game = await startGame(engine, classId, { settings: { diskCount } });
    const { id: lesson } = lessonOn(teacher, game);
    await teacher.ask("game.end", { game });
    await teacher.ask("lesson.close", { lesson });
    await clock.pass(1000);
    played.unshift(lesson);
  }
  const page = (skip) => teacher.ask("lesson.earlier", { classId, skip, count: 5 });
  expect([...(await page(0)).lessons, ...(await page(5)).lessons].map(({ id }) => id)).toEqual(
    played,
  );
  expect((await teacher.ask("lesson.earlier", { classId: null })).total).toBe(0);

  await teacher.ask("lesson.repeat", { classId, lesson: played[4] });
  expect((await started(engine, classId)).settings).toMatchObject({ mode: "buzzer", diskCount: 3 });
  await teacher.ask("class.delete", { classId });
  expect((await teacher.ask("lesson.earlier", { classId: null })).total).toBe(0);
});

test("a deleted pupil leaves the stored lessons, and a deleted class takes its own", async () => {
  const engine = await memoryEngine();
  const { teacher } = engine;
  const { classId, pupils } = await addClass(engine);
  const { id: pupilId, name } = pupils[1];
  await teacher.ask("lesson.set", { classId, lesson: { activity: "solo", pupilId } });
  await teacher.ask("lesson.set", {
    classId: null,
    lesson: { player: { name }, sides: [{ name }, {}] },
  });
  await teacher.ask("pupil.delete", { classId, pupilId });
  expect(allText(engine)).toContain(pupils[0].name);
  for (const trace of [name, pupilId]) expect(allText(engine)).not.toContain(trace);
  await teacher.ask("class.delete", { classId });
  expect(teacher.parts.plans.classes).toEqual({});
});
