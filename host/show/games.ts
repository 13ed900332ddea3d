// The table of games. Whatever is true of any game is written against this, and names none.
import { battleDice } from "../rules/battle-dice/rules.ts";
import type { CommonState, Rules } from "../rules/game.ts";
import { quickFacts } from "../rules/quick-facts/rules.ts";
import type { GameKind, GameRecord } from "../rules/record.ts";
import { credited } from "../rules/rota.ts";
import { tribulation } from "../rules/tribulation/rules.ts";
import type { Entry, Heading } from "../store/journal.ts";
import { replay, RunningGame, type GameParts } from "./running-game.ts";

const RULES = {
  tribulation,
  "battle-dice": battleDice,
  "quick-facts": quickFacts,
} satisfies Record<GameKind, unknown>;

export type GameOf<Kind extends GameKind> = {
  [Each in Kind]: (typeof RULES)[Each] extends Rules<
    infer Setup,
    infer State,
    infer Command,
    infer Fact
  >
    ? RunningGame<Each, Setup, State, Command, Fact>
    : never;
}[Kind];
export type Game = GameOf<GameKind>;
export type SetupOf<Kind extends GameKind> = Parameters<(typeof RULES)[Kind]["begin"]>[0];

export type TribulationGame = GameOf<"tribulation">;
export type BattleDiceGame = GameOf<"battle-dice">;

interface Lines {
  heading: Heading;
  entries: Entry[];
}

/** A journal's kind says what its lines hold. */
const rulesOf = ({ heading }: Lines) =>
  RULES[heading.kind] as Rules<unknown, CommonState, unknown, unknown>;

export function gameFrom(lines: Lines, around: GameParts): Game {
  return new RunningGame(lines.heading.kind, rulesOf(lines), lines, around) as Game;
}

export function recordFrom(id: string, lines: Lines): GameRecord {
  const { kind, startedAt } = lines.heading;
  const { state, billing } = replay(rulesOf(lines), lines.heading, lines.entries);
  const outcome = rulesOf(lines).outcomeOf(state);
  return { id, kind, startedAt, billing, ...outcome, answers: credited(billing, outcome.answers) };
}
