// What puts a times table into a class's next lesson, and quick facts after it.
import { withSettings, type LessonPlan, type Parts } from "../protocol/index.ts";
import { PLAN_ORDER, weeksAhead } from "../rules/reports/weekly-plan.ts";
import { everyDisk, withMaths } from "../rules/tribulation/maths.ts";
import type { School } from "./school.ts";

const DAY_MS = 86_400_000;
const JUNIOR_TABLES = [2, 3, 4, 5];

interface NextLessons {
  lessonOf: (classId: string | null) => LessonPlan;
  store: (classId: string | null, lesson: LessonPlan) => void;
}

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** Counts weeks from Monday to Sunday, by the local calendar. */
function weekOf(date: Date): number {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
  return Math.floor((day + 3) / 7);
}

/** Whatever would keep some of the table's facts out of the lesson goes. */
function withTable(lesson: LessonPlan, table: number): LessonPlan {
  const chosen = withMaths(lesson.settings, {
    focusTables: [table],
    inOrder: lesson.settings.inOrder,
  });
  const settings = { ...chosen, ...everyDisk(chosen) };
  if (lesson.settings.diskCount < everyDisk(lesson.settings).diskCount)
    settings.diskCount = chosen.diskCount;
  return { ...withSettings(lesson, settings), gridFrom: "fresh", grid: null };
}

const withFacts = (lesson: LessonPlan): LessonPlan =>
  lesson.quickFacts === "none" ? { ...lesson, quickFacts: "board" } : lesson;

/** Brings a class's lesson up to this week of its plan. */
async function followPlan(school: School, lessons: NextLessons, classId: string): Promise<void> {
  if (!lessons.lessonOf(classId).plan) return;
  const games = await school.lessonsOf(classId);
  const group = school.classes.find(classId);
  const lesson = group && lessons.lessonOf(classId);
  if (!group || !lesson?.plan) return;
  const { plan, settings } = lesson;
  const week = weekOf(school.registry.clock.date());
  const dated = games.map((game) => ({ ...game, week: weekOf(new Date(game.startedAt)) }));
  const pupils = group.pupils.map(({ id }) => id);
  const ahead = weeksAhead(plan, dated, pupils, week);
  const set = { week, table: ahead[0]?.table ?? plan.first };
  // What she chose on Friday for Monday is played before the plan takes over again.
  const own = settings.focusTables ?? [];
  const last = games.findLast(({ kind, finished }) => kind === "tribulation" && finished);
  const isWaiting =
    plan.set !== null && !isSame(own, [plan.set.table]) && !isSame(own, last?.tables ?? []);
  const next =
    isWaiting || isSame(set, plan.set)
      ? { ...lesson, plan: { ...plan, ahead } }
      : { ...withTable(lesson, set.table), plan: { ...plan, ahead, set } };
  if (!isSame(next, lesson)) lessons.store(classId, next);
}

/** The round that would follow the featured game, once that is over. */
function factsAfter({ registry, classes, hub }: School, lessons: NextLessons): Parts["factsNext"] {
  const game = registry.featured;
  if (!game?.isOver || game.kind === "quick-facts") return null;
  const classId = classes.find(game.billing.classId ?? "")?.id ?? null;
  const { quickFacts } = lessons.lessonOf(classId);
  const settings = game.kind === "tribulation" ? game.state.setup.settings : null;
  const tables = [
    settings?.focusTables,
    settings?.tables,
    settings?.edition === "junior" ? JUNIOR_TABLES : [],
  ]
    .map((some = []) => some.filter((table) => table > 1))
    .find((some) => some.length > 0);
  const hasTablets = classId !== null && hub.latest("platform")?.tablets !== false;
  return {
    // One child's game is no lesson of the class.
    planned: quickFacts !== "none" && game.billing.pupils.flat().length !== 1,
    start: {
      classId,
      tables: tables ?? [],
      on: quickFacts === "tablets" && hasTablets ? "tablets" : "board",
    },
  };
}

/** `follow` is for just before a lesson starts, and `offerFacts` for whenever one is changed. */
export function answerLessonTables(school: School, lessons: NextLessons) {
  const { hub, registry } = school;
  const follow = (classId: string | null) =>
    classId === null ? undefined : followPlan(school, lessons, classId);
  const offerFacts = () => hub.publish("factsNext", factsAfter(school, lessons));

  hub.answer("lesson.practise", ({ classId, table }) => {
    const lesson = withFacts(withTable(lessons.lessonOf(classId), table));
    // Cards and league matches cannot be aimed at a table, and a class's lesson is for all of it.
    const unfit = ["battle-dice", "match", ...(classId === null ? [] : ["solo", "computer"])];
    lessons.store(
      classId,
      unfit.includes(lesson.activity) ? { ...lesson, activity: "whiteboards" } : lesson,
    );
  });
  hub.answer("lesson.plan", async ({ classId, follow: isOn }) => {
    const lesson = lessons.lessonOf(classId);
    const [first = PLAN_ORDER[0] ?? 2] = lesson.settings.focusTables ?? [];
    const plan = { first, since: registry.clock.date().toISOString(), set: null, ahead: [] };
    lessons.store(classId, isOn ? { ...withFacts(lesson), plan } : { ...lesson, plan: null });
    await follow(classId);
  });

  school.onQuestion("lesson.today", async ({ classId }) => {
    await follow(classId);
    const rounds = (await school.lessonsOf(classId)).filter(({ unmarked }) => unmarked);
    return {
      unmarked: rounds.map(({ id, startedAt, tables = [] }) => ({ id, startedAt, tables })),
    };
  });
  registry.on("outcome", offerFacts).on("games", offerFacts);
  return { follow, offerFacts };
}
