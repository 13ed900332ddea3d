import { expect, test } from "vitest";
import { solve } from "../../../../host/rules/tribulation/sums.ts";
import { MIXED } from "../../../support/brute-force.ts";
import { addClass, PUPILS, winDisks } from "../../../support/lesson.ts";
import { memoryEngine } from "../../../support/memory-engine.ts";
import { lessonOn, startLesson, startSeats } from "../../../support/start.ts";

const viewOf = ({ teacher }) => teacher.parts.tribulation;
const act = (engine, type, body = {}) =>
  engine.teacher.ask(type.includes(".") ? type : `tribulation.${type}`, {
    game: viewOf(engine).id,
    ...body,
  });

async function begin(engine, classId, settings = {}, teams = []) {
  await startLesson(engine.teacher, settings.mode ?? "whiteboards", {
    classId,
    grid: MIXED,
    ...(teams.length > 0 && { inTeams: true, teams, teamCount: teams.length }),
    settings: { countdownSeconds: 0, ...settings },
  });
  await engine.clock.pass(1000);
}

async function showMe(engine) {
  await act(engine, "turn");
  await engine.clock.pass(100);
  await act(engine, "showMe");
}

const linesFor = ({ grid, settings }, disk) => solve(grid, settings, disk).map(({ line }) => line);

async function chart(engine, classId, count, settings = {}) {
  await begin(engine, classId, { mode: "chart", ...settings });
  await act(engine, "turn");
  const view = viewOf(engine);
  for (const disk of view.chart.disks.slice(-count)) {
    await act(engine, "check", { disk, cells: linesFor(view, disk)[0] });
  }
  await act(engine, "game.end");
  return viewOf(engine).tally;
}

test("a class plays against its own record at the same task, which outlasts a restart", async () => {
  let engine = await memoryEngine();
  const [ours, theirs] = [await addClass(engine), await addClass(engine, "6c", ["Al", "Bo"])];
  const last = ({ classId }) => engine.teacher.ask("class.lastLesson", { classId });
  expect(await last(ours)).toBeNull();
  expect(await chart(engine, ours.classId, 3)).toEqual({ count: 3, record: null, isRecord: false });
  expect((await chart(engine, theirs.classId, 9)).record).toBeNull();
  expect((await chart(engine, ours.classId, 8, { timeLimitMinutes: 20 })).record).toBeNull();

  engine = await engine.restart();
  expect(await chart(engine, ours.classId, 3)).toEqual({ count: 3, record: 3, isRecord: false });
  expect(await chart(engine, ours.classId, 4)).toEqual({ count: 4, record: 3, isRecord: true });
  expect(await last(ours)).toMatchObject({ mode: "chart", count: 4, isRecord: true });

  await engine.teacher.ask("lesson.delete", { lesson: lessonOn(engine.teacher).id });
  expect((await chart(engine, ours.classId, 1)).record).toBe(3);
});

test("picks go round the class over several lessons, and pass over whoever is away", async () => {
  let engine = await memoryEngine();
  const { classId, pupils } = await addClass(engine);
  async function lesson(picks) {
    await begin(engine, classId);
    const names = [];
    while (names.length < picks) {
      await showMe(engine);
      await act(engine, "pick");
      names.push(viewOf(engine).phase.explainer);
    }
    await act(engine, "game.end");
    engine = await engine.restart();
    return names;
  }
  const round = [...(await lesson(1)), ...(await lesson(2)), ...(await lesson(1))];
  expect(round.map(String).toSorted()).toEqual(PUPILS.toSorted());
  await engine.teacher.ask("pupil.absent", { classId, pupilId: pupils[0].id, absent: true });
  expect(new Set(await lesson(6))).toEqual(new Set(PUPILS.slice(1)));
});

test("an explainer's name follows the register, and a deleted one is in no file", async () => {
  const engine = await memoryEngine();
  const { classId, pupils } = await addClass(engine);
  await begin(engine, classId);
  await showMe(engine);
  await act(engine, "pick");
  const { id: pupilId } = pupils.find(({ name }) => name === viewOf(engine).phase.explainer);
  await engine.teacher.ask("pupil.rename", { classId, pupilId, name: "Sofia" });
  expect(viewOf(engine).phase.explainer).toBe("Sofia");

  await engine.teacher.ask("class.lastLesson", { classId });
  await engine.teacher.ask("pupil.delete", { classId, pupilId });
  await engine.clock.pass(1000);
  expect(viewOf(engine).phase.explainer).toBeNull();
  expect(engine.storage.text(`games/${viewOf(engine).id}.journal`)).toContain('"picked"');
  expect(engine.storage.everything()).not.toContain(pupilId);
});

test("the reveal button alone runs a lesson, and the digits and lamps follow it", async () => {
  const engine = await memoryEngine();
  let lights;
  const { show } = engine.controls;
  engine.controls.show = (shown) => show.call(engine.controls, (lights = shown));
  const { classId } = await addClass(engine);
  const settings = { countdownSeconds: 3, lowestDisk: 32, highestDisk: 32 };
  await begin(engine, classId, settings, [{}, {}]);
  async function press(afterMs = 500) {
    await engine.clock.pass(afterMs);
    for (const down of [true, false]) await engine.teacher.ask("input.reveal", { down });
    const { name, lines = [], explainer } = viewOf(engine).phase;
    return [name, lines.length, Boolean(explainer), lights.digits.value, lights.digits.blink];
  }
  await press();
  expect(lights.digits.show).toBe("countdown");
  await engine.clock.pass(3000);
  expect(await press()).toEqual(["show", 0, false, 32, true]);
  expect(await press()).toEqual(["show", 0, true, 32, true]);
  expect(await press(200), "a double press turns no line").toEqual(["show", 0, true, 32, true]);
  expect(await press()).toEqual(["show", 1, true, 32, false]);
  expect(await press(200)).toEqual(["show", 1, true, 32, false]);
  await act(engine, "credit", { seat: 1 });
  expect(lights.lamps.slice(0, 2)).toEqual(["off", "on"]);
  for (let more = 0; more < 6; more++) await press();
  expect(viewOf(engine).phase.recap.lines[0]).toMatchObject({ disk: 32 });

  await begin(engine, classId, { mode: "chart" });
  expect(await press()).toEqual(["chart", 0, false, 0, false]);
  await act(engine, "check", { text: "a1c1", disk: 32 });
  expect([lights.digits.value, viewOf(engine).timeLimit.totalMs]).toEqual([1, 600_000]);
});

test("cut off with 18 s of 30 left, the class is given about 18", async () => {
  const before = await memoryEngine();
  await begin(before, null, { huntSeconds: 30 });
  await act(before, "turn");
  await before.clock.pass(100);
  await before.clock.pass(viewOf(before).phase.timer.endsAt - before.clock.now() - 17_900);
  before.crash();
  const engine = await before.restart({ laterMs: 60_000 });
  await act(engine, "game.resume");
  const leftMs = viewOf(engine).phase.timer.endsAt - engine.clock.now();
  expect(leftMs).toBeGreaterThan(17_500);
  expect(leftMs).toBeLessThan(18_500);
});

test("the class's lines are in its report, and are put down to no pupil", async () => {
  const engine = await memoryEngine();
  const { classId } = await addClass(engine);
  await startLesson(engine.teacher, "whiteboards", {
    classId,
    inTeams: true,
    grid: MIXED,
    settings: { mode: "whiteboards", countdownSeconds: 0, lowestDisk: 32, highestDisk: 32 },
  });
  await showMe(engine);
  await act(engine, "claim", { text: "a1c1", seat: 0 });
  await act(engine, "check", { text: "a2c2" });
  const report = await engine.teacher.ask("report.get", { classId });
  expect(report).toMatchObject({ games: 1, right: 1, wrong: 1, slow: 0 });
  expect(report.facts).toMatchObject([{ a: 5, b: 7, right: 1 }]);
  expect(report.players.filter(({ right, wrong }) => right + wrong > 0)).toEqual([]);
});

test("a pause hides the lines with the grid, and a crash loses none of them", async () => {
  let engine = await memoryEngine();
  await begin(engine, null, { lowestDisk: 32, highestDisk: 32 });
  await showMe(engine);
  await act(engine, "check", { text: "a1c1" });
  const { phase } = viewOf(engine);
  engine.crash();
  engine = await engine.restart();
  expect(viewOf(engine)).toMatchObject({ paused: true, checked: null, phase: { lines: [] } });
  await act(engine, "game.resume");
  expect(viewOf(engine).phase).toEqual(phase);
  await expect(act(engine, "pick")).rejects.toThrow("nobody to pick");
});

test("a solo player is shown the score to beat before the first disk", async () => {
  const engine = await memoryEngine();
  const plan = { seats: [{ name: "Ada" }], settings: { countdownSeconds: 0, diskCount: 2 } };
  await startSeats(engine.teacher, plan);
  expect(viewOf(engine).toBeat).toBeNull();
  await winDisks(engine, 0, 0);
  await startSeats(engine.teacher, plan);
  expect(viewOf(engine)).toMatchObject({ phase: { name: "ready" }, toBeat: { disks: 2 } });
});
