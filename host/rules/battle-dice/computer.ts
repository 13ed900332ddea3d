import { itemAt } from "../lists.ts";
import { pick, type Random } from "../random.ts";
import { pairsIn, productOf, valueOf, type Pair } from "./cards.ts";
import { total, type Strength } from "./setup.ts";
import type { Side } from "./state.ts";

/** A lead weaker than this is so often beaten that the high cards are better kept. */
const WORTHWHILE_LEAD = 48;
/** With so few hit points left, no battle can be given away. */
const LAST_STAND = 2;

type Own = Pick<Side, "hand" | "hitPoints">;

const cost = ([first, second]: Pair) => valueOf(first) + valueOf(second);

function bestPlay({ hand, hitPoints }: Own, toBeat: number | null): Pair {
  const pairs = pairsIn(hand).sort((a, b) => productOf(a) - productOf(b) || cost(a) - cost(b));
  const weakest = itemAt(pairs, 0);
  const strongest = itemAt(pairs, pairs.length - 1);
  const worthLeading = productOf(strongest) >= WORTHWHILE_LEAD || total(hitPoints) <= LAST_STAND;
  if (toBeat === null) return worthLeading ? strongest : weakest;
  return (
    pairs.find((pair) => productOf(pair) > toBeat) ??
    pairs.find((pair) => productOf(pair) === toBeat) ??
    weakest
  );
}

/**
 * The computer's two cards. It knows what a person in its seat would: its own side, and the attack
 * to beat, which is null when it leads.
 */
export function computerPlay(
  strength: Strength,
  own: Own,
  toBeat: number | null,
  random: Random,
): Pair {
  if (strength === "hard") return bestPlay(own, toBeat);
  const pairs = pairsIn(own.hand);
  if (strength === "easy" || toBeat === null) return pick(random, pairs);
  const winning = pairs.filter((pair) => productOf(pair) > toBeat);
  return pick(random, winning.length > 0 ? winning : pairs);
}
