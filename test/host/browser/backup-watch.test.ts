import { expect, test } from "vitest";
import { watched, watchForBackups } from "../../../host/browser/backup-watch.ts";
import { addClass, startGame, winDisks } from "../../support/lesson.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { memoryStorage } from "../../support/memory-storage.ts";

async function watchedEngine(stored = memoryStorage()) {
  let changing = () => {};
  const engine = await memoryEngine({ storage: watched(stored, () => changing()) });
  changing = await engine.clock.run(watchForBackups({ ...engine, trouble: null }));
  async function after(ms) {
    await engine.clock.pass(ms);
    return engine.teacher.parts.browserStorage;
  }
  const save = (revision) => engine.teacher.ask("backup.saved", { revision });
  return { ...engine, stored, after, save };
}

test("a backup is due soon after a change, and not again until the next", async () => {
  const engine = await watchedEngine();
  expect(await engine.after(60_000)).toMatchObject({ isEmpty: true, isDue: false, revision: null });
  await addClass(engine);
  expect(await engine.after(10_000)).toMatchObject({ isEmpty: false, isDue: false });
  const { isDue, played, revision } = await engine.after(11_000);
  expect([isDue, played]).toEqual([true, null]);
  await engine.save(revision);
  expect(await engine.after(60_000)).toMatchObject({ isDue: false, revision: null });
});

test("a game in play is left in peace for three minutes, and a finished one is due at once", async () => {
  const engine = await watchedEngine();
  const game = await startGame(engine, (await addClass(engine)).classId);
  await winDisks(engine, 0);
  expect((await engine.after(150_000)).isDue).toBe(false);
  const { isDue, revision } = await engine.after(60_000);
  expect(isDue).toBe(true);
  await engine.save(revision);
  await engine.teacher.ask("game.end", { game });
  expect(await engine.after(2000)).toMatchObject({ isDue: true, played: game });
});

test("a change that is made during a backup is not taken to be in it", async () => {
  const engine = await watchedEngine();
  await addClass(engine);
  const { revision } = await engine.after(21_000);
  await addClass(engine, "6c");
  await engine.save(revision);
  expect((await engine.after(21_000)).isDue).toBe(true);
});

test("a lesson that was never backed up is still due when the file is next opened", async () => {
  const engine = await watchedEngine();
  const game = await startGame(engine, (await addClass(engine)).classId);
  await engine.teacher.ask("game.end", { game });
  await engine.after(100);
  engine.crash();
  const next = await watchedEngine(engine.stored);
  expect(await next.after(0)).toMatchObject({ isDue: true, played: game });
});
