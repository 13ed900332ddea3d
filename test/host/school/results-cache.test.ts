import { expect, test } from "vitest";
import { range } from "../../../host/rules/lists.ts";
import { journalPath, newDatedId } from "../../../host/store/game-store.ts";
import { lessonPath } from "../../../host/store/lesson-store.ts";
import { addClass, startGame, winDisks } from "../../support/lesson.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { lessonOn } from "../../support/start.ts";

const DAY_MS = 86_400_000;
const [DAYS, OTHERS_DAYS] = [300, 30];

/** One lesson with one right answer, and then the same on each earlier day. Gives them newest first. */
async function teach(engine, classId, days) {
  const { teacher, storage } = engine;
  const game = await startGame(engine, classId);
  await winDisks(engine, 0);
  const lesson = lessonOn(teacher).id;
  await teacher.ask("game.end", { game });
  await teacher.ask("lesson.close", { lesson });
  return range(1, days - 1).map((daysAgo) => {
    const startedAt = new Date(Date.now() - daysAgo * DAY_MS).toISOString();
    const id = newDatedId(startedAt);
    const redated = (path) =>
      storage
        .text(path)
        .replaceAll(game, id)
        .replaceAll(lesson, id)
        .replace(/"startedAt":"[^"]*"/, `"startedAt":"${startedAt}"`);
    storage.write(journalPath(id), redated(journalPath(game)));
    storage.write(lessonPath(id), redated(lessonPath(lesson)));
    return id;
  });
}

/** The morning after both classes' reports were looked at. */
async function taught() {
  const first = await memoryEngine();
  const [own, other] = [await addClass(first, "5b"), await addClass(first, "6c")];
  const ids = await teach(first, own.classId, DAYS);
  const othersIds = await teach(first, other.classId, OTHERS_DAYS);
  const second = await first.restart();
  for (const { classId } of [own, other]) await second.teacher.ask("report.get", { classId });
  return { ...(await second.restart()), own, other, ids, othersIds };
}

const rightIn = async ({ teacher }, { classId }) =>
  (await teacher.ask("report.get", { classId })).right;
const caches = ({ storage }) =>
  storage.paths().filter((path) => /^(lessons\.json|results-cache\/)/.test(path));

test("Today and Start touch no other class's games, and none of long ago", async () => {
  const engine = await taught();
  const { teacher, storage, own, ids, othersIds } = engine;
  const touched = new Set();
  storage.fault = async (_, path) => void touched.add(path);
  await teacher.ask("lesson.today", { classId: own.classId });
  await startGame(engine, own.classId);
  const isTouched = (id) => touched.has(journalPath(id)) || touched.has(lessonPath(id));
  expect(isTouched(ids[0])).toBe(true);
  expect([...ids.slice(200), ...othersIds].filter(isTouched)).toEqual([]);
  expect(await rightIn(engine, own)).toBe(DAYS);
});

test("a report replays no journal that is unchanged, and does count one that has changed", async () => {
  const engine = await taught();
  const { storage, own, ids } = engine;
  const changed = journalPath(ids[250]);
  storage.write(changed, storage.text(changed).replace(/\n[^]*/, "\n"));
  const read = [];
  storage.fault = async (call, path) => {
    if (call === "read") read.push(path);
  };
  expect(await rightIn(engine, own)).toBe(DAYS - 1);
  // The latest are opened for their two sides' names, as the report lists them.
  expect(
    ids
      .slice(200)
      .map(journalPath)
      .filter((path) => read.includes(path)),
  ).toEqual([changed]);
});

test.each([
  ["gone", (storage, path) => storage.files.delete(path)],
  ["cut short", (storage, path) => storage.write(path, storage.text(path).slice(0, 40))],
  ["an earlier release's", (storage, path) => storage.write(path, '{"format":2,"pages":[]}')],
])("the figures are the same when the index and the results are %s", async (_, spoil) => {
  const engine = await taught();
  await engine.stop();
  expect(caches(engine).length).toBeGreaterThan(10);
  for (const path of caches(engine)) spoil(engine.storage, path);
  const next = await engine.restart();
  expect([await rightIn(next, engine.own), await rightIn(next, engine.other)]).toEqual([
    DAYS,
    OTHERS_DAYS,
  ]);
  expect(next.teacher.parts.school.troubles).toEqual([]);
});

test("a deleted pupil's id, and a deleted class's, leave the index and the results", async () => {
  const engine = await taught();
  const { teacher, storage, clock, own, other } = engine;
  const gone = [...own.pupils.slice(0, 2).map(({ id }) => id), other.classId];
  const cached = () =>
    gone.filter((id) => caches(engine).some((at) => storage.text(at).includes(id)));
  expect(cached()).toEqual(gone);
  for (const pupilId of gone.slice(0, 2))
    await teacher.ask("pupil.delete", { classId: own.classId, pupilId });
  await teacher.ask("class.delete", { classId: other.classId });
  expect(await rightIn(engine, own)).toBe(DAYS);
  await clock.pass(1000);
  expect(cached()).toEqual([]);
});
