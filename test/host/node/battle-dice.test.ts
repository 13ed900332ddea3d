import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { range } from "../../../host/rules/lists.ts";
import { deviceIn, makeMove, nextMove, playMatch } from "../../support/dice-table.ts";
import { runningHost } from "../../support/show.ts";
import { arduinoForTest } from "../../support/wired-kit.ts";
import { startLesson, startSeats } from "../../support/start.ts";

async function match(settings, options) {
  const host = await runningHost(options);
  const teacher = await host.connect();
  const { game } = await startLesson(teacher, "battle-dice", { dice: settings, seed: 7 });
  await teacher.until(({ dice }) => dice);
  return { host, teacher, game };
}

async function roomOf(count) {
  const host = await runningHost({ seed: 3 });
  const teacher = await host.connect();
  await teacher.request("room.open", {});
  const { code } = await teacher.until(({ invitation }) => invitation);
  const devices = await Promise.all(range(1, count).map((n) => deviceIn(host, code, n)));
  return { host, teacher, devices };
}

const pair = (teacher, dice = {}, classId = null) =>
  startLesson(teacher, "battle-dice", { classId, dice: { mode: "tablets", ...dice } });

const joinAll = (devices) =>
  Promise.all(devices.map((device, n) => device.request("player.join", { name: `Child ${n}` })));

async function playUntil(teacher, phase) {
  while (teacher.parts.dice.phase !== phase) await makeMove(teacher);
}

async function reveal(teacher) {
  const { gameId: game, step } = teacher.parts.dice;
  await teacher.request("dice.reveal", { game, step });
  return teacher.until(({ dice }) => dice.step > step && dice);
}

const idsOf = (cards) => cards.map(({ id }) => id);
const hands = ({ sides }) => sides.map(({ hand }) => idsOf(hand));
const cardsSentTo = (page) =>
  new Set(
    Array.from(JSON.stringify(page.received).matchAll(/"id":(\d+),"value"/g), ([, id]) => +id),
  );

test("undo takes a battle back, and the same cards are drawn again", async () => {
  const { teacher, game } = await match({ mode: "show", products: "shown" });
  const start = teacher.parts.dice;
  await playUntil(teacher, "showdown");
  await reveal(teacher);
  const second = await reveal(teacher);

  for (const _ of range(1, 3)) await teacher.request("game.undo", { game });
  const back = await teacher.until(({ dice }) => !dice.canUndo && dice);
  expect(back).toEqual({ ...start, step: back.step });
  await expect(teacher.request("dice.move", { game, move: nextMove(start) })).rejects.toMatchObject(
    { reason: "stale" },
  );
  await playUntil(teacher, "showdown");
  await reveal(teacher);
  expect(hands(await reveal(teacher))).toEqual(hands(second));
});

test("a match killed in mid-product comes back paused, as it was", async () => {
  const { host, teacher, game } = await match({ mode: "show", dice: [4, 10, 20] });
  await playUntil(teacher, "showdown");
  await reveal(teacher);
  await reveal(teacher);
  await teacher.request("dice.move", { game, move: { type: "choose", seat: 1, fighter: 2 } });
  await makeMove(teacher);
  const before = await makeMove(teacher, "dice.move", { product: 999 });
  expect(before.sides[before.turn].attack).toMatchObject({ slips: [999], power: null });
  await host.stop("SIGKILL");

  const journal = readFileSync(join(host.dataDir, "games", `${game}.journal`), "utf8");
  expect(journal).not.toContain(before.sides[0].name);
  const again = await (await runningHost({ dataDir: host.dataDir })).connect();
  const isStill = ({ fighters }) => fighters.map((one) => ({ ...one, choosable: false }));
  expect(await again.until(({ dice }) => dice)).toEqual({
    ...before,
    paused: true,
    mover: null,
    actions: ["game.undo", "game.resume", "game.end", "game.close"],
    sides: before.sides.map((side) => ({ ...side, fighters: isStill(side) })),
  });
  await expect(again.request("dice.move", { game, move: nextMove(before) })).rejects.toMatchObject({
    reason: "paused",
  });
  await again.request("game.resume", { game });
  expect(await again.until(({ dice }) => !dice.paused && dice)).toEqual(before);
  await playUntil(again, "showdown");
  const report = await again.request("report.get", { classId: null, game });
  expect(report).toMatchObject({ right: 4, wrong: 1 });
});

test("the reveal button settles a battle, and the digits show the fighter just hit", async () => {
  const arduino = await arduinoForTest();
  const { teacher } = await match({ mode: "show", dice: [20, 20] }, { board: arduino.path });
  await teacher.until(({ boards }) => boards.connected[0].state === "live");
  const { leader, sides } = teacher.parts.dice;
  await expect.poll(() => arduino.leds.lamps.indexOf(true)).toBe(leader);

  await playUntil(teacher, "showdown");
  expect(teacher.parts.dice.hit).toBeNull();
  await arduino.tap(6);
  const left = sides[1].fighters[0].rolled - 1;
  expect(await teacher.until(({ dice }) => dice.hit)).toEqual({
    seat: 1,
    fighter: 0,
    hitPointsLeft: left,
  });
  await expect.poll(() => arduino.leds.digits).toBe(String(left));

  // A press within a second of the blow is a double tap, so it takes several to deal.
  while (teacher.parts.dice.battle === 1) await arduino.tap(6);
  expect(teacher.parts.dice).toMatchObject({ battle: 2, phase: "cards", turn: 1 - leader });
});

test("fifteen pairs play at once, and no screen is sent a card that is secret from it", async () => {
  const { host, teacher, devices } = await roomOf(30);
  const projector = await host.connect("projector");
  await joinAll(devices);
  const { games } = await pair(teacher, { dice: [4] });
  const views = await Promise.all(devices.map((device) => device.until(({ dice }) => dice)));
  const seated = games.map((game) => views.filter(({ gameId }) => gameId === game).length);
  expect(seated).toEqual(Array(15).fill(2));

  for (const game of games) {
    await teacher.request("game.feature", { game });
    await projector.until(({ dice }) => dice?.gameId === game);
  }
  expect([...cardsSentTo(projector), ...cardsSentTo(teacher)]).toEqual([]);
  for (const [n, device] of devices.entries()) {
    const own = views[n].sides.find(({ yours }) => yours);
    expect([own.name, [...cardsSentTo(device)]]).toEqual([`Child ${n}`, idsOf(own.hand)]);
  }

  const leader = devices.find(({ parts }) => nextMove(parts.dice));
  const theirs = { game: leader.parts.dice.gameId, move: nextMove(leader.parts.dice) };
  const rival = devices.find((one) => one !== leader && one.parts.dice.gameId === theirs.game);
  const stranger = devices.find((one) => one.parts.dice.gameId !== theirs.game);
  const reasons = await Promise.all(
    [
      rival.request("play.dice", theirs),
      teacher.request("dice.move", theirs),
      stranger.request("play.dice", theirs),
    ].map((request) => request.catch(({ reason }) => reason)),
  );
  expect(reasons).toEqual(["not-your-side", "not-your-side", "no-seat"]);

  const endings = await Promise.all(devices.map(playMatch));
  const listed = await teacher.until(
    ({ diceMatches }) => diceMatches.every(({ over }) => over) && diceMatches,
  );
  for (const { gameId, winner } of endings)
    expect(listed.find((one) => one.gameId === gameId).winner).toBe(winner);
  const watched = projector.received.flatMap(({ name, value }) => (name === "dice" && value) || []);
  const attacks = watched.flatMap(({ sides }) => sides.flatMap((side) => side.attack?.cards ?? []));
  expect(cardsSentTo(projector)).toEqual(new Set(idsOf(attacks)));

  const next = await pair(teacher);
  await teacher.until(({ diceMatches }) => diceMatches[0]?.gameId === next.games[0]);
  await Promise.all(devices.map((one) => one.until(({ dice }) => dice?.phase === "cards")));
});

test("an odd one out plays the computer, and a latecomer disturbs nobody", async () => {
  const { teacher, devices } = await roomOf(4);
  await expect(pair(teacher)).rejects.toThrow("Nobody has joined");
  await joinAll(devices.slice(0, 3));
  const { games } = await pair(teacher);
  await expect(pair(teacher)).rejects.toThrow("still in a game");

  await devices[3].request("player.join", { name: "Late" });
  await pair(teacher, { mode: "shared-tablet" });
  const { sides } = await devices[3].until(({ dice }) => dice);
  expect(sides).toMatchObject([
    { name: "Late", yours: true },
    { name: "Partner", yours: true },
  ]);
  const listed = await teacher.until(({ diceMatches }) => diceMatches.length === 3 && diceMatches);
  expect(listed[1].names[1]).toBe("Computer (medium)");
  expect(listed.some(({ paused }) => paused)).toBe(false);
  expect(teacher.parts.featured.id).toBe(games[0]);
});

test("a class plays under its pupils' names, without the absent", async () => {
  const { teacher, devices } = await roomOf(2);
  const names = ["Ada", "Alan", `Pablo ${"Diego José ".repeat(5)}Picasso`];
  const { classId } = await teacher.request("class.add", { name: "5b", names });
  const { pupils } = await teacher.until(({ school }) => school.classes[0]);
  await teacher.request("pupil.absent", { classId, pupilId: pupils[1].id, absent: true });
  const start = () => pair(teacher, { dice: [4] }, classId);
  expect((await start()).games).toHaveLength(1);
  await expect(start()).rejects.toThrow("still in a match");
  await devices[0].request("player.join", { pupil: pupils[0].id });
  await devices[1].request("player.join", { pupil: pupils[2].id });
  await Promise.all(devices.map(playMatch));

  // The devices are known by now, so pairing them again counts for the class too.
  await pair(teacher, { dice: [4] });
  await Promise.all(devices.map((one) => one.until(({ dice }) => dice?.phase === "cards")));
  await Promise.all(devices.map(playMatch));
  const { games, players } = await teacher.request("report.get", { classId });
  expect([games, players.map(({ name }) => name)]).toEqual([2, [names[0], names[2]]]);
});

test("in a class's show the speaker changes with every battle", async () => {
  const teacher = await (await runningHost()).connect();
  const names = range(1, 6).map((n) => `Pupil ${n}`);
  const { classId } = await teacher.request("class.add", { name: "5b", names });
  await startLesson(teacher, "battle-dice", {
    classId,
    dice: { mode: "show", dice: [20, 20, 20] },
  });
  const speakers = [];
  for (const _ of range(1, 3)) {
    const { sides } = await teacher.until(({ dice }) => dice);
    speakers.push(...sides.map(({ speaker }) => speaker));
    await playUntil(teacher, "showdown");
    await reveal(teacher);
    if (teacher.parts.dice.phase !== "over") await reveal(teacher);
  }
  expect(new Set(speakers)).toEqual(new Set(names));
  const { players } = await teacher.request("report.get", { classId });
  expect(players.map(({ right }) => right)).toEqual([1, 1, 1, 1, 1, 1]);
});

test.each([
  ["tablets", false],
  ["show", true],
])("a match in the mode %s that loses the projector is paused: %s", async (mode, paused) => {
  const { teacher, devices } = await roomOf(2);
  await joinAll(devices);
  const { game } = await pair(teacher, { mode });
  await startSeats(teacher, { seats: [{}, {}] });
  const { running } = await teacher.until(({ games }) => games.running.length === 2 && games);
  expect(running.find(({ id }) => id === game).paused).toBe(paused);
});
