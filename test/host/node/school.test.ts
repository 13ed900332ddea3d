import { unzipSync, zipSync } from "fflate";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { say } from "../../../host/words/english.ts";
import { deviceIn } from "../../support/dice-table.ts";
import { everythingIn } from "../../support/scratch.ts";
import { runningHost } from "../../support/show.ts";
import { storeGames } from "../../support/term.ts";
import { startLesson, startSeats } from "../../support/start.ts";

const NAMES = ["Ada Byron", "Alan Turing", "=1+1", "陈景润", "Hertha Ayrton", "Ibn al-Haytham"];

async function classroom(games = 0) {
  const host = await runningHost();
  const teacher = await host.connect();
  const { classId } = await teacher.request("class.add", { name: "5b", names: NAMES });
  const { pupils } = await teacher.until((parts) => parts.school?.classes[0]);
  const stored = storeGames(host.dataDir, { classId, pupils, count: games, days: 30 });
  const create = async (wish) => {
    const cup = await teacher.request("league.create", {
      classId,
      name: "Cup",
      entrants: "pupils",
      ...wish,
    });
    const play = (fixtureIds, on) => startLesson(teacher, "match", { classId, fixtureIds, on });
    return { cup, play, view: () => teacher.request("league.get", cup) };
  };
  return { host, teacher, classId, pupils, stored, create };
}

const post = ({ origin, key }, path, body) =>
  fetch(origin + path, { method: "POST", body, headers: { authorization: `Bearer ${key}` } });

const backupOf = async (host) =>
  new Uint8Array(await (await post(host, "/api/backup")).arrayBuffer());

test("a report counts every stored answer, whatever has happened to its cache", async () => {
  const { host, teacher, classId, stored } = await classroom(24);
  const report = await teacher.request("report.get", { classId });
  expect(report.right + report.wrong).toBe(stored.reduce((sum, game) => sum + game.answers, 0));
  expect(report.players.map(({ name }) => name)).toEqual(NAMES);
  expect((await teacher.request("report.get", { classId, from: stored[2].startedAt })).games).toBe(
    3,
  );
  const csv = await post(host, "/api/report", JSON.stringify({ classId, table: "players" }));
  expect(await csv.text()).toContain(`\r\n"'=1+1",24,`);
  await host.stop();

  const cache = join(host.dataDir, "lessons.json");
  for (const content of [readFileSync(cache), "{"]) {
    writeFileSync(cache, content);
    const again = await runningHost({ dataDir: host.dataDir });
    expect(await (await again.connect()).request("report.get", { classId })).toEqual(report);
    await again.stop();
  }
});

test("a damaged game or class is reported, and hides nothing else", async () => {
  const { host, teacher, classId, stored } = await classroom(3);
  writeFileSync(join(host.dataDir, "games", `${stored[0].id}.journal`), "?");
  writeFileSync(join(host.dataDir, "classes", "bad.json"), '{"format":3}');
  await teacher.request("school.refresh", {});
  expect(await teacher.request("report.get", { classId })).toMatchObject({
    games: 2,
    unreadable: 1,
  });
  const { classes, troubles } = await teacher.until(({ school }) => school.troubles[1] && school);
  expect(classes).toMatchObject([{ name: "5b" }]);
  expect(troubles.map((trouble) => say(trouble))).toEqual([
    expect.stringContaining("bad.json"),
    expect.stringContaining(stored[0].id),
  ]);
});

test("a deleted pupil or class leaves no name or id in any file", async () => {
  const { host, teacher, classId, pupils, create } = await classroom(24);
  const before = await teacher.request("report.get", { classId });
  const { play, view } = await create({ format: "league", game: "battle-dice" });
  const fixtureIds = (await view()).rounds[0].matches.map(({ fixtureId }) => fixtureId);
  await play(fixtureIds, "tablets");
  await teacher.request("class.makeTeams", { classId, count: 2 });
  await post(host, "/api/restore", await backupOf(host));

  await teacher.request("pupil.delete", { classId, pupilId: pupils[0].id });
  expect(everythingIn(host.dataDir)).not.toMatch(new RegExp(`Byron|${pupils[0].id}`));
  const after = await teacher.request("report.get", { classId });
  expect([after.right, after.players]).toEqual([before.right, before.players.slice(1)]);

  await teacher.request("class.delete", { classId });
  for (const { id, name } of pupils) {
    expect(everythingIn(host.dataDir)).not.toContain(id);
    expect(everythingIn(host.dataDir)).not.toContain(name);
  }
});

test("one file moves everything to another computer, and a bad one changes nothing", async () => {
  const { host, teacher, classId, create } = await classroom(4);
  const { cup, view } = await create({ format: "knock-out", game: "tribulation" });
  await teacher.request("lesson.save", { name: "Friday", plan: {} });
  const backup = await backupOf(host);
  const files = unzipSync(backup);
  expect(Object.keys(files)).not.toContain("key.json");

  const other = await runningHost();
  const altered = zipSync({ ...files, [`classes/${classId}.json`]: Buffer.from("{}") });
  for (const bad of [backup.subarray(0, backup.length / 2), altered, "hello"])
    expect(await (await post(other, "/api/restore", bad)).json()).toMatchObject({
      reason: "not-a-backup",
    });
  expect(existsSync(join(other.dataDir, "classes"))).toBe(false);

  expect(await (await post(other, "/api/restore", backup)).json()).toMatchObject({
    files: 11,
    leftOut: [],
  });
  const moved = await other.connect();
  expect(await moved.request("league.get", cup)).toEqual(await view());
  expect(await moved.request("report.get", { classId })).toEqual(
    await teacher.request("report.get", { classId }),
  );
  expect(moved.parts.savedLessons).toMatchObject([{ name: "Friday" }]);
});

test("restoring keeps a game that has gone further since the backup", async () => {
  const { host, teacher, classId } = await classroom();
  const game = await startSeats(teacher, { seats: [{}, {}] });
  await teacher.request("tribulation.turn", { game });
  const backup = await backupOf(host);
  await teacher.request("game.end", { game });
  await teacher.request("class.delete", { classId });
  await post(host, `/api/restore?bringBack=${classId}`, backup);
  await teacher.until(({ school }) => school.classes[0]?.pupils.length === NAMES.length);
  expect((await teacher.request("report.get", { classId: null })).recent).toMatchObject([
    { finished: true },
  ]);
});

test("the absent stay out of line-ups and knock-outs, and can join late", async () => {
  const { teacher, classId, pupils, create } = await classroom();
  const pupilId = pupils[1].id;
  await teacher.request("pupil.absent", { classId, pupilId, absent: true });
  await teacher.request("class.makeTeams", { classId, count: 2 });
  await startLesson(teacher, "buzzer", { classId });
  const { seats } = await teacher.until(({ speakers }) => speakers);
  expect(seats.flatMap((seat) => seat.pupils.map(({ pupil }) => pupil)).sort()).toEqual(
    pupils
      .toSpliced(1, 1)
      .map(({ id }) => id)
      .sort(),
  );

  const { cup, play, view } = await create({ format: "knock-out", game: "battle-dice" });
  expect((await view()).entrants).toHaveLength(5);
  await teacher.request("league.join", { ...cup, who: pupilId });
  await expect(teacher.request("league.join", { ...cup, who: pupilId })).rejects.toThrow(/already/);
  const { fixtureId } = (await view()).rounds[0].matches.find(({ sides }) =>
    sides.some(({ entrant }) => entrant === 5),
  );
  await expect(play([fixtureId], "tablets")).rejects.toThrow("Alan Turing is absent");
});

test("a Tribulation match starts once, and reports itself to the projected table", async () => {
  const { host, teacher, classId, create } = await classroom();
  await teacher.request("class.makeTeams", { classId, count: 2 });
  const { cup, play, view } = await create({
    format: "league",
    game: "tribulation",
    entrants: "teams",
  });
  const fixtureIds = [(await view()).rounds[0].matches[0].fixtureId];
  const [first, second] = await Promise.all([1, 2].map(() => play(fixtureIds, "board")));
  expect(second).toEqual(first);

  const projector = await host.connect("projector");
  await teacher.request("tribulation.turn", { game: first.games[0] });
  await teacher.until(({ tribulation }) => tribulation.phase.name === "race");
  await teacher.request("game.pause", { game: first.games[0] });
  await teacher.request("school.project", { projection: { ...cup, round: null } });
  await teacher.request("game.end", { game: first.games[0] });
  const { table } = await projector.until(
    ({ standings }) => standings?.winners.length && standings,
  );
  expect(table).toMatchObject([
    { drawn: 1, points: 1 },
    { drawn: 1, points: 1 },
  ]);
  expect(projector.parts.school).toBeUndefined();

  await teacher.request("game.undo", { game: first.games[0] });
  await teacher.request("game.pause", { game: first.games[0] });
  await teacher.request("school.project", { projection: { ...cup, round: null } });
  await projector.until(({ standings }) => standings?.table[0].played === 0);
});

test("a Tribulation match on tablets begins when both have sat down", async () => {
  const { host, teacher, create } = await classroom();
  const { play, view } = await create({ format: "league", game: "tribulation" });
  const { rounds, entrants } = await view();
  const fixtureIds = rounds[0].matches.map(({ fixtureId }) => fixtureId);
  const { games } = await play(fixtureIds, "tablets");
  await teacher.request("room.open", {});
  const { code } = await teacher.until(({ invitation }) => invitation);
  const devices = [];
  for (const { entrant } of rounds[0].matches[0].sides) {
    devices.push(await deviceIn(host, code, entrant));
    await devices.at(-1).request("player.join", { pupil: entrants[entrant].pupils[0] });
  }

  // Looking in on one table after another stops neither.
  await play([fixtureIds[1]], "board");
  await play([fixtureIds[0]], "board");
  await teacher.until(({ tribulation: game }) => game?.id === games[0] && game.disk !== null);
  expect(teacher.parts.games.running.map(({ paused }) => paused)).toEqual([false, false, false]);
});

test("a match begun on the projector goes to the tablets only if it is ended unfought", async () => {
  const { teacher, create } = await classroom();
  const { play, view } = await create({ format: "league", game: "battle-dice" });
  const fixtureIds = [(await view()).rounds[0].matches[0].fixtureId];
  const { games } = await play(fixtureIds, "board");
  await expect(play(fixtureIds, "tablets")).rejects.toThrow("begun on the projector");
  await teacher.request("game.end", { game: games[0] });
  expect(await teacher.until(({ dice }) => dice.endedEarly && dice)).toMatchObject({
    winner: null,
  });
  expect((await view()).rounds[0].matches[0].state).toBe("ready");
  expect((await play(fixtureIds, "tablets")).games).not.toEqual(games);
});

test("the projector shows teams and level places in no order of strength", async () => {
  const { host, teacher, classId, pupils, create } = await classroom(12);
  const projector = await host.connect("projector");
  const { view } = await create({ format: "league", game: "battle-dice" });
  expect((await view()).table.map(({ name }) => name)).toEqual(
    NAMES.toSorted((a, b) => a.localeCompare(b)),
  );

  await teacher.request("class.makeTeams", { classId, count: 2 });
  await teacher.request("pupil.absent", { classId, pupilId: pupils[0].id, absent: true });
  await teacher.request("school.project", { projection: { classId } });
  const { teams } = await projector.until(({ standings }) => standings);
  expect(new Set(teams.flatMap((team) => team.pupils))).toEqual(new Set(NAMES.slice(1)));
  for (const team of teams)
    expect(team.pupils).toEqual(NAMES.filter((n) => team.pupils.includes(n)));
  await teacher.request("class.delete", { classId });
  await projector.until(({ standings }) => standings === null);
});

test("a list loaded again adds only its newcomer, after a renaming and a restore", async () => {
  const { host, teacher, classId, pupils } = await classroom();
  await teacher.request("pupil.rename", { classId, pupilId: pupils[0].id, name: "Ada Lovelace" });
  expect(everythingIn(host.dataDir)).not.toContain("Byron");
  const other = await runningHost();
  await post(other, "/api/restore", await backupOf(host));

  const list = [...NAMES, "Niels Abel"].join("\n");
  const preview = await (await post(other, `/api/class-preview?classId=${classId}`, list)).json();
  expect(preview.entries.map(({ knownAs }) => knownAs)).toEqual([
    "Ada Lovelace",
    ...NAMES.slice(1),
    undefined,
  ]);
  const names = preview.entries.flatMap(({ name, leftOut }) => (leftOut ? [] : name));
  const again = await (await other.connect()).request("class.add", { classId, name: "5b", names });
  expect(again).toEqual({ classId, added: 1 });

  await teacher.request("pupil.delete", { classId, pupilId: pupils[0].id });
  expect(everythingIn(host.dataDir)).not.toMatch(/Byron|Lovelace|aliases/);
});
