// The one file's engine, with a browser's database and her folder both in memory.
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { browserStore } from "../../../host/browser/browser-store.ts";
import { keepHome, watched } from "../../../host/browser/home.ts";
import { textOf } from "../../../host/store/bytes.ts";
import { isWork } from "../../../host/store/documents.ts";
import { addClass, PUPILS, scoresOn, startGame, winDisks } from "../../support/lesson.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { memoryBackground, MemoryClock } from "../../support/memory-ports.ts";
import { memoryStorage } from "../../support/memory-storage.ts";
import { addSet } from "../../support/question-sets.ts";
import { lessonOn, nextRound } from "../../support/start.ts";

const DAY_MS = 86_400_000;
const ANY_NAME = /Ada Byron|Fermat|Noether|刘徽|Owls|Year Five/;

/** Opens the file. A new `database` is a browser that has been wiped. */
async function openFile({ database = memoryStorage(), isShared = true, dateAt = Date.now() } = {}) {
  const clock = new MemoryClock(dateAt);
  const store = await browserStore({ database, memory: memoryStorage(), isShared });
  const storage = watched(store.storage, (path) => home?.changed(path));
  let home = null;
  const engine = await memoryEngine({ clock, storage });
  onTestFinished(engine.crash);
  home = await clock.run(
    keepHome({ ...engine, store, background: memoryBackground, trouble: null }),
  );
  const view = () => engine.teacher.parts.browserStorage;
  /** Gives the questions that she was asked. `answer` null leaves the first unanswered. */
  async function openFolder(folder, answer = {}) {
    const asked = [];
    await clock.run(home.openFolder("Tribulation", folder));
    do {
      await clock.pass(100);
      const { question } = view().folder;
      if (question) asked.push(question);
      if (question && !answer) break;
      if (question) await engine.teacher.ask("storage.answer", answer);
    } while (view().folder.state === "opening");
    await clock.pass(1000);
    return asked;
  }
  const names = () =>
    engine.teacher.parts.school.classes.flatMap(({ pupils }) => pupils.map(({ name }) => name));
  await clock.settle();
  return { ...engine, database, home, view, openFolder, names };
}

/** A folder in which a class has won two disks. */
async function taught() {
  const [first, folder] = [await openFile(), memoryStorage()];
  const group = await addClass(first, "Year Five");
  await first.openFolder(folder);
  const game = await startGame(first, group.classId);
  await winDisks(first, 0, 1);
  await first.clock.pass(2000);
  return { first, folder, game, ...group };
}

const copied = (storage) => memoryStorage({ files: new Map(storage.files) });
const backupsIn = (folder) => folder.paths().filter((path) => path.startsWith("backups/"));
const unzipped = (folder) =>
  backupsIn(folder).flatMap((path) => Object.values(unzipSync(folder.files.get(path))).map(textOf));
const answersOf = async ({ teacher }, classId) =>
  (await teacher.ask("report.get", { classId })).right;

test("a shared database gets scores and no name, with a folder or without", async () => {
  const engine = await openFile();
  const { classId } = await addClass(engine, "Year Five");
  await startGame(engine);
  const game = await startGame(engine, classId);
  await winDisks(engine, 0);
  expect(engine.view()).toMatchObject({ namesIn: "memory", isBehind: true });
  expect(engine.database.everything()).not.toMatch(ANY_NAME);
  await engine.openFolder(memoryStorage());
  expect(engine.view().isBehind).toBe(false);
  expect(engine.database.paths()).toContain(`games/${game}.journal`);
  expect(engine.database.everything()).not.toMatch(ANY_NAME);
});

test("a class and a lesson saved for later outlast a wipe", async () => {
  const { first, folder, game, classId } = await taught();
  const { lesson } = first.teacher.parts.games.running[0];
  await first.teacher.ask("game.close", { game });
  await first.clock.pass(2000);
  first.crash();
  const next = await openFile();
  await next.openFolder(folder);
  expect(next.names().toSorted()).toEqual(PUPILS.toSorted());
  await next.teacher.ask("lesson.open", { lesson: lesson });
  expect(scoresOn(next)).toEqual([1, 1]);
  expect(await answersOf(next, classId)).toBe(2);
});

test("her questions go to her folder and not to a shared database, until she deletes them", async () => {
  const [first, folder] = [await openFile(), memoryStorage()];
  const setId = await addSet(first, "Capitals", [{ text: "Peru", answer: "Lima" }]);
  expect(first.view().isBehind).toBe(true);
  await first.openFolder(folder);
  expect(first.database.everything()).not.toContain("Lima");
  first.crash();
  const next = await openFile();
  await next.openFolder(folder);
  expect((await next.teacher.ask("set.get", { setId })).questions).toMatchObject([
    { answer: "Lima" },
  ]);
  await next.teacher.ask("set.delete", { setId });
  await next.clock.pass(2000);
  expect(folder.paths()).not.toContain(`questions/${setId}.json`);
});

test("a changed class and a changed lesson are in the folder within two seconds", async () => {
  const { first, folder, classId, pupils, game } = await taught();
  await first.teacher.ask("pupil.rename", { classId, pupilId: pupils[0].id, name: "Sophie" });
  await startGame(first);
  await first.clock.pass(2000);
  first.crash();
  expect(folder.text(`classes/${classId}.json`)).toContain("Sophie");
  expect(folder.everything()).toContain("Owls");
  const journal = `games/${game}.journal`;
  expect(folder.text(journal)).toBe(first.database.text(journal));
});

test("what was played before the folder was opened joins it, and the game plays on", async () => {
  const { folder } = await taught();
  const next = await openFile();
  const game = await startGame(next);
  await winDisks(next, 1);
  await next.openFolder(folder);
  expect(next.names()).toHaveLength(4);
  expect(next.teacher.parts.tribulation).toMatchObject({ id: game, paused: false });
  expect(folder.text(`games/${game}.journal`)).toBe(next.database.text(`games/${game}.journal`));
});

test("after a crash the scores are back at once, and the names with the folder", async () => {
  const [first, folder] = [await openFile(), memoryStorage()];
  await first.openFolder(folder);
  await startGame(first);
  await first.clock.pass(2000);
  folder.fault = () => new Promise(() => {});
  await winDisks(first, 1);
  first.crash();
  const next = await openFile({ database: first.database });
  expect(scoresOn(next)).toEqual([0, 1]);
  await next.openFolder(copied(folder));
  expect(scoresOn(next)).toEqual([0, 1]);
  expect(next.teacher.parts.tribulation.seats.map(({ name }) => name)).toEqual(["Owls", "Foxes"]);
});

test("a folder that goes away is told of, and catches up when it is back", async () => {
  const { first, folder, classId, pupils } = await taught();
  folder.fault = async () => "missing";
  await first.teacher.ask("pupil.rename", { classId, pupilId: pupils[0].id, name: "Sophie" });
  await first.clock.pass(2000);
  expect(first.view()).toMatchObject({
    folder: { state: "failing" },
    isBehind: true,
  });
  folder.fault = async () => null;
  await first.clock.pass(6000);
  expect(first.view()).toMatchObject({ folder: { state: "open" }, isBehind: false });
  expect(folder.everything()).toContain("Sophie");
});

test.each([
  ["replaces the class", (id) => `classes/${id}.json`],
  ["leaves a conflict copy", (id) => `classes/${id}-LAPTOP.json`],
])("both teachers' edits stand when a sync client %s", async (_, pathOf) => {
  const { first, folder, classId, pupils, game } = await taught();
  await first.teacher.ask("game.end", { game });
  const [other, theirs] = [await openFile(), copied(folder)];
  await other.openFolder(theirs);
  await other.teacher.ask("pupil.rename", { classId, pupilId: pupils[1].id, name: "Blaise" });
  await other.clock.pass(2000);
  await first.teacher.ask("pupil.rename", { classId, pupilId: pupils[0].id, name: "Sophie" });
  folder.write(pathOf(classId), theirs.text(`classes/${classId}.json`));
  await first.clock.pass(12_000);
  expect(first.names()).toEqual(expect.arrayContaining(["Sophie", "Blaise"]));
  const files = folder.paths().filter((path) => path.startsWith("classes/"));
  expect(files).toEqual([`classes/${classId}.json`]);
  for (const name of ["Sophie", "Blaise"]) expect(folder.text(files[0])).toContain(name);
});

test.each([
  ["is damaged", (text) => text.slice(0, 40), "not-a-backup.copy"],
  ["is newer", (text) => text.replace(/"format":\d+/, '"format":99'), "newer-format.copy"],
])("a folder whose class %s is refused, and left as it is", async (_, spoil, code) => {
  const { first, folder, classId } = await taught();
  first.crash();
  folder.write(`classes/${classId}.json`, spoil(folder.text(`classes/${classId}.json`)));
  const [next, before] = [await openFile(), new Map(folder.files)];
  await addClass(next, "6c");
  await next.openFolder(folder);
  await addClass(next, "7d");
  await next.clock.pass(20_000);
  expect(next.view().folder).toMatchObject({ state: "refused", why: { code } });
  expect(folder.files).toEqual(before);
});

test("a folder of over 500 MB is refused before any game is read, and is left as it was", async () => {
  const { first, folder, game } = await taught();
  first.crash();
  const large = new Uint8Array(15 * 2 ** 20);
  for (let at = 10; at < 44; at++) folder.files.set(`games/${at}${game.slice(2)}.journal`, large);
  const [next, used] = [await openFile(), []];
  folder.fault = async (call, path) => {
    const isHarmless =
      /list|stat/.test(call) || (call === "read" && !/^(games|lessons)\//.test(path));
    if (!isHarmless) used.push(path);
  };
  await next.openFolder(folder);
  await addClass(next, "7d");
  await next.clock.pass(20_000);
  expect(next.view().folder).toMatchObject({ state: "refused", why: { code: "too-large.copy" } });
  expect(used).toEqual([]);
});

test("nightly wipes leave five backups, and a deleted pupil leaves every one", async () => {
  const { first, folder, classId, pupils } = await taught();
  first.crash();
  let engine;
  for (let day = 1; day <= 12; day++) {
    engine?.crash();
    engine = await openFile({ dateAt: Date.now() + day * DAY_MS });
    await engine.openFolder(folder);
    expect(backupsIn(folder)).toHaveLength(Math.min(5, day + 1));
  }
  const ada = pupils.find(({ name }) => name === "Ada Byron");
  expect(unzipped(folder).filter((text) => text.includes(ada.name))).toHaveLength(5);
  await engine.teacher.ask("pupil.delete", { classId, pupilId: ada.id });
  await engine.clock.pass(2000);
  const all = [folder.everything(), engine.database.everything(), ...unzipped(folder)].join();
  expect(all).not.toMatch(new RegExp(`${ada.name}|${ada.id}`));

  const elsewhere = await openFile();
  await elsewhere.post("/api/restore", folder.files.get(backupsIn(folder)[0]));
  expect(elsewhere.names()).toHaveLength(3);
  expect(await answersOf(elsewhere, classId)).toBe(await answersOf(engine, classId));
});

test("a deleted class takes its files out of the folder", async () => {
  const { first, folder, classId } = await taught();
  await first.teacher.ask("class.delete", { classId });
  await first.clock.pass(2000);
  expect(folder.paths().filter((path) => /^(classes|games|lessons)\//.test(path))).toEqual([]);
  expect([folder.everything(), ...unzipped(folder)].join()).not.toMatch(ANY_NAME);
});

/** A shared database with a class in it, as earlier releases left one. */
async function leftInBrowser() {
  const earlier = await openFile({ isShared: false });
  const group = await addClass(earlier, "Year Five");
  earlier.crash();
  return { engine: await openFile({ database: earlier.database }), ...group };
}

test("names that were left in the browser leave it only once they are in the folder", async () => {
  const { engine, classId, pupils } = await leftInBrowser();
  expect([engine.view().namesIn, engine.names().length]).toEqual(["left", 4]);
  await engine.teacher.ask("pupil.rename", { classId, pupilId: pupils[0].id, name: "Sophie" });
  const folder = memoryStorage();
  const { replace } = folder;
  folder.replace = async (path, bytes) =>
    replace(path, path.startsWith("classes/") ? bytes.slice(1) : bytes);
  await engine.openFolder(folder);
  expect(engine.database.everything()).toMatch(ANY_NAME);
  expect(engine.database.everything()).not.toContain("Sophie");

  const sound = memoryStorage();
  await engine.openFolder(sound);
  expect(sound.everything()).toContain("Sophie");
  expect(engine.database.everything()).not.toMatch(ANY_NAME);
  expect(engine.names()).toHaveLength(4);
});

test("a pupil who is deleted before the move leaves the browser at once", async () => {
  const { engine, classId, pupils } = await leftInBrowser();
  await engine.teacher.ask("pupil.delete", { classId, pupilId: pupils[0].id });
  expect(engine.database.everything()).not.toContain(pupils[0].name);
});

test("names stay in a shared database by her choice, until she opens a folder", async () => {
  const { folder } = await taught();
  const first = await openFile();
  await addClass(first, "6c", ["Marie", "Sophie"]);
  await first.teacher.ask("storage.keepNames");
  first.crash();
  const next = await openFile({ database: first.database });
  expect([next.view().namesIn, next.names()]).toEqual(["chosen", ["Marie", "Sophie"]]);
  const { replace } = next.database;
  const written = [];
  next.database.replace = (path, bytes) => (written.push(textOf(bytes)), replace(path, bytes));
  await next.openFolder(folder);
  expect(next.names()).toHaveLength(6);
  expect(written.join()).not.toMatch(ANY_NAME);
  expect(next.database.everything()).not.toContain("Sophie");
});

test("deletions and broken games in the shared database do not reach her folder", async () => {
  const { first, folder, game, classId } = await taught();
  first.crash();
  const [other, journal] = [await openFile({ isShared: false }), `games/${game}.journal`];
  await other.openFolder(copied(folder));
  await other.teacher.ask("class.delete", { classId });
  const database = memoryStorage();
  database.write("deleted.json", other.database.text("deleted.json"));
  database.write(journal, `${folder.text(journal)}${'{"t":1e9,"facts":[null]}\n'.repeat(9)}`);
  database.write("games/20270101000000000-abcdef.journal", '{"format":99}\n');
  const [next, before] = [await openFile({ database }), folder.text(journal)];
  await next.openFolder(folder);
  expect(next.names()).toHaveLength(4);
  expect(folder.paths().filter((path) => path.startsWith("games/"))).toEqual([journal]);
  expect(folder.text(journal)).toBe(before);
});

test("with no folder a backup is due until one holds every change, even the next day", async () => {
  const engine = await openFile({ isShared: false });
  await engine.clock.pass(60_000);
  expect(engine.view().isBehind).toBe(false);
  await addClass(engine);
  await engine.clock.pass(1000);
  await engine.teacher.ask("backup.begun");
  await addClass(engine, "6c");
  await engine.teacher.ask("backup.saved");
  engine.crash();
  const next = await openFile({ database: engine.database, isShared: false });
  expect(next.view().isBehind).toBe(true);
  for (const step of ["backup.begun", "backup.saved"]) await next.teacher.ask(step);
  expect(next.view().isBehind).toBe(false);
});

test("the last release's browser store moves into her folder whole, and keeps no name", async () => {
  const stored = new URL("../../stored/format-2-browser-store.json", import.meta.url);
  const { contents } = JSON.parse(readFileSync(stored, "utf8"));
  const [database, folder] = [memoryStorage(), memoryStorage()];
  for (const [path, text] of Object.entries(contents)) database.write(path, text);
  const first = await openFile({ database });
  const names = first.names();
  expect(names).toContain("Évariste Galois");
  await first.openFolder(folder);
  for (const path of Object.keys(contents).filter(isWork)) expect(folder.paths()).toContain(path);
  for (const name of names) expect(database.everything()).not.toContain(name);

  const next = await openFile();
  await next.openFolder(folder);
  expect(next.names()).toEqual(names);
  for (const { id } of first.teacher.parts.school.classes)
    expect(await answersOf(next, id)).toBe(await answersOf(first, id));
});

function addOldGames(folder, game, count) {
  for (let day = 0; day < count; day++) {
    const id = `2020${String(day).padStart(13, "0")}-abcdef`;
    folder.write(`games/${id}.journal`, folder.text(`games/${game}.journal`));
  }
}

function slowOldGames(folder, { clock }, ms) {
  folder.fault = async (call, path) => {
    if (call === "read" && /^games.2020/.test(path))
      await new Promise((done) => clock.after(ms, done));
  };
}

test("today's change is written while a year of games is still being read", async () => {
  const { first, folder, classId, pupils, game } = await taught();
  first.crash();
  addOldGames(folder, game, 200);
  const next = await openFile();
  slowOldGames(folder, next, 1000);
  await next.clock.run(next.home.openFolder("Tribulation", folder));
  await next.clock.pass(500);
  await next.teacher.ask("pupil.rename", { classId, pupilId: pupils[0].id, name: "Sophie" });
  let [saved, stateThen] = [false, ""];
  while (!saved) {
    await next.clock.pass(100);
    [saved, stateThen] = [
      folder.text(`classes/${classId}.json`).includes("Sophie"),
      next.view().folder.state,
    ];
  }
  expect(stateThen).toBe("opening");
  await next.clock.pass(20_000);
  expect([next.view().folder.state, await answersOf(next, classId)]).toEqual(["open", 2 * 201]);
});

test.each(["stays open", "is closed"])(
  "a pupil who is deleted before her old lessons are read leaves them too, if the tab %s",
  async (tab) => {
    const { first, folder, classId, pupils } = await taught();
    const { id: pupilId } = pupils.find(({ name }) => name.includes("Fermat"));
    first.crash();
    const [lesson] = folder.paths().filter((path) => path.startsWith("lessons/"));
    folder.write(lesson, folder.text(lesson).replace('"title":""', '"title":"Fermat\'s day"'));

    let next = await openFile();
    folder.fault = (call, path) =>
      call === "list" && path === "games" && new Promise((done) => next.clock.after(4000, done));
    await next.clock.run(next.home.openFolder("Tribulation", folder));
    await next.clock.pass(500);
    await next.teacher.ask("pupil.delete", { classId, pupilId });
    await next.clock.pass(2000);
    expect(next.view().folder.state).toBe("opening");
    folder.fault = () => null;
    if (tab === "is closed") {
      next.crash();
      next = await openFile();
      await next.openFolder(folder);
    }
    await next.clock.pass(20_000);
    expect(next.names()).toHaveLength(3);
    expect(folder.text(lesson)).toContain("'s day");
    expect([folder.everything(), ...unzipped(folder)].join()).not.toContain("Fermat");
  },
);

test("a backup that is asked for while her folder is being read has every game", async () => {
  const { first, folder, game } = await taught();
  first.crash();
  addOldGames(folder, game, 200);
  const next = await openFile();
  slowOldGames(folder, next, 200);
  await next.clock.run(next.home.openFolder("Tribulation", folder));
  await next.clock.pass(100);
  expect(next.view().folder.state).toBe("opening");
  const { file } = await next.post("/api/backup");
  expect(Object.keys(unzipSync(file)).filter((path) => path.endsWith(".journal"))).toHaveLength(
    201,
  );
});

test("a change is in a folder of 1,000 games within two seconds, while it is being read", async () => {
  const { first, folder, classId, pupils, game } = await taught();
  first.crash();
  addOldGames(folder, game, 1000);
  const next = await openFile();
  // A slow drive, which does one thing at a time.
  let turn = Promise.resolve();
  folder.fault = () => (turn = turn.then(() => new Promise((done) => next.clock.after(4, done))));
  await next.clock.run(next.home.openFolder("Tribulation", folder));
  while (next.names().length === 0) await next.clock.pass(50);
  for (const name of ["Sophie", "Marie"]) {
    await next.teacher.ask("pupil.rename", { classId, pupilId: pupils[0].id, name });
    await next.clock.pass(2000);
    expect(folder.text(`classes/${classId}.json`)).toContain(name);
    expect(next.view().folder.state).toBe("opening");
  }
});

test("after a wipe her choices and her language are back, but not who sees the screen", async () => {
  const { first, folder } = await taught();
  const hers = { timesSign: "·", paper: "letter", language: "de" };
  await first.teacher.ask("preferences.set", { ...hers, mirrored: false, browserLocale: "en-GB" });
  await first.clock.pass(2000);
  first.crash();
  const next = await openFile();
  await next.teacher.ask("preferences.set", { browserLocale: "en-US" });
  await next.openFolder(folder);
  expect(next.teacher.parts.preferences).toMatchObject({ ...hers, browserLocale: "en-US" });
  expect(next.teacher.parts.preferences.mirrored).toBeUndefined();

  next.crash();
  next.database.write("preferences.json", '{"format":1,"chosen":{"timesSign":"×"}}');
  const planted = await openFile({ database: next.database });
  await planted.openFolder(folder);
  expect(planted.teacher.parts.preferences.timesSign).toBe("·");
});

test("a round that is started before the folder is open takes nothing from the real lesson", async () => {
  const [first, folder] = [await openFile(), memoryStorage()];
  await first.openFolder(folder);
  const plan = { teams: [{ name: "Owls" }, { name: "Foxes" }], teamCount: 2, inTeams: true };
  const rounds = [
    { activity: "buzzer", worth: 2 },
    { activity: "chart", worth: 3 },
  ];
  const { lesson, games } = await first.teacher.ask("lesson.start", {
    classId: null,
    title: "Cup",
    plan,
    rounds,
  });
  await first.teacher.ask("game.end", { game: games[0] });
  await first.clock.pass(2000);
  first.crash();
  const stored = () => JSON.parse(folder.text(`lessons/${lesson}.json`));
  const real = stored();

  const next = await openFile({ database: first.database, dateAt: Date.now() + 60_000 });
  const { game } = await nextRound(next.teacher, { activity: "buzzer" });
  await next.openFolder(folder);
  expect(next.teacher.parts.tribulation.seats.map(({ name }) => name)).toEqual(["Owls", "Foxes"]);
  expect(lessonOn(next.teacher).games).toContain(game);
  const added = { activity: "buzzer", worth: 1, games: [game] };
  expect(stored()).toMatchObject({ title: "Cup", plan: real.plan, lineUp: real.lineUp });
  expect(stored().rounds).toMatchObject([real.rounds[0], added, real.rounds[1]]);
});

const orderFor = (classId, pupils, wholeClass = false) =>
  JSON.stringify({ format: 1, orders: [{ classId, pupils, wholeClass }], strays: [] });

test("a deletion that an earlier release left unfinished in the browser is finished", async () => {
  const { engine, classId, pupils } = await leftInBrowser();
  engine.crash();
  engine.database.write("erasing.json", orderFor(classId, [pupils[0].id]));
  const [next, folder] = [await openFile({ database: engine.database }), memoryStorage()];
  expect(next.names()).toEqual(pupils.slice(1).map(({ name }) => name));
  expect(next.database.everything()).not.toContain(pupils[0].name);
  await next.openFolder(folder);
  expect(folder.everything()).toContain(pupils[1].name);
  expect(folder.everything()).not.toContain(pupils[0].name);
});

test.each([
  [
    "an order to delete her class",
    async ({ database, classId }) => database.write("erasing.json", orderFor(classId, [], true)),
    { erased: { classes: ["Year Five"] } },
  ],
  [
    "a class, a deletion and the choice to keep names",
    async ({ database, folder, classId, pupils }) => {
      const other = await openFile({ isShared: false });
      await other.openFolder(copied(folder));
      await other.teacher.ask("pupil.delete", { classId, pupilId: pupils[0].id });
      await other.teacher.ask("pupil.rename", { classId, pupilId: pupils[1].id, name: "Planted" });
      await addClass(other, "Planted", ["A", "B"]);
      for (const path of other.database.paths().filter((one) => /^(classes|deleted)/.test(one)))
        database.write(path, other.database.text(path));
      database.write("names-here.json", '{"format":1}');
    },
    {
      erased: { pupils: ["Ada Byron"] },
      classes: expect.arrayContaining([
        expect.objectContaining({ name: "Planted", isNew: true }),
        expect.objectContaining({ name: "Year Five", isNew: false }),
      ]),
    },
  ],
])("she is shown %s in the shared store, and can keep it out", async (_, plant, report) => {
  const { first, folder, classId, pupils } = await taught();
  first.crash();
  const [database, before] = [memoryStorage(), new Map(folder.files)];
  await plant({ database, folder, classId, pupils });
  const next = await openFile({ database });
  expect(await next.openFolder(folder, null)).toMatchObject([{ about: "browser", report }]);
  await next.clock.pass(20_000);
  expect(folder.files).toEqual(before);

  await next.teacher.ask("storage.answer", { isForeign: true });
  await next.clock.pass(20_000);
  expect([next.view().folder.state, next.names()]).toEqual(["open", first.names()]);
  expect(await answersOf(next, classId)).toBe(2);
  expect(folder.everything() + database.everything()).not.toContain("Planted");
  expect(folder.files.get(`classes/${classId}.json`)).toEqual(
    before.get(`classes/${classId}.json`),
  );
});

test.each([
  [true, ["Year Five"]],
  [false, ["Year Five", "Year Five (2)"]],
])(
  "she is asked if a class that she retyped is the folder's, and says %s",
  async (isOne, names) => {
    const { first, folder, classId } = await taught();
    first.crash();
    const next = await openFile();
    await addClass(next, "Year Five");
    expect(await next.openFolder(folder, { same: isOne ? [classId] : [] })).toMatchObject([
      { about: "folder", report: { namesakes: [{ id: classId, shared: 4 }] } },
    ]);
    await next.clock.pass(12_000);
    const { classes } = next.teacher.parts.school;
    expect(classes.map(({ name }) => name)).toEqual(names);
    expect(await answersOf(next, classes.at(-1).id)).toBe(2);
    expect(folder.paths().filter((path) => path.startsWith("classes/"))).toHaveLength(names.length);
  },
);
