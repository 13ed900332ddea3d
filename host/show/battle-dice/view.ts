import type { CardView, DiceAction, DiceSideView, DiceView } from "../../protocol/battle-dice.ts";
import { bySeat, otherSeat, suitOf, valueOf } from "../../rules/battle-dice/setup.ts";
import type { Card, Seat } from "../../rules/battle-dice/setup.ts";
import { mayChangeFighter, phaseOf, winnerOf, type State } from "../../rules/battle-dice/state.ts";
import { itemAt } from "../../rules/lists.ts";
import type { BattleDiceGame } from "../games.ts";
import { allowed } from "../serving.ts";

/** Who is looking: the whole room, the teacher's screen, or the device of one seat. */
export type Onlooker = "projector" | "console" | Seat;

export function movesFor({ setup: { settings } }: State, onlooker: Onlooker, seat: Seat): boolean {
  if (settings.computers[seat]) return false;
  if (settings.mode === "shared-tablet") return typeof onlooker === "number";
  return onlooker === (settings.mode === "tablets" ? seat : "console");
}

/** A screen that two people look at holds a secret hand only while cards are picked from it. */
function seesHand(state: State, onlooker: Onlooker, seat: Seat): boolean {
  if (state.setup.settings.mode === "show") return true;
  if (state.paused || !movesFor(state, onlooker, seat)) return false;
  const sharesScreen = movesFor(state, onlooker, otherSeat(seat));
  const phase = phaseOf(state.table);
  return !sharesScreen || (phase.name === "cards" && phase.seat === seat);
}

const cardView = (id: Card): CardView => ({ id, value: valueOf(id), suit: suitOf(id) });

function sideView(match: BattleDiceGame, onlooker: Onlooker, seat: Seat): DiceSideView {
  const { state } = match;
  const { setup, table } = state;
  const { hitPoints, fighter, hand, attack } = table.sides[seat];
  const yours = movesFor(state, onlooker, seat);
  const mayChoose = yours && !state.paused && mayChangeFighter(table, seat);
  const inTurn = hitPoints.map((_, ahead) => (fighter + ahead + 1) % hitPoints.length);
  return {
    name: match.seatName(seat),
    team: match.teamAt(seat),
    speaker: match.speakerAt(seat),
    computer: setup.settings.computers[seat],
    yours,
    fighters: setup.settings.dice.map((sides, place) => ({
      sides,
      rolled: itemAt(setup.rolls[seat], place),
      hitPoints: itemAt(hitPoints, place),
      choosable: mayChoose && itemAt(hitPoints, place) > 0,
    })),
    fighter,
    nextFighter: inTurn.find((place) => itemAt(hitPoints, place) > 0) ?? null,
    cardsHeld: hand.length,
    hand: seesHand(state, onlooker, seat) ? hand.toSorted((a, b) => a - b).map(cardView) : null,
    attack: attack && {
      cards: attack.cards.map(cardView),
      slips: attack.slips,
      power: attack.power,
      forfeit: setup.settings.products === "zero" && attack.slips.length > 0,
    },
  };
}

function actionsOf(state: State, onlooker: Onlooker, canMove: boolean): DiceAction[] {
  if (onlooker !== "console") return canMove ? ["play.dice"] : [];
  const { paused, setup, table, earlier } = state;
  const { name } = phaseOf(table);
  const going = name !== "over";
  return allowed({
    "dice.move": canMove,
    "dice.reveal":
      setup.settings.mode === "show" && !paused && (name === "showdown" || name === "settled"),
    "game.undo": earlier.length > 0,
    "game.pause": going && !paused,
    "game.resume": going && paused,
    "game.end": going,
    "game.close": true,
  });
}

export function diceView(match: BattleDiceGame, onlooker: Onlooker): DiceView {
  const { state } = match;
  const { table } = state;
  const { settings } = state.setup;
  const phase = phaseOf(table);
  const sides = bySeat((seat) => sideView(match, onlooker, seat));
  const mover = phase.seat !== null && sides[phase.seat].yours && !state.paused ? phase.seat : null;
  const canChoose = sides.some(({ fighters }) => fighters.some(({ choosable }) => choosable));
  const sharing = settings.mode !== "show" && sides.every(({ yours }) => yours);
  return {
    gameId: match.id,
    mode: settings.mode,
    theme: settings.theme,
    products: settings.products,
    deck: settings.deck,
    battle: table.battle,
    step: state.step,
    paused: state.paused,
    phase: phase.name,
    turn: phase.seat,
    leader: table.leader,
    sides,
    hit: table.result?.hit ?? null,
    winner: winnerOf(state),
    endedEarly: table.endedEarly,
    canUndo: state.earlier.length > 0,
    actions: actionsOf(state, onlooker, mover !== null || canChoose),
    mover,
    coverHand: sharing && phase.name === "cards",
  };
}
