import { expect, test } from "vitest";
import { scrub } from "../../../host/store/scrub.ts";

test.each([
  ["Ada v Adam", ["Ada"], [], "(deleted) v Adam"],
  ["Ada's team", ["Ada"], [], "(deleted)'s team"],
  ["Ada v Ada Byron", ["Ada"], ["Ada Byron"], "(deleted) v Ada Byron"],
  ["Ada v Ada Byron", ["Ada Byron"], ["Ada"], "Ada v (deleted)"],
  ["刘徽队 v 刘徽明", ["刘徽"], ["刘徽明"], "(deleted)队 v 刘徽明"],
  ["Sam (2) v Sam", ["Sam (2)"], ["Sam"], "(deleted) v Sam"],
  ["a+b v aab", ["a+b"], [], "(deleted) v aab"],
  ["Hares", [""], [], "Hares"],
])("%s without %j", (text, gone, kept, left) => {
  expect(scrub(text, gone, kept)).toBe(left);
});
