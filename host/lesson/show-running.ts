// A show that is running: its rounds so far, and the step that it is at.
import type { ShowProgress } from "../protocol/index.ts";
import { LONGEST_STEP_MS, USUAL_PACE, type ShowRound } from "../rules/game-show/order.ts";
import { resultOf, type PlayedRound } from "../rules/game-show/results.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import { recordOf, type Game } from "../show/games.ts";
import { isUndecided } from "../show/tribulation/actions.ts";
import type { Lesson } from "../store/lesson-store.ts";

export interface RunningShow {
  lesson: Lesson;
  /** One for each round that has been dealt. The last is `game`. */
  games: Game[];
  game: Game;
  isFinal: boolean;
  progress: ShowProgress;
}

export const OPENING: ShowProgress = {
  round: 0,
  step: "meet",
  beat: 0,
  checked: [],
  spentMs: 0,
  since: 0,
  stepMs: USUAL_PACE.stepMs,
};

export const orderOf = ({ rounds }: Lesson): PlayedRound["round"][] =>
  rounds.map(({ activity }, at) => (at === rounds.length - 1 ? "final" : (activity as ShowRound)));

export function playedIn({ lesson, games }: Pick<RunningShow, "lesson" | "games">): PlayedRound[] {
  const order = orderOf(lesson);
  return games.map((game) => ({ round: order[game.round] ?? "final", game: recordOf(game) }));
}

export const audienceOf = (games: Game[]): number =>
  games.reduce(
    (sum, { kind, state }) => sum + (kind === "tribulation" ? state.audience.length : 0),
    0,
  );

/** The show's times as its present step ends. A pause takes none of its length. */
export function timesAfter({ game, progress }: Pick<RunningShow, "game" | "progress">) {
  const { step, spentMs, stepMs } = progress;
  const since = game.now();
  const ms = Math.min(
    Math.max(0, since - progress.since),
    step === "play" ? Infinity : LONGEST_STEP_MS,
  );
  const isTypical = step === "title" || step === "standings";
  return { spentMs: spentMs + ms, since, stepMs: isTypical ? (stepMs + ms) / 2 : stepMs };
}

/** The step that a round's game calls for. The stored one says only what the game cannot. */
function stepIn(game: Game, isFinal: boolean, stored: ShowProgress["step"]): ShowProgress["step"] {
  // Battle Dice has no first turn to open it, and ends on a knock-out that the class must see.
  if (game.kind === "battle-dice") {
    if (stored === "standings" && game.isOver) return stored;
    return stored === "standings" || game.layout.begun ? "play" : stored;
  }
  if (game.kind === "quick-facts") return "play";
  if (game.state.phase.name === "over") {
    if (!isFinal) return "standings";
    return game.kind === "tribulation" && isUndecided(game) ? "play" : "results";
  }
  if (game.state.undo) return "play";
  return stored === "meet" ? stored : "title";
}

/** The show whose round is featured. Its progress follows from its games, so a crash cannot part them. */
export function runningShow(registry: GameRegistry): RunningShow | null {
  const lesson = registry.findLesson(registry.featured?.lessonId ?? "");
  if (!lesson?.show) return null;
  const games = registry.gamesOf(lesson.id).toSorted((a, b) => a.round - b.round);
  const game = games.at(-1);
  if (!game) return null;
  const { round } = game;
  const isFinal = round === lesson.rounds.length - 1;
  const stored = lesson.show;
  const guess = round > stored.round ? "title" : round < stored.round ? "standings" : stored.step;
  const step = stepIn(game, isFinal, guess);
  const isSameStep = round === stored.round && step === stored.step;
  const times =
    round === stored.round ? timesAfter({ game, progress: stored }) : { since: game.now() };
  const at = isSameStep ? stored : { ...stored, ...times, round, step, beat: 0 };
  const teams = lesson.lineUp.teams.map(({ id }) => id);
  const tally = () => ({
    audience: audienceOf(games),
    teams: resultOf(playedIn({ lesson, games }), teams),
  });
  // Games are put away one at a time, and those that are left would give another winner.
  const kept = games.length <= round ? stored.result : undefined;
  const result = step === "results" ? (kept ?? tally()) : undefined;
  return { lesson, games, game, isFinal, progress: { ...at, result } };
}

/** The places that the results tell, from the lowest to the first. */
export function placesToTell({ result }: ShowProgress): number[] {
  const places = result?.teams.flatMap(({ place }) => place ?? []) ?? [];
  return [...new Set(places)].toSorted((a, b) => b - a);
}
