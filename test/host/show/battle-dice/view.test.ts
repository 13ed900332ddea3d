import { expect, test } from "vitest";
import { seededRandom } from "../../../../host/rules/random.ts";
import { diceView } from "../../../../host/show/battle-dice/view.ts";
import { DiceMatch, matchAt } from "../../../support/dice-match.ts";

const viewOf = ({ state }, onlooker) => diceView(matchAt(state), onlooker);
const choosable = ({ fighters }) => fighters.map((fighter) => fighter.choosable);

test("only the device whose turn it is may move, and nobody in a pause", () => {
  const match = new DiceMatch({ mode: "tablets" }, 1);
  const { seat } = match.phase;
  const movers = () =>
    [seat, 1 - seat, "console", "projector"].map((who) => viewOf(match, who).mover);
  expect(movers()).toEqual([seat, null, null, null]);
  expect(viewOf(match, seat).coverHand).toBe(false);
  expect(viewOf(match, 0).sides.map(choosable)).toEqual([
    Array(3).fill(true),
    Array(3).fill(false),
  ]);
  expect(viewOf(match, "projector").actions).toEqual([]);
  match.send({ type: "pause" });
  expect(movers()).toEqual([null, null, null, null]);
  expect(viewOf(match, seat).actions).toEqual([]);
  expect(viewOf(match, "console").actions).toEqual(["game.resume", "game.end", "game.close"]);
});

test("two players at one screen start each turn with the hand covered", () => {
  expect(viewOf(new DiceMatch({ mode: "shared" }, 1), "console").coverHand).toBe(true);
});

test("through a show, a reveal is offered when nobody is to move, and only standing fighters", () => {
  const match = new DiceMatch({ mode: "show" }, 1);
  const random = seededRandom(1);
  while (match.phase.name !== "over") {
    const { actions, mover, sides } = viewOf(match, "console");
    expect(actions.includes("dice.reveal")).toBe(mover === null);
    for (const { fighters, nextFighter } of sides) {
      expect(fighters.filter((one) => one.choosable && one.hitPoints === 0)).toEqual([]);
      expect(fighters[nextFighter].hitPoints).toBeGreaterThan(0);
    }
    match.playOn(random, 0.2);
  }
  expect(viewOf(match, "console").actions).toEqual(["game.undo", "game.close"]);
});
