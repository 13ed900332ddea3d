// What puts a times table into a class's next lesson.
import { withSettings, type LessonPlan } from "../protocol/index.ts";
import { dayOf } from "../rules/day.ts";
import { PLAN_ORDER } from "../rules/facts.ts";
import { refuse } from "../rules/refusal.ts";
import { weeksAhead, weeksUntil } from "../rules/reports/plan.ts";
import { everyDisk, withMaths } from "../rules/tribulation/grid.ts";
import type { GameResult } from "../rules/reports/attempts.ts";
import { weekOf } from "../school/calendar.ts";
import type { School } from "../school/school.ts";
import { isSame, itemAt } from "../rules/lists.ts";
import type { Plans } from "./plans.ts";

/** Whatever would keep some of the tables' facts out of the lesson goes. */
function withTables(lesson: LessonPlan, tables: number[]): LessonPlan {
  const chosen = withMaths(lesson.settings, {
    focusTables: tables,
    inOrder: lesson.settings.inOrder,
  });
  const settings = { ...chosen, ...everyDisk(chosen) };
  if (lesson.settings.diskCount < everyDisk(lesson.settings).diskCount)
    settings.diskCount = chosen.diskCount;
  return { ...withSettings(lesson, settings), gridFrom: "fresh", grid: null };
}

const withFacts = (lesson: LessonPlan): LessonPlan =>
  lesson.quickFacts === "none" ? { ...lesson, quickFacts: "board" } : lesson;

const lastPlayed = (games: GameResult[]) =>
  games.findLast(({ kind, finished }) => kind === "tribulation" && finished);

/** Brings a class's lesson up to this week of its plan. */
export async function followPlan(school: School, plans: Plans, classId: string): Promise<void> {
  const followed = plans.of(classId).plan;
  if (!followed) return;
  const games = await school.results.recent(classId, followed.after ?? "");
  const group = school.classes.find(classId);
  const lesson = group && plans.of(classId);
  if (!group || !lesson?.plan) return;
  const { settings } = lesson;
  // It goes by the order of play, as the date may be wrong. An earlier release kept only the date.
  const { since, after = games.findLast(({ startedAt }) => startedAt < since)?.id ?? "" } =
    lesson.plan;
  const now = school.registry.clock.date();
  const week = weekOf(now);
  const dated = games
    .filter(({ id }) => id > after)
    .map((game) => ({ ...game, week: weekOf(new Date(game.startedAt)) }));
  const pupils = group.pupils.map(({ id }) => id);
  const soFar = { first: lesson.plan.first, games: dated, pupils, thisWeek: week };
  // The day is kept once it has passed, in case the computer's date is what is wrong.
  const { checkOn = "" } = lesson.plan;
  const hasDate = dayOf(now) < checkOn;
  const ahead = hasDate
    ? weeksUntil(weekOf(new Date(`${checkOn}T12:00`)), soFar)
    : weeksAhead(soFar);
  const isChecked = games.some((game) => game.isCheck && weekOf(new Date(game.startedAt)) === week);
  const plan = { ...lesson.plan, after, isCheckDue: (hasDate && !isChecked) || undefined };
  const set = { week, tables: itemAt(ahead, 0).tables };
  // What she chose on Friday for Monday is played before the plan takes over again.
  const own = settings.focusTables ?? [];
  const last = lastPlayed(games);
  const isUnplayed = !isSame(own, plan.set?.tables) && !isSame(own, last?.tables ?? []);
  const isWaiting = plan.set !== null && (isUnplayed || plan.chosenAfter === (last?.id ?? ""));
  const next =
    isWaiting || isSame(set, plan.set)
      ? { ...lesson, plan: { ...plan, ahead } }
      : {
          ...withTables(lesson, set.tables),
          plan: { ...plan, ahead, set, chosenAfter: undefined },
        };
  if (!isSame(next, lesson)) plans.set(classId, next);
}

export function answerWeeklyPlan(school: School, plans: Plans): void {
  const { hub, registry } = school;

  school.onChange("lesson.practise", async ({ classId, table }) => {
    const last = lastPlayed(classId === null ? [] : await school.results.recent(classId));
    const old = plans.of(classId);
    // The junior grid cannot be aimed at a table, so there it is the quick facts that ask it.
    const aimed = old.settings.edition === "junior" ? old : withTables(old, [table]);
    const plan = old.plan && { ...old.plan, chosenAfter: last?.id ?? "" };
    const lesson = withFacts({ ...aimed, plan });
    // Cards and league matches cannot be aimed at a table, and a class's lesson is for all of it.
    const unfit = [
      "battle-dice",
      "match",
      ...(classId === null ? [] : ["solo", "computer", "round-table"]),
    ];
    plans.set(
      classId,
      unfit.includes(lesson.activity) ? { ...lesson, activity: "whiteboards" } : lesson,
    );
  });
  /** From the next lesson's table. */
  async function newPlan(classId: string) {
    const after = (await school.results.recent(classId)).at(-1)?.id ?? "";
    const { settings, plan } = plans.of(classId);
    const [first = itemAt(PLAN_ORDER, 0)] = settings.focusTables ?? [];
    const since = registry.clock.date().toISOString();
    return { first, since, after, checkOn: plan?.checkOn, set: null, ahead: [] };
  }
  function follow(classId: string, plan: LessonPlan["plan"]) {
    const lesson = plans.of(classId);
    plans.set(classId, { ...(plan ? withFacts(lesson) : lesson), plan });
    return followPlan(school, plans, classId);
  }
  hub.answer("lesson.plan", async ({ classId, follow: isOn }) =>
    follow(classId, isOn ? await newPlan(classId) : null),
  );
  hub.answer("lesson.checkOn", async ({ classId, day }) => {
    if (day !== null && day <= dayOf(registry.clock.date())) refuse("bad-plan.check-day");
    const plan = plans.of(classId).plan ?? (await newPlan(classId));
    return follow(classId, { ...plan, checkOn: day ?? undefined, set: null });
  });

  registry.register.on("newDay", () => {
    // One that fails is followed again when it is next shown or started.
    for (const { id } of school.classes.list())
      followPlan(school, plans, id).catch(() => undefined);
  });

  school.onQuestion("lesson.today", async ({ classId }) => {
    await followPlan(school, plans, classId);
    const rounds = (await school.results.recent(classId)).filter(({ unmarked }) => unmarked);
    return {
      unmarked: rounds.map(({ id, startedAt, tables = [], isCheck }) => ({
        id,
        startedAt,
        tables,
        isCheck,
      })),
    };
  });
}
