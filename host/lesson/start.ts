// The one start. A lesson is a list of rounds, and each begins here with whoever is there by then.
import { playedAs, roundSchema } from "../protocol/index.ts";
import type { LessonPlan, RequestBody, Round } from "../protocol/index.ts";
import { endsWithCheck, type Settings } from "../protocol/index.ts";
import { itemAt } from "../rules/lists.ts";
import { pupilsIn } from "../rules/record.ts";
import { refuse } from "../rules/refusal.ts";
import type { School } from "../school/school.ts";
import type { Game } from "../show/games.ts";
import type { PreferenceKeeper } from "../show/preferences.ts";
import { newDatedId } from "../store/game-store.ts";
import type { Lesson } from "../store/lesson-store.ts";
import type { TabletRoom } from "../tablets/tablets.ts";
import { battleDice, isOnTablets } from "./battle-dice.ts";
import { asShow, inShow } from "./show-rounds.ts";
import { entered } from "./line-up.ts";
import { matches } from "./matches.ts";
import { questions } from "./questions.ts";
import { minutesFor, quickFacts } from "./quick-facts.ts";
import type { Deal, Way } from "./round.ts";
import { alone, everyone, inTeams, roundTable, tables } from "./tribulation.ts";
import { pointsIn } from "./listing.ts";

export interface LessonNeeds {
  school: School;
  tablets: TabletRoom;
  preferences: PreferenceKeeper;
}

const WAYS: Record<Round["activity"], Way> = {
  whiteboards: inTeams("whiteboards"),
  chart: inTeams("chart"),
  buzzer: inTeams("buzzer"),
  questions,
  solo: alone("solo"),
  computer: alone("computer"),
  everyone,
  tables,
  "round-table": roundTable,
  "battle-dice": battleDice,
  match: matches,
  "quick-facts": quickFacts,
};

const isOneChild = (activity: Round["activity"]) => activity === "solo" || activity === "computer";

/** One child's game is no lesson of the class, nor is one round the table, and so they have no quick facts after it. */
function roundsOf(lesson: LessonPlan): Round[] {
  const [{ quickFacts, pupilId }, activity] = [lesson, playedAs(lesson)];
  const hasFacts =
    quickFacts !== "none" && activity !== "round-table" && !(pupilId && isOneChild(activity));
  const facts = { activity: "quick-facts", isCheck: endsWithCheck(lesson) || undefined };
  return [{ activity }, ...(hasFacts ? [facts] : [])].map((round) => roundSchema.parse(round));
}

/** What a class takes to go over a disk's lines. */
const TALK_SECONDS = 30;

/** The length that she chose is the whole lesson's, so a game leaves time for its quick facts. */
function settingsOf({ plan, rounds }: Lesson, number: number): Settings {
  const [own, next] = [rounds[number]?.settings, rounds[number + 1]];
  const minutes = plan.settings.timeLimitMinutes;
  if (own || minutes === null || next?.activity !== "quick-facts") return own ?? plan.settings;
  // In Whiteboards a disk that is turned just before the bell is still played out.
  const hasLastDisk = rounds[number]?.activity === "whiteboards";
  const lastDisk = hasLastDisk ? Math.ceil((plan.settings.huntSeconds + TALK_SECONDS) / 30) / 2 : 0;
  const timeLimitMinutes = Math.max(1, minutes - minutesFor(next, plan) - lastDisk);
  return { ...plan.settings, timeLimitMinutes };
}

/** Enters the round's contestants in the line-up, starts its games, and seats their devices. */
function begin({ school, tablets }: LessonNeeds, planned: Lesson, round: number, deals: Deal[]) {
  if (deals.length === 0) return [];
  const { registry } = school;
  // A guest of an earlier round may have been renamed while this one was being dealt.
  let { lineUp } = registry.findLesson(planned.id) ?? planned;
  const wanted = deals.map(({ contestants, devices, ...game }) => {
    const { sides, ...grown } = entered(lineUp, contestants);
    lineUp = grown.lineUp;
    return { ...game, sides, dealt: devices && (true as const) };
  });
  // With no class on Today, pupils who are still at their devices play for their own.
  const [first = ""] = wanted.flatMap(pupilsIn);
  const isBegun = planned.rounds.some(({ games }) => games.length > 0);
  const classId =
    planned.classId ?? (isBegun ? null : (registry.register.find(first)?.classId ?? null));
  const present = registry.register.here(classId).map(({ pupil }) => pupil);
  lineUp = { ...lineUp, here: [...new Set([...lineUp.here, ...present])] };

  const left = deals.flatMap(({ devices = [] }) => devices.map(({ place }) => place?.game ?? ""));
  const games = registry.start({ ...planned, classId, lineUp }, round, wanted);
  for (const [at, { id: game }] of games.entries()) {
    deals[at]?.devices?.forEach((player, seat) => tablets.room.seat(player, { game, seat }));
  }
  for (const id of new Set(left)) registry.find(id)?.act({ type: "pause" });
  // A room full of new games replaces the last one's results.
  for (const game of games.length > 1 ? registry.running : []) {
    if (game.isOver && game.onTablets && game.lessonId !== planned.id) registry.close(game);
  }
  return games;
}

export async function startRound(needs: LessonNeeds, lesson: Lesson, number: number) {
  const { school, tablets, preferences } = needs;
  const { classId, plan } = lesson;
  const round = itemAt(lesson.rounds, number);
  let seeds = 0;
  school.registry.register.refresh();
  const { settings = settingsOf(lesson, number), show } = lesson.show
    ? inShow(school.registry, lesson, number)
    : {};
  const games: Game[] = await WAYS[round.activity]({
    school,
    room: tablets.room,
    classId,
    plan,
    round,
    // A match is decided by its own disks alone.
    points: round.activity === "match" ? new Map() : pointsIn(school.registry, lesson),
    settings: { ...settings, ...preferences.current().ties },
    show,
    nextSeed: () =>
      round.seed === undefined ? school.registry.nextSeed() : (round.seed + seeds++) >>> 0,
    openRoom: () => {
      preferences.chooseClass(classId);
      return tablets.open(classId);
    },
    begin: (deals) => begin(needs, lesson, number, deals),
  });
  return { lesson: itemAt(games, 0).lessonId, games: games.map(({ id }) => id) };
}

/** Battle Dice on tablets takes latecomers into the round that is being played. */
function matchToJoin({ registry }: School, classId: string | null): Game | undefined {
  return registry.running.findLast(
    (game) =>
      game.kind === "battle-dice" &&
      game.onTablets &&
      !game.isOver &&
      !game.fixture &&
      game.classId === classId,
  );
}

/** Call it in the school's turn. */
export async function startLesson(
  needs: LessonNeeds,
  wish: RequestBody<"lesson.start">,
  plan: LessonPlan,
) {
  const { school, preferences } = needs;
  const { registry } = school;
  const { title, rounds = roundsOf(plan) } = wish;
  const { activity } = itemAt(rounds, 0);
  if (wish.classId !== null) preferences.chooseClass(school.classes.get(wish.classId).id);
  const isDice = activity === "battle-dice";
  const match = isDice && isOnTablets(plan) && matchToJoin(school, wish.classId);
  if (match) {
    const lesson = registry.lesson(match.lessonId);
    return startRound(needs, { ...lesson, plan: { ...lesson.plan, dice: plan.dice } }, match.round);
  }

  // Guests' scores are none of the class's.
  const isGuests = isOneChild(activity)
    ? plan.pupilId === null
    : activity === "round-table" || (isDice && plan.dice.mode === "shared");
  const startedAt = registry.clock.date().toISOString();
  const lesson: Lesson = {
    format: 1,
    id: newDatedId(startedAt),
    classId: isGuests ? null : wish.classId,
    startedAt,
    title,
    lineUp: { here: [], teams: [], guests: {} },
    plan: { ...plan, plan: null },
    rounds: rounds.map((round) => ({ ...round, games: [] })),
  };
  const isShow = plan.activity === "show" && !wish.rounds;
  return startRound(needs, isShow ? await asShow(school, lesson) : lesson, 0);
}

/** Call it in the school's turn. */
export function startNextRound(
  needs: LessonNeeds,
  { lesson: id, after, round }: RequestBody<"lesson.next">,
) {
  const { registry } = needs.school;
  const [lesson, games] = [registry.lesson(id), registry.roundOf(id)];
  if (lesson.show) refuse("not-now.round");
  if (games.some((game) => game.round + 1 !== after || !game.isOver)) refuse("not-now.round");
  const rounds = round ? lesson.rounds.toSpliced(after, 0, { ...round, games: [] }) : lesson.rounds;
  if (rounds.length <= after) refuse("not-now.no-round");
  return startRound(needs, { ...lesson, rounds }, after);
}
