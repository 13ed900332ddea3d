import assert from "node:assert/strict";
import fc from "fast-check";
import { expect, test } from "vitest";
import { battleDice, outcomeOf } from "../../../../host/rules/battle-dice/rules.ts";
import { fullDeck, total } from "../../../../host/rules/battle-dice/setup.ts";
import { cardsInPlay } from "../../../../host/rules/battle-dice/state.ts";
import { range } from "../../../../host/rules/lists.ts";
import { below, MAX_SEED, pick, seededRandom } from "../../../../host/rules/random.ts";
import { diceView } from "../../../../host/show/battle-dice/view.ts";
import { DiceMatch, matchAt } from "../../../support/dice-match.ts";

const player = fc.constantFrom(null, null, null, "easy", "medium", "hard");
const anySettings = fc.record({
  mode: fc.constantFrom("tablets", "shared-tablet", "shared", "show"),
  dice: fc.array(fc.constantFrom(4, 6, 10, 20), { minLength: 1, maxLength: 3 }),
  deck: fc.constantFrom("playing", "digits"),
  lead: fc.constantFrom("alternate", "stronger"),
  products: fc.constantFrom("retry", "zero", "shown"),
  sameRoll: fc.boolean(),
  computers: fc.tuple(player, player),
  theme: fc.constantFrom("regular", "zombie"),
});
const anySeed = fc.nat(MAX_SEED);

/** Plays to the end, with slips, swaps, undos, pauses and wild moves, and checks every step. */
function playOut(settings, seed, check) {
  const match = new DiceMatch(settings, seed);
  const random = seededRandom(seed, 99);
  for (let steps = 0; match.phase.name !== "over"; steps++) {
    assert.ok(steps < 5000, "the match does not end");
    check(match);
    const seat = below(random, 2);
    if (random() < 0.95 && !match.state.paused) match.playOn(random, 0.2);
    else if (match.state.paused) match.send({ type: "resume" });
    else {
      const cards = [below(random, 44), below(random, 44)];
      const fighter = below(random, 4);
      const type = pick(random, ["undo", "pause", "choose", "choose", "play", "product", "reveal"]);
      match.refusalOf({ type, seat, cards, fighter, product: below(random, 100) });
    }
  }
  check(match);
  return match;
}

test("3,000 matches end, keep every card, deal up to seven, and replay to the same state", () => {
  const holds = (settings, seed) => {
    const deck = fullDeck(settings.deck).join();
    const match = playOut(settings, seed, ({ table, phase }) => {
      const hands = table.sides.map(({ hand }) => hand);
      const cards = [
        ...table.deck,
        ...table.spent,
        ...hands[0],
        ...hands[1],
        ...cardsInPlay(table),
      ];
      assert.equal(Uint8Array.from(cards).sort().join(), deck);
      for (const { hand, attack, hitPoints, fighter } of table.sides) {
        assert.equal(hand.length, attack ? 5 : 7);
        assert.ok(hitPoints.every((left) => left >= 0));
        if (phase.name === "cards") assert.ok(hitPoints[fighter] > 0);
      }
    });

    const { finished, seats } = outcomeOf(match.state);
    const loser = seats.findIndex(({ place }) => place === 2);
    expect([finished, total(match.table.sides[loser].hitPoints)]).toEqual([true, 0]);

    const stored = JSON.parse(JSON.stringify({ setup: match.setup, journal: match.journal }));
    const replayed = stored.journal.reduce(
      (state, { fact, at }) => battleDice.evolve(state, fact, at),
      battleDice.begin(stored.setup),
    );
    const summary = (state) => JSON.stringify({ ...state, earlier: state.earlier.length });
    assert.equal(summary(replayed), summary(match.state));
  };
  fc.assert(fc.property(anySettings, anySeed, holds), { numRuns: 3000 });
});

test("no view changes when the cards that are secret from it do", () => {
  const viewOf = (state, onlooker) => JSON.stringify(diceView(matchAt(state), onlooker));
  const mayKnow = ({ setup: { settings }, phase }, onlooker, seat) => {
    if (settings.mode === "show") return true;
    if (settings.computers[seat]) return false;
    if (settings.mode === "tablets") return onlooker === seat;
    const sitting = settings.mode === "shared" ? ["console"] : [0, 1];
    return (
      sitting.includes(onlooker) && (phase.seat === seat || settings.computers[1 - seat] !== null)
    );
  };
  const swapped = (cards) => cards.map((card) => card + 100);

  const holds = (settings, seed) => {
    const { phase } = playOut(settings, seed, (match) => {
      const { state, table, setup } = match;
      for (const onlooker of ["projector", "console", 0, 1]) {
        const sides = table.sides.map((side, seat) =>
          mayKnow(match, onlooker, seat) ? side : { ...side, hand: swapped(side.hand) },
        );
        const other = {
          ...state,
          setup: { ...setup, seed: seed + 1, deck: [], hands: [[], []] },
          earlier: state.earlier.map(() => null),
          table: { ...table, sides, deck: swapped(table.deck) },
        };
        assert.equal(viewOf(other, onlooker), viewOf(state, onlooker));
      }
    });
    expect(phase.name).toBe("over");
  };
  fc.assert(fc.property(anySettings, anySeed, holds), { numRuns: 300 });
});

/** The share of matches that a computer wins, from either seat. A null rival plays any two cards. */
function shareWon(strength, rival, settings = {}) {
  const won = range(1, 1000).filter((seed) => {
    const seat = seed % 2;
    const computers = [rival, rival].with(seat, strength);
    const match = new DiceMatch({ ...settings, products: "shown", computers }, seed);
    const random = seededRandom(seed, 99);
    while (match.phase.name !== "over") match.playOn(random);
    return outcomeOf(match.state).seats[seat].place === 1;
  });
  return won.length / 1000;
}

test.each([{}, { deck: "digits" }, { dice: [4, 6, 10] }, { sameRoll: true }, { lead: "stronger" }])(
  "the hard computer beats random play in 9 matches of 10 with %j",
  (settings) => {
    expect(shareWon("hard", null, settings)).toBeGreaterThanOrEqual(0.9);
  },
);

test.each([
  ["hard", "medium"],
  ["medium", "easy"],
])("%s mostly beats %s", (strength, rival) => {
  expect(shareWon(strength, rival)).toBeGreaterThan(0.7);
});
