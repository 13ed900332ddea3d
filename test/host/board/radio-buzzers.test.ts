// The shipped micro:bit image, on the whole engine in simulated time.
import { expect, test } from "vitest";
import { ButtonMap } from "../../../host/board/button-map.ts";
import { examine } from "../../../host/board/doctor.ts";
import { Files } from "../../../host/store/files.ts";
import { textOf } from "../../../host/store/bytes.ts";
import { solve } from "../../../host/rules/tribulation/sums.ts";
import { say } from "../../../host/words/english.ts";
import { creditsIn, morning } from "../../support/classroom.ts";
import { bring, computer, swap } from "../../support/copies.ts";
import { addClass } from "../../support/lesson.ts";
import { MemoryArduino } from "../../support/memory-arduino.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { memoryBackground } from "../../support/memory-ports.ts";
import { MemoryMicrobits } from "../../support/microbits.ts";
import { MemorySerial } from "../../support/memory-serial.ts";
import { startLesson } from "../../support/start.ts";

const NAMES = ["Ada", "Ben", "Cy", "Dev"];

/** The virtual board is only counted, as it runs in real time. */
const withoutVirtual = () => ({
  virtualStarts: 0,
  start(task, ...rest) {
    if (task !== "virtual-board") return memoryBackground.start(task, ...rest);
    this.virtualStarts++;
    return { send() {}, async close() {} };
  },
});

async function lessonWith(kit, options) {
  const background = withoutVirtual();
  const engine = await memoryEngine({ board: "auto", background, ...options });
  const { clock, teacher } = engine;
  const game = () => teacher.parts.tribulation;
  const radios = () => teacher.parts.buzzers.radios;
  async function until(holds, mostMs = 10_000) {
    for (let ms = 0; ms < mostMs && !holds(); ms += 20) await clock.pass(20);
    expect(holds(), String(holds)).toBeTruthy();
  }
  kit.plugIn(engine.serial, "receiver");
  const room = {
    ...engine,
    background,
    kit,
    game,
    radios,
    until,
    allHeard: () => until(() => radios().every(({ signal }) => signal !== "silent")),
    shows: (...screens) =>
      until(() => String(kit.buzzers.map(({ screen }) => screen)) === String(screens)),
    async handOut(buzzers, children = false) {
      await teacher.ask("buzzers.guide", { teams: buzzers.length, children });
      for (const buzzer of buzzers) {
        const asked = teacher.parts.buzzers.check.offeredTo;
        buzzer.tap(20);
        await until(() => teacher.parts.buzzers.check.offeredTo !== asked);
      }
      await teacher.ask("buzzers.check", { on: false });
      await clock.pass(300);
    },
    async start(wish = { teamCount: 3 }) {
      const settings = { tieWindowMs: 0, countdownSeconds: 0, claimSeconds: null, practice: false };
      await startLesson(teacher, "buzzer", { settings, ...wish });
    },
    async turn() {
      await teacher.ask("tribulation.turn", { game: game().id });
      await clock.pass(300);
    },
    async floor() {
      await until(() => game().phase.name === "claim");
      return game().phase.seat;
    },
    claim() {
      const { id, grid, settings, disk } = game();
      const cells = solve(grid, settings, disk)[0].line;
      return teacher.ask("tribulation.claim", { game: id, cells });
    },
  };
  await until(() => teacher.parts.boards.connected.some(({ state }) => state === "live"));
  await clock.pass(2000);
  return room;
}

function firstLesson(buzzers, { loss = 0, board = "auto" } = {}) {
  const clock = morning();
  return lessonWith(new MemoryMicrobits(clock, { buzzers, seed: 1, loss }), { clock, board });
}

async function tables(options) {
  const room = await firstLesson(3, options);
  await room.handOut(room.kit.buzzers);
  return room;
}

async function children() {
  const room = await firstLesson(NAMES.length);
  const { classId, pupils } = await addClass(room, "5b", NAMES);
  await room.handOut(room.kit.buzzers, true);
  const teams = () => room.teacher.parts.school.classes[0].teams;
  const teamOf = (child) => teams().findIndex((team) => team.pupils.includes(pupils[child].id));
  return { ...room, classId, pupils, teamOf };
}

/** Stops the engine, and gives the same buzzers with another micro:bit for their receiver. */
async function putAway({ stop, clock, kit }) {
  await stop();
  kit.unplug();
  const next = new MemoryMicrobits(clock, { air: kit.air, buzzers: 0 });
  next.buzzers.push(...kit.buzzers);
  return next;
}

async function nextLesson(room) {
  const { clock, storage } = room;
  return lessonWith(await putAway(room), { clock, storage });
}

test("each table's micro:bit shows its team, wins by its stamp, and is known next lesson", async () => {
  const room = await nextLesson(await tables({ loss: 0.1 }));
  await room.shows("triangle", "square", "circle");
  await room.start();
  for (const first of [2, 0, 1, 2, 1, 0]) {
    await room.turn();
    room.kit.buzzers.forEach((buzzer, team) => buzzer.tap(team === first ? 0 : 1 + team));
    expect(await room.floor()).toBe(first);
    await room.until(() => room.kit.buzzers[first].screen === "won");
    await room.claim();
  }
  await room.turn();
  room.kit.buzzers[1].tap();
  await room.floor();
  await room.clock.pass(600);
  await room.teacher.ask("quizmaster.move", { move: "blank" });
  await room.shows("triangle", "locked", "circle");
});

test("a micro:bit, a wire and a key share a race, and both boards are found unasked", async () => {
  const room = await tables();
  const uno = new MemoryArduino(room.clock).plugIn(room.serial, "uno");
  await room.until(() => room.teacher.parts.boards.connected[0].buttons.length === 7);
  await room.start();
  const key = (ms) =>
    room.clock.after(ms, () =>
      room.teacher.request("input.press", { team: 2, at: room.clock.now() }),
    );
  const presses = [(ms) => room.kit.buzzers[0].tap(ms), (ms) => uno.tap(1, ms), key];
  for (const first of [0, 1, 2]) {
    await room.turn();
    presses.forEach((press, team) => press(team === first ? 1 : 6));
    expect(await room.floor()).toBe(first);
    await room.claim();
  }
});

test.each(["auto", "receiver"])(
  "on --board %s, a flat battery stops nothing, and a lost receiver pauses",
  async (board) => {
    const room = await tables({ board });
    const { kit, teacher, game } = room;
    await room.start();
    await room.turn();
    kit.buzzers[0].switchOff();
    kit.buzzers[1].tap();
    expect(await room.floor()).toBe(1);
    await room.claim();
    await room.until(() => room.radios().find(({ team }) => team === 0).signal === "silent");
    kit.buzzers[0].switchOn();
    await room.allHeard();

    await room.turn();
    kit.unplug();
    await room.until(() => game().paused);
    expect(say(teacher.parts.notice)).toMatch(/Red.*Blue.*Green.*receiver has been unplugged/);
    kit.plugIn(room.serial, "another socket");
    await room.allHeard();
    await teacher.ask("game.resume", { game: game().id });
    await room.until(() => game().phase.name === "race");
    kit.buzzers[0].tap(300);
    expect(await room.floor()).toBe(0);
  },
);

test("a verdict is given even if the question to the receiver is lost on the cable", async () => {
  const room = await tables();
  const { device } = room.kit;
  const carry = device.onBytes;
  device.onBytes = (bytes) => bytes[1] === 0x0a || carry(bytes);
  await room.start();
  await room.turn();
  room.kit.buzzers[2].tap();
  expect(await room.floor()).toBe(2);
});

test("two children who press together do not take the next one's turn in the pass", async () => {
  const { kit, teacher, clock, radios } = await firstLesson(2);
  await teacher.ask("buzzers.guide", { teams: 2 });
  for (const buzzer of kit.buzzers) buzzer.tap(20);
  await clock.pass(3000);
  expect(radios().map(({ holder, presses }) => [holder, presses])).toEqual([
    [0, 1],
    [null, 1],
  ]);
});

test("whoever presses her own micro:bit speaks and is credited, out of turn or twice running", async () => {
  const lesson = await children();
  const { classId, pupils, teamOf } = lesson;
  const room = await nextLesson(lesson);
  await room.allHeard();
  await room.start({ classId });
  const order = [3, 3, 0, 2, 1, 1];
  for (const child of order) {
    await room.turn();
    room.kit.buzzers.forEach((buzzer, each) => buzzer.tap(each === child ? 0 : 2));
    expect(await room.floor()).toBe(teamOf(child));
    expect(room.game().seats[teamOf(child)].speaker).toBe(NAMES[child]);
    await room.claim();
  }
  expect(await creditsIn(room, room.game().id)).toEqual(order.map((child) => pupils[child].id));
});

test.each([0, 1, 2, 3])("child %i is credited after a crash before the verdict", async (child) => {
  const lesson = await children();
  await lesson.start({ classId: lesson.classId });
  await lesson.turn();
  lesson.kit.buzzers[child].tap(0);
  while (!lesson.storage.everything().includes('"pressed"')) await lesson.clock.pass(1);
  expect(lesson.game().phase.name).toBe("race");
  lesson.crash();
  const room = await lesson.restart();
  const { id: game, grid, settings } = lesson.game();
  await room.teacher.ask("game.resume", { game });
  const cells = solve(grid, settings, room.teacher.parts.tribulation.disk)[0].line;
  await room.teacher.ask("tribulation.claim", { game, cells });
  expect(await creditsIn(room, game)).toEqual([lesson.pupils[child].id]);
});

test("a micro:bit follows its child to another team, and is nobody's while she is away or once erased", async () => {
  const room = await children();
  const { teacher, classId, pupils, kit } = room;
  const ada = { classId, pupilId: pupils[0].id };
  const team = 1 - room.teamOf(0);
  await teacher.ask("pupil.move", { ...ada, team });
  await room.until(() => kit.buzzers[0].screen === ["triangle", "square"][team]);
  await teacher.ask("pupil.absent", { ...ada, absent: true });
  await room.start({ classId });
  await room.turn();
  kit.buzzers[0].tap();
  await room.clock.pass(1000);
  expect([kit.buzzers[0].screen, room.game().phase.name]).toEqual(["no team", "race"]);

  const stored = async () => textOf(await room.storage.read(`classes/${classId}.json`));
  expect(JSON.parse(await stored()).radios[kit.buzzers[0].id]).toBe(ada.pupilId);
  await teacher.ask("pupil.delete", ada);
  const left = [1, 2, 3].map((child) => [kit.buzzers[child].id, pupils[child].id]);
  expect(JSON.parse(await stored()).radios).toEqual(Object.fromEntries(left));
  await room.until(() => room.radios().find(({ id }) => id === kit.buzzers[0].id).holder === null);
});

test("going from a micro:bit each to one for each table leaves no child's in play", async () => {
  const room = await children();
  await room.handOut(room.kit.buzzers.slice(2));
  await room.shows("no team", "no team", "triangle", "square");
});

test("a micro:bit without the program is never flashed, and is found once it has it", async () => {
  const room = await firstLesson(1);
  const { kit, teacher, serial } = room;
  kit.unplug();
  const heard = [];
  const blank = serial.plugIn("blank", "0d28:0204");
  blank.onBytes = (bytes) => heard.push(...bytes);
  const board = () => teacher.parts.boards.connected[0];
  await room.until(() => board().state === "no-firmware");
  expect([board().canFlash, say(board().phrase)]).toEqual([
    false,
    expect.stringMatching(/MICROBIT/),
  ]);
  await expect(teacher.ask("buzzers.flash", { port: "blank" })).rejects.toThrow(/micro:bit/);
  expect(new Set(heard)).toEqual(new Set([0xf9, 0xf0, 0x79, 0xf7]));
  // Dragging the file on restarts the chip, and leaves the port as it was.
  kit.plugIn({ plugIn: () => blank });
  await room.until(() => board().state === "live");
});

test("a micro:bit that changed hands on one computer, and a child erased on another, merge", async () => {
  const room = await children();
  const { teacher, classId, pupils, kit } = room;
  const other = await computer({ seed: 500 });
  await bring(room, other);
  const holdersOn = async ({ storage }) =>
    JSON.parse(textOf(await storage.read(`classes/${classId}.json`))).radios;
  expect((await holdersOn(other))[kit.buzzers[0].id]).toBe(pupils[0].id);

  await teacher.ask("buzzers.offer", { owner: `pupil:${pupils[1].id}` });
  kit.buzzers[0].tap(20);
  await room.until(() => teacher.parts.buzzers.check.offeredTo === null);
  await other.teacher.ask("pupil.delete", { classId, pupilId: pupils[3].id });
  await swap(room, other);
  const agreed = { [kit.buzzers[0].id]: pupils[1].id, [kit.buzzers[2].id]: pupils[2].id };
  expect([await holdersOn(room), await holdersOn(other)]).toEqual([agreed, agreed]);
});

test("a laptop that is set up from her backup does not take her micro:bits", async () => {
  const [room, colleague] = [await tables(), await computer({ seed: 500 })];
  await bring(room, colleague);
  const buttonsOn = async ({ storage }) => JSON.parse(textOf(await storage.read("buttons.json")));
  const hers = await buttonsOn(room);
  expect(hers.radioSet).toBeGreaterThan(0);
  expect(await buttonsOn(colleague)).toEqual({ ...hers, radioSet: null });
});

test("the doctor counts the micro:bits that answer, and names a table's that does not", async () => {
  const room = await tables();
  const { clock, storage } = room;
  const [kit, serial, told] = [await putAway(room), new MemorySerial(), []];
  kit.plugIn(serial, "receiver");
  kit.buzzers[1].switchOff();
  clock.after(3500, () => kit.buzzers[2].tap());
  const map = new ButtonMap(new Files(storage, clock));
  await clock.run(map.load());
  const ports = { clock, serial, background: memoryBackground };
  const wish = { choice: "receiver", map, seconds: 4, tell: (line) => told.push(line.trim()) };
  const { findings } = await clock.run(examine({ ...ports, ...wish }));
  expect(findings.map(({ level, message }) => `${level}: ${message}`)).toEqual([
    "ok: The board runs Tribulation Radio 1.0.",
    "ok: 2 micro:bits answer the receiver.",
    "problem: Blue's micro:bit does not answer. Switch it on, or change its batteries.",
  ]);
  expect(told).toContain("Green's micro:bit was pressed.");
});

test("a micro:bit that was plugged in only for its program is not missed", async () => {
  const { kit, clock, teacher, background } = await firstLesson(0);
  const before = background.virtualStarts;
  kit.unplug();
  await clock.pass(1000);
  expect(teacher.parts.boards.connected).toMatchObject([{ isRadio: false, port: null }]);
  expect(background.virtualStarts).toBe(before + 1);
});
