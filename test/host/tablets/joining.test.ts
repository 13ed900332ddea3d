import { expect, onTestFinished, test } from "vitest";
import { MIXED } from "../../support/brute-force.ts";
import { joinDevice, openRoom, raceOn, rightClaim } from "../../support/room.ts";
import { phaseIs, quickGame, runningHost } from "../../support/show.ts";
import { startLesson } from "../../support/start.ts";
import { stillRoom } from "../../support/still-room.ts";

const refusal = (reason) => ({ reason });
const names = ({ parts }) => parts.room.players.map(({ name }) => name);
const scores = ({ parts }) => parts.tribulationNotes.seats.map(({ score }) => score);

/** Two devices in a buzzer game, and the first has the floor. */
async function onTheFloor() {
  const room = await stillRoom();
  const other = await quickGame(room.teacher, { grid: MIXED });
  const game = await quickGame(room.teacher, { seats: [{}, {}], grid: MIXED });
  const ada = await room.join({ name: "Ada", place: { game, seat: 0 } });
  const bob = await room.join({ name: "Bob", place: { game, seat: 1 } });
  const turnAndBuzz = async () => {
    await room.teacher.ask("tribulation.turn", { game });
    await room.clock.pass(1000);
    await ada.ask("play.press", { ...raceOn(ada), at: ada.ownTime() });
    await room.clock.pass(300);
  };
  await turnAndBuzz();
  return { ...room, game, other, ada, bob, turnAndBuzz };
}

test("Sam, sam and Sam are told apart", async () => {
  const { join, teacher, clock } = await stillRoom();
  const sams = [];
  for (const name of ["Sam", "sam ", "Sam"]) sams.push(await join({ name }));
  await clock.pass(300);
  expect(names(teacher)).toEqual(["Sam", "sam 2", "Sam 3"]);
  expect(sams.map(({ parts }) => parts.player.name)).toEqual(names(teacher));
});

test("a reload in mid-round keeps the seat, and a claim sent twice scores once", async () => {
  const { ada, join, teacher } = await onTheFloor();
  const claim = rightClaim(ada);
  const again = await join(undefined, { token: ada.token, code: undefined });
  expect([ada.parts.player, again.parts.tribulation.you]).toEqual(["replaced", 0]);
  await expect(ada.ask("play.claim", claim)).rejects.toMatchObject(refusal("no-seat"));
  await again.ask("play.claim", claim);
  await expect(again.ask("play.claim", claim)).rejects.toMatchObject(refusal("no-floor"));
  expect(scores(teacher)).toEqual([1, 0]);
});

test("a claim that arrives after the next disk is refused, with no penalty", async () => {
  const { ada, teacher, game, turnAndBuzz } = await onTheFloor();
  const late = rightClaim(ada);
  await teacher.ask("tribulation.pass", { game });
  await turnAndBuzz();
  await expect(ada.ask("play.claim", late)).rejects.toMatchObject(refusal("too-late"));
  await ada.ask("play.claim", rightClaim(ada));
  expect(scores(teacher)).toEqual([1, 0]);
});

test("a device acts for its own seat and no other", async () => {
  const { ada, bob, teacher, game, other } = await onTheFloor();
  for (const [type, body, reason] of [
    ["play.claim", { ...rightClaim(ada), seat: 0 }, "not-your-floor"],
    ["play.touch", { ...raceOn(ada), seat: 0 }, "not-your-floor"],
    ["play.press", { game: other, window: 0, at: 0 }, "no-seat"],
    ["player.join", { place: { game, seat: 0 } }, "seated"],
    ["player.leave", {}, "seated"],
  ]) {
    await expect(bob.ask(type, body)).rejects.toMatchObject({ reason });
  }
  expect(scores(teacher)).toEqual([0, 0]);
});

test("a child who arrives at the fifth disk of a buzzer game takes a team", async () => {
  const { teacher, game, turnAndBuzz, join, clock } = await onTheFloor();
  for (let disk = 2; disk <= 5; disk++) {
    await teacher.ask("tribulation.pass", { game });
    await turnAndBuzz();
  }
  const late = await join({ name: "Cy" });
  expect(late.parts.player.offers.games[0].seats.map(({ name }) => name)).toEqual(["Red", "Blue"]);
  await late.ask("player.join", { place: { game, seat: 0 } });
  await late.ask("play.claim", rightClaim(late));
  await clock.settle();
  expect([late.parts.tribulation.disksLeft, scores(teacher)]).toEqual([45, [1, 0]]);
});

test("a locked room takes nobody new, and lets its own players back", async () => {
  const { ada, teacher, join } = await onTheFloor();
  await teacher.ask("room.lock", { locked: true });
  await expect(join({ name: "Cy" })).rejects.toMatchObject(refusal("room-locked"));
  expect((await join(undefined, { token: ada.token })).parts.player.name).toBe("Ada");
});

test("the teacher renames, moves and removes a player", async () => {
  const { bob, teacher, game, clock } = await onTheFloor();
  await teacher.ask("room.rename", { player: 2, name: " ada" });
  await teacher.ask("room.move", { player: 2, place: { game, seat: 0 } });
  expect([bob.parts.player.name, bob.parts.tribulation.you]).toEqual(["ada 2", 0]);
  await teacher.ask("room.remove", { player: 2 });
  await clock.settle();
  expect([bob.parts.player, bob.parts.tribulation, names(teacher)]).toEqual([
    "code",
    null,
    ["Ada"],
  ]);
  await expect(bob.ask("player.knock", { token: bob.token })).rejects.toMatchObject(
    refusal("need-code"),
  );
});

test("emptying the room erases its names, and the old code stops working", async () => {
  const { teacher, join, storage, ada } = await onTheFloor();
  const saved = () => storage.text("room.json");
  expect(saved()).toContain("Ada");
  expect(saved()).not.toContain(ada.token);
  await teacher.ask("room.clear");
  expect(saved()).not.toContain("Ada");
  await expect(join({ name: "Cy" })).rejects.toMatchObject(refusal("wrong-code"));
});

test("guessing is throttled across sockets, and shuts no player out", async () => {
  const { join, clock, ada } = await onTheFloor();
  for (let guess = 0; guess < 10; guess++) {
    await expect(join({}, { code: `00000${guess}` })).rejects.toMatchObject(refusal("wrong-code"));
  }
  await expect(join({ name: "Cy" })).rejects.toMatchObject(refusal("too-many-guesses"));
  expect((await join(undefined, { token: ada.token })).parts.player.name).toBe("Ada");
  await clock.pass(60_000);
  expect((await join({ name: "Cy" })).parts.player.name).toBe("Cy");
});

test("after the host is killed and restarted, each child is back with seat and score", async () => {
  const host = await runningHost();
  const teacher = await host.connect();
  const { code } = await openRoom(teacher);
  const devices = [];
  for (const name of ["Ada", "Bob"]) {
    devices.push(await joinDevice({ port: host.port, code, choice: { name } }));
  }
  onTestFinished(() => devices.forEach((device) => device.close()));
  const settings = { countdownSeconds: 0, huntSeconds: 300 };
  const { game } = await startLesson(teacher, "everyone", { settings });
  await teacher.request("tribulation.turn", { game });
  await devices[1].until(phaseIs("race"));
  await devices[1].request("play.claim", rightClaim(devices[1]));

  await host.stop("SIGKILL");
  await runningHost({ dataDir: host.dataDir, port: host.port });
  const back = devices.map((device) =>
    device.until(({ tribulation: view }) => view?.paused && view.seats[0]),
  );
  expect(await Promise.all(back)).toMatchObject([
    { name: "Ada", score: 0 },
    { name: "Bob", score: 3 },
  ]);
});
