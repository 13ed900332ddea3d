import { describe, expect, onTestFinished, test } from "vitest";
import { range } from "../../../../host/rules/lists.ts";
import { linesByDisk } from "../../../support/brute-force-editions.ts";
import { memoryEngine } from "../../../support/memory-engine.ts";
import { startSeats } from "../../../support/start.ts";

async function school() {
  const engine = await memoryEngine();
  onTestFinished(engine.crash);
  const { teacher, clock } = engine;
  const view = () => teacher.parts.tribulation;
  const ask = (type, more) => teacher.ask(type, { game: view().id, ...more });
  return {
    ...engine,
    view,
    ask,
    start: (settings, more) =>
      startSeats(teacher, {
        seats: [{}],
        ...more,
        settings: { countdownSeconds: 0, ...settings },
      }),
    /** Turns a disk, and gives its lines by brute force. */
    async turn() {
      await ask("tribulation.turn");
      await clock.pass(300);
      const { grid, settings, disk } = view();
      return linesByDisk(grid, settings).get(disk);
    },
  };
}

test("each of the 66 facts from 2×2 to 12×12 wins a disk in its table's lesson", async () => {
  const { start, turn, ask, view } = await school();
  const won = new Set();
  for (const table of range(2, 12)) {
    await start({ focusTables: [table] });
    const opening = [];
    for (let disk = 0; disk < 11; disk++) {
      opening.push({ lines: await turn(), disk: view().disk });
      await ask("tribulation.pass");
    }
    // Each fact is claimed in a game of its own, on the same grid.
    const { grid } = view();
    for (const times of range(table, 12)) {
      const isFact = ([a, b]) => a * b === table * times && [a, b].includes(table);
      const uses = ({ facts }) => facts.some(isFact);
      const { lines, disk } = opening.find((each) => each.lines.some(uses));
      await start({ focusTables: [table], lowestDisk: disk, highestDisk: disk }, { grid });
      await turn();
      const rest = disk - table * times;
      const sum = `${table}x${times}${rest < 0 ? "" : "+"}${rest}`;
      await ask("tribulation.claim", { text: `${lines.find(uses).name.split(" ")[1]} ${sum}` });
      if (view().seats[0].score === 1) won.add(`${table}×${times}`);
      await ask("game.close");
    }
  }
  expect(won.size).toBe(66);
});

describe.each([
  { edition: "junior" },
  { edition: "twelve" },
  { edition: "negatives" },
  { focusTables: [7] },
  { focusTables: [8, 12], inOrder: true },
])("%j", (maths) => {
  test("is played on whiteboards", async () => {
    const { start, turn, ask, view } = await school();
    await start({ ...maths, mode: "whiteboards" }, { seats: [{}, {}] });
    const [line] = await turn();
    await ask("tribulation.showMe");
    await ask("tribulation.check", { text: line.name, seat: 1 });
    expect(view().seats.map(({ score }) => score)).toEqual([0, 1]);
  });

  test("is played as a chart", async () => {
    const { start, ask, view, clock, registry } = await school();
    await start({ ...maths, mode: "chart" }, { seats: [] });
    await ask("tribulation.turn");
    await clock.pass(300);
    const { grid, disks } = registry.featured.state.setup;
    const lines = linesByDisk(grid, maths);
    for (const disk of disks)
      await ask("tribulation.check", { text: lines.get(disk)[0].name, disk });
    expect(registry.featured.state.found).toHaveLength(disks.length);
    expect(view().phase.name).toBe("over");
  });

  test("is played by the computer, and comes back after a restart", async () => {
    const { start, view, clock, restart, ask } = await school();
    const seats = [{ rival: { paceSeconds: 1, slipRate: 0 } }];
    await start({ ...maths, diskCount: 12, turning: "automatic" }, { seats });
    await ask("tribulation.turn");
    await clock.pass(200_000);
    const { grid, settings } = view();
    expect([view().seats[0].score, settings]).toMatchObject([12, maths]);
    const again = await restart();
    onTestFinished(again.crash);
    expect(again.teacher.parts.tribulation).toMatchObject({ grid, settings });
  });
});

test.each([
  [{ edition: "junior", focusTables: [3] }, {}, /own grid of 1 to 12.*junior/],
  [{ edition: "negatives", focusTables: [3] }, {}, /negative numbers/],
  [{ focusTables: [7], four: true }, {}, /lines of four have two/],
  [{ inOrder: true, four: true }, {}, /needs a middle cell/],
  [{ focusTables: [7] }, { bannedDigit: 7 }, /cannot do without 7/],
  [{ edition: "junior" }, { bannedDigit: 9 }, /no 9 to ban/],
  [{}, { bannedDigit: 0 }, /no 0 to ban/],
  [{ edition: "junior", four: true }, { corner: "top-left" }, /too few lines of four/],
  [{ edition: "junior", highestDisk: 50 }, {}, /from 1 to 20/],
  [{ highestDisk: 51 }, {}, /from 1 to 50/],
])("%j with the handicap %j is refused with its cause", async (settings, handicap, cause) => {
  const { start } = await school();
  await expect(start(settings, { seats: [{ handicap }] })).rejects.toThrow(cause);
});

test("a grid of another edition is refused", async () => {
  const { start } = await school();
  const sixes = range(1, 49).map(() => 6);
  await expect(start({ edition: "junior" }, { grid: sixes })).rejects.toThrow(/5 rows of 5/);
  await expect(start({}, { grid: sixes.with(3, 12) })).rejects.toThrow(/from 1 to 9/);
});
