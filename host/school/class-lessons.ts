import type { GameRegistry } from "../show/game-registry.ts";
import type { ResultsCache } from "./results-cache.ts";

/** With their games. A lesson's own file also knows of those whose journals cannot be read. */
export async function deleteLessonsOf(
  classId: string,
  registry: GameRegistry,
  results: ResultsCache,
): Promise<void> {
  const lessons = await registry.lessonStore.ofClass(classId);
  const gamesOf = new Map(
    lessons.map(({ id, rounds }) => [id, new Set(rounds.flatMap(({ games }) => games))]),
  );
  results.lookAgain();
  for (const game of await results.games((one) => one.classId === classId)) {
    gamesOf.set(game.lessonId, new Set(gamesOf.get(game.lessonId)).add(game.id));
  }
  for (const [lesson, games] of gamesOf) await registry.delete(lesson, [...games]);
}
