import { expect, test } from "vitest";
import { sayName } from "../../../host/words/english.ts";
import { classroom, DAY_MS } from "../../support/classroom.ts";
import { startLesson } from "../../support/start.ts";

async function competition(format = "league") {
  const room = await classroom();
  const { teacher, classId } = room;
  const wish = { classId, name: "Cup", format, game: "tribulation", entrants: "teams" };
  const league = await teacher.ask("league.create", wish);
  const view = () => teacher.ask("league.get", league);
  const match = async () => (await view()).rounds[0].matches[0];
  const play = async (on = "board") => {
    const fixtureIds = [(await match()).fixtureId];
    return (await startLesson(teacher, "match", { classId, fixtureIds, on, matchLength: "short" }))
      .game;
  };
  const entrant = async (team) => (await view()).entrants.find(({ follows }) => follows === team);
  return { ...room, league, view, match, play, entrant };
}

async function addToTeam({ teacher, classId }, name, team) {
  await teacher.ask("class.add", { classId, name: "", names: [name] });
  const { id: pupilId } = teacher.parts.school.classes[0].pupils.at(-1);
  await teacher.ask("pupil.move", { classId, pupilId, team });
}

test("a league follows its team's new name and new pupil, into the next match", async () => {
  const room = await competition();
  const { teacher, classId } = room;
  await teacher.ask("class.renameTeam", { classId, team: 0, name: "Primes" });
  await addToTeam(room, "Gus", 0);
  expect(await room.entrant(0)).toMatchObject({
    name: "Primes",
    members: expect.arrayContaining(["Gus"]),
    differs: false,
  });
  expect((await room.view()).outsiders).toEqual([]);
  await room.play();
  const { seat } = teacher.parts.tribulation.seats.find(({ name }) => name === "Primes");
  expect(teacher.parts.speakers.seats[seat].pupils.map(({ name }) => name)).toContain("Gus");
});

test("when the teams are made again it keeps its own, says so, and can follow a new one", async () => {
  const room = await competition();
  const { teacher, classId, league, view } = room;
  await addToTeam(room, "Gus", 0);
  const before = (await view()).entrants;
  await teacher.ask("class.makeTeams", { classId, count: 2 });
  expect((await view()).entrants).toEqual(
    before.map((one) => ({ ...one, follows: null, differs: true })),
  );

  await teacher.ask("league.follow", { ...league, entrant: 0, team: 1 });
  const { entrants } = await view();
  expect(entrants[0].pupils).toEqual(teacher.parts.school.classes[0].teams[1].pupils);
  expect(entrants[1].pupils.filter((pupil) => entrants[0].pupils.includes(pupil))).toEqual([]);
});

test("a league from the first release finds its teams by their pupils", async () => {
  const room = await competition();
  const { storage, teacher, classId, league } = room;
  for (const path of [`classes/${classId}.json`, `competitions/${league.competitionId}.json`]) {
    const { teams, entrants, ...rest } = JSON.parse(storage.text(path));
    for (const team of teams ?? []) delete team.id;
    for (const entrant of entrants ?? []) {
      delete entrant.follows;
      entrant.team = sayName(entrant.team);
    }
    storage.write(
      path,
      JSON.stringify({ ...rest, teams, entrants, format: 1, absent: { day: "", pupils: [] } }),
    );
  }
  await teacher.ask("class.renameTeam", { classId, team: 1, name: "Primes" });
  expect((await room.entrant(1)).name).toBe("Primes");
});

test("a replay decides a level knock-out match, though the date has gone back", async () => {
  const room = await competition("knock-out");
  await room.play();
  const win = async (...seats) => {
    for (const seat of seats) {
      const { id: game } = room.teacher.parts.tribulation;
      await room.teacher.ask("tribulation.turn", { game });
      await room.clock.pass(4000);
      await room.teacher.ask("tribulation.floor", { game, seat });
      const { lines } = await room.teacher.ask("tribulation.answers", { game });
      await room.teacher.ask("tribulation.claim", { game, cells: lines[0].cells });
    }
    await room.teacher.ask("game.end", { game: room.teacher.parts.tribulation.id });
  };
  await win(0, 1);
  expect((await room.match()).state).toBe("level");
  room.clock.dateAt -= 30 * DAY_MS;
  const replay = await room.play();
  await win(1, 1);
  expect(await room.match()).toMatchObject({ state: "done", gameId: replay });
});

test("a match lists what may be done with it", async () => {
  const room = await competition();
  const { teacher, classId, league } = room;
  const actions = async () => (await room.match()).actions;
  expect(await actions()).toEqual(["play-tablets", "play-projector", "enter", "draw"]);
  await room.play();
  expect(await actions()).toEqual(["play-projector", "enter", "draw"]);
  for (const pupilId of (await room.entrant(0)).pupils) {
    await teacher.ask("pupil.absent", { classId, pupilId, absent: true });
  }
  expect(await actions()).toEqual(["enter", "draw"]);
  const { fixtureId } = await room.match();
  await teacher.ask("league.result", { ...league, fixtureId, result: { winner: 0 } });
  expect(await actions()).toEqual(["enter", "draw", "clear"]);
});
