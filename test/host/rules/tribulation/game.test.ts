import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { unlessRefused } from "../../../../host/rules/refusal.ts";
import { generateGrid } from "../../../../host/rules/tribulation/generator.ts";
import { outcomeOf, tribulation } from "../../../../host/rules/tribulation/rules.ts";
import { leaderboard, places } from "../../../../host/rules/tribulation/turns.ts";
import { say } from "../../../../host/words/english.ts";
import { GRID, table } from "../../../support/table.ts";

describe("undo", () => {
  test("a claim goes back to the floor, and a second undo reopens the race", () => {
    const game = table().win(1).wait(60_000).do("undo");
    expect([game.floor, game.scores, game.state.answers]).toEqual([1, [0, 0, 0], []]);
    expect(game.wait(600_000).floor).toBe(1);
    expect(game.do("undo").phase).toBe("countdown");
  });

  test.each([
    ["on the podium", (game) => game.claim("a1c1").do("turn")],
    ["that ran out of time", (game) => game.wait(5000)],
    ["that was ruled wrong", (game) => game.do("reject")],
    ["that the game was ended in", (game) => game.do("end")],
  ])("the clock waits for a claim %s, however it is then entered", (_, step) => {
    const game = step(
      table({ disks: [32] })
        .race()
        .buzz(1),
    )
      .do("undo")
      .wait(60_000);
    game.do("draft", { text: "a" }).do("draft", { text: "" }).wait(60_000);
    game.do("touch", { seat: 1 }).wait(60_000);
    expect([game.state.misses, game.claim("a1c1").scores]).toEqual([[], [0, 1, 0]]);
  });

  test("a wrong claim takes its penalty with it", () => {
    const game = table({ settings: { penalty: "hand-back" } })
      .win(0)
      .race()
      .buzz(0)
      .claim("a2c2");
    expect(game.do("undo").claim("a1c1").scores).toEqual([2, 0, 0]);
  });

  test.each([
    ["tie", (game) => game.buzz(0, 1)],
    ["pass", (game) => game.do("pass")],
    ["early end", (game) => game.do("end")],
  ])("undoing the %s gives the disk back", (_, step) => {
    const game = step(table({ disks: [32, 8] }).race()).do("undo");
    expect(game.live().buzz(2).claim("a1c1").scores).toEqual([0, 0, 1]);
  });

  test("there is nothing to undo at the start", () => {
    expect(() => table().do("undo")).toThrow(/nothing to undo/);
  });
});

describe("who turns the disks", () => {
  test("the starting seat, then the last to win", () => {
    const game = table({ settings: { turning: "players", startingSeat: 2 } });
    expect(game.press(0).phase).toBe("ready");
    game.press(2).live().buzz(1).claim("a1c1");
    expect(game.press(1).wait(600).press(2).phase).toBe("ready");
    expect(game.press(1).live().do("pass").wait(600).press(1).phase).toBe("countdown");
  });

  test("the clock, once the teacher has turned the first", () => {
    const game = table({ settings: { turning: "automatic" } }).wait(60_000);
    expect(game.phase).toBe("ready");
    expect(game.win(0).wait(5000).phase).toBe("countdown");
  });
});

describe("a hand-over", () => {
  test("to a late seat outlasts every undo", () => {
    const game = table({ seats: [{}, {}] })
      .win(1)
      .win(1);
    game.do("add-seat", { rules: game.setup.seats[0] }).do("hand-over", { from: 1, to: 2 });
    expect([game.do("undo").scores, game.floor]).toEqual([[0, 0, 1], 2]);
    expect(game.claim("a1c1").scores).toEqual([0, 0, 2]);
    expect(game.do("undo").do("undo").do("undo").scores).toEqual([0, 0, 1]);
  });

  test("takes with it an answer that waits for its place", () => {
    const game = table({ settings: { mode: "everyone" } }).race();
    game.do("claim", { seat: 2, text: "a1c1", sum: "5×7−3" }).do("hand-over", { from: 2, to: 0 });
    expect(game.wait(300).scores).toEqual([3, 0, 0]);
  });
});

describe("the end", () => {
  test("level scores share the place, until a sudden death between the leaders", () => {
    const game = table({ disks: [32, 32] })
      .win(0)
      .win(2)
      .do("turn");
    expect(places(game.state)).toEqual([1, 3, 1]);

    const { disk } = game.do("suddenDeath", { grid: GRID }).state.play;
    expect(game.do("undo").do("suddenDeath", { grid: GRID }).state.play.disk).toBe(disk);
    expect(game.live().buzz(1).phase).toBe("race");
    const { cells } = game.do("pass").state.result.lines[0];
    game.do("undo").live().buzz(2).do("claim", { cells }).do("turn");
    expect([game.phase, places(game.state), game.scores]).toEqual(["over", [2, 3, 1], [1, 0, 1]]);
    expect(() => game.do("suddenDeath", { grid: GRID })).toThrow(/level/);
  });

  test("a sudden death after an early end does not restart the game", () => {
    const game = table().do("end").do("suddenDeath", { grid: GRID }).live().do("pass").do("turn");
    expect(game.phase).toBe("over");
  });

  test("a time limit lets a claim finish", () => {
    const game = table({ settings: { timeLimitMinutes: 1 } })
      .race()
      .wait(56_000)
      .buzz(0);
    expect(game.wait(2000).claim("a1c1").wait(5000).phase).toBe("over");
    expect(game.scores).toEqual([1, 0, 0]);
  });

  const setup = { seats: [] };

  test("the room is shown only scorers from the top half", () => {
    const seats = [0, 5, 1, 9, 2, 3].map((score) => ({ score }));
    expect(leaderboard({ setup, seats })).toEqual([3, 1, 5]);
    expect(leaderboard({ setup, seats: seats.slice(0, 2).map(() => ({ score: 0 })) })).toEqual([]);
  });

  test.each([
    [[3, 1, 1, 1, 1, 1], [0]],
    [
      [1, 3, 1, 0, 0, 0],
      [1, 0, 2],
    ],
    [
      [4, 4],
      [0, 1],
    ],
    [Array(11).fill(3), []],
  ])("of scores %j, those that are level are all shown or none: %j", (scores, shown) => {
    expect(leaderboard({ setup, seats: scores.map((score) => ({ score })) })).toEqual(shown);
  });
});

describe("lessons", () => {
  test("two practice disks score nothing and use up no disk", () => {
    const game = table({ settings: { practice: true }, grid: generateGrid(1) });
    for (let disk = 0; disk < 2; disk++) {
      const { cells } = game.race().do("pass").state.result.lines[0];
      game.do("undo").live().buzz(0).do("claim", { cells });
      expect(game.state.result).toMatchObject({ how: "won", stage: "practice" });
    }
    expect([game.scores, game.state.answers, game.state.done.game]).toEqual([[0, 0, 0], [], 0]);
  });

  test("hints come in stages, on request or on a timer", () => {
    const game = table({ settings: { hintSeconds: 10 } }).race();
    expect(say(game.wait(10_000).state.play.hint.clue)).toBe("Think of the 7 times table.");
    expect(say(game.do("hint").state.play.hint.clue)).toBe("Look for 5×7, in row 1.");
    expect(game.wait(20_000).state.play.hint).toMatchObject({ stage: 3, cells: [1] });
    expect(() => game.do("hint")).toThrow(/last hint/);
  });

  test("someone playing alone need not buzz, and their time is kept", () => {
    const game = table({ seats: [{}] })
      .race()
      .wait(1750)
      .do("draft", { text: "a" });
    expect(game.wait(500).claim("a1c1").scores).toEqual([1]);
    expect(game.state.spentMs).toBe(2500);
  });

  test("rivals play a whole game by themselves; the quicker wins, and both slip", () => {
    const seats = [4, 8].map((paceSeconds) => ({ rival: { paceSeconds, slipRate: 0.3 } }));
    const game = table({
      settings: { turning: "automatic" },
      seats,
      grid: generateGrid(2),
      disks: null,
    });
    while (game.phase !== "over") game.wait(60).do("close-race");
    const slippers = game.state.answers.filter(({ right }) => !right).map(({ seat }) => seat);
    expect(game.scores[0]).toBeGreaterThan(game.scores[1]);
    expect(new Set(slippers).size).toBe(2);
    expect(game.state.done.game).toBe(50);
  });
});

test("whatever is done in whatever order, scores stay sound and the facts replay", () => {
  const seat = fc.nat(2);
  const plain = ["turn", "close-race", "pass", "hint", "vote", "reject", "undo", "suddenDeath"];
  const action = fc.oneof(
    fc
      .constantFrom(...plain, "pause", "resume", "resume", "end")
      .map((type) => (game) => game.do(type, { grid: GRID })),
    fc.constant((game) => game.do("turn")),
    seat.map((one) => (game) => game.press(one)),
    fc.boolean().map((entering) => (game) => game.do("draft", { text: entering ? "a" : "" })),
    seat.map((one) => (game) => game.wait(300).buzz(one)),
    fc.nat(6000).map((ms) => (game) => game.wait(ms)),
    fc
      .tuple(
        fc.constantFrom("a1c1", "a3c3", "e7g7", "a2c2"),
        fc.option(seat, { nil: undefined, freq: 2 }),
      )
      .map(
        ([text, one]) =>
          (game) =>
            game.do("claim", {
              seat: one,
              text,
              sum: one === undefined ? undefined : "5×7−3",
            }),
      ),
  );
  const settings = fc.record({
    mode: fc.constantFrom("buzzer", "buzzer", "everyone"),
    tieRule: fc.constantFrom("remove", "prove"),
    penalty: fc.constantFrom("sit-out", "hand-back", "none"),
    turning: fc.constantFrom("teacher", "players", "automatic"),
    countdownSeconds: fc.constantFrom(0, 1),
    hintSeconds: fc.constantFrom(null, 2),
    timeLimitMinutes: fc.constantFrom(null, 1),
  });
  let won = 0;
  const actions = fc.array(action, { minLength: 60, maxLength: 150 });
  fc.assert(
    fc.property(settings, actions, (chosen, steps) => {
      const seats = [{}, { handicap: { lines: 2 } }, { rival: { paceSeconds: 4, slipRate: 0.5 } }];
      const game = table({ settings: chosen, seats, disks: [32, 50, 32, 32] });
      for (const step of steps) unlessRefused(() => step(game));

      const total = game.scores.reduce((sum, score) => sum + score);
      won += total;
      expect(Math.min(...game.scores)).toBeGreaterThanOrEqual(0);
      if (chosen.mode === "buzzer") expect(total).toBeLessThanOrEqual(game.state.done.game);
      let replayed = tribulation.begin(game.setup);
      for (const { t, facts } of JSON.parse(JSON.stringify(game.steps))) {
        for (const fact of facts) replayed = tribulation.evolve(replayed, fact, t);
      }
      expect([outcomeOf(replayed), replayed.phase]).toEqual([
        outcomeOf(game.state),
        game.state.phase,
      ]);
    }),
    { numRuns: 400 },
  );
  expect(won).toBeGreaterThan(20);
});
