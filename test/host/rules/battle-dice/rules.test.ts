import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS, fullDeck, setUp } from "../../../../host/rules/battle-dice/setup.ts";
import { total, valueOf } from "../../../../host/rules/battle-dice/setup.ts";
import { battleDice, outcomeOf } from "../../../../host/rules/battle-dice/rules.ts";
import { range } from "../../../../host/rules/lists.ts";
import { seededRandom } from "../../../../host/rules/random.ts";
import { DiceMatch } from "../../../support/dice-match.ts";

/** Seat 0 leads. Both hold 2 to 8, each in a suit of its own. */
function knownMatch(
  settings = {},
  rolls = [
    [1, 2, 3],
    [2, 1, 5],
  ],
) {
  const hands = [0, 1].map((seat) => range(2, 8).map((value) => value * 4 + seat));
  const deck = fullDeck("playing").filter((card) => !hands.flat().includes(card));
  return new DiceMatch(settings, 1, { rolls, leader: 0, hands, deck });
}

function attack(match, seat, values, ...products) {
  const { hand } = match.table.sides[seat];
  const cards = values.map((value) => hand.find((card) => valueOf(card) === value));
  match.send({ type: "play", seat, cards });
  for (const product of products) match.send({ type: "product", seat, product });
}

const hitPoints = (match) => match.table.sides.map((side) => side.hitPoints);

describe("the opening", () => {
  const setups = (settings) =>
    range(1, 400).map((seed) => setUp({ ...DEFAULT_SETTINGS, ...settings }, seed));

  test.each([
    ["playing", range(2, 10)],
    ["digits", range(0, 9)],
  ])("the %s deck has four of each value", (deck, values) => {
    expect(fullDeck(deck).map(valueOf)).toEqual(values.flatMap((value) => Array(4).fill(value)));
  });

  test.each([4, 6, 10, 20])("a d%i shows each of its faces, and no other", (sides) => {
    const faces = setups({ dice: [sides] }).flatMap(({ rolls }) => rolls.flat());
    expect(new Set(faces)).toEqual(new Set(range(1, sides)));
  });

  test("the lower total leads", () => {
    for (const { rolls, leader } of setups({})) {
      expect(total(rolls[leader])).toBeLessThanOrEqual(total(rolls[1 - leader]));
    }
  });

  test("with the same roll for both, a coin decides who leads", () => {
    const same = setups({ sameRoll: true });
    for (const { rolls } of same) expect(rolls[0]).toEqual(rolls[1]);
    expect(same.filter(({ leader }) => leader === 0).length / same.length).toBeCloseTo(0.5, 1);
  });
});

describe("a battle", () => {
  test("costs the loser's fighter a point, and the lead changes sides", () => {
    const match = knownMatch();
    attack(match, 0, [7, 8], 56);
    attack(match, 1, [6, 8], 48);
    expect(hitPoints(match)).toEqual([
      [1, 2, 3],
      [1, 1, 5],
    ]);
    match.wait();
    expect(match.phase).toEqual({ name: "cards", seat: 1 });
  });

  test("of equal products hurts nobody, and spends the cards", () => {
    const match = knownMatch();
    attack(match, 0, [3, 8], 24);
    attack(match, 1, [4, 6], 24);
    match.wait();
    expect(hitPoints(match)).toEqual(match.setup.rolls);
    expect(match.table.spent.map(valueOf)).toEqual([3, 8, 4, 6]);
  });

  test("brings the next fighter forward after a knock-out, for good", () => {
    const match = knownMatch();
    attack(match, 0, [2, 3], 6);
    attack(match, 1, [2, 4], 8);
    match.wait();
    expect(match.table.sides[0]).toMatchObject({ hitPoints: [0, 2, 3], fighter: 1 });
    expect(match.refusalOf({ type: "choose", seat: 0, fighter: 0 })).toBe("no-such-fighter");
  });

  test("leaves a withdrawn fighter its hit points", () => {
    const match = knownMatch();
    match.send({ type: "choose", seat: 0, fighter: 2 });
    attack(match, 0, [2, 3], 6);
    expect(match.refusalOf({ type: "choose", seat: 0, fighter: 1 })).toBe("fighter-committed");
    attack(match, 1, [2, 4], 8);
    match.send({ type: "choose", seat: 0, fighter: 1 });
    match.wait();
    expect(match.table.sides[0]).toMatchObject({ hitPoints: [1, 2, 2], fighter: 1 });
  });

  test("can be led by whoever has more hit points", () => {
    const match = knownMatch({ lead: "stronger" }, [
      [1, 1, 1],
      [6, 6, 6],
    ]);
    const random = seededRandom(1);
    const leaders = new Map();
    for (; match.phase.name !== "over"; match.playOn(random)) {
      leaders.set(match.table.battle, match.table.leader);
    }
    expect([...leaders.values()].slice(0, 3)).toEqual([0, 1, 1]);
  });

  test("waits for the reveal in a show", () => {
    const match = knownMatch({ mode: "show", products: "shown" });
    attack(match, 0, [7, 8]);
    expect(match.refusalOf({ type: "reveal" })).toBe("attacks-missing");
    attack(match, 1, [2, 3]);
    expect(hitPoints(match)).toEqual(match.setup.rolls);
    match.send({ type: "reveal" });
    expect(match.table.lastHit).toEqual({ seat: 1, fighter: 0, hitPointsLeft: 1 });
    expect(battleDice.wakeAt(match.state, 0)).toBeNull();
  });

  test("the seventh is dealt from the reshuffled cards", () => {
    const match = knownMatch({ dice: [20] }, [[20], [20]]);
    const random = seededRandom(1);
    while (match.table.reshuffles === 0) match.playOn(random);
    expect(match.table).toMatchObject({ battle: 7, spent: [] });
  });
});

test.each([
  ["retry", [54], null],
  ["retry", [54, 56], 56],
  ["retry", [54, 63], 56],
  ["zero", [54], 0],
])("under %s, typing %j for 7×8 makes an attack of %s", (products, typed, power) => {
  const match = knownMatch({ products });
  attack(match, 0, [7, 8]);
  for (const product of typed) {
    match.now += 1500;
    match.send({ type: "product", seat: 0, product });
  }
  expect(match.table.sides[0].attack.power).toBe(power);
  expect(outcomeOf(match.state).answers).toEqual(
    typed.map((product) => ({
      kind: "product",
      seat: 0,
      turn: 0,
      factors: [7, 8],
      typed: product,
      right: product === 56,
      ms: 1500,
    })),
  );
});

test.each([
  [{ type: "play", seat: 1, cards: [9, 13] }, "not-your-turn"],
  [{ type: "play", seat: 0, cards: [8, 8] }, "not-in-hand"],
  [{ type: "play", seat: 0, cards: [8, 9] }, "not-in-hand"],
  [{ type: "play", seat: 0, cards: [8, 12], step: 4 }, "stale"],
  [{ type: "product", seat: 0, product: 6 }, "no-product-due"],
  [{ type: "choose", seat: 0, fighter: 3 }, "no-such-fighter"],
  [{ type: "undo" }, "nothing-to-undo"],
])("%j is refused as %s", (command, reason) => {
  expect(knownMatch().refusalOf(command)).toBe(reason);
});

test("a slip sent twice counts once", () => {
  const match = knownMatch();
  attack(match, 0, [7, 8]);
  const slip = { type: "product", seat: 0, product: 54, step: match.state.step };
  expect([match.refusalOf(slip), match.refusalOf(slip)]).toEqual([null, "stale"]);
});

test("a pause stops people and the computer", () => {
  const match = knownMatch({ computers: ["hard", null] });
  expect(match.refusalOf({ type: "play", seat: 0, cards: [8, 12] })).toBe("computer-seat");
  match.send({ type: "pause" });
  match.now = 60_000;
  match.send({ type: "tick" });
  expect(match.phase).toEqual({ name: "cards", seat: 0 });
  expect(match.refusalOf({ type: "choose", seat: 1, fighter: 1 })).toBe("paused");
});

describe("undo", () => {
  test("takes back the computer's answer with the person's move, and the same move repeats both", () => {
    const match = knownMatch({ computers: [null, "easy"], products: "shown" });
    const before = match.table;
    const playBattle = () => {
      attack(match, 0, [4, 5]);
      match.wait();
      match.wait();
      return match.table;
    };
    const after = playBattle();
    match.send({ type: "undo" });
    expect(match.table).toEqual(before);
    expect(playBattle()).toEqual(after);
  });

  test("followed by other cards draws the same cards", () => {
    const match = knownMatch({ products: "shown" });
    const drawnAfter = (values) => {
      attack(match, 0, values);
      attack(match, 1, values);
      match.wait();
      const drawn = match.table.sides.map(({ hand }) => hand.slice(-2));
      match.send({ type: "undo" });
      match.send({ type: "undo" });
      return drawn;
    };
    expect(drawnAfter([2, 3])).toEqual(drawnAfter([7, 8]));
  });

  test("takes a mistyped product out of the report", () => {
    const match = knownMatch();
    attack(match, 0, [7, 8], 65);
    match.send({ type: "undo" });
    expect(outcomeOf(match.state).answers).toEqual([]);
  });
});

test("a match ended early goes to more hit points, but only once a battle has been fought", () => {
  const match = knownMatch({ products: "shown" });
  match.send({ type: "end" });
  expect(outcomeOf(match.state).finished).toBe(false);
  match.send({ type: "undo" });
  attack(match, 0, [7, 8]);
  attack(match, 1, [2, 3]);
  match.send({ type: "end" });
  expect(outcomeOf(match.state)).toMatchObject({
    finished: true,
    seats: [
      { score: 6, place: 2 },
      { score: 7, place: 1 },
    ],
  });
});
