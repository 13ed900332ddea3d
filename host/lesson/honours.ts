// Certificates and the roll of champions. Both are worked out from the finished shows, and never stored.
import type { Honours } from "../protocol/index.ts";
import { refuse } from "../rules/refusal.ts";
import type { GameResult } from "../rules/reports/attempts.ts";
import type { School } from "../school/school.ts";
import type { Register } from "../show/register.ts";
import { teamIn } from "../show/people.ts";
import { inBatches } from "../store/files.ts";
import type { Lesson } from "../store/lesson-store.ts";
import { gamesIn, playedIn, storedLessons } from "./listing.ts";

/** Null unless the lesson is a show that has reached its results. */
function honoursOf(register: Register, lesson: Lesson, games: GameResult[]): Honours | null {
  const { id, classId, title, startedAt, show } = lesson;
  if (!show?.result) return null;
  // The games say who played for whom: the class's teams may have changed since.
  const sides = games.flatMap((game) => game.sides).filter(({ team }) => team !== undefined);
  const teamOf = new Map(sides.flatMap(({ team, pupils }) => pupils.map((one) => [one, team])));
  const teams = show.result.teams.flatMap(({ team: teamId, ...result }) => {
    const team = teamIn(register, lesson, teamId);
    const pupils = [...teamOf].flatMap(([pupil, own]) =>
      own === teamId ? (register.find(pupil, classId)?.name ?? []) : [],
    );
    pupils.sort((a, b) => a.localeCompare(b));
    return team ? { ...result, team: team.number, name: team.name, pupils } : [];
  });
  return {
    lesson: id,
    title,
    startedAt,
    className: register.classWith(classId)?.name ?? "",
    teams,
  };
}

export function answerHonours(school: School): void {
  const { registry } = school;

  school.onQuestion("honours.ofShow", async ({ lesson: id }) => {
    const games = await gamesIn(school, id);
    const { lesson } = await registry.describe(games[0]?.id ?? refuse("no-such-game.saved"));
    return honoursOf(registry.register, lesson, games) ?? refuse("no-result.show");
  });

  school.onQuestion("honours.champions", async ({ classId }) => {
    const games = await storedLessons(school, (game) => game.classId === classId);
    const lessons = await registry.lessonStore.ofClass(classId, [...games.keys()]);
    const shows = await inBatches(
      lessons.filter(({ show }) => show?.result),
      async (lesson) =>
        honoursOf(registry.register, lesson, await playedIn(school, games.get(lesson.id) ?? [])),
    );
    return shows
      .filter((show) => show !== null)
      .map((show) => ({ ...show, teams: show.teams.filter(({ place }) => place === 1) }))
      .sort((a, b) => b.lesson.localeCompare(a.lesson));
  });
}
