// Devices from one game to the next.
import { describe, expect, test } from "vitest";
import { teamName } from "../../../host/protocol/index.ts";
import { classroom, creditsIn, findLine, ownSeat, QUICK } from "../../support/classroom.ts";
import { addClass } from "../../support/lesson.ts";
import { nextRound, startLesson } from "../../support/start.ts";

const offered = ({ parts }) => parts.player.offers.pupils.map(({ name }) => name);
const gameOn = ({ parts }) => parts.player.place?.game;
const DICE = { dice: { mode: "tablets" } };

/** Class 5b is on Today, and these pupils have picked their names. Guests have typed them instead. */
async function withDevices(names, { guests = false, pupils } = {}) {
  const room = await classroom(pupils);
  const classId = guests ? null : room.classId;
  await room.teacher.ask("lesson.choose", { classId });
  const devices = [];
  for (const name of names) {
    devices.push(await room.join(guests ? { name } : { pupil: room.id[name] }));
  }
  const start = (activity, wish) => startLesson(room.teacher, activity, { classId, ...wish });
  return { ...room, devices, start };
}

/** As the console's Pause all and Resume all do. */
async function toAll({ teacher, clock }, type) {
  await clock.pass(300);
  for (const { id: game, actions } of teacher.parts.games.running) {
    const isAttended = teacher.parts.room.tables.includes(game);
    if (isAttended && actions.includes(type)) await teacher.ask(type, { game });
  }
  await clock.pass(300);
}

describe("a team", () => {
  async function fourTeams() {
    const room = await withDevices([]);
    await room.teacher.ask("class.makeTeams", { classId: room.classId, count: 4 });
    await room.clock.pass(300);
    const { teams } = room.teacher.parts.today;
    return { ...room, teams, device: await room.join({ name: "Zoe", team: 2 }) };
  }

  test("has one name before the game and in it, and only those that exist are offered", async () => {
    const { teacher, device, teams, start, clock, join } = await fourTeams();
    await clock.pass(300);
    expect(teams.map(({ name }) => name).slice(0, 2)).toEqual(["Owls", "Foxes"]);
    expect(device.parts.player.offers.teams).toEqual(teams);
    expect([device.parts.player.team, teacher.parts.room.players[0].team]).toEqual([
      teams[2],
      teams[2],
    ]);
    await expect(join({ team: 4 })).rejects.toMatchObject({ reason: "taken" });
    await start("buzzer", QUICK);
    await clock.pass(300);
    expect([ownSeat(device).name, device.parts.player.team]).toEqual([teams[2].name, teams[2]]);
  });

  test("keeps its tablet when another is absent, and after a round at tables", async () => {
    const { teacher, classId, device, teams, start, clock } = await fourTeams();
    for (const pupilId of teacher.parts.school.classes[0].teams[1].pupils) {
      await teacher.ask("pupil.absent", { classId, pupilId, absent: true });
    }
    const names = [];
    const { lesson } = await start("buzzer", QUICK);
    for (const [played, activity] of ["tables", "buzzer"].entries()) {
      await clock.pass(300);
      names.push(ownSeat(device).name);
      await teacher.ask("game.end", { game: gameOn(device) });
      await teacher.ask("lesson.next", { lesson, after: played + 1, round: { activity } });
    }
    await clock.pass(300);
    expect([...names, ownSeat(device).name]).toEqual([teams[2].name, "Zoe", teams[2].name]);
    expect([gameOn(device), device.parts.tribulation.you]).toEqual([teacher.parts.featured.id, 1]);
  });

  test("keeps its tablet through a league, which sits out the others' matches", async () => {
    const { teacher, classId, device, teams, start, clock } = await fourTeams();
    const league = { classId, name: "League", format: "league", game: "tribulation" };
    const { competitionId } = await teacher.ask("league.create", { ...league, entrants: "teams" });
    const { rounds } = await teacher.ask("league.get", { competitionId });
    const seated = [];
    for (const { fixtureId } of rounds.flatMap(({ matches }) => matches)) {
      const { game } = await start("match", { fixtureIds: [fixtureId], on: "board" });
      await clock.pass(300);
      if (gameOn(device) === game) seated.push(ownSeat(device).name);
    }
    expect(seated).toEqual(Array(3).fill(teams[2].name));
  });
});

test("a device's default name is a code, also in a room that an earlier release stored", async () => {
  const first = await withDevices([], { guests: true });
  for (const choice of [{ team: 1 }, { team: 1 }, { name: "Red" }]) await first.join(choice);
  await first.stop();
  const stored = () => JSON.parse(first.storage.text("room.json"));
  const second = { code: "tablets.player.nth", values: { name: teamName(1), count: 2 } };
  expect(stored().players.map(({ name }) => name)).toEqual([teamName(1), second, "Red"]);

  for (const format of [1, 2]) {
    const players = ["Blue", "Blue 2", "Red", "Player 4"].map((name, at) => {
      const team = at < 2 ? 1 : null;
      return { player: at + 1, pass: `pass ${at}`, name, team, pupil: null, place: null };
    });
    const old = JSON.stringify({ ...stored(), format, players });
    await first.clock.run(first.storage.replace("room.json", new TextEncoder().encode(old)));
    await (await first.restart()).stop();
    expect(stored().players.map(({ name }) => name)).toEqual([
      teamName(1),
      second,
      "Red",
      { code: "tablets.player", values: { number: 4 } },
    ]);
  }
});

describe("the children of a table that has finished keep their result", () => {
  async function oneFinished() {
    const room = await withDevices(["Ada", "Ben", "Cy", "Dev"]);
    const { games } = await room.start("tables", { ...QUICK, tableSize: 2 });
    await room.teacher.ask("game.end", { game: games[0] });
    return { ...room, games };
  }
  const expectUnmoved = ({ devices, games, registry }) => {
    expect(devices.map(gameOn)).toEqual([games[0], games[0], games[1], games[1]]);
    expect(registry.get(games[1]).sides).toHaveLength(2);
  };

  test("through Pause all and Resume all", async () => {
    const room = await oneFinished();
    await toAll(room, "game.pause");
    await toAll(room, "game.resume");
    expectUnmoved(room);
  });

  test("through a restart", async () => {
    const first = await oneFinished();
    const room = { ...first, ...(await first.restart()), devices: [] };
    for (const { token } of first.devices) room.devices.push(await room.join(null, token));
    await toAll(room, "game.resume");
    expectUnmoved(room);
  });

  test("once it is put away, and a latecomer still gets a seat", async () => {
    const room = await oneFinished();
    await room.teacher.ask("game.close", { game: room.games[0] });
    await toAll(room, "game.pause");
    await toAll(room, "game.resume");
    const late = await room.join({ pupil: room.id.Eve });
    expect(late.parts.player.place).toMatchObject({ game: room.games[1], seat: 2 });
  });
});

describe("another class is chosen on Today", () => {
  async function twoClasses() {
    const room = await withDevices(["Ada", "Ben"]);
    const next = await addClass(room, "6a", ["Kim", "Lou"]);
    const choose = async (classId) => {
      await room.teacher.ask("lesson.choose", { classId });
      await room.clock.pass(300);
    };
    return { ...room, next, choose };
  }

  test.each(["everyone", "whiteboards"])(
    "after %s, the emptied room offers its names, and the old result has gone",
    async (activity) => {
      const room = await twoClasses();
      const { teacher, next } = room;
      const { game } = await room.start(activity, QUICK);
      await teacher.ask("game.end", { game });
      await room.choose(next.classId);
      await teacher.ask("room.clear");
      expect([teacher.parts.featured, teacher.parts.games.running]).toEqual([null, []]);

      const kim = await room.join();
      expect(offered(kim)).toEqual(["Kim", "Lou"]);
      await kim.ask("player.join", { pupil: next.pupils[0].id });
      await room.start("everyone", { ...QUICK, classId: next.classId });
      await findLine(room, kim);
      const { players } = await teacher.ask("report.get", { classId: next.classId });
      expect(players.find(({ name }) => name === "Kim").right).toBe(1);
    },
  );

  test("idle devices ask who is playing, and forget nobody until they are told", async () => {
    const { teacher, classId, devices, next, choose, start } = await twoClasses();
    const { game } = await start("everyone", QUICK);
    await teacher.ask("game.end", { game });
    await choose(next.classId);
    expect(devices[0].parts.player).toMatchObject({ name: null, place: null });
    expect(offered(devices[0])).toEqual(["Kim", "Lou"]);
    await devices[0].ask("player.join", { pupil: next.pupils[0].id });
    expect(devices[0].parts.player).toMatchObject({ name: "Kim", place: null });
    await choose(classId);
    expect(devices.map(({ parts }) => parts.player.name)).toEqual([null, "Ben"]);
  });

  test.each([null, "game.pause", "game.end"])(
    "in mid-lesson (after %s), its children stay and a latecomer is offered their class",
    async (step) => {
      const { teacher, classId, devices, next, choose, join } = await twoClasses();
      const plan = { activity: "everyone", settings: QUICK.settings, quickFacts: "tablets" };
      const [game] = (await teacher.ask("lesson.start", { classId, plan })).games;
      if (step) await teacher.ask(step, { game });
      await choose(next.classId);
      expect(devices.map((device) => ownSeat(device).name)).toEqual(["Ada", "Ben"]);
      expect(offered(await join())).toEqual(["Cy", "Dev", "Eve", "Fay"]);
    },
  );
});

describe("Gia has played as Hugo, through to quick facts", () => {
  async function answer({ clock }, device, count) {
    const { gameId: game, number: done } = device.parts.quickFacts;
    for (let number = done + 1; number <= done + count; number++) {
      await device.ask("play.factShow", { game, number });
      await clock.pass(1000);
      const [table, by] = device.parts.quickFacts.question;
      await device.ask("play.factAnswer", { game, number, typed: table * by });
      await clock.pass(1000);
    }
  }

  describe.each([
    ["a guest", null, 0],
    ["Gia", "Gia", 0],
    ["Gia, with answers", "Gia", 2],
    ["Ivy, with answers", "Ivy", 2],
  ])("and Hugo as %s", (_, tapped, answered) => {
    test.each(["Gia", "Hugo"])(
      "the answers go with the child (%s is put right first)",
      async (first) => {
        const room = await withDevices(["Hugo"], { pupils: ["Gia", "Hugo", "Ivy"] });
        const { teacher, id, clock, registry } = room;
        const gia = room.devices[0];
        const hugo = await room.join(tapped ? { pupil: id[tapped] } : { name: "Me" });
        const { game } = await room.start("everyone", QUICK);
        await findLine(room, gia);
        await teacher.ask("game.end", { game });
        const facts = await nextRound(teacher, { activity: "quick-facts", on: "tablets" });
        await clock.pass(300);
        await answer(room, gia, 10);
        if (answered) await answer(room, hugo, answered);

        const corrections = [
          { player: 1, pupil: id.Gia },
          { player: 2, pupil: id.Hugo },
        ];
        if (first === "Hugo") corrections.reverse();
        for (const correction of corrections) await teacher.ask("room.identify", correction);
        await clock.pass(300);
        expect(gia.parts.quickFacts.phase).toBe("done");
        await answer(room, hugo, 3 - answered);

        expect(await creditsIn(room, game)).toEqual([id.Gia]);
        const credits = await creditsIn(room, facts.game);
        const countOf = (name) => credits.filter((pupil) => pupil === id[name]).length;
        expect(["Gia", "Hugo", "Ivy"].map(countOf)).toEqual([10, 3, 0]);
        const seated = registry.get(facts.game).names.seats;
        expect(seated.toSorted()).toEqual(["Gia", "Hugo", "Ivy"]);
      },
    );
  });
});

describe("Battle Dice", () => {
  test("in a pause, Start gives only the latecomer a match, and the pairs stay", async () => {
    const room = await withDevices(["Ada", "Ben", "Cy", "Dev"], {
      pupils: ["Ada", "Ben", "Cy", "Dev", "Eve"],
    });
    const { teacher, classId, id, devices } = room;
    const mark = (absent) => teacher.ask("pupil.absent", { classId, pupilId: id.Eve, absent });
    await mark(true);
    const first = await room.start("battle-dice", DICE);
    await toAll(room, "game.pause");
    const places = devices.map(gameOn);
    expect(places.toSorted()).toEqual(first.games.flatMap((game) => [game, game]).toSorted());

    await mark(false);
    const eve = await room.join({ pupil: id.Eve });
    const { games, lesson } = await room.start("battle-dice", DICE);
    await toAll(room, "game.resume");
    expect([games, lesson]).toEqual([[gameOn(eve)], first.lesson]);
    expect(devices.map(gameOn)).toEqual(places);
    expect(teacher.parts.games.running.map(({ paused }) => paused)).toEqual([false, false, false]);
  });

  test("with no class, it starts while the tables are paused", async () => {
    const room = await withDevices(["Ada", "Ben", "Cy", "Dev"], { guests: true });
    await room.start("tables", { ...QUICK, tableSize: 2 });
    await toAll(room, "game.pause");
    const { games } = await room.start("battle-dice", DICE);
    await room.clock.pass(300);
    const twice = games.flatMap((game) => [game, game]);
    expect(room.devices.map(gameOn).toSorted()).toEqual(twice.toSorted());
  });
});
