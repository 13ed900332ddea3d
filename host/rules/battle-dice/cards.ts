import { range } from "../lists.ts";

export type Deck = "playing" | "digits";

/** Four times its value, plus its suit from 0 to 3, so that no two cards of a deck are equal. */
export type Card = number;
export type Pair = [Card, Card];

export const HAND_SIZE = 7;
const SUITS = 4;
const VALUES = { playing: [2, 10], digits: [0, 9] } as const;

export function fullDeck(deck: Deck): Card[] {
  const [lowest, highest] = VALUES[deck];
  return range(lowest * SUITS, (highest + 1) * SUITS - 1);
}

export const valueOf = (card: Card): number => Math.floor(card / SUITS);

export const suitOf = (card: Card): number => card % SUITS;

export const productOf = ([first, second]: Pair): number => valueOf(first) * valueOf(second);

/** Every way to play two cards from a hand. */
export function pairsIn(hand: readonly Card[]): Pair[] {
  return hand.flatMap((first, place) =>
    hand.slice(place + 1).map((second): Pair => [first, second]),
  );
}
