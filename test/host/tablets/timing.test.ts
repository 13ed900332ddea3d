import { describe, expect, test } from "vitest";
import { MIXED } from "../../support/brute-force.ts";
import { raceOn, rightClaim } from "../../support/room.ts";
import { quickGame } from "../../support/show.ts";
import { startLesson } from "../../support/start.ts";
import { stillRoom } from "../../support/still-room.ts";

/** A live race, with a device in each of the first seats and the last seat left for a wire. */
async function race(links, settings = { tieWindowMs: 0 }) {
  const room = await stillRoom();
  const { teacher, clock } = room;
  const seats = [...links, "wire"].map(() => ({}));
  const game = await quickGame(teacher, { settings, seats, grid: MIXED });
  const devices = [];
  for (const [seat, link] of links.entries()) {
    devices.push(await room.join({ place: { game, seat } }, link));
  }
  await clock.pass(5000);
  await teacher.ask("tribulation.turn", { game });
  await clock.pass(1500);
  return { ...room, game, devices };
}

const press = (device, earlierMs = 0) =>
  void device.request("play.press", { ...raceOn(device), at: device.ownTime() - earlierMs });
const phaseOn = (page) => page.parts.tribulation.phase;
const wired = (at) => ({ at, source: "board", resolutionMs: 0.01, accuracyMs: 1 });

test("the press made first wins, though it arrives 85 ms after the other", async () => {
  const { devices, clock, projector } = await race([
    { delayMs: 2, aheadMs: -5000 },
    { delayMs: 90, aheadMs: 8e6 },
  ]);
  press(devices[1]);
  await clock.pass(3);
  press(devices[0]);
  await clock.pass(500);
  const [first, second] = projector.parts.tribulation.photoFinish.order;
  expect([first.seat, second.seat]).toEqual([1, 0]);
  expect(second.gapMs).toBeCloseTo(3, 1);
  // Nothing can show that the slow link's two ways are equal.
  expect(second.precisionMs).toBeGreaterThan(90);
});

test.each([
  [50, { name: "ready", result: { how: "tied", seats: [1, 0] } }],
  [0, { name: "claim", seat: 1 }],
])("two tablets 4 ms apart both show the result, with a %i ms window", async (window, phase) => {
  const links = [{ delayMs: 5 }, { delayMs: 40, aheadMs: 777 }];
  const { devices, clock, projector } = await race(links, { tieWindowMs: window });
  press(devices[1]);
  await clock.pass(4);
  press(devices[0]);
  await clock.pass(500);
  for (const page of [...devices, projector]) expect(phaseOn(page)).toMatchObject(phase);
});

test("a tablet, a key and a wire meet in one race, with no light or sound before it", async () => {
  const { devices, clock, teacher, projector, controls } = await race([{ delayMs: 80 }, {}]);
  const lamps = [];
  controls.attach({ on() {}, heard() {}, show: (lights) => lamps.push(lights.lamps) });
  const before = [projector, ...devices].map(({ received }) => received.length);
  press(devices[0]);
  await clock.pass(10);
  controls.emit("press", 2, wired(clock.now()));
  await clock.pass(10);
  await teacher.ask("input.press", { team: 1, at: teacher.ownTime() });
  await clock.pass(50);
  expect([projector, devices[0]].map(({ received }) => received.length)).toEqual(
    before.slice(0, 2),
  );
  expect(lamps.flat()).not.toContain("on");

  await clock.pass(300);
  const { order } = projector.parts.tribulation.photoFinish;
  expect(order.map(({ seat, gapMs }) => [seat, Math.round(gapMs)])).toEqual([
    [0, 0],
    [2, 10],
    [1, 20],
  ]);
  expect(lamps.at(-1).indexOf("on")).toBe(0);
});

test("one bad link holds the verdict up by 200 ms at most, and the console names it", async () => {
  const { devices, clock, teacher, projector } = await race([{}, { delayMs: 900 }]);
  await clock.pass(5000);
  press(devices[0]);
  await clock.pass(202);
  expect(phaseOn(projector)).toMatchObject({ name: "claim", seat: 0 });
  expect(teacher.parts.room.players.map(({ link }) => [link.grade, link.roundTripMs])).toEqual([
    ["good", 0],
    ["poor", 1800],
  ]);
});

test("backdating a press gains nothing that the link does not explain", async () => {
  const { devices, clock, projector } = await race([{ delayMs: 100 }, { delayMs: 2 }]);
  press(devices[0]);
  await clock.pass(25);
  press(devices[1], 150);
  await clock.pass(500);
  expect(phaseOn(projector)).toMatchObject({ name: "claim", seat: 0 });
});

test("the laptop's keys keep their own times when the console is slow to pass them on", async () => {
  const { clock, teacher, projector } = await race([{}]);
  const at = teacher.ownTime();
  await clock.pass(100);
  void teacher.request("input.press", { team: 0, at });
  void teacher.request("input.press", { team: 1, at: at + 60 });
  await clock.pass(100);
  expect(projector.parts.tribulation.photoFinish.order[1].gapMs).toBeCloseTo(60, 1);
});

test("a device that sleeps for two minutes is back in its seat, measured afresh", async () => {
  const { devices, clock, teacher, projector } = await race([{ delayMs: 60 }, { delayMs: 2 }]);
  const [sleeper, rival] = devices;
  sleeper.link.asleep = true;
  await clock.pass(120_000);
  // Its clock has stood still, and the page reconnects on being shown.
  Object.assign(sleeper.link, { asleep: false, aheadMs: -120_000 });
  sleeper.reconnect();
  await clock.run(sleeper.until(() => sleeper.state === "open"));
  await clock.pass(1000);
  expect([sleeper.parts.tribulation.you, teacher.parts.room.players.length]).toEqual([0, 2]);

  press(sleeper);
  await clock.pass(5);
  press(rival);
  await clock.pass(500);
  const { order } = projector.parts.tribulation.photoFinish;
  expect([order[0].seat, Math.round(order[1].gapMs)]).toEqual([0, 5]);
});

describe("Everyone plays", () => {
  async function everyone(links) {
    const room = await stillRoom();
    const { teacher, clock } = room;
    const devices = [];
    for (const link of links)
      devices.push(await room.join({ name: `Pupil ${devices.length}` }, link));
    const settings = { countdownSeconds: 0, huntSeconds: 10 };
    const { game } = await startLesson(teacher, "everyone", { settings, grid: MIXED });
    await clock.pass(5000);
    await teacher.ask("tribulation.turn", { game });
    await clock.pass(1500);
    return { ...room, game, devices };
  }
  const answer = (device, earlierMs = 0) =>
    device.request("play.claim", { ...rightClaim(device), at: device.ownTime() - earlierMs });
  /** Each different score that a device has been sent. */
  const scoresSeen = ({ received }) => [
    ...new Set(
      received
        .filter(({ name }) => name === "tribulation")
        .map(({ value }) => value?.seats[0].score ?? 0),
    ),
  ];

  test("first place goes to the earlier answer on the slower link", async () => {
    const { devices, clock, projector } = await everyone([
      { delayMs: 2, aheadMs: -5000 },
      { delayMs: 90, aheadMs: 8e6 },
    ]);
    void answer(devices[1]);
    await clock.pass(3);
    void answer(devices[0]);
    await clock.pass(500);
    expect(devices.map(scoresSeen)).toEqual([
      [0, 1],
      [0, 3],
    ]);
    expect(phaseOn(projector).result.seats).toEqual([1]);
  });

  test("backdating an answer gains nothing, and one with no time is refused", async () => {
    const { devices, clock } = await everyone([{ delayMs: 100 }, { delayMs: 2 }, { delayMs: 2 }]);
    void answer(devices[0]);
    await clock.pass(25);
    void answer(devices[1], 150);
    const untimed = { ...rightClaim(devices[2]), at: undefined };
    await expect(devices[2].ask("play.claim", untimed)).rejects.toMatchObject({
      reason: "malformed",
    });
    void answer(devices[2]);
    await clock.pass(500);
    expect(devices.map(scoresSeen)).toEqual([
      [0, 3],
      [0, 1],
      [0, 1],
    ]);
  });

  test("an answer that is on its way when the clock runs out counts", async () => {
    const { devices, clock, projector } = await everyone([{ delayMs: 90 }, { delayMs: 2 }]);
    await clock.pass(phaseOn(projector).timer.endsAt - clock.now() - 5);
    void answer(devices[0]);
    await clock.pass(30);
    await expect(clock.run(answer(devices[1]))).rejects.toThrow(/Time is up/);
    await clock.pass(500);
    expect(devices.map(scoresSeen)).toEqual([[0, 3], [0]]);
  });
});
