import { expect, test } from "vitest";
import { chooseSums } from "../../../host/rules/quick-facts/questions.ts";
import { seededRandom } from "../../../host/rules/random.ts";
import { sayName } from "../../../host/words/english.ts";

/** Read back from the words, with the answer in its gap. */
function read({ text, answer }) {
  const said = sayName(text);
  const numbers = said.replace("?", answer).replaceAll("−", "-").match(/-?\d+/g).map(Number);
  const [a, b, product] = said.includes("÷") ? numbers.toReversed() : numbers;
  const form = said.includes("÷") ? "division" : said.startsWith("?") ? "missing" : "product";
  return { a, b, product, form, fact: [a, b].sort((x, y) => x - y).join() };
}

test.each([
  ["classic", {}, [2, 9], 36],
  ["junior", { edition: "junior" }, [2, 5], 10],
  ["twelve", { edition: "twelve" }, [2, 12], 66],
  ["negatives", { edition: "negatives" }, [-4, 4], 15],
  ["the 7s and 8s", { focusTables: [7, 8] }, [2, 12], 21],
])("sums for %s are right, in range, varied and not repeated", (_, maths, range, facts) => {
  for (let seed = 0; seed < 20; seed++) {
    const sums = chooseSums(seededRandom(seed), maths, 150).map(read);
    const factors = sums.flatMap(({ a, b }) => [a, b]);
    expect(sums.filter(({ a, b, product }) => a * b !== product)).toEqual([]);
    expect([sums.length, Math.min(...factors), Math.max(...factors)]).toEqual([150, ...range]);
    expect(new Set(sums.slice(0, 4).map(({ form }) => form)).size).toBe(3);
    expect(new Set(sums.slice(0, facts).map(({ fact }) => fact)).size).toBe(facts);
    expect(sums.filter(({ fact }, at) => fact === sums[at - 1]?.fact)).toEqual([]);
    // A product begins with its table, and the other forms divide or multiply by it.
    const tables = new Set(sums.map(({ a, b, form }) => (form === "product" ? a : b)));
    if (maths.focusTables) expect(tables).toEqual(new Set(maths.focusTables));
  }
});
