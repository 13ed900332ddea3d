import { journalPath, newDatedId } from "../../../host/store/game-store.ts";
import { fileStorage } from "../../../host/node/file-storage.ts";
import { Files } from "../../../host/store/files.ts";
import { appendFileSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { GameRegistry } from "../../../host/show/game-registry.ts";
import { lessonSchema } from "../../../host/protocol/index.ts";
import { Register } from "../../../host/show/register.ts";
import { JOURNAL_FORMAT, parseJournal } from "../../../host/store/journal.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { quickGame, runningHost } from "../../support/show.ts";
import { table } from "../../support/table.ts";

/** No classes, or no competitions. */
const NONE = { list: () => [], find: () => undefined };

/** A registry on a real folder, whose clock moves only between steps. */
function openRegistry(folder) {
  const clock = { time: 0, now: () => clock.time, after: () => () => {}, date: () => new Date() };
  const files = new Files(fileStorage(folder), clock);
  const registry = new GameRegistry(files, clock, () => 1, new Register(NONE, NONE, clock));
  const stop = async () => {
    registry.stop();
    await files.stop();
  };
  onTestFinished(stop);
  const reopen = async (id) => {
    const game = await registry.open(id);
    await files.catchUp();
    return game;
  };
  return { registry, clock, files, stop, reopen };
}

/** Plays two disks, and notes the scores that were on show at each length of the journal. */
async function playedGame() {
  const folder = scratchFolder();
  const opened = openRegistry(folder);
  const { registry, clock, files } = opened;
  const teams = ["Owls", "Foxes", "Hares"].map((name, number) => ({ id: name[0], number, name }));
  const startedAt = clock.date().toISOString();
  const lesson = {
    format: 1,
    id: newDatedId(startedAt),
    classId: null,
    startedAt,
    title: "",
    lineUp: { here: [], teams, guests: {} },
    plan: lessonSchema.parse({ activity: "buzzer" }),
    rounds: [],
  };
  const sides = teams.map(({ id }) => ({ team: id, pupils: [] }));
  const [game] = registry.start(lesson, 0, [{ kind: "tribulation", setup: table().setup, sides }]);
  registry.feature(game);
  const path = join(folder, journalPath(game.id));
  const shown = [];
  const note = async () => {
    // A verdict's line is handed to the drive just after it is shown.
    await Promise.resolve();
    await new Promise(files.whenSaved);
    shown.push({ bytes: readFileSync(path).length, scores: scoresOf(game) });
  };
  const act = (command) => game.act(command) && note();
  await note();
  for (const seat of [2, 0]) {
    await act({ type: "turn" });
    clock.time += 3000;
    await act({ type: "tick" });
    clock.time += 1000;
    const press = { seat, at: game.now(), source: "board", resolutionMs: 0, accuracyMs: 0 };
    await act({ type: "press", press });
    await act({ type: "close-race" });
    await act({ type: "claim", text: "a1c1" });
  }
  return { ...opened, folder, lesson: lesson.id, id: game.id, path, shown };
}

const scoresOf = (game) => game.state.seats.map(({ score }) => score);

test("a journal cut at any byte opens at its last whole entry", async () => {
  const { registry, files, id, path, shown } = await playedGame();
  registry.close(registry.get(id));
  await files.catchUp();
  const whole = readFileSync(path);
  expect(shown.at(-1).scores).toEqual([1, 0, 1]);
  for (let length = 0; length <= whole.length; length++) {
    writeFileSync(path, whole.subarray(0, length));
    const last = shown.findLast(({ bytes }) => bytes <= length);
    if (!last) {
      await expect(registry.record(id)).rejects.toThrow(/not among the saved/);
      continue;
    }
    expect(parseJournal(readFileSync(path)).wholeBytes).toBe(last.bytes);
    expect((await registry.record(id)).seats.map(({ score }) => score)).toEqual(last.scores);
  }
});

test.each([
  ["half an entry", '{"t":9,"facts":[{"ty'],
  ["the zeros that a power cut leaves", "\0".repeat(4096)],
])("after %s, play goes on and is saved", async (_, tail) => {
  const { stop, folder, id, path } = await playedGame();
  await stop();
  appendFileSync(path, tail);
  const { reopen, files } = openRegistry(folder);
  const game = await reopen(id);
  expect(game.state.paused).toBe(true);
  game.act({ type: "undo" });
  await files.catchUp();
  expect(scoresOf(await openRegistry(folder).reopen(id))).toEqual([0, 0, 1]);
});

test("a journal damaged in the middle is copied aside before it is written to", async () => {
  const { stop, folder, id, path } = await playedGame();
  await stop();
  const damaged = readFileSync(path, "utf8").split("\n").with(7, "?").join("\n");
  writeFileSync(path, damaged);
  expect(scoresOf(await openRegistry(folder).reopen(id))).toEqual([0, 0, 1]);
  expect(readFileSync(`${path}.damaged`, "utf8")).toBe(damaged);
});

test("a journal from a newer release is refused and left alone", async () => {
  const { stop, folder, id, path } = await playedGame();
  await stop();
  const newer = readFileSync(path, "utf8").replace(/"format":\d/, `"format":${JOURNAL_FORMAT + 1}`);
  writeFileSync(path, newer);
  await expect(openRegistry(folder).reopen(id)).rejects.toThrow(/newer Tribulation/);
  expect(readFileSync(path, "utf8")).toBe(newer);
});

test("today's game comes back by itself, and last week's when asked for", async () => {
  const { stop, folder, id, path } = await playedGame();
  await stop();
  const { registry: today, files: todayFiles } = openRegistry(folder);
  await today.reopenRecent();
  expect(today.featured.id).toBe(id);

  await new Promise(todayFiles.whenSaved);
  const lastWeek = new Date(Date.now() - 7 * 24 * 3600 * 1000);
  utimesSync(path, lastWeek, lastWeek);
  const later = openRegistry(folder).registry;
  await later.reopenRecent();
  expect(later.running).toEqual([]);
  expect((await later.open(id)).names.seats[2]).toBe("Hares");
});

const rewrite = (edit) => (path) => writeFileSync(path, edit(readFileSync(path, "utf8")));

test.each([
  ["an unknown fact", rewrite((text) => text.replace('"scored"', '"scqred"'))],
  ["a seat that is not there", rewrite((text) => text.replaceAll('"seat":2', '"seat":7'))],
  ["no set-up", rewrite((text) => text.replace('"setup"', '"setuq"'))],
  ["a folder in its place", (path) => [rmSync(path), mkdirSync(path)]],
])("a journal with %s is refused by name, and the show starts all the same", async (_, damage) => {
  const { stop, folder, lesson, path } = await playedGame();
  await stop();
  damage(path);
  const teacher = await (await runningHost({ dataDir: folder })).connect();
  await expect(teacher.request("lesson.open", { lesson })).rejects.toThrow(`${path} is damaged`);
  const game = await quickGame(teacher);
  await teacher.until(({ featured }) => featured?.id === game);
  await teacher.request("report.get", { classId: null });
});

test("a journal that an editor has saved with a byte-order mark and Windows line ends opens", async () => {
  const { registry, files, id, path } = await playedGame();
  registry.get(id).act({ type: "end" });
  registry.close(registry.get(id));
  await files.catchUp();
  rewrite((text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`)(path);
  expect([await registry.store.isFinished(id), scoresOf(await registry.open(id))]).toEqual([
    true,
    [1, 0, 1],
  ]);
});
