import { describe, expect, test } from "vitest";
import { range } from "../../../host/rules/lists.ts";
import { seededRandom } from "../../../host/rules/random.ts";
import { say } from "../../../host/words/english.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { MemoryClock } from "../../support/memory-ports.ts";
import { addClass, answerAll, answerNext, askAndMark } from "../../support/quick-facts.ts";
import { askOnBoard, startFacts } from "../../support/quick-facts.ts";
import { nextRound } from "../../support/start.ts";

const DAY_MS = 86_400_000;
const HARDEST = ["6,8", "7,8", "4,8", "6,7", "7,9", "7,7"];
const factOf = (question) => String(question.toSorted((a, b) => a - b));
const ALL = range(2, 12).flatMap((a) => range(a, 12).map((b) => factOf([a, b])));

/** 7 September 2026 is a Monday. */
async function classroom({ day = 7, seed = 1 } = {}) {
  const clock = new MemoryClock(new Date(2026, 8, day, 9).getTime());
  const engine = await memoryEngine({ clock, seed });
  const { teacher } = engine;
  const group = await addClass(teacher, ["Ada", "Bo", "Cy"]);
  const { classId } = group;
  const lesson = () => teacher.parts.plans.classes[classId] ?? teacher.parts.plans.usual;
  const set = (change, settings = {}) =>
    teacher.ask("lesson.set", {
      classId,
      lesson: { ...lesson(), ...change, settings: { ...lesson().settings, ...settings } },
    });
  const ask = (round = {}) =>
    teacher.ask("lesson.start", { classId, rounds: [{ activity: "quick-facts", ...round }] });
  const answered = async () =>
    (await teacher.ask("report.get", { classId })).evidence.pupils.map(({ tables }) =>
      ["asked", "missed"].map((count) => tables.reduce((sum, table) => sum + table[count], 0)),
    );
  return { ...engine, ...group, group, lesson, set, ask, answered };
}

describe("quick facts cover the ground", () => {
  test.each(range(1, 5))(
    "in a week on ×7, every fact comes before any easy one again (%i)",
    async (seed) => {
      const { teacher, classId } = await classroom({ seed });
      const week = [];
      // The slips are never marked, which must make no difference.
      for (const _ of range(1, 5)) {
        await startFacts(teacher, { classId, tables: [7] });
        week.push((await askOnBoard(teacher)).map(factOf));
      }
      const whole = week.findIndex((_, day) => new Set(week.slice(0, day + 1).flat()).size === 11);
      expect(whole).toBe(2);
      const easy = (days) => days.flat().filter((fact) => !HARDEST.includes(fact));
      expect(new Set(easy(week.slice(0, whole))).size).toBe(easy(week.slice(0, whole)).length);
      const counts = [...new Set(easy(week))].map(
        (fact) => easy(week).filter((one) => one === fact).length,
      );
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
      expect((25 - easy(week).length) / 4).toBeGreaterThan(easy(week).length / 7);
    },
  );

  test.each([
    ["twelve", 12],
    ["classic", 9],
    ["junior", 5],
  ])("with all the tables of %s, they are mixed, up to ×%i", async (edition, highest) => {
    const { teacher, set, ask } = await classroom();
    await set({}, { edition });
    const tables = [];
    for (const _ of range(1, 14)) {
      await ask();
      const round = (await askOnBoard(teacher)).map(([table]) => table);
      expect(new Set(round).size).toBeGreaterThan(1);
      tables.push(...round);
    }
    expect([...new Set(tables)].sort((a, b) => a - b)).toEqual(range(2, highest));
  });

  test("a round has a division and a missing number, whose answers are not the product", async () => {
    const { teacher, classId } = await classroom();
    const { game } = await startFacts(teacher, { classId, tables: [7] });
    await askOnBoard(teacher);
    const { sums } = await teacher.ask("facts.sheet", { game });
    const written = sums.map(({ text, answer }) => say(text).replace("?", answer));
    for (const sum of written) {
      const [a, sign, b, , result] = sum.split(" ");
      expect(sign === "×" ? a * b : a / b).toBe(Number(result));
    }
    expect(
      sums.map(({ text }) => say(text).replace(/\d+/g, "n")).sort((a, b) => a.localeCompare(b)),
    ).toEqual(["? × n = n", "n ÷ n = ?", "n × n = ?", "n × n = ?", "n × n = ?"]);
  });

  test("the board moves on by itself, at her pace, and stands still in a pause", async () => {
    const { teacher, clock, set, ask } = await classroom();
    await set({ factsSeconds: 10 });
    const [game] = (await ask()).games;
    const after = async (ms) => {
      await clock.pass(ms);
      return `${teacher.parts.quickFacts.phase} ${teacher.parts.quickFacts.number}`;
    };
    expect(await after(60_000)).toBe("ready 0");
    await teacher.ask("facts.step", { game, to: 1 });
    expect([await after(9900), await after(200), await after(3000)]).toEqual([
      "asking 1",
      "resting 1",
      "asking 2",
    ]);
    await teacher.ask("game.pause", { game });
    await after(60_000);
    await teacher.ask("game.resume", { game });
    expect([await after(9900), await after(42_200), await after(60_000)]).toEqual([
      "asking 2",
      "hand-in 0",
      "hand-in 0",
    ]);
  });

  test("with no limit the board waits for her", async () => {
    const { teacher, clock, set, ask } = await classroom();
    await set({ factsSeconds: null });
    const [game] = (await ask()).games;
    await teacher.ask("facts.step", { game, to: 1 });
    await clock.pass(120_000);
    expect(teacher.parts.quickFacts).toMatchObject({ phase: "asking", number: 1, timer: null });
  });

  test("a child who has longer has it on her own tablet, and nobody else is told", async () => {
    const { teacher, clock, classId, pupils, join, connect, ask, answered } = await classroom();
    await teacher.ask("pupil.longer", { classId, pupilId: pupils[0], hasLonger: true });
    const projector = await connect("projector");
    await ask({ on: "tablets" });
    const devices = [await join({ pupil: pupils[0] }), await join({ pupil: pupils[1] })];
    await clock.pass(300);
    expect([...devices, projector].map(({ parts }) => parts.quickFacts.seconds)).toEqual([
      12, 6, 6,
    ]);
    for (const device of devices) await answerNext(device, () => clock.pass(11_000).then(() => 1));
    expect(await answered()).toEqual([
      [1, 1],
      [0, 0],
      [0, 0],
    ]);
  });

  test.each([
    [{ quickFacts: "none" }, 10],
    [{ quickFacts: "board" }, 8],
    [{ quickFacts: "board", practiceCheck: true }, 5],
  ])("a ten-minute lesson with %o plays for %i, and ends in time", async (change, minutes) => {
    const { teacher, clock, classId, set } = await classroom();
    await set(change);
    const [game] = (await teacher.ask("lesson.start", { classId })).games;
    expect(teacher.parts.tribulation.settings.timeLimitMinutes).toBe(minutes);
    if (minutes === 10) return;
    await teacher.ask("game.end", { game });
    await nextRound(teacher);
    await teacher.ask("quizmaster.move", { move: "forward" });
    await clock.pass((9 - minutes) * 60_000);
    expect(teacher.parts.quickFacts.phase).toBe("hand-in");
  });
});

describe("a practice check", () => {
  test("counts only the slips that she has finished, and keeps one that is half marked", async () => {
    const room = await classroom();
    const [ada, bo] = room.pupils;
    const [game] = (await room.ask({ isCheck: true })).games;
    expect(await askOnBoard(room.teacher)).toHaveLength(25);
    await room.teacher.ask("facts.draft", { game, pupilId: ada, marks: [3, 24] });
    await room.teacher.ask("facts.draft", { game, pupilId: bo, marks: [7], isOpen: true });

    const { teacher } = await room.restart();
    const slips = async () =>
      (await teacher.ask("facts.sheet", { game })).pupils.map(({ marks, isOpen }) => [
        marks,
        isOpen,
      ]);
    const missed = async () =>
      (await teacher.ask("report.get", { classId: room.classId })).evidence.answers;
    expect(await slips()).toEqual([
      [[3, 24], false],
      [[7], true],
      [[], true],
    ]);
    await teacher.ask("facts.mark", { game, marks: {} });
    expect(await missed()).toBe(25);
    await teacher.ask("facts.draft", { game, pupilId: bo, marks: [7, 8] });
    await teacher.ask("facts.mark", { game, marks: {} });
    expect(await slips()).toEqual([
      [[3, 24], false],
      [[7, 8], false],
      [[], true],
    ]);
    expect(await missed()).toBe(50);
  });

  test("on tablets marks itself, and tells a child nothing until the end", async () => {
    const { clock, pupils, join, ask, answered } = await classroom();
    await ask({ on: "tablets", isCheck: true });
    const ada = await join({ pupil: pupils[0] });
    await clock.pass(300);
    const missed = await answerNext(ada, () => 1);
    await answerNext(ada);
    expect(ada.parts.quickFacts.own).toMatchObject({ wasRight: false, answer: null, right: 0 });
    expect(await answerAll(ada)).toHaveLength(23);
    expect(ada.parts.quickFacts.own).toMatchObject({ right: 24, asked: 25, missed: [missed] });
    expect((await answered())[0]).toEqual([25, 1]);
  });
});

describe("a plan with a date", () => {
  /** A lesson on each school day until the check. Gives each round's questions, and its week. */
  async function term({ first, days, day, misses, holiday = -1 }) {
    const { teacher, clock, classId, group, set } = await classroom({
      day,
      seed: first * 100 + days,
    });
    await set({}, { focusTables: [first] });
    const checkOn = new Date(Date.UTC(2026, 8, day + days)).toISOString().slice(0, 10);
    await teacher.ask("lesson.checkOn", { classId, day: checkOn });
    const rounds = [];
    for (const today of range(day, day + days - 1)) {
      const week = Math.floor(today / 7);
      if (today % 7 < 5 && week !== holiday) {
        // The game is left out, as it takes long to deal and asks no facts.
        await teacher.ask("lesson.today", { classId });
        const { plan, settings } = teacher.parts.plans.classes[classId];
        const round = { activity: "quick-facts", isCheck: plan.isCheckDue };
        const { lesson } = await teacher.ask("lesson.start", { classId, rounds: [round] });
        const { questions } = await askAndMark(teacher, group, misses);
        await teacher.ask("lesson.close", { lesson });
        rounds.push({ week, tables: settings.focusTables, facts: questions.map(factOf) });
      }
      clock.dateAt += DAY_MS;
    }
    const asked = rounds.flatMap(({ facts }) => facts);
    return { rounds, times: (fact) => asked.filter((one) => one === fact).length };
  }

  // With `LONG=1`, every start and every length.
  const isLong = Boolean(process.env.LONG);
  const cases = range(2, 12).flatMap((first) =>
    (isLong ? range(4, 12) : [4 + (first % 2) * (first - 3)]).map((weeks) => [first, weeks]),
  );
  test.each(cases)(
    "from ×%i, %i weeks away, asks every fact, and the hardest twice as often",
    async (first, weeks) => {
      const random = seededRandom(first, weeks);
      const [day, days] = [7 + ((first + weeks) % 7), weeks * 7];
      const { rounds, times } = await term({ first, days, day, misses: () => random() < 0.08 });
      const counts = ALL.map(times).sort((a, b) => a - b);
      expect(ALL.filter((fact) => times(fact) === 0)).toEqual([]);
      expect(Math.min(...HARDEST.map(times))).toBeGreaterThanOrEqual(counts[32] + counts[33]);
      expect(new Set(rounds.flatMap(({ tables }) => tables)).size).toBe(11);
      const checked = rounds.filter(({ facts }) => facts.length === 25).map(({ week }) => week);
      expect(checked).toEqual([...new Set(rounds.map(({ week }) => week))]);
    },
  );

  test("makes up for a holiday, and goes back to the table that is missed", async () => {
    const misses = (_, [table]) => table === 3;
    const { rounds, times } = await term({ first: 2, days: 63, day: 7, misses, holiday: 3 });
    expect(new Set(rounds.flatMap(({ tables }) => tables)).size).toBe(11);
    expect(rounds.at(-1).tables).toContain(3);
    expect(times("3,9")).toBeGreaterThan(times("5,9"));
  });

  test("ends Monday's lesson with the check, and refuses a day that is past", async () => {
    const { teacher, classId } = await classroom();
    await expect(teacher.ask("lesson.checkOn", { classId, day: "2026-09-07" })).rejects.toThrow(
      /not in the future/,
    );
    await teacher.ask("lesson.checkOn", { classId, day: "2026-10-12" });
    const counts = [];
    for (const _ of [1, 2]) {
      const [game] = (await teacher.ask("lesson.start", { classId })).games;
      await teacher.ask("game.end", { game });
      await nextRound(teacher);
      counts.push((await askOnBoard(teacher)).length);
    }
    expect(counts).toEqual([25, 5]);
  });
});
