// The table of games. Whatever is true of any game is written against this, and names none.
import { battleDice } from "../rules/battle-dice/rules.ts";
import type { CommonState, Rules } from "../rules/game.ts";
import { questions } from "../rules/questions/rules.ts";
import { quickFacts } from "../rules/quick-facts/rules.ts";
import { credited, type GameKind, type GameRecord, type Outcome } from "../rules/record.ts";
import { tribulation } from "../rules/tribulation/rules.ts";
import { sidesAfter, type JournalLines } from "../rules/record.ts";
import { resultOf } from "../rules/reports/attempts.ts";
import { parseJournal } from "../store/journal.ts";
import { withSides } from "../store/migrations/games.ts";
import { replay, RunningGame, type GameParts } from "./running-game.ts";

const RULES = {
  tribulation,
  "battle-dice": battleDice,
  "quick-facts": quickFacts,
  questions,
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

export type TribulationGame = GameOf<"tribulation">;
export type BattleDiceGame = GameOf<"battle-dice">;
export type QuestionsGame = GameOf<"questions">;

/** The kinds that can be raced for on the buzzers. */
export type RacingGame = TribulationGame | QuestionsGame;
export const isRacing = (game: Game | null): game is RacingGame =>
  game?.kind === "tribulation" || game?.kind === "questions";

/** A journal's kind says what its lines hold. */
const rulesOf = ({ heading }: JournalLines) =>
  RULES[heading.kind] as Rules<unknown, CommonState, unknown, unknown>;

export function gameFrom(lines: JournalLines, around: GameParts): Game {
  return new RunningGame(lines.heading.kind, rulesOf(lines), lines, around) as Game;
}

export function recordFrom(id: string, lines: JournalLines): GameRecord {
  const outcome = rulesOf(lines).outcomeOf(replay(rulesOf(lines), lines));
  return recordOf({ ...lines.heading, id, sides: sidesAfter(lines), outcome });
}

/** Whether a stored journal is whole, and can be played through. */
export function playsThrough(id: string, bytes: Uint8Array): boolean {
  try {
    const contents = parseJournal(bytes);
    return !!contents && !contents.damaged && !!resultOf(recordFrom(id, withSides(id, contents)));
  } catch {
    return false;
  }
}

export function recordOf(game: Omit<GameRecord, keyof Outcome> & { outcome: Outcome }): GameRecord {
  const { id, kind, startedAt, lessonId, round, classId, fixture, sides, outcome } = game;
  const answers = credited(sides, outcome.answers);
  return { id, kind, startedAt, lessonId, round, classId, fixture, sides, ...outcome, answers };
}
