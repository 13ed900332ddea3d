import { expect, test } from "vitest";
import { resultOf } from "../../../../host/rules/reports/attempts.ts";
import { formFrom, suggestHandicaps } from "../../../../host/rules/reports/form.ts";
import { reportOn } from "../../../../host/rules/reports/report.ts";
import { BASIC } from "../../../../host/rules/tribulation/sums.ts";
import { reportCsv } from "../../../../host/school/report-csv.ts";
import { say } from "../../../../host/words/english.ts";

const product = (a, b, typed, more) => ({
  kind: "product",
  seat: 0,
  turn: 0,
  ms: 2000,
  factors: [a, b],
  typed,
  right: typed === a * b,
  ...more,
});
const line = (disk, sum, fault, more) => ({
  kind: "line",
  seat: 0,
  turn: 0,
  ms: 9000,
  digits: [5, 7, 3],
  variant: BASIC,
  disk,
  sum,
  fault,
  right: fault === null,
  ...more,
});
const result = (answers, scores = [1, 1], computer = false) =>
  resultOf({
    kind: answers[0]?.kind === "line" ? "tribulation" : "battle-dice",
    sides: [{ pupils: ["ada", "bo"] }, { pupils: ["cy"] }],
    finished: true,
    seats: scores.map((score, seat) => ({ score, computer: computer && seat === 1 })),
    answers,
  });

test.each([
  [product(7, 8, 49), "neighbour"],
  [product(7, 8, 15), "added"],
  [product(7, 8, 65), "reversed"],
  [product(7, 0, 7), "zero-or-one"],
  [product(7, 8, 54), "near"],
  [product(7, 8, 20), "other"],
  [line(39, "5×7−3", "sum"), "neighbour"],
  [line(33, null, "sum"), "near"],
  [line(15, null, "sum"), "added"],
  [line(32, null, "late", { digits: [] }), "late"],
  [line(32, null, "handicap"), "handicap"],
  [line(32, "5×7−3", "rule"), "rule"],
])("slip %#", (answer, slip) => {
  expect(reportOn([result([answer])]).slips).toMatchObject([{ slip, count: 1 }]);
});

test("facts are right, slow or wrong, and the weak ones choose the tables", () => {
  const answers = [product(8, 7, 54), product(7, 8, 56), product(7, 6, 42, { ms: 9000 })];
  const report = reportOn([result([...answers, line(32, "5×7−3", null), line(33, null, "sum")])]);
  expect(report.facts.map(({ a, b, verdict }) => `${a}×${b} ${verdict}`)).toEqual([
    "5×7 right",
    "6×7 slow",
    "7×8 wrong",
  ]);
  expect(report).toMatchObject({ games: 1, right: 3, slow: 1, wrong: 2, tables: [7] });
});

test("a slow search marks no fact as weak", () => {
  const report = reportOn([result([line(32, "5×7−3", null, { ms: 45_000 })])]);
  expect(report.facts).toEqual([{ a: 5, b: 7, right: 1, slow: 0, wrong: 0, verdict: "right" }]);
  expect(report).toMatchObject({ weak: [], tables: [], slow: 1 });
});

test("answers go to the speaker whose turn it was, and never to the computer", () => {
  const answers = [0, 1, 2].map((turn) => product(2, 3, turn === 1 ? 5 : 6, { turn }));
  const game = result([...answers, product(2, 3, 6, { seat: 1 })], [1, 1], true);
  expect(reportOn([game]).players).toMatchObject([
    { id: "ada", right: 2, wrong: 0 },
    { id: "bo", right: 0, wrong: 1 },
  ]);
  expect(reportOn([game], { pupils: ["bo"] })).toMatchObject({ right: 0, wrong: 1 });
  expect(reportOn([game], { seat: 1 }).games).toBe(0);
});

test.each([
  [[400, 21_200], 10_800],
  [[21_200, 400, 1000], 1000],
  [[1, 2, 5, 900], 4],
  [[700], 700],
])("the median of %j is %i", (times, medianMs) => {
  const answers = [...times.map((ms) => product(2, 3, 6, { ms })), product(2, 3, 5, { ms: 9 })];
  expect(reportOn([result(answers)]).players).toMatchObject([{ medianMs }]);
});

test("a trend compares later games with earlier ones", () => {
  const games = [5, 6].map((typed) => result(Array(3).fill(product(2, 3, typed))));
  expect(reportOn(games).players).toMatchObject([{ shares: [0, 1], trend: "rising" }]);
  expect(reportOn(games.toReversed()).players[0].trend).toBe("falling");
  expect(reportOn(games.slice(1)).players[0].trend).toBeNull();
  const oneSlip = result([6, 6, 5].map((typed) => product(2, 3, typed)));
  expect(reportOn([games[1], oneSlip]).players[0].trend).toBe("steady");
});

test("those who keep winning are given the handicap", () => {
  const { strengthOf } = formFrom(Array(3).fill(result([], [9, 3])));
  const [strong, weak] = suggestHandicaps(["ada", "cy"].map(strengthOf));
  expect([strong.handicap.lines, say(weak.why)]).toEqual([2, "no handicap"]);
  expect(say(suggestHandicaps(["new", "too"].map(strengthOf))[0].why)).toBe("no handicap");
});

test("a name stays text in a spreadsheet", () => {
  const report = reportOn([result([product(2, 3, 6)])]);
  const players = ["=1+1", "@Bo", 'Zoë "Z"; 祖'].map((name) => ({ ...report.players[0], name }));
  const rows = reportCsv({ ...report, players, pupils: [] }, "players", ",").split("\r\n");
  expect(rows[0]).toMatch(/^\ufeffName,Games/);
  expect(rows.slice(1, 4)).toEqual(
    [`"'=1+1"`, `"'@Bo"`, `"Zoë ""Z""; 祖"`].map((name) => `${name},1,1,0,0,100,2000,`),
  );
});
