import { describe, expect, test } from "vitest";
import { classroom, creditsIn, DAY_MS, findLine, numberOf } from "../../support/classroom.ts";
import { ownSeat, QUICK } from "../../support/classroom.ts";
import { addClass } from "../../support/lesson.ts";
import { raceOn, rightClaim } from "../../support/room.ts";
import { lessonOn, startLesson, startSeats } from "../../support/start.ts";

const dice = (mode) => ({ dice: { mode } });
const offered = ({ parts }) => parts.player.offers.pupils.map(({ name }) => name);
const seatsOffered = ({ parts }) =>
  (parts.player.offers?.games ?? []).flatMap(({ seats }) => seats.map(({ name }) => name));
const standings = ({ teacher }) =>
  teacher.parts.tribulationNotes.seats.map(({ name, score }) => `${name} ${score}`);
const handsOn = ({ parts }) => parts.dice?.sides.flatMap(({ name, hand }) => (hand ? name : []));

/** Devices that have picked these names from the class's list or, as guests, have typed them. */
async function withDevices(names, { guests = false } = {}) {
  const room = await classroom();
  const { teacher, classId, id, join } = room;
  const playing = guests ? null : classId;
  await teacher.ask("lesson.choose", { classId: playing });
  const devices = [];
  for (const name of names) devices.push(await join(guests ? { name } : { pupil: id[name] }));
  const start = (activity, wish = {}) =>
    startLesson(teacher, activity, { classId: playing, ...wish });
  return { ...room, devices, start };
}

async function everyone(names, options?) {
  const room = await withDevices(names, options);
  const { game } = await room.start("everyone", QUICK);
  return { ...room, game };
}

test("a pupil who picked her name and played Everyone plays is credited, and then erased", async () => {
  const room = await everyone(["Ada", "Ben"]);
  const { teacher, classId, id, game, devices, storage, clock } = room;
  await findLine(room, devices[0]);
  const { players } = await teacher.ask("report.get", { classId });
  expect(players.find(({ name }) => name === "Ada").right).toBe(1);
  const { id: lesson } = lessonOn(teacher, game);
  await teacher.ask("lesson.close", { lesson });
  await teacher.ask("pupil.rename", { classId, pupilId: id.Ada, name: "Adah" });
  await teacher.ask("pupil.delete", { classId, pupilId: id.Ada });
  await clock.pass(300);
  await teacher.ask("lesson.open", { lesson });
  const all = storage.everything() + JSON.stringify([teacher, ...devices].map((one) => one.parts));
  expect(all).not.toMatch(new RegExp(`Ada|${id.Ada}`));
  expect(standings(room)).toEqual(["(deleted) 3", "Ben 0"]);
});

test("a name corrected in mid-game changes on the tablet, its seat and the teacher's list", async () => {
  const room = await everyone(["Ada"]);
  const { teacher, classId, id, devices, clock } = room;
  const waiting = await room.join();
  await teacher.ask("pupil.rename", { classId, pupilId: id.Ada, name: "Adah" });
  await teacher.ask("pupil.rename", { classId, pupilId: id.Ben, name: "Benji" });
  await clock.pass(300);
  const names = [devices[0].parts.player, ownSeat(devices[0]), teacher.parts.room.players[0]];
  expect(names.map(({ name }) => name)).toEqual(["Adah", "Adah", "Adah"]);
  expect(offered(waiting)).toContain("Benji");
});

test("a pupil who is marked absent is at no device and on no list, and later has her score back", async () => {
  const room = await everyone(["Ada", "Ben"]);
  const { teacher, classId, id, devices, clock } = room;
  await findLine(room, devices[0]);
  const mark = (absent) => teacher.ask("pupil.absent", { classId, pupilId: id.Ada, absent });
  await mark(true);
  await clock.pass(300);
  expect([devices[0].parts.tribulation, offered(devices[0])[0]]).toEqual([null, "Cy"]);
  await mark(false);
  await devices[0].ask("player.join", { pupil: id.Ada });
  expect(ownSeat(devices[0])).toMatchObject({ name: "Ada", score: 3 });
});

test("a team that a child taps without typing a name stays a team, open to all", async () => {
  const room = await withDevices([], { guests: true });
  const { teacher, join } = room;
  const seats = ["Owls", "Foxes", "Hares"].map((name) => ({ name }));
  const game = await startSeats(teacher, { ...QUICK, seats });
  await join({ place: { game, seat: 0 } });
  expect(seatsOffered(await join())).toEqual(["Owls", "Foxes", "Hares"]);
  await teacher.ask("room.rename", { player: 1, name: "Ada" });
  await teacher.ask("room.remove", { player: 1 });
  expect(standings(room)).toEqual(["Owls 0", "Foxes 0", "Hares 0"]);
});

describe("a classmate's name", () => {
  test("can be given back before the first disk, and leaves no seat behind", async () => {
    const room = await everyone(["Ben"]);
    const { id, devices, clock } = room;
    const [cy, ben] = [devices[0], await room.join()];
    expect([cy.parts.player.actions, offered(ben).includes("Ben")]).toEqual([
      ["player.leave"],
      false,
    ]);
    await cy.ask("player.leave");
    await clock.pass(200);
    await cy.ask("player.join", { pupil: id.Cy });
    await ben.ask("player.join", { pupil: id.Ben });
    await findLine(room, cy);
    expect([standings(room), cy.parts.player.actions]).toEqual([["Cy 3", "Ben 0"], []]);
    await expect(cy.ask("player.leave")).rejects.toMatchObject({ reason: "seated" });
  });

  test("is put right by the teacher later, and the answers go to those who gave them", async () => {
    const room = await everyone(["Ben", "Ada"]);
    const { teacher, id, devices, game } = room;
    const [cy, ben] = [devices[0], await room.join({ name: "Ben" })];
    await findLine(room, cy);
    await findLine(room, ben);
    await teacher.ask("room.identify", { player: await numberOf(room, ben), pupil: id.Ben });
    expect(cy.parts.player.name).toBe("Player 1");
    await teacher.ask("room.identify", { player: 1, pupil: id.Cy });
    expect(standings(room)).toEqual(["Cy 3", "Ada 0", "Ben 1"]);
    expect(await creditsIn(room, game)).toEqual([id.Cy, id.Ben]);
  });

  test("does not carry off what its owner had scored before", async () => {
    const room = await everyone(["Ben", "Ada"]);
    const { teacher, id, devices, game } = room;
    await findLine(room, devices[0]);
    await teacher.ask("room.remove", { player: 1 });
    await room.join({ pupil: id.Ben });
    await teacher.ask("room.identify", { player: 3, pupil: id.Cy });
    await room.clock.pass(200);
    expect(standings(room)).toEqual(["Ben 3", "Ada 0", "Cy 0"]);
    expect(await creditsIn(room, game)).toEqual([id.Ben]);
  });

  test("in a team game is put right by moving the device to its own child's team", async () => {
    const room = await classroom();
    const { teacher, classId } = room;
    await startLesson(teacher, "buzzer", { classId, ...QUICK });
    const [[tapped], [real]] = teacher.parts.school.classes[0].teams.map(({ pupils }) => pupils);
    const device = await room.join({ pupil: tapped });
    await teacher.ask("room.identify", { player: 1, pupil: real });
    expect(device.parts.tribulation.you).toBe(1);
    expect((await room.join({ pupil: tapped })).parts.tribulation.you).toBe(0);
  });
});

describe("a spare tablet that is merged into Ben", () => {
  async function spareScored() {
    const room = await everyone(["Ada", "Ben"], { guests: true });
    room.devices[1].close();
    const spare = await room.join({ name: "Spare" });
    await findLine(room, spare);
    const merge = () => room.teacher.ask("room.replace", { player: 3, old: 2 });
    return { ...room, spare, merge };
  }

  test("leaves him its points and no empty seat, however much is undone", async () => {
    const room = await spareScored();
    const { teacher, game, spare, clock } = room;
    await teacher.ask("tribulation.pass", { game });
    await room.merge();
    await teacher.ask("game.undo", { game });
    await clock.pass(300);
    expect(standings(room)).toEqual(["Ada 0", "Ben 3"]);
    expect(teacher.parts.tribulation.seatCount).toBe(2);
    await expect(spare.ask("play.claim", rightClaim(spare))).rejects.toThrow(/already scored/);
    await teacher.ask("game.undo", { game });
    await clock.pass(300);
    expect(standings(room)).toEqual(["Ada 0", "Ben 0"]);
  });

  test("does not let him score twice for the disk in play", async () => {
    const { spare, merge, clock } = await spareScored();
    await merge();
    await clock.pass(300);
    await expect(spare.ask("play.claim", rightClaim(spare))).rejects.toThrow(/already scored/);
  });
});

describe.each([false, true])("Ben's phone dies (a guest: %s)", (guests) => {
  const steps = {
    "room.replace": () => ({ player: 3, old: 2 }),
    "room.move": ({ game }) => ({ player: 3, place: { game, seat: 1 } }),
  };
  test.each(Object.keys(steps))("%s puts him on the spare, with all he scored", async (type) => {
    const room = await everyone(["Ada", "Ben"], { guests });
    const { teacher, devices, game, id } = room;
    await findLine(room, devices[1]);
    await teacher.ask("tribulation.pass", { game });
    devices[1].close();
    const spare = await room.join({ name: "Ben" });
    await findLine(room, spare);
    await teacher.ask("tribulation.pass", { game });

    await teacher.ask(type, steps[type](room));
    await teacher.ask("room.remove", { player: 2 });
    expect(ownSeat(spare)).toMatchObject({ name: "Ben", score: 6 });
    expect(teacher.parts.room.players.map(({ name }) => name)).toEqual(["Ada", "Ben"]);
    expect(await creditsIn(room, game)).toEqual(Array(2).fill(guests ? null : id.Ben));
    expect(JSON.stringify(teacher.parts)).not.toContain("Ben 2");

    for (const device of [devices[0], spare]) await findLine(room, device);
    expect(teacher.parts.tribulation.phase.name).toBe("ready");
  });
});

test("a child who has been removed from a table does not hold up its vote", async () => {
  const room = await withDevices(["Ada", "Ben", "Cy"]);
  const { teacher, devices, clock } = room;
  await room.start("tables", { ...QUICK, tableSize: 3 });
  await teacher.ask("room.remove", { player: 3 });
  await clock.pass(500);
  for (const device of devices.slice(0, 2)) await device.ask("play.noLine", raceOn(device));
  await clock.pass(100);
  expect(devices[0].parts.tribulation.phase.result.how).toBe("agreed");
});

describe("Battle Dice", () => {
  test("two to a tablet, a latecomer is offered no hand and can take none", async () => {
    const room = await withDevices(["Ada"], { guests: true });
    const { game } = await room.start("battle-dice", dice("shared-tablet"));
    const late = await room.join({ name: "Zoe" });
    expect(seatsOffered(late)).toEqual([]);
    await expect(late.ask("player.join", { place: { game, seat: 1 } })).rejects.toMatchObject({
      reason: "taken",
    });
  });

  test("a hand whose player has been removed is offered to nobody", async () => {
    const room = await withDevices(["Ada", "Ben"], { guests: true });
    await room.start("battle-dice", dice("tablets"));
    const mover = room.devices.find(({ parts }) => parts.dice.mover !== null);
    const { gameId: game, mover: seat, sides } = mover.parts.dice;
    const cards = sides[seat].hand.slice(0, 2).map(({ id }) => id);
    await mover.ask("play.dice", { game, move: { type: "play", seat, cards } });
    await room.teacher.ask("room.remove", { player: 2 });
    const late = await room.join({ name: "Zoe" });
    expect([seatsOffered(late), late.parts.dice ?? null]).toEqual([[], null]);
  });

  test("of a class's pair who share a tablet, only one device gets the hands", async () => {
    const room = await classroom(["Ada", "Ben"]);
    const { teacher, classId, id, join } = room;
    await startLesson(teacher, "battle-dice", { classId, ...dice("shared-tablet") });
    const [ada, ben] = [await join({ pupil: id.Ada }), await join({ pupil: id.Ben })];
    expect([handsOn(ada).length, handsOn(ben), ben.parts.player.watch]).toEqual([
      1,
      undefined,
      "partner",
    ]);
  });

  test.each([
    ["battle-dice", dice("show")],
    ["battle-dice", { ...dice("show"), classId: null }],
    ["battle-dice", dice("shared")],
    ["whiteboards", QUICK],
  ])("after %s %j, phones say to watch, and are in the next pairing", async (type, body) => {
    const room = await withDevices(["Ada"]);
    const { devices, clock } = room;
    devices.push(await room.join({ name: "Zoe" }));
    await room.start(type, body);
    await clock.pass(300);
    for (const device of devices) {
      expect(device.parts.player).toMatchObject({ watch: "big-screen", place: null });
      expect(seatsOffered(device)).toEqual([]);
    }
    await room.start("battle-dice", { ...dice("tablets"), classId: null });
    expect(devices.map(handsOn)).toEqual([["Ada"], ["Zoe"]]);
  });

  test.each(["tablets", "shared-tablet", "shared"])("paused, %s sends no hand", async (mode) => {
    const room = await withDevices(["Ada", "Ben"]);
    const { teacher, devices } = room;
    await room.start("battle-dice", { ...dice(mode), classId: null });
    const pages = mode === "shared" ? [teacher] : devices;
    expect(pages.flatMap(handsOn)).not.toEqual([]);
    for (const { gameId: game } of teacher.parts.diceMatches)
      await teacher.ask("game.pause", { game });
    expect(pages.flatMap(handsOn)).toEqual([]);
  });
});

describe("tables that are paused for another game", () => {
  async function tables() {
    const room = await withDevices(["Ada", "Ben", "Cy", "Dev"], { guests: true });
    const { teacher, devices, clock } = room;
    const { games } = await startLesson(teacher, "tables", { ...QUICK, tableSize: 2 });
    await clock.pass(1000);
    await devices[2].ask("play.press", { ...raceOn(devices[2]), at: clock.now() });
    await clock.pass(400);
    await devices[2].ask("play.claim", rightClaim(devices[2]));
    return { ...room, games };
  }
  async function expectAllBack({ teacher, clock, devices, games }) {
    await clock.pass(300);
    expect(teacher.parts.room.tables).toEqual(games);
    for (const game of games) await teacher.ask("game.resume", { game });
    await clock.pass(300);
    const seats = devices.map((one) => [raceOn(one).game, ownSeat(one).name, ownSeat(one).score]);
    expect(seats).toEqual([
      [games[0], "Ada", 0],
      [games[0], "Ben", 0],
      [games[1], "Cy", 1],
      [games[1], "Dev", 0],
    ]);
  }

  test.each([0, -3 * DAY_MS])("get their own children back (date moved by %i)", async (ms) => {
    const room = await tables();
    const { teacher, devices, clock } = room;
    clock.dateAt += ms;
    const { game } = await startLesson(teacher, "everyone", QUICK);
    await teacher.ask("game.end", { game });
    const late = await room.join();
    expect([...devices, late].flatMap(seatsOffered)).toEqual([]);
    await expectAllBack(room);
  });

  test("do so after a restart, and the game that they leave is paused", async () => {
    const first = await tables();
    const { game } = await startLesson(first.teacher, "everyone", QUICK);
    const room = { ...first, ...(await first.restart()), devices: [] };
    for (const { token } of first.devices) room.devices.push(await room.join(null, token));
    await room.teacher.ask("game.resume", { game });
    await expectAllBack(room);
    expect(room.registry.get(game).state.paused).toBe(true);
  });

  test("let their children join a team meanwhile", async () => {
    const room = await tables();
    const { teacher, devices, games, clock } = room;
    for (const game of games) await teacher.ask("game.pause", { game });
    const game = await startSeats(teacher, { ...QUICK, seats: [{}, {}] });
    await clock.pass(300);
    expect(seatsOffered(devices[0])).toEqual(["Red", "Blue"]);
    await devices[0].ask("player.join", { place: { game, seat: 1 } });
    await expectAllBack(room);
  });
});

describe("the next class inherits nothing", () => {
  test.each([
    ["everyone", QUICK],
    ["tables", { ...QUICK, tableSize: 2 }],
    ["battle-dice", dice("tablets")],
  ])("from %s, once the room is emptied", async (type, body) => {
    const room = await withDevices(["Ada", "Ben"]);
    await room.start(type, body);
    await room.teacher.ask("room.clear");
    const next = await room.join({ name: "Ada" });
    await room.clock.pass(300);
    expect(next.parts.player).toMatchObject({ place: null, offers: { games: [] } });
    expect(room.teacher.parts.games.running).toEqual([]);
    expect((await room.teacher.ask("lesson.earlier", { classId: room.classId })).total).toBe(1);
  });

  test("from a game that comes back after lunch, unless the teacher carries it on", async () => {
    const first = await everyone(["Ada", "Ben"], { guests: true });
    await findLine(first, first.devices[0]);
    const { teacher, join, clock } = await first.restart({ laterMs: 3 * 60 * 60 * 1000 });
    const ada = await join({ name: "Ada" });
    expect(ada.parts.player.place).toBeNull();
    await teacher.ask("game.resume", { game: first.game });
    await clock.pass(100);
    expect(ownSeat(ada).score).toBe(3);
  });

  test("from devices that the last class has left on the desks", async () => {
    const room = await withDevices(["Ada"]);
    const { classId } = await addClass(room, "6a", ["Kim", "Lou"]);
    await startLesson(room.teacher, "everyone", { ...QUICK, classId });
    await room.clock.pass(300);
    expect([offered(room.devices[0]), standings(room)]).toEqual([["Kim", "Lou"], []]);
  });
});

describe.each([-400 * DAY_MS, 400 * DAY_MS])("when the date is moved by %i ms", (ms) => {
  test("the next game still calls the devices", async () => {
    const room = await everyone(["Ada"], { guests: true });
    room.clock.dateAt += ms;
    const { game } = await startLesson(room.teacher, "everyone", QUICK);
    await room.clock.pass(100);
    expect(room.devices[0].parts.player.place.game).toBe(game);
    expect((await room.join({ name: "Ben" })).parts.player.place.game).toBe(game);
  });

  test("a power cut in that lesson keeps the room", async () => {
    const room = await withDevices(["Ada"], { guests: true });
    room.clock.dateAt += ms;
    await room.clock.pass(4000);
    room.crash();
    expect((await room.restart()).teacher.parts.room.players).toHaveLength(1);
  });

  test("between two starts, the room is forgotten", async () => {
    const room = await withDevices(["Ada"], { guests: true });
    await room.stop();
    room.clock.dateAt += ms;
    expect((await room.restart()).teacher.parts.room.players).toEqual([]);
  });
});
