import { range } from "../lists.ts";
import { below, seededRandom, shuffled } from "../random.ts";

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

export type Seat = 0 | 1;
export type BySeat<Item> = [Item, Item];
export type Sides = 4 | 6 | 10 | 20;
export type Strength = "easy" | "medium" | "hard";
export type Theme = "regular" | "zombie";

export type Settings = typeof DEFAULT_SETTINGS;

export const DEFAULT_SETTINGS = {
  /** A device each, both at one device, both at the console, or two teams with open hands. */
  mode: "shared" as "tablets" | "shared-tablet" | "shared" | "show",
  /** One die for each of a player's fighters. */
  dice: [6, 6, 6] as Sides[],
  deck: "playing" as Deck,
  lead: "alternate" as "alternate" | "stronger",
  /** What a wrongly typed product costs: one more try, or the attack. `shown` asks for none. */
  products: "retry" as "retry" | "zero" | "shown",
  sameRoll: false,
  /** The seats that the computer plays. */
  computers: [null, null] as BySeat<Strength | null>,
  theme: "regular" as Theme,
};

/** Everything that chance settles before the first battle. */
export interface Setup {
  settings: Settings;
  /** For later shuffles and the computer's choices. */
  seed: number;
  rolls: BySeat<number[]>;
  leader: Seat;
  hands: BySeat<Card[]>;
  /** The top card first. */
  deck: Card[];
}

/** Keeps the game's draws apart: see `seededRandom`. */
export const STREAMS = { roll: 0, toss: 1, shuffle: 2, computer: 3 } as const;

export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const bySeat = <Item>(make: (seat: Seat) => Item): BySeat<Item> => [make(0), make(1)];

export const total = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/**
 * The order of all the cards at a game's `nth` shuffle. It does not depend on what was played, so
 * an undo followed by another play cannot fish for a better deal.
 */
export function shuffleOrder(deck: Deck, seed: number, nth: number): Card[] {
  return shuffled(seededRandom(seed, STREAMS.shuffle, nth), fullDeck(deck));
}

/** Rolls the fighters and deals the first hands. */
export function setUp(settings: Settings, seed: number): Setup {
  const rolls = bySeat((seat) => {
    const random = seededRandom(seed, STREAMS.roll, settings.sameRoll ? 0 : seat);
    return settings.dice.map((sides) => 1 + below(random, sides));
  });
  const firstAhead = total(rolls[0]) - total(rolls[1]) || seededRandom(seed, STREAMS.toss)() - 0.5;
  const cards = shuffleOrder(settings.deck, seed, 0);
  return {
    settings,
    seed,
    rolls,
    leader: firstAhead < 0 ? 0 : 1,
    hands: bySeat((seat) => cards.slice(seat * HAND_SIZE, (seat + 1) * HAND_SIZE)),
    deck: cards.slice(2 * HAND_SIZE),
  };
}
