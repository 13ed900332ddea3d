import { expect, test } from "vitest";
import { range } from "../../../../host/rules/lists.ts";
import { adviceOn } from "../../../../host/rules/reports/advice.ts";
import { resultOf } from "../../../../host/rules/reports/attempts.ts";
import { directAnswers, evidenceOf } from "../../../../host/rules/reports/evidence.ts";
import { BASIC } from "../../../../host/rules/tribulation/sums.ts";
import { say } from "../../../../host/words/english.ts";

const result = (kind, pupils, answers) =>
  resultOf({ kind, sides: pupils.map((one) => ({ pupils: [one] })), seats: [], answers });

/** Each of `marks` is an answer on the table, oldest first: `x` is a miss. */
const asked = (pupil, table, marks) =>
  result(
    "quick-facts",
    [pupil],
    [...marks].map((mark, at) => ({
      kind: "fact",
      seat: 0,
      turn: 0,
      ms: 0,
      question: [table, 2 + (at % 11)],
      right: mark !== "x",
    })),
  );

const evidence = (results, pupils = ["ada"]) => evidenceOf(directAnswers(results, pupils));
const on = (table, { pupils }) => pupils[0].tables[table - 2];

test.each([
  ["xxxxxxxxx", "too-few"],
  [".........", "too-few"],
  ["x.........", "secure"],
  ["xx........", "nearly"],
  ["xxx.......", "weak"],
  ["xxx............", "nearly"],
  ["xxxx...........", "weak"],
  ["xxxxxxxxxx.............", "secure"],
])("the answers %s are %s", (marks, verdict) => {
  expect(on(7, evidence([asked("ada", 7, marks)])).verdict).toBe(verdict);
});

test("a quick fact counts for its own table, and Battle Dice's first try for both", () => {
  const product = (turn, factors, right) => ({
    kind: "product",
    seat: 0,
    turn,
    ms: 9000,
    factors,
    typed: 1,
    right,
  });
  const tries = [
    product(0, [8, 7], false),
    product(0, [8, 7], true),
    product(1, [7, 7], true),
    product(2, [7, 1], false),
  ];
  const found = evidence([result("battle-dice", ["ada"], tries), asked("ada", 7, "x")]);
  expect([7, 8, 2].map((table) => on(table, found))).toMatchObject([
    { asked: 3, missed: 2 },
    { asked: 1, missed: 1 },
    { asked: 0 },
  ]);
  expect(found.pupils[0].missed).toEqual([
    [7, 2],
    [7, 8],
  ]);
});

test("lines are no evidence, however slow or wrong", () => {
  const line = {
    kind: "line",
    seat: 0,
    turn: 0,
    ms: 60_000,
    digits: [5, 7, 3],
    variant: BASIC,
    disk: 31,
    sum: "5×7−3",
    fault: "sum",
    right: false,
  };
  const found = evidence([result("tribulation", ["ada"], Array(20).fill(line))]);
  expect(found).toMatchObject({ answers: 0, facts: [] });
  expect(say(adviceOn(found).why)).toMatch(/^Nothing is known yet/);
  expect(say(adviceOn(found, [5]).why)).toMatch(/5 times table .* only a hint/);
});

test("the advice names all who are weak, those who miss most first, and gives each child their own homework", () => {
  const pupils = range(0, 9).map(String);
  const results = [
    ...range(0, 6).map((at) => asked(pupils[at], 8, "x".repeat(3 + at).padEnd(10, "."))),
    asked("7", 12, "xxxxxxxxxx"),
    asked("8", 8, ".........."),
  ];
  const advice = adviceOn(evidence(results, pupils));
  expect(advice).toMatchObject({
    table: 8,
    isWeak: true,
    toSee: ["7", "6", "5", "4", "3", "2", "1", "0"],
  });
  expect(say(advice.why)).toBe(
    "The 8 times table: 7 children need help, out of 8 with enough answers to tell.",
  );
  expect(advice.homework.slice(6)).toMatchObject([
    { table: 8, level: 1 },
    { table: 12, level: 1 },
    { table: 8, level: 3 },
    { table: 8, level: 2 },
  ]);
});

test("eight children who are equally weak are all named", () => {
  const pupils = range(1, 8).map(String);
  const results = pupils.map((pupil) => asked(pupil, 7, "xxxxx....."));
  expect(adviceOn(evidence(results, pupils)).toSee).toEqual(pupils);
});

const [SECURE, NARROW, WEAK, LOST] = ["..........", "xxx.......", "xxxxx.....", "xxxxxxxxxx"];

test.each([
  ["the earliest weak table, not the weakest", { 2: WEAK, 12: LOST }, [12], 2],
  ["the earliest in the plan's order", { 3: WEAK, 7: LOST, 10: WEAK }, [7], 10],
  ["the class's table, with none weak", { 2: SECURE, 8: SECURE }, [8], 8],
  ["the class's table, with too few answers", { 2: "xxxxx" }, [5, 10], 10],
  ["a table that was asked, if the lesson has none", { 7: SECURE, 8: SECURE + ".." }, [], 8],
  ["a narrow miss by a child who misses elsewhere", { 2: NARROW, 8: WEAK }, [8], 2],
  ["a narrow miss with nothing else to go by", { 2: NARROW }, [8], 2],
  ["no narrow miss by a child who is otherwise secure", { 2: NARROW, 8: SECURE }, [8], 8],
])("homework is on %s", (_, marks, focusTables, table) => {
  const results = Object.entries(marks).map(([on, own]) => asked("ada", Number(on), own));
  expect(adviceOn(evidence(results), [], { focusTables }).homework).toMatchObject([{ table }]);
});

test("after one round nobody is named, but a fact that the class missed is", () => {
  const pupils = range(1, 12).map(String);
  const round = (marks) =>
    adviceOn(
      evidence(
        pupils.map((one, at) => asked(one, 9, marks(at))),
        pupils,
      ),
    );
  const one = round((at) => (at === 0 ? "xxxxx" : "....."));
  expect(one).toMatchObject({ table: 9, isWeak: false, toSee: [], facts: [] });
  expect(say(one.why)).toContain("not enough yet");
  expect(round((at) => (at < 5 ? "....x" : "....."))).toMatchObject({
    table: 9,
    isWeak: true,
    toSee: [],
    facts: [{ a: 6, b: 9, asked: 12, missed: 5 }],
  });
});

test("a class that is secure is moved on", () => {
  expect(adviceOn(evidence([asked("ada", 7, "..........")]))).toMatchObject({
    table: 8,
    isWeak: false,
  });
});
