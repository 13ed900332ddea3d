import { describe, expect, test } from "vitest";
import { journalPath } from "../../../host/store/game-store.ts";
import { addClass, startGame, winDisks } from "../../support/lesson.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { startLesson } from "../../support/start.ts";

const NAMES = ["Oliver", "Ava", "Mei Chen", "Zain Ahmed"];
const classOn = ({ teacher }) => teacher.parts.school.classes[0];
const namesOn = (engine) => classOn(engine).pupils.map(({ name }) => name);
const earlier = async ({ teacher }, classId) =>
  (await teacher.ask("lesson.earlier", { classId })).total;

/** 5B, in which each child has found one line. */
async function july() {
  const engine = await memoryEngine();
  const { classId, pupils } = await addClass(engine, "5B", NAMES);
  await startGame(engine, classId);
  await winDisks(engine, 0, 1, 0, 1);
  await engine.teacher.ask("game.end", { game: engine.teacher.parts.featured.id });
  await engine.teacher.ask("lesson.close", { lesson: engine.teacher.parts.lessons[0].id });
  const [oliver, ava, mei, zain] = pupils.map(({ id }) => id);
  return { ...engine, classId, oliver, ava, mei, zain };
}

async function linesFound({ teacher }, classId) {
  const { players } = await teacher.ask("report.get", { classId });
  return Object.fromEntries(players.map(({ id, right }) => [id, right]));
}

describe("moving up", () => {
  test("those who stay keep their history, and a new Oliver has none of the old one's", async () => {
    const engine = await july();
    const { teacher, classId, oliver, ava, mei, zain, storage } = engine;
    const orders = new Set();
    storage.fault = async () => {
      if (!storage.files.has("erasing.json")) return;
      for (const { pupils } of JSON.parse(storage.text("erasing.json")).orders)
        orders.add(pupils.join());
    };
    const list = [
      { name: "Oliver", pupilId: null },
      { name: "Ava Jones", pupilId: ava },
      { name: "Noor", pupilId: null },
    ];
    await teacher.ask("class.moveUp", { classId, name: "6B", list, leavers: [oliver, zain] });
    expect([...orders]).toEqual([`${oliver},${zain}`]);

    const again = await engine.restart();
    expect(classOn(again)).toMatchObject({ id: classId, name: "6B" });
    expect(namesOn(again)).toEqual(["Ava", "Mei Chen", "Oliver", "Noor"]);
    expect(await linesFound(again, classId)).toEqual({ [ava]: 1, [mei]: 1 });
    expect(await earlier(again, classId)).toBe(1);
    expect(storage.everything()).not.toMatch(new RegExp(`Zain|${zain}|${oliver}`));
    const { added } = await again.teacher.ask("class.add", {
      classId,
      name: "",
      names: list.map(({ name }) => name),
    });
    expect(added).toBe(0);
  });

  test("a refusal erases nobody", async () => {
    const engine = await july();
    const { teacher, classId, oliver, ava } = engine;
    await addClass(engine, "6B");
    const one = (pupilId, name = "Ava") => ({ name, pupilId });
    for (const [wish, reason] of [
      [{ name: "6b" }, "name-taken"],
      [{ list: [one(null, " ")] }, "no-name"],
      [{ list: [one(ava), one(ava)] }, "ambiguous"],
      [{ list: [one(oliver)] }, "ambiguous"],
      [{ list: [one("nobody")] }, "not-found"],
      [{ list: Array(500).fill(one(null)) }, "too-many-pupils"],
    ]) {
      const body = { classId, name: "Oak", list: [], leavers: [oliver], ...wish };
      await expect(teacher.ask("class.moveUp", body)).rejects.toMatchObject({ reason });
    }
    expect([classOn(engine).name, namesOn(engine)]).toEqual(["5B", NAMES]);
  });
});

describe("a name that the class has already", () => {
  test("is not taken for the old pupil on another year's list", async () => {
    const engine = await july();
    const body = { classId: engine.classId, name: "", names: ["Oliver", "Noor", "Kit"] };
    await expect(engine.teacher.ask("class.add", body)).rejects.toThrow(/another year's list/);
    expect(namesOn(engine)).toEqual(NAMES);
    await engine.teacher.ask("class.add", { ...body, others: [0] });
    expect(namesOn(engine)).toEqual([...NAMES, "Oliver (2)", "Noor", "Kit"]);
  });

  test.each([
    [["Ava"], [0]],
    [["Ava", "Ava"], [0]],
    [["Ava", "Ava"], []],
  ])("joins as a second Ava from %j, with others at %j", async (names, others) => {
    const engine = await july();
    await engine.teacher.ask("class.add", { classId: engine.classId, name: "", names, others });
    expect(namesOn(engine)).toEqual([...NAMES, "Ava (2)"]);
  });
});

test("a class that is put away leaves Today, frees its name, and comes back whole", async () => {
  const first = await july();
  const { classId } = first;
  await first.teacher.ask("lesson.choose", { classId });
  await startGame(first, classId);
  const before = [classOn(first).pupils, await linesFound(first, classId)];
  await first.teacher.ask("class.putAway", { classId });
  expect(first.teacher.parts).toMatchObject({ today: { classId: null }, lessons: [] });

  const engine = await first.restart();
  const { teacher } = engine;
  expect(teacher.parts.school).toMatchObject({ classes: [], putAway: [{ name: "5B", size: 4 }] });
  expect(await earlier(engine, null)).toBe(0);
  const next = await addClass(engine, "5B", ["Oliver", "Noor"]);
  expect(teacher.parts.today.classId).toBe(next.classId);

  await teacher.ask("class.bringBack", { classId });
  const { classes, putAway } = teacher.parts.school;
  expect([classes.map(({ name }) => name), putAway]).toEqual([["5B", "5B (2)"], []]);
  expect([classes[1].pupils, await linesFound(engine, classId)]).toEqual(before);
  expect(await earlier(engine, classId)).toBe(2);
});

test.each(["taught", "put away"])(
  "deleting a class that is %s takes its lessons and all that came of them, and no other's",
  async (state) => {
    const engine = await july();
    const { teacher, classId, storage, ava } = engine;
    const solo = await startLesson(teacher, "solo", { classId, pupilId: ava });
    await teacher.ask("game.end", { game: solo.game });
    const damaged = await startLesson(teacher, "buzzer", { classId });
    await teacher.ask("lesson.close", { lesson: damaged.lesson });
    storage.write(journalPath(damaged.game), "");
    const running = await startGame(engine, classId);
    const other = await addClass(engine, "6A");
    const kept = [await startGame(engine, other.classId), await startGame(engine)];
    expect(storage.text("bests.json")).toContain(solo.game);

    if (state === "put away") await teacher.ask("class.putAway", { classId });
    await teacher.ask("class.delete", { classId });
    await engine.stop();
    const inFolder = (name) => [...storage.files.keys()].filter((path) => path.startsWith(name));
    expect(inFolder("games/")).toEqual(kept.map(journalPath));
    expect(inFolder("lessons/")).toHaveLength(2);
    expect(storage.everything()).not.toMatch(new RegExp(`${solo.game}|${running}`));
  },
);

test("moving up, putting away and bringing back each reach another computer", async () => {
  const [home, school] = [await july(), await memoryEngine()];
  const { classId, zain } = home;
  async function swapAfter(type, body = {}) {
    await home.teacher.ask(type, { classId, ...body });
    const older = (await school.post("/api/backup")).file;
    await school.post("/api/restore", (await home.post("/api/backup")).file);
    await school.post("/api/restore", older);
    return school.teacher.parts.school;
  }
  await school.post("/api/restore", (await home.post("/api/backup")).file);
  await swapAfter("class.moveUp", { name: "6B", list: [], leavers: [zain] });
  expect(namesOn(school)).toEqual(NAMES.slice(0, 3));
  expect(await swapAfter("class.putAway")).toMatchObject({ classes: [], putAway: [{ size: 3 }] });
  expect(await swapAfter("class.bringBack")).toMatchObject({ classes: [{ name: "6B" }] });
});
