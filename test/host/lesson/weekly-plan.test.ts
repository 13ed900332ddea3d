import { describe, expect, test } from "vitest";
import { range } from "../../../host/rules/lists.ts";
import { solve } from "../../../host/rules/tribulation/sums.ts";
import { memoryEngine } from "../../support/memory-engine.ts";
import { MemoryClock } from "../../support/memory-ports.ts";
import { addClass, askAndMark } from "../../support/quick-facts.ts";
import { lessonOn, nextRound } from "../../support/start.ts";

const DAY_MS = 86_400_000;

/** It begins on a Monday morning. */
async function classroom() {
  const engine = await memoryEngine({ clock: new MemoryClock(new Date(2026, 8, 7, 9).getTime()) });
  const { teacher, clock } = engine;
  const group = await addClass(teacher, ["Ada", "Bo", "Cy", "Di"]);
  const { classId } = group;
  const lesson = () => teacher.parts.plans.classes[classId] ?? teacher.parts.plans.usual;
  const set = (change) =>
    teacher.ask("lesson.set", { classId, lesson: { ...lesson(), ...change } });
  return {
    ...engine,
    ...group,
    lesson,
    set,
    choose: (table) => set({ settings: { ...lesson().settings, focusTables: [table] } }),
    /** Gives the table that Today shows so many days later. */
    async after(days) {
      clock.dateAt += days * DAY_MS;
      await teacher.ask("lesson.today", { classId });
      return lesson().settings.focusTables[0];
    },
    /** Plays the next lesson and its quick facts, and gives its table. */
    async teach(misses) {
      const { games } = await teacher.ask("lesson.start", { classId });
      await teacher.ask("tribulation.turn", { game: games[0] });
      await teacher.ask("game.end", { game: games[0] });
      await nextRound(teacher);
      const { tables } = teacher.parts.quickFacts;
      await askAndMark(teacher, group, misses);
      return tables[0];
    },
  };
}

describe("the weekly plan", () => {
  async function fromTable(table) {
    const room = await classroom();
    await room.choose(table);
    await room.teacher.ask("lesson.plan", { classId: room.classId, follow: true });
    return room;
  }

  test("keeps its table until Sunday, moves on by the week, and waits out a holiday", async () => {
    const { teach, after, lesson } = await fromTable(4);
    expect(lesson()).toMatchObject({
      quickFacts: "board",
      plan: { ahead: [4, 8, 6, 9].map((table) => ({ tables: [table] })) },
    });
    expect([await teach(), await after(6), await after(1)]).toEqual([4, 4, 8]);
    expect([await after(14), await teach(), await after(7)]).toEqual([8, 8, 6]);
  });

  test("comes back, once, to a table that went badly", async () => {
    const { teach, clock, pupils } = await fromTable(8);
    const taught = [];
    for (const _ of range(1, 7)) {
      taught.push(await teach((pupil, [table]) => table === 8 && pupil === pupils[0]));
      clock.dateAt += 7 * DAY_MS;
    }
    expect(taught).toEqual([8, 6, 8, 9, 7, 11, 12]);
  });

  test("lets a table chosen on Friday be played on Monday, and loses no week to it", async () => {
    const { teacher, classId, teach, after } = await fromTable(4);
    await teach();
    await after(4);
    await teacher.ask("lesson.practise", { classId, table: 7 });
    expect([await after(3), await teach(), await after(1), await after(7)]).toEqual([7, 7, 8, 8]);
  });

  test("keeps for Monday the plan's own table, if she chose to practise it on Friday", async () => {
    const { teacher, classId, teach, after } = await fromTable(7);
    await teach();
    await after(4);
    await teacher.ask("lesson.practise", { classId, table: 7 });
    expect([await after(3), await teach(), await after(1)]).toEqual([7, 7, 11]);
  });

  test("keeps for Monday a table that she chose again just after it was played", async () => {
    const { teacher, classId, teach, after, choose } = await fromTable(4);
    await teach();
    await choose(9);
    await teach();
    await after(4);
    await teacher.ask("lesson.practise", { classId, table: 9 });
    expect([await after(3), await teach(), await after(1)]).toEqual([9, 9, 8]);
  });

  test("moves on by itself under a page that is left open", async () => {
    const { teach, clock, lesson } = await fromTable(4);
    await teach();
    await clock.pass(1000);
    clock.dateAt += 7 * DAY_MS;
    await clock.pass(1000);
    expect(lesson().settings.focusTables).toEqual([8]);
  });

  test("outlives a restart, and stops when she stops it", async () => {
    const room = await fromTable(12);
    const { classId } = room;
    await room.teach();
    const { teacher, clock } = await room.restart({ laterMs: 7 * DAY_MS });
    const { games } = await teacher.ask("lesson.start", { classId });
    expect(teacher.parts.tribulation.settings.focusTables).toEqual([2]);
    await teacher.ask("game.end", { game: games[0] });
    await teacher.ask("lesson.plan", { classId, follow: false });
    clock.dateAt += 7 * DAY_MS;
    await teacher.ask("lesson.today", { classId });
    expect(teacher.parts.plans.classes[classId]).toMatchObject({
      plan: null,
      settings: { focusTables: [2] },
    });
  });
});

test.each([7, 9, 12])(
  "practising ×%i gives a lesson in which each of its facts wins a disk",
  async (table) => {
    const { teacher, registry, classId, set, lesson } = await classroom();
    const settings = {
      ...lesson().settings,
      edition: "negatives",
      four: true,
      diskCount: 31,
      lowestDisk: -15,
      highestDisk: 15,
    };
    await set({ activity: "battle-dice", settings, gridFrom: "own", grid: Array(49).fill(3) });
    await teacher.ask("lesson.practise", { classId, table });
    await teacher.ask("lesson.start", { classId });
    const { grid, disks, settings: played } = registry.featured.state.setup;
    const products = disks.flatMap((disk) =>
      solve(grid, played, disk).map(({ sum }) => sum.products[0]),
    );
    const used = new Set(products.filter((pair) => pair.includes(table)).map(([a, b]) => a * b));
    expect(range(2, 12).filter((by) => !used.has(table * by))).toEqual([]);
    expect(lesson()).toMatchObject({ activity: "whiteboards", quickFacts: "board" });
  },
);

test("quick facts are offered after any game, on its tables, and come next only if planned", async () => {
  const { teacher, classId, set, choose } = await classroom();
  const facts = { activity: "quick-facts" };
  async function play() {
    const { games } = await teacher.ask("lesson.start", { classId });
    expect(lessonOn(teacher)).toMatchObject({ next: null, extras: [] });
    await teacher.ask("game.end", { game: games[0] });
    return lessonOn(teacher);
  }
  await choose(6);
  expect(await play()).toMatchObject({ next: null, extras: [facts] });
  await nextRound(teacher, facts);
  expect(teacher.parts.quickFacts).toMatchObject({ classId, tables: [6], on: "board" });

  await set({ quickFacts: "tablets" });
  expect(await play()).toMatchObject({ next: facts, extras: [] });
  await nextRound(teacher);
  expect(teacher.parts).toMatchObject({
    quickFacts: { tables: [6], on: "tablets" },
    room: { open: true },
  });
});
