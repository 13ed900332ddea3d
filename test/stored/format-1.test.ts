// `format-1/` is a data folder as the host wrote it, and `format-1-backup.zip` is that host's backup
// of it. They are never edited: every release must open them.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../support/scratch.ts";
import { raceIsLive, runningHost } from "../support/show.ts";
import { startSeats } from "../support/start.ts";
import { sayName } from "../../host/words/english.ts";

const SHOW = "20261225030643054-fa9dcc";
const DICE = "20261225030643011-14a330";
const SOLO = "20261225030642446-91b563";

async function openFolder() {
  const dataDir = scratchFolder();
  cpSync(join(import.meta.dirname, "format-1"), dataDir, { recursive: true });
  return (await runningHost({ dataDir })).connect();
}

async function openBackup() {
  const host = await runningHost();
  const { origin, key } = host;
  const response = await fetch(`${origin}/api/restore`, {
    method: "POST",
    headers: { authorization: `Bearer ${key}` },
    body: readFileSync(join(import.meta.dirname, "format-1-backup.zip")),
  });
  expect(await response.json()).toMatchObject({ files: 13, leftOut: [] });
  return host.connect();
}

describe.each([["a data folder", openFolder], ["a backup", openBackup]])("from %s", (_, openStored) => {
async function openGame(game, part) {
  const teacher = await openStored();
  await teacher.request("lesson.open", { lesson: game });
  await teacher.until((parts) => parts.featured?.id === game && parts[part]);
  return teacher;
}

test("a half-played show carries on with its names, scores, grid and disk", async () => {
  const teacher = await openGame(SHOW, "tribulation");
  await teacher.request("game.resume", { game: SHOW });
  const { title, seats, grid, disk, disksLeft } = await raceIsLive(teacher);
  expect([title, disk, disksLeft]).toEqual(["Friday", 10, 42]);
  expect(grid.join("")).toBe("1645756278795268784936965284119512833742323653441");
  expect(seats).toMatchObject([
    { name: "Owls", score: 1 },
    { name: "Foxes", score: 2 },
    { name: "Hares", score: 0, handicap: { corner: "top-left" } },
  ]);
});

test("a half-played Battle Dice match keeps its fighters and hands", async () => {
  const teacher = await openGame(DICE, "dice");
  await teacher.request("game.resume", { game: DICE });
  const { sides } = await teacher.until(({ dice }) => !dice.paused && dice);
  expect(
    sides.map(({ name, fighters, hand }) => [
      name,
      fighters.map(({ hitPoints }) => hitPoints),
      hand.map(({ value }) => value),
    ]),
  ).toEqual([
    ["Owls", [6, 3, 1], [2, 3, 4, 6, 7]],
    ["Foxes", [0, 5, 3], [5, 6, 7, 8, 9]],
  ]);
});

test("a solo score is still the one to beat", async () => {
  const teacher = await openGame(SOLO, "tribulation");
  const plan = { seats: [{ name: "Emmy" }], settings: { diskCount: 2 } };
  const game = await startSeats(teacher, plan);
  await teacher.request("game.end", { game });
  const { phase } = await teacher.until(
    ({ tribulation: view }) => view?.id === game && view.phase.solo && view,
  );
  expect(phase.solo).toMatchObject({ disks: 0, best: { disks: 2 } });
});

test("the class, its competitions and its report are whole", async () => {
  const teacher = await openStored();
  const { classes, competitions, troubles } = await teacher.until(({ school }) => school);
  const [{ id: classId, pupils, teams }] = classes;
  expect([troubles, teams.length]).toEqual([[], 2]);
  expect(pupils.map(({ name }) => name).join()).toBe("Ada Byron,Emmy Noether,刘徽,Leonhard Euler");

  const named = (wanted) =>
    teacher.request("league.get", {
      competitionId: competitions.find(({ name }) => name === wanted).id,
    });
  const { table } = await named("Autumn league");
  expect(table.map(({ name, points }) => `${sayName(name)} ${points}`).join()).toBe(
    "Leonhard Euler 3,Emmy Noether 3,Ada Byron 0,刘徽 0",
  );
  expect((await named("Dice cup")).rounds.map(({ matches }) => matches.length)).toEqual([2, 1]);
  expect(await teacher.request("report.get", { classId })).toMatchObject({
    right: 1,
    wrong: 0,
    unreadable: 0,
  });
});

test("presets are kept", async () => {
  const teacher = await openStored();
  const presets = await teacher.until(({ savedLessons }) => savedLessons);
  expect(presets).toMatchObject([
    { name: "Sevens", plan: { settings: { focusTables: [7] }, teams: [{ handicap: { bannedDigit: 9 } }, {}] } },
  ]);
});
});

test("a data folder's buttons are kept, which a backup of this format never held", async () => {
  const buzzers = await (await openFolder()).until(({ buzzers }) => buzzers);
  expect(buzzers.inputs["key:j"]).toBe(2);
});
