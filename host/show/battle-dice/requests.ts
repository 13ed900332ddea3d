import { soon } from "../../ports/clock.ts";
import type { DiceMove, DiceSummary } from "../../protocol/index.ts";
import { bySeat, otherSeat, total } from "../../rules/battle-dice/setup.ts";
import { phaseOf, winnerOf, type State } from "../../rules/battle-dice/state.ts";
import { phrase } from "../../rules/phrase.ts";
import { refuse } from "../../rules/refusal.ts";
import { DARK, type Lights } from "../controls.ts";
import type { BattleDiceGame } from "../games.ts";
import { resumeStep, undoStep, type Moves } from "../quizmaster.ts";
import { featuredOf, keepScreens, type Show } from "../serving.ts";
import { diceView, movesFor, type Onlooker } from "./view.ts";

/**
 * The digits hold the hit points of the fighter last hit, and blink at its knock-out. A side's lamp
 * is on for its turn, and blinks when it has won the battle.
 */
function lightsOf({ table, paused }: State): Lights {
  if (paused) return DARK;
  const { lastHit, result } = table;
  return {
    digits: lastHit
      ? { show: "number", value: lastHit.hitPointsLeft, blink: result?.hit?.hitPointsLeft === 0 }
      : DARK.digits,
    lamps: bySeat((seat) => {
      if (result?.hit?.seat === otherSeat(seat)) return "blink";
      return phaseOf(table).seat === seat ? "on" : "off";
    }),
  };
}

/** How often the teacher's list follows a room full of matches. */
const LISTING_MS = 100;

function summaryOf(game: BattleDiceGame): DiceSummary {
  const { table, paused } = game.state;
  return {
    gameId: game.id,
    mode: game.state.setup.settings.mode,
    names: bySeat((seat) => game.seatName(seat)),
    hitPoints: bySeat((seat) => total(table.sides[seat].hitPoints)),
    paused,
    over: game.isOver,
    winner: winnerOf(game.state),
  };
}

/** Keeps the projector, the console, the LEDs and the players' devices in step with the matches. */
function showMatches(show: Show): void {
  const { hub, registry, controls } = show;
  keepScreens(show, "battle-dice", "dice", {
    drawFront() {
      const game = featuredOf(show, "battle-dice");
      if (game) controls.showGame(lightsOf(game.state), game);
      hub.publish("dice", game && diceView(game, "projector"), ["projector"]);
      hub.publish("dice", game && diceView(game, "console"), ["teacher"]);
    },
    viewAt: (game, seat) => (seat === 0 || seat === 1 ? diceView(game, seat) : null),
  });

  const drawList = () => {
    const matches = registry.running.filter((game) => game.kind === "battle-dice");
    hub.publish("diceMatches", matches.map(summaryOf));
  };
  const drawListSoon = soon(registry.clock, LISTING_MS, drawList);
  registry.on("change", (game) => game.kind === "battle-dice" && drawListSoon());
  registry.on("games", drawList);
}

/** A double tap on the reveal button must not sweep a battle away before the class has seen it. */
const SHORTEST_RESULT_MS = 1000;

function makeMove(game: BattleDiceGame, mover: Onlooker, move: DiceMove): void {
  if (!movesFor(game.state, mover, move.seat)) {
    refuse("not-your-side.screen", { name: game.seatName(move.seat) });
  }
  game.act(move);
}

function movesIn(game: BattleDiceGame): Moves {
  const { paused, setup, table, since, earlier } = game.state;
  const { name } = phaseOf(table);
  const isDue = setup.settings.mode === "show" && (name === "showdown" || name === "settled");
  const reveal = {
    label: phrase(name === "showdown" ? "matches.settle" : "matches.next"),
    run: () => game.act({ type: "reveal" }),
    from: name === "settled" ? game.hostTime(since + SHORTEST_RESULT_MS) : undefined,
  };
  return {
    occasion: `${since} ${name} ${paused}`,
    forward: paused ? resumeStep(game) : isDue ? reveal : undefined,
    back: earlier.length > 0 ? undoStep(game) : undefined,
  };
}

const hasJustSettled = (game: BattleDiceGame) =>
  phaseOf(game.state.table).name === "settled" &&
  game.now() - game.state.since < SHORTEST_RESULT_MS;

export function serveBattleDice(show: Show): void {
  const { hub, registry, seating, quizmaster } = show;
  const match = (id: string) => registry.get(id, "battle-dice");
  showMatches(show);

  hub.answer("dice.move", ({ game, move }) => makeMove(match(game), "console", move));
  hub.answer("dice.reveal", ({ game, step, unhurried }) => {
    if (unhurried && hasJustSettled(match(game))) return;
    match(game).act({ type: "reveal", step });
  });
  hub.answer("play.dice", ({ game, move }, client) => {
    const seat = seating.seatIn(client, game);
    if (seat !== 0 && seat !== 1) refuse("no-seat.match");
    makeMove(match(game), seat, move);
  });
  quizmaster.runs("battle-dice", movesIn);
}
