import { itemAt } from "../lists.ts";
import { valueOf } from "./cards.ts";
import { bySeat, type Seat, type Setup } from "./setup.ts";
import { cardsInPlay, type Fact, type Side, type State, type Table } from "./state.ts";

type FactOf<Type> = Extract<Fact, { type: Type }>;

export function begin(setup: Setup): State {
  const table: Table = {
    battle: 1,
    leader: setup.leader,
    sides: bySeat((seat) => ({
      hitPoints: setup.rolls[seat],
      fighter: 0,
      hand: setup.hands[seat],
      attack: null,
    })),
    deck: setup.deck,
    spent: [],
    reshuffles: 0,
    result: null,
    lastHit: null,
    endedEarly: false,
    answers: [],
  };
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
      return { ...state, paused: true };
    case "resumed":
      return { ...state, paused: false };
  }
}
