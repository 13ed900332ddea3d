import { soon } from "../ports/clock.ts";
import { withPlan } from "../protocol/index.ts";
import { classOnToday } from "../rules/classes/school-class.ts";
import { itemAt } from "../rules/lists.ts";
import { phrase } from "../rules/phrase.ts";
import { refuse } from "../rules/refusal.ts";
import type { IndexedGame } from "../school/game-index.ts";
import { ofThoseLeft } from "../school/results-cache.ts";
import { inBatches } from "../store/files.ts";
import type { Quizmaster } from "../show/quizmaster.ts";
import type { Show } from "../show/serving.ts";
import { answerErasedNames } from "./erased-names.ts";
import { answerHonours } from "./honours.ts";
import { serveGameShow } from "./show-requests.ts";
import { plannedTeams } from "./line-up.ts";
import {
  gamesIn,
  isRepeatable,
  lessonView,
  pastLesson,
  playedIn,
  storedLessons,
} from "./listing.ts";
import { turnWhenSeated } from "./matches.ts";
import { Plans } from "./plans.ts";
import { startLesson, startNextRound, type LessonNeeds } from "./start.ts";
import { answerWeeklyPlan, followPlan } from "./weekly-plan.ts";

/** How often the scoreboard follows a game in play. */
const SCORES_MS = 100;

/** The console and the room both take their class and its teams from here. */
function keepToday({ school, tablets, preferences }: LessonNeeds, plans: Plans): void {
  function publish(): void {
    const group = classOnToday(school.classes.list(), preferences.current().classId);
    const today = {
      classId: group?.id ?? null,
      teams: plannedTeams(plans.of(group?.id ?? null), group, school.today),
    };
    school.hub.publish("today", today);
    tablets.room.follow(today);
  }
  for (const source of [preferences.events, plans]) source.on("change", publish);
  school.registry.register.on("change", publish);
}

function keepRunning({ school: { hub, registry } }: LessonNeeds): void {
  const views = () => registry.lessons.map((lesson) => lessonView(registry, lesson));
  const publish = () => hub.publish("lessons", views());
  registry.on("games", publish).on("outcome", publish);
  registry.on("change", soon(registry.clock, SCORES_MS, publish));
  publish();
}

function answerStored({ school }: LessonNeeds, plans: Plans): void {
  const { hub, registry, classes } = school;
  async function gamesOf(lesson: string): Promise<string[]> {
    school.results.lookAgain();
    const games = await gamesIn(school, lesson);
    if (games.length > 0) return games.map(({ id }) => id);
    return (await registry.lessonStore.gamesIn(lesson)) ?? refuse("no-such-game.saved");
  }

  async function open(lesson: string) {
    for (const id of await gamesOf(lesson)) if (!registry.find(id)) await registry.open(id);
    const games = registry.roundOf(lesson);
    registry.bringForward(games.find(({ isOver }) => !isOver) ?? itemAt(games, 0));
    return { lesson, games: games.map(({ id }) => id) };
  }
  hub.answer("lesson.open", ({ lesson }) => open(lesson), "holding");
  hub.answer("lesson.close", ({ lesson }) => registry.putAway(registry.gamesOf(lesson)), "holding");
  hub.answer(
    "lesson.delete",
    async ({ lesson }) => {
      // A round whose journal cannot be read is known only to the lesson.
      const listed = (await registry.lessonStore.gamesIn(lesson)) ?? [];
      const games = [...new Set([...(await gamesOf(lesson)), ...listed])];
      await registry.delete(lesson, games);
      await school.deleted.add([lesson, ...games]);
    },
    "holding",
  );
  hub.answer("lesson.repeat", async ({ classId, lesson: id }) => {
    const { lesson } = await registry.describe(itemAt(await gamesOf(id), 0));
    if (!isRepeatable(lesson)) refuse("bad-plan.repeat");
    const { activity, settings = lesson.plan.settings } = itemAt(lesson.rounds, 0);
    const again = { ...lesson.plan, settings, gridFrom: "fresh", grid: null } as const;
    const plan = activity === "quick-facts" || lesson.show ? again : { ...again, activity };
    plans.set(classId, withPlan(plans.of(classId), plan, classId !== null));
  });
  school.onQuestion("lesson.earlier", async ({ classId, skip, count }) => {
    await school.settled;
    // The lessons of a class that is not here are listed with those of none.
    const isHers = (game: IndexedGame) =>
      classId === null ? !classes.find(game.classId ?? "") : game.classId === classId;
    const all = [...(await storedLessons(school, isHers))].flatMap(([id, games]) =>
      registry.findLesson(id) ? [] : [games],
    );
    const page = all.reverse().slice(skip, skip + count);
    const played = await inBatches(page, (games) => playedIn(school, games));
    const lessons = await ofThoseLeft(
      played.filter((games) => games.length > 0),
      (games) => pastLesson(school, games),
    );
    return { lessons, total: all.length - page.length + lessons.length };
  });
}

/** Forward goes on to the round that is planned, or from quick facts to the wall. It never puts the last one's results away. */
function offerNextRound(needs: LessonNeeds, quizmaster: Quizmaster): void {
  const { school } = needs;
  quizmaster.afterwards = ({ lessonId: lesson, round, kind, classId }) => {
    const { rounds, show } = school.registry.findLesson(lesson) ?? {};
    const planned = rounds?.[round + 1];
    if (show || !school.registry.roundOf(lesson).every(({ isOver }) => isOver)) return;
    if (!planned) {
      if (kind !== "quick-facts" || classId === null) return;
      const run = () => school.change(() => (school.projected = { classId, wall: true }));
      return { label: phrase("wall.show"), run: () => run().then(quizmaster.changed) };
    }
    const isFacts = planned.activity === "quick-facts";
    return {
      label: phrase(
        planned.isCheck
          ? "name.round.check"
          : isFacts
            ? "name.game.quick-facts"
            : "playing.next-round",
      ),
      run: () => school.change(() => startNextRound(needs, { lesson, after: round + 1 })),
    };
  };
}

/** Planning, starting, listing and deleting lessons. */
export async function serveLessons(needs: LessonNeeds, front: Show): Promise<void> {
  const { school } = needs;
  const plans = new Plans(school);
  keepToday(needs, plans);
  keepRunning(needs);
  answerStored(needs, plans);
  answerWeeklyPlan(school, plans);
  answerHonours(school);
  answerErasedNames(school, plans);
  offerNextRound(needs, front.quizmaster);
  serveGameShow(needs, front);
  turnWhenSeated(school.registry, front.seating);
  school.onChange("lesson.start", async (wish) => {
    if (wish.classId !== null && !wish.plan) await followPlan(school, plans, wish.classId);
    return startLesson(needs, wish, wish.plan ?? plans.of(wish.classId));
  });
  school.onChange("lesson.next", (wish) => startNextRound(needs, wish));
  await plans.load();
}
