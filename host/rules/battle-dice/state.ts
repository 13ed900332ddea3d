import { z } from "zod";
import { itemAt } from "../lists.ts";
import type { ProductAnswer } from "../record.ts";
import { bySeat, otherSeat, total, valueOf } from "./setup.ts";
import type { BySeat, Card, Pair, Seat, Setup } from "./setup.ts";

interface Attack {
  cards: Pair;
  /** Products typed wrongly for these cards. */
  slips: number[];
  /** What the attack counts as; null until its product has been typed. */
  power: number | null;
}

export interface Side {
  /** By fighter. */
  hitPoints: number[];
  /** The fighter who stands in front. */
  fighter: number;
  hand: Card[];
  attack: Attack | null;
}

export interface Hit {
  seat: Seat;
  fighter: number;
  hitPointsLeft: number;
}

const NEW_TABLE = {
  /** From 1. */
  battle: 1,
  spent: [] as Card[],
  reshuffles: 0,
  /** Null until this battle is settled; equal attacks hit nobody. */
  result: null as { hit: Hit | null } | null,
  lastHit: null as Hit | null,
  endedEarly: false,
  answers: [] as ProductAnswer[],
};

/** All that an undo takes back. */
export interface Table extends Readonly<typeof NEW_TABLE> {
  leader: Seat;
  sides: BySeat<Side>;
  deck: Card[];
}

export interface State {
  setup: Setup;
  table: Table;
  /** The table before each step that a person took, oldest first. */
  earlier: Table[];
  /** Grows whenever the game asks for something new, so that a stale command can be told. */
  step: number;
  /** When it last did. */
  since: number;
  paused: boolean;
}

const seat = z.literal([0, 1]);
const card = z.int().min(0).max(43);
/** With a `step`, a move meant for an earlier moment is refused instead of acting on this one. */
const step = z.int().optional();

export const moveSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("choose"), seat, fighter: z.int().min(0).max(2) }),
  z.object({ type: z.literal("play"), seat, cards: z.tuple([card, card]), step }),
  z.object({ type: z.literal("product"), seat, product: z.int().min(0).max(999), step }),
]);
export type Move = z.infer<typeof moveSchema>;

export type Command =
  | Move
  /** In a show, settles the battle, and then deals for the next. */
  | { type: "reveal"; step?: number };

export type Fact =
  | { type: "chose"; seat: Seat; fighter: number }
  | { type: "played"; seat: Seat; cards: Pair; power: number | null }
  | { type: "typed"; seat: Seat; product: number; right: boolean; ms: number; power: number | null }
  | { type: "settled"; loser: Seat | null }
  /** `reshuffled` is the spent cards in their new order, put under the deck before dealing. */
  | { type: "dealt"; leader: Seat; reshuffled: Card[] | null; cards: BySeat<Card[]> }
  | { type: "paused" | "resumed" | "undone" | "ended" };

export type Phase =
  { name: "cards" | "product"; seat: Seat } | { name: "showdown" | "settled" | "over"; seat: null };

export function phaseOf(table: Table): Phase {
  if (table.endedEarly || table.sides.some((side) => total(side.hitPoints) === 0)) {
    return { name: "over", seat: null };
  }
  if (table.result) return { name: "settled", seat: null };
  for (const seat of [table.leader, otherSeat(table.leader)]) {
    const { attack } = table.sides[seat];
    if (!attack) return { name: "cards", seat };
    if (attack.power === null) return { name: "product", seat };
  }
  return { name: "showdown", seat: null };
}

export const isOver = (state: State): boolean => phaseOf(state.table).name === "over";

/** The seat with more hit points, which at the end is the winner. */
export function seatAhead({ sides }: Table): Seat | null {
  const gap = total(sides[0].hitPoints) - total(sides[1].hitPoints);
  if (gap === 0) return null;
  return gap > 0 ? 0 : 1;
}

/** A match that was ended before any battle was fought has no result. */
export const hasResult = (state: State): boolean =>
  isOver(state) && (state.table.battle > 1 || state.table.result !== null);

export const winnerOf = (state: State): Seat | null =>
  hasResult(state) ? seatAhead(state.table) : null;

/** A fighter is committed from playing its cards until the battle is settled. */
export function mayChangeFighter(table: Table, seat: Seat): boolean {
  const { name } = phaseOf(table);
  return name === "settled" || (name !== "over" && !table.sides[seat].attack);
}

/** The cards of this battle. */
export function cardsInPlay({ sides }: Table): Card[] {
  return sides.flatMap(({ attack }) => attack?.cards ?? []);
}

type FactOf<Type> = Extract<Fact, { type: Type }>;

export function begin(setup: Setup): State {
  const { leader, rolls, hands, deck } = setup;
  const sides = bySeat((seat) => ({
    hitPoints: rolls[seat],
    fighter: 0,
    hand: hands[seat],
    attack: null,
  }));
  const table = { ...NEW_TABLE, leader, sides, deck };
  return { setup, table, earlier: [], step: 0, since: 0, paused: false };
}

function withSide(table: Table, seat: Seat, change: Partial<Side>): Table {
  const sides = bySeat((each) => ({ ...table.sides[each], ...(each === seat && change) }));
  return { ...table, sides };
}

function played(table: Table, { seat, cards, power }: FactOf<"played">): Table {
  const hand = table.sides[seat].hand.filter((card) => !cards.includes(card));
  return withSide(table, seat, { hand, attack: { cards, slips: [], power } });
}

function typed(table: Table, { seat, product, right, ms, power }: FactOf<"typed">): Table {
  const { attack } = table.sides[seat];
  if (!attack) throw new RangeError("A product was typed for no cards");
  const { cards } = attack;
  const slips = right ? attack.slips : [...attack.slips, product];
  const factors: [number, number] = [valueOf(cards[0]), valueOf(cards[1])];
  const turn = table.battle - 1;
  return {
    ...withSide(table, seat, { attack: { cards, slips, power } }),
    answers: [
      ...table.answers,
      { kind: "product", seat, turn, right, ms, factors, typed: product },
    ],
  };
}

function settled(table: Table, loser: Seat | null): Table {
  if (loser === null) return { ...table, result: { hit: null } };
  const { fighter, hitPoints } = table.sides[loser];
  const hit = { seat: loser, fighter, hitPointsLeft: itemAt(hitPoints, fighter) - 1 };
  return {
    ...withSide(table, loser, { hitPoints: hitPoints.with(fighter, hit.hitPointsLeft) }),
    result: { hit },
    lastHit: hit,
  };
}

function dealt(table: Table, { leader, reshuffled, cards }: FactOf<"dealt">): Table {
  const drawn = cards.flat();
  return {
    ...table,
    battle: table.battle + 1,
    leader,
    sides: bySeat((seat) => {
      const { hitPoints, fighter, hand } = table.sides[seat];
      return {
        hitPoints,
        fighter: hitPoints[fighter] ? fighter : hitPoints.findIndex((left) => left > 0),
        hand: [...hand, ...cards[seat]],
        attack: null,
      };
    }),
    deck: [...table.deck, ...(reshuffled ?? [])].filter((card) => !drawn.includes(card)),
    spent: reshuffled ? [] : [...table.spent, ...cardsInPlay(table)],
    reshuffles: table.reshuffles + (reshuffled ? 1 : 0),
    result: null,
  };
}

export function evolve(state: State, fact: Fact, now: number): State {
  const { table, earlier, setup } = state;
  const moveOn = (next: Table, byPerson: boolean): State => ({
    ...state,
    table: next,
    earlier: byPerson ? [...earlier, table] : earlier,
    step: state.step + 1,
    since: now,
  });
  switch (fact.type) {
    case "chose":
      return { ...state, table: withSide(table, fact.seat, { fighter: fact.fighter }) };
    case "played":
      return moveOn(played(table, fact), !setup.settings.computers[fact.seat]);
    case "typed":
      return moveOn(typed(table, fact), true);
    case "settled":
      return moveOn(settled(table, fact.loser), setup.settings.mode === "show");
    case "dealt":
      return moveOn(dealt(table, fact), false);
    case "ended":
      return { ...moveOn({ ...table, endedEarly: true }, true), paused: false };
    case "undone":
      return {
        ...moveOn(itemAt(earlier, earlier.length - 1), false),
        earlier: earlier.slice(0, -1),
      };
    case "paused":
    case "resumed":
      return { ...state, paused: fact.type === "paused" };
  }
}
