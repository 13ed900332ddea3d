import { describe, expect, test } from "vitest";
import { range } from "../../../host/rules/lists.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { MemoryClock } from "../../support/memory-ports.ts";
import { addClass, answerAll, askAndMark, askOnBoard } from "../../support/quick-facts.ts";
import { boardRound, startFacts } from "../../support/quick-facts.ts";

const DAY_MS = 86_400_000;
const keyOf = ([a, b]) => Math.min(a, b) * 100 + Math.max(a, b);
const keysOf = (questions) => questions.map(keyOf).sort((a, b) => a - b);

/** 7 September 2026 is a Monday. */
async function classroom(size) {
  const clock = new MemoryClock(new Date(2026, 8, 7, 9).getTime());
  const engine = await memoryEngine({ clock });
  const { teacher } = engine;
  const group = await addClass(
    teacher,
    range(1, size).map((number) => `Child ${number}`),
  );
  const { classId } = group;
  const projector = await engine.connect("projector");
  return {
    ...engine,
    ...group,
    group,
    projector,
    round: (table, misses) => boardRound(teacher, group, [table], misses),
    report: (more) => teacher.ask("report.get", { classId, ...more }),
    async wall() {
      await teacher.ask("school.project", { projection: null });
      await projector.until(({ standings }) => !standings);
      await teacher.ask("school.project", { projection: { classId, wall: true } });
      return projector.until(({ standings }) => standings);
    },
  };
}

describe("a child's progress", () => {
  test("says what he knows and since when, and that a mark five weeks old is old", async () => {
    const { clock, pupils, round, report } = await classroom(2);
    for (const table of [2, 10, 5, 3, 4, 8]) {
      for (const _ of range(1, 5)) {
        await round(table, (pupil, [asked]) => pupil === pupils[0] && asked === 8);
        clock.dateAt += DAY_MS;
      }
      clock.dateAt += 2 * DAY_MS;
    }
    const { progress } = await report({ pupils: [pupils[0]] });
    const [ben] = progress.pupils;
    expect(ben.answers).toBe(150);
    // Each table has its tenth answer on a Tuesday.
    expect(ben.secure).toEqual([
      { table: 2, since: "2026-09-08" },
      { table: 10, since: "2026-09-15" },
      { table: 5, since: "2026-09-22" },
      { table: 3, since: "2026-09-29" },
      { table: 4, since: "2026-10-06" },
    ]);
    expect(ben.old).toEqual([
      { table: 2, weeks: 5 },
      { table: 10, weeks: 4 },
    ]);
    const stateOf = (...fact) => ben.facts.find(({ a, b }) => keyOf([a, b]) === keyOf(fact)).state;
    expect([stateOf(2, 2), stateOf(8, 8), stateOf(7, 7)]).toEqual(["known", "missed", "unasked"]);
    expect(ben.weeks.map(({ facts }) => facts.right)).toEqual([25, 25, 25, 25, 25, 0]);
    expect(progress.weeks.slice(0, 2)).toEqual(["2026-09-07", "2026-09-14"]);
  });

  test("keeps checks apart from quick facts, and a check that was cut short is none", async () => {
    const { teacher, clock, classId, group, pupils, round, report } = await classroom(3);
    const check = () =>
      teacher.ask("lesson.start", {
        classId,
        rounds: [{ activity: "quick-facts", isCheck: true }],
      });
    await teacher.ask("pupil.absent", { classId, pupilId: pupils[2], absent: true });
    await check();
    await askAndMark(teacher, group, (pupil) => pupil === pupils[1]);
    await round(7);
    clock.dateAt += 14 * DAY_MS;
    const [game] = (await check()).games;
    await teacher.ask("facts.step", { game, to: 1 });
    await teacher.ask("game.end", { game });
    await teacher.ask("facts.mark", { game, marks: { [pupils[0]]: [] } });

    const { progress } = await report();
    expect(progress.weeks).toEqual(["2026-09-07", "2026-09-21"]);
    expect(progress.together).toEqual([
      { check: { right: 25, asked: 50 }, facts: { right: 10, asked: 10 } },
      { check: null, facts: { right: 1, asked: 1 } },
    ]);
    expect(progress.pupils.map(({ weeks }) => weeks[0].check?.right)).toEqual([25, 0, undefined]);
  });
});

describe("the wall", () => {
  test("turns gold what three quarters know, keeps it, and says what a lesson added", async () => {
    const { pupils, round, wall } = await classroom(8);
    const missedBy = (count) => (pupil) => pupils.indexOf(pupil) < count;
    const first = await round(2, missedBy(2));
    await round(7, missedBy(3));
    expect(await wall()).toMatchObject({ gold: keysOf(first.questions), added: [] });
    const { questions } = await round(9);
    const added = keysOf(questions).filter((key) => !keysOf(first.questions).includes(key));
    const shown = await wall();
    expect(shown.added).toEqual(added);
    for (const _ of range(1, 4)) await round(2, () => true);
    expect(await wall()).toEqual({ ...shown, added: [] });
  });

  test.each([1, 2, 4])("of a class of %i is the same, whatever they answer", async (size) => {
    const walls = [];
    for (const isMissed of [true, false]) {
      const { round, wall } = await classroom(size);
      for (const _ of range(1, 8)) await round(2, () => isMissed);
      walls.push(await wall());
    }
    expect(walls[0].gold).toEqual(walls[1].gold);
    expect(walls[0].gold).toHaveLength(11);
  });

  test("is not moved by a round that one child did alone", async () => {
    const { teacher, clock, classId, pupils, join, round, wall } = await classroom(8);
    for (const _ of range(1, 3)) await round(2, (pupil) => pupils.indexOf(pupil) < 3);
    const before = await wall();
    await startFacts(teacher, { classId, tables: [2], on: "tablets" });
    const device = await join({ pupil: pupils[0] });
    await clock.pass(300);
    await answerAll(device);
    expect(await wall()).toEqual(before);
  });

  test("follows the answers by a clicker, and turns gold as the slips are marked", async () => {
    const { teacher, projector, classId } = await classroom(6);
    const { game } = await startFacts(teacher, { classId, tables: [7] });
    const asked = keysOf(await askOnBoard(teacher));
    await teacher.ask("facts.step", { game, to: 7 });
    await teacher.ask("quizmaster.move", { move: "forward" });
    const { gold, waiting } = await projector.until(({ standings }) => standings);
    expect([gold, waiting.toSorted((a, b) => a - b)]).toEqual([[], asked]);
    await teacher.ask("facts.mark", { game, marks: {} });
    await teacher.ask("school.refresh", {});
    expect(await projector.until(({ standings }) => standings.gold[0] && standings)).toEqual({
      format: "wall",
      isForPractice: false,
      gold: asked,
      added: asked,
      waiting: [],
    });
  });
});

describe("a ten-minute lesson of Whiteboards, played on the clock", () => {
  /** She takes 15 s over each screen, and `talk` seconds over each disk's lines. */
  async function minutesTaken(talk, practiceCheck) {
    const { teacher, clock, classId } = await classroom(3);
    const lesson = { ...teacher.parts.plans.usual, quickFacts: "board", practiceCheck };
    await teacher.ask("lesson.set", { classId, lesson });
    const began = clock.now();
    const [game] = (await teacher.ask("lesson.start", { classId })).games;
    async function after(seconds, ...request) {
      await clock.pass(seconds * 1000);
      await teacher.ask(...request);
    }
    const phase = () => teacher.parts.tribulation.phase.name;
    await after(15, "tribulation.turn", { game });
    while (phase() !== "over") {
      while (phase() !== "show") await clock.pass(1000);
      await after(talk, "tribulation.turn", { game });
    }
    for (const _ of [1, 2]) await after(15, "quizmaster.move", { move: "forward" });
    while (teacher.parts.quickFacts.phase !== "hand-in") await clock.pass(1000);
    await after(15, "quizmaster.move", { move: "forward" });
    expect(teacher.parts.quickFacts.phase).toBe("answers");
    return (clock.now() - began) / 60_000;
  }

  test.each([false, true])("ends within eleven (with a practice check: %s)", async (isCheck) => {
    const minutes = [];
    for (const talk of [15, 20, 26, 33, 38, 43]) minutes.push(await minutesTaken(talk, isCheck));
    expect(Math.max(...minutes)).toBeLessThanOrEqual(11);
    expect(Math.min(...minutes)).toBeGreaterThanOrEqual(9.5);
  });
});
