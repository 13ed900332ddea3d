import { describe, expect, test } from "vitest";
import { solve } from "../../../host/rules/tribulation/sums.ts";
import { journalPath } from "../../../host/store/game-store.ts";
import { lessonPath } from "../../../host/store/lesson-store.ts";
import { say } from "../../../host/words/english.ts";
import { addClass, scoresOn, startGame, winDisks } from "../../support/lesson.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { memoryStorage } from "../../support/memory-storage.ts";
import { lessonOn, startSeats } from "../../support/start.ts";
import { reopen } from "../../support/stored.ts";

const failing =
  (cause, paths = /./, calls = /append|replace/) =>
  async (call, path) =>
    calls.test(call) && paths.test(path) ? cause : null;
const working = async () => null;

async function midGame(...winners) {
  const engine = await memoryEngine();
  const game = await startGame(engine);
  await winDisks(engine, ...winners);
  return { ...engine, game, lesson: lessonOn(engine.teacher).id, journal: journalPath(game) };
}

async function troubles({ teacher, clock }) {
  await teacher.ask("school.refresh");
  await clock.pass(200);
  return teacher.parts.school.troubles.map((trouble) => say(trouble));
}

test("nothing is shown or answered before it is stored, but the buzz does not wait", async () => {
  const engine = await midGame();
  const { teacher, storage, clock, game } = engine;
  await teacher.ask("tribulation.turn", { game });
  await clock.pass(1000);
  let letGo;
  const drive = new Promise((resolve) => (letGo = resolve));
  storage.fault = () => drive;
  const heard = teacher.received.length;
  void teacher.request("input.press", { team: 1 });
  await clock.pass(1000);
  expect(teacher.received.slice(heard).map(({ type }) => type)).toEqual(["buzz"]);
  letGo(null);
  await clock.pass(0);
  expect(teacher.parts.tribulation.phase).toMatchObject({ name: "claim", seat: 1 });
});

/** Runs a race on a drive that writes at once, and flushes only when it is let go. */
async function raceWithoutFlush(seats) {
  const engine = await midGame(0);
  const { teacher, storage, clock, game } = engine;
  await teacher.ask("tribulation.turn", { game });
  await clock.pass(1000);
  let letGo;
  const [{ append }, flushed] = [storage, new Promise((resolve) => (letGo = resolve))];
  storage.append = async (path, bytes, how) => {
    await append(path, bytes, how);
    if (how.flush) await flushed;
  };
  for (const team of seats) void teacher.request("input.press", { team });
  await clock.pass(300);
  return { ...engine, letGo };
}

test("who has the floor is shown without a flush, and the score waits for one", async () => {
  const engine = await raceWithoutFlush([1]);
  const { teacher, clock, game } = engine;
  const { phase, grid, settings, disk } = teacher.parts.tribulation;
  expect(phase).toMatchObject({ name: "claim", seat: 1 });
  void teacher.request("tribulation.claim", { game, cells: solve(grid, settings, disk)[0].line });
  await clock.pass(300);
  expect(scoresOn(engine)).toEqual([1, 0]);
  engine.letGo();
  await clock.pass(100);
  expect(scoresOn(engine)).toEqual([1, 1]);
});

test("a tie removes a disk, and so waits for the flush", async () => {
  const { teacher, clock, letGo } = await raceWithoutFlush([0, 1]);
  expect(teacher.parts.tribulation.phase.name).toBe("race");
  letGo();
  await clock.pass(100);
  expect(teacher.parts.tribulation.phase.name).toBe("ready");
});

test("a winner that was shown comes back, though only the presses were stored", async () => {
  const engine = await midGame(0);
  const { teacher, storage, clock, game, journal } = engine;
  await teacher.ask("tribulation.turn", { game });
  await clock.pass(1000);
  void teacher.request("input.press", { team: 1 });
  await clock.pass(10);
  storage.fault = () => new Promise(() => {});
  const stored = storage.text(journal);
  await clock.pass(200);
  const phase = { name: "claim", seat: 1 };
  expect([teacher.parts.tribulation.phase, storage.text(journal)]).toMatchObject([phase, stored]);

  engine.crash();
  storage.fault = working;
  const next = await engine.restart();
  expect(next.teacher.parts.tribulation).toMatchObject({ paused: true, phase });
  expect(scoresOn(next)).toEqual([1, 0]);
});

test("a drive that never answers holds the lesson up once, and the teacher is told", async () => {
  const engine = await midGame();
  engine.storage.fault = () => new Promise(() => {});
  await winDisks(engine, 0);
  const before = engine.clock.now();
  await winDisks(engine, 0);
  expect(engine.clock.now() - before).toBeLessThan(2000);
  expect([scoresOn(engine), say(engine.teacher.parts.games.saveError)]).toEqual([
    [2, 0],
    expect.stringMatching(/not answering/),
  ]);
});

describe("a journal that changes under an open game", () => {
  test.each([
    [
      "is replaced by an older copy",
      ({ storage, journal }, older) => storage.write(journal, older),
    ],
    ["is removed", ({ storage, journal }) => storage.files.delete(journal)],
    ["goes with its whole folder", ({ storage }) => storage.files.clear()],
  ])("and %s loses no disk", async (_, disturb) => {
    const engine = await midGame(0);
    const older = engine.storage.text(engine.journal);
    await winDisks(engine, 1);
    disturb(engine, older);
    await winDisks(engine, 1, 1, 0);
    engine.crash();
    const again = await engine.restart();
    expect(again.teacher.parts.tribulation.seats).toMatchObject([
      { name: "Owls", score: 2 },
      { name: "Foxes", score: 3 },
    ]);
    expect(await troubles(again)).toEqual([]);
  });

  test("and has more play from another computer gives way to it", async () => {
    const engine = await midGame(0);
    const storage = memoryStorage({ files: new Map(engine.storage.files) });
    const other = await memoryEngine({ storage });
    await winDisks(other, 1, 1);
    engine.storage.write(engine.journal, storage.text(engine.journal));
    await engine.teacher.ask("game.pause", { game: engine.game });
    expect(await troubles(engine)).toEqual([]);
    expect(scoresOn(engine)).toEqual([1, 2]);
  });

  test("and has steps from another computer is kept as a copy", async () => {
    const engine = await midGame(0);
    const theirs = `${engine.storage.text(engine.journal)}{"t":9000,"facts":[{"type":"paused"}]}\n`;
    engine.storage.write(engine.journal, theirs);
    await winDisks(engine, 1);
    expect(engine.storage.text(`${engine.journal}.damaged`)).toBe(theirs);
    expect(await troubles(engine)).toEqual([expect.stringContaining(`${engine.journal}.damaged`)]);
  });
});

describe("while saving fails", () => {
  test("games start, play and give way to others, and all of it is saved later", async () => {
    const engine = await memoryEngine();
    const { teacher, storage, clock } = engine;
    storage.fault = failing("permission", /^games/, /./);
    const first = await startGame(engine);
    await winDisks(engine, 0);
    await teacher.ask("game.end", { game: first });
    await startGame(engine);
    await winDisks(engine, 1);
    expect(say(teacher.parts.games.saveError)).toMatch(/permission/);

    storage.fault = working;
    await clock.pass(2500);
    expect(teacher.parts.games.saveError).toBeNull();
    engine.crash();
    const again = await engine.restart();
    expect(scoresOn(again)).toEqual([0, 1]);
    await reopen(again, first);
    expect(scoresOn(again)).toEqual([1, 0]);
  });

  test("any other change is refused, and has not happened", async () => {
    const engine = await midGame();
    const { teacher, storage, game, lesson } = engine;
    const { classId, pupils } = await addClass(engine);
    const { classes } = teacher.parts.school;
    storage.fault = failing("full", /./, /replace|remove/);
    for (const [type, body] of [
      ["pupil.absent", { classId, pupilId: pupils[0].id, absent: true }],
      ["class.add", { name: "6a", names: ["Hypatia"] }],
      ["class.delete", { classId }],
      ["lesson.save", { name: "Friday", plan: {} }],
      ["lesson.delete", { lesson }],
    ]) {
      await expect(teacher.ask(type, body)).rejects.toThrow(/not saved, because the disk is full/);
    }
    expect(teacher.parts).toMatchObject({
      school: { classes },
      savedLessons: [],
      featured: { id: game },
    });
  });

  test("stopping says what is unsaved, and a backup gets it out", async () => {
    const engine = await midGame(0);
    engine.storage.fault = failing("full");
    await winDisks(engine, 0);
    const { file } = await engine.post("/api/backup");
    expect(await engine.stop()).toEqual([engine.journal]);

    const other = await memoryEngine();
    await other.post("/api/restore", file);
    await reopen(other, engine.game);
    expect(scoresOn(other)).toEqual([2, 0]);
  });
});

test("a file that another program has open is tried again, and then the true cause is given", async () => {
  const engine = await memoryEngine();
  const { teacher, storage } = engine;
  const { classId } = await addClass(engine);
  let tries = 0;
  storage.fault = async (call) => (call === "replace" && tries++ < 3 ? "busy" : null);
  await teacher.ask("class.rename", { classId, name: "6b" });
  storage.fault = failing("busy", /^classes\//, /./);
  await expect(teacher.ask("class.rename", { classId, name: "7b" })).rejects.toThrow(
    /another program has the file open/,
  );
  expect(teacher.parts.school.classes).toMatchObject([{ name: "6b" }]);
  expect(teacher.parts.school.troubles.map((trouble) => say(trouble)).join()).not.toMatch(
    /damaged/,
  );
});

test("an edit is made to what is in the file now, not to what was read at the start", async () => {
  const [here, there] = [await memoryEngine(), await memoryEngine()];
  await there.teacher.ask("lesson.save", { name: "From home", plan: {} });
  here.storage.write("presets.json", there.storage.text("presets.json"));
  await here.teacher.ask("lesson.save", { name: "Monday", plan: {} });
  expect(JSON.parse(here.storage.text("presets.json"))).toMatchObject({
    saved: [{ name: "From home" }, { name: "Monday" }],
  });
});

test("a sync client's copies that cannot be merged are named, and can be thrown away", async () => {
  const engine = await midGame(0);
  const { teacher, storage, game, journal } = engine;
  const { classId } = await addClass(engine);
  const copies = [`classes/${classId}_LAPTOP.json`, `games/${game}-LAPTOP.journal`];
  storage.write(copies[0], storage.text(`classes/${classId}.json`).slice(0, 50));
  storage.write(copies[1], storage.text(journal).slice(0, 50));
  storage.write("games/desktop.ini", "[.ShellClassInfo]");
  expect(await teacher.ask("report.get", { classId: null })).toMatchObject({ games: 1, right: 1 });
  expect(await troubles(engine)).toEqual(copies.map((copy) => expect.stringContaining(copy)));
  expect(teacher.parts.school.classes).toHaveLength(1);

  await expect(teacher.ask("school.discard", { file: journal })).rejects.toThrow(
    /not one that can/,
  );
  for (const file of copies) await teacher.ask("school.discard", { file });
  expect([await troubles(engine), storage.files.has(copies[1])]).toEqual([[], false]);
});

describe("damage", () => {
  test.each([0, 7 * 86_400_000])(
    "in a journal is told and counted, %i ms later",
    async (laterMs) => {
      const engine = await midGame(0, 1, 0, 1);
      const { file: backup } = await engine.post("/api/backup");
      await engine.stop();
      const bytes = engine.storage.files.get(engine.journal).slice();
      const damaged = bytes.fill(0, bytes.indexOf(10) + 1, bytes.indexOf(10) + 9);
      await engine.storage.replace(engine.journal, damaged);

      for (
        let again = await engine.restart({ laterMs }), starts = 0;
        ;
        again = await again.restart()
      ) {
        expect(await again.teacher.ask("report.get", { classId: null })).toMatchObject({
          unreadable: 1,
        });
        expect(await troubles(again)).toEqual([expect.stringMatching(`${engine.journal}.*scores`)]);
        if (++starts < 2) continue;
        await again.post("/api/restore", backup);
        expect(await again.teacher.ask("report.get", { classId: null })).toMatchObject({
          unreadable: 0,
          right: 4,
        });
        expect(await troubles(again)).toEqual([]);
        break;
      }
    },
  );

  test.each([
    ["presets.json", /presets are lost/],
    ["bests.json", /personal bests are lost/],
    ["hall.json", /begun again/],
  ])("in %s is told, with where the copy is", async (path, loss) => {
    const storage = memoryStorage();
    storage.write(path, '{"format":1,"sav');
    const engine = await (await memoryEngine({ storage })).restart();
    await engine.teacher.ask("lesson.save", { name: "Friday", plan: {} });
    const [trouble] = await troubles(engine);
    expect(trouble).toMatch(loss);
    expect(trouble).toContain(`${path}.damaged`);
    expect(storage.text(`${path}.damaged`)).toBe('{"format":1,"sav');
  });
});

test("files of a newer format are left alone, and play goes on", async () => {
  const first = await midGame(0);
  await first.stop();
  const newer = '{"format":99,"more":true}';
  const paths = ["hall", "bests", "presets", "room", "buttons", "lessons"].map(
    (name) => `${name}.json`,
  );
  for (const path of [...paths, lessonPath(first.lesson)]) first.storage.write(path, newer);

  const engine = await first.restart();
  await reopen(engine, first.game);
  engine.registry.keepLesson({ ...engine.registry.lesson(first.lesson), title: "Hares" });
  await engine.join({ name: "Ada" });
  await winDisks(engine, 0);
  expect([scoresOn(engine), engine.teacher.parts.games.saveError]).toEqual([[2, 0], null]);
  await engine.teacher.ask("game.end", { game: await startSeats(engine.teacher, { seats: [{}] }) });
  await engine.teacher.ask("class.delete", await addClass(engine));
  expect((await troubles(engine)).join()).toMatch(/hall\.json is damaged, or from a newer/);
  await engine.stop();
  for (const path of [...paths, lessonPath(first.lesson)])
    expect([path, first.storage.text(path)]).toEqual([path, newer]);
});
