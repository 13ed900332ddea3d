import { expect, test } from "vitest";
import { MATCH_LENGTHS } from "../../../host/protocol/index.ts";
import { range } from "../../../host/rules/lists.ts";
import { classroom } from "../../support/classroom.ts";
import { startLesson } from "../../support/start.ts";

async function competition(wish = {}, names?) {
  const room = await classroom(names);
  const { teacher, classId } = room;
  const usual = { name: "Cup", format: "league", game: "tribulation", entrants: "teams" };
  const cup = await teacher.ask("league.create", { classId, ...usual, ...wish });
  return { ...room, cup, view: () => teacher.ask("league.get", cup) };
}

test("a match's length is remembered, through another lesson and a restart", async () => {
  const room = await competition();
  const { classId } = room;
  await room.teacher.ask("lesson.set", { classId, lesson: { matchLength: "short" } });
  await room.teacher.ask("lesson.start", { classId });
  const { teacher, registry } = await room.restart();
  await teacher.ask("lesson.start", { classId, rounds: [{ activity: "match" }] });
  expect(registry.featured.state.setup.disks).toHaveLength(MATCH_LENGTHS.short.disks);
});

test("a match has the class's maths and her tie window", async () => {
  const { teacher, classId, registry } = await competition();
  await teacher.ask("preferences.set", { ties: { tieWindowMs: 200, tieRule: "remove" } });
  const settings = { edition: "junior", highestDisk: 20, diskCount: 20 };
  await teacher.ask("lesson.set", { classId, lesson: { settings } });
  await teacher.ask("lesson.start", { classId, rounds: [{ activity: "match" }] });
  expect(registry.featured.state.setup.settings).toMatchObject({
    edition: "junior",
    tieWindowMs: 200,
  });
});

test.each([
  ["league", "tribulation"],
  ["league", "battle-dice"],
  ["knock-out", "tribulation"],
  ["knock-out", "battle-dice"],
])("a %s's match of %s that is ended before it begins is not played", async (format, game) => {
  const room = await competition({ format, game });
  const before = await room.view();
  const ended = await startLesson(room.teacher, "match", { classId: room.classId });
  await room.teacher.ask("game.end", { game: ended.game });
  expect(await room.view()).toEqual(before);

  await room.teacher.ask("lesson.close", ended);
  const { teacher } = await room.restart();
  expect(await teacher.ask("league.get", room.cup)).toEqual(before);
  expect((await startLesson(teacher, "match", { classId: room.classId })).game).not.toBe(
    ended.game,
  );
});

test.each(["knock-out", "league"])("a %s takes the 11 of 29 whom she picks", async (format) => {
  const { teacher, classId, id } = await classroom(range(1, 29).map((n) => `Pupil ${n}`));
  const picked = Object.values(id).slice(5, 16);
  await teacher.ask("pupil.absent", { classId, pupilId: picked[0], absent: true });
  const { classes } = teacher.parts.school;
  const wish = { classId, name: "Cup", format, game: "tribulation", entrants: "pupils" };
  const cup = await teacher.ask("league.create", { ...wish, picked: [...picked, picked[3]] });
  const { entrants, outsiders } = await teacher.ask("league.get", cup);
  expect(new Set(entrants.flatMap(({ pupils }) => pupils))).toEqual(new Set(picked));
  expect([outsiders.length, teacher.parts.school.classes]).toEqual([18, classes]);

  for (const [bad, cause] of [
    [[picked[0]], /2 to 64/],
    [[picked[0], "nobody"], /has been deleted/],
    [[picked[0], 1], /no such entrant/],
  ]) {
    await expect(teacher.ask("league.create", { ...wish, picked: bad })).rejects.toThrow(cause);
  }
});

test("she picks among the teams too", async () => {
  const { teacher, classId } = await classroom();
  await teacher.ask("class.makeTeams", { classId, count: 3 });
  const wish = { classId, name: "Cup", format: "league", game: "tribulation", entrants: "teams" };
  const cup = await teacher.ask("league.create", { ...wish, picked: [0, 2] });
  const { entrants } = await teacher.ask("league.get", cup);
  expect(entrants.map(({ follows }) => follows).sort()).toEqual([0, 2]);
});

test("a competition's new name is the title of its games, running or put away", async () => {
  const { teacher, classId, cup, view, clock } = await competition({ entrants: "pupils" });
  const first = await startLesson(teacher, "match", { classId });
  await teacher.ask("lesson.close", first);
  const fixtureIds = [(await view()).rounds[0].matches[1].fixtureId];
  await startLesson(teacher, "match", { classId, fixtureIds });
  await teacher.ask("league.rename", { ...cup, name: " Spring cup " });
  await expect(teacher.ask("league.rename", { ...cup, name: " " })).rejects.toThrow(/name/);
  await clock.pass(200);
  const { lessons } = await teacher.ask("lesson.earlier", { classId });
  const { tribulation, school, lessons: running } = teacher.parts;
  expect([
    school.competitions[0].name,
    tribulation.title,
    running[0].title,
    lessons[0].title,
  ]).toEqual(Array(4).fill("Spring cup"));
});
