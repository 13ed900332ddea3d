import { expect, test } from "vitest";
import { chooseCheck } from "../../../../host/rules/quick-facts/practice-check.ts";
import { seededRandom } from "../../../../host/rules/random.ts";

// The framework's limits, written out again so that nothing is shared with the chooser.
const LEAST = { 2: 0, 3: 1, 4: 1, 5: 1, 6: 2, 7: 2, 8: 2, 9: 2, 10: 0, 11: 1, 12: 2 };
const MOST = { 2: 2, 3: 3, 4: 3, 5: 3, 6: 4, 7: 4, 8: 4, 9: 4, 10: 2, 11: 3, 12: 4 };

function faultsIn(questions) {
  const faults = [];
  if (questions.length !== 25) faults.push("not 25");
  if (questions.flat().some((factor) => !(factor in LEAST))) faults.push("no such table");
  const facts = questions.map((pair) => String(pair.toSorted((a, b) => a - b)));
  if (new Set(facts).size < facts.length) faults.push("a fact twice");
  for (const [side, name] of ["first", "second"].entries()) {
    const count = (table) => questions.filter((pair) => pair[side] === Number(table)).length;
    for (const table of Object.keys(LEAST)) {
      if (count(table) < LEAST[table] - side || count(table) > MOST[table] + side)
        faults.push(`${name} ${table}`);
    }
    const early = count(2) + count(5) + count(10);
    if (early < 3 - side || early > 7 + side) faults.push(`${name} 2, 5 and 10`);
  }
  return faults;
}

test("1,000 checks keep the limits, whatever was asked before", () => {
  const seen = new Set();
  for (let seed = 1; seed <= 1000; seed++) {
    const random = seededRandom(seed);
    // Every other class has left one or two tables alone, whose turn it therefore is.
    const left = [2 + (seed % 11), 2 + (seed % 7)];
    const past = (fact) => ({
      ago: fact.some((one) => left.includes(one)) ? 50 : 1,
      missed: false,
    });
    const questions = seed % 2 ? chooseCheck(random) : chooseCheck(random, past);
    expect(faultsIn(questions), `seed ${seed}`).toEqual([]);
    seen.add(String(questions));
  }
  expect(seen.size).toBe(1000);
});

test("the limits catch a check that breaks them", () => {
  const sevens = Array.from({ length: 24 }, (_, at) => [7, 2 + (at % 12)]);
  expect(faultsIn(sevens)).toEqual(
    expect.arrayContaining([
      "not 25",
      "no such table",
      "a fact twice",
      "first 7",
      "first 6",
      "first 2, 5 and 10",
    ]),
  );
  expect(faultsIn(sevens.map(([a, b]) => [b, a]))).toContain("second 7");
});
