import { describe, expect, test } from "vitest";
import { table } from "../../../support/table.ts";

describe("the race", () => {
  test("the earlier stamp wins though it arrives second", () => {
    const game = table().race().wait(200).press(0).press(1, 60).do("close-race");
    expect(game.floor).toBe(1);
    expect(game.state.verdict.order).toMatchObject([{ seat: 1 }, { seat: 0, gapMs: 60 }]);
  });

  test("a tie removes the disk", () => {
    const game = table().race().press(2).wait(50).press(0).do("close-race");
    expect(game.state.result).toMatchObject({ how: "tied", seats: [2, 0] });
    expect(game.scores).toEqual([0, 0, 0]);
    expect(game.state.done.game).toBe(1);
  });

  test("presses during a claim are ignored, not queued", () => {
    const game = table().race().buzz(0).press(1).claim("a2c2").live().do("close-race");
    expect(game.phase).toBe("race");
  });

  test("a press from before a pause or an undo does not act on the next race", () => {
    const game = table().race().wait(500);
    const { window } = game.state;
    game.press(0).do("pause").do("resume").live();
    game.press(1, 2000).press(2, 0, { window }).do("close-race");
    expect(game.phase).toBe("race");
    expect(game.press(1).do("close-race", { window }).phase).toBe("race");
    expect(game.do("close-race").floor).toBe(1);
  });
});

describe("false starts", () => {
  test.each([
    ["in the countdown", 2900],
    ["249 ms after the reveal", 3249],
  ])("a press %s locks the seat for a second", (_, at) => {
    const game = table().do("turn").wait(at).press(0);
    expect(game.wait(999).buzz(0).phase).toBe("race");
    expect(game.wait(1).buzz(0).floor).toBe(0);
  });

  test("hammering locks from the latest press", () => {
    const game = table().do("turn");
    for (let ms = 0; ms < 3200; ms += 100) game.wait(100).press(0);
    expect(game.wait(900).buzz(0, 1).floor).toBe(1);
  });

  test("it is the stamp that makes a false start, not the arrival", () => {
    const game = table().race().wait(100).press(0, 150).do("close-race");
    expect(game.phase).toBe("race");
    expect(game.state.seats[0].lockedUntil).toBe(4200);
  });

  test("a reopened race has the same rule", () => {
    const game = table().race().buzz(0).claim("a2c2").wait(1400).press(1).live();
    expect(game.buzz(1, 2).floor).toBe(2);
  });
});

describe("wrong and late claims", () => {
  test("A claims wrongly, then B presses and gets the floor", () => {
    const game = table().race().buzz(0).claim("a2c2").live();
    expect(game.buzz(0).phase).toBe("race");
    expect(game.buzz(1).floor).toBe(1);
    expect(game.claim("a1c1").scores).toEqual([0, 1, 0]);
  });

  test("a team that presses and says nothing times out as a wrong claim", () => {
    const game = table().race().buzz(0);
    expect(game.wait(4999).floor).toBe(0);
    expect(game.wait(1).state.misses).toMatchObject([{ seat: 0, fault: "late" }]);
    expect(game.live().buzz(0).phase).toBe("race");
  });

  test("a seat is back after 15 s of racing, which others' claims do not use up", () => {
    const game = table({ settings: { claimSeconds: null } }).race();
    game.buzz(0).claim("a2c2").live().buzz(1).wait(60_000).claim("a2c2").live();
    expect(game.wait(14_499).buzz(0).phase).toBe("race");
    expect(game.wait(1).buzz(0).floor).toBe(0);
  });

  test("all are back once all are out", () => {
    const game = table().race();
    for (const seat of [0, 1, 2]) game.buzz(seat).claim("a2c2").live();
    expect(game.buzz(2).floor).toBe(2);
  });

  test("handing back a disk stops at nothing", () => {
    const game = table({ settings: { penalty: "hand-back" } })
      .win(0)
      .race();
    expect(game.buzz(0).claim("a2c2").live().buzz(1).claim("a2c2").scores).toEqual([0, 0, 0]);
  });

  test("with no penalty the seat may press again", () => {
    const game = table({ settings: { penalty: "none" } }).race();
    expect(game.buzz(0).claim("a2c2").live().buzz(0).floor).toBe(0);
  });
});

describe("the answer clock", () => {
  test("stands still while the teacher types", () => {
    const game = table().race().buzz(0).wait(4000).do("draft", { text: "a" }).wait(60_000);
    expect(game.do("draft", { text: "" }).wait(999).floor).toBe(0);
    expect(game.wait(1).phase).toBe("countdown");
  });

  test("can be longer for one seat", () => {
    const game = table({ seats: [{ claimSeconds: 9 }, {}] })
      .race()
      .buzz(0);
    expect(game.wait(8999).floor).toBe(0);
    expect(game.wait(1).floor).toBe(null);
  });

  test("ends 3 s after a tablet's first touch, and a second touch gains nothing", () => {
    const game = table().race().buzz(0).wait(4500).do("touch", { seat: 0 });
    expect(game.wait(2999).do("touch", { seat: 0 }).floor).toBe(0);
    expect(game.wait(1).floor).toBe(null);
  });

  test("starts again after a swipe that was in doubt, but only once", () => {
    const game = table()
      .race()
      .buzz(0)
      .do("touch", { seat: 0 })
      .wait(2500)
      .do("doubt", { seat: 0 });
    expect(game.wait(2999).do("doubt", { seat: 0 }).floor).toBe(0);
    expect(game.wait(1).floor).toBe(null);
  });

  test("a pause refuses claims and keeps the floor", () => {
    const game = table().race().buzz(0).do("pause");
    expect(() => game.claim("a1c1")).toThrow(/paused/);
    expect(game.do("resume").claim("a1c1").scores).toEqual([1, 0, 0]);
  });
});

describe("prove it", () => {
  test.each([
    ["one right wins", ["a2c2", "a1c1"], "won", [0, 1, 0]],
    ["the first right wins", ["a1c1", "a2c2"], "won", [1, 0, 0]],
    ["several right removes the disk", ["a1c1", "a3c3"], "tied", [0, 0, 0]],
    ["none right reopens the race", ["a2c2", "a4c4"], undefined, [0, 0, 0]],
  ])("%s", (_, claims, how, scores) => {
    const game = table({ settings: { tieRule: "prove" } })
      .race()
      .buzz(0, 1);
    for (const claim of claims) game.claim(claim);
    expect([game.state.result?.how, game.scores]).toEqual([how, scores]);
    expect(game.phase).toBe(how ? "ready" : "countdown");
  });
});

describe("agreeing that there is no line", () => {
  test("every team must buzz", () => {
    const game = table({ disks: [50] })
      .race()
      .do("vote")
      .press(0)
      .press(0)
      .press(1);
    expect(game.phase).toBe("vote");
    expect(game.press(2).state.result).toMatchObject({ how: "agreed", lines: [] });
  });

  test("without them all, the race reopens and the votes are forgotten", () => {
    const game = table().race().do("vote").press(0).press(1).wait(5000).live();
    expect(game.do("noLine", { seat: 2 }).phase).toBe("race");
  });
});
