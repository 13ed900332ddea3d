import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addClass, startGame } from "../../support/lesson.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { memoryStorage } from "../../support/memory-storage.ts";
import { namesOf } from "../../support/stored.ts";

async function fiveB(names = ["Zain Ahmed", "Mei Chen", "Ava Chen", "Jan de Vries"]) {
  const engine = await memoryEngine();
  const { classId, pupils } = await addClass(engine, "5B", names);
  const ask = (type, body?) => engine.teacher.ask(type, { classId, ...body });
  const erase = (at) => ask("pupil.delete", { pupilId: pupils[at].id });
  return { ...engine, classId, ask, erase };
}

const teamsOn = ({ teacher }) => teacher.parts.school.classes[0].teams.map(({ name }) => name);

test("Zain's Zebras and Mei's birthday cup are pointed out, and changed everywhere", async () => {
  const engine = await fiveB();
  const { teacher, storage, classId, ask, erase } = engine;
  const [team, cup] = ["Zain's Zebras", "Mei's birthday cup"];
  await ask("class.renameTeam", { team: 0, name: team });
  await ask("league.create", {
    name: cup,
    format: "league",
    game: "tribulation",
    entrants: "teams",
  });
  const former = await startGame(engine, classId, { title: cup });
  await teacher.ask("lesson.close", { lesson: teacher.parts.lessons[0].id });
  await ask("class.makeTeams", { count: 2 });
  await ask("class.renameTeam", { team: 1, name: team });
  const running = await startGame(engine, classId, { title: cup });
  await teacher.ask("lesson.save", { name: cup, plan: { teams: [{ name: team }] } });
  await ask("lesson.set", { lesson: { sides: [{ name: team }, {}] } });

  await erase(0);
  await erase(1);
  expect(storage.everything() + JSON.stringify(teacher.parts)).not.toMatch(/Zain|Mei/);
  const erased = await ask("class.erasedNames");
  expect(erased).toEqual(["(deleted)'s Zebras", "(deleted)'s birthday cup"]);

  await ask("class.retype", { erased: erased[0], name: "Zebras" });
  await ask("class.retype", { erased: erased[1], name: "Spring cup" });
  expect(await ask("class.erasedNames")).toEqual([]);
  expect(storage.everything()).not.toContain("(deleted)");
  expect(teacher.parts).toMatchObject({
    school: { competitions: [{ name: "Spring cup" }] },
    savedLessons: [{ name: "Spring cup", plan: { teams: [{ name: "Zebras" }] } }],
  });
  for (const game of [former, running]) {
    const { title, seats } = await namesOf(engine, game);
    expect([title, seats.includes("Zebras")]).toEqual(["Spring cup", true]);
  }
});

test.each([
  [0, "Team Ahmed", "Team (deleted)"],
  [0, "zain and co", "(deleted) and co"],
  [0, "GO ZAIN!", "GO (deleted)!"],
  [0, "Zains Zebras", "(deleted) Zebras"],
  [0, "Zainab's Zebras", "Zainab's Zebras"],
  [1, "The Chen gang", "The Chen gang"],
  [1, "Mei Chen v Ava Chen", "(deleted) v Ava Chen"],
  [3, "Tour de France", "Tour de France"],
])("deleting pupil %i leaves %j as %j", async (pupil, name, left) => {
  const engine = await fiveB();
  await engine.ask("class.renameTeam", { team: 0, name });
  await engine.erase(pupil);
  expect(teamsOn(engine)[0]).toBe(left);
});

test("two teams that are left with one name are each given their own", async () => {
  const engine = await fiveB();
  for (const [team, name] of ["Zain", "Mei"].entries()) {
    await engine.ask("class.renameTeam", { team, name });
    await engine.erase(team);
  }
  for (const name of ["Owls", "Foxes"]) {
    const [erased] = await engine.ask("class.erasedNames");
    await engine.ask("class.retype", { erased, name });
  }
  expect(teamsOn(engine)).toEqual(["Owls", "Foxes"]);
});

test.each([
  ["format-1", "20261225030639077-5d0c61"],
  ["format-2", "20270102134447743-e66051"],
])("so are the names that a game of %s holds", async (format, game) => {
  const folder = join(import.meta.dirname, "../../stored", format);
  const storage = memoryStorage();
  for (const path of readdirSync(folder, { recursive: true })) {
    if (!path.includes(".")) continue;
    storage.write(path.replace("\\", "/"), readFileSync(join(folder, path), "utf8"));
  }
  const path = `games/${game}.names.json`;
  const names = JSON.parse(storage.text(path));
  storage.write(path, JSON.stringify({ ...names, title: "Euler's cup", seats: ["Euler's Eels"] }));
  const engine = await memoryEngine({ storage });
  const { teacher } = engine;
  const { id: classId, pupils } = teacher.parts.school.classes[0];
  const pupilId = pupils.find(({ name }) => name === "Leonhard Euler").id;

  await teacher.ask("pupil.delete", { classId, pupilId });
  expect(storage.everything()).not.toContain("Euler");
  const erased = await teacher.ask("class.erasedNames", { classId });
  expect(erased).toEqual(expect.arrayContaining(["(deleted)'s cup", "(deleted)'s Eels"]));
  await teacher.ask("class.retype", { classId, erased: "(deleted)'s Eels", name: "Eels" });
  expect((await namesOf(engine, game)).seats[0]).toBe("Eels");

  await teacher.ask("class.delete", { classId });
  expect([...storage.files.keys()].filter((path) => path.includes(game))).toEqual([]);
});
