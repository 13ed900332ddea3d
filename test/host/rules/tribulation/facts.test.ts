import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { tribulation } from "../../../../host/rules/tribulation/rules.ts";
import { parseJournal } from "../../../../host/store/journal.ts";
import { withPhrases } from "../../../../host/store/migrations/journal-words.ts";
import { say } from "../../../../host/words/english.ts";
import { table } from "../../../support/table.ts";

const GAMES = new URL("../../../stored/format-1/games/", import.meta.url);

test("journals of format 1 still tell their misses and hints", () => {
  const told = [];
  for (const file of readdirSync(GAMES).filter((name) => name.endsWith(".journal"))) {
    const { heading, entries } = parseJournal(readFileSync(new URL(file, GAMES)));
    const { kind, setup } = heading;
    if (kind !== "tribulation") continue;
    let state = tribulation.begin(setup);
    for (const { t, facts } of entries) {
      for (const fact of facts) {
        state = tribulation.evolve(state, fact, t);
        if (fact.type === "missed") told.push(say(state.misses.at(-1).why));
        if (fact.type === "hinted") told.push(say(state.play.hint.clue));
      }
    }
  }
  expect(told.toSorted()).toEqual(["No line was shown.", "Think of the 9 times table."]);
});

const onFloor = (handicap, more) =>
  table({ seats: [{ handicap }, {}], ...more })
    .race()
    .buzz(0);
const hints = (count, disk) => {
  const game = table({ disks: [disk] }).race();
  for (let given = 0; given < count; given++) game.do("hint");
  return game;
};

// These codes are in teachers' journals: each must keep its name and its values.
test.each([
  ["miss.late", "Out of time.", () => onFloor({}).wait(5000)],
  ["miss.ruled-wrong", "No line was shown.", () => onFloor({}).do("reject")],
  ["hint.no-line", "Are you sure that any line makes 50?", () => hints(1, 50)],
  ["hint.table", "Think of the 7 times table.", () => hints(1, 32)],
  ["hint.product", "Look for 5×6, in column A.", () => hints(2, 31)],
  ["hint.product", "Look for 5×2, on a diagonal that crosses row 2.", () => hints(2, 9)],
  ["hint.cell", "Use the 7 at B1: 5×7, in row 1.", () => hints(3, 32)],
])("%s is stored with no English, and said as %j", (code, sentence, play) => {
  const stored = JSON.stringify(play().steps.flatMap(({ facts }) => facts));
  expect(stored).not.toMatch(/[a-z] [a-z]/i);
  const { why, clue } = JSON.parse(stored).findLast((fact) => fact.why ?? fact.clue);
  expect([(why ?? clue).code, say(why ?? clue)]).toEqual([code, sentence]);
  // The first release stored the sentence itself.
  const old = why
    ? withPhrases({ type: "missed", message: sentence }).why
    : withPhrases({ type: "hinted", text: sentence }).clue;
  expect([old.code, say(old)]).toEqual([code, sentence]);
});

test.each([
  ["miss.sum", "5×3+7 = 22 and 5×3−7 = 8, not 32."],
  ["miss.line", "1, 1 and 1 make 2, but not 32."],
  ["miss.line", "5, 7 and 3 make 20, 22, 26, 32, 36 or 38 and others, but not 33."],
  ["miss.corner", "4×7+4 = 32, but it leaves this seat's subgrid, the top-left 6×6."],
  ["miss.banned-digit", "5×7−3 = 32, but 7 is this seat's banned digit."],
])("the first release's %s is still said as %j", (code, message) => {
  const { why } = withPhrases({ type: "missed", message });
  expect([why.code, say(why)]).toEqual([code, message]);
});

test.each([
  ["5 × 3 = 15, then 15 + 7 = 22, not 32.", () => onFloor({}).claim("b1537")],
  [
    "1, 1 and 1 do not make 32. Nearest: 1 × 1 = 1, then 1 + 1 = 2.",
    () => onFloor({}).claim("a2c2"),
  ],
  [
    "4 × 7 = 28, then 28 + 4 = 32, but it leaves this seat's subgrid, the top-left 6×6.",
    () => onFloor({ corner: "top-left" }).claim("e7g7"),
  ],
  [
    "5 × 7 = 35, then 35 − 3 = 32, but 7 is this seat's banned digit.",
    () => onFloor({ bannedDigit: 7 }).claim("a1c1"),
  ],
])("a miss is stored with no English, and worked in steps: %j", (sentence, play) => {
  const stored = JSON.stringify(play().steps.flatMap(({ facts }) => facts));
  expect(stored).not.toMatch(/[a-z] [a-z]/i);
  expect(say(JSON.parse(stored).findLast(({ why }) => why).why)).toBe(sentence);
});
