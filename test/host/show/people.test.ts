import { expect, test } from "vitest";
import { classroom, creditsIn, DAY_MS, QUICK } from "../../support/classroom.ts";
import { nextMove } from "../../support/dice-table.ts";
import { addClass, winDisks } from "../../support/lesson.ts";
import { startLesson } from "../../support/start.ts";
import { reopen } from "../../support/stored.ts";

const queue = ({ teacher }, seat = 0) =>
  teacher.parts.speakers.seats[seat].pupils.map(({ pupil }) => pupil);
const nameOf = ({ id }, pupil) => Object.keys(id).find((name) => id[name] === pupil);
const away = ({ teacher, classId }, pupilId, absent = true) =>
  teacher.ask("pupil.absent", { classId, pupilId, absent });

async function inPlay() {
  const room = await classroom();
  const { game } = await startLesson(room.teacher, "buzzer", { classId: room.classId, ...QUICK });
  return { ...room, game };
}

test("the next lesson starts with today's register, and its title names nobody who is deleted", async () => {
  const room = await inPlay();
  const { teacher, classId, storage } = room;
  const [[first, second, third], [deleted, absent, last]] = [queue(room, 0), queue(room, 1)];
  await winDisks(room, 0);
  await startLesson(teacher, "buzzer", {
    classId,
    ...QUICK,
    title: `${nameOf(room, deleted)} leads`,
  });
  await teacher.ask("pupil.delete", { classId, pupilId: deleted });
  await away(room, absent);

  const { game } = await startLesson(teacher, "buzzer", { classId, ...QUICK });
  expect([queue(room, 0), queue(room, 1)]).toEqual([[second, third, first], [last]]);
  await winDisks(room, 1, 1);
  expect(await creditsIn(room, game)).toEqual([last, last]);
  const traces = new RegExp(`${deleted}|\\b${nameOf(room, deleted)}\\b`);
  expect(storage.everything() + JSON.stringify(teacher.parts)).not.toMatch(traces);
});

test("so does Battle Dice, and a class that has been deleted starts nothing", async () => {
  const room = await classroom();
  const { teacher, classId, storage } = room;
  const [absent, ...others] = teacher.parts.school.classes[0].teams[0].pupils;
  await away(room, absent);
  await startLesson(teacher, "battle-dice", { classId });
  expect(queue(room).toSorted()).toEqual(others.toSorted());
  await teacher.ask("class.delete", { classId });
  await expect(startLesson(teacher, "battle-dice", { classId })).rejects.toMatchObject({
    reason: "not-found",
  });
  expect(storage.everything()).not.toMatch(/\b(Ada|Ben|Cy|Dev|Eve|Fay)\b/);
});

test("deleting a class erases a newcomer whom an older backup lacks", async () => {
  const { teacher, classId, post, storage } = await classroom();
  const { file } = await post("/api/backup");
  await teacher.ask("class.add", { classId, name: "", names: ["Gus"] });
  await startLesson(teacher, "buzzer", { classId, ...QUICK });
  await post("/api/restore", file);
  await teacher.ask("class.delete", { classId });
  expect(storage.everything()).not.toContain("Gus");
});

test("a solo game is refused for a child who is away, and one who is deleted leaves no trace", async () => {
  const room = await classroom();
  const { teacher, classId, id, storage } = room;
  const start = () => startLesson(teacher, "solo", { classId, pupilId: id.Ada });
  await away(room, id.Ada);
  await expect(start()).rejects.toThrow("Ada is not here today");
  await teacher.ask("pupil.delete", { classId, pupilId: id.Ada });
  await expect(start()).rejects.toMatchObject({ reason: "not-found" });
  expect(storage.everything()).not.toContain(id.Ada);
});

test("a crash gives a solo game's stopwatch no more than two seconds back", async () => {
  const room = await classroom();
  const settings = { countdownSeconds: 0, timeLimitMinutes: null, hintSeconds: null };
  const { game } = await startLesson(room.teacher, "solo", { settings });
  await room.teacher.ask("tribulation.turn", { game });
  await room.clock.pass(41_000);
  room.crash();
  const { teacher } = await room.restart();
  await teacher.ask("game.resume", { game });
  expect(teacher.parts.tribulation.stopwatch.ms).toBeGreaterThan(39_000);
  expect(teacher.parts.tribulation.stopwatch.ms).toBeLessThan(41_001);
});

test("next week an absent speaker is skipped, one who is back speaks, and old answers stay", async () => {
  const room = await classroom();
  const [first, next, back] = room.teacher.parts.school.classes[0].teams[0].pupils;
  await away(room, back);
  const { game } = await startLesson(room.teacher, "buzzer", { classId: room.classId, ...QUICK });
  await winDisks(room, 0);
  const [spoke, due] = queue(room)[1] === first ? [first, next] : [next, first];

  const later = { ...room, ...(await room.restart({ laterMs: 7 * DAY_MS })) };
  await away(later, due);
  await reopen(later, game);
  expect(later.teacher.parts.tribulation.seats[0].speaker).toBe(nameOf(room, spoke));
  await winDisks(later, 0, 0, 0);
  await later.teacher.ask("game.close", { game });
  expect(await creditsIn(later, game)).toEqual([spoke, spoke, back, spoke]);
});

test("the teacher skips a speaker or calls on another, and it lasts through a restart", async () => {
  const room = await inPlay();
  const { teacher, game } = room;
  const [a, b, c] = queue(room);
  expect(teacher.parts.speakers.seats[0].actions).toEqual(["game.speaker"]);
  await teacher.ask("game.speaker", { game, seat: 0 });
  expect(queue(room)).toEqual([b, c, a]);
  await winDisks(room, 0);
  await teacher.ask("game.speaker", { game, seat: 0, pupil: a });
  await expect(
    teacher.ask("game.speaker", { game, seat: 0, pupil: queue(room, 1)[0] }),
  ).rejects.toMatchObject({ reason: "no-speaker" });

  const again = await room.restart();
  expect(again.teacher.parts.tribulation.seats[0].speaker).toBe(nameOf(room, a));
  await winDisks(again, 0, 0);
  expect(await creditsIn(again, game)).toEqual([b, a, c]);
  await again.teacher.ask("game.end", { game });
  expect(again.teacher.parts.speakers.seats[0].actions).toEqual([]);
});

test("an undo gives the answer back to its speaker, unless she has gone home", async () => {
  const room = await inPlay();
  const { teacher, game } = room;
  const [a, b] = queue(room);
  await winDisks(room, 0);
  await teacher.ask("game.speaker", { game, seat: 0 });
  await teacher.ask("game.undo", { game });
  expect(queue(room)[0]).toBe(a);

  await teacher.ask("game.speaker", { game, seat: 0, pupil: b });
  const { lines } = await teacher.ask("tribulation.answers", { game });
  await teacher.ask("tribulation.claim", { game, cells: lines[0].cells });
  await away(room, b);
  await teacher.ask("game.undo", { game });
  expect(queue(room)).not.toContain(b);
});

test("a team with nobody here credits nobody", async () => {
  const room = await inPlay();
  await winDisks(room, 0);
  const [first] = await creditsIn(room, room.game);
  for (const pupil of queue(room)) await away(room, pupil);
  await winDisks(room, 0);
  expect(await creditsIn(room, room.game)).toEqual([first, null]);
});

test("in Battle Dice a slip stays with the child who made it when another takes over", async () => {
  const room = await classroom();
  const { teacher, classId } = room;
  const [game] = (await startLesson(teacher, "battle-dice", { classId })).games;
  const move = (change = {}) =>
    teacher.ask("dice.move", { game, move: { ...nextMove(teacher.parts.dice), ...change } });
  const [slipped, next] = queue(room, teacher.parts.dice.turn);
  await move();
  await move({ product: 999 });
  await away(room, slipped);
  await move();
  expect(await creditsIn(room, game)).toEqual([slipped, next]);
});

test("Enter twice in a show settles the battle, and does not deal the next", async () => {
  const { teacher, classId, clock } = await classroom();
  const [game] = (await startLesson(teacher, "battle-dice", { classId })).games;
  while (teacher.parts.dice.phase !== "showdown") {
    await teacher.ask("dice.move", { game, move: nextMove(teacher.parts.dice) });
  }
  const enter = () =>
    teacher.ask("dice.reveal", { game, step: teacher.parts.dice.step, unhurried: true });
  await enter();
  await enter();
  expect(teacher.parts.dice.phase).toBe("settled");
  await clock.pass(1000);
  await enter();
  expect(teacher.parts.dice.battle).toBe(2);
});

test("a running game follows a team's new name and new pupils, but not teams made afresh", async () => {
  const room = await inPlay();
  const { teacher, classId } = room;
  const moved = queue(room, 1)[0];
  await teacher.ask("class.renameTeam", { classId, team: 0, name: "Primes" });
  await teacher.ask("pupil.move", { classId, pupilId: moved, team: 0 });
  expect(teacher.parts.tribulation.seats[0].name).toBe("Primes");
  expect([queue(room, 0).at(-1), queue(room, 1).includes(moved)]).toEqual([moved, false]);
  const before = teacher.parts.speakers;
  await teacher.ask("class.makeTeams", { classId, count: 3 });
  expect(teacher.parts.speakers).toEqual(before);
});

test("a corrected name reaches a game that has been put away", async () => {
  const room = await classroom();
  const { teacher, classId, id } = room;
  const { game } = await startLesson(teacher, "solo", { classId, pupilId: id.Ben, ...QUICK });
  await teacher.ask("game.close", { game });
  await teacher.ask("pupil.rename", { classId, pupilId: id.Ben, name: "Benji" });
  await room.clock.pass(300);
  expect((await teacher.ask("lesson.earlier", { classId })).lessons[0].names).toEqual(["Benji"]);
  await reopen(room, game);
  expect(teacher.parts.tribulation.seats[0].name).toBe("Benji");
});

test("a class's id is enough to start: teams are made, and a newcomer is given one", async () => {
  const room = await classroom();
  const { teacher } = room;
  const seated = () => teacher.parts.speakers.seats.flatMap(({ pupils }) => pupils).length;
  const names = ["Al", "Bo", "Di", "Ed", "Flo"];
  const { classId } = await teacher.ask("class.add", { name: "6a", names });
  await startLesson(teacher, "buzzer", { classId, ...QUICK });
  expect([teacher.parts.tribulation.seats.length, seated()]).toEqual([4, 5]);
  await teacher.ask("class.add", { classId, name: "", names: ["Gus"] });
  await startLesson(teacher, "buzzer", { classId, ...QUICK });
  expect(seated()).toBe(6);

  const empty = await addClass(room, "4c", ["Hal", "Ivy"]);
  for (const { id } of empty.pupils) await away({ teacher, classId: empty.classId }, id);
  await expect(startLesson(teacher, "buzzer", { classId: empty.classId })).rejects.toThrow(
    "Nobody",
  );
});
