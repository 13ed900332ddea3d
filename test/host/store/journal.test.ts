import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { GameRegistry } from "../../../host/show/game-registry.ts";
import { readJournal } from "../../../host/store/journal.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { quickGame, runningHost } from "../../support/show.ts";
import { table } from "../../support/table.ts";

/** A hall whose clock moves only between steps. */
function openHall(folder) {
  const clock = { time: 0, now: () => clock.time, after: () => () => {} };
  const hall = new GameRegistry(folder, clock);
  onTestFinished(() => hall.stop());
  return { hall, clock };
}

/** Plays two disks, and notes the scores that were on show at each length of the journal. */
function playedGame(more = {}) {
  const folder = scratchFolder();
  const { hall, clock } = openHall(folder);
  const names = { title: "", seats: ["Owls", "Foxes", "Hares"], pupils: {} };
  const game = hall.start("tribulation", table().setup, { names, feature: true, ...more });
  const path = hall.shelf.journalPath(game.id);
  const shown = [];
  const note = () => shown.push({ bytes: readFileSync(path).length, scores: scoresOf(game) });
  note();
  hall.on("change", note);
  for (const seat of [2, 0]) {
    game.act({ type: "turn" });
    clock.time += 3000;
    game.act({ type: "tick" });
    clock.time += 1000;
    const press = { seat, at: game.now(), source: "board", resolutionMs: 0, accuracyMs: 0 };
    game.act({ type: "press", press });
    game.act({ type: "close-race" });
    game.act({ type: "claim", entry: { text: "a1c1" } });
  }
  hall.off("change", note);
  return { hall, folder, id: game.id, path, shown };
}

const scoresOf = (game) => game.state.seats.map(({ score }) => score);

test("a journal cut at any byte opens at its last whole entry", () => {
  const { hall, id, path, shown } = playedGame();
  hall.close(hall.get(id));
  const whole = readFileSync(path);
  expect(shown.at(-1).scores).toEqual([1, 0, 1]);
  for (let length = 0; length <= whole.length; length++) {
    writeFileSync(path, whole.subarray(0, length));
    const last = shown.findLast(({ bytes }) => bytes <= length);
    if (!last) {
      expect(() => hall.record(id)).toThrow(/not among the saved/);
      continue;
    }
    expect(readJournal(path).wholeBytes).toBe(last.bytes);
    expect(hall.record(id).seats.map(({ score }) => score)).toEqual(last.scores);
  }
});

test.each([
  ["half an entry", '{"t":9,"facts":[{"ty'],
  ["the zeros that a power cut leaves", "\0".repeat(4096)],
])("after %s, play goes on and is saved", (_, tail) => {
  const { hall, folder, id, path } = playedGame();
  hall.stop();
  appendFileSync(path, tail);
  const game = openHall(folder).hall.open(id, true);
  expect(game.state.paused).toBe(true);
  game.act({ type: "undo" });
  expect(scoresOf(openHall(folder).hall.open(id, true))).toEqual([0, 0, 1]);
});

test("a journal damaged in the middle is copied aside before it is written to", () => {
  const { hall, folder, id, path } = playedGame();
  hall.stop();
  const damaged = readFileSync(path, "utf8").split("\n").with(7, "?").join("\n");
  writeFileSync(path, damaged);
  expect(scoresOf(openHall(folder).hall.open(id, true))).toEqual([0, 0, 1]);
  expect(readFileSync(`${path}.damaged`, "utf8")).toBe(damaged);
});

test("a journal from a newer release is refused and left alone", () => {
  const { hall, folder, id, path } = playedGame();
  hall.stop();
  const newer = readFileSync(path, "utf8").replace('"format":1', '"format":2');
  writeFileSync(path, newer);
  expect(() => openHall(folder).hall.open(id, true)).toThrow(/newer Tribulation/);
  expect(readFileSync(path, "utf8")).toBe(newer);
});

test("today's game comes back by itself, and last week's when asked for", () => {
  const { hall, folder, id, path } = playedGame();
  hall.stop();
  const today = openHall(folder).hall;
  today.reopenRecent();
  expect(today.featured.id).toBe(id);

  const lastWeek = new Date(Date.now() - 7 * 24 * 3600 * 1000);
  utimesSync(path, lastWeek, lastWeek);
  const later = openHall(folder).hall;
  later.reopenRecent();
  expect(later.running).toEqual([]);
  expect(later.open(id, true).seatName(2)).toBe("Hares");
});

test("a forgotten pupil is in no file, and the others keep their names and scores", () => {
  const { hall, folder, id } = playedGame({
    names: {
      title: "Ada v Adam",
      seats: ["Ada", "Adam", "Hares"],
      pupils: { "pupil-1": "Ada", "pupil-2": "Adam" },
    },
    billing: { classId: "c", fixtureId: null, pupils: [["pupil-1"], ["pupil-2"], []] },
  });
  hall.forget(["pupil-1"]);
  const games = join(folder, "games");
  const stored = readdirSync(games).map((file) => readFileSync(join(games, file), "utf8"));
  expect(stored.join()).not.toMatch(/pupil-1|Ada\b/);
  expect(hall.get(id).names).toMatchObject({
    title: "(deleted) v Adam",
    seats: ["(deleted)", "Adam", "Hares"],
  });
  expect(scoresOf(hall.featured)).toEqual([1, 0, 1]);
});

const rewrite = (edit) => (path) => writeFileSync(path, edit(readFileSync(path, "utf8")));

test.each([
  ["an unknown fact", rewrite((text) => text.replace('"scored"', '"scqred"'))],
  ["a seat that is not there", rewrite((text) => text.replaceAll('"seat":2', '"seat":7'))],
  ["no set-up", rewrite((text) => text.replace('"setup"', '"setuq"'))],
  ["a folder in its place", (path) => [rmSync(path), mkdirSync(path)]],
])("a journal with %s is refused by name, and the show starts all the same", async (_, damage) => {
  const { hall, folder, id, path } = playedGame();
  hall.stop();
  damage(path);
  const teacher = await (await runningHost({ dataDir: folder })).connect();
  await expect(teacher.request("game.open", { game: id })).rejects.toThrow(`${path} is damaged`);
  const game = await quickGame(teacher);
  await teacher.until(({ featured }) => featured?.id === game);
  await teacher.request("report.get", { classId: null });
});

test("a journal that an editor has saved with a byte-order mark and Windows line ends opens", () => {
  const { hall, id, path } = playedGame();
  hall.get(id).act({ type: "end" });
  hall.close(hall.get(id));
  rewrite((text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`)(path);
  expect([hall.shelf.isFinished(id), scoresOf(hall.open(id, true))]).toEqual([true, [1, 0, 1]]);
});

test("a pupil's name is erased even from a game whose journal cannot be read", () => {
  const { hall, id, path } = playedGame({
    names: { title: "", seats: ["Ada", "Foxes", "Hares"], pupils: { "pupil-1": "Ada" } },
    billing: { classId: "c", fixtureId: null, pupils: [["pupil-1"], [], []] },
  });
  hall.close(hall.get(id));
  writeFileSync(path, "");
  hall.forget(["pupil-1"]);
  expect(hall.shelf.names(id)).toMatchObject({
    seats: ["(deleted)", "Foxes", "Hares"],
    pupils: {},
  });
});
