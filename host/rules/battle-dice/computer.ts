import { itemAt } from "../lists.ts";
import { pick, type Random } from "../random.ts";
import { pairsIn, productOf, valueOf, type Card, type Pair } from "./cards.ts";
import type { Strength } from "./setup.ts";

/** A lead weaker than this is so often beaten that the high cards are better kept. */
const WORTHWHILE_LEAD = 48;

const cost = ([first, second]: Pair) => valueOf(first) + valueOf(second);

function bestPlay(hand: readonly Card[], toBeat: number | null): Pair {
  const pairs = pairsIn(hand).sort((a, b) => productOf(a) - productOf(b) || cost(a) - cost(b));
  const weakest = itemAt(pairs, 0);
  const strongest = itemAt(pairs, pairs.length - 1);
  if (toBeat === null) return productOf(strongest) >= WORTHWHILE_LEAD ? strongest : weakest;
  return (
    pairs.find((pair) => productOf(pair) > toBeat) ??
    pairs.find((pair) => productOf(pair) === toBeat) ??
    weakest
  );
}

/**
 * The computer's two cards. It knows what a person in its seat would: its own hand, and the attack
 * to beat, which is null when it leads.
 */
export function computerPlay(
  strength: Strength,
  hand: readonly Card[],
  toBeat: number | null,
  random: Random,
): Pair {
  if (strength === "hard") return bestPlay(hand, toBeat);
  const pairs = pairsIn(hand);
  if (strength === "easy" || toBeat === null) return pick(random, pairs);
  const winning = pairs.filter((pair) => productOf(pair) > toBeat);
  return pick(random, winning.length > 0 ? winning : pairs);
}
