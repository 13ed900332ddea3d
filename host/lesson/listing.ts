// Lessons as the console lists them: those that are running, and the earlier ones.
import { mathsName, MAX_TEAMS, roundSchema } from "../protocol/index.ts";
import type { LessonListing, LessonView, PastLesson, Round } from "../protocol/index.ts";
import { scoreboardOf } from "../rules/line-up.ts";
import { itemAt } from "../rules/lists.ts";
import type { GameResult } from "../rules/reports/attempts.ts";
import type { IndexedGame } from "../school/game-index.ts";
import type { School } from "../school/school.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import { recordOf } from "../show/games.ts";
import { teamIn, type Names } from "../show/people.ts";
import type { Lesson } from "../store/lesson-store.ts";

/** `first` has the names of its first game. */
function listing(lesson: Lesson, first: Names, finished: boolean): LessonListing {
  const { id, classId, startedAt, lineUp, plan } = lesson;
  const begun = lesson.rounds.filter(({ games }) => games.length > 0);
  const [opening] = begun;
  const isOneGame = opening?.games.length === 1;
  const hasMaths = ({ activity, questions = plan.questions }: Round) =>
    activity === "questions" ? questions.from === "maths" : activity !== "battle-dice";
  return {
    id,
    classId,
    startedAt,
    title: opening?.activity === "match" ? first.title : lesson.title,
    maths: begun.some(hasMaths) ? mathsName(opening?.settings ?? plan.settings) : null,
    rounds: lesson.show ? ["show"] : begun.map(({ activity }) => activity),
    names:
      isOneGame && opening.activity !== "quick-facts"
        ? first.seats.filter(Boolean).slice(0, MAX_TEAMS)
        : [],
    here: lineUp.here.length,
    finished: lesson.show ? lesson.show.result !== undefined : finished,
    hasHonours: lesson.show?.result !== undefined,
  };
}

/** What she may add once a round is over: the same again for its teams, or quick facts. */
function extrasAfter(played: Round, hasTeams: boolean): Round[] {
  const round = roundSchema.parse({ ...played, seed: undefined });
  if (round.activity === "quick-facts") return [];
  const again: Round[] = hasTeams && round.activity !== "match" ? [round] : [];
  return [...again, roundSchema.parse({ activity: "quick-facts" })];
}

/** Each team's points from a running lesson's rounds, by its id. */
export const pointsIn = (registry: GameRegistry, { id, rounds }: Lesson) =>
  scoreboardOf(
    registry.gamesOf(id).map(recordOf),
    rounds.map(({ worth }) => worth),
  );

export function lessonView(registry: GameRegistry, lesson: Lesson): LessonView {
  const [all, inPlay] = [registry.gamesOf(lesson.id), registry.roundOf(lesson.id)];
  const { round } = itemAt(inPlay, 0);
  const isOver = inPlay.every((game) => game.isOver);
  const hasTeams = inPlay.some(({ sides }) => sides[0]?.team !== undefined);
  const scoreboard = [...pointsIn(registry, lesson)].flatMap(([id, points]) => {
    const team = teamIn(registry.register, lesson, id);
    return team ? { team: team.number, name: team.name, points } : [];
  });
  const [played, planned] = [lesson.rounds[round], lesson.rounds[round + 1]];
  // A show goes on by its own steps.
  const mayGoOn = isOver && !lesson.show;
  const next = mayGoOn && planned ? roundSchema.parse(planned) : null;
  const extras = mayGoOn && played ? extrasAfter(played, hasTeams) : [];
  const first = all.find((game) => game.round === 0) ?? itemAt(all, 0);
  return {
    ...listing(lesson, first.names, isOver),
    round,
    games: inPlay.map(({ id }) => id),
    scoreboard: scoreboard.toSorted((a, b) => b.points - a.points || a.team - b.team),

    next,
    extras: extras.filter(
      ({ activity }) => activity !== "quick-facts" || next?.activity !== activity,
    ),
  };
}

/** The games of some stored lessons, by the lesson's id, oldest first. */
export async function storedLessons(school: School, isWanted: (game: IndexedGame) => boolean) {
  const byLesson = new Map<string, IndexedGame[]>();
  for (const game of await school.results.games(isWanted)) {
    if (!byLesson.get(game.lessonId)?.push(game)) byLesson.set(game.lessonId, [game]);
  }
  return byLesson;
}

/** Those of a stored lesson's games that can be read, in the order of its rounds. */
export async function playedIn({ results }: School, games: IndexedGame[]): Promise<GameResult[]> {
  return (await results.of(games)).sort((a, b) => a.round - b.round);
}

export const gamesIn = async (school: School, lesson: string): Promise<GameResult[]> =>
  playedIn(school, await school.results.games(({ lessonId }) => lessonId === lesson));

export const isRepeatable = ({ rounds }: Lesson): boolean => rounds[0]?.activity !== "quick-facts";

export async function pastLesson({ registry }: School, games: GameResult[]): Promise<PastLesson> {
  const { lesson, names } = await registry.describe(itemAt(games, 0).id);
  const ends = await Promise.all(
    games.map(async ({ id, finished }) => finished || registry.store.isFinished(id)),
  );
  const isSolo = lesson.rounds.some(({ activity }) => activity === "solo");
  return {
    ...listing(lesson, names, ends.every(Boolean)),
    decides: games.some(({ fixture }) => fixture) ? "match" : isSolo ? "best" : null,
    repeats: isRepeatable(lesson),
  };
}
