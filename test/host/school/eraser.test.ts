import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { journalPath } from "../../../host/store/game-store.ts";
import { lessonPath } from "../../../host/store/lesson-store.ts";
import { say } from "../../../host/words/english.ts";
import {
  addClass,
  PUPILS,
  scoresOn,
  startGame,
  takeFloor,
  winDisks,
} from "../../support/lesson.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { startLesson, startSeats } from "../../support/start.ts";
import { lessonIdOf, namesOf, reopen } from "../../support/stored.ts";

/** A class with a league, a finished game, a game in play, and Pierre's name in all that can hold it. */
async function term() {
  const engine = await memoryEngine();
  const { teacher } = engine;
  const { classId, pupils } = await addClass(engine);
  await teacher.ask("class.renameTeam", { classId, team: 0, name: "Pierre Fermat's team" });
  await teacher.ask("class.renameTeam", { classId, team: 1, name: "Beat Pierre" });
  await teacher.ask("league.create", {
    classId,
    name: "Cup",
    format: "league",
    game: "tribulation",
    entrants: "teams",
  });
  await teacher.ask("lesson.save", {
    name: "Duel",
    plan: { teams: [{ name: "Pierre Fermat" }, {}] },
  });
  const game = await startGame(engine, classId, { title: "Pierre Fermat v Ada Byron" });
  await winDisks(engine, 0);
  await teacher.ask("game.end", { game });
  await startGame(engine, classId);
  await winDisks(engine, 1, 1);
  await engine.join({ pupil: pupils[1].id });
  const pierre = { classId, pupilId: pupils[1].id };
  return {
    ...engine,
    classId,
    pupils,
    pierre,
    game,
    traces: new RegExp(`Fermat|${pierre.pupilId}`),
  };
}

const shown = ({ teacher }) => JSON.stringify(teacher.parts);

test("a deleted pupil is in no file or part, and the others keep their names and scores", async () => {
  const engine = await term();
  const { teacher, storage, pierre, traces } = engine;
  await teacher.ask("pupil.delete", pierre);
  expect(storage.everything()).not.toMatch(traces);
  expect(shown(engine)).not.toMatch(traces);
  expect(teacher.parts.school.classes[0].teams.map(({ name }) => name)).toEqual([
    "(deleted)'s team",
    "Beat (deleted)",
  ]);
  expect(scoresOn(engine)).toEqual([0, 2]);
  await reopen(engine, engine.game);
  expect(teacher.parts.tribulation).toMatchObject({
    title: "(deleted) v Ada Byron",
    seats: [{ score: 1 }, {}],
  });
});

describe.each(["pupil.delete", "class.delete"])("%s is finished or refused", (type) => {
  /** Runs the deletion once for each write that it makes, with `stop` from that write on. */
  async function atEachWrite(stop, check) {
    for (let allowed = 0; ; allowed++) {
      const engine = await term();
      let writes = 0;
      engine.storage.fault = async (call) =>
        /append|replace|remove/.test(call) && writes++ >= allowed ? stop(engine) : null;
      const reply = await engine.teacher.ask(type, engine.pierre).then(
        () => "done",
        ({ reason }) => reason,
      );
      if (writes <= allowed) return expect(allowed).toBeGreaterThan(8);
      await check(engine, reply, allowed);
    }
  }

  async function expectWholeOrGone(engine, isGone) {
    engine.crash();
    engine.storage.fault = async () => null;
    const again = await engine.restart();
    const names = again.teacher.parts.school.classes[0]?.pupils.map(({ name }) => name);
    expect(names).toEqual(
      !isGone ? PUPILS : type === "pupil.delete" ? PUPILS.toSpliced(1, 1) : undefined,
    );
    expect(engine.traces.test(engine.storage.everything() + shown(again))).toBe(!isGone);
    if (isGone && type === "class.delete") {
      const left = [...engine.storage.files.keys()].filter((path) =>
        /^(games|lessons)\//.test(path),
      );
      expect([left, again.teacher.parts.lessons]).toEqual([[], []]);
    } else expect(scoresOn(again)).toEqual([0, 2]);
  }

  test("wherever the disk fills, across a restart", () =>
    atEachWrite(
      () => "full",
      async (engine, reply, allowed) => {
        expect(reply).toBe(allowed === 0 ? "not-saved" : "done");
        await engine.clock.pass(300);
        if (reply === "done") expect(shown(engine)).not.toMatch(engine.traces);
        await expectWholeOrGone(engine, reply === "done");
      },
    ));

  test("wherever the power fails", () =>
    atEachWrite(
      (engine) => new Promise(() => engine.crash()),
      (engine, _, allowed) => expectWholeOrGone(engine, allowed > 0),
    ));

  test("when room comes back, with no restart", async () => {
    const engine = await term();
    const { teacher, storage, clock, traces } = engine;
    storage.fault = async (call, path) =>
      /replace|remove/.test(call) && path.startsWith("games/") ? "full" : null;
    await teacher.ask(type, engine.pierre);
    expect(say(teacher.parts.games.saveError)).toMatch(/because the disk is full\. Play on/);
    expect(say((await engine.post("/api/backup")).json.phrase)).toMatch(/deletion is not finished/);
    storage.fault = async () => null;
    await clock.pass(5000);
    expect(storage.everything()).not.toMatch(traces);
    expect(teacher.parts.games.saveError).toBeNull();
  });
});

test("a child who typed her own name into Everyone plays is erased from it", async () => {
  const engine = await memoryEngine();
  const { classId, pupils } = await addClass(engine);
  for (const name of ["Ada Byron", "Adam"]) await engine.join({ name });
  await startLesson(engine.teacher, "everyone");
  await engine.teacher.ask("pupil.delete", { classId, pupilId: pupils[0].id });
  expect(engine.storage.everything()).not.toContain("Byron");
  expect(engine.teacher.parts.room.players).toMatchObject([{ name: "Adam" }]);
});

test("a namesake in the class or in another keeps everything", async () => {
  const engine = await memoryEngine();
  const { teacher } = engine;
  const one = await addClass(engine, "5b", ["Sam", "Sam", "Sam Lee"]);
  const other = await addClass(engine, "6a", ["Sam", "Kim"]);
  const games = [];
  for (const [{ classId, pupils }, who] of [
    [one, 1],
    [one, 2],
    [other, 0],
  ]) {
    games.push((await startLesson(teacher, "solo", { classId, pupilId: pupils[who].id })).game);
  }
  games.push(await startSeats(teacher, { seats: [{ name: "Sam" }] }));
  const before = await Promise.all(games.map((game) => namesOf(engine, game)));
  await teacher.ask("pupil.delete", { classId: one.classId, pupilId: one.pupils[0].id });
  // The second Sam is now the only one, and goes by the register's name for him.
  before[0] = { title: "", seats: ["Sam"], teams: [0], pupils: { [one.pupils[1].id]: "Sam" } };
  expect(await Promise.all(games.map((game) => namesOf(engine, game)))).toEqual(before);
  expect(teacher.parts.school.classes.map(({ pupils }) => pupils.length)).toEqual([2, 2]);
});

test("a name is erased even from a game whose journal cannot be read", async () => {
  const engine = await term();
  const lesson = lessonPath(await lessonIdOf(engine, engine.game));
  engine.storage.write(journalPath(engine.game), "");
  await engine.teacher.ask("pupil.delete", engine.pierre);
  expect(engine.storage.everything()).not.toMatch(engine.traces);
  expect(JSON.parse(engine.storage.text(lesson)).title).toBe("(deleted) v Ada Byron");
});

test("our own leftovers are swept, and any other file that holds the name is named until it goes", async () => {
  const first = await term();
  const { storage, classId } = first;
  const text = storage.text(`classes/${classId}.json`);
  const ours = [`classes/${classId}.json.4711.draft`, "presets.json.damaged"];
  const theirs = ["classes/Copy of 5b.json", "old/register.csv", "copy.zip"];
  for (const path of [...ours, ...theirs]) storage.write(path, text);
  storage.files.set(theirs[1], Buffer.from("\ufeffPierre Fermat,5b", "utf16le"));
  storage.files.set(theirs[2], zipSync({ list: Buffer.from(text.repeat(9)) }));
  storage.write("notes.txt", "Ada Byron needs new glasses");
  await first.teacher.ask("pupil.delete", first.pierre);
  expect(ours.filter((path) => storage.files.has(path))).toEqual([]);

  const { teacher } = await first.restart();
  expect(new Set(teacher.parts.school.discardable)).toEqual(new Set(theirs));
  for (const trouble of teacher.parts.school.troubles)
    expect(say(trouble)).toMatch(/holds the name of a pupil/);
  for (const path of theirs) storage.files.delete(path);
  await teacher.ask("school.refresh");
  expect(teacher.parts.school.troubles).toEqual([]);
});

test("another class's race runs on through a deletion, a backup and a restore", async () => {
  const engine = await term();
  await startGame(engine, (await addClass(engine, "6a", ["Hypatia", "Kim"])).classId);
  await takeFloor(engine, 1);
  const before = engine.teacher.parts.tribulation;
  await engine.teacher.ask("pupil.delete", engine.pierre);
  await engine.post("/api/restore", (await engine.post("/api/backup")).file);
  expect(engine.teacher.parts.tribulation).toEqual(before);
});

describe("a restore", () => {
  test.each(["open", "put away"])(
    "never takes back a game that is %s, after a deletion",
    async (state) => {
      const engine = await term();
      const { teacher } = engine;
      const game = teacher.parts.featured.id;
      const { file } = await engine.post("/api/backup");
      await winDisks(engine, 0, 0);
      await teacher.ask("pupil.delete", engine.pierre);
      if (state !== "open") await teacher.ask("game.close", { game });
      await engine.post("/api/restore", file);
      const again = await engine.restart();
      await reopen(again, game);
      expect(scoresOn(again)).toEqual([2, 2]);
    },
  );

  test("brings an open game forward, and the saved lessons and buttons at once", async () => {
    const home = await term();
    await home.teacher.ask("buzzers.give", { input: "key:f7", owner: 2 });
    const school = await memoryEngine();
    await school.post("/api/restore", (await home.post("/api/backup")).file);
    await reopen(school, home.teacher.parts.featured.id);
    await winDisks(home, 0);
    await school.post("/api/restore", (await home.post("/api/backup")).file);
    expect(scoresOn(school)).toEqual([1, 2]);
    expect(school.teacher.parts).toMatchObject({
      savedLessons: [{ name: "Duel" }],
      buzzers: { inputs: { "key:f7": 2 } },
    });
  });

  test("shows its progress when it takes a while", async () => {
    const engine = await term();
    const { file } = await engine.post("/api/backup");
    engine.storage.fault = () => new Promise((resolve) => engine.clock.after(250, resolve));
    await engine.post("/api/restore", file);
    const seen = engine.teacher.received
      .filter(({ name }) => name === "progress")
      .map(({ value }) => value);
    expect(seen.at(-2)).toMatchObject({
      task: "restore",
      done: expect.toSatisfy((done) => done > 0),
    });
    expect(seen.at(-1)).toBeNull();
  });
});
