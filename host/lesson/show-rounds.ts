// A show's rounds: which they are, and the settings and the time that each is dealt with.
import { DEFAULT_SETTINGS, everyDisk, PLAIN_SEAT, roundSchema } from "../protocol/index.ts";
import type { Settings } from "../protocol/index.ts";
import {
  FINAL_WORTHS,
  longestMs,
  ROUNDS,
  timesAhead,
  USUAL_PACE,
} from "../rules/game-show/order.ts";
import type { Pace, ShowRound } from "../rules/game-show/order.ts";
import { worthOf } from "../rules/game-show/results.ts";
import { itemAt } from "../rules/lists.ts";
import { refuse } from "../rules/refusal.ts";
import { raceClock, type InShow } from "../rules/game-show/pace.ts";
import { variantOf } from "../rules/variant.ts";
import type { School } from "../school/school.ts";
import type { GameRegistry } from "../show/game-registry.ts";
import type { Lesson } from "../store/lesson-store.ts";
import { teamsFor } from "./line-up.ts";
import { audienceOf, OPENING, orderOf } from "./show-running.ts";

/** A longer show can wait longer for a line. */
const RACE_MS_A_MINUTE = 2250;
/** A demonstration shows each thing once, and quickly. */
const DEMONSTRATED = { huntSeconds: 5, countdownSeconds: 2 };
const DEMONSTRATED_MS = 14_000;

/** Makes a new lesson into its plan's show. Its teams are entered at once, to be introduced. */
export async function asShow(school: School, lesson: Lesson): Promise<Lesson> {
  const { plan, classId, lineUp } = lesson;
  const { teams } = await teamsFor(school, classId, plan);
  if (teams.length < 2) refuse("teams.show");
  const middle = plan.show.rounds.filter((round) => round !== "battle-dice" || teams.length === 2);
  const rounds = [...middle, "final" as const].map((round) => ({
    ...roundSchema.parse({ activity: round === "final" ? "buzzer" : round, worth: worthOf(round) }),
    games: [],
  }));
  const seats = plan.teams.map((seat) => ({
    ...seat,
    rival: plan.show.isDemonstration ? seat.rival : null,
  }));
  const [first = PLAIN_SEAT, second = PLAIN_SEAT] = seats;
  return {
    ...lesson,
    title: lesson.title || plan.show.name.trim(),
    lineUp: { ...lineUp, teams: teams.map(({ team }) => team) },
    // What she chose for other ways of playing must not reach the show's rounds.
    plan: {
      ...plan,
      teams: seats,
      inTeams: true,
      gridFrom: "fresh",
      grid: null,
      questions: { ...plan.questions, count: null },
      sides: [{ name: first.name }, { name: second.name }],
      dice: { ...plan.dice, mode: "show", dice: [4, 4], sameRoll: true, computers: [null, null] },
    },
    rounds,
    show: OPENING,
  };
}

function paceOf(registry: GameRegistry, { id, rounds, show = OPENING }: Lesson): Pace {
  const game = registry.gamesOf(id).findLast(({ round }) => rounds[round]?.activity === "buzzer");
  const state = game?.kind === "tribulation" ? game.state : null;
  const { stepMs } = show;
  if (!state?.done.game) return { ...USUAL_PACE, stepMs };
  const { phase, startedAt, done, allRacedMs } = state;
  const talkMs = (phase.since - (startedAt ?? 0) - allRacedMs) / done.game;
  return { stepMs, raceMs: allRacedMs / done.game, talkMs };
}

/** How long a round may go on beginning new turns: its share of the time that is left. */
export function roundMs(registry: GameRegistry, lesson: Lesson, number: number): number {
  const { plan, lineUp, show: { spentMs } = OPENING } = lesson;
  const order = orderOf(lesson);
  const round = itemAt(order, number);
  const pace = paceOf(registry, lesson);
  const [lengthMs, middle] = [plan.show.minutes * 60_000, order.slice(0, -1) as ShowRound[]];
  const [share = 0] = timesAhead({
    lengthMs,
    spentMs,
    rounds: middle.slice(number),
    introductions: number === 0 ? lineUp.teams.length : 0,
    pace,
  });
  if (round === "final") return share;
  const ms = Math.min(share, longestMs(round, middle, lengthMs));
  if (round === "chart") return ms;
  // A turn that has begun is played out, which takes half a turn more on average.
  const slowness = Math.min(Math.max(pace.stepMs / USUAL_PACE.stepMs, 0.4), 1.25);
  return Math.max(ms - (slowness * ROUNDS[round].turnMs) / 2, 1000);
}

/** What a show's round is dealt with. Of her settings it takes only the maths. */
export function inShow(registry: GameRegistry, lesson: Lesson, number: number) {
  const { plan } = lesson;
  const round = itemAt(orderOf(lesson), number);
  const ms = plan.show.isDemonstration ? DEMONSTRATED_MS : roundMs(registry, lesson, number);
  const raceMs = raceClock(plan.show.minutes * RACE_MS_A_MINUTE);
  const maths = variantOf({ ...plan.settings, brackets: false, four: false });
  const settings: Settings = {
    ...DEFAULT_SETTINGS,
    ...maths,
    ...everyDisk(maths),
    ...(round === "final" && { diskCount: FINAL_WORTHS.length }),
    huntSeconds: Math.min(raceMs / 1000, DEFAULT_SETTINGS.huntSeconds),
    ...(plan.show.isDemonstration && DEMONSTRATED),
    clockOnlySounds: true,
    hintSeconds: round === "whiteboards" ? null : raceMs / 2000,
    timeLimitMinutes: round === "final" ? null : ms / 60_000,
  };
  const audience = audienceOf(registry.gamesOf(lesson.id));
  const racingMs = ms - FINAL_WORTHS.length * paceOf(registry, lesson).talkMs;
  const final = round === "final" ? { worths: FINAL_WORTHS, racingMs } : null;
  const show: InShow = { audience, raceMs, final };
  return { settings, show };
}
