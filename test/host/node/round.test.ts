import { expect, test } from "vitest";
import { say } from "../../../host/words/english.ts";
import { MIXED } from "../../support/brute-force.ts";
import { phaseIs, quickGame, raceIsLive, runningHost } from "../../support/show.ts";

async function atFirstRace(plan = {}) {
  const host = await runningHost({ seed: 1 });
  const [teacher, projector] = [await host.connect(), await host.connect("projector")];
  const game = await quickGame(teacher, plan);
  await teacher.request("input.reveal", { down: true });
  await teacher.request("input.reveal", { down: false });
  await raceIsLive(projector);
  return { host, teacher, projector, game };
}

async function buzz(teacher, seat) {
  await teacher.request("input.press", { team: seat });
  return teacher.until(phaseIs("claim"));
}

const scores = (view) => view.seats.map(({ score }) => score);
const buzzes = (page) => page.received.filter(({ type }) => type === "buzz");

test("a key takes the floor, a right claim scores, and only the first press sounds", async () => {
  const { teacher, projector, game } = await atFirstRace();
  expect((await buzz(teacher, 1)).phase.seat).toBe(1);
  const { lines } = await teacher.request("tribulation.answers", { game });
  await teacher.request("tribulation.claim", { game, cells: lines.at(-1).cells });
  const view = await projector.until(phaseIs("ready"));
  expect(scores(view)).toEqual([0, 1, 0]);
  expect(view.phase.result.lines).toEqual([{ ...lines.at(-1), finders: 1 }]);
  expect(buzzes(projector)).toEqual([{ type: "buzz", game }]);
});

test("with a window over 100 ms, nothing sounds before the verdict", async () => {
  const { teacher, projector } = await atFirstRace({ settings: { tieWindowMs: 150 } });
  await buzz(teacher, 0);
  await projector.until(phaseIs("claim"));
  expect(buzzes(projector)).toEqual([]);
});

test("a claim that is undone stays undone after a restart", async () => {
  const { host, teacher, game } = await atFirstRace();
  const before = await buzz(teacher, 2);
  const { lines } = await teacher.request("tribulation.answers", { game });
  await teacher.request("tribulation.claim", { game, cells: lines[0].cells });
  expect(say(teacher.parts.tribulationNotes.undo)).toBe("the claim by Green");
  await teacher.request("game.undo", { game });
  await host.stop("SIGKILL");

  const again = await (await runningHost({ dataDir: host.dataDir })).connect();
  const paused = await again.until((parts) => parts.tribulation);
  expect(paused).toMatchObject({ id: game, paused: true, grid: null, disk: null });
  await again.request("game.resume", { game });
  const view = again.parts.tribulation;
  expect(view).toMatchObject({
    disk: before.disk,
    disksLeft: 49,
    phase: { name: "claim", seat: 2 },
  });
  expect(scores(view)).toEqual([0, 0, 0]);
});

test("holding the reveal button in a race passes, and shows a line", async () => {
  const { teacher } = await atFirstRace();
  await teacher.request("input.reveal", { down: true });
  const { phase } = await teacher.until(phaseIs("ready"));
  expect(phase.result).toMatchObject({ how: "passed", lines: [{ finders: 0 }] });
});

test("the same seed gives the same game, and another seed does not", async () => {
  const [one, two] = [await atFirstRace(), await atFirstRace()];
  const other = await atFirstRace({ seed: 2 });
  const dealt = ({ projector: { parts } }) => [parts.tribulation.grid, parts.tribulation.disk];
  expect(dealt(one)).toEqual(dealt(two));
  expect(dealt(one)).not.toEqual(dealt(other));
});

test("with no seed, one start of the host does not deal what the last did", async () => {
  async function firstGrid() {
    const teacher = await (await runningHost({ seed: null })).connect();
    await quickGame(teacher);
    return (await teacher.until(phaseIs("ready"))).grid;
  }
  expect(await firstGrid()).not.toEqual(await firstGrid());
});

test("a solo game is set against the personal best, and sets none if it was helped", async () => {
  const teacher = await (await runningHost()).connect();
  const settings = { lowestDisk: 32, highestDisk: 32 };
  async function solo(...steps) {
    const game = await quickGame(teacher, { seats: [{ name: "Ada" }], settings, grid: MIXED });
    await teacher.request("tribulation.turn", { game });
    await teacher.until(phaseIs("race"));
    for (const [type, more] of steps) await teacher.request(type, { game, ...more });
    await teacher.request("tribulation.turn", { game });
    return teacher.parts.tribulation.phase.solo;
  }
  const [win, pass] = [["tribulation.claim", { text: "a1c1" }], ["tribulation.pass"]];
  expect(await solo(pass)).toMatchObject({ disks: 0, best: null, isBest: false });
  const helped = { disks: 1, best: { disks: 0 }, isBest: false, helped: true };
  expect(await solo(["tribulation.answers"], win)).toMatchObject(helped);
  expect(await solo(win, ["game.undo"], win)).toMatchObject(helped);
  expect(await solo(win)).toMatchObject({ disks: 1, best: { disks: 0 }, isBest: true });
  expect(await solo(pass)).toMatchObject({ disks: 0, best: { disks: 1 }, isBest: false });
});

test("saved lessons outlive the host", async () => {
  const host = await runningHost();
  const teacher = await host.connect();
  const saved = {
    name: "Sevens",
    plan: { settings: { focusTables: [7] }, teams: [{ name: "Owls" }] },
  };
  await teacher.request("lesson.save", saved);
  await teacher.request("lesson.save", { ...saved, name: "Spare" });
  await teacher.request("lesson.unsave", { name: "Spare" });
  await host.stop();
  const again = await (await runningHost({ dataDir: host.dataDir })).connect();
  expect(await again.until((parts) => parts.savedLessons)).toMatchObject([saved]);
});

test.each([
  [{ seats: Array.from({ length: 13 }, () => ({})) }, /teamCount.*12/],
  [{ settings: { lowestDisk: 30, highestDisk: 20 } }, /lowest disk is above/],
  [{ settings: { tieWindowMs: 501 } }, /tieWindowMs.*500/],
])("the plan %j is refused with its cause", async (plan, cause) => {
  const teacher = await (await runningHost()).connect();
  await expect(quickGame(teacher, plan)).rejects.toThrow(cause);
});
