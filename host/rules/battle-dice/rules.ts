import type { CommonCommand, Rules } from "../game.ts";
import { itemAt } from "../lists.ts";
import { pick, seededRandom, type Random } from "../random.ts";
import type { Outcome } from "../record.ts";
import { refuse } from "../refusal.ts";
import { bySeat, HAND_SIZE, otherSeat, pairsIn, productOf, shuffleOrder } from "./setup.ts";
import { STREAMS, total, valueOf } from "./setup.ts";
import type { Pair, Seat, Setup, Strength } from "./setup.ts";
import { begin, cardsInPlay, evolve, hasResult, isOver, mayChangeFighter } from "./state.ts";
import { phaseOf, seatAhead } from "./state.ts";
import type { Command, Fact, Side, State, Table } from "./state.ts";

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
function computerPlay(strength: Strength, own: Own, toBeat: number | null, random: Random): Pair {
  if (strength === "hard") return bestPlay(own, toBeat);
  const pairs = pairsIn(own.hand);
  if (strength === "easy" || toBeat === null) return pick(random, pairs);
  const winning = pairs.filter((pair) => productOf(pair) > toBeat);
  return pick(random, winning.length > 0 ? winning : pairs);
}

/** Long enough to watch the dice land, to see the computer think, and to watch a blow fall. */
const ROLL_MS = 2500;
const THINK_MS = 1200;
const RESULT_MS = 3000;

function wakeAt({ setup: { settings }, table, paused, since, step }: State): number | null {
  if (paused) return null;
  const phase = phaseOf(table);
  if (phase.name === "settled" && settings.mode !== "show") return since + RESULT_MS;
  if (phase.name !== "cards" || !settings.computers[phase.seat]) return null;
  return since + (step === 0 ? ROLL_MS : THINK_MS);
}

function settle({ sides }: Table): Fact {
  const gap = (sides[0].attack?.power ?? 0) - (sides[1].attack?.power ?? 0);
  if (gap === 0) return { type: "settled", loser: null };
  return { type: "settled", loser: gap > 0 ? 1 : 0 };
}

function deal({ setup: { settings, seed }, table }: State): Fact {
  const wanted = bySeat((seat) => HAND_SIZE - table.sides[seat].hand.length);
  const spent = [...table.spent, ...cardsInPlay(table)];
  const reshuffled =
    table.deck.length < wanted[0] + wanted[1]
      ? shuffleOrder(settings.deck, seed, table.reshuffles + 1).filter((card) =>
          spent.includes(card),
        )
      : null;
  const deck = [...table.deck, ...(reshuffled ?? [])];
  const stronger = settings.lead === "stronger" ? seatAhead(table) : null;
  return {
    type: "dealt",
    leader: stronger ?? otherSeat(table.leader),
    reshuffled,
    cards: bySeat((seat) => deck.splice(0, wanted[seat])),
  };
}

/** Outside a show nobody holds the reveal button, so the second attack settles the battle. */
function andSettle(state: State, fact: Fact, now: number): Fact[] {
  const { table } = evolve(state, fact, now);
  const due = phaseOf(table).name === "showdown" && state.setup.settings.mode !== "show";
  return due ? [fact, settle(table)] : [fact];
}

function tick(state: State, now: number): Fact[] {
  const due = wakeAt(state);
  if (due === null || now < due) return [];
  const { table, setup } = state;
  const { seat } = phaseOf(table);
  const strength = seat !== null && setup.settings.computers[seat];
  if (!strength) return [deal(state)];
  const cards = computerPlay(
    strength,
    table.sides[seat],
    table.sides[otherSeat(seat)].attack?.power ?? null,
    seededRandom(setup.seed, STREAMS.computer, table.battle, seat),
  );
  return andSettle(state, { type: "played", seat, cards, power: productOf(cards) }, now);
}

function choose({ table }: State, seat: Seat, fighter: number): Fact[] {
  const side = table.sides[seat];
  if (!side.hitPoints[fighter]) refuse("no-such-fighter.dice");
  if (fighter === side.fighter) return [];
  if (!mayChangeFighter(table, seat)) {
    refuse("fighter-committed.dice");
  }
  return [{ type: "chose", seat, fighter }];
}

function play({ table, setup }: State, seat: Seat, cards: Pair): Fact {
  const phase = phaseOf(table);
  if (phase.name !== "cards" || phase.seat !== seat) {
    refuse("not-your-turn.dice");
  }
  if (cards[0] === cards[1] || !cards.every((card) => table.sides[seat].hand.includes(card))) {
    refuse("not-in-hand.dice");
  }
  const power = setup.settings.products === "shown" ? productOf(cards) : null;
  return { type: "played", seat, cards, power };
}

function typeProduct(state: State, seat: Seat, product: number, now: number): Fact {
  const phase = phaseOf(state.table);
  const { attack } = state.table.sides[seat];
  if (phase.name !== "product" || phase.seat !== seat || !attack) {
    refuse("no-product-due.dice");
  }
  const answer = productOf(attack.cards);
  const right = product === answer;
  const afterRetry = attack.slips.length > 0 ? answer : null;
  const afterSlip = state.setup.settings.products === "zero" ? 0 : afterRetry;
  const ms = Math.round(now - state.since);
  return { type: "typed", seat, product, right, ms, power: right ? answer : afterSlip };
}

function reveal(state: State): Fact {
  const { name } = phaseOf(state.table);
  if (name === "showdown") return settle(state.table);
  if (name === "settled") return deal(state);
  return refuse("attacks-missing.dice");
}

function move(state: State, command: Command, now: number): Fact[] {
  if (isOver(state)) refuse("game-over.dice");
  if (state.paused) refuse("paused.dice");
  if ("seat" in command && state.setup.settings.computers[command.seat]) {
    refuse("computer-seat.dice");
  }
  if ("step" in command && command.step !== undefined && command.step !== state.step) {
    refuse("stale.dice");
  }
  switch (command.type) {
    case "choose":
      return choose(state, command.seat, command.fighter);
    case "play":
      return andSettle(state, play(state, command.seat, command.cards), now);
    case "product":
      return andSettle(state, typeProduct(state, command.seat, command.product, now), now);
    case "reveal":
      return [reveal(state)];
  }
}

function decide(state: State, command: Command | CommonCommand, now: number): Fact[] {
  const over = isOver(state);
  switch (command.type) {
    case "tick":
      return tick(state, now);
    case "pause":
      return state.paused || over ? [] : [{ type: "paused" }];
    case "resume":
      return state.paused ? [{ type: "resumed" }] : [];
    case "end":
      return over ? [] : [{ type: "ended" }];
    case "undo":
      if (state.earlier.length === 0) refuse("nothing-to-undo.dice");
      return [{ type: "undone" }];
    default:
      return move(state, command, now);
  }
}

const DEVICES = { tablets: "any", "shared-tablet": "one", shared: "none", show: "none" } as const;

export const battleDice: Rules<Setup, State, Command, Fact> = {
  begin,
  decide,
  evolve,
  wakeAt,
  isOver,
  outcomeOf,
  turnOf: ({ table }) => table.battle - 1,
  layoutOf: ({ setup, step }) => ({
    computers: setup.settings.computers.map((strength) => strength !== null),
    seatEach: false,
    selfRunning: false,
    devices: DEVICES[setup.settings.mode],
    begun: step > 0,
  }),
};

/** A seat's score is the hit points it has left, which also decide a match that was ended early. */
export function outcomeOf(state: State): Outcome {
  const { table, setup } = state;
  return {
    finished: hasResult(state),
    seats: bySeat((seat) => ({
      score: total(table.sides[seat].hitPoints),
      place: seatAhead(table) === otherSeat(seat) ? 2 : 1,
      computer: setup.settings.computers[seat] !== null,
    })),
    answers: table.answers,
  };
}
