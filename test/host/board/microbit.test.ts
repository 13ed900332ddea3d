import { describe, expect, test } from "vitest";
import { flashFromHex } from "../../../host/board/sim/image.ts";
import { range } from "../../../host/rules/lists.ts";
import { below, pick } from "../../../host/rules/random.ts";
import { spike } from "../../support/contacts.ts";
import { Air } from "../../support/microbit/air.ts";
import { classOn, pass } from "../../support/microbit/listener.ts";
import { hexFor } from "../../support/microbit/microbit.ts";

const ids = (things) => things.map(({ id }) => id).toSorted((a, b) => a - b);
const screens = (room) => room.buzzers.map(({ screen }) => screen);

function handOut(air, rooms) {
  for (const room of rooms) room.isOpen = true;
  pass(air, rooms, 1000);
  for (const room of rooms) for (const buzzer of room.buzzers) buzzer.tap();
  const isIn = (room) => room.presses.length >= Math.min(40, room.buzzers.length);
  pass(air, rooms, 5000, () => rooms.every(isIn));
  for (const room of rooms) room.isOpen = false;
  pass(air, rooms, 300);
  for (const room of rooms) room.presses.length = 0;
}

function ready(buzzers, { loss = 0.1, seed = 1, ...options } = {}) {
  const air = new Air({ seed, loss });
  const room = classOn(air, { buzzers, ...options });
  handOut(air, [room]);
  return { air, room, run: (ms, done?) => pass(air, [room], ms, done) };
}

/** Everybody presses within 10 ms. Checks what has come by the time the receiver says that all has. */
function expectFairRace(air, rooms, racers = (room) => room.buzzers) {
  const pressedAt = new Map();
  for (const room of rooms) {
    room.presses.length = room.answers.length = 0;
    for (const buzzer of racers(room)) pressedAt.set(buzzer.id, buzzer.tap(10 * air.random()));
  }
  pass(air, rooms, 10);
  for (const room of rooms) room.say(0x0a, 7);
  pass(air, rooms, 1000, () => rooms.every(({ answers }) => answers.length > 0));
  pass(air, rooms, 150);
  for (const room of rooms) {
    expect(ids(room.presses)).toEqual(ids(racers(room)));
    expect(room.answers).toMatchObject([{ token: 7, presses: room.presses.length }]);
    const errors = room.presses.map(({ id, ms }) => ms - pressedAt.get(id));
    expect(Math.max(...errors) - Math.min(...errors)).toBeLessThan(0.1);
  }
}

describe("a race", () => {
  test("of 40 is heard whole and stamped within 0.1 ms, and a 41st waits for a free slot", () => {
    const { air, room, run } = ready(41);
    const [extra] = room.buzzers.filter(({ id }) => !room.live.includes(id));
    expect(room.live).toHaveLength(40);
    expect(extra.screen).toBe("lost");
    const playing = room.buzzers.filter((buzzer) => buzzer !== extra);
    for (let race = 0; race < 3; race++) expectFairRace(air, [room], () => playing);

    playing[0].switchOff();
    run(5000, () => room.live.includes(extra.id));
    run(50);
    expect(extra.screen).toBe("no team");
  });

  test("is fair while the stopwatches wrap", () => {
    const { air, room } = ready(4, { ageMs: 2 ** 32 / 1000 - 2500 });
    expect(air.now).toBeLessThan(2300);
    while (air.now < 2700) expectFairRace(air, [room]);
  });

  test("waits for a buzzer that is cut off for 300 ms, and has its true stamp", () => {
    const { air, room } = ready(4);
    const [cutOff] = room.buzzers;
    const backAt = air.time + 300_000;
    air.isWalled = true;
    cutOff.room = 1;
    air.onPacket = () => (air.isWalled = air.time < backAt);
    expectFairRace(air, [room]);
    expect(air.isWalled).toBe(false);
  });

  test("goes on without a flat battery, which is told, and comes back with new ones", () => {
    const { air, room, run } = ready(4);
    const [flat, ...others] = room.buzzers;
    flat.switchOff();
    expectFairRace(air, [room], () => others);
    expect(room.roster.get(flat.id)).toBe(0);

    flat.switchOn();
    run(2000, () => room.live.length === 4);
    expectFairRace(air, [room]);
  });

  test.each([0, 1])("takes A, B or pin 0 once, and no spike, on micro:bit %i", (which) => {
    const { room, run, air } = ready(2);
    const buzzer = room.buzzers[which];
    const pressesAfter = (action) => {
      action();
      run(300);
      return room.presses.splice(0).length;
    };
    for (const button of ["a", "b", "pin0"]) {
      expect(pressesAfter(() => buzzer.tap(0, { button }))).toBe(1);
    }
    const noisy = { setNoise: (...edge) => buzzer.setContact(...edge) };
    expect(pressesAfter(() => spike(noisy, "pin0", air.now, 0.2))).toBe(0);
    expect(pressesAfter(() => [buzzer.tap(), buzzer.tap(2, { button: "b" })])).toBe(1);
    expect(pressesAfter(() => buzzer.tap(0, { button: "pin0", holdMs: 5000 }))).toBe(1);
    expect(pressesAfter(() => [buzzer.tap(), buzzer.tap(100)])).toBe(2);
  });
});

test("each micro:bit shows its team, a win, a lock-out and the loss of its receiver", () => {
  const { room, run } = ready(2, { loss: 0 });
  const showing = (team, state?) => {
    for (const { id } of room.buzzers) room.show(id, team, state);
    run(80);
    return [...new Set(screens(room))].join();
  };
  expect(room.receiver.screen).toBe("receiver");
  expect(range(0, 11).map((team) => showing(team))).toEqual(
    "triangle square circle star diamond cross heart moon house bolt arrow hourglass".split(" "),
  );
  expect([showing(3, 1), showing(3, 2), showing(0x7f)]).toEqual(["won", "locked", "no team"]);
  room.receiver.switchOff();
  run(1100);
  expect(screens(room)).toEqual(["lost", "lost"]);
});

test("the receiver tells how well each is heard", () => {
  const { air, room, run } = ready(2, { loss: 0 });
  const [weak, sound] = room.buzzers;
  let reports = 0;
  air.onPacket = (packet) => (packet.isSpoilt ||= packet.sender === weak && reports++ % 2 === 0);
  run(1000);
  room.say(0x0b);
  run(20);
  expect([room.roster.get(weak.id), room.roster.get(sound.id)]).toEqual([50, 100]);
});

describe("a buzzer's receiver", () => {
  test("may be replugged, or be another micro:bit, and no press comes twice", () => {
    const { air, room, run } = ready(12);
    for (const next of [room.receiver, room.buzzers.pop()]) {
      room.buzzers[0].tap();
      run(500, () => room.presses.length > 0);
      room.receiver.switchOff();
      room.roster.clear();
      room.presses.length = 0;
      room.use(next);
      next.switchOn();
      run(4000, () => room.buzzers.every(({ id }) => room.live.includes(id)));
      expect(room.presses).toEqual([]);
      expectFairRace(air, [room]);
      room.presses.length = 0;
    }
  });

  test("is a buzzer again once its host has gone", () => {
    const { air, room } = ready(1);
    pass(air, [], 6500);
    expect([room.receiver.screen, ...screens(room)]).toEqual(["lost", "lost"]);
  });

  test("takes no new one unless it is handing out, and then takes one that has dozed off", () => {
    const air = new Air();
    const room = classOn(air, { buzzers: 1 });
    pass(air, [room], 1000);
    room.buzzers[0].tap();
    pass(air, [room], 2000);
    room.isOpen = true;
    pass(air, [room], 62_000);
    expect(room.live).toEqual([]);
    room.buzzers[0].tap();
    pass(air, [room], 1500);
    expect(ids(room.presses)).toEqual(ids(room.buzzers));
  });

  test("leaves a channel that is jammed, and loses no press in the move", () => {
    const { air, room } = ready(6);
    let jammed;
    air.onPacket = (packet) =>
      (packet.isSpoilt ||= packet.frequency === (jammed ??= packet.frequency));
    pass(air, [room], 200);
    expectFairRace(air, [room]);
  });
});

describe("two classes", () => {
  const nextDoor = (seed, buzzers = 6) => {
    const air = new Air({ seed, loss: 0.1 });
    return { air, rooms: [0, 1].map((room) => classOn(air, { buzzers, room })) };
  };
  const frequenciesIn = (air, rooms) => {
    const used = new Set();
    air.onPacket = ({ frequency }) => used.add(frequency);
    pass(air, rooms, 200);
    return used.size;
  };

  test.each([1, 2, 3])("that start and hand out together keep apart (seed %i)", (seed) => {
    const { air, rooms } = nextDoor(seed);
    handOut(air, rooms);
    expect(frequenciesIn(air, rooms)).toBe(2);
    expectFairRace(air, rooms);
  });

  test.each([1, 2, 3])("that share a channel part when a door opens (seed %i)", (seed) => {
    const { air, rooms } = nextDoor(seed, 15);
    air.isWalled = true;
    handOut(air, rooms);
    expect(frequenciesIn(air, rooms)).toBe(1);
    air.isWalled = false;
    for (let race = 0; race < 4; race++) expectFairRace(air, rooms);
    expect(frequenciesIn(air, rooms)).toBe(2);
  });

  test("take no buzzer of each other's, until A and B are held as it starts", () => {
    const { air, rooms } = nextDoor(1, 1);
    const [ours, theirs] = rooms;
    const [buzzer] = ours.buzzers;
    handOut(air, rooms);
    const isTaken = () => {
      pass(air, rooms, 1000);
      buzzer.tap();
      pass(air, rooms, 1500);
      return theirs.live.includes(buzzer.id);
    };
    theirs.isOpen = true;
    ours.receiver.switchOff();
    expect(isTaken()).toBe(false);

    ours.receiver.switchOn();
    buzzer.room = 1;
    buzzer.restart();
    expect(isTaken()).toBe(false);

    buzzer.restart();
    for (const button of ["a", "b"]) {
      buzzer.setContact(button, true, air.now);
      buzzer.setContact(button, false, air.now + 300);
    }
    expect(isTaken()).toBe(true);
  });
});

test.each([1, 2, 3])("a damaged, repeated or foreign packet is never a press (seed %i)", (seed) => {
  const air = new Air({ seed });
  const [ours, theirs] = [0, 1].map((room) => classOn(air, { buzzers: 0, room }));
  // The hardest stranger to tell from our own has the same id and the same slot.
  for (const id of [11, 22, 33]) {
    ours.buzzers.push(air.add({ id }));
    theirs.buzzers.push(air.add({ id, room: 1 }));
  }
  air.isWalled = true;
  handOut(air, [ours, theirs]);

  const { random } = air;
  const heard = { own: [], foreign: [], beacons: [] };
  const damaged = (bytes) => {
    const copy = bytes.slice();
    const bits = new Set(range(0, below(random, 4)).map(() => below(random, 8 * copy.length)));
    for (const bit of bits) copy[bit >> 3] ^= 1 << (bit & 7);
    return copy;
  };
  const FORGERIES = {
    damaged: () => damaged(heard.own.at(-1).bytes),
    cutShort: () => Uint8Array.of(below(random, 19), ...heard.own.at(-1).bytes.slice(1, 12)),
    justRepeated: () => heard.own.at(-1).bytes,
    repeatedLater: () => pick(random, heard.own).bytes,
    foreign: () => pick(random, heard.foreign).bytes,
    random: () => heard.own[0].bytes.map((byte, place) => (place ? below(random, 256) : byte)),
  };
  let forged = 0;
  air.onPacket = (packet) => {
    const { sender, bytes, start, frequency } = packet;
    const hasPress = bytes.length === 20 && bytes[2] === 1;
    if (sender && hasPress) heard[sender.room ? "foreign" : "own"].push(packet);
    if (sender !== ours.receiver || !heard.own.length || !heard.foreign.length) return;
    // All pass the radio's own CRC. One a frame, in an empty slot, is too few to drive it away.
    const forge = pick(random, Object.values(FORGERIES));
    const at = start + 6000;
    const send = () =>
      air.send({
        ...heard.own[0],
        sender: null,
        frequency,
        start: at,
        end: at + 220,
        bytes: forge(),
      });
    sender.chip.at(at - 300, send);
    forged++;
    // Now and then the buzzers get an old beacon, or a damaged one, in place of the new.
    heard.beacons.push(bytes);
    if (random() < 0.1)
      packet.bytes = random() < 0.5 ? damaged(bytes) : pick(random, heard.beacons);
  };

  const real = [];
  for (let turn = 0; turn < 150; turn++) {
    const buzzer = ours.buzzers[turn % 3];
    real.push({ id: buzzer.id, ms: buzzer.tap(10 * random(), { holdMs: 20 }) });
    theirs.buzzers[turn % 3].tap(20, { holdMs: 20 });
    pass(air, [ours, theirs], 40);
  }
  pass(air, [ours, theirs], 500);

  expect(forged).toBeGreaterThan(300);
  const told = ours.presses.toSorted((a, b) => a.ms - b.ms);
  expect(told.map(({ id }) => id)).toEqual(real.map(({ id }) => id));
  const toReal = (ms) => real[0].ms + (ms - told[0].ms) / ours.receiver.chip.rate;
  expect(told.filter(({ ms }, n) => Math.abs(toReal(ms) - real[n].ms) > 0.1)).toEqual([]);
});

test.each([1, 2])("the V%i's image starts as its USB chip requires", (version) => {
  const [stack, ...handlers] = new Uint32Array(flashFromHex(hexFor(version)).buffer, 0, 7);
  expect(stack).toBe(0x20004000);
  expect(handlers.filter((address) => address === 0 || address >= 0x40000)).toEqual([]);
});
