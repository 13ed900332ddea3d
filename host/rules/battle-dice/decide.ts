import type { CommonCommand } from "../game.ts";
import { seededRandom } from "../random.ts";
import { refuse } from "../refusal.ts";
import { HAND_SIZE, productOf, type Pair } from "./cards.ts";
import { computerPlay } from "./computer.ts";
import { evolve } from "./evolve.ts";
import { bySeat, otherSeat, shuffleOrder, STREAMS, type Seat } from "./setup.ts";
import {
  cardsInPlay,
  isOver,
  mayChangeFighter,
  phaseOf,
  seatAhead,
  type Command,
  type Fact,
  type State,
  type Table,
} from "./state.ts";

/** Long enough to watch the dice land, to see the computer think, and to watch a blow fall. */
const ROLL_MS = 2500;
const THINK_MS = 1200;
const RESULT_MS = 3000;

export function wakeAt({ setup: { settings }, table, paused, since, step }: State): number | null {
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

export function decide(state: State, command: Command | CommonCommand, now: number): Fact[] {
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
