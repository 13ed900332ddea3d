// The two games, as a tagged union.
import { battleDice, outcomeOf as diceOutcome } from "../rules/battle-dice/rules.ts";
import type { Setup as DiceSetup } from "../rules/battle-dice/setup.ts";
import type * as Dice from "../rules/battle-dice/state.ts";
import type { GameRecord, Outcome } from "../rules/record.ts";
import { outcomeOf as tribulationOutcome, tribulation } from "../rules/tribulation/rules.ts";
import type { Setup } from "../rules/tribulation/settings.ts";
import type { Command, Fact, State } from "../rules/tribulation/state.ts";
import type { Entry, Heading } from "../store/journal.ts";
import { replay, RunningGame, type GameParts } from "./running-game.ts";

export type TribulationGame = RunningGame<"tribulation", Setup, State, Command, Fact>;
export type BattleDiceGame = RunningGame<
  "battle-dice",
  DiceSetup,
  Dice.State,
  Dice.Command,
  Dice.Fact
>;
export type Game = TribulationGame | BattleDiceGame;
export type GameOf<Kind extends Game["kind"]> = Extract<Game, { kind: Kind }>;

export interface Setups {
  tribulation: Setup;
  "battle-dice": DiceSetup;
}

interface Lines {
  heading: Heading;
  entries: Entry[];
}

/** A journal's kind says what its lines hold. */
const linesOf = <Its, Facts>(lines: Lines) =>
  lines as { heading: Heading<Its>; entries: Entry<Facts>[] };

type Surroundings = Omit<
  GameParts<never, never, never, never, never>,
  "kind" | "rules" | keyof Lines
>;

export function gameFrom(lines: Lines, around: Surroundings): Game {
  const { kind } = lines.heading;
  return kind === "tribulation"
    ? new RunningGame({ ...linesOf<Setup, Fact>(lines), ...around, kind, rules: tribulation })
    : new RunningGame({
        ...linesOf<DiceSetup, Dice.Fact>(lines),
        ...around,
        kind,
        rules: battleDice,
      });
}

/** A match that children play at their own table, whether or not the projector is showing it. */
export function isOnTablets(game: Game): boolean {
  return game.kind === "battle-dice"
    ? ["tablets", "shared-tablet"].includes(game.state.setup.settings.mode)
    : game.billing.fixtureId !== null && game.state.setup.settings.turning === "automatic";
}

export function outcomeOf(game: Game): Outcome {
  return game.kind === "tribulation" ? tribulationOutcome(game.state) : diceOutcome(game.state);
}

export function recordFrom(id: string, lines: Lines): GameRecord {
  const { kind, startedAt } = lines.heading;
  if (kind === "tribulation") {
    const { heading, entries } = linesOf<Setup, Fact>(lines);
    const { state, billing } = replay(tribulation, heading, entries);
    return { id, kind, startedAt, billing, ...tribulationOutcome(state) };
  }
  const { heading, entries } = linesOf<DiceSetup, Dice.Fact>(lines);
  const { state, billing } = replay(battleDice, heading, entries);
  return { id, kind, startedAt, billing, ...diceOutcome(state) };
}
