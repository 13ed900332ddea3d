// The things that happen in a day. Each gives false if it could not, as things stand.
import { expect } from "vitest";
import { solve } from "../../../host/rules/tribulation/sums.ts";
import { creditsIn, DAY_MS, numberOf, ownSeat, QUICK } from "../../support/classroom.ts";
import { nextMove } from "../../support/dice-table.ts";
import { raceOn, rightClaim } from "../../support/room.ts";
import { pupilsIn } from "../../../host/rules/record.ts";

const PLAN = {
  grid: QUICK.grid,
  gridFrom: "own",
  tableSize: 2,
  settings: { ...QUICK.settings, claimSeconds: null, penalty: "none" },
};
const LATER_ROUNDS = [
  "buzzer",
  "buzzer",
  "buzzer",
  "questions",
  "everyone",
  "tables",
  "match",
  "quick-facts",
];

async function newPage(day, token?) {
  const page = await day.engine.join(null, token ?? day.newName().toLowerCase().padEnd(16, "_"));
  day.pages.set(page, 0);
  return page;
}

/** The pupils of today's class whose names a device is offered. */
const onOffer = (day, { parts }) =>
  day.enrolled.filter(({ id }) => parts.player.offers.pupils.some(({ pupil }) => pupil === id));

/** A disk that the grid cannot make is passed. */
async function hasLine(day, { parts }) {
  const { id: game, grid, settings, disk } = parts.tribulation;
  if (solve(grid, settings, disk).length > 0) return true;
  await day.teacher.ask("tribulation.pass", { game });
  return false;
}

/** The device answers for its own seat, if its game lets it. */
async function answerAt(day, { page, pupil }) {
  const { teacher, clock, registry } = day.engine;
  const game = registry.find(page.parts.player.place?.game ?? "");
  if (!game || game.isOver || game.state.paused) return false;
  if (game.kind === "quick-facts") {
    const { phase, number } = page.parts.quickFacts;
    if (phase !== "ready" && phase !== "told") return false;
    const question = { game: game.id, number: number + 1 };
    await page.ask("play.factShow", question);
    await page.ask("play.factAnswer", { ...question, typed: 12 });
    // A record lists these answers seat by seat.
    const { seat } = page.parts.player.place;
    const at = game.outcome.answers.findLastIndex((answer) => answer.seat === seat);
    return day.answered(game.id, pupil, 0, { at });
  }
  if (game.kind === "battle-dice") {
    if (!nextMove(page.parts.dice)) return false;
    const isOwn = page.parts.dice.turn === page.parts.player.place.seat;
    for (const _ of page.parts.dice.phase === "cards" ? [1, 2] : [1]) {
      await page.ask("play.dice", { game: game.id, move: nextMove(page.parts.dice) });
    }
    return day.answered(game.id, isOwn ? pupil : null);
  }
  const { seatEach } = game.layout;
  if (!seatEach && !game.onTablets) return false;
  if (game.state.phase.name === "ready") await teacher.ask("tribulation.turn", { game: game.id });
  await clock.pass(2000);
  if (game.state.phase.name !== "race" || !(await hasLine(day, page))) return false;
  if (ownSeat(page).status !== "in") return false;
  const points = seatEach && game.state.play.finders.length === 0 ? 3 : 1;
  if (!seatEach) await page.ask("play.press", { ...raceOn(page), at: clock.now() });
  await clock.pass(400);
  await page.ask("play.claim", rightClaim(page));
  await clock.pass(300);
  return day.answered(game.id, pupil, points);
}

async function answerForTeam(day) {
  const { teacher, clock, registry } = day.engine;
  const game = registry.featured;
  if (game?.kind !== "tribulation" || !game.sides[0]?.team || game.isOver) return false;
  await teacher.ask("game.resume", { game: game.id });
  if (game.state.phase.name === "ready") await teacher.ask("tribulation.turn", { game: game.id });
  await clock.pass(2000);
  if (!(await hasLine(day, teacher))) return false;
  const number = day.below(4);
  const own = day.teamsOf(game.classId)[number];
  await teacher.ask("input.press", { team: number, at: clock.now() });
  await clock.pass(400);
  const { phase, seats } = teacher.parts.tribulation;
  const isPlaying = seats.some(({ team }) => team === number);
  expect(phase.name, "whether that buzzer is live").toBe(isPlaying ? "claim" : "race");
  if (!isPlaying) return void day.count("presses by a team that is not playing");
  const { speaker } = seats[phase.seat];
  const { team } = game.sides[phase.seat];
  expect(seats[phase.seat].team, "who has the floor").toBe(number);
  if (game.sides.some((side) => side.team === own?.id))
    expect(team, "who has the floor").toBe(own?.id);
  const isRight = day.below(3) > 0;
  if (!isRight) await teacher.ask("tribulation.reject", { game: game.id });
  else await teacher.ask("tribulation.claim", { game: game.id, cells: rightClaim(teacher).cells });
  // A team of one has no speaker on the screen.
  const last = (await creditsIn(day.engine, game.id)).at(-1);
  const pupil = day.pupils.find((one) => (speaker ? one.name === speaker : one.id === last));
  if (speaker) expect(pupil, `the pupil called ${speaker}`).toBeDefined();
  return day.answered(game.id, pupil ?? null, Number(isRight), { team });
}

/** One buzz for a question, on a key or on a team's tablet. It is credited to no pupil. */
async function answerQuestion(day) {
  const { teacher, clock, registry } = day.engine;
  const game = registry.featured;
  if (game?.kind !== "questions" || game.isOver) return false;
  await teacher.ask("game.resume", { game: game.id });
  if (game.state.phase.name === "ready") await teacher.ask("questions.ask", { game: game.id });
  await clock.pass(2000);
  const { seats, window } = teacher.parts.questions;
  const device = day.pick(day.devices.filter(({ page }) => page.parts.questions?.id === game.id));
  const number = device ? seats[device.page.parts.questions.you].team : day.below(4);
  if (device) await device.page.ask("play.press", { game: game.id, window, at: clock.now() });
  else await teacher.ask("input.press", { team: number, at: clock.now() });
  await clock.pass(400);
  const seat = seats.findIndex(({ team, status }) => team === number && status === "in");
  expect(teacher.parts.questions.phase.seat ?? -1, "who has the floor").toBe(seat);
  if (seat < 0) return;
  const isRight = day.below(3) > 0;
  await teacher.ask(isRight ? "questions.right" : "questions.wrong", { game: game.id });
  if (isRight) day.scored(game.id, 1, game.sides[seat].team);
  if (device) day.count("questions answered from a tablet");
}

async function withPupil(day, type, body, then) {
  const pupil = day.pick(day.enrolled);
  if (!pupil) return false;
  const asked = { classId: pupil.classId, pupilId: pupil.id, ...body(pupil) };
  if (!(await day.tries(day.teacher, type, asked))) return false;
  await then?.(pupil, asked);
}

async function mendDisk(day) {
  day.engine.storage.fault = async () => null;
  await day.engine.clock.pass(6000);
  day.isFailing = false;
  expect(day.teacher.parts.games.saveError).toBeNull();
}

async function restart(day, laterMs) {
  // What is played while saving fails is promised only once there is room for it again.
  if (day.isFailing) await mendDisk(day);
  if (day.below(2) === 0) day.engine.crash();
  day.attach(await day.engine.restart({ laterMs }));
}

async function start(day, type, body = {}) {
  return (await day.tries(day.teacher, type, { classId: day.classId, ...body })) !== null;
}

/** A lesson that opens with that round, and goes on with up to two more. */
function startLesson(day, activity, plan = {}) {
  const later = Array.from({ length: day.below(3) }, () => day.pick(LATER_ROUNDS));
  const rounds = [activity, ...later].map((each) => ({
    activity: each,
    worth: 1 + day.below(3),
    on: each === "quick-facts" ? "tablets" : "board",
  }));
  return start(day, "lesson.start", { plan: { ...PLAN, ...plan }, rounds });
}

async function nextRound(day) {
  const { lessons } = day.teacher.parts;
  const {
    id: lesson,
    round,
    games,
  } = lessons.findLast(({ classId }) => classId === day.classId) ?? {};
  if (!lesson) return false;
  for (const game of games) await day.tries(day.teacher, "game.end", { game });
  const { next, extras } = day.teacher.parts.lessons.find(({ id }) => id === lesson);
  if (!next && !["buzzer", "questions"].includes(extras[0]?.activity)) return false;
  const wish = { lesson, after: round + 1, round: next ? undefined : extras[0] };
  return (await day.tries(day.teacher, "lesson.next", wish)) !== null;
}

/** Putting right who is at a device may merge two seats, in any round of a lesson that is running. */
function corrected(day) {
  for (const { id } of day.engine.registry.running) day.finished.delete(id);
}

function forget(day, pupils) {
  for (const pupil of pupils) pupil.deleted = true;
  day.searchFromNow();
}

/** Each with how often it comes. */
export const STEPS = {
  "a pupil joins": [
    8,
    async (day) => {
      await day.tries(day.teacher, "room.open", { address: "127.0.0.1" });
      const page = await newPage(day);
      const pupil = day.pick(onOffer(day, page));
      if (!pupil) return false;
      await page.ask("player.join", { pupil: pupil.id });
      day.devices.push({ page, pupil });
    },
  ],

  "a guest joins, and takes any seat on offer": [
    2,
    async (day) => {
      const [page, name] = [await newPage(day), day.newName()];
      const { game, seats } = day.pick(page.parts.player.offers.games) ?? {};
      await page.ask("player.join", { name, place: game && { game, seat: day.pick(seats).seat } });
      day.devices.push({ page, pupil: null, name });
    },
  ],

  "a child taps a classmate's name": [
    4,
    async (day) => {
      const page = await newPage(day);
      const [pupil, tapped] = [day.pick(onOffer(day, page)), day.pick(onOffer(day, page))];
      if (!pupil || pupil === tapped) return false;
      const { running } = day.engine.registry;
      const hasSeat = running.some((game) => pupilsIn(game).includes(tapped.id));
      await page.ask("player.join", { pupil: tapped.id });
      const device = { page, pupil };
      if (day.below(2) === 0 && page.parts.player.actions.includes("player.leave")) {
        await page.ask("player.leave");
        await page.ask("player.join", { pupil: pupil.id });
      } else {
        if (!hasSeat) await answerAt(day, device);
        const player = await numberOf(day.engine, page);
        await day.teacher.ask("room.identify", { player, pupil: pupil.id });
        corrected(day);
      }
      day.devices.push(device);
    },
  ],

  "a phone dies, and its child is moved to a spare": [
    3,
    async (day) => {
      const device = day.pick(day.devices);
      if (!device) return false;
      const old = await numberOf(day.engine, device.page);
      device.page.close();
      day.pages.delete(device.page);
      const page = await newPage(day);
      await page.ask("player.join", { name: page.token.slice(0, 8).replace("zq", "Spare ") });
      const player = await numberOf(day.engine, page);
      await day.teacher.ask("room.replace", { player, old });
      corrected(day);
      device.page = page;
    },
  ],

  "a device is removed": [
    1,
    async (day) => {
      const device = day.pick(day.devices);
      if (!device) return false;
      await day.teacher.ask("room.remove", { player: await numberOf(day.engine, device.page) });
    },
  ],

  "a pupil changes team": [
    2,
    (day) => withPupil(day, "pupil.move", () => ({ team: day.below(4) })),
  ],
  "the teams are made again": [1, (day) => start(day, "class.makeTeams", { count: 4 })],
  "a pupil goes home, or comes back": [
    5,
    (day) =>
      withPupil(
        day,
        "pupil.absent",
        ({ absent }) => ({ absent: !absent }),
        (pupil) => (pupil.absent = !pupil.absent),
      ),
  ],
  "a name is corrected": [
    3,
    (day) =>
      withPupil(
        day,
        "pupil.rename",
        () => ({ name: day.newName() }),
        (pupil, { name }) => pupil.names.push((pupil.name = name)),
      ),
  ],
  "a pupil is deleted": [
    2,
    (day) =>
      withPupil(
        day,
        "pupil.delete",
        () => ({}),
        (pupil) => forget(day, [pupil]),
      ),
  ],
  "the class is deleted": [
    0.2,
    async (day) => {
      const { registry } = day.engine;
      const others = [];
      const ids = await registry.store.ids();
      for (const id of ids)
        if ((await registry.record(id)).classId !== day.classId) others.push(id);
      if (!(await start(day, "class.delete"))) return false;
      expect(await registry.store.ids()).toEqual(others);
      for (const id of ids.filter((id) => !others.includes(id))) {
        day.games.delete(id);
        day.finished.delete(id);
      }
      forget(day, day.enrolled);
      day.classId = day.pupils.find(({ deleted }) => !deleted)?.classId ?? day.classId;
    },
  ],

  "a buzzer lesson starts": [4, (day) => startLesson(day, "buzzer")],
  "questions start": [3, (day) => startLesson(day, "questions")],
  "a league match starts": [2, (day) => startLesson(day, "match")],
  "Everyone plays starts": [3, (day) => startLesson(day, "everyone")],
  "tables start": [2, (day) => startLesson(day, "tables")],
  "the next round starts": [7, nextRound],
  "Battle Dice starts": [
    4,
    async (day) => {
      const mode = day.pick(["tablets", "tablets", "shared-tablet", "show"]);
      for (const { id } of mode === "show" ? [] : day.teacher.parts.games.running)
        await day.teacher.ask("game.end", { game: id });
      const plan = { dice: { mode } };
      if (mode !== "shared-tablet" && day.below(3)) return startLesson(day, "battle-dice", plan);
      // With no class it is the devices that are paired.
      if (mode === "show") return false;
      const isStarted = await start(day, "lesson.start", {
        classId: null,
        plan: { ...plan, activity: "battle-dice" },
      });
      await day.teacher.ask("lesson.choose", { classId: day.classId });
      return isStarted;
    },
  ],
  "a game is paused, ended or put away": [
    3,
    async (day) => {
      const { id: game, actions } = day.pick(day.teacher.parts.games.running) ?? {};
      return Boolean(game && (await day.tries(day.teacher, day.pick(actions), { game })));
    },
  ],
  "a lesson is carried on": [
    4,
    async (day) => {
      const { lessons } = await day.teacher.ask("lesson.earlier", { classId: day.classId });
      const all = [...day.teacher.parts.lessons, ...lessons];
      const lesson = day.pick(all.filter(({ finished }) => !finished))?.id;
      if (!lesson) return false;
      const { games } = await day.teacher.ask("lesson.open", { lesson });
      for (const game of games) await day.tries(day.teacher, "game.resume", { game });
    },
  ],
  "a speaker is skipped": [
    1,
    async (day) => {
      const { game, seats = [] } = day.teacher.parts.speakers ?? {};
      const { seat } = day.pick(seats.filter(({ actions }) => actions.length > 0)) ?? {};
      return seat !== undefined && day.teacher.ask("game.speaker", { game, seat });
    },
  ],
  "a team answers": [16, answerForTeam],
  "a team buzzes for a question": [10, answerQuestion],
  "the devices answer": [
    12,
    async (day) => {
      const results = [];
      for (const device of day.devices) results.push(await answerAt(day, device));
      return results.some((result) => result !== false);
    },
  ],

  "the room is emptied for the other class": [
    1,
    async (day) => {
      await day.teacher.ask("room.clear");
      const other = day.pupils.find(({ classId, deleted }) => !deleted && classId !== day.classId);
      day.classId = other?.classId ?? day.classId;
      await day.teacher.ask("lesson.choose", { classId: day.classId });
    },
  ],
  "a backup is made": [
    2,
    async (day) => {
      const { file } = await day.engine.post("/api/backup");
      if (!file) return (expect(day.isFailing).toBe(true), false);
      day.backup = file;
    },
  ],
  // It is older than all that has happened since, so nothing that anyone believes may change.
  "a backup is restored": [
    2,
    async (day) => {
      if (!day.backup || day.isFailing) return false;
      const { json } = await day.engine.post("/api/restore", day.backup);
      expect(json).toMatchObject({ files: 0, leftOut: [] });
    },
  ],
  "saving begins to fail, or is mended": [
    3,
    async (day) => {
      if (day.isFailing) return mendDisk(day);
      const where = day.pick([/./, /^games\//, /^classes\//, /^room/]);
      day.engine.storage.fault = async (call, path) =>
        /append|replace|remove/.test(call) && where.test(path) ? "full" : null;
      day.isFailing = true;
    },
  ],
  "the host is restarted, or killed": [
    3,
    async (day) => {
      await restart(day, 1000);
      for (const device of day.devices) device.page = await newPage(day, device.page.token);
      for (const { page } of day.devices) expect(page.parts.player.name).not.toBeNull();
    },
  ],
  "it is the next day": [
    1,
    async (day) => {
      await restart(day, DAY_MS);
      for (const pupil of day.pupils) pupil.absent = false;
      day.devices = [];
      day.date += 1;
    },
  ],
};
