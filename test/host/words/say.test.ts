import { expect, test } from "vitest";
import { listOf, phrase } from "../../../host/rules/phrase.ts";
import { Refusal } from "../../../host/rules/refusal.ts";
import common from "../../../host/words/en/common.json";
import { messageOf, say } from "../../../host/words/english.ts";
import * as page from "../../../host/words/page.ts";

const said = (text) => say("words.verbatim", { text });

test.each([
  [[], ""],
  [[5], "5"],
  [[5, 7], "5 and 7"],
  [[5, 7, 3], "5, 7 and 3"],
  [listOf("or", [5, 7, 3]), "5, 7 or 3"],
  [listOf("comma", [5, 7, 3]), "5, 7, 3"],
  [listOf("space", ["One.", "Two."]), "One. Two."],
  [[phrase("list.or", { first: 1, next: [2, 3] }), 4], "1 or 2 and 3 and 4"],
])("%j is said as %j, also after a trip through JSON", (value, sentence) => {
  expect(said(value)).toBe(sentence);
  expect(said(JSON.parse(JSON.stringify(value)))).toBe(sentence);
});

test.each(["{next}", "O'Neil '{'", "# {n, plural,", "list.and", "<b>$&</b>"])(
  "the name %s stays text",
  (name) => expect(said([name, name])).toBe(`${name} and ${name}`),
);

test("a refusal's reason is its code up to the dot, and any error has a sentence", () => {
  const refusal = new Refusal("list.or", { first: "Ada", next: "Alan" });
  expect([refusal.reason, messageOf(refusal)]).toEqual(["list", "Ada or Alan"]);
  expect(messageOf(new Error("Port {busy}"))).toBe("Port {busy}");
});

test("under test, a value that is left out is a fault", () => {
  expect(() => say("list.or", { first: 1 })).toThrow(/next/);
});

test("a page knows only the areas that it was given", () => {
  page.setWords({});
  expect(page.say("list.or", { first: 1, next: 2 })).toBe("list.or");
  page.setWords({ common });
  expect(page.say("list.or", { first: 1, next: 2 })).toBe("1 or 2");
});
