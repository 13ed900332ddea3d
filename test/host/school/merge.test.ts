import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { range } from "../../../host/rules/lists.ts";
import { bytesOf, textOf } from "../../../host/store/bytes.ts";
import { copyOf, copyOfFolder } from "../../../host/store/copy.ts";
import { journalPath } from "../../../host/store/game-store.ts";
import { say } from "../../../host/words/english.ts";
import { creditsIn, DAY_MS } from "../../support/classroom.ts";
import {
  backupOf,
  bring,
  classesOn,
  computer,
  namesOn,
  restore,
  swap,
} from "../../support/copies.ts";
import { addClass, scoresOn, startGame, winDisks } from "../../support/lesson.ts";
import { boardRound } from "../../support/quick-facts.ts";
import { startLesson } from "../../support/start.ts";
import { lessonIdOf, reopen } from "../../support/stored.ts";

const NAMES = ["Ann", "Bob", "Mei", "Zain"];

/** Two teachers who begin with the same class and league, and whatever else `first` does. */
async function jobShare(first?) {
  const [a, b] = [await computer(), await computer({ seed: 500 })];
  const { classId, pupils } = await addClass(a, "5B", NAMES);
  const id = Object.fromEntries(pupils.map((pupil) => [pupil.name, pupil.id]));
  const cup = await a.teacher.ask("league.create", {
    classId,
    name: "Cup",
    format: "league",
    game: "battle-dice",
    entrants: "pupils",
  });
  const shared = { a, b, classId, id, cup, group: { classId, pupils: Object.values(id) } };
  const more = await first?.(shared);
  await bring(a, b);
  return { ...shared, ...more };
}

const add = ({ teacher }, classId, name) =>
  teacher.ask("class.add", { classId, name: "", names: [name] });
const pupilOn = (engine, name) => classesOn(engine)[0].pupils.find((pupil) => pupil.name === name);
const troublesOn = ({ teacher }) => teacher.parts.school.troubles.map((one) => say(one));
const snapshot = ({ storage }) =>
  new Map([...storage.files].map(([path, bytes]) => [path, textOf(bytes)]));

async function matchesOn({ teacher }, cup) {
  const { rounds, entrants } = await teacher.ask("league.get", cup);
  return rounds
    .flatMap(({ matches }) => matches)
    .map((match) => ({
      ...match,
      names: match.sides.map(({ entrant }) => entrants[entrant]?.name),
    }));
}

async function enterWin(engine, cup, winner, loser) {
  const { fixtureId, sides, names } = (await matchesOn(engine, cup)).find(
    ({ names }) => names.includes(winner) && names.includes(loser),
  );
  const result = { winner: sides[names.indexOf(winner)].entrant, scores: null, walkover: false };
  await engine.teacher.ask("league.result", { ...cup, fixtureId, result });
}

/** By name, the wins and losses of those who have any. */
async function recordsOn({ teacher }, cup) {
  const { table, entrants } = await teacher.ask("league.get", cup);
  return Object.fromEntries(
    table
      .filter(({ played }) => played)
      .map(({ entrant, won, lost }) => [entrants[entrant].name, [won, lost]]),
  );
}

/** By name, how many facts of the 7 times table each pupil has been asked, and has missed. */
async function factsOn(engine) {
  const [{ id: classId, pupils }] = classesOn(engine);
  const { evidence } = await engine.teacher.ask("report.get", { classId });
  const sevens = (pupil) => evidence.pupils.find(({ id }) => id === pupil).tables[5];
  return Object.fromEntries(
    pupils.map(({ id, name }) => [name, [sevens(id).asked, sevens(id).missed]]),
  );
}

test("newer work stays when an old backup is restored by mistake", async () => {
  const { a, classId, id, cup } = await jobShare();
  await a.teacher.ask("pupil.absent", { classId, pupilId: id.Bob, absent: true });
  await a.teacher.ask("lesson.save", { name: "Friday", plan: {} });
  const old = await backupOf(a);
  await add(a, classId, "Eve");
  await a.teacher.ask("pupil.rename", { classId, pupilId: id.Ann, name: "Anna" });
  await a.teacher.ask("pupil.absent", { classId, pupilId: id.Bob, absent: false });
  await a.teacher.ask("class.makeTeams", { classId, count: 3 });
  await a.teacher.ask("lesson.unsave", { name: "Friday" });
  await a.teacher.ask("league.delete", cup);
  const before = snapshot(a);
  expect(await restore(a, old)).toMatchObject({ files: 0, classes: [], competitions: [] });
  expect(snapshot(a)).toEqual(before);
});

test("both teachers' work is kept when they swap, and she sees beforehand what will come in", async () => {
  const { a, b, classId, id, cup } = await jobShare();
  const other = await addClass(a, "6A", ["Kim", "Lee"]);
  await add(a, classId, "Eve");
  await a.teacher.ask("pupil.rename", { classId, pupilId: id.Ann, name: "Anna" });
  await a.teacher.ask("pupil.absent", { classId, pupilId: id.Bob, absent: true });
  await enterWin(a, cup, "Anna", "Mei");
  await a.teacher.ask("lesson.save", { name: "Friday", plan: { activity: "chart" } });
  await a.teacher.ask("lesson.set", { classId: other.classId, lesson: { activity: "chart" } });
  await add(b, classId, "Fay");
  await b.teacher.ask("pupil.level", { classId, pupilId: id.Ann, level: 3 });
  await b.teacher.ask("pupil.absent", { classId, pupilId: id.Mei, absent: true });
  await enterWin(b, cup, "Zain", "Bob");
  await b.teacher.ask("lesson.save", { name: "Friday", plan: { activity: "buzzer" } });
  await b.teacher.ask("lesson.set", { classId, lesson: { activity: "buzzer" } });

  const before = snapshot(a);
  const preview = await bring(b, a, "preview=true");
  expect(preview).toMatchObject({
    classes: [{ name: "5B", isNew: false, pupils: 1, changes: 2 }],
    competitions: ["Cup"],
    plans: true,
  });
  expect(snapshot(a)).toEqual(before);
  expect((await swap(a, b))[0]).toEqual(preview);

  for (const one of [a, b]) {
    expect(namesOn(one).toSorted()).toEqual(["Anna", "Bob", "Eve", "Fay", "Mei", "Zain"]);
    expect(["Anna", "Bob", "Mei"].map((name) => pupilOn(one, name))).toMatchObject([
      { level: 3, absent: false },
      { absent: true },
      { absent: true },
    ]);
    expect(await recordsOn(one, cup)).toEqual({
      Anna: [1, 0],
      Mei: [0, 1],
      Zain: [1, 0],
      Bob: [0, 1],
    });
    const { savedLessons, plans } = one.teacher.parts;
    expect(savedLessons.map(({ name }) => name)).toEqual(["Friday", "Friday (2)"]);
    expect(plans.classes).toMatchObject({
      [classId]: { activity: "buzzer" },
      [other.classId]: { activity: "chart" },
    });
  }
  expect(classesOn(a)).toEqual(classesOn(b));
});

test("both corrections stand when two teachers correct different slips of one round", async () => {
  const { a, b, id, game, marks } = await jobShare(({ a, group, id }) =>
    boardRound(a.teacher, group, [7], (pupil) => pupil === id.Mei),
  );
  await a.teacher.ask("facts.mark", { game, marks: { ...marks, [id.Ann]: [0], [id.Mei]: [4] } });
  await b.clock.pass(60_000);
  await b.teacher.ask("facts.mark", { game, marks: { ...marks, [id.Bob]: [1, 2] } });
  await swap(a, b);
  for (const { teacher } of [a, b]) {
    const { pupils } = await teacher.ask("facts.sheet", { game });
    expect(Object.fromEntries(pupils.map(({ name, marks }) => [name, marks]))).toEqual({
      Ann: [0],
      Bob: [1, 2],
      Mei: [4],
      Zain: [],
    });
  }
  expect(await swap(a, b)).toMatchObject([{ files: 0 }, { files: 0 }]);
});

test("a deleted pupil is on neither computer after a swap, though the other went on using her name", async () => {
  const { a, b, classId, id } = await jobShare();
  await a.teacher.ask("pupil.delete", { classId, pupilId: id.Zain });
  await b.clock.pass(60_000);
  await b.teacher.ask("pupil.rename", { classId, pupilId: id.Zain, name: "Zayn" });
  await b.teacher.ask("class.renameTeam", { classId, team: 0, name: "Zayn's Zebras" });
  await b.teacher.ask("lesson.save", { name: "Duel", plan: { teams: [{ name: "Zayn" }] } });
  await startGame(b, classId, { title: "Zayn v Ann" });
  await winDisks(b, 0, 1, 1);
  const [, onB] = await swap(a, b);
  expect(onB.erased).toEqual({
    classes: [],
    pupils: ["Zayn"],
    competitions: [],
    sets: [],
    lessons: 0,
  });
  for (const one of [a, b]) {
    expect(namesOn(one)).toEqual(["Ann", "Bob", "Mei"]);
    expect(one.storage.everything()).not.toMatch(new RegExp(`Za[iy]n|${id.Zain}`));
    expect(await one.teacher.ask("report.get", { classId })).toMatchObject({ right: 3 });
  }
});

test("a deleted lesson, competition and saved lesson go from the other computer too", async () => {
  const { a, b, classId, cup, game } = await jobShare(async ({ a, classId }) => {
    await a.teacher.ask("lesson.save", { name: "Friday", plan: {} });
    return { game: await startGame(a, classId) };
  });
  await a.teacher.ask("lesson.delete", { lesson: await lessonIdOf(a, game) });
  await a.teacher.ask("league.delete", cup);
  await a.teacher.ask("lesson.unsave", { name: "Friday" });
  await b.clock.pass(60_000);
  await reopen(b, game);
  await winDisks(b, 0);
  await enterWin(b, cup, "Ann", "Bob");
  await b.teacher.ask("lesson.save", { name: "Friday", plan: { activity: "chart" } });
  await swap(a, b);
  for (const { storage, teacher } of [a, b]) {
    expect([...storage.files.keys()].filter((path) => path.includes("/"))).toEqual([
      `classes/${classId}.json`,
    ]);
    expect(teacher.parts.savedLessons).toEqual([]);
  }
});

test.each([{ language: "de" }, null])(
  "this computer's choices stand, when it has chosen %j",
  async (chosen) => {
    const [home, classroom, wiped] = [await computer(), await computer(), await computer()];
    await home.teacher.ask("preferences.set", { language: "fr", mirrored: false });
    await addClass(classroom);
    if (chosen) await classroom.teacher.ask("preferences.set", chosen);
    await bring(home, classroom);
    expect(classroom.teacher.parts.preferences).toEqual(chosen ?? {});
    await bring(home, wiped);
    expect(wiped.teacher.parts.preferences).toEqual({ language: "fr" });
  },
);

test("her own choices follow her, each as it was last made", async () => {
  const [home, classroom] = [await computer(), await computer({ daysOut: 1 })];
  for (const one of [home, classroom]) await addClass(one, one === home ? "5B" : "6C");
  await home.teacher.ask("preferences.set", { timesSign: "·", paper: "letter", fourDigits: true });
  await classroom.teacher.ask("preferences.set", { timesSign: "×" });
  await swap(home, classroom);
  const hers = { timesSign: "×", paper: "letter" };
  expect(classroom.teacher.parts.preferences).toEqual(hers);
  expect(home.teacher.parts.preferences).toEqual({ ...hers, fourDigits: true });
});

describe("two classes typed separately as 5B", () => {
  async function typedTwice() {
    const computers = [await computer(), await computer({ daysOut: 1 })];
    const ids = [];
    for (const [at, one] of computers.entries()) {
      const { classId, pupils } = await addClass(
        one,
        "5B",
        [
          ["Ann", "Bob", "Eve"],
          ["Bob", "Fay", "Ann"],
        ][at],
      );
      const ann = pupils.find(({ name }) => name === "Ann").id;
      await boardRound(
        one.teacher,
        { classId, pupils: pupils.map(({ id }) => id) },
        [7],
        (pupil) => pupil === ann,
      );
      ids.push(classId);
    }
    // Which of the two ids stays is a matter of chance, so each side is tried.
    return ids[0] < ids[1] ? [computers, ids] : [computers.toReversed(), ids.toReversed()];
  }

  test.each([0, 1])("are one if computer %i says so, and the other is not asked", async (at) => {
    const [computers, ids] = await typedTwice();
    const [a, b, theirs] = [computers[at], computers[1 - at], ids[1 - at]];
    const early = await backupOf(b);
    expect((await restore(a, early, "preview=true")).namesakes).toEqual([
      { id: theirs, name: "5B", pupils: 3, shared: 2 },
    ]);
    await restore(a, early, `same=${theirs}`);
    expect(await bring(a, b)).toMatchObject({ namesakes: [] });
    expect(await restore(a, early)).toMatchObject({ namesakes: [], files: 0 });
    for (const one of [a, b]) {
      expect(classesOn(one)).toMatchObject([{ id: ids[0], name: "5B" }]);
      expect(await factsOn(one)).toEqual({ Ann: [10, 10], Bob: [10, 0], Eve: [5, 0], Fay: [5, 0] });
    }
  });

  test("are told apart by name if she says that they are two", async () => {
    const [[a, b]] = await typedTwice();
    await bring(b, a);
    expect(classesOn(a).map(({ name, pupils }) => [name, pupils.length])).toEqual([
      ["5B", 3],
      ["5B (2)", 3],
    ]);
  });
});

test("a class deleted by mistake comes back only on purpose, under new ids, without a pupil deleted before", async () => {
  const { a, b, classId, id } = await jobShare(async ({ a, group, cup }) => {
    await enterWin(a, cup, "Ann", "Bob");
    return boardRound(a.teacher, group, [7]);
  });
  const saved = await backupOf(a);
  await a.teacher.ask("pupil.delete", { classId, pupilId: id.Zain });
  await a.teacher.ask("class.delete", { classId });
  expect(await restore(a, saved)).toMatchObject({
    files: 0,
    deletedClasses: [{ id: classId, name: "5B" }],
  });
  expect(a.storage.everything()).not.toMatch(/Ann|5B/);

  await restore(a, saved, `bringBack=${classId}`);
  expect(await restore(a, saved)).toMatchObject({ files: 0, deletedClasses: [] });
  await swap(a, b);
  for (const one of [a, b]) {
    const { classes, competitions } = one.teacher.parts.school;
    expect([classes.length, namesOn(one)]).toEqual([1, ["Ann", "Bob", "Mei"]]);
    expect(one.storage.everything()).not.toMatch(new RegExp(`Zain|${id.Ann}`));
    expect(classes[0].id).not.toBe(classId);
    expect(await factsOn(one)).toEqual({ Ann: [5, 0], Bob: [5, 0], Mei: [5, 0] });
    expect((await recordsOn(one, { competitionId: competitions[0].id })).Ann).toEqual([2, 0]);
  }
});

describe("a personal best follows its child to a new id", () => {
  async function soloFor(engine, name) {
    const { teacher } = engine;
    const [{ id: classId }] = classesOn(engine);
    const pupilId = pupilOn(engine, name).id;
    return (
      await startLesson(teacher, "solo", { classId, pupilId, settings: { countdownSeconds: 0 } })
    ).game;
  }
  async function withBest(engine, name, disks) {
    await addClass(engine, "5B", NAMES);
    const game = await soloFor(engine, name);
    await winDisks(engine, ...Array(disks).fill(0));
    await engine.teacher.ask("game.end", { game });
    await engine.teacher.ask("game.close", { game });
    return classesOn(engine)[0].id;
  }
  async function bestsOn(engine) {
    const bests = [];
    for (const name of ["Ann", "Bob", "Mei"]) {
      const game = await soloFor(engine, name);
      bests.push(engine.teacher.parts.tribulation.toBeat?.disks ?? 0);
      await engine.teacher.ask("game.close", { game });
    }
    return bests;
  }

  test("when two classes are one", async () => {
    const [a, b] = [await computer(), await computer({ daysOut: 1 })];
    await withBest(a, "Ann", 2);
    const theirs = await withBest(b, "Bob", 1);
    await restore(a, await backupOf(b), `same=${theirs}`);
    await bring(a, b);
    for (const one of [a, b]) expect(await bestsOn(one)).toEqual([2, 1, 0]);
  });

  test("when a class is brought back", async () => {
    const a = await computer();
    const classId = await withBest(a, "Ann", 2);
    const saved = await backupOf(a);
    await a.teacher.ask("class.delete", { classId });
    await restore(a, saved, `bringBack=${classId}`);
    expect(await bestsOn(a)).toEqual([2, 0, 0]);
  });
});

describe("what is known by its place in a list", () => {
  async function withLateJoiners() {
    const shared = await jobShare();
    const { a, b, classId, cup } = shared;
    for (const [one, name] of [
      [a, "Eve"],
      [b, "Fay"],
    ]) {
      await add(one, classId, name);
      await one.teacher.ask("league.join", { ...cup, who: pupilOn(one, name).id });
    }
    await enterWin(a, cup, "Eve", "Ann");
    await enterWin(b, cup, "Bob", "Fay");
    const { fixtureId } = (await matchesOn(b, cup)).find(
      ({ names }) => names.includes("Fay") && names.includes("Mei"),
    );
    const { game } = await startLesson(b.teacher, "match", {
      classId,
      fixtureIds: [fixtureId],
      on: "board",
    });
    return { ...shared, game };
  }
  const playing = async (one, cup) =>
    (await matchesOn(one, cup))
      .filter(({ state }) => state === "playing")
      .map(({ names }) => names.toSorted());

  test("two late joiners who were given one number keep their own results", async () => {
    const { a, b, cup } = await withLateJoiners();
    await swap(a, b);
    for (const one of [a, b]) {
      expect(await recordsOn(one, cup)).toEqual({
        Eve: [1, 0],
        Ann: [0, 1],
        Bob: [1, 0],
        Fay: [0, 1],
      });
      expect(await playing(one, cup)).toEqual([["Fay", "Mei"]]);
      expect(await matchesOn(one, cup)).toHaveLength(15);
    }
  });

  test("so do two who joined before late joiners had ids, and she is told what is left out", async () => {
    const { a, b, cup } = await withLateJoiners();
    const [here, there] = [a, b].map((one) => {
      const asReleased = (text) =>
        text
          .replace(/"id":"4_\w+",/, "")
          .replace(/4_[\da-f]{6}/g, "4")
          .replace(/,"stamps":\{[^}]*\}/, "");
      return [...snapshot(one)].map(([path, text]) => [path, asReleased(text)]);
    });
    await a.stop();
    for (const [path, text] of here) a.storage.write(path, text);
    const again = await a.restart();
    const { leftOut } = await again.clock.run(
      again.copies.merge(copyOf(new Map(there.map(([path, text]) => [path, bytesOf(text)])))),
    );
    expect(leftOut).toEqual([`competitions/${cup.competitionId}.json`]);
    expect([await recordsOn(again, cup), await playing(again, cup)]).toEqual([
      { Eve: [1, 0], Ann: [0, 1] },
      [],
    ]);
  });

  test("an old backup does not withdraw a team whose pupils of that time have been deleted", async () => {
    const { a, classId } = await jobShare();
    const league = {
      classId,
      name: "Teams",
      format: "league",
      game: "tribulation",
      entrants: "teams",
    };
    await a.teacher.ask("league.create", league);
    const old = await backupOf(a);
    const [first, second] = classesOn(a)[0].teams;
    await a.teacher.ask("pupil.move", { classId, pupilId: second.pupils[0], team: 0 });
    for (const pupilId of first.pupils) await a.teacher.ask("pupil.delete", { classId, pupilId });
    expect(await restore(a, old)).toMatchObject({ files: 0 });
  });

  test("a move or a name in the old teams does not touch the new ones", async () => {
    const { a, b, classId, id } = await jobShare();
    await a.teacher.ask("class.makeTeams", { classId, count: 2 });
    const { teams } = classesOn(a)[0];
    await b.clock.pass(60_000);
    await b.teacher.ask("class.renameTeam", { classId, team: 0, name: "Owls" });
    for (const pupilId of Object.values(id))
      await b.teacher.ask("pupil.move", { classId, pupilId, team: 0 });
    await swap(a, b);
    expect([a, b].map((one) => classesOn(one)[0].teams)).toEqual([teams, teams]);
  });
});

test("of a game carried on in two copies, the one with more play stands, and she is told", async () => {
  const { a, b, game } = await jobShare(async ({ a, classId }) => ({
    game: await startGame(a, classId),
  }));
  await reopen(b, game);
  await winDisks(a, 0);
  await winDisks(b, 1, 1);
  const credits = await creditsIn(b, game);
  expect(await swap(a, b)).toMatchObject([{ games: { parted: 1 } }, { games: { parted: 1 } }]);
  for (const one of [a, b]) {
    expect([scoresOn(one), await creditsIn(one, game)]).toEqual([[0, 2], credits]);
    expect(troublesOn(one)).toEqual([expect.stringMatching(/more play stands/)]);
  }
});

test("a game that a merge rewrites never leaves the screen, and comes back paused", async () => {
  const { a, b, game } = await jobShare(async ({ a, classId }) => ({
    game: await startGame(a, classId),
  }));
  await reopen(b, game);
  await winDisks(b, 1, 1);
  const shown = [];
  a.teacher.listen(({ name, value }) => name === "featured" && shown.push(value));
  await bring(b, a);
  expect([shown, scoresOn(a), a.teacher.parts.tribulation.paused]).toEqual([[], [0, 2], true]);
  expect(troublesOn(a)).toEqual([]);
});

describe("a sync client", () => {
  async function editedTwice() {
    const shared = await jobShare(async ({ a, classId }) => ({
      game: await startGame(a, classId),
    }));
    const { a, b, classId, id, game } = shared;
    await add(a, classId, "Eve");
    await a.teacher.ask("pupil.delete", { classId, pupilId: id.Zain });
    await add(b, classId, "Fay");
    await b.teacher.ask("class.renameTeam", { classId, team: 0, name: "Zain's Zebras" });
    await b.teacher.ask("pupil.delete", { classId, pupilId: id.Mei });
    await reopen(b, game);
    await winDisks(b, 1);
    return { ...shared, paths: [`classes/${classId}.json`, "deleted.json"] };
  }

  test("leaves conflict copies, which are merged and removed", async () => {
    const { a, b, paths, game } = await editedTwice();
    for (const path of [...paths, journalPath(game)])
      a.storage.write(path.replace(".", "-LAPTOP."), b.storage.text(path));
    await a.teacher.ask("school.refresh");
    expect([namesOn(a).toSorted(), scoresOn(a), troublesOn(a)]).toEqual([
      ["Ann", "Bob", "Eve", "Fay"],
      [0, 1],
      [],
    ]);
    expect([...a.storage.files.keys()].join() + a.storage.everything()).not.toMatch(
      /LAPTOP|Zain|Mei/,
    );
  });

  test("replaces files under us, and neither side's work or deletions are lost", async () => {
    const { a, b, paths } = await editedTwice();
    for (const path of paths) a.storage.write(path, b.storage.text(path));
    await a.teacher.ask("school.refresh");
    const again = await a.restart();
    expect(namesOn(again).toSorted()).toEqual(["Ann", "Bob", "Eve", "Fay"]);
    expect(a.storage.everything()).not.toMatch(/Zain|Mei/);
  });
});

test.each([
  ["damaged", (text) => text.slice(0, 40), /is damaged in that copy/],
  ["of a newer format", (text) => text.replace('"format":2', '"format":3'), /newer Tribulation/],
  ["too large", (text) => text.padEnd(17 * 2 ** 20), /limit of 16 MB/],
])("a folder with a file that is %s is refused, and changes nothing", async (_, spoil, cause) => {
  const { a, b, classId, id, cup } = await jobShare();
  await add(b, classId, "Fay");
  await b.teacher.ask("pupil.delete", { classId, pupilId: id.Ann });
  const path = `competitions/${cup.competitionId}.json`;
  b.storage.write(path, spoil(b.storage.text(path)));
  const before = snapshot(a);
  const merging = a.copies.merge(await copyOfFolder(b.storage), { mustBeWhole: true });
  expect(say((await a.clock.run(merging.catch((error) => error))).phrase)).toMatch(cause);
  expect(snapshot(a)).toEqual(before);
});

test("facts from before there were stamps give way to any edit, and to ours", async () => {
  const { a, b, classId, id } = await jobShare();
  const path = `classes/${classId}.json`;
  const { stamps: _, ...unstamped } = JSON.parse(textOf(unzipSync(await backupOf(a))[path]));
  await Promise.all([a.stop(), b.stop()]);
  a.storage.write(path, JSON.stringify(unstamped).replace("Ann", "Anna"));
  b.storage.write(path, JSON.stringify(unstamped));
  const [here, there] = [await a.restart(), await b.restart()];
  await there.teacher.ask("pupil.rename", { classId, pupilId: id.Bob, name: "Rob" });
  await bring(there, here);
  await bring(here, there);
  for (const one of [here, there]) expect(namesOn(one)).toEqual(["Anna", "Rob", "Mei", "Zain"]);
});

describe("after a day with the wrong year", () => {
  async function taught(yearsOut) {
    const { a: first, classId, id, group } = await jobShare();
    first.clock.dateAt += yearsOut * 364 * DAY_MS;
    await first.teacher.ask("lesson.set", { classId, lesson: { settings: { focusTables: [7] } } });
    await first.teacher.ask("lesson.plan", { classId, follow: true });
    for (const _ of range(1, 3))
      await boardRound(first.teacher, group, [7], (pupil) => pupil === id.Ann);
    await first.stop();
    first.clock.dateAt -= (yearsOut * 364 - 1) * DAY_MS;
    const engine = await first.restart();
    for (const _ of range(1, 6)) await boardRound(engine.teacher, group, [7]);
    return { ...engine, classId, id, group };
  }

  test("later answers count, and the weekly plan moves on", async () => {
    const { teacher, clock, classId, id } = await taught(1);
    const { evidence } = await teacher.ask("report.get", { classId });
    expect(evidence.pupils.find((pupil) => pupil.id === id.Ann).weak).toEqual([]);
    clock.dateAt += 7 * DAY_MS;
    await teacher.ask("lesson.today", { classId });
    expect(teacher.parts.plans.classes[classId].settings.focusTables).toEqual([11]);
  });

  test("a game with the year too low hides none before it from a report", async () => {
    const { teacher, clock, classId, group } = await taught(0);
    const from = new Date(clock.date() - 3 * DAY_MS).toISOString();
    clock.dateAt -= 364 * DAY_MS;
    await boardRound(teacher, group, [7]);
    clock.dateAt += 364 * DAY_MS;
    expect(await teacher.ask("report.get", { classId, from })).toMatchObject({
      evidence: { answers: 9 * 20 },
    });
  });
});
