import { describe, expect, test } from "vitest";
import { below, pick, seededRandom } from "../../../../host/rules/random.ts";
import { unlessRefused } from "../../../../host/rules/refusal.ts";
import { nextExplainer, ownLines } from "../../../../host/rules/tribulation/whole-class.ts";
import { recapOf } from "../../../../host/rules/tribulation/whole-class.ts";
import { tribulation } from "../../../../host/rules/tribulation/rules.ts";
import { say } from "../../../../host/words/english.ts";
import { table } from "../../../support/table.ts";

const boards = (settings = {}, more = {}) =>
  table({ settings: { mode: "whiteboards", ...settings }, disks: [32, 38, 26], ...more });
const offer = (game, text, more = {}) => game.do("check", { text, ...more });
const shown = (game) => game.race().do("showMe");
const sums = (game) => game.state.found.map(({ sum }) => sum);

describe("Whiteboards", () => {
  test("the clock calls “Show me!”, and no line is taken before it", () => {
    const game = boards({ huntSeconds: 45 }).race();
    expect(() => offer(game, "a1c1")).toThrow("comes after “Show me!”");
    expect(game.buzz(0).wait(44_000).phase).toBe("race");
    expect(game.wait(1000).phase).toBe("show");
  });

  test("a right line stays and counts once, and a wrong one is told what it makes", () => {
    const game = offer(offer(shown(boards()), "a1c1"), "c1a1");
    expect([sums(game), game.state.checked.again]).toEqual([["5×7−3"], true]);
    expect(say(offer(game, "a2c2").state.checked.why)).toBe(
      "1, 1 and 1 do not make 32. Nearest: 1 × 1 = 1, then 1 + 1 = 2.",
    );
    expect(game.state.answers.map(({ right }) => right)).toEqual([true, false]);
    expect(game.scores).toEqual([0, 0, 0]);
  });

  test("a table lesson takes no line without that table", () => {
    const game = offer(shown(boards({ focusTables: [7] })), "a3c3");
    expect([sums(game), game.state.answers[0].fault]).toEqual([[], "rule"]);
    expect(sums(offer(game, "a1c1"))).toEqual(["5×7−3"]);
  });

  test("missing lines turn one at a time, and are not the class's own", () => {
    const game = offer(shown(boards()), "a3c3").do("turnLine").do("turnLine");
    expect(sums(game)).toEqual(["6×5+2", "5×7−3", "4×7+4"]);
    expect(() => game.do("turnLine")).toThrow("already on the screen");
    expect(ownLines(game.state)).toHaveLength(1);
  });

  test("a turned line that a child had is counted once, and undo turns it again", () => {
    const game = offer(shown(boards()), "a3c3").do("turnLine");
    expect(offer(game, "a1c1").state.checked.again).toBe(false);
    expect(ownLines(game.state).map(({ sum }) => sum)).toEqual(["6×5+2", "5×7−3"]);
    expect(offer(game, "a1c1").state.checked.again).toBe(true);
    expect([sums(game).length, game.state.answers.length]).toEqual([2, 2]);
    expect(
      game
        .do("undo")
        .do("undo")
        .state.found.map(({ turned }) => turned),
    ).toEqual([false, true]);
  });

  test("a team scores 1 for a disk, however many lines it had, and a slip is taken back", () => {
    const game = offer(offer(shown(boards()), "a1c1", { seat: 0 }), "a3c3", { seat: 0 });
    game.do("credit", { seat: 1, right: true }).do("credit", { seat: 2, right: true });
    expect(game.do("credit", { seat: 1, right: false }).scores).toEqual([1, 0, 1]);
    expect(shown(game).do("credit", { seat: 0, right: true }).scores).toEqual([2, 0, 1]);
  });

  test("undo walks back one step at a time, from the next disk to the first", () => {
    const game = offer(shown(boards()), "a1c1", { seat: 1 }).do("pick", { pupil: "ada" }).race();
    const back = () => {
      const { play, explainers } = game.do("undo").state;
      return [game.phase, play?.disk, sums(game).length, game.scores[1], explainers.length];
    };
    expect([back(), back(), back(), back(), back()]).toEqual([
      ["show", 32, 1, 1, 1],
      ["show", 32, 1, 1, 0],
      ["show", 32, 0, 0, 0],
      ["race", 32, 0, 0, 0],
      ["ready", undefined, 0, 0, 0],
    ]);
  });

  test("undoing a “Show me!” that the clock called gives the time again", () => {
    const game = boards().race().wait(30_000).do("undo");
    expect([game.wait(29_000).phase, game.wait(1000).phase]).toEqual(["race", "show"]);
  });

  test("a chosen disk is not turned again, and the others keep their order", () => {
    const game = boards().do("turn", { disk: 26 }).live().do("showMe");
    expect(() => game.do("turn", { disk: 26 })).toThrow("26 is not among the disks that are left");
    expect([shown(game).state.play.disk, shown(game).state.play.disk]).toEqual([32, 38]);
    expect(game.do("turn").state.phase).toMatchObject({ name: "over", recap: true });
  });

  test("the bell lets the disk in play finish, and then the recap is next", () => {
    const game = boards({ timeLimitMinutes: 1, huntSeconds: 100 }).race();
    expect(game.wait(90_000).phase).toBe("race");
    expect(sums(offer(game.wait(600_000), "a1c1"))).toHaveLength(1);
    expect(game.do("turn").phase).toBe("over");
    expect(game.do("undo").phase).toBe("show");
  });

  test("practice disks leave nothing in the count, the scores or the reports", () => {
    const game = shown(boards({ practice: true })).do("turnLine");
    game.do("check", { cells: [0, 2] }).do("credit", { seat: 0, right: true });
    expect(tribulation.outcomeOf(game.state)).toMatchObject({
      answers: [],
      together: { count: 0 },
    });
    expect([game.scores[0], recapOf(game.state).lines]).toEqual([0, []]);
  });
});

describe("Chart", () => {
  const chart = () =>
    table({ settings: { mode: "chart", timeLimitMinutes: 5 }, seats: [], disks: [38, 50, 32] });

  test("a wrong pair gives away no other disk, and a disk is covered once", () => {
    const game = offer(chart().do("turn"), "a3c3", { disk: 38 });
    expect(say(game.state.checked.why)).toBe("6, 5 and 2 do not make 38.");
    offer(game, "a3c3", { disk: 32 });
    expect(() => offer(game, "a1c1", { disk: 32 })).toThrow("32 is covered already");
    expect(() => offer(game, "a1c1", { disk: 26 })).toThrow("26 is not on the chart");
    expect(() => offer(game, "a1c1")).toThrow("Say which disk");
  });

  test("it ends when every disk that can be made is covered, and undo opens it again", () => {
    const game = offer(offer(chart().do("turn"), "b1 5x7-3"), "a1c1", { disk: 38 });
    expect([game.phase, sums(game)]).toEqual(["over", ["5×7−3", "5×7+3"]]);
    expect([game.do("undo").phase, sums(game)]).toEqual(["chart", ["5×7−3"]]);
  });

  test("undo after the bell loses no line, and lets in one that was called out in time", () => {
    const game = offer(chart().do("turn"), "a3c3", { disk: 32 }).wait(300_000);
    expect([game.do("undo").wait(60_000).phase, sums(game)]).toEqual(["chart", ["6×5+2"]]);
    expect([game.do("undo").wait(60_000).phase, sums(game)]).toEqual(["chart", []]);
    offer(game, "a1c1", { disk: 38 });
    expect([game.do("turn").phase, sums(game)]).toEqual(["over", ["5×7+3"]]);
  });

  test("its clock starts when the teacher says, and stands still in a pause", () => {
    const game = chart().wait(999_000);
    expect(() => offer(game, "a1c1", { disk: 32 })).toThrow("Start the clock");
    game.do("turn").wait(299_000).do("pause").wait(999_000).do("resume");
    expect([game.phase, game.wait(1000).phase]).toEqual(["chart", "over"]);
  });
});

describe("by hand, in a buzzer game", () => {
  test("a team is given the floor, unless it is sitting out or another has buzzed", () => {
    const game = table().race().do("floor", { seat: 2 });
    expect(game.wait(60_000).floor).toBe(2);
    game.claim("a2c2").live();
    expect(() => game.do("floor", { seat: 2 })).toThrow("cannot have the floor");
    expect(() => game.press(0).do("floor", { seat: 1 })).toThrow("cannot have the floor");
  });

  test("a point is added, taken and undone, and no score falls below 0", () => {
    const game = table().win(0).do("award", { seat: 1, points: 1 });
    expect(game.do("award", { seat: 0, points: -1 }).scores).toEqual([0, 1, 0]);
    expect(() => game.do("award", { seat: 0, points: -1 })).toThrow("no points to take");
    expect([game.do("undo").scores, game.do("undo").scores]).toEqual([
      [1, 1, 0],
      [1, 0, 0],
    ]);
  });

  test("a line checked between disks joins the recap, and is put down to nobody", () => {
    const game = offer(table().win(0), "a3c3");
    expect([game.scores, game.state.answers.length]).toEqual([[1, 0, 0], 1]);
    expect(recapOf(game.state).facts).toEqual([
      [5, 6],
      [5, 7],
    ]);
  });

  test("no point is given while answers come in, as undoing it would lose them", () => {
    const game = table({ settings: { mode: "everyone" } }).race();
    expect(() => game.do("award", { seat: 0, points: 1 })).toThrow("wait until the disk is over");
  });
});

test.each(["whiteboards", "chart"])("in %s, any steps in any order replay the same", (mode) => {
  const random = seededRandom(3);
  const disks = [32, 38, 26, 22, 16, 8, 2, 28, 24];
  const game = table({ settings: { mode, timeLimitMinutes: 5 }, disks });
  const types = `turn turn showMe showMe check check check turnLine credit pick award floor pass
    hint vote reject claim draft undo pause resume resume suddenDeath recap`.split(/\s+/);
  const phases = new Set();
  for (let step = 0; step < 1500; step++) {
    const entry = { text: pick(random, ["a1c1", "a3c3", "e7g7", "a2c2"]) };
    const [type, seat, yes] = [pick(random, types), below(random, 3), random() < 0.7];
    const disk = mode === "chart" && type !== "turn" ? pick(random, disks) : undefined;
    const more = { ...entry, seat, disk, right: yes, shown: yes, pupil: "a", points: yes ? 1 : -1 };
    unlessRefused(() => game.do(type, more));
    phases.add(game.wait(below(random, 2000)).phase);
    expect(Math.min(...game.scores)).toBeGreaterThanOrEqual(0);
  }
  const all = mode === "chart" ? ["chart", "over"] : ["countdown", "race", "show", "over"];
  expect(phases).toEqual(new Set(["ready", ...all]));
  const replayed = JSON.parse(JSON.stringify(game.steps)).reduce(
    (state, { t, facts }) => facts.reduce((old, fact) => tribulation.evolve(old, fact, t), state),
    tribulation.begin(game.setup),
  );
  expect(tribulation.outcomeOf(replayed)).toEqual(tribulation.outcomeOf(game.state));
});

describe("who explains", () => {
  const pupils = Array.from({ length: 30 }, (_, at) => `p${at}`);
  function picks(count, present, earlier = []) {
    const [random, all] = [seededRandom(earlier.length), [...earlier]];
    while (all.length < earlier.length + count) all.push(nextExplainer(present, all, random));
    return all;
  }

  test("everyone once before anyone twice, in a new order each round", () => {
    const all = picks(90, pupils);
    const rounds = [0, 30, 60].map((at) => all.slice(at, at + 30));
    expect(rounds.map((round) => new Set(round).size)).toEqual([30, 30, 30]);
    expect(rounds[1]).not.toEqual(rounds[0]);
  });

  test("a child who was away for three rounds is not made to catch up", () => {
    const away = picks(87, pupils.slice(1));
    const back = picks(31, pupils, away).slice(87);
    expect([back[0], back.filter((pupil) => pupil === "p0").length]).toEqual(["p0", 2]);
  });
});
