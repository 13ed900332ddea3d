import { expect, it } from "vitest";
import { CodeChecker, GUESSES } from "../../../host/tablets/code.ts";

function door() {
  const clock = { time: 0, now: () => clock.time };
  const keeper = new CodeChecker(clock);
  const answer = (address, typed) => {
    try {
      keeper.check(address, typed, "123456");
      return "in";
    } catch (error) {
      return error.reason;
    }
  };
  return { clock, answer };
}

it.each(["123456", " 123 456 ", "123-456", "１２３４５６"])("reads %j as the code", (typed) => {
  expect(door().answer("a", typed)).toBe("in");
});

it("makes a guesser wait, even with the right code, and nobody else", () => {
  const { clock, answer } = door();
  for (let guess = 0; guess < GUESSES.perAddress; guess++) {
    expect(answer("guesser", "000000")).toBe("wrong-code");
  }
  expect(answer("guesser", "123456")).toBe("too-many-guesses");
  expect(answer("neighbour", "123456")).toBe("in");
  clock.time = GUESSES.withinMs;
  expect(answer("guesser", "123456")).toBe("in");
});

it("caps guesses that are spread over many addresses", () => {
  const { answer } = door();
  const answers = Array.from({ length: 1000 }, (_, address) => answer(`${address}`, "000000"));
  expect(answers.filter((reason) => reason === "wrong-code")).toHaveLength(GUESSES.inAll);
});
