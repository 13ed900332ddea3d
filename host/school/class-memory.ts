// What a class brings to a lesson from its earlier ones: its records, and who has explained.
import type { LastLesson, RequestBody } from "../protocol/index.ts";
import { presentOn, shownNames } from "../rules/classes/school-class.ts";
import type { GameResult } from "../rules/reports/attempts.ts";
import { togetherOf } from "../rules/tribulation/whole-class.ts";
import { isWholeClass } from "../rules/tribulation/state.ts";
import type { TribulationGame } from "../show/games.ts";
import type { School } from "./school.ts";

async function resultsOf(school: School, classId: string | null): Promise<GameResult[]> {
  return (await school.results.recent(classId)).filter(({ together }) => together);
}

/** Lessons compare when their mode, maths and length are the same. One that found nothing is none. */
function recordIn(results: GameResult[], task: string): number | null {
  const counts = results.map(({ finished, together }) =>
    finished && together?.task === task ? together.count : 0,
  );
  return counts.reduce((best, count) => Math.max(best, count), 0) || null;
}

/** The class's own result if it played together, and otherwise the winners of its race. */
async function lastLesson(
  school: School,
  { classId, mode: wanted }: RequestBody<"class.lastLesson">,
): Promise<LastLesson | null> {
  const isOfTeams = ({ sides }: GameResult) => sides.filter(({ team }) => team).length > 1;
  const played = (await resultsOf(school, classId))
    .filter(({ finished, fixture, together }) => finished && !fixture && together?.count)
    .filter((game) => game.together?.mode !== "buzzer" || isOfTeams(game));
  const last = played.findLast(({ together }) => together?.mode === wanted) ?? played.at(-1);
  if (!last?.together) return null;
  const { mode, count, task } = last.together;
  const { startedAt, seats } = last;
  if (mode === "buzzer") {
    const { names } = await school.registry.describe(last.id);
    const winners = names.seats.filter((_, seat) => seats[seat]?.place === 1);
    return { mode, count, startedAt, isRecord: false, winners };
  }
  const others = played.filter((game) => game !== last);
  const isRecord = count > (recordIn(others, task) ?? Infinity);
  return { mode, count, startedAt, isRecord, winners: [] };
}

/** Keeps the featured whole-class lesson told of its class's past, and of who is here today. */
export function rememberClasses(school: School): void {
  const { registry } = school;
  let past: { game: TribulationGame; results: GameResult[] } | null = null;

  function brief(): void {
    if (!past || past.game !== registry.featured) return;
    const { game, results } = past;
    const group = school.classes.list().find(({ id }) => id === game.classId);
    const here = group ? presentOn(group, school.today) : [];
    game.briefing = {
      record: recordIn(results, togetherOf(game.state).task),
      present: new Map(group ? [...shownNames(group)].filter(([id]) => here.includes(id)) : []),
      explainers: results.flatMap(({ together }) => together?.explainers ?? []),
    };
    registry.emit("change", game);
  }

  async function recall(): Promise<void> {
    const game = registry.featured;
    if (game?.kind !== "tribulation" || !isWholeClass(game.state)) return;
    const results = await resultsOf(school, game.classId).catch(() => []);
    if (game !== registry.featured) return;
    past = { game, results: results.filter(({ id }) => id !== game.id) };
    brief();
  }

  registry.on("games", () => void recall());
  registry.on("outcome", (id) => {
    if (id !== registry.featured?.id) void recall();
  });
  registry.register.on("change", brief);
  school.onQuestion("class.lastLesson", async (body) => {
    await school.settled;
    return lastLesson(school, body);
  });
  void recall();
}
