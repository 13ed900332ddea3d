import fc from "fast-check";
import { expect, it } from "vitest";
import { MAX_NAME_LENGTH } from "../../../host/protocol/index.ts";
import { tidyName } from "../../../host/tablets/names.ts";
import { Roster } from "../../../host/tablets/roster.ts";

function joined(...typed) {
  const roster = new Roster();
  return typed.map((name, pass) => roster.add(String(pass), tidyName(name)).name);
}

it.each(["Zoë O’Neil", "李明", "مریم\u200cالسادات", "श्रीनिवास", "👩‍🔬 Ada", "<b>Bo</b>", "=1+1"])(
  "keeps %s as it is",
  (name) => expect(tidyName(name)).toBe(name),
);

it("drops what cannot be seen, or would turn the text around it", () => {
  expect(tidyName(" \u202eSam\u200b\n Lee\0 ")).toBe("Sam Lee");
  expect(tidyName(`x${"\u0336".repeat(30)}`)).toHaveLength(5);
});

it.each(["", "   ", "\u3164", "\u200d", "\u0301"])("refuses the blank name %j", (name) => {
  expect(() => tidyName(name)).toThrow("Type a name");
});

it("counts letters as a reader does", () => {
  expect(tidyName("e\u0301".repeat(20))).toHaveLength(20);
  expect(() => tidyName("a".repeat(21))).toThrow("up to 20 letters");
});

it("tells apart names that a class would confuse", () => {
  expect(joined("Sam", "sam ", "Sam")).toEqual(["Sam", "sam 2", "Sam 3"]);
  expect(joined("Sam 2", "Sam", "S\u0430m", "Ｓam")).toEqual([
    "Sam 2",
    "Sam",
    "S\u0430m 3",
    "Ｓam 4",
  ]);
});

it("gives names that fit a seat and differ, whatever is typed", () => {
  const name = fc.string({ unit: "grapheme", maxLength: 4 }).map((text) => `a${text}`);
  fc.assert(
    fc.property(fc.array(name, { maxLength: 8 }), (typed) => {
      const names = joined(...typed, ...typed);
      expect(new Set(names).size).toBe(names.length);
      expect(names.every(({ length }) => length <= MAX_NAME_LENGTH)).toBe(true);
    }),
  );
});
